"""What games and decisions have in common: each is a handle on a match that never changes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Self

from wartable.kernel.json_data import Json
from wartable.kernel.match import Match


class SharedMatch:
    """Copies share the match. A pickle holds its record, since compiled objects do not pickle.

    Records are imported when first needed, as they bring pydantic with them.
    """

    __slots__ = ("_match",)

    def __init__(self, match: Match) -> None:
        self._match = match

    def __copy__(self) -> Self:
        return type(self)(self._match)

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return type(self)(self._match)

    def __reduce__(self) -> tuple[Callable[[Json], Self], tuple[Json]]:
        from wartable.formats.records import record_of

        return self._from_record, (record_of(self._match),)

    @classmethod
    def _from_record(cls, record: Json) -> Self:
        from wartable.formats.records import match_from

        return cls(match_from(record, "The pickled game"))


def at_same_decision(one: Match, other: Match) -> bool:
    """True of copies, and of games that reached the same point apart or through a save."""
    return one.moment is other.moment or _whereabouts(one) == _whereabouts(other)


def _whereabouts(match: Match) -> tuple[object, ...]:
    moment = match.moment
    tape = [entry.to_json() for entry in moment.tape]
    position = moment.checkpoint.snapshot()
    return match.ruleset.id, moment.log.number, moment.dice.words(), tape, position, match.setup
