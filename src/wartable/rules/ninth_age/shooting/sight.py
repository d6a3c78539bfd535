"""Line of Sight and cover."""

from __future__ import annotations

from typing import Final

from wartable.geometry.frames import front_of, point_at
from wartable.geometry.rays import crosses
from wartable.geometry.shapes import Base, Point, Shape, direction_of, length_of
from wartable.geometry.sight import is_clear
from wartable.rules.ninth_age.model.arcs import is_ahead
from wartable.rules.ninth_age.model.battle import Battle
from wartable.rules.ninth_age.model.troop_types import LARGE, SMALL
from wartable.rules.ninth_age.model.unit import Unit

SOFT_COVER: Final = 1
HARD_COVER: Final = 2
_QUARTERS: Final = [(0.5, 0.5), (0.5, -0.5), (-0.5, 0.5), (-0.5, -0.5)]


def height_of(battle: Battle, unit: Unit) -> int:
    return LARGE if battle.field.is_on_hill(unit.base) else unit.form.height


def _may_be_between(shape: Shape, a: Base, b: Base) -> bool:
    ux, uy = direction_of(b.x - a.x, b.y - a.y)
    dx, dy, reach = shape.x - a.x, shape.y - a.y, shape.radius + max(a.radius, b.radius)
    if abs(dx * uy - dy * ux) > reach:
        return False
    return -reach < dx * ux + dy * uy < length_of(b.x - a.x, b.y - a.y) + reach


def _obscuring(battle: Battle, a: Base, b: Base) -> list[Shape]:
    """Impassable ground, and the hills that neither stands on."""
    shapes = [ground for ground in battle.field.impassable if _may_be_between(ground, a, b)]
    for hill in battle.field.hills:
        if _may_be_between(hill, a, b):
            if not hill.contains(a.x, a.y) and not hill.contains(b.x, b.y):
                shapes.append(hill)
    return shapes


def _between(battle: Battle, viewer: Unit, target: Unit) -> list[Unit]:
    units: list[Unit] = []
    for other in battle.units:
        if other.standing and other is not viewer and other is not target:
            if _may_be_between(other.base, viewer.base, target.base):
                units.append(other)
    return units


def has_line_to(battle: Battle, viewer: Unit, target: Unit, all_round: bool) -> bool:
    """Past obscuring terrain and models taller than both. The caller has checked the arc."""
    base, there = viewer.base, target.base
    blockers = _obscuring(battle, base, there)
    height = max(height_of(battle, viewer), height_of(battle, target))
    if height < LARGE:
        for other in _between(battle, viewer, target):
            if height_of(battle, other) > height:
                blockers.append(other.base)
    if not blockers:
        return True
    for across in (0.0, -base.half_width, base.half_width):
        ex, ey = (base.x, base.y) if all_round else point_at(base, base.half_depth, across)
        for x, y in [there.nearest_point(ex, ey), *there.corners()]:
            if (all_round or is_ahead(base, x, y)) and is_clear(ex, ey, x, y, blockers):
                return True
    return False


def eye_of(unit: Unit) -> Point:
    return (unit.base.x, unit.base.y) if unit.is_machine() else front_of(unit.base)


def cover_of(battle: Battle, shooter: Unit, target: Unit, over_heads: bool) -> int:
    """What hides half of the target or more. The units of its own combat give none."""
    base, there = shooter.base, target.base
    hard = _obscuring(battle, base, there)
    soft = [wood for wood in battle.field.woods if not wood.contains(base.x, base.y)]
    if not over_heads:
        height = max(height_of(battle, shooter), height_of(battle, target))
        fighting = battle.combat_of(target)
        for other in _between(battle, shooter, target):
            if other not in fighting:
                its = height_of(battle, other)
                if its >= height:
                    hard.append(other.base)
                elif its > SMALL or height < LARGE:
                    soft.append(other.base)
    ex, ey = eye_of(shooter)
    behind_hard = behind_any = 0
    for ahead, right in _QUARTERS:
        x, y = point_at(there, ahead * there.half_depth, right * there.half_width)
        if not is_clear(ex, ey, x, y, hard):
            behind_hard += 1
            behind_any += 1
        elif any(crosses(shape, ex, ey, x, y) for shape in soft):
            behind_any += 1
    return HARD_COVER if behind_hard >= 2 else SOFT_COVER if behind_any >= 2 else 0
