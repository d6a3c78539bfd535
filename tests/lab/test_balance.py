import csv

import pytest

from wartable.builder.profiles import forces_part
from wartable.kernel.errors import BadInputError
from wartable.kernel.registry import find_ruleset, ruleset_ids
from wartable.lab.replays import recorded_game
from wartable.lab.studies.plans import Plan, study_of

# All four are the same fighter.
CLONES = """name,skill,might,toughness,move,points
Ash,12,2d6+2,6,4,30
Birch,12,2d6+2,6,4,30
Cedar,12,2d6+2,6,4,24
Damson,12,2d6+2,6,4,30
"""


def test_a_profile_that_is_a_fifth_too_cheap_is_found_in_real_games(command, tmp_path):
    (tmp_path / "list.csv").write_text(CLONES)
    line = "balance shieldbash --games 4000 --matchup-games 10 --workers 1 --json"
    found = command(f"{line} --profiles", tmp_path / "list.csv").json
    accused = {p["name"]: p["verdict"] for p in found["profiles"] if p["verdict"].startswith("too")}
    assert accused == {"Cedar": "too cheap"}
    assert 26 < found["profiles"][2]["suggested"]["value"] < 34
    assert found["bots"] == ["scripted", "scripted"]
    rates = found["matrix"]["win_rates"]
    assert found["matrix"]["forces"] == ["Ash", "Birch", "Cedar", "Damson"]
    assert (rates[0][0], rates[0][2]["value"] + rates[2][0]["value"]) == (None, pytest.approx(1))


def test_a_cost_that_is_far_out_is_changed_in_mid_run_however_the_run_is_divided(command, tmp_path):
    listed = tmp_path / "list.csv"
    listed.write_text(CLONES.replace(",24", ",60"))
    line = f"balance {listed} --points 120 --workers 1 --json --out {tmp_path}"
    whole = command(f"{line}/whole --games 1000 --matchup-games 2").json
    cedar = whole["profiles"][2]
    assert (cedar["verdict"], cedar["points"]) == ("too dear", 60)
    assert 20 <= cedar["tried"] < 45
    # The first part stops after the change, and its matrix is smaller than a longer run's would be.
    command(f"{line}/parts --games 700 --matchup-games 2")
    assert command(f"{line}/parts --games 1000").json | {"seconds": 0} == whole | {"seconds": 0}
    with (tmp_path / "whole" / "games.csv").open() as rows:
        last = [row for row in csv.DictReader(rows) if "Cedar" in row["force_a"]][-1]
    record = recorded_game(tmp_path / "whole", int(last["game"])).read_text()
    assert f'"points":{cedar["tried"]}' in record
    assert '"points":60' not in record


def test_abilities_that_did_nothing_are_flagged(command, tmp_path):
    # With no friend to guard, Bodyguard cannot be used.
    (tmp_path / "list.toml").write_text(
        """profiles = [
        {name="Loner", skill=12, might="2d6", toughness=6, points=30, abilities=["Bodyguard"]},
        {name="Seer", skill=12, might="2d6", toughness=6, points=30, traits=["Second Sight"]},
        {name="Vicar", skill=12, might="2d6", toughness=6, points=30, abilities=["Priest"]},
        ]"""
    )
    line = f"balance shieldbash --points 45 --games 32 --profiles {tmp_path}/list.toml"
    flags = [(p["unused"], p["unimplemented"]) for p in command(f"{line} --json").json["profiles"]]
    assert flags == [(["Bodyguard"], []), ([], ["Second Sight"]), ([], [])]
    shown = " ".join(command(line).out.split())
    for words in ("never used: Bodyguard", "not implemented: Second Sight", "for the scripted bot"):
        assert words in shown
    assert "too few" in shown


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


def test_the_matrix_has_the_ready_forces_of_full_size():
    study = study_of(Plan(kind="balance", ruleset="shieldbash"))
    assert study.rivals == ["elvorix", "jaarl", "vidaar", "kuld", "atronians"]


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ({"points": 5}, "No legal force of 5 points"),
        ({"points": 900}, "allows 300"),
        ({"forces": ["recruits", "recruits"]}, "needs at least two"),
        ({"forces": ["elvorix", "jarl"]}, "Did you mean 'jaarl'"),
    ],
)
def test_a_list_that_cannot_be_costed_is_refused(plan, message):
    with pytest.raises(BadInputError, match=message):
        study_of(Plan(kind="balance", ruleset="shieldbash", **plan))
