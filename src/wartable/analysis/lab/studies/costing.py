"""Fits what each profile is worth from games between forces that differ.

The log-odds of winning are taken to be a sum over profiles: a weight, times how many more of it
a force has than its enemy. Weights become points at the rate that leaves the median cost as it is.

A wrong cost bends the games that measure it: it changes how many pieces a force has, and often who
wins on points. So a profile has a weight of its own for each cost that it is tried at.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit, ndtri

from wartable.analysis.lab.estimates import Estimate

# A cost is called wrong only if it is out by this share, and chance cannot explain that.
TOLERANCE = 0.07
# Otherwise it is called fair if its whole interval lies within this share of it.
FAIR = 0.15
# The chance of accusing any profile of a list in which every cost is right.
FALSE_ALARMS = 0.05
# The same for trying another cost. It is far less, since that is considered several times.
FALSE_TRIALS = 0.005
# A figure comes from the latest cost at which a profile played this share of its pairings.
LEAST_TRIAL_SHARE = 0.25
# A profile must be in unequal numbers in this many pairings before it is given a figure.
LEAST_PAIRINGS = 20
# How many standard errors above nothing the worth of a point must be.
LEAST_SIGNAL = 4
DRAWS = 4000
NEWTON_STEPS = 50
# Keeps the fit finite where a profile always wins, or is never fielded.
RIDGE = 0.01

Floats = NDArray[np.float64]
Verdict = Literal["too cheap", "too dear", "fair", "unclear"]


class Trial(NamedTuple):
    """From this row of the pairings on, a profile was played at another cost."""

    row: int
    profile: int
    cost: int


class Costing(NamedTuple):
    points: Estimate
    verdict: Verdict
    # What it cost in the games that the figure comes from, and whether that is surely wrong too.
    tried: int
    is_far_out: bool

    @property
    def whole_points(self) -> int:
        """The suggestion as a cost that a profile can have."""
        return max(1, round(self.points.value))


def suggest_points(
    surplus: ArrayLike,
    scores: ArrayLike,
    games: ArrayLike,
    listed: Sequence[int],
    usual: float,
    trials: Sequence[Trial] = (),
) -> list[Costing | None]:
    """A costing of each profile, or None where the games are too few.

    Each row of `surplus` is a pairing: how many more of each profile its first force has. That
    force scored `scores` in its `games`. A `listed` cost of 0 is unknown. If all are, the median
    profile is given `usual`.
    """
    design, chosen = _split(np.asarray(surplus, dtype=float), trials)
    costs, tried = (
        np.asarray(listed),
        np.array([*listed, *(trial.cost for trial in trials)])[chosen],
    )
    seen = np.count_nonzero(design[:, chosen], axis=0) >= LEAST_PAIRINGS
    anchors = seen & (costs > 0) if costs.any() else seen
    if len(design) < 2 * design.shape[1] or not anchors.any():
        return [None] * len(costs)
    weights, spread = _fitted(design, np.asarray(scores, float), np.asarray(games, float))
    source = np.random.default_rng(0)
    # The first row is the fit itself, and the others are what it might as well have been.
    draws = np.vstack([weights, source.multivariate_normal(weights, spread, DRAWS, method="eigh")])
    at_first, latest = draws[:, : len(costs)], draws[:, chosen]
    rates = np.median(latest[:, anchors] / np.where(costs > 0, costs, usual)[anchors], axis=1)
    if rates[0] < LEAST_SIGNAL * rates.std():
        return [None] * len(costs)

    def lean(worth: Floats, price: NDArray[np.int_], false_alarms: float) -> Floats:
        """1 or -1 where worth is surely over or under the price, and otherwise 0."""
        # Tested before it is turned into points: dividing by an uncertain rate only blurs it.
        excess = worth - rates[:, None] * price
        critical = ndtri(1 - false_alarms / 2 / anchors.sum())
        return np.where(np.abs(excess[0]) > critical * excess.std(axis=0), np.sign(excess[0]), 0.0)

    # What was shown at the listed cost still stands while a new cost has had few games.
    leans = lean(latest, costs, FALSE_ALARMS)
    leans = np.where(leans, leans, lean(at_first, costs, FALSE_ALARMS))
    doubts = lean(latest, tried, FALSE_TRIALS)
    points = latest / rates[:, None]
    return [
        _costing(points[:, at], cost, leans[at], int(tried[at]), doubts[at]) if seen[at] else None
        for at, cost in enumerate(listed)
    ]


def _split(surplus: Floats, trials: Sequence[Trial]) -> tuple[Floats, list[int]]:
    """Gives each trial a column of its own, and says which column speaks for each profile."""
    pairings, count = surplus.shape
    design = np.hstack([surplus, np.zeros((pairings, len(trials)))])
    columns = [[at] for at in range(count)]
    for new, (row, profile, _) in enumerate(trials, count):
        old = columns[profile][-1]
        design[row:, new], design[row:, old] = design[row:, old].copy(), 0
        columns[profile].append(new)
    played = np.count_nonzero(design, axis=0)
    chosen = []
    for own in columns:
        enough = min(LEAST_TRIAL_SHARE * played[own].sum(), played[own].max())
        chosen.append(max(column for column in own if played[column] >= enough))
    return design, chosen


def _fitted(design: Floats, scores: Floats, games: Floats) -> tuple[Floats, Floats]:
    """Logistic regression, with a sandwich covariance that treats each pairing as one trial."""
    pairings, count = design.shape
    weights, penalty = np.zeros(count), RIDGE * np.eye(count)
    for _ in range(NEWTON_STEPS):
        chances = expit(design @ weights)
        information = design.T @ (design * (games * chances * (1 - chances))[:, None]) + penalty
        surprises = design * (scores - games * chances)[:, None]
        step = np.linalg.solve(information, surprises.sum(axis=0) - penalty @ weights)
        weights += step / max(1.0, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    inverse = np.linalg.inv(information)
    # The penalty is added so that weights which the games cannot tell apart stay uncertain.
    scatter = surprises.T @ surprises * pairings / (pairings - count) + penalty
    return weights, inverse @ scatter @ inverse


def _costing(points: Floats, listed: int, lean: float, tried: int, doubt: float) -> Costing:
    value = float(points[0])
    low, high = map(float, np.quantile(points, [0.025, 0.975]))
    verdict: Verdict = "unclear"
    if listed and lean * (value - listed) > TOLERANCE * listed:
        verdict = "too cheap" if value > listed else "too dear"
    elif listed and (1 - FAIR) * listed < low and high < (1 + FAIR) * listed:
        verdict = "fair"
    is_far_out = bool(tried and doubt * (value - tried) > TOLERANCE * tried)
    return Costing(Estimate(max(0, value), max(0, low), max(0, high)), verdict, tried, is_far_out)
