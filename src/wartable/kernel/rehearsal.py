"""The table for a dry run: it follows a game's tape, and then takes its dice from another table."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Final

from wartable.kernel.decision import NO_PIECE, Decision, Option
from wartable.kernel.enumeration import Sampling
from wartable.kernel.errors import RunawayRuleError
from wartable.kernel.generator import seeded
from wartable.kernel.replay import Suspended
from wartable.kernel.state import State
from wartable.kernel.table import Mark, Stages, Table
from wartable.kernel.tape import Answered, Drawn, Entry, Rolled

MAX_STEPS: Final = 400


class Run:
    """One way that a choice turns out, as far as it has been followed."""

    def __init__(self, state: State) -> None:
        self.state = state
        # All that the rules have marked since the choice, in order.
        self.marks: Final[list[Mark]] = []
        # The questions that have been answered since the choice, in order.
        self.asked: Final[list[Decision]] = []
        # The question that the rules are putting now. None between two steps.
        self.waiting: Decision | None = None
        # How many steps have ended, counting the one that the choice was made in.
        self.steps = 0
        # Whether a secret has had a part in it.
        self.revealed = False


class Rehearsal(Table):
    """Plays on from a checkpoint and its tape, whose last entry is the choice that is tried."""

    def __init__(
        self,
        checkpoint: State,
        tape: list[Entry],
        dice: Table,
        answer: Callable[[Run, Decision], Option],
        until: Callable[[Run], bool],
        heeds: Callable[[Run], bool] | None = None,
        last_marks: Collection[tuple[str, int]] = (),
    ) -> None:
        super().__init__()
        self.run: Final = Run(checkpoint.copy())
        self._tape: Final = tape
        self._dice: Final = dice
        self._reply: Final = answer
        self._until: Final = until
        self._heeds: Final = heeds
        self._last_marks: Final = last_marks
        self._idle_dice: Table | None = None
        self._position = 0

    def play(self) -> Run:
        run = self.run
        try:
            while run.steps < MAX_STEPS:
                self.begin_step()
                self._dice.begin_step()
                run.state.step(self)
                run.steps += 1
                if run.state.result() is not None or self._until(run):
                    return run
        except Suspended:
            return run
        raise RunawayRuleError(f"A dry run is not over after {MAX_STEPS} steps.")

    def mark(self, kind: str, piece: int = NO_PIECE, other: int = NO_PIECE) -> None:
        if not self._on_tape():
            self.run.marks.append((kind, piece, other))
            if (kind, piece) in self._last_marks:
                raise Suspended

    def reveal(self) -> None:
        if not self._on_tape():
            self.run.revealed = True

    def in_stages(self, stages: Stages, value: int) -> int:
        if self._on_tape():
            return super().in_stages(stages, value)
        return self._next_dice().in_stages(stages, value)

    def _band(self, count: int, cuts: list[int], sides: int) -> int:
        if self._on_tape():
            return super()._band(count, cuts, sides)
        return self._next_dice().roll(count, cuts, sides)

    def _successes(self, count: int, needed: int, sides: int) -> int:
        if self._on_tape():
            return super()._successes(count, needed, sides)
        return self._next_dice().pool(count, needed, sides)

    def _tally(self, count: int, cuts: list[int], sides: int) -> list[int]:
        if self._on_tape():
            return super()._tally(count, cuts, sides)
        return self._next_dice().tally(count, cuts, sides)

    def _faces(self, count: int, sides: int) -> list[int]:
        if not self._on_tape():
            return self._next_dice().roll_faces(count, sides)
        entry = self._read()
        assert isinstance(entry, Rolled)
        return entry.faces

    def _draw(self, bag: list[int], seen_by: int) -> int:
        if not self._on_tape():
            return self._next_dice().draw(bag, seen_by)
        entry = self._read()
        assert isinstance(entry, Drawn)
        return entry.value

    def _answer(self, decision: Decision) -> Option:
        if self._on_tape():
            entry = self._read()
            assert isinstance(entry, Answered)
            return decision.resolve(entry.answer)
        run = self.run
        run.waiting = decision
        if self._until(run):
            raise Suspended
        option = self._reply(run, decision)
        run.waiting = None
        run.asked.append(decision)
        return option

    def _next_dice(self) -> Table:
        """Rolls that are not heeded fall the same way in every run, and so add no paths."""
        heeds = self._heeds
        if heeds is None or heeds(self.run):
            return self._dice
        if self._idle_dice is None:
            self._idle_dice = Sampling({}, seeded(0, "idle dice"))
        return self._idle_dice

    def _on_tape(self) -> bool:
        return self._position < len(self._tape)

    def _read(self) -> Entry:
        self._position += 1
        return self._tape[self._position - 1]
