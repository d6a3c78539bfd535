"""What a bot that looks ahead is given in place of the game: guesses that agree with its view."""

from __future__ import annotations

from typing import Final

from wartable.kernel.decision import SPECTATOR
from wartable.kernel.events import opening_event
from wartable.kernel.generator import Generator
from wartable.kernel.replay import Redraw, TapeMisfitError
from wartable.kernel.state import State, View
from wartable.kernel.tape import Entry

MAX_GUESSES: Final = 1000
_NO_LOG: Final = opening_event({})


class NoGuessError(Exception):
    """The ruleset's `resampled` does not give games that agree with what a seat has seen."""


class Guess:
    """A step in progress, with every secret drawn afresh. It holds no dice to come."""

    def __init__(self, checkpoint: State, tape: list[Entry]) -> None:
        self.checkpoint: Final = checkpoint
        self.tape: Final = tape


class Guesser:
    """Good for one decision of one seat. Batches and live games give the same guesses."""

    def __init__(
        self, checkpoint: State, tape: list[Entry], seat: int, view: View, offered: str = ""
    ) -> None:
        """`offered` is the key of an option that every guess must have on its menu."""
        self._checkpoint: Final = checkpoint
        self._tape: Final = tape
        self._seat: Final = seat
        self._view: Final = view
        self._offered: Final = offered
        self._seen: object = None
        # How many rolls, draws and answers the step has had.
        self.stage: Final = len(tape)

    def guess(self, source: Generator) -> Guess:
        for _ in range(MAX_GUESSES):
            guess = self.try_guess(source)
            if guess is not None:
                return guess
        raise NoGuessError(f"No sampled game agrees with what seat {self._seat} has seen.")

    def try_guess(self, source: Generator) -> Guess | None:
        """Draws the secrets once. None if the game that they make disagrees with the view."""
        if self._seen is None:
            self._seen = self._view.to_json()
        checkpoint = self._checkpoint.resampled(self._seat, source)
        table = Redraw(checkpoint, self._tape, _NO_LOG, self._seat, source)
        try:
            table.run()
        except TapeMisfitError:
            return None
        if table.waiting is None or table.state.seen_by(self._seat).to_json() != self._seen:
            return None
        if self._offered:
            menu = table.waiting.options + table.waiting.for_people()
            if self._offered not in [option.key for option in menu]:
                return None
        is_asked = table.waiting.seat == self._seat or self._seat == SPECTATOR
        return Guess(checkpoint, table.tape) if is_asked else None
