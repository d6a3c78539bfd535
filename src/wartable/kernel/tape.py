"""The rolls, draws and answers of the step in progress. An entry never holds an index."""

from __future__ import annotations

from typing import Final

from wartable.kernel.decision import Spot
from wartable.kernel.json_data import Json


class Entry:
    def to_json(self) -> Json:
        raise NotImplementedError


def stored_roll(faces: list[int], sides: int) -> Json:
    """A record leaves out the size of six-sided dice."""
    return {"faces": list(faces)} if sides == 6 else {"faces": list(faces), "sides": sides}


class Rolled(Entry):
    def __init__(self, faces: list[int], sides: int = 6) -> None:
        self.faces: Final = faces
        self.sides: Final = sides

    def to_json(self) -> Json:
        return {"kind": "roll", **stored_roll(self.faces, self.sides)}


class Drawn(Entry):
    def __init__(self, value: int, seen_by: int) -> None:
        self.value: Final = value
        self.seen_by: Final = seen_by

    def to_json(self) -> Json:
        return {"kind": "draw", "value": self.value, "seat": self.seen_by}


class Answered(Entry):
    def __init__(self, question: str, seat: int, answer: str | Spot) -> None:
        self.question: Final = question
        self.seat: Final = seat
        self.answer: Final = answer

    def to_json(self) -> Json:
        entry: Json = {"kind": "answer", "question": self.question, "seat": self.seat}
        answer = self.answer
        if isinstance(answer, Spot):
            entry["spot"] = [answer.x, answer.y, answer.facing_x, answer.facing_y]
        else:
            entry["key"] = answer
        return entry


def entry_from_json(entry: Json) -> Entry:
    if entry["kind"] == "roll":
        return Rolled(list(entry["faces"]), entry.get("sides", 6))
    if entry["kind"] == "draw":
        return Drawn(entry["value"], entry["seat"])
    if "spot" in entry:
        x, y, facing_x, facing_y = (float(number) for number in entry["spot"])
        return Answered(entry["question"], entry["seat"], Spot(x, y, facing_x, facing_y))
    return Answered(entry["question"], entry["seat"], entry["key"])
