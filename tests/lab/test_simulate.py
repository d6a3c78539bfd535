import json
import subprocess
import sys

import pytest

from wartable.analysis.lab.batch import plan_batch, play_game, set_table
from wartable.analysis.lab.simulate import simulate
from wartable.kernel.errors import BadInputError

pytestmark = pytest.mark.usefixtures("toy_rulesets")

RANDOM = ("random", "random")


def outcome(batch, workers=1):
    totals = simulate(batch, workers).to_json()
    assert totals.pop("seconds") > 0
    ended = sum(totals["wins"]) + totals["draws"] + totals["unfinished"] + totals["errors"]
    assert ended == totals["games"] == batch.games
    return totals


def test_a_pair_shares_its_dice_and_swaps_its_seats():
    batch = plan_batch("race", forces=("cheats", "hares"), bots=("random", "scripted"))
    first, second, third = (set_table(batch, number) for number in range(3))
    assert first.dice.words() == second.dice.words() != third.dice.words()
    assert (first.state.places, second.state.places) == ([7, 0], [0, 7])
    assert [type(bot) for bot in first.bots] == [type(bot) for bot in reversed(second.bots)]


def test_wins_belong_to_the_force_and_not_the_seat():
    assert outcome(plan_batch("race", forces=("hares", "cheats"), games=9))["wins"] == [0, 9]


def test_wins_belong_to_the_bot_and_not_the_seat():
    assert outcome(plan_batch("race", bots=("scripted", "random"), games=40))["wins"][0] >= 36


def test_swapping_seats_cancels_the_first_move():
    totals = outcome(plan_batch("race", games=10))
    assert (totals["wins"], totals["actions"]) == ([5, 5], 70)


@pytest.mark.slow
def test_the_outcome_is_the_same_for_any_number_of_workers():
    batch = plan_batch("race", bots=RANDOM, games=101)
    assert outcome(batch, 1) == outcome(batch, 3)


def test_the_digest_follows_the_seed():
    batches = [plan_batch("race", bots=RANDOM, games=4, seed=seed) for seed in (1, 1, 2)]
    first, same, other = (outcome(batch)["digest"] for batch in batches)
    assert first == same != other


def test_an_error_costs_one_game_and_can_be_played_again():
    batch = plan_batch("crashing-race", bots=RANDOM, games=30)
    assert 0 < outcome(batch)["errors"] < 30
    report = simulate(batch).first_errors[0]
    assert report.error == "ZeroDivisionError: a charm of nothing"
    assert play_game(batch, report.number) == report


def test_a_game_that_never_ends_is_unfinished():
    assert outcome(plan_batch("endless-race", games=1))["unfinished"] == 1


@pytest.mark.slow
def test_the_games_of_a_worker_that_dies_are_errors():
    assert outcome(plan_batch("fatal-race", games=2), workers=2)["errors"] == 2


def test_progress_counts_up_to_the_total():
    counts = []
    simulate(plan_batch("race", games=50), progress=counts.append)
    assert (counts, counts[-1]) == (sorted(set(counts)), 50)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": ("random", "scriptd")}, "Did you mean 'scripted'"),
        ({"bots": ("random",)}, "two bots"),
        ({"forces": ("hares", "hares", "hares")}, "two forces"),
        ({"forces": ("hares", "snails")}, "no force called 'snails'"),
        ({"scenario": "marathon"}, "no scenario called 'marathon'"),
    ],
)
def test_a_bad_name_is_refused_before_any_game(arguments, message):
    with pytest.raises(BadInputError, match=message):
        plan_batch("race", **arguments)


NOISY_BOT = """import wartable
print("loading")
class Noisy(wartable.Bot):
    def choose(self, view, decision):
        print("thinking")
        return view["nothing"]
"""


@pytest.mark.slow
@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_users_bot_is_shown_its_own_faulty_line_and_cannot_spoil_the_json(tmp_path, workers):
    (tmp_path / "noisy.py").write_text(NOISY_BOT)
    line = "simulate hordes --bots noisy:Noisy,random --games 2 --json --out games --workers"
    command = [sys.executable, "-m", "wartable", *line.split(), workers]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["errors"] == 2
    assert "thinking" in done.stderr
    assert 'noisy.py", line 6, in choose' in done.stderr
    assert "recording.py" not in done.stderr
