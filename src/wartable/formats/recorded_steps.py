"""A record's events as steps, with the dice of each. It needs no ruleset and runs no rules."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from wartable.formats.record_format import Cast, Record, StoredEvent, TapeEntry

# The kinds of event that a game master makes, and how one words a roll.
RULINGS = ("ruling", "secret")
GAME_MASTERS_ROLL = re.compile(r"(\d{1,3})d6\S* makes \S+( against \S+ \w+\.)?$")


@dataclass(frozen=True)
class Number:
    """One die, or one draw from a bag. Two are equal if they are alike in kind and value."""

    is_die: bool
    value: int
    sides: int = field(default=6, kw_only=True)
    # As it was cast: the event that took it, whether that shows it, and a draw's bag.
    event: int = field(default=0, compare=False)
    is_shown: bool = field(default=False, compare=False)
    bag: list[int] | None = field(default=None, compare=False)
    # As it was asked for: the place of its entry in the tape.
    entry: int = field(default=0, compare=False)


@dataclass
class RecordedStep:
    # The event whose position it began from, and the one that ends it, unless it is in progress.
    start: StoredEvent
    end: StoredEvent | None = None
    events: list[StoredEvent] = field(default_factory=list)
    # None for a step that was broken off.
    tape: list[TapeEntry] | None = None
    # All that was cast in it, but for the game master's own rolls.
    cast: list[Number] = field(default_factory=list)

    @property
    def name(self) -> str:
        return f"The step after event {self.start.number}"

    @property
    def back_to(self) -> int | None:
        """After a take-back, the start of the step that this one takes up again."""
        return None if self.start.ending is None else self.start.ending.back_to

    def asked(self) -> list[Number]:
        """What the tape says that the rules asked for."""
        numbers = []
        for at, entry in enumerate(self.tape or []):
            if entry.kind == "roll":
                numbers += [
                    Number(True, face, entry=at, sides=entry.sides or 6) for face in entry.faces
                ]
            elif entry.kind == "draw":
                numbers.append(Number(False, entry.value, entry=at))
        return numbers


def steps_of(record: Record, last_casts: list[Cast]) -> list[RecordedStep]:
    steps = [RecordedStep(record.events[0])]
    for event in record.events[1:]:
        step = steps[-1]
        step.events.append(event)
        numbers = _numbers(event.casts or [], event.number, len(event.facts.dice))
        step.cast += [one for one in numbers if not (one.is_shown and is_improvised(event))]
        if event.ending is not None:
            step.end, step.tape = event, event.ending.tape
            steps.append(RecordedStep(event))
    steps[-1].tape = record.tape
    steps[-1].cast += _numbers(last_casts, len(record.events), 0)
    return steps


def is_improvised(event: StoredEvent) -> bool:
    """Whether its dice are the game master's own, which no rule asked for."""
    said = event.facts.kind in RULINGS and GAME_MASTERS_ROLL.search(event.facts.text)
    return bool(said and int(said[1]) == len(event.facts.dice))


def _numbers(casts: list[Cast], event: int, shown: int) -> list[Number]:
    """An event shows its latest dice."""
    unshown = sum(len(cast.faces or []) for cast in casts) - shown
    numbers = []
    for cast in casts:
        for face in cast.faces or []:
            numbers.append(Number(True, face, event, is_shown=unshown <= 0, sides=cast.sides or 6))
            unshown -= 1
        if cast.value is not None:
            numbers.append(Number(False, cast.value, event, bag=cast.bag))
    return numbers
