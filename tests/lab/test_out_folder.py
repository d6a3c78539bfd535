import csv
import json
import os
import signal
import subprocess
import sys
import time
from html.parser import HTMLParser
from pathlib import Path

import pytest

import wartable
from wartable.analysis.lab.replays import recorded_game
from wartable.kernel.errors import BadInputError

pytestmark = pytest.mark.usefixtures("toy_rulesets")

RACES = "simulate race --bots random,random --json"
SKIRMISHES = "simulate shieldbash --scenario first-game --json"


def rows_in(folder):
    with (folder / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def timeless(summary):
    return {key: value for key, value in summary.items() if key != "seconds"}


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def test_there_is_a_row_for_each_game(command, tmp_path):
    summary = command(f"{RACES} --games 31 --out", tmp_path).json
    rows = rows_in(tmp_path)
    assert [int(row["game"]) for row in rows] == list(range(31))
    assert [sum(row["winner"] == side for row in rows) for side in "ab"] == summary["wins"]
    assert sum(int(row["actions"]) for row in rows) == summary["actions"]
    assert json.loads((tmp_path / "summary.json").read_text()) == summary


def test_names_stay_text_and_the_report_stands_alone(command, tmp_path):
    force_name, profile_name = "=SUM(1)<script>ü</script>", '<img src=x onerror="y">{{7*7}}[b]'
    profile = {"name": profile_name, "skill": 12, "might": "2d6", "toughness": 6, "points": 20}
    force = {"name": force_name, "profiles": [profile], "fighters": [{"profile": profile_name}]}
    (tmp_path / "force.json").write_text(json.dumps(force))
    out = tmp_path / "out"
    assert command(
        f"{SKIRMISHES} --games 4 --out {out} --forces {tmp_path}/force.json,recruits"
    ).json
    assert rows_in(out)[0]["force_a"] == f"'{force_name}"
    page = Page((out / "report.html").read_text("utf-8"))
    assert force_name in page.text
    assert profile_name in page.text
    assert "svg" in page.tags
    assert not page.tags & {"script", "img", "link"}
    assert not page.attributes & {"src", "href", "onerror"}


def test_a_rerun_plays_only_what_is_missing(command, tmp_path):
    command(f"{SKIRMISHES} --games 5 --out", tmp_path)
    journal = (tmp_path / "journal.jsonl").read_bytes()
    rerun = command(f"{SKIRMISHES} --games 8 --out", tmp_path)
    assert "5 of the games were played by an earlier run" in rerun.err
    assert (tmp_path / "journal.jsonl").read_bytes().startswith(journal)
    assert timeless(rerun.json) == timeless(command(f"{SKIRMISHES} --games 8").json)
    assert len(rows_in(tmp_path)) == 8


def test_asking_for_fewer_games_loses_none(command, tmp_path):
    command(f"{RACES} --games 30 --out", tmp_path)
    assert command(f"{RACES} --games 7 --out", tmp_path).json["games"] == 7
    assert "30 of the games" in command(f"{RACES} --games 30 --out", tmp_path).err


def test_a_line_that_a_crash_tore_is_played_again(command, tmp_path):
    whole = command(f"{RACES} --games 30 --out", tmp_path).json
    journal = tmp_path / "journal.jsonl"
    journal.write_bytes(journal.read_bytes()[:-20])
    assert timeless(command(f"{RACES} --games 30 --out", tmp_path).json) == timeless(whole)
    assert "30 of the games" in command(f"{RACES} --games 30 --out", tmp_path).err


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_keeps_what_is_finished(command, tmp_path, workers):
    toys = [Path(__file__).parents[1] / "toy" / "installed", Path(__file__).parents[2]]
    paths = os.pathsep.join(filter(None, [*map(str, toys), os.environ.get("PYTHONPATH")]))
    line = f"-m wartable {RACES} --games 90000000 --workers {workers} --out".split()
    with subprocess.Popen(
        [sys.executable, *line, tmp_path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": paths},
        start_new_session=True,
    ) as process:
        journal = tmp_path / "journal.jsonl"
        while process.poll() is None and not (journal.exists() and journal.stat().st_size):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    cut = json.loads(out)
    assert (process.returncode, cut["complete"], cut["errors"]) == (130, False, 0)
    assert b"Traceback" not in err
    assert len(rows_in(tmp_path)) == cut["games"] > 0
    assert "Stopped after" in (tmp_path / "report.html").read_text("utf-8")
    more = f"{RACES} --workers 1 --games {cut['games'] + 9}"
    assert timeless(command(f"{more} --out", tmp_path).json) == timeless(command(more).json)


def test_another_studys_folder_is_left_alone(command, tmp_path):
    command(f"{RACES} --games 4 --out", tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, _, err = command(f"{RACES} --games 4 --seed 1 --out", tmp_path)
    assert (status, "differs in: seed" in err) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_users_own_files_are_not_written_over(command, tmp_path):
    (tmp_path / "games.csv").write_text("mine")
    assert "already has a games.csv" in command(f"{RACES} --out", tmp_path).err
    assert "cannot be written" in command(f"{RACES} --out", tmp_path / "games.csv").err
    assert (tmp_path / "games.csv").read_text() == "mine"


@pytest.mark.slow
@pytest.mark.parametrize(
    "line",
    [
        f"{RACES} --games 6",
        f"{SKIRMISHES} --games 4",
        "simulate shieldbash --scenario first-game --bots search@0.02x,random --games 1",
        "sweep shieldbash --scenario first-game --vary Linebuck.skill=8,16 --games 2",
        "balance shieldbash --points 90 --games 2 --matchup-games 0",
    ],
)
def test_any_game_opens_as_a_record_with_the_same_ending(command, tmp_path, line):
    assert command(f"{line} --out", tmp_path).status == 0
    for row in rows_in(tmp_path):
        winner = wartable.load(recorded_game(tmp_path, int(row["game"]))).result.winner
        side_a = int(row["side_a"])
        assert winner == {"a": side_a, "b": 1 - side_a, "": None}[row["winner"]]
    with pytest.raises(BadInputError, match="No game 99"):
        recorded_game(tmp_path, 99)


def test_a_failed_game_leaves_a_record_that_fails_again(command, tmp_path):
    summary = command(
        "simulate crashing-race --bots random,random --json --games 20 --out", tmp_path
    )
    failed = [row for row in rows_in(tmp_path) if row["ending"] == "error"]
    assert len(failed) == summary.json["errors"] > 0
    for row in failed:
        path = tmp_path / "replays" / f"game-{row['game']}.json"
        with pytest.raises(ZeroDivisionError, match="a charm of nothing"):
            wartable.load(path).choose(json.loads(path.read_text())["failure"]["answer"])


def test_a_folder_runs_no_bot_of_its_own_unasked(command, tmp_path):
    command(f"{RACES} --games 2 --bots random,random --out", tmp_path)
    plan = tmp_path / "plan.json"
    plan.write_text(plan.read_text().replace('"random"', '"stranger:Bot"'))
    with pytest.raises(BadInputError, match="--run-bots"):
        recorded_game(tmp_path, 0)
