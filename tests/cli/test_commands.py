import json
import subprocess
import sys
from typing import NamedTuple

import pytest

import wartable
from wartable.cli.main import main
from wartable.server import serve

pytestmark = pytest.mark.usefixtures("toy_rulesets")

ODDS = "odds race --attacker hares --defender cheats"


class Output(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(monkeypatch, capsys):
    def call(line, entry=main):
        monkeypatch.setattr(sys, "argv", ["wartable", *line.split()])
        with pytest.raises(SystemExit) as ending:
            entry()
        return Output(ending.value.code, *capsys.readouterr())

    return call


@pytest.mark.slow
def test_the_version_names_the_engine():
    shown = subprocess.check_output([sys.executable, "-m", "wartable", "--version"], text=True)
    engine = "compiled" if wartable.is_compiled() else "interpreted"
    assert shown == f"wartable {wartable.__version__} ({engine})\n"


@pytest.mark.slow
def test_starting_imports_nothing_heavy():
    program = "import sys, wartable.cli.main, wartable.cli.odds_report; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"pydantic", "fastapi", "shapely", "numpy", "rich.console"} & set(imported)


def test_play_serves_on_loopback_unless_told_otherwise(command, monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr(serve, "serve", lambda *arguments: calls.append(arguments))
    command("play")
    command(f"play --port 8123 --host localhost --data {tmp_path} --no-browser")
    assert calls == [(None, None, None, True, None), ("localhost", 8123, tmp_path, False, None)]


def test_list_as_json(command):
    assert {
        "id": "race",
        "scenarios": ["sprint", "mile"],
        "forces": ["hares", "tortoises", "cheats"],
        "abilities": ["Charm"],
        "settings": ["long"],
    } in json.loads(command("list --json").out)["rulesets"]


def test_list_for_people(command):
    shown = command("list").out
    assert all(text in shown for text in ("Race (race)", "tortoises", "Two paces more.", "Charm"))


def test_odds_as_json(command):
    assert json.loads(command(f"{ODDS} --json").out) == {
        "exact": True,
        "attacker": {"stands": "1"},
        "defender": {"stands": "7/12", "stumbles": "7/18", "falls": "1/36"},
        "notes": ["The defender does [not] brace."],
    }


def test_odds_for_people(command):
    shown = command(ODDS).out
    assert all(text in shown for text in ("Defender: cheats", "38.9%", "7/18", "does [not] brace"))


@pytest.mark.parametrize(
    "line",
    [
        f"{ODDS} --track-state wet",
        f"{ODDS} --track-state=WET",
        "odds --track-state wet race --attacker hares --defender hares",
    ],
)
def test_odds_take_the_rulesets_flags(command, line):
    answer = json.loads(command(f"{line} --json").out)
    assert (answer["exact"], answer["samples"]) == (False, 20_000)
    assert "20,000 trials" in command(line).out


def test_the_help_for_odds_has_the_rulesets_flags(command):
    assert "dry|wet" in command("odds --help").out


def test_simulate_as_json(command):
    totals = json.loads(command("simulate race --forces hares,cheats --games 6 --json").out)
    assert totals.pop("seconds") > 0
    assert len(totals.pop("digest")) == 32
    assert (
        totals.items()
        >= {
            "games": 6,
            "wins": [0, 6],
            "draws": 0,
            "unfinished": 0,
            "errors": 0,
            "actions": 9,
        }.items()
    )


def test_simulate_for_people(command):
    shown = command("simulate race --scenario mile --setting long --games 4 --seed 9").out
    assert all(text in shown for text in ("4 games of Race", "Mile · Long", "Hares", "50.0%"))


def test_simulate_reports_failed_games(command):
    _, out, err = command("simulate crashing-race --bots random,random --games 20 --json")
    assert json.loads(out)["errors"] > 0
    assert "ZeroDivisionError: a charm of nothing" in err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate rase", "Did you mean 'race'?"),
        ("simulate race --bots random", "two bots"),
        ("simulate race --bots random,clever", "no bot called 'clever'"),
        ("simulate race --games 0", "--games"),
        ("simulate race --workers many", "--workers"),
        ("odds race --attacker hares", "Missing option"),
        ("odds race --attacker hare --defender hares", "Did you mean 'hares'?"),
        (f"{ODDS} --track-state damp", "Choose from: dry, wet."),
        (f"{ODDS} --track-state", "needs a value"),
        (f"{ODDS} --trak-state wet", "Did you mean '--track-state'?"),
        (f"{ODDS} and more", "Put quotes round a profile"),
        ("play --port 70000", "--port"),
        ("dance", "No such command"),
    ],
)
def test_bad_input_exits_with_2_and_says_why(command, line, message):
    status, out, err = command(line)
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.parametrize(("ruleset", "status"), [("race", 0), ("crashing-race", 1)])
def test_testing_a_ruleset(command, tmp_path, ruleset, status):
    line = f"test-ruleset {ruleset} --games 8 --workers 1 --out {tmp_path}"
    output = command(line)
    assert (output.status, bool(list(tmp_path.iterdir()))) == (status, bool(status))
    assert all(text in output.out for text in ("shove", "stumble", "8 games"))
