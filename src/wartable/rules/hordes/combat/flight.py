"""Fleeing 600 paces, which follows a recoil."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import overlaps
from wartable.geometry.frames import runs_into, shifted, slide_past, turned
from wartable.geometry.shapes import Base
from wartable.rules.hordes.model.battle import Battle
from wartable.rules.hordes.model.contact import is_in_close_combat
from wartable.rules.hordes.model.element import Element
from wartable.rules.hordes.model.passing import may_pass
from wartable.rules.hordes.model.terrain import meets

FLIGHT: Final = 600.0
# The cosine and sine of each swerve, by 15 degrees at a time up to a right angle.
_SWERVES: Final[list[tuple[float, float]]] = [
    (1.0, 0.0),
    (0.9659258262890683, 0.25881904510252074),
    (0.8660254037844387, 0.5),
    (0.7071067811865476, 0.7071067811865476),
    (0.5, 0.8660254037844387),
    (0.25881904510252074, 0.9659258262890683),
    (0.0, 1.0),
]


def plan_flight(battle: Battle, element: Element) -> Base | None:
    """Where it ends up after the least swerve that gives it a clear run, if any does."""
    start = element.base
    for cosine, sine in _SWERVES:
        for side in (1.0, -1.0):
            fx, fy = turned(-start.fx, -start.fy, cosine, sine * side)
            end = _end_of_run(battle, element, start.facing(fx, fy))
            if end is not None and not _meets_terrain(battle, element, end):
                return end
    return None


def drowns(battle: Battle, element: Element, end: Base) -> bool:
    """Ground troops do not swerve for a river."""
    field, start = battle.field, element.base
    if element.troop.aerial or (field.is_at_crossing(start) and field.is_at_crossing(end)):
        return False
    return any(runs_into(start, end, river.shape) for river in field.rivers)


def _end_of_run(battle: Battle, element: Element, turned_about: Base) -> Base | None:
    """A run that would end on one that it can pass goes on until it is clear."""
    distance = FLIGHT
    for _ in range(len(battle.elements)):
        other = battle.occupant(shifted(turned_about, distance), element)
        if other is None:
            break
        distance = slide_past(turned_about, turned_about.fx, turned_about.fy, other.base)
    end = shifted(turned_about, distance)
    for other in battle.elements:
        if other.standing and other is not element and runs_into(element.base, end, other.base):
            if overlaps(end, other.base) or not may_pass(battle, element, other):
                return None
            if other.side == element.side and is_in_close_combat(battle, other):
                return None
    return end


def _meets_terrain(battle: Battle, element: Element, end: Base) -> bool:
    """Impassable terrain, or bad going that it is not in already."""
    field, start = battle.field, element.base
    if element.troop.aerial:
        return meets(end, field.impassable) or field.is_in_cover(end)
    for feature in field.features:
        if feature.impassable or (feature.bad and not overlaps(start, feature.shape)):
            if runs_into(start, end, feature.shape):
                return True
    return False
