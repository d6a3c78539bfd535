"""A game's steps as plain data, which a worker process can be sent a few at a time."""

from __future__ import annotations

from typing import TypedDict

from wartable.kernel.history import steps
from wartable.kernel.json_data import Json
from wartable.kernel.moment import Moment


class PlayedStep(TypedDict):
    # The numbers of the events that it lies between, and the positions at those.
    start: int
    end: int
    before: Json
    after: Json
    tape: list[Json]
    # False if it was taken back.
    stands: bool


def played_steps(moment: Moment) -> list[PlayedStep]:
    undone = [
        range(event.ending["back_to"], event.number)
        for event in moment.log.since(0)
        if event.ending is not None and "back_to" in event.ending
    ]
    return [
        {
            "start": step.start.number,
            "end": step.end.number,
            "before": step.start.position,
            "after": step.end.position,
            "tape": [entry.to_json() for entry in step.tape],
            "stands": not any(step.start.number in span for span in undone),
        }
        for step in steps(moment)
    ]
