"""Fits the weights of a ruleset's judge to games that the scripted bot plays against itself.

Some answers are random, so that the judge learns what a move is worth and not merely which moves
winners make. Each position is fitted to a blend of the judge's later opinions and the result
(TD(lambda)), which is far less noisy than the result alone.

    python tools/fit_judge.py shieldbash --games 20000 --write
"""

import argparse
import random
import re
from importlib import import_module
from pathlib import Path

import numpy as np
from scipy.signal import lfilter

from wartable.bots.roster import evaluation_of
from wartable.kernel.bot import Bot
from wartable.kernel.generator import seeded
from wartable.kernel.is_a import is_a
from wartable.kernel.registry import find_ruleset
from wartable.kernel.simulation import Simulation
from wartable.kernel.weighted_terms import WeightedTerms

GAMES_A_SETUP = 10
MAX_STEPS = 20_000
ROUNDS = 25
# Pulls the weights of terms that seldom vary toward zero.
RIDGE = 2e-6


class Wayward(Bot):
    def __init__(self, scripted, source, share):
        self.scripted, self.source, self.share = scripted, source, share

    def choose(self, view, decision):
        if self.source.fraction() < self.share:
            return decision.options[self.source.below(len(decision.options))]
        return self.scripted.choose(view, decision)


def openings(ruleset, games, seed):
    """Half are of the default scenario. Forces are mixed, unless the scenario teaches."""
    catalogue, chooser = ruleset.catalogue(), random.Random(seed)
    scenarios = [listing for listing in catalogue.scenarios if not listing.guided]
    forces = sorted({force for listing in scenarios for force in listing.forces})
    for number in range(games):
        if number % GAMES_A_SETUP == 0:
            scenario = chooser.choice([scenarios[0], chooser.choice(scenarios)])
            pair = [chooser.choice(forces), chooser.choice(forces)]
            opening = ruleset.start(ruleset.prepare(scenario.id, pair, (), seed + number))
        yield opening.copy()


def played(ruleset, judge, state, seed, waywardness):
    """Side 0's measures less side 1's after each step, and its score."""
    source = seeded(seed, "bots")
    bots = [Wayward(ruleset.scripted_bot(source), source, waywardness) for _ in state.sides()]
    table, first_turn, rows = Simulation(state, seeded(seed, "dice"), bots), judge.turn(state), []
    for _ in range(MAX_STEPS):
        if table.play(1) is not None:
            break
        if judge.turn(state) > first_turn + 1:
            rows.append(judge.measures(state))
    result = state.result()
    measures = np.array(rows, dtype=np.float32).reshape(len(rows), 2, len(judge.terms.names))
    score = 0.5 if result is None or result.winner is None else 1.0 - result.winner
    return measures[:, 0] - measures[:, 1], score


def chance_of(advantage):
    return 0.5 + 0.5 * advantage / np.sqrt(3.0 + advantage**2)


def fitted(games, memory):
    """Gauss-Newton steps toward targets that are worked out afresh from the latest weights."""
    measures = np.concatenate([rows for rows, _ in games]).astype(float)
    ends = np.cumsum([len(rows) for rows, _ in games])[:-1]
    weights = np.zeros(measures.shape[1])
    ridge = RIDGE * len(measures) * np.eye(len(weights))
    for _ in range(ROUNDS):
        advantages = measures @ weights
        chances = chance_of(advantages)
        targets = np.concatenate(
            [
                blended(course, score, memory)
                for course, (_, score) in zip(np.split(chances, ends), games, strict=True)
            ]
        )
        slopes = measures * (1.5 / (3.0 + advantages**2) ** 1.5)[:, None]
        pull = slopes.T @ (targets - chances) - ridge @ weights
        weights += np.linalg.solve(slopes.T @ slopes + ridge, pull)
    return weights


def blended(course, score, memory):
    surprises = np.append(course[1:], score) - course
    return course + lfilter([1.0], [1.0, -memory], surprises[::-1])[::-1]


def show_calibration(games, weights):
    chances = chance_of(np.concatenate([rows for rows, _ in games]) @ weights)
    scores = np.concatenate([np.full(len(rows), score) for rows, score in games])
    print("\nIn games left out of the fit:\n  said   won   positions")
    for tenth in range(10):
        among = np.floor(chances * 10) == tenth
        if among.any():
            print(f"  {chances[among].mean():4.0%}  {scores[among].mean():4.0%}  {among.sum():9,}")
    print(f"  Brier score {np.mean((chances - scores) ** 2):.3f}")


def write(judge, weights):
    """Into `terms.py`, beside the judge's module in this checkout."""
    package = import_module(type(judge).__module__).__package__
    path = Path(__file__).parents[1].joinpath("src", *package.split("."), "terms.py")
    text = path.read_text(encoding="utf-8")
    for name, weight in zip(judge.terms.names, weights, strict=True):
        text = re.sub(rf'(add\(\s*"{re.escape(name)}",\s*)-?[\d.]+', rf"\g<1>{weight:.3f}", text)
    path.write_text(text, encoding="utf-8")
    print(f"Wrote {path}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("ruleset")
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--random", type=float, default=0.08, help="the share of random answers")
    parser.add_argument("--memory", type=float, default=0.9, help="lambda, for each step")
    parser.add_argument("--write", action="store_true", help="put the weights in the source")
    options = parser.parse_args()
    ruleset = find_ruleset(options.ruleset)
    judge = evaluation_of(ruleset)
    if not is_a(judge, WeightedTerms):
        parser.error(f"the judge of {options.ruleset} is not a sum of terms")
    games = [
        played(ruleset, judge, state, options.seed + number, options.random)
        for number, state in enumerate(openings(ruleset, options.games, options.seed))
    ]
    games = [game for game in games if len(game[0])]
    kept = len(games) * 9 // 10
    weights = fitted(games[:kept], options.memory)
    for name, weight in zip(judge.terms.names, weights, strict=True):
        print(f"{weight:8.3f}  {name}")
    show_calibration(games[kept:], weights)
    if options.write:
        write(judge, weights)


if __name__ == "__main__":
    main()
