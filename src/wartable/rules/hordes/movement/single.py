"""The moves of one element, which may go any way and end facing any way."""

from __future__ import annotations

import math
from typing import Final

from wartable.geometry.frames import (
    alignment,
    corner_travel,
    front_of,
    fronted,
    local,
    point_at,
    shifted,
    turned,
)
from wartable.geometry.shapes import LEFT, RIGHT, TOLERANCE, Base, heading
from wartable.kernel.decision import NO_PIECE
from wartable.rules.hordes.model.contact import is_overlapping
from wartable.rules.hordes.model.element import Element
from wartable.rules.hordes.model.troops import BASE_WIDTH, HALF_WIDTH
from wartable.rules.hordes.movement.advancing import LEAST_MOVE, contact_pose
from wartable.rules.hordes.movement.march import BLOCKED, TOO_FAR, March, Way, starts_on

_DIAGONAL: Final = 0.7071067811865476
# The menu offers this many places in line. A dragged move can take any.
PLACES_OFFERED: Final = 3


def direct(march: March, verb: str, end: Base, piece: int = NO_PIECE, variant: int = 0) -> Way:
    return march.attempt(verb, [[end]], piece, variant)


def routed(march: March, verb: str, end: Base, piece: int = NO_PIECE, variant: int = 0) -> Way:
    """Directly if it can, or else in two legs: one along its facing and one across it."""
    way = direct(march, verb, end, piece, variant)
    if way.refusal != BLOCKED:
        return way
    start = march.leader.base
    ahead, right = local(start, end.x, end.y)
    if abs(ahead) + abs(right) > max(march.pace, march.road_pace):
        return way
    for corner in (shifted(start, ahead), shifted(start, 0.0, right)):
        detour = march.attempt(verb, [[corner], [end]], piece, variant)
        if not detour.refusal:
            return detour
    return way


def attack(march: March, enemy: Element, edge: int) -> Way:
    start = march.leader.base
    end = contact_pose(start, enemy, edge)
    if closes_the_door(start, enemy, edge):
        return march.attempt("attack", [[end]], enemy.number, edge, True)
    return routed(march, "attack", end, enemy.number, edge)


def closes_the_door(start: Base, enemy: Element, edge: int) -> bool:
    """An overlap can always swing on to the flank, though its outer corner goes 226 paces."""
    if enemy.troop.stronghold or (edge != LEFT and edge != RIGHT):
        return False
    outward = 1.0 if edge == RIGHT else -1.0
    return alignment(start, enemy.base) < 0.0 and is_overlapping(start, enemy.base, outward)


def attacks(march: March) -> list[Way]:
    start, ways = march.leader.base, []
    reach = max(march.pace, march.road_pace, 1.5 * BASE_WIDTH)
    x, y = front_of(start)
    for enemy in march.others:
        if enemy.side != march.leader.side and enemy.base.is_near(x, y, reach):
            for edge in range(4):
                if enemy.troop.stronghold or starts_on(start, enemy.base, edge):
                    if corner_travel(start, contact_pose(start, enemy, edge)) <= reach:
                        ways.append(attack(march, enemy, edge))
    return ways


def places_by(base: Base, friend: Base) -> list[Base]:
    """In line on the friend's left, on its right, and behind it."""
    return [
        _place_by(base, friend, friend.half_depth, -BASE_WIDTH),
        _place_by(base, friend, friend.half_depth, BASE_WIDTH),
        _place_by(base, friend, -friend.half_depth, 0.0),
    ]


def _place_by(base: Base, friend: Base, ahead: float, right: float) -> Base:
    x, y = point_at(friend, ahead, right)
    return fronted(base, x, y, friend.fx, friend.fy)


def line_ups(march: March) -> list[Way]:
    """The nearest free places beside or behind a friend."""
    mover, start = march.leader, march.leader.base
    found: list[tuple[float, int, int]] = []
    for friend in march.others:
        if friend.side == mover.side and not friend.troop.stronghold:
            if friend.base.is_near(start.x, start.y, min(march.pace, 500.0) + BASE_WIDTH):
                for variant, end in enumerate(places_by(start, friend.base)):
                    distance = corner_travel(start, end)
                    if LEAST_MOVE / 10.0 < distance <= march.pace:
                        found.append((round(distance, 3), friend.number, variant))
    ways: list[Way] = []
    for _, number, variant in sorted(found):
        end = places_by(start, march.battle.elements[number].base)[variant]
        if march.battle.occupant(end, mover) is None:
            ways.append(routed(march, "line-up", end, number, variant))
            if len(ways) == PLACES_OFFERED:
                break
    return ways


def stride(march: March, verb: str, fx: float, fy: float, piece: int = NO_PIECE) -> Way:
    """Turn to a facing and go that way, as far as the going allows, or else half as far."""
    start = march.leader.base
    way = direct(march, verb, _strode(start, fx, fy, march.pace), piece)
    if not way.refusal:
        return way
    distance = way.allowance if way.refusal == TOO_FAR else march.pace / 2.0
    return direct(march, verb, _strode(start, fx, fy, distance), piece)


def _strode(start: Base, fx: float, fy: float, distance: float) -> Base:
    """Where its outer front corner has gone the whole distance."""
    wx, wy = (start.fy - fy) * HALF_WIDTH, (fx - start.fx) * HALF_WIDTH
    along = abs(fx * wx + fy * wy)
    squared = along * along - wx * wx - wy * wy + distance * distance
    # Far less than the tolerance, or it could end on the very edge of overlapping a friend.
    ahead = max(0.0, math.sqrt(max(0.0, squared)) - along - TOLERANCE / 1000.0)
    x, y = front_of(start)
    return fronted(start, x + fx * ahead, y + fy * ahead, fx, fy)


def manoeuvres(march: March) -> list[Way]:
    start, mover = march.leader.base, march.leader
    ways: list[Way] = []
    for name, side in (("left", -1.0), ("right", 1.0)):
        fx, fy = turned(start.fx, start.fy, _DIAGONAL, side * _DIAGONAL)
        ways.append(stride(march, "veer-" + name, fx, fy))
        ways.append(stride(march, "turn-" + name, -start.fy * side, start.fx * side))
    ways.append(direct(march, "retire", shifted(start, -min(march.pace, 200.0))))
    ways.append(direct(march, "about", start.facing(-start.fx, -start.fy)))
    battle = march.battle
    for goal in (battle.nearest_enemy(mover), battle.stronghold(1 - mover.side)):
        if goal is not None:
            fx, fy = heading(start, goal.base)
            ways.append(stride(march, "approach", fx, fy, goal.number))
    return ways
