"""The built-in profiles, warbands, scenarios and glossary, and the pages that describe them."""

import random
import re
import tomllib
from collections import Counter
from importlib.resources import files
from typing import get_args

import pytest

import wartable
from tools import shieldbash_docs
from tools.shieldbash_points import PRICE_OF, points_of
from wartable.formats.content import glossary_sections
from wartable.formats.spec import validated
from wartable.geometry.contact import gap
from wartable.rules.shieldbash.abilities.roster import ABILITIES
from wartable.rules.shieldbash.model.fighter import Status
from wartable.rules.shieldbash.model.terrain import DRY
from wartable.rules.shieldbash.reading import library
from wartable.rules.shieldbash.reading.battlefield import KINDS
from wartable.rules.shieldbash.reading.forces import ForceFile
from wartable.rules.shieldbash.reading.library import find_force, find_profile, glossary
from wartable.rules.shieldbash.reading.profiles import ProfileSpec
from wartable.rules.shieldbash.reading.scenarios import ObjectiveSpec, ScenarioSpec, TerrainKind
from wartable.rules.shieldbash.reading.setups import resolve, scenario_of

WARBANDS = ["elvorix", "jaarl", "vidaar", "kuld", "atronians"]
SCENARIOS = list(library.scenario_files())
PROFILES = [find_profile(name) for name in library.profile_names()]


def setup_of(scenario, forces=None, seed=0):
    return resolve(scenario, forces, (), seed)


def abilities_in(*forces):
    members = [member for force in forces for member in find_force(force).fighters]
    return {ability.name for member in members for ability in member.profile.built().abilities}


def test_only_the_three_printed_profiles_say_so_and_they_have_the_books_numbers():
    printed = {
        p.name: (p.skill, p.might, p.toughness, p.move, p.shield, p.points, p.allowance)
        for p in PROFILES
        if p.printed
    }
    assert printed == {
        "Glaive-Guard": (12, "2d6+2", 6, 5, 0, 30, None),
        "Greybuck Sergeant": (14, "2d6+2", 6, 4, -2, 46, 1),
        "Tohana": (13, "2d6-1", 5, 4, 0, 35, 1),
    }
    assert {p.name: p.abilities + p.traits for p in PROFILES if p.printed} == {
        "Glaive-Guard": ["Two Weapons"],
        "Greybuck Sergeant": ["Elite", "Leadership (3/2)"],
        "Tohana": ["Bodyguard", "Priest", "Skin of Many Colors"],
    }


def test_our_profiles_keep_the_numbers_that_the_book_mentions():
    snegil = find_profile("Snegil")
    assert (snegil.points, find_profile("Lunghshyld").points) == (20, 47)
    assert snegil.rider.model_dump() == {"skill": 1, "might": 0, "toughness": 1, "move": 4}
    assert find_profile("Bondee").shield == -2
    assert "Multiple Attacks (3)" in find_profile("Grommel").abilities
    assert find_profile("Nhilde").has("Sweeping Blow")


def test_the_formula_gives_the_points_of_the_printed_profiles():
    assert set(PRICE_OF) == set(ABILITIES)
    assert {p.points - points_of(p) for p in PROFILES if p.printed} == {0}


@pytest.mark.parametrize("people", ["Elvorix", "Vidaar", "Jaarl", "Kuld", "Atronian"])
def test_each_people_has_six_profiles(people):
    assert sum(profile.people == people for profile in PROFILES) >= 6


def test_no_two_profiles_share_a_name():
    paths = (files(library.PACKAGE) / "content" / "profiles").iterdir()
    listed = [p for path in paths for p in tomllib.loads(path.read_text("utf-8"))["profiles"]]
    assert len(listed) == len(PROFILES)


def test_the_five_warbands_field_every_ability():
    assert len(ABILITIES) == 45
    assert abilities_in(*WARBANDS) == set(ABILITIES)


def test_the_default_game_has_the_printed_profiles_and_the_basic_abilities():
    setup = setup_of(None)
    assert setup == setup_of("clash", ("elvorix", "jaarl"))
    profiles = [member["profile"] for force in setup["forces"] for member in force["fighters"]]
    assert sum(profile["printed"] for profile in {p["name"]: p for p in profiles}.values()) == 3
    assert abilities_in("elvorix", "jaarl") >= {
        "Elite", "Two Weapons", "Reach", "Counterattack", "Brawler", "Hero", "Hard to Kill",
        "Resilient", "Scary", "Scaly Hide",
    }  # fmt: skip


@pytest.mark.parametrize("force", library.force_files())
def test_every_warband_is_legal_and_its_pieces_can_be_told_apart(force):
    assert find_force(force).broken_limits(300) == []
    assert force not in WARBANDS or find_force(force).points >= 290
    other = "foragers" if force == "recruits" else "recruits"
    recruits = scenario_of(setup_of("clash", (force, other))).recruits
    tags = Counter(r.card["tag"] for r in recruits if r.side == 0 and not r.profile.has("Mount"))
    assert max(tags.values()) == 1


