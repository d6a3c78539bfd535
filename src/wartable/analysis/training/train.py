"""The course of a training: play, fit, play on with what was learnt, and calibrate."""

from __future__ import annotations

import json
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from wartable.analysis.lab.executors import in_order
from wartable.analysis.training.calibration import Band, bands_of, best_scale
from wartable.analysis.training.league import GAMES_A_JOB, Job, play_job
from wartable.analysis.training.learner import Learner
from wartable.analysis.training.positions import Positions, joined
from wartable.bots.judges import untrained
from wartable.kernel.errors import WartableError
from wartable.kernel.json_data import Json
from wartable.kernel.ruleset import Ruleset
from wartable.plugins.loading import plugin_sources

# Each generation: the share of all games that has been played by its end, its passes over them,
# and its first and last rate and memory. A long memory learns quickly from results, and a short
# one then averages out their luck.
GENERATIONS = (
    (0.8, 5, (0.01, 0.002), (0.95, 0.8)),
    (0.9, 3, (0.003, 0.001), (0.8, 0.8)),
    (1.0, 6, (0.003, 0.0001), (0.8, 0.7)),
)
# One job in so many is kept out of the fit, for the calibration.
HELD_OUT = 10
LEAST_GAMES = 5 * GAMES_A_JOB
JOBS_AHEAD = 256


@dataclass(frozen=True)
class Trained:
    weights: Json
    games: int
    positions: int
    calibration: list[Band]


def train(
    ruleset: Ruleset, games: int, seed: int, executor: Executor, progress: Callable[[int], object]
) -> Trained:
    learner = Learner(untrained(ruleset).terms, seed % 2**32)
    sides = max(2, *(len(one.forces) for one in ruleset.catalogue().scenarios))
    versions: list[Json] = []
    studied: list[Positions] = []
    held_out: list[Positions] = []
    done = 0
    for share, passes, rates, memories in GENERATIONS:
        numbers = range(done, round(share * max(LEAST_GAMES, games) / GAMES_A_JOB))
        jobs = (Job(ruleset.id, seed, n, sides, tuple(versions), plugin_sources()) for n in numbers)
        for job, positions in in_order(executor, play_job, jobs, JOBS_AHEAD):
            if positions is None:
                raise WartableError("A worker died, so the training was stopped.")
            (studied if job.number % HELD_OUT else held_out).append(positions)
            done += 1
            progress(done * GAMES_A_JOB)
        studied = [joined(studied)]
        for rate, memory in zip(
            np.geomspace(*rates, passes), np.linspace(*memories, passes), strict=True
        ):
            learner.study(studied[0], float(memory), float(rate))
        versions.append(learner.document(ruleset.id))
    unseen = joined(held_out)
    standings = learner.standings(unseen)
    scale = best_scale(standings, unseen)
    weights, bands = learner.document(ruleset.id, scale), bands_of(scale * standings, unseen)
    return Trained(weights, done * GAMES_A_JOB, studied[0].count(), bands)


def as_toml(weights: Json, command: str) -> str:
    """A list of numbers or names is the same in JSON as in TOML."""
    lines = [f"# Written by `{command}`."]
    for key, value in weights.items():
        if isinstance(value, list) and value and isinstance(value[0], list):
            lines += [f"{key} = [", *(f"    {json.dumps(row)}," for row in value), "]"]
        else:
            lines.append(f"{key} = {json.dumps(value, ensure_ascii=False)}")
    return "\n".join([*lines, ""])
