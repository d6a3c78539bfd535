"""Range, sight and areas: whom an action can affect. Ranges are from edge to edge."""

from __future__ import annotations

from wartable.geometry.shapes import length_of
from wartable.rules.rounds.model.action import ALLY, ANYONE, ENEMY, Action
from wartable.rules.rounds.model.fight import LEEWAY, Fight
from wartable.rules.rounds.model.figure import USE, Figure, Order


def concerns(fight: Fight, actor: Figure, action: Action, other: Figure) -> bool:
    """Whether the action is for such a figure, wherever that is, and would do anything to it."""
    if action.target == ENEMY or (action.target == ANYONE and action.area == 0.0):
        is_for = fight.is_foe(actor, other)
    elif action.target == ANYONE:
        is_for = other.number != actor.number or action.is_aimed
    elif action.target == ALLY:
        is_for = other.side == actor.side and not fight.is_foe(actor, other)
    else:
        is_for = other.number == actor.number
    return is_for and _has_effect(action, other)


def _has_effect(action: Action, target: Figure) -> bool:
    if action.heal is not None and target.health < target.profile.health:
        return not target.gone
    if not target.standing:
        return False
    if action.damage is not None or action.push > 0.0:
        return True
    condition = action.condition
    if condition is None:
        return action.heal is None
    for mark in target.marks:
        if mark.condition.name == condition.name and (mark.held or mark.left >= action.duration):
            return False
    return True


def reaches(fight: Fight, actor: Figure, distance: float, other: Figure) -> bool:
    if actor.gap_to(other) > distance + LEEWAY:
        return False
    return fight.field.is_in_sight(actor.x, actor.y, other.x, other.y)


def can_affect(fight: Fight, actor: Figure, action: Action, other: Figure) -> bool:
    """With an area, whether it could be laid over the other."""
    if not concerns(fight, actor, action, other):
        return False
    return reaches(fight, actor, action.range + action.area, other)


def why_not_aimed(fight: Fight, actor: Figure, action: Action, x: float, y: float) -> str:
    """Empty if an area can be centred on the point."""
    field = fight.field
    if min(x, y) < 0.0 or x > field.width or y > field.height:
        return "That is off the map."
    if actor.distance_to(x, y) > action.range + LEEWAY:
        return "That is out of Range."
    return "" if field.is_in_sight(actor.x, actor.y, x, y) else "That is out of Sight."


def is_in_area(fight: Fight, actor: Figure, action: Action, order: Order, other: Figure) -> bool:
    """An area catches whoever it touches, unless something solid is between them and its centre."""
    if action.is_burst:
        return reaches(fight, actor, action.area, other)
    reach = action.area + other.profile.radius + LEEWAY
    if length_of(other.x - order.x, other.y - order.y) > reach:
        return False
    return fight.field.is_in_sight(order.x, order.y, other.x, other.y)


def affected(fight: Fight, actor: Figure, action: Action, order: Order) -> list[Figure]:
    if action.area == 0.0:
        return [fight.figures[order.target]]
    return [
        other
        for other in fight.figures
        if concerns(fight, actor, action, other) and is_in_area(fight, actor, action, order, other)
    ]


def areas_to_come(fight: Fight) -> list[tuple[Figure, Action, Order]]:
    """Each hostile area that is declared or under way, with its user.

    One that is planned in a simultaneous Turn is not among them: no move in that Turn changes
    whom it catches.
    """
    found: list[tuple[Figure, Action, Order]] = []
    for user in fight.figures:
        work = user.work
        if not user.standing or (work is None and not user.intent):
            continue
        for order in ([] if work is None else [work]) + user.intent:
            action = user.profile.actions[order.slot]
            if order.kind == USE and action.is_aimed and action.is_hostile:
                found.append((user, action, order))
    return found


def areas_over(fight: Fight, figure: Figure) -> list[tuple[Figure, Action]]:
    """Those of the areas to come that would catch the figure."""
    return [
        (user, action)
        for user, action, order in areas_to_come(fight)
        if concerns(fight, user, action, figure) and is_in_area(fight, user, action, order, figure)
    ]