@pytest.mark.slow
@pytest.mark.parametrize("force", WARBANDS)
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_warband_deploys_and_plays_on_both_sides_of_every_scenario(scenario, force):
    game = wartable.new_game("shieldbash", seed=1, scenario=scenario, forces=[force, force])
    source = random.Random(1)
    while game.decision.kind == "deploy":
        game.choose(source.choice(game.decision.options))
    built = scenario_of(setup_of(scenario, (force, force), seed=1))
    for fighter in game.view(None)["state"]["fighters"].values():
        if fighter["status"] == Status.STANDING.value and fighter["side"] in (0, 1):
            assert built.zones[fighter["side"]].contains(*fighter["position"])
            assert built.field.ground_at(*fighter["position"]).depth == DRY
    for _ in range(15):
        game.choose(source.choice(game.decision.options))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_each_side_has_primary_and_secondary_objectives_and_side_0_is_at_the_bottom(scenario):
    built = scenario_of(setup_of(scenario))
    ranks = {(objective.side, objective.primary) for objective in built.objectives}
    assert ranks == {(0, True), (0, False), (1, True), (1, False)}
    assert built.zones[0].y > built.zones[1].y


def test_the_scenarios_use_every_kind_of_terrain_and_objective():
    specs = [setup_of(scenario)["scenario"] for scenario in SCENARIOS]
    assert {t["kind"] for spec in specs for t in spec["terrain"]} == set(get_args(TerrainKind))
    kinds = get_args(ObjectiveSpec.model_fields["kind"].annotation)
    assert {o["kind"] for spec in specs for o in spec["objectives"]} == set(kinds)


def test_the_crags_of_the_messengers_road_make_a_bottleneck():
    field = scenario_of(setup_of("messenger")).field
    west, east = (patch.shape for patch in field.obstacles if patch.feature.name == "a crag")
    assert 10 / 25.4 < gap(west, east) < 20 / 25.4


@pytest.mark.parametrize("force", WARBANDS)
def test_the_dispatch_starts_with_one_who_has_to_walk(force):
    built = scenario_of(setup_of("messenger", (force, "jaarl")))
    bearer = built.recruits[built.items[0].holder]
    assert bearer.side == 0
    assert bearer.profile.handles_things
    assert not bearer.profile.may_start_in_reserve


def test_the_guided_game_comes_last_and_is_small_and_plain():
    assert [key for key in SCENARIOS if setup_of(key)["scenario"]["guided"]] == ["first-game"]
    assert SCENARIOS[-1] == "first-game"
    setup = setup_of("first-game")
    assert setup["scenario"]["first"] == 0
    for force in setup["forces"]:
        assert len(force["fighters"]) <= 4
        assert not any(member["profile"]["abilities"] for member in force["fighters"])


def test_the_random_battlefield_follows_its_seed():
    fields = [str(setup_of("random", seed=seed)) for seed in range(40)]
    assert len(set(fields)) == 40
    assert str(setup_of("random", seed=0)) == fields[0]
    assert setup_of("clash", seed=1) == setup_of("clash", seed=2)


@pytest.mark.parametrize("seed", range(12))
def test_a_random_battlefield_is_alike_for_both_sides_and_keeps_their_zones_clear(seed):
    built = scenario_of(setup_of("random", seed=seed))
    field = built.field
    assert len(field.features) >= 4
    for one, twin in zip(field.features[::2], field.features[1::2], strict=True):
        assert one.kind == twin.kind
        for (x, y), turned in zip(one.outline, twin.outline, strict=True):
            assert (field.width - x, field.height - y) == pytest.approx(turned, abs=0.011)
    assert all(gap(patch.shape, zone) > 0 for patch in field.patches for zone in built.zones)


def test_the_glossary_has_every_ability_terrain_and_action():
    needed = set(ABILITIES) | {kind.rule for kind in KINDS.values()}
    games = [(scenario, None) for scenario in SCENARIOS] + [("clash", (f, f)) for f in WARBANDS]
    for built in (scenario_of(setup_of(*game)) for game in games):
        forms = [form for recruit in built.recruits for form in recruit.forms.values()]
        actions = built.actions + [action for form in forms for action in form.actions]
        needed |= {action.rule for action in actions}
    assert needed - set(glossary()) == set()


def test_the_glossary_has_every_rule_that_the_display_names():
    sources = [p for p in (files(library.PACKAGE) / "display").iterdir() if p.name.endswith(".py")]
    named = {n for p in sources for n in re.findall(r'"rule": "([^"]+)"', p.read_text("utf-8"))}
    assert "Froth" in named
    assert named - set(glossary()) == set()


def test_each_summary_is_listed_once_and_is_short():
    assert sum(map(len, glossary_sections(library.PACKAGE).values())) == len(glossary())
    for name, summary in glossary().items():
        assert 1 <= len(re.findall(r"\.(?: |$)", summary)) <= 3, name


@pytest.mark.parametrize("path", shieldbash_docs.PAGES, ids=lambda path: path.name)
def test_the_generated_tables_are_current(path):
    page = path.read_text("utf-8")
    assert page == shieldbash_docs.renewed(page), "Run `python -m tools.shieldbash_docs`."


def test_the_examples_of_the_file_format_can_be_read():
    page = shieldbash_docs.PAGES[1].read_text("utf-8")
    profiles, force, scenario = map(
        tomllib.loads, re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    )
    harpooner = validated(ProfileSpec, profiles["profiles"][0], "profile")
    assert harpooner.points == points_of(harpooner)
    for entry in validated(ForceFile, force, "force").fighters:
        find_profile(entry.profile)
    assert set(scenario.pop("forces")) <= set(WARBANDS)
    validated(ScenarioSpec, scenario, "scenario")
