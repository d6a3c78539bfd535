"""The measure of luck, on which the figures of the bots' strength rest."""

from statistics import fmean, stdev

import pytest

from benchmarks.luck import play_for_luck
from wartable.kernel.generator import seeded
from wartable.kernel.registry import find_ruleset
from wartable.kernel.simulation import Simulation

MAX_STEPS = 5000


def table_for(seed):
    ruleset = find_ruleset("age-of-magic")
    state = ruleset.start(ruleset.prepare("two-guards", None, (), seed))
    return ruleset, state, [ruleset.scripted_bot(seeded(seed, "bot")) for _ in state.sides()]


def test_measuring_it_changes_no_game():
    ruleset, measured, bots = table_for(1)
    assert play_for_luck(ruleset, measured, bots, 0, 1, MAX_STEPS) != 0
    _, plain, bots = table_for(1)
    Simulation(plain, seeded(1, "dice"), bots).play(MAX_STEPS)
    assert measured.snapshot() == plain.snapshot()


@pytest.mark.slow
def test_it_comes_to_nothing_on_average_and_the_losers_had_less():
    lucks = {True: [], False: []}
    for seed in range(60):
        ruleset, state, bots = table_for(seed)
        luck = play_for_luck(ruleset, state, bots, 0, seed, MAX_STEPS)
        lucks[state.result().winner == 0].append(luck)
    every = lucks[True] + lucks[False]
    assert abs(fmean(every)) < 3 * stdev(every) / len(every) ** 0.5
    assert fmean(lucks[False]) < fmean(lucks[True])
