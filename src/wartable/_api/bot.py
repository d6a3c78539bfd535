"""The base class of a user's own bot."""

from __future__ import annotations

import os
from abc import abstractmethod
from random import Random
from typing import Any

from wartable._api.decision import Decision, Option, Point
from wartable._api.game import Game
from wartable.bots.imported import Seatable
from wartable.kernel import bot as kernel_bot
from wartable.kernel import decision as kernel
from wartable.kernel.errors import BadInputError, IllegalChoiceError
from wartable.kernel.events import opening_event
from wartable.kernel.generator import Generator, seeded
from wartable.kernel.guesses import Guesser
from wartable.kernel.match import Match
from wartable.kernel.moment import resumed
from wartable.kernel.ruleset import Ruleset
from wartable.kernel.state import View


class Bot(Seatable):
    """Subclass it, define `choose`, and name it as `module:Class`.

    One is made for each seat of each game, with no arguments.
    """

    # Seeded from the game, so that a batch can be repeated. It is set once the bot is made.
    random: Random
    _seat: _Seat

    @abstractmethod
    def choose(self, view: dict[str, Any], decision: Decision) -> Option | str | Point:
        """One of `decision.options`, its key, or a point. `view` is as `Game.view` gives it."""

    def imagine(self) -> Game:
        """A game at this decision that agrees with the view, with its own secrets and dice."""
        if not hasattr(self, "_seat"):
            raise IllegalChoiceError("A bot can imagine a game only while it is asked to choose.")
        return self._seat.imagine()

    def _seated(self, ruleset: Ruleset, source: Generator) -> kernel_bot.Bot:
        self.random = Random(source.next_word())
        self._seat = _Seat(self, ruleset, source)
        return self._seat


class _Imagined(Game):
    """It has no past and no set-up, and takes the options of any other game by their keys."""

    __slots__ = ()

    def copy(self) -> Game:
        return _Imagined(self._match)

    def save(self, path: str | os.PathLike[str]) -> None:
        raise BadInputError("An imagined game cannot be saved.")

    def _answer(self, choice: object) -> str | kernel.Spot:
        return super()._answer(choice.key if isinstance(choice, Option) else choice)


class _Seat(kernel_bot.Searcher):
    """The decision that the bot is handed is an imagined game's, so it holds no secret."""

    def __init__(self, bot: Bot, ruleset: Ruleset, source: Generator) -> None:
        self._bot = bot
        self._ruleset = ruleset
        self._source = source
        self._outlook: Guesser | None = None

    def ponder(self, view: View, decision: kernel.Decision, guesser: Guesser) -> str | kernel.Spot:
        self._outlook = guesser
        try:
            game = self.imagine()
            asked = game.decision
            choice = self._bot.choose(game.view(asked.side), asked)
        finally:
            self._outlook = None
        return game._answer(choice)

    def imagine(self) -> _Imagined:
        if self._outlook is None:
            raise IllegalChoiceError("A bot can imagine a game only while it is asked to choose.")
        guess = self._outlook.guess(self._source)
        dice = seeded(self._source.next_word(), "dice")
        log = opening_event(guess.checkpoint.snapshot())
        return _Imagined(Match(self._ruleset, {}, resumed(guess.checkpoint, guess.tape, dice, log)))
