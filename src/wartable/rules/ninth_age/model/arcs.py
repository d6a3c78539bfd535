"""The four arcs, which spread from a unit's corners at 45 degrees."""

from __future__ import annotations

from typing import Final

from wartable.geometry.frames import front_of, local
from wartable.geometry.shapes import FRONT, LEFT, REAR, RIGHT, TOLERANCE, Base

SIDE_NAMES: Final = ["front", "flank", "rear", "flank"]


def arc_of(base: Base, x: float, y: float) -> int:
    ahead, right = local(base, x, y)
    if abs(ahead) - base.half_depth >= abs(right) - base.half_width - TOLERANCE:
        return FRONT if ahead > 0.0 else REAR
    return RIGHT if right > 0.0 else LEFT


def arc_facing(target: Base, charger: Base) -> int:
    """The target's arc that holds most of the charger's frontage."""
    x, y = front_of(charger)
    return arc_of(target, x, y)


def is_ahead(base: Base, x: float, y: float) -> bool:
    ahead, right = local(base, x, y)
    ahead -= base.half_depth - TOLERANCE
    return ahead >= 0.0 and abs(right) - base.half_width <= ahead


def has_ahead(base: Base, target: Base) -> bool:
    """Whether any of the target is in the front arc."""
    if is_ahead(base, target.x, target.y):
        return True
    for index in range(4):
        x, y = target.corner(index)
        if is_ahead(base, x, y):
            return True
    x, y = front_of(base)
    x, y = target.nearest_point(x, y)
    return is_ahead(base, x, y)


def side_touching(base: Base, other: Base) -> int:
    """Which of its sides is against another, square-on, footprint."""
    ahead, right = local(base, other.x, other.y)
    is_crosswise = abs(base.fx * other.fx + base.fy * other.fy) < 0.5
    long = other.half_width if is_crosswise else other.half_depth
    broad = other.half_depth if is_crosswise else other.half_width
    if abs(ahead) - base.half_depth - long >= abs(right) - base.half_width - broad:
        return FRONT if ahead > 0.0 else REAR
    return RIGHT if right > 0.0 else LEFT


def half_side(base: Base, side: int) -> float:
    return base.half_width if side & 1 == 0 else base.half_depth


def offset_along(base: Base, side: int, x: float, y: float) -> float:
    """How far a point is along one of its sides, clockwise from the middle."""
    nx, ny = base.normal(side)
    return (y - base.y) * nx - (x - base.x) * ny
