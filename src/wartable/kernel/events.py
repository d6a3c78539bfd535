"""What happened in a game: numbered events, each with the changes that it made."""

from __future__ import annotations

from typing import Final

from wartable.kernel.decision import EVERYONE, NO_PIECE, NOBODY
from wartable.kernel.json_data import Json, difference, patched

# The face that came up, and how many sides the die has.
Die = tuple[int, int]


class Event:
    """One link of a log that copies of a game share. Event 0 holds the opening position.

    `facts` is what a seat is told. All the rest holds secrets, and stays in the record.
    """

    def __init__(self, previous: Event | None, facts: Json, changes: Json, seen_by: int) -> None:
        self.previous: Final = previous
        self.number: Final[int] = 0 if previous is None else previous.number + 1
        self.facts: Final = facts
        self.changes: Final = changes
        self.seen_by: Final = seen_by
        self.position: Final[Json] = patched({} if previous is None else previous.position, changes)
        # These two are set once, by whoever makes the event.
        # On the silent event between two steps: see `history.py`.
        self.ending: Json | None = None
        # With sealed dice: all that was rolled or drawn since the event before.
        self.casts: list[Json] | None = None

    def followed_by(self, facts: Json, snapshot: Json, seen_by: int = EVERYONE) -> Event:
        return Event(self, facts, difference(self.position, snapshot), seen_by)

    def closed(self, ending: Json, snapshot: Json) -> Event:
        """With the step in progress at an end, and the next beginning from `snapshot`."""
        event = self.followed_by({"kind": "step", "text": ""}, snapshot, NOBODY)
        event.ending = ending
        return event

    def begins_step(self) -> bool:
        return self.ending is not None or self.previous is None

    def is_seen_by(self, seat: int) -> bool:
        return self.seen_by == EVERYONE or self.seen_by == seat

    def since(self, number: int) -> list[Event]:
        """The events from `number` up to this one, oldest first."""
        events: list[Event] = []
        event: Event | None = self
        while event is not None and event.number >= number:
            events.append(event)
            event = event.previous
        events.reverse()
        return events


def opening_event(snapshot: Json) -> Event:
    return Event(None, {"kind": "start", "text": "The game begins."}, snapshot, EVERYONE)


def stored_dice(name: str, dice: list[Die]) -> Json:
    """The faces under that name, and each die's `sides` unless all have six."""
    stored: Json = {name: [face for face, _ in dice]}
    if any(sides != 6 for _, sides in dice):
        stored["sides"] = [sides for _, sides in dice]
    return stored


def event_facts(
    kind: str,
    text: str,
    piece: int,
    target: int,
    path: list[tuple[float, float]] | None,
    dice: list[Die],
) -> Json:
    facts: Json = {"kind": kind, "text": text}
    if piece != NO_PIECE:
        facts["piece"] = piece
    if target != NO_PIECE:
        facts["target"] = target
    if path:
        facts["path"] = [[round(x, 3), round(y, 3)] for x, y in path]
    if dice:
        facts.update(stored_dice("dice", dice))
    return facts
