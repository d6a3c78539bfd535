"""Where a charger meets its target: square on, in the right arc, with the most in contact."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import flush_against
from wartable.geometry.frames import runs_into
from wartable.geometry.shapes import Base
from wartable.rules.ninth_age.model.arcs import arc_facing, half_side, offset_along
from wartable.rules.ninth_age.model.battle import Battle
from wartable.rules.ninth_age.model.keywords import FLY
from wartable.rules.ninth_age.model.scenario import NOBODY
from wartable.rules.ninth_age.model.unit import DOWNHILL, FRESH, Unit
from wartable.rules.ninth_age.movement.mover import leading_edge

LEAST_CONTACT: Final = 0.3


def find_landing(battle: Battle, unit: Unit, target: Unit, checks_path: bool) -> Base | None:
    start, there = unit.base, target.base
    side = arc_facing(there, start)
    own = offset_along(there, side, start.x, start.y)
    sign = 1.0 if own >= 0.0 else -1.0
    half = half_side(there, side)
    snug = abs(half - start.half_width)
    widest = half + start.half_width - min(LEAST_CONTACT, half, start.half_width)
    offsets = [max(-snug, min(snug, own))]
    for offset in [snug, (snug + widest) / 2.0, min(widest, start.half_width), widest]:
        offsets += [sign * offset, -sign * offset]
    offsets.sort(key=lambda offset: max(snug, abs(offset)))
    partner = _partner(battle, unit, target, side)
    if partner is not None:
        beyond = own >= offset_along(there, side, partner.base.x, partner.base.y)
        offsets.insert(0, min(widest, start.half_width) * (1.0 if beyond else -1.0))
    for offset in offsets:
        end = flush_against(start, there, side, offset)
        if battle.has_room(end, unit, target):
            if not checks_path or unit.all_have(FLY) or _is_open(battle, unit, target, end):
                return end
    return None


def _partner(battle: Battle, unit: Unit, target: Unit, side: int) -> Unit | None:
    """Another that is yet to charge the same side, and needs half of it."""
    for number in battle.chargers:
        other = battle.units[number]
        if other is not unit and other.quarry == target.number:
            if arc_facing(target.base, other.base) == side:
                return other
    return None


def _is_open(battle: Battle, unit: Unit, target: Unit, end: Base) -> bool:
    """Whether its front gets there. Those that are charging too are taken to be out of the way."""
    first, last = leading_edge(unit.base), leading_edge(end)
    for other in battle.units:
        if other.standing and other is not unit and other is not target:
            if other.quarry == NOBODY and runs_into(first, last, other.base):
                return False
    for ground in battle.field.impassable:
        if runs_into(first, last, ground):
            return False
    return True


def engage(battle: Battle, unit: Unit, target: Unit, landing: Base) -> None:
    field = battle.field
    unit.mark(FRESH)
    if field.is_on_hill(unit.base) and not field.is_on_hill(landing):
        unit.mark(DOWNHILL)
    if not target.foes:
        target.mark(FRESH)
    unit.base, unit.charged = landing, target.number
    unit.foes = [*unit.foes, target.number]
    target.foes = [*target.foes, unit.number]
