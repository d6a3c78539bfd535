import csv
import json

import pytest

from wartable.analysis.lab.replays import recorded_game
from wartable.analysis.lab.studies.editing import refitted
from wartable.analysis.lab.studies.kinds import study_of
from wartable.analysis.lab.studies.plans import Plan
from wartable.formats.user_files.profiles import forces_part
from wartable.kernel.errors import BadInputError
from wartable.kernel.registry import find_ruleset, ruleset_ids

# All four are the same fighter.
CLONES = """name,skill,might,toughness,move,points
Ash,12,2d6+2,6,4,30
Birch,12,2d6+2,6,4,30
Cedar,12,2d6+2,6,4,24
Damson,12,2d6+2,6,4,30
"""
# The first two have the stats and the costs of profiles in the book.
DESIGNERS = """name,skill,might,toughness,move,shield,abilities,points
Glaive-Guard,12,2d6+2,6,5,0,Two Weapons,30
Greybuck Sergeant,14,2d6+2,6,4,-2,"Elite, Leader(3/2)",46
Marsh Slinger,11,2d6-1,4,5,0,"Skirmisher, Short Range",18
Old Ferryman,10,2d6,5,4,-1,"Reach, Sea Legs",21
"""


@pytest.mark.slow
def test_a_profile_that_is_a_fifth_too_cheap_is_found_in_real_games(command, tmp_path):
    (tmp_path / "list.csv").write_text(CLONES)
    line = "balance shieldbash --games 4000 --matchup-games 10 --pin Ash --pin birch --json"
    found = command(f"{line} --profiles", tmp_path / "list.csv").json
    accused = {p["name"]: p["verdict"] for p in found["profiles"] if p["verdict"].startswith("too")}
    assert accused == {"Cedar": "too cheap"}
    assert 27 < found["profiles"][2]["suggested"]["value"] < 34
    assert (found["scale"], found["profiles"][0]["verdict"]) == ("pinned", "pinned")
    assert found["proof"]["forces"] == found["matrix"]["forces"]
    assert found["bots"] == ["scripted", "scripted"]
    rates = found["matrix"]["win_rates"]
    assert found["matrix"]["forces"] == ["Ash", "Birch", "Cedar", "Damson"]
    assert (rates[0][0], rates[0][2]["value"] + rates[2][0]["value"]) == (None, pytest.approx(1))


@pytest.mark.slow
def test_a_cost_that_is_far_out_is_changed_in_mid_run_however_the_run_is_divided(command, tmp_path):
    listed = tmp_path / "list.csv"
    listed.write_text(CLONES.replace(",24", ",60"))
    line = f"balance {listed} --points 120 --pin Ash --workers 1 --json --out {tmp_path}"
    whole = command(f"{line}/whole --games 1000 --matchup-games 2").json
    cedar = whole["profiles"][2]
    assert (cedar["verdict"], cedar["points"]) == ("too dear", 60)
    assert 20 <= cedar["tried"] < 45
    # The first part stops after the change, and its matrix is smaller than a longer run's would be.
    command(f"{line}/parts --games 700 --matchup-games 2")
    assert command(f"{line}/parts --games 1000").json | {"seconds": 0} == whole | {"seconds": 0}
    with (tmp_path / "whole" / "games.csv").open() as rows:
        varied = [row for row in csv.DictReader(rows) if row["part"] == "varied"]
    last = [row for row in varied if "Cedar" in row["force_a"]][-1]
    record = recorded_game(tmp_path / "whole", int(last["game"])).read_text()
    assert f'"points":{cedar["tried"]}' in record
    assert '"points":60' not in record


@pytest.mark.slow
def test_a_list_that_is_all_twice_too_dear_is_told_so_and_the_advice_is_proved(command, tmp_path):
    part = forces_part(find_ruleset("shieldbash"))
    dear = [
        profile | {"name": f"Gilded {profile['name']}", "points": 2 * profile["points"]}
        for profile in part.profiles()
        if profile["name"] in ("Linebuck", "Glaive-Guard")
    ]
    (tmp_path / "list.json").write_text(json.dumps({"profiles": dear}))
    line = f"balance shieldbash --profiles {tmp_path}/list.json --games 3000 --matchup-games 60"
    found = command(f"{line} --out {tmp_path}/run --json").json
    assert found["scale"] == "ruleset"
    for profile in found["profiles"]:
        assert profile["verdict"] == "too dear"
        assert 0.35 < profile["suggested"]["value"] / profile["points"] < 0.65
    before, after = (found[key]["against_ready"] for key in ("matrix", "proof"))
    assert all(new["value"] > old["value"] + 0.15 for old, new in zip(before, after, strict=True))
    report = (tmp_path / "run" / "report.html").read_text()
    assert "The whole list is too dear" in report
    assert "own profiles, at their own costs" in report


