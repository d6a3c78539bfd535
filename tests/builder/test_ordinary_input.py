"""Documents that are given as the manual describes them, and what `check` promises of play."""

import json
import os
import subprocess
import sys

import pytest

import wartable
from tests.cli.test_commands import command
from wartable.formats.documents import labelled
from wartable.formats.parts.forces import Forces
from wartable.formats.parts.scenarios import ScenarioEditor
from wartable.kernel.errors import BadInputError
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset, ruleset_ids

__all__ = ["command"]

DUEL = {
    "ruleset": "ninth-age",
    "name": "Two Tyrants",
    "forces": [{"name": name, "units": [{"profile": "Tyrant"}]} for name in ("Red", "Blue")],
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", ruleset_ids())
def test_a_document_may_say_what_it_is_wherever_it_is_given(name):
    ruleset = find_ruleset(name)
    scenario = part_of(ruleset, ScenarioEditor).blank()
    forces = [part_of(ruleset, Forces).force_named(force) for force in scenario["forces"]]
    marked = [labelled(force, name, "force") for force in forces]
    whole = labelled(scenario | {"forces": marked}, name, "scenario")
    plain = ruleset.prepare(scenario, forces, (), 0)
    assert ruleset.prepare(whole, None, (), 0) == ruleset.prepare(scenario, marked, (), 0) == plain
    assert wartable.new_game(name, scenario=whole).result is None
    with pytest.raises(BadInputError, match=f"it is for 'chess', and not for '{name}'"):
        ruleset.prepare(scenario, [marked[0] | {"ruleset": "chess"}, marked[1]], (), 0)
    with pytest.raises(BadInputError, match="A newer Wartable"):
        ruleset.prepare(whole | {"version": 2}, None, (), 0)


def test_a_scenario_is_checked_with_the_settings_and_forces_of_its_game(command, folder):
    (folder / "duel.json").write_text(json.dumps(DUEL))
    (folder / "red.json").write_text(json.dumps(DUEL["forces"][0]))
    line = "simulate ninth-age --scenario duel.json --games 1 --bots random,random"
    assert command(f"{line} --setting open-lists").status == 0
    for refused in (line, "check duel.json", "check red.json"):
        assert command(refused).status == 2
    for name in ("duel.json", "red.json"):
        assert command(f"check {name} --setting open-lists").status == 0
    for choices in ({"settings": ["open-lists"]}, {"forces": ["bell-swarm", "marchwardens"]}):
        for scenario in (DUEL, "duel.json"):
            assert wartable.new_game("ninth-age", scenario=scenario, **choices).result is None


def test_a_list_that_passes_for_a_size_of_game_can_be_played(command, folder):
    stats = {"M": 4, "WS": 3, "BS": 3, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 7}
    costs = {"Duke": ("lord", 500), "Pikes": ("core", 210), "Bows": ("core", 210)}
    army = {
        "name": "Levy",
        "profiles": [
            {"name": n, "category": c, "points": p, **stats} for n, (c, p) in costs.items()
        ],
        "units": [{"profile": name} for name in ("Duke", "Pikes", "Pikes", "Bows", "Bows")],
    }
    (folder / "levy.json").write_text(json.dumps(army))
    checked = command("check levy.json --points 1600")
    assert checked.status == 2
    assert "as an army of 1,340. Lords cost 500" in checked.err
    assert "Put `points = 1600` in its file." in checked.err
    army["points"] = 1600
    (folder / "levy.json").write_text(json.dumps(army))
    assert command("check levy.json --points 1600").status == 0
    assert wartable.new_game("ninth-age", forces=["levy.json", "levy.json"]).result is None


@pytest.mark.parametrize(
    ("zone", "cover"),
    [
        ([0, 0, 0.1, 0.1], []),
        ([0, 0, 24, 0.1], []),
        ([0, 0, 1, 1], []),
        ([0, 0, 6, 3], [0, 0, 7, 4]),
    ],
)
def test_a_zone_that_its_warband_cannot_stand_in_is_refused(zone, cover):
    scenario = {"name": "Corner", "zones": [{"rect": [0, 21, 24, 3]}, {"rect": zone}]}
    scenario["terrain"] = [{"name": "a crag", "kind": "obstacle", "shape": {"rect": cover}}]
    scenario["terrain"] *= bool(cover)
    with pytest.raises(BadInputError, match=r"zones\.1: It has no room to deploy"):
        wartable.new_game("shieldbash", scenario=scenario)


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_output_goes_into_a_pipe_of_any_encoding(folder, encoding):
    (folder / "a.txt").write_text("Łoś 武: Sk 12 Mt 2d6 T 6 Nimblé", "utf-8")
    for line, status, shown in [
        ("cards ninth-age", 0, b"-1"),
        ("check a.txt --keep-unknown", 0, b"?os ?"),
        ("check 武.txt", 2, b"It cannot be read"),
    ]:
        done = subprocess.run(
            [sys.executable, "-m", "wartable", *line.split()],
            capture_output=True,
            env=os.environ | {"PYTHONIOENCODING": encoding},
            check=False,
        )
        assert (done.returncode, shown in done.stdout + done.stderr) == (status, True)
