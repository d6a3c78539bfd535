"""The table for odds: it runs a rule once for every way that its dice can fall."""

from __future__ import annotations

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate, combinations_with_replacement
from typing import Final

from wartable.kernel.decision import NO_PIECE, Decision, Option
from wartable.kernel.generator import Generator, seeded
from wartable.kernel.table import Mark, Stages, Table, band_of

MAX_PATHS: Final = 60_000
MAX_PATH_LENGTH: Final = 40
SAMPLES: Final = 20_000
# The most runs of single stages that one `in_stages` may take.
MAX_STAGE_RUNS: Final = 400_000


class TooManyPathsError(Exception):
    """One path rolls so often that walking them all is hopeless."""


class Odds:
    """The chance of each outcome of each subject, such as the attacker and the defender."""

    def __init__(
        self, chances: list[dict[str, Fraction]], samples: int, assumed: dict[str, str]
    ) -> None:
        self.chances: Final = chances
        # How many runs the chances were sampled from, or 0 if they are exact.
        self.samples: Final = samples
        # The verb that was taken as the answer to each kind of question that came up.
        self.assumed: Final = assumed

    @property
    def exact(self) -> bool:
        return self.samples == 0

    @property
    def margin(self) -> float:
        """Half the width of a 95% interval that holds for every sampled chance."""
        return 0.0 if self.exact else 0.98 / math.sqrt(self.samples)


class Assuming(Table):
    """Answers every question with its first option and notes that it did.

    `answers` names another option's key for some kinds of question.
    """

    def __init__(self, answers: dict[str, str]) -> None:
        super().__init__()
        self.answers: Final = answers
        self.assumed: Final[dict[str, str]] = {}
        # What the rule has marked in this run.
        self.marks: Final[list[Mark]] = []

    def begin_step(self) -> None:
        super().begin_step()
        self.marks.clear()

    def mark(self, kind: str, piece: int = NO_PIECE, other: int = NO_PIECE) -> None:
        self.marks.append((kind, piece, other))

    def _answer(self, decision: Decision) -> Option:
        if decision.kind in self.answers:
            for option in decision.options:
                if option.key == self.answers[decision.kind]:
                    return option
        self.assumed[decision.kind] = decision.options[0].verb
        return decision.options[0]


class Sampling(Assuming):
    def __init__(self, answers: dict[str, str], dice: Generator) -> None:
        super().__init__(answers)
        self.dice: Final = dice

    def _faces(self, count: int, sides: int) -> list[int]:
        return [self.dice.face(sides) for _ in range(count)]

    def _draw(self, bag: list[int], seen_by: int) -> int:
        return bag[self.dice.below(len(bag))]


class Fork:
    """One roll on the current path: the ways to each of its outcomes, and the outcome taken."""

    def __init__(self, ways: list[int], values: list[int] | None = None) -> None:
        self.ways: Final = ways
        # What each outcome stands for, where that is not its index.
        self.values: Final = values
        self.out_of: Final = sum(ways)
        self.taken = -1
        self.advance()

    def advance(self) -> bool:
        self.taken += 1
        while self.taken < len(self.ways) and self.ways[self.taken] == 0:
            self.taken += 1
        return self.taken < len(self.ways)


class Enumeration(Assuming):
    """Walks the tree of rolls depth first, one path a run, branching on bands and not on faces."""

    def __init__(self, answers: dict[str, str]) -> None:
        super().__init__(answers)
        self.ways = 1
        self.out_of = 1
        self._path: Final[list[Fork]] = []
        self._at = 0
        self._stage_ways: Final[dict[tuple[str, int], dict[int, int]]] = {}

    def breadth(self) -> int:
        """How many paths there would be if all were like this one."""
        paths = 1
        for fork in self._path:
            paths *= len(fork.ways) - fork.ways.count(0)
        return paths

    def next_path(self) -> bool:
        """Make ready for the next run. False once every path has been walked."""
        while self._path and not self._path[-1].advance():
            self._path.pop()
        self._at, self.ways, self.out_of = 0, 1, 1
        self.begin_step()
        return bool(self._path)

    def in_stages(self, stages: Stages, value: int) -> int:
        if self._at == len(self._path):
            key = (stages.key(), value)
            if not key[0] or key not in self._stage_ways:
                self._stage_ways[key] = self._ways_through(stages, value)
            ways = self._stage_ways[key]
            ends = sorted(ways)
            self._path.append(Fork([ways[end] for end in ends], ends))
        values = self._path[self._at].values
        assert values is not None
        return values[self._follow()]

    def _ways_through(self, stages: Stages, start: int) -> dict[int, int]:
        """The ways to each last value. Each stage is walked once for each value that reaches it."""
        ways = {start: 1}
        runs = 0
        for stage in range(stages.count()):
            reached: dict[tuple[int, int], int] = {}
            for value, ways_here in ways.items():
                table = Enumeration(self.answers)
                while True:
                    key = (stages.run(table, stage, value), table.out_of)
                    reached[key] = reached.get(key, 0) + ways_here * table.ways
                    runs += 1
                    if runs > MAX_STAGE_RUNS:
                        raise TooManyPathsError
                    if not table.next_path():
                        break
                self.assumed.update(table.assumed)
            ways = _over_one_denominator(reached)
        return ways

    def _successes(self, count: int, needed: int, sides: int) -> int:
        good = max(0, min(sides, sides + 1 - needed))
        return self._binomial(count, good, sides - good)

    def _tally(self, count: int, cuts: list[int], sides: int) -> list[int]:
        counts: list[int] = []
        below = 0
        for cut in cuts:
            top = max(below, min(sides, cut))
            counts.append(self._binomial(count, top - below, sides - top) if top > below else 0)
            count -= counts[-1]
            below = top
        return [*counts, count]

    def _binomial(self, count: int, good: int, bad: int) -> int:
        if self._at == len(self._path):
            self._path.append(Fork(_ways_to_succeed(count, good, bad)))
        return self._follow()

    def _band(self, count: int, cuts: list[int], sides: int) -> int:
        if self._at == len(self._path):
            ways = [0] * (len(cuts) + 1)
            for total, total_ways in enumerate(ways_to_total(count, sides)):
                ways[band_of(total, cuts)] += total_ways
            self._path.append(Fork(ways))
        return self._follow()

    def _faces(self, count: int, sides: int) -> list[int]:
        hands = _ways_to_hand(count, sides)
        if self._at == len(self._path):
            self._path.append(Fork([ways for _, ways in hands]))
        return list(hands[self._follow()][0])

    def _draw(self, bag: list[int], seen_by: int) -> int:
        values = sorted(set(bag))
        if self._at == len(self._path):
            self._path.append(Fork([bag.count(value) for value in values]))
        return values[self._follow()]

    def _follow(self) -> int:
        if self._at == MAX_PATH_LENGTH:
            raise TooManyPathsError
        fork = self._path[self._at]
        self._at += 1
        self.ways *= fork.ways[fork.taken]
        self.out_of *= fork.out_of
        return fork.taken