@pytest.mark.slow
def test_profiles_with_the_books_stats_keep_the_books_costs(command, tmp_path):
    (tmp_path / "list.csv").write_text(DESIGNERS)
    line = f"balance shieldbash --profiles {tmp_path}/list.csv --matchup-games 0 --json"
    for profile in command(line).json["profiles"][:2]:
        assert profile["suggested"]["value"] == pytest.approx(profile["points"], rel=0.15)


def test_a_pin_may_give_another_cost_than_is_listed():
    study = study_of(Plan(kind="balance", ruleset="shieldbash", pinned=["linebuck = 41"]))
    [pinned] = [study.draft.candidates[at] for at in study.pinned]
    assert (pinned.name, pinned.points, study.yardstick) == ("Linebuck", 41, None)


def test_passengers_are_costed_though_they_are_free():
    draft = study_of(Plan(kind="balance", ruleset="shieldbash", matchup_games=0)).draft
    drawn = {name for number in range(60) for name in draft.drafted(0, number)[1]}
    assert draft.extras
    assert drawn & set(draft.extras)


@pytest.mark.parametrize("points", [15, 60])
def test_a_force_is_grown_or_cut_to_its_size_at_a_new_cost(points):
    part = forces_part(find_ruleset("shieldbash"))
    [linebuck] = [one for one in part.profiles() if one["name"] == "Linebuck"]
    force = refitted(part, part.force_named("elvorix"), [linebuck | {"points": points}], 300)
    tally = part.tally(force, 300)
    assert not tally.broken
    assert 300 - points < tally.points <= 300


def test_abilities_that_did_nothing_are_flagged(command, tmp_path):
    # With no friend to guard, Bodyguard cannot be used.
    (tmp_path / "list.toml").write_text(
        """profiles = [
        {name="Loner", skill=12, might="2d6", toughness=6, points=30, abilities=["Bodyguard"]},
        {name="Seer", skill=12, might="2d6", toughness=6, points=30, traits=["Second Sight"]},
        {name="Tough", skill=12, might="2d6", toughness=6, points=30, abilities=["Resilient"]},
        ]"""
    )
    line = f"balance shieldbash --points 45 --games 32 --profiles {tmp_path}/list.toml"
    flags = [(p["unused"], p["unimplemented"]) for p in command(f"{line} --json").json["profiles"]]
    assert flags == [(["Bodyguard"], []), ([], ["Second Sight"]), ([], [])]
    shown = " ".join(command(line).out.split())
    for words in ("never used: Bodyguard", "not implemented: Second Sight", "for the scripted bot"):
        assert words in shown
    assert "too few" in shown


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_drafted_forces_are_legal_and_varied_and_can_be_played(ruleset):
    study = study_of(Plan(kind="balance", ruleset=ruleset, matchup_games=0))
    part, draft = forces_part(find_ruleset(ruleset)), study.draft
    forces = [draft.force(0, number) for number in range(6)]
    assert not [fault for force in forces for fault in part.tally(force, draft.limit).broken]
    assert len({str(force[part.entries]) for force in forces}) > 4
    report = study.play(0)
    assert report.is_finished, report.error
    assert {line.name for line in report.lines} & {one.name for one in draft.candidates}


def test_a_study_is_played_at_the_size_that_is_asked_for():
    study = study_of(Plan(kind="balance", ruleset="shieldbash", points=450, matchup_games=0))
    assert study.draft.limit == 450
    assert study.play(0).is_finished


def test_the_matrix_has_the_ready_forces_of_full_size():
    study = study_of(Plan(kind="balance", ruleset="shieldbash"))
    assert study.rivals == ["elvorix", "jaarl", "vidaar", "kuld", "atronians"]


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ({"points": 5}, "No legal force of 5 points"),
        ({"forces": ["recruits"], "pinned": ["Linebuck"]}, "needs at least two"),
        ({"pinned": ["Linebuk"]}, "Did you mean 'Linebuck'"),
        ({"pinned": ["Linebuck=dear"]}, "A pin needs a cost"),
        ({"forces": ["elvorix", "jarl"]}, "Did you mean 'jaarl'"),
    ],
)
def test_a_list_that_cannot_be_costed_is_refused(plan, message):
    with pytest.raises(BadInputError, match=message):
        study_of(Plan(kind="balance", ruleset="shieldbash", **plan))
