"""The fit, on made-up games in which each profile's true worth is known."""

import numpy as np
import pytest
from scipy.special import expit

from wartable.analysis.lab.studies.costing import Trial, suggest_points

WORTH = np.array([20, 25, 30, 30, 40, 60])


def costings(listed, seed, pairings=600):
    dice = np.random.default_rng(seed)
    prices = np.where(listed, listed, 30)

    def force():
        budget, counts = dice.uniform(210, 300), np.zeros(len(WORTH))
        for pick in dice.integers(len(WORTH), size=20):
            counts[pick] += counts @ prices + prices[pick] <= budget
        return counts

    surplus = np.array([force() - force() for _ in range(pairings)])
    # Each pairing has a luck of its own, which all its games share.
    chances = expit(0.017 * surplus @ WORTH + dice.normal(0, 0.3, pairings))
    return suggest_points(surplus, dice.binomial(8, chances), [8] * pairings, list(listed), 10)


@pytest.mark.slow
def test_a_profile_that_is_a_fifth_too_cheap_is_found_and_others_are_seldom_accused():
    runs = [costings([20, 25, 24, 30, 40, 60], seed) for seed in range(20)]
    assert sum(run[2].verdict == "too cheap" for run in runs) >= 18
    others = [costing for run in runs for costing in run[:2] + run[3:]]
    assert sum(costing.verdict.startswith("too") for costing in others) <= 2
    assert sum(run[2].points.excludes(30) for run in runs) <= 3


def test_a_profile_that_is_too_dear_is_found():
    assert costings([20, 25, 30, 30, 52, 60], 0)[4].verdict == "too dear"


def test_a_profile_with_no_cost_is_given_one():
    costing = costings([20, 25, 30, 30, 0, 60], 0)[4]
    assert costing.points.value == pytest.approx(40, rel=0.15)
    assert costing.verdict == "unclear"


def test_a_few_games_suggest_nothing():
    assert costings(WORTH, 0, pairings=8) == [None] * 6


def test_games_that_points_do_not_decide_suggest_nothing():
    dice = np.random.default_rng(0)
    surplus = dice.integers(-2, 3, (500, 3))
    assert (
        suggest_points(surplus, dice.binomial(8, 0.5, 500), [8] * 500, [1, 2, 3], 10) == [None] * 3
    )


def tried_again(pairings):
    """The last of three like profiles seems worth 45 while it costs 15, and then its true 30."""
    dice = np.random.default_rng(0)
    surplus = dice.integers(-3, 4, (300 + pairings, 3))
    worth = np.array([[30, 30, 45]] * 300 + [[30, 30, 30]] * pairings)
    scores = dice.binomial(8, expit(0.01 * (surplus * worth).sum(axis=1)))
    trials = [Trial(300, 2, 30)]
    return suggest_points(surplus, scores, [8] * len(scores), [30, 30, 15], 10, trials)[2]


def test_a_figure_comes_from_the_latest_cost_that_has_had_enough_games():
    early, late = tried_again(10), tried_again(300)
    assert (early.verdict, early.tried, early.is_far_out) == ("too cheap", 15, True)
    assert (late.verdict, late.tried, late.is_far_out) == ("too cheap", 30, False)
    assert [early.points.value, late.points.value] == pytest.approx([45, 30], rel=0.12)