def solve(
    run: Callable[[Assuming], list[str]],
    max_paths: int = MAX_PATHS,
    samples: int = SAMPLES,
    answers: dict[str, str] | None = None,
) -> Odds:
    """The odds of a rule. `run` plays it from a fresh position and gives each subject's outcome.

    They are exact, unless it has more than `max_paths` paths or its first one promises as many.
    """
    table = Enumeration(answers or {})
    tally: dict[tuple[int, str, int], int] = {}
    try:
        for walked in range(max_paths):
            _add(tally, run(table), table.ways, table.out_of)
            if walked == 0 and table.breadth() > max_paths:
                break
            if not table.next_path():
                return Odds(_as_chances(tally), 0, table.assumed)
    except TooManyPathsError:
        pass
    sampling = Sampling(answers or {}, seeded(0, "odds"))
    tally = {}
    for _ in range(samples):
        sampling.begin_step()
        _add(tally, run(sampling), 1, samples)
    return Odds(_as_chances(tally), samples, sampling.assumed)


def spread_of(rule: Callable[[Table], int]) -> list[tuple[int, float]]:
    """Each number that a small rule can give, lowest first, with its chance. It is for bots."""
    chances = solve(lambda table: [str(rule(table))]).chances[0]
    return sorted([(int(number), float(chance)) for number, chance in chances.items()])


def chance_at_most(count: int, total: int, sides: int = 6) -> Fraction:
    """The chance that some dice add up to no more than a total."""
    return Fraction(sum(ways_to_total(count, sides)[: max(0, total + 1)]), sides**count)


@cache
def ways_to_total(count: int, sides: int = 6) -> list[int]:
    """How many of the `sides ** count` rolls make each total, indexed by the total."""
    ways = [1]
    for _ in range(count):
        below = [0, *accumulate(ways + [0] * sides)]
        ways = [below[total] - below[max(0, total - sides)] for total in range(len(below) - 1)]
    return ways


@lru_cache(maxsize=2048)
def _ways_to_succeed(count: int, good: int, bad: int) -> list[int]:
    """The ways to each number of successes, for dice with so many good faces and bad ones."""
    return [
        math.comb(count, hits) * good**hits * bad ** (count - hits) for hits in range(count + 1)
    ]


def _over_one_denominator(reached: dict[tuple[int, int], int]) -> dict[int, int]:
    """Ways by (value, denominator) as ways by value, in their lowest terms."""
    common = math.lcm(*{out_of for _, out_of in reached})
    ways: dict[int, int] = {}
    for (value, out_of), part in reached.items():
        ways[value] = ways.get(value, 0) + part * (common // out_of)
    shared = math.gcd(*ways.values())
    return {value: part // shared for value, part in ways.items()}


@cache
def _ways_to_hand(count: int, sides: int) -> list[tuple[tuple[int, ...], int]]:
    """Each set of faces in rising order, and how many of the `sides ** count` rolls make it."""
    if math.comb(count + sides - 1, count) > MAX_STAGE_RUNS:
        raise TooManyPathsError
    hands: list[tuple[tuple[int, ...], int]] = []
    for hand in combinations_with_replacement(range(1, sides + 1), count):
        orders = math.factorial(count)
        for face in set(hand):
            orders //= math.factorial(hand.count(face))
        hands.append((hand, orders))
    return hands


def _add(
    tally: dict[tuple[int, str, int], int], outcomes: list[str], ways: int, out_of: int
) -> None:
    # Whole numbers over each denominator: a Fraction a path would cost more than the rule itself.
    for subject, outcome in enumerate(outcomes):
        key = (subject, outcome, out_of)
        tally[key] = tally.get(key, 0) + ways


def _as_chances(tally: dict[tuple[int, str, int], int]) -> list[dict[str, Fraction]]:
    chances: list[dict[str, Fraction]] = []
    for (subject, outcome, out_of), ways in tally.items():
        while len(chances) <= subject:
            chances.append({})
        chances[subject][outcome] = chances[subject].get(outcome, Fraction(0)) + Fraction(
            ways, out_of
        )
    return chances
