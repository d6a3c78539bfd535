"""What a tactical move costs."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import within
from wartable.geometry.shapes import NEVER, centre_distance
from wartable.rules.hordes.model.battle import Battle
from wartable.rules.hordes.model.element import Element

MOVE_COST: Final = 1
SURCHARGE: Final = 1
# What each further PIP adds to a move along a road.
FORCED_MARCH: Final = 100.0


def surcharges(battle: Battle, movers: list[Element]) -> list[str]:
    """Each reason that the move costs a PIP more. A group is as near as its nearest element."""
    reasons: list[str] = []
    for mover in movers:
        if mover.troop.aerial or mover.troop.bespells:
            reasons.append("Magician or aerials")
            break
    general = battle.general(movers[0].side)
    if general is None:
        return reasons
    if not general.standing:
        reasons.append("General lost")
        return reasons
    best, nearest = NEVER, movers[0]
    for mover in movers:
        distance = centre_distance(mover.base, general.base)
        if distance < best:
            best, nearest = distance, mover
    seen, hidden = battle.scenario.values.command_range, battle.scenario.values.hidden_command_range
    if best <= hidden:
        return reasons
    if best > seen and not within(nearest.base, general.base, seen):
        reasons.append(f"Over {_paces(seen)} paces from the general")
    if battle.field.hides(nearest.base, general.base):
        if not within(nearest.base, general.base, hidden):
            reasons.append(f"Over {_paces(hidden)} paces from the general, and out of sight")
    return reasons


def _paces(distance: float) -> str:
    thousands, rest = divmod(int(distance), 1000)
    return f"{thousands},{str(1000 + rest)[1:]}" if thousands else str(rest)


def move_cost(battle: Battle, movers: list[Element]) -> int:
    return MOVE_COST + SURCHARGE * len(surcharges(battle, movers))
