"""Games that different code played are never mixed, and none is lost."""

import json
import os
import subprocess
import sys

import pytest

import wartable
from wartable import _code_hash
from wartable.analysis.lab import study_code
from wartable.analysis.lab.replays import recorded_game
from wartable.analysis.lab.runs import Runs
from wartable.kernel.errors import BadInputError

BOT = """\
from pathlib import Path

import wartable


class Mine(wartable.Bot):
    def choose(self, view, decision):
        from helpers.taste import STEP

        weight = int(Path("weight.txt").read_text())
        return decision.options[(STEP + weight) % len(decision.options)]
"""
PLUGIN = """\
from wartable.plugins import house_rule
from wartable.rules.shieldbash.plugin_api import Ability


@house_rule("shieldbash", "{name}")
class Rule(Ability):
    strength = {strength}
"""
GAMES = "simulate shieldbash --scenario first-game --json --games 2"


def run(folder, *words):
    """In a process of its own, as modules are imported once."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run(
        [sys.executable, *words],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new", "change"),
    [
        ("mine.py", "(STEP +", "(1 + STEP +", "the bot mine:Mine"),
        ("helpers/taste.py", "0", "1", "the bot mine:Mine"),
        ("weight.txt", "0", "1", "how mine:Mine plays"),
    ],
)
def test_an_edited_bot_plays_anew_and_its_old_games_are_kept(tmp_path, name, old, new, change):
    (tmp_path / "helpers").mkdir()
    for file, text in {"mine.py": BOT, "helpers/taste.py": "STEP = 0", "weight.txt": "0"}.items():
        (tmp_path / file).write_text(text)
    line = f"-m wartable {GAMES} --bots mine:Mine,random".split()
    first = json.loads(run(tmp_path, *line, "--out", "out").stdout)
    assert first["errors"] == 0
    assert "2 of the games were played by an earlier" in run(tmp_path, *line, "--out", "out").stderr
    kept = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    (tmp_path / name).write_text((tmp_path / name).read_text().replace(old, new))
    rerun = run(tmp_path, *line, "--out", "out")
    assert "by an earlier run" not in rerun.stderr
    assert json.loads(rerun.stdout)["digest"] != first["digest"]
    assert f"a change to {change} since" in rerun.stderr
    assert {p.name: p.read_bytes() for p in (tmp_path / "out" / "earlier-1").iterdir()} == kept


@pytest.mark.parametrize(
    "line",
    [
        GAMES,
        "sweep shieldbash --scenario first-game --vary Linebuck.skill=8,16 --games 2",
        "balance shieldbash --points 90 --games 2 --matchup-games 0",
    ],
)
def test_after_a_change_of_rules_every_study_plays_anew(command, tmp_path, monkeypatch, line):
    command(f"{line} --out", tmp_path)
    monkeypatch.setattr(study_code, "rules_hash", lambda _: "other")
    rerun = command(f"{line} --out", tmp_path)
    assert (rerun.status, "a change to the rules" in rerun.err) == (0, True)
    assert "by an earlier run" not in rerun.err
    # A game that goes just as it did still opens.
    assert wartable.load(recorded_game(tmp_path / "earlier-1", 1)).result is not None


def as_first_released(folder):
    stored = json.loads((folder / "plan.json").read_text())
    del stored["code"]
    (folder / "plan.json").write_text(json.dumps(stored | {"rules": "0123456789abcdef"}))


def test_a_folder_of_the_first_release_opens_but_is_not_added_to(command, tmp_path):
    folder = tmp_path / "0123456789ab"
    command(f"{GAMES} --out", folder)
    as_first_released(folder)
    label = {"kind": "simulate", "title": "Old", "about": "", "total": 2, "started": 1.5}
    (folder / "run.json").write_text(json.dumps(label))
    (folder / "article.html").write_text("<article></article>")
    runs = Runs(tmp_path)
    with pytest.raises(BadInputError, match="Its report is kept"):
        runs.resume(folder.name)
    assert (runs.listed()[0]["title"], runs.article(folder.name)) == ("Old", "<article></article>")
    assert wartable.load(recorded_game(folder, 0)).result is not None
    journal = folder / "journal.jsonl"
    jobs = [json.loads(line) for line in journal.read_text().splitlines()]
    jobs[-1][1][-1][4] = "0"
    journal.write_text("".join(f"{json.dumps(job)}\n" for job in jobs))
    with pytest.raises(BadInputError, match="now goes otherwise"):
        recorded_game(folder, 1)
    assert "earlier-1" in command(f"{GAMES} --out", folder).err


def test_a_hash_follows_content_and_not_line_ends_or_compiled_files(tmp_path):
    (tmp_path / "rules.py").write_bytes(b"a = 1\n")
    before = _code_hash._folder_hash(tmp_path)
    (tmp_path / "rules.py").write_bytes(b"a = 1\r\n")
    (tmp_path / "rules.cpython-311-x86_64-linux-gnu.so").write_bytes(b"machine code")
    assert _code_hash._folder_hash(tmp_path) == before
    (tmp_path / "troops.toml").write_text("")
    assert _code_hash._folder_hash(tmp_path) != before


SAVE = """\
import wartable
from wartable.plugins import load_plugin
load_plugin("used.py"), load_plugin("unused.py")
profile = {"name": "Buck", "skill": 12, "might": "2d6", "toughness": 6, "abilities": ["Grit"]}
force = {"name": "Bucks", "profiles": [profile], "fighters": [{"profile": "Buck"}]}
wartable.new_game("shieldbash", forces=[force, force]).save("game.json")
"""
LOAD = """\
import wartable
from wartable.plugins import load_plugin
load_plugin("used.py"), load_plugin("unused.py")
wartable.load("game.json").save("game.json")
"""


def notices_in(path):
    facts = [event["facts"] for event in json.loads(path.read_text())["events"]]
    return [fact["text"] for fact in facts if fact["kind"] == "notice"]


@pytest.mark.slow
def test_a_save_says_once_that_a_plugin_which_it_uses_has_changed(tmp_path):
    def write_plugins(strength):
        for file, name in (("used.py", "Grit"), ("unused.py", "Pluck")):
            (tmp_path / file).write_text(PLUGIN.format(name=name, strength=strength))

    write_plugins(1)
    assert run(tmp_path, "-c", SAVE).stderr == run(tmp_path, "-c", LOAD).stderr == ""
    assert notices_in(tmp_path / "game.json") == []
    write_plugins(2)
    for _ in range(2):
        run(tmp_path, "-c", LOAD)
        assert notices_in(tmp_path / "game.json") == [
            "The plug-in that defines Grit has changed since this game was saved."
        ]


@pytest.mark.slow
def test_a_game_that_goes_on_under_other_rules_says_so_and_a_finished_one_keeps_its_hash(tmp_path):
    path, game = tmp_path / "game.json", wartable.new_game("rounds", seed=1)

    def reopened():
        game.save(path)
        record = json.loads(path.read_text())
        record["code"]["rules"] = "older"
        path.write_text(json.dumps(record))
        wartable.load(path).save(path)
        return json.loads(path.read_text())["code"]["rules"], notices_in(path)

    code, (notice,) = reopened()
    assert code != "older"
    assert "another version of the rules" in notice
    while game.result is None:
        game.choose(game.decision.options[0])
    assert reopened() == ("older", [])
