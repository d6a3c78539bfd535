"""Making a judge's chances true to how games end, since hints and reviews quote them."""

from __future__ import annotations

from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from wartable.analysis.training.learner import chances_of
from wartable.analysis.training.positions import NO_PEERS, Floats, Positions

SCALES = np.geomspace(0.5, 2.0, 29)
BANDS = 10


class Band(TypedDict):
    said: float
    scored: float
    positions: int


def best_scale(standings: Floats, positions: Positions) -> float:
    """What to multiply every standing by. It changes no ranking of positions."""
    fair = _played_out(positions)

    def miss(scale: float) -> float:
        chances = chances_of(scale * standings[fair], positions.present[fair])
        return float(((chances - positions.scores[fair]) ** 2).sum())

    return float(min(SCALES.tolist(), key=miss))


def bands_of(standings: Floats, positions: Positions) -> list[Band]:
    """For each tenth of the scale: the mean chance that sides were given, and their mean score."""
    counted = _played_out(positions)[:, None] & (positions.present > 0)
    said, scored = chances_of(standings, positions.present)[counted], positions.scores[counted]
    tenths = np.minimum(BANDS - 1, (said * BANDS).astype(int))
    return [
        {
            "said": round(float(said[among].mean()), 3),
            "scored": round(float(scored[among].mean()), 3),
            "positions": int(among.sum()),
        }
        for among in (tenths == tenth for tenth in range(BANDS))
        if among.any()
    ]


def _played_out(positions: Positions) -> NDArray[np.bool_]:
    """Those of whole games, after which no answer was random."""
    so_far = np.cumsum(positions.swerves)
    at_the_end = so_far[np.arange(positions.count()) + positions.to_go]
    return np.asarray((at_the_end == so_far) & ~positions.swerves & (positions.peers == NO_PEERS))
