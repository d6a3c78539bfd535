"""What every ruleset's profiles and forces must do for the builder, and what two of them add."""

import json
import tomllib
from pathlib import Path

import pytest

import wartable
from tests.builder.samples import BUCK, PATROL, read
from wartable.app.library import builder
from wartable.formats.user_files import varying
from wartable.formats.user_files.kinds import kinds_of, schema_of
from wartable.formats.user_files.profiles import forces_part
from wartable.formats.user_files.writing import written
from wartable.kernel.errors import BadInputError
from wartable.kernel.registry import find_ruleset, ruleset_ids


@pytest.fixture(params=ruleset_ids())
def ruleset(request):
    return find_ruleset(request.param)


def test_each_built_in_force_is_legal_and_comes_back_from_a_file(ruleset):
    part = forces_part(ruleset)
    assert list(part.forces()) == [force.id for force in ruleset.catalogue().forces]
    for force in part.forces().values():
        alone = varying.standalone(part, force)
        again = read(written(ruleset, "force", alone, "toml"), "a.toml", ruleset=None).sound()
        assert part.tally(again) == part.tally(force)
        assert list(part.cards(again)) == list(part.cards(force))
        assert not part.tally(force).broken
        assert len(builder.appraisal(ruleset.id, force)["costs"]) == len(force[part.entries])


@pytest.mark.parametrize("form", ["csv", "xlsx", "json"])
def test_the_built_in_profiles_come_back_from_a_file(ruleset, form):
    part = forces_part(ruleset)
    data = written(ruleset, "profiles", {"profiles": list(part.profiles())}, form)
    reading = read(data, f"a.{form}", ruleset=None)
    assert (reading.ruleset, reading.problems) == (ruleset.id, [])
    assert list(map(part.profile_spec.model_validate, reading.profiles)) == list(
        map(part.profile_spec.model_validate, part.profiles())
    )


def test_the_example_of_a_stat_line_is_one(ruleset):
    reading = read(forces_part(ruleset).stat_line, "pasted", ruleset=None)
    assert (reading.ruleset, reading.problems, len(reading.profiles)) == (ruleset.id, [], 1)


def test_a_force_as_a_document_sets_up_the_game_that_its_name_does(ruleset):
    names = ruleset.catalogue().scenarios[0].forces
    documents = [forces_part(ruleset).forces()[name] for name in names]
    assert ruleset.prepare(None, documents, (), 1) == ruleset.prepare(None, names, (), 1)


def test_each_schema_has_the_keys_of_an_exported_file(ruleset):
    force = next(iter(forces_part(ruleset).forces().values()))
    exported = json.loads(written(ruleset, "force", force, "json"))
    assert set(exported) <= set(schema_of(ruleset, "force")["properties"])
    for name, kind in kinds_of(ruleset).items():
        assert (
            kind.spec is None or schema_of(ruleset, name)["properties"]["document"]["const"] == name
        )


@pytest.fixture
def warbands():
    return forces_part(find_ruleset("shieldbash"))


NAG = BUCK | {"name": "Nag", "abilities": ["Mount (1)"], "base": 40, "points": 20}


def test_a_warbands_points_and_cards_count_its_mounts(warbands):
    fighters = [
        {"profile": "buck", "count": 2, "riding": "Nag"},
        {"profile": "Buck", "name": "Tam"},
    ]
    force = {"name": "Bucks", "points": 120, "fighters": fighters, "profiles": [BUCK, NAG]}
    tally = warbands.tally(force)
    assert tally.costs == [100, 30]
    assert tally.broken == ["It costs 130 points, and the Skirmish allows 120."]
    assert warbands.tally(force, 130).broken == []
    cards = [(card.name, card.count) for card in warbands.cards(force)]
    assert cards == [("Buck", 2), ("Nag", 2), ("Tam (Buck)", 1)]


def test_a_mustered_mount_is_given_a_rider(warbands):
    assert warbands.muster("Bucks", [(BUCK, 3), (NAG, 1)])["fighters"] == [
        {"profile": "Buck", "count": 2},
        {"profile": "Buck", "count": 1, "riding": "Nag"},
    ]


def test_a_card_explains_included_abilities_and_leaves_traits_to_the_players(warbands):
    rules = dict(warbands.card(BUCK | {"abilities": ["Hero"], "traits": ["Luck"]}).rules)
    assert list(rules) == ["Hero", "Brawler", "Elite", "Luck"]
    assert [bool(summary) for summary in rules.values()] == [True, True, True, False]


def test_one_value_is_varied_and_the_original_is_left_alone(warbands):
    def varied(force, field, text):
        return varying.with_value(warbands, force, "buck", field, text)

    assert varied(PATROL, "Sk", "13")["profiles"][0]["skill"] == 13
    scary = varied(varied(PATROL, "abilities", "+Scary (1)"), "abilities", "+Scary (2)")
    assert scary["profiles"][0]["abilities"] == ["Scary (2)"]
    assert varied(scary, "abilities", "-scary")["profiles"][0]["abilities"] == []
    assert PATROL["profiles"][0]["skill"] == 12
    with pytest.raises(BadInputError, match="Did you mean 'skill'"):
        varied(PATROL, "skil", "13")
    with pytest.raises(BadInputError, match="less than or equal to 30"):
        varied(PATROL, "skill", "99")


def test_an_armys_own_profile_is_what_fights():
    armies = forces_part(find_ruleset("hordes"))
    wolves = {"name": "Wolves", "troop": "beasts"}
    pikes = {"name": "Pikes", "troop": "spears", "v_others": 6, "points": 3}
    force = armies.muster("The Marches", [(wolves, 2), (pikes, 4)])
    assert [line.get("general", False) for line in force["elements"]] == [False, True]
    assert (armies.tally(force).points, armies.tally(force).broken) == (16, [])
    match = wartable.new_game("hordes", seed=1, forces=[force, "realm"])._match
    pieces = match.ruleset.presenter().scene(match.moment.state.seen_by(0))["pieces"].values()
    card = next(piece["card"] for piece in pieces if piece["name"] == "Marches Spears 1")
    stats = {stat["label"]: stat["value"] for stat in card["stats"]}
    assert (stats["v foot"], stats["v others"], stats["AP"]) == ("+4", "+6", "3")


def test_each_schema_has_the_keys_of_our_own_files(ruleset):
    kinds = {"profiles": "profiles", "forces": "force", "armies": "force", "scenarios": "scenario"}
    content = Path(wartable.__file__).parent / "rules" / ruleset.id.replace("-", "_") / "content"
    paths = [path for path in content.glob("*/*.toml") if path.parent.name in kinds]
    assert paths
    for path in paths:
        schema = schema_of(ruleset, kinds[path.parent.name])
        assert set(tomllib.loads(path.read_text("utf-8"))) <= set(schema["properties"]), path


def test_a_new_force_states_its_size_only_where_the_rules_have_no_usual_one():
    sizes = {
        key: builder.kit(find_ruleset(key))["new_force"].get("points") for key in ruleset_ids()
    }
    assert {key: size for key, size in sizes.items() if size} == {"ninth-age": 1600}
