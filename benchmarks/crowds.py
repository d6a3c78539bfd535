"""How a decision's cost grows with ten times the pieces or terrain: `python -m benchmarks.crowds`.

The plain and the crowded set-up take turns and count CPU time. A ratio of 1 is no growth, and 10 is
growth in step. Whole games are played, so a crowd's deployment is counted in.
"""

import argparse
import time
from collections.abc import Callable
from statistics import median

from benchmarks import crowded_setups
from wartable.analysis.lab.batch import MAX_STEPS, seated_bots
from wartable.kernel.bot import Bot
from wartable.kernel.decision import Decision, Option
from wartable.kernel.generator import seeded
from wartable.kernel.json_data import Json
from wartable.kernel.registry import find_ruleset
from wartable.kernel.simulation import Simulation
from wartable.kernel.state import View

TIMES = 10
BOTS = ("random", "scripted")
CASES: list[tuple[str, Callable[..., Json], str]] = [
    ("shieldbash", crowded_setups.shieldbash, "pieces"),
    ("shieldbash", crowded_setups.shieldbash, "terrain"),
    ("hordes", crowded_setups.hordes, "terrain"),
    ("age-of-magic", crowded_setups.age_of_magic, "pieces"),
    ("age-of-magic", crowded_setups.age_of_magic, "terrain"),
    ("rounds", crowded_setups.rounds, "pieces"),
    ("rounds", crowded_setups.rounds, "terrain"),
    ("ninth-age", crowded_setups.ninth_age, "pieces"),
    ("ninth-age", crowded_setups.ninth_age, "terrain"),
    ("ninth-age", crowded_setups.ninth_age_models, "models"),
]


class Counted(Bot):
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.decisions = 0

    def choose(self, view: View, decision: Decision) -> Option:
        self.decisions += 1
        return self.bot.choose(view, decision)


class Series:
    """Some games of one set-up. They are played once to count their decisions, and then timed."""

    def __init__(self, ruleset: str, setup: Json, bot: str, seconds: float) -> None:
        self.ruleset = find_ruleset(ruleset)
        self.opening = self.ruleset.start(setup)
        self.names = [bot] * len(self.opening.sides())
        self.games = self.decisions = 0
        started = time.process_time()
        while time.process_time() - started < seconds:
            bots = [Counted(bot) for bot in seated_bots(self.ruleset, self.names, self.games)]
            self._play(self.games, bots)
            self.games += 1
            self.decisions += sum(bot.decisions for bot in bots)

    def microseconds_a_decision(self) -> float:
        started = time.process_time()
        for seed in range(self.games):
            self._play(seed, seated_bots(self.ruleset, self.names, seed))
        return 1e6 * (time.process_time() - started) / self.decisions

    def _play(self, seed: int, bots: list) -> None:
        if Simulation(self.opening.copy(), seeded(seed, "dice"), bots).play(MAX_STEPS) is None:
            raise RuntimeError(f"A game of {self.ruleset.id} did not end.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", help="all of them, if none is named")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=0.2, help="the length of a turn")
    arguments = parser.parse_args()
    print(f"{'µs a decision':32}{'plain':>9}{'crowded':>9}{'ratio':>7}")
    for ruleset, make, what in CASES:
        if arguments.rulesets and ruleset not in arguments.rulesets:
            continue
        setups = [make(**{what: times}) for times in (1, TIMES)]
        for bot in BOTS:
            pair = [Series(ruleset, setup, bot, arguments.seconds) for setup in setups]
            turns = [[s.microseconds_a_decision() for s in pair] for _ in range(arguments.rounds)]
            plain, crowded = (median(costs) for costs in zip(*turns, strict=True))
            print(f"{ruleset:14}{what:9}{bot:9}{plain:9.1f}{crowded:9.1f}{crowded / plain:7.1f}")


if __name__ == "__main__":
    main()
