"""Games of more than two sides, in every tool that plays or judges one."""

import csv
import json

import pytest
from pettingzoo.test import api_test

import wartable
from tests.toy.brawl import TERMS, Brawl, BrawlJudge, BrawlState, Healthiest
from wartable.analysis.conformance.suite import check_games, standard_trials
from wartable.analysis.lab.batch import plan_batch
from wartable.analysis.lab.output.journal import recorded_games
from wartable.analysis.lab.simulate import simulate
from wartable.analysis.lab.studies.kinds import study_of
from wartable.analysis.lab.studies.plans import Plan
from wartable.analysis.review.report import Review
from wartable.bots.hints import hint
from wartable.bots.search.worlds import Budget
from wartable.cli.main import main
from wartable.kernel.errors import BadInputError
from wartable.kernel.evaluation import winning_chance
from wartable.kernel.match import Match
from wartable.kernel.moment import first_moment
from wartable.pettingzoo import env

pytestmark = pytest.mark.usefixtures("toy_rulesets")


def position(health, turn):
    return BrawlState(["A", "B", "C"], health, [0, 0, 0], turn)


def test_it_passes_the_conformance_suite():
    findings = check_games(Brawl(), standard_trials(Brawl(), range(12)), scrutiny=0.1)
    assert [failure.problem for failure in findings.failures] == []
    assert set(findings.verbs) == {"rest", "heal", "strike"}


def test_the_chances_add_up_and_follow_the_standings():
    judge = BrawlJudge().evaluation()
    chances = [winning_chance(judge, position([1, 5, 3], 3), side, 3) for side in range(3)]
    assert sum(chances) == pytest.approx(1)
    assert chances[0] < chances[2] < chances[1]
    assert winning_chance(judge, position([1, 5, 3], 90), 1, 3) == 1 / 3


@pytest.mark.parametrize(
    ("health", "turn", "key"), [([0, 1, 1], 5, "strike:1"), ([0, 1, 1], 4, "strike:2")]
)
def test_each_side_is_advised_for_itself(health, turn, key):
    advice = hint(Match(Brawl(), {}, first_moment(position(health, turn), 1)), 1, Budget())
    assert advice["keys"] == [key]
    assert advice["chance"] > 0.6


def test_a_hint_quotes_the_chance_of_winning_and_not_what_the_search_plays_for(monkeypatch):
    class Sure(Healthiest):
        def standings(self, state):
            return [50.0, 0.0, 0.0]

    class Eager(Healthiest):
        def pressing(self, state, side):
            return Sure(TERMS)

    monkeypatch.setattr("wartable.bots.hints.evaluation_of", lambda ruleset: Eager(TERMS))
    advice = hint(Match(Brawl(), {}, first_moment(position([1, 5, 5], 0), 1)), 1, Budget())
    assert advice["chance"] < 1 / 3


def test_the_search_beats_two_random_bots_from_every_seat():
    totals = simulate(plan_batch("brawl", bots=["random", "random", "search"], games=24))
    assert (totals.errors, totals.unfinished) == (0, 0)
    assert totals.wins[2] > totals.wins[0] + totals.wins[1]


def test_a_rotation_gives_every_force_every_side_with_the_same_dice():
    batch = plan_batch("brawl", scenario="four")
    rotation = range(4, 8)
    assert len({batch.seed_of(number) for number in rotation}) == 1
    assert batch.seed_of(3) != batch.seed_of(4) != batch.seed_of(8)
    for side in range(4):
        assert {batch.contenders(number)[side] for number in rotation} == {0, 1, 2, 3}


def test_simulate_reports_on_every_force(tmp_path, monkeypatch, capsys):
    def run(*flags):
        words = ["simulate", "brawl", "--forces", "imps,imps,giants", "--games", "30"]
        monkeypatch.setattr("sys.argv", ["wartable", *words, "--workers", "1", *flags])
        with pytest.raises(SystemExit) as ending:
            main()
        assert not ending.value.code
        return capsys.readouterr().out

    found = json.loads(run("--json", "--out", str(tmp_path)))
    assert (found["wins"], len(found["win_rates"])) == ([0, 0, 30], 3)
    assert [profile["contender"] for profile in found["profiles"]] == [0, 1, 2]
    assert found["first_player"]["value"] == pytest.approx(1 / 3, abs=1e-5)
    assert len(list(recorded_games(tmp_path / "journal.jsonl", 3))) == 30
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert [(row["pair"], row["side_a"]) for row in rows[3:6]] == [
        ("1", "0"),
        ("1", "2"),
        ("1", "1"),
    ]
    assert {(row["force_c"], row["winner"], row["survivors_c"]) for row in rows} == {
        ("Giants", "c", "1")
    }
    report = run()
    assert "Imps A against Imps B against Giants" in report
    assert "The advantage lies with Giants." in report


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"kind": "sweep"}, "This study compares two sides, and this scenario has 3"),
        ({"kind": "balance"}, "compares two sides"),
        ({"kind": "strongest"}, "compares two sides"),
        ({"kind": "simulate", "forces": ["imps", "orcs"]}, "Name three forces"),
        ({"kind": "simulate", "bots": ["random", "search"]}, "Name three bots"),
    ],
)
def test_a_study_for_two_sides_is_refused(fields, message):
    with pytest.raises(BadInputError, match=message):
        study_of(Plan(ruleset="brawl", **fields))


def test_a_game_is_played_saved_and_reviewed(tmp_path):
    game = wartable.new_game("brawl", seed=1, forces=["imps", "imps", "giants"])
    assert [bool(game.view(side)["state"]["card"]) for side in (2, None)] == [True, False]
    while game.result is None:
        game.choose(game.decision.options[-1])
    game.save(tmp_path / "game.json")
    assert wartable.load(tmp_path / "game.json").result.winner == 2
    review = Review(game._match)
    while review.progress < 1:
        review.advance()
    report = review.to_json()
    assert [side["chances"][-1]["chance"] for side in report["by_side"]] == [0, 0, 1]
    assert sum(side["luck"]["dice"] for side in report["by_side"]) == pytest.approx(0, abs=0.01)
    assert (len(report["costliest"]), report["skipped"]) == (3, 0)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo_has_an_agent_a_side_and_shares_out_the_loss():
    api_test(env("brawl", scenario="four"), 100)
    table = env("brawl", forces=["imps", "imps", "giants"])
    table.reset(seed=1)
    rewards = {}
    for agent in table.agent_iter():
        seen, rewards[agent], is_over, _, _ = table.last()
        table.step(None if is_over else seen["action_mask"].nonzero()[0][-1])
    assert rewards == {"player_0": -0.5, "player_1": -0.5, "player_2": 1.0}
