"""What a choice would do, found by playing the real step on copies for every fall of the dice."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import Final

from wartable.kernel.decision import NOBODY, Decision, Option, Spot
from wartable.kernel.enumeration import Enumeration, Odds, TooManyPathsError, solve
from wartable.kernel.generator import SPAN, Generator, seeded
from wartable.kernel.guesses import Guess, Guesser
from wartable.kernel.moment import Moment
from wartable.kernel.rehearsal import Rehearsal, Run
from wartable.kernel.scene import Bar, Tone
from wartable.kernel.state import State
from wartable.kernel.table import Table
from wartable.kernel.tape import Answered

# A preview follows the pointer, so it samples sooner than the `odds` command does.
MAX_PATHS: Final = 3000
SAMPLES: Final = 600
# Past this many ways for the secrets to lie, they are sampled too.
MAX_GUESSES: Final = 64


def no_outcomes(run: Run) -> Mapping[str, str]:
    return {}


def no_warnings(run: Run) -> Mapping[str, Tone]:
    return {}


def first_option(run: Run, decision: Decision) -> Option:
    return decision.options[0]


def step_is_over(run: Run) -> bool:
    return run.steps > 0


class Watch:
    """What a presenter wants to know of a choice, and how far to follow it.

    `outcomes` says how a run left each subject, such as a defender, and `warnings` gives a
    sentence and its tone for each thing in the run that a player should be told of beforehand.

    `until` is asked at each later question and after each step. `answer` settles the questions on
    the way, and `assumptions` words it for each kind of question, to follow "Assumes that". A kind
    may be left out only if its answer changes nothing that is watched.

    `heeds` is asked before each roll, and says whether that can change anything that is watched.
    Leaving out the rolls for an area's other targets keeps the odds for one of them exact.

    A run also ends in mid-step, at any of `last_marks`, each a kind and a piece. Live play is
    checked as far as `until`, so what follows them must change nothing that is watched.
    """

    def __init__(
        self,
        outcomes: Callable[[Run], Mapping[str, str]] = no_outcomes,
        warnings: Callable[[Run], Mapping[str, Tone]] = no_warnings,
        until: Callable[[Run], bool] = step_is_over,
        answer: Callable[[Run, Decision], Option] = first_option,
        assumptions: Mapping[str, str] | None = None,
        heeds: Callable[[Run], bool] | None = None,
        last_marks: Collection[tuple[str, int]] = (),
    ) -> None:
        self.outcomes: Final = outcomes
        self.warnings: Final = warnings
        self.until: Final = until
        self.answer: Final = answer
        self.assumptions: Final[Mapping[str, str]] = assumptions or {}
        self.heeds: Final = heeds
        self.last_marks: Final = last_marks


class Forecast:
    """The chances of all that a `Watch` looked for."""

    def __init__(self, watch: Watch, samples: int) -> None:
        self.watch: Final = watch
        # How many runs the chances were sampled from, or 0 if they are exact.
        self.samples: Final = samples
        # By subject, then by outcome. A run that does not name a subject adds nothing to it.
        self.chances: Final[dict[str, dict[str, Fraction]]] = {}
        # By sentence, in the order in which they came up.
        self.warnings: Final[dict[str, Fraction]] = {}
        self.tones: Final[dict[str, Tone]] = {}
        # The words for the answers that some run took for granted.
        self.assumed: Final[list[str]] = []
        # Each bar as it was drawn from this, so that the conformance suite can find its source.
        self.bars: Final[list[Bar]] = []
        # For one that starts from a supposed position: what must hold for play to get there.
        self.hangs_on = ""

    @property
    def exact(self) -> bool:
        return self.samples == 0

    @property
    def margin(self) -> float:
        return Odds([], self.samples, {}).margin

    def chance(self, subject: str, outcome: str) -> Fraction:
        return self.chances.get(subject, {}).get(outcome, Fraction(0))

    def add(self, outcomes: Mapping[str, str], warnings: Mapping[str, Tone], by: Fraction) -> None:
        for subject, outcome in outcomes.items():
            self.chances.setdefault(subject, {})[outcome] = self.chance(subject, outcome) + by
        for text, tone in warnings.items():
            self.warnings[text] = self.warnings.get(text, Fraction(0)) + by
            self.tones[text] = tone


class SecretMattersError(Exception):
    """A run has called `Table.reveal`, so every guess at the secrets must be tried."""


class DryRun:
    """One answer to the waiting decision, tried out for a viewer who does not learn any secret."""

    def __init__(self, moment: Moment, answer: str | Spot, viewer: int) -> None:
        decision = moment.waiting()
        self._moment: Final = moment
        self._viewer: Final = viewer
        self._choice: Final = Answered(decision.kind, decision.seat, answer)
        # Every forecast that has been made, for the conformance suite.
        self.forecasts: Final[list[Forecast]] = []

    def forecast(
        self, watch: Watch, max_paths: int = MAX_PATHS, samples: int = SAMPLES
    ) -> Forecast:
        """It is exact, unless the dice and the secrets have more than `max_paths` ways to fall."""
        guesses, bag, complete = self._guesses()
        starts = [Guess(guess.checkpoint, [*guess.tape, self._choice]) for guess in guesses]
        try:
            # Most choices turn on no secret, and then one guess stands for all.
            forecast = _forecast(watch, starts, [0], max_paths, samples)
        except SecretMattersError:
            forecast = _forecast(watch, starts, bag, max_paths if complete else 0, samples)
        self.forecasts.append(forecast)
        return forecast

    def _guesses(self) -> tuple[list[Guess], list[int], bool]:
        """The games that agree with the view, a bag to draw one from, and whether that is all."""
        moment = self._moment
        view = moment.state.seen_by(self._viewer)
        # At a shared screen the viewer sees no hand, yet a card that is offered must be in it.
        answer = self._choice.answer
        offered = answer if isinstance(answer, str) else ""
        guesser = Guesser(moment.checkpoint, moment.tape, self._viewer, view, offered)
        try:
            guesses, chances = _every_guess(guesser)
        except TooManyPathsError:
            source = seeded(0, "dry run")
            guesses = [guesser.guess(source) for _ in range(MAX_GUESSES)]
            return guesses, list(range(MAX_GUESSES)), False
        common = math.lcm(*[chance.denominator for chance in chances])
        bag = [at for at, chance in enumerate(chances) for _ in range(int(chance * common))]
        return guesses, bag, True


def suppose(state: State, watch: Watch, hangs_on: str) -> Forecast:
    """Plays the real steps from a later position, with no secrets, that a dry run cannot reach.

    `hangs_on` says what must hold until then, and goes with each of its bars and warnings.
    """
    forecast = _forecast(watch, [Guess(state, [])], [0], MAX_PATHS, SAMPLES)
    forecast.hangs_on = hangs_on
    return forecast


def _forecast(
    watch: Watch, starts: list[Guess], bag: list[int], max_paths: int, samples: int
) -> Forecast:
    readings: list[tuple[Mapping[str, str], Mapping[str, Tone]]] = []
    numbers: dict[str, int] = {}
    kinds: dict[str, bool] = {}

    def play(dice: Table) -> list[str]:
        start = starts[dice.draw(bag, NOBODY)]
        table = Rehearsal(
            start.checkpoint,
            start.tape,
            dice,
            watch.answer,
            watch.until,
            watch.heeds,
            watch.last_marks,
        )
        run = table.play()
        if run.revealed and len(bag) < len(starts):
            raise SecretMattersError
        for decision in run.asked:
            kinds[decision.kind] = True
        reading = (watch.outcomes(run), watch.warnings(run))
        number = numbers.setdefault(repr(reading), len(readings))
        if number == len(readings):
            readings.append(reading)
        return [str(number)]

    odds = solve(play, max_paths, samples)
    forecast = Forecast(watch, odds.samples)
    for number, chance in odds.chances[0].items():
        outcomes, warnings = readings[int(number)]
        forecast.add(outcomes, warnings, chance)
    for kind, words in watch.assumptions.items():
        if kind in kinds or kind in odds.assumed:
            if words not in forecast.assumed:
                forecast.assumed.append(words)
    return forecast


class Forking(Generator):
    """Takes its numbers from an enumeration, so that each way to redraw the secrets is walked."""

    def __init__(self, table: Enumeration) -> None:
        super().__init__(0, 0, 0, 0)
        self.table: Final = table

    def below(self, bound: int) -> int:
        if bound > MAX_GUESSES:
            raise TooManyPathsError
        return self.table.draw(list(range(bound)), 0)

    def next_word(self) -> int:
        return self.below(SPAN)


def _every_guess(guesser: Guesser) -> tuple[list[Guess], list[Fraction]]:
    table = Enumeration({})
    guesses: dict[str, Guess] = {}
    chances: dict[str, Fraction] = {}
    for _ in range(MAX_GUESSES):
        guess = guesser.try_guess(Forking(table))
        if guess is not None:
            key = json.dumps([guess.checkpoint.snapshot(), [e.to_json() for e in guess.tape]])
            guesses[key] = guess
            chances[key] = chances.get(key, Fraction(0)) + Fraction(table.ways, table.out_of)
        if not table.next_path():
            return list(guesses.values()), list(chances.values())
    raise TooManyPathsError
