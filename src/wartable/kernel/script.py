"""The table for rule tests: the test's own dice and answers, with none missing and none spare."""

from __future__ import annotations

from typing import Final

from wartable.kernel.decision import EVERYONE, NO_PIECE, Decision, Option, Spot
from wartable.kernel.table import Table


class Script(Table):
    """Reads its lines in order, so a test also fixes the order of rolls and questions.

    An int is a roll's total, a pool's successes or a value drawn, a list is a roll's faces, and a
    key or a Spot is an answer.
    """

    def __init__(self, lines: list[int | list[int] | str | Spot]) -> None:
        super().__init__()
        self.reporting = True
        self.lines: Final = list(lines)
        self.asked: Final[list[Decision]] = []
        # Each pool that was rolled, as (dice, face needed).
        self.pools: Final[list[tuple[int, int]]] = []
        self.log: Final[list[str]] = []

    def finish(self) -> None:
        if self.lines:
            raise self._failure(f"The rules never used {self.lines}.")

    def report(
        self,
        kind: str,
        text: str,
        piece: int = NO_PIECE,
        target: int = NO_PIECE,
        path: list[tuple[float, float]] | None = None,
        seen_by: int = EVERYONE,
    ) -> None:
        self.log.append(text)

    def _successes(self, count: int, needed: int, sides: int) -> int:
        self.pools.append((count, needed))
        line = self._next(f"a pool of {count} dice that need {needed}+")
        if isinstance(line, int) and 0 <= line <= count:
            return line
        if isinstance(line, list) and len(line) == count:
            return sum(face >= needed for face in line)
        raise self._failure(f"The rules roll a pool of {count} dice, but the script has {line!r}.")

    def _faces(self, count: int, sides: int) -> list[int]:
        line = self._next(f"a roll of {count}d{sides}")
        if isinstance(line, int) and count <= line <= sides * count:
            return [(line + die) // count for die in range(count)]
        if isinstance(line, list) and len(line) == count:
            return line
        raise self._failure(f"The rules roll {count}d{sides}, but the script has {line!r}.")

    def _draw(self, bag: list[int], seen_by: int) -> int:
        line = self._next(f"a draw from {bag}")
        if isinstance(line, int) and line in bag:
            return line
        raise self._failure(f"The rules draw from {bag}, but the script has {line!r}.")

    def _answer(self, decision: Decision) -> Option:
        self.asked.append(decision)
        keys = [option.key for option in decision.options]
        question = f"seat {decision.seat}'s answer to {decision.kind!r} from {keys}"
        line = self._next(question)
        if isinstance(line, str | Spot):
            return decision.resolve(line)
        raise self._failure(f"The rules want {question}, but the script has {line!r}.")

    def _next(self, wanted: str) -> int | list[int] | str | Spot:
        if not self.lines:
            raise self._failure(f"The script ran out, and the rules want {wanted}.")
        return self.lines.pop(0)

    def _failure(self, problem: str) -> AssertionError:
        return AssertionError("\n".join([problem, "So far:", *self.log]))
