"""The places that a scenario makes worth going to."""

from __future__ import annotations

from typing import Final

from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.scenario import NO_ONE, NO_SIDE

# A landmark's number is fixed by what it is, so that "seek" options keep their meaning.
FIRST_ZONE: Final = 1
FIRST_TASK: Final = 101
FIRST_ITEM: Final = 201
FIRST_LADDER: Final = 401


class Landmark:
    def __init__(self, number: int, name: str, x: float, y: float) -> None:
        self.number: Final = number
        self.name: Final = name
        self.x: Final = x
        self.y: Final = y


def landmarks(battle: Battle, side: int) -> list[Landmark]:
    """A side's objective zones and unfinished tasks, whatever lies about, and the ladders."""
    found: list[Landmark] = []
    for index, objective in enumerate(battle.scenario.objectives):
        zone = objective.zone
        if zone is not None and objective.side == side:
            found.append(Landmark(FIRST_ZONE + index, objective.name, zone.x, zone.y))
    for index, task in enumerate(battle.scenario.tasks):
        waiting = battle.tasks_done & (1 << index) == 0 and task.effect != "tame"
        if waiting and task.side in (side, NO_SIDE):
            found.append(Landmark(FIRST_TASK + index, task.name, task.place[0], task.place[1]))
    for index, item in enumerate(battle.items):
        if item.holder == NO_ONE and item.kind != "pyre":
            found.append(Landmark(FIRST_ITEM + index, item.name, item.x, item.y))
    for index, ladder in enumerate(battle.field.ladders):
        found.append(
            Landmark(FIRST_LADDER + index, ladder.feature.name, ladder.shape.x, ladder.shape.y)
        )
    return found
