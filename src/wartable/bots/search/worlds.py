"""The numbered worlds in which one decision's plans are tried, and the budget that pays for it."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Final

from wartable.bots.search.future import Future
from wartable.bots.search.stratified_dice import StratifiedDice
from wartable.kernel.bot import Bot
from wartable.kernel.decision import Option
from wartable.kernel.evaluation import Evaluation, winning_chance
from wartable.kernel.generator import Generator
from wartable.kernel.guesses import Guess, Guesser
from wartable.kernel.state import State, side_count

# A guess costs far more than new dice, so later worlds reuse the secrets of earlier ones.
DISTINCT_GUESSES: Final = 24
WORK_OF_A_GUESS: Final = 6


class Budget:
    """`work` is a multiple of the ruleset's pace. With `seconds`, the clock decides instead."""

    def __init__(self, work: float = 1.0, seconds: float = 0.0) -> None:
        self.work: Final = work
        self.seconds: Final = seconds


class Worlds:
    def __init__(
        self,
        guesser: Guesser,
        seat: int,
        evaluation: Evaluation,
        scripted: Callable[[Generator], Bot],
        source: Generator,
        budget: Budget,
        presses: bool = True,
    ) -> None:
        """A chance that is to be quoted must come from worlds that do not press."""
        self.evaluation: Final = evaluation
        self.work = 0
        self._outlook: Final = guesser
        self._seat: Final = seat
        self._scripted: Final = scripted
        self._source: Final = source
        self._salt: Final = source.next_word()
        self._allowance: Final = budget.work * evaluation.pace()
        self._seconds: Final = budget.seconds
        self._began: Final = time.monotonic()
        self._guesses: Final[list[Guess]] = []
        now = self._guess(0).checkpoint
        self.side: Final = now.sides()[seat]
        self.is_setting_up: Final = evaluation.is_setting_up(now)
        self._sides: Final = side_count(now)
        self._aim: Final = evaluation.pressing(now, self.side) if presses else evaluation

    def spent(self) -> float:
        """The share of the budget that is gone."""
        if self._seconds > 0.0:
            return (time.monotonic() - self._began) / self._seconds
        return self.work / self._allowance

    def act(self, plan: list[Option], world: int) -> Future:
        """The future in which the plan is carried out, as far as the end of this step."""
        stratified = StratifiedDice(self._salt, world)
        guess = self._guess(world % DISTINCT_GUESSES)
        future = Future(guess, self._seat, plan, stratified, self.evaluation, self._scripted)
        future.finish_step()
        if self.is_setting_up:
            future.finish_setting_up()
        self.work += future.work
        return future

    def play_on(self, future: Future, horizon: int) -> None:
        before = future.work
        future.play_on(horizon)
        self.work += future.work - before

    def chance(self, state: State) -> float:
        """That the seat's side wins."""
        self.work += self.evaluation.weighing_effort()
        return winning_chance(self._aim, state, self.side, self._sides)

    def _guess(self, number: int) -> Guess:
        while len(self._guesses) <= number:
            self.work += WORK_OF_A_GUESS
            self._guesses.append(self._outlook.guess(self._source))
        return self._guesses[number]
