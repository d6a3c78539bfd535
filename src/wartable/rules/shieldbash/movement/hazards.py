"""What may interrupt a move, in the order that it is met."""

from __future__ import annotations

from enum import Enum
from typing import Final

from wartable.geometry.contact import overlaps, touches, within
from wartable.geometry.maze import SLACK
from wartable.geometry.paths import Leg, Path
from wartable.geometry.shapes import (
    FRONT,
    NEVER,
    TOLERANCE,
    Base,
    centre_distance,
    direction_of,
    length_of,
)
from wartable.rules.shieldbash.combat.perils import flames, is_in_flames
from wartable.rules.shieldbash.combat.shove import is_safe_step
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import barricade_between, is_ready, is_walled_off
from wartable.rules.shieldbash.model.fighter import Fighter, Guard
from wartable.rules.shieldbash.model.gait import Gait
from wartable.rules.shieldbash.model.pairs import partner_of
from wartable.rules.shieldbash.model.questions import Way
from wartable.rules.shieldbash.model.space import (
    contact_spots,
    entanglements,
    has_room,
    nearest_first,
)
from wartable.rules.shieldbash.movement.barriers import maze_for
from wartable.rules.shieldbash.movement.ground import is_in_mid_air, survey

INTERCEPTED: Final = "intercept"
# One who trips on what he began in gets this far first.
STUMBLE: Final = 1.0
_PASSING: Final = 1.0
# Where there is no room to intercept, the next place to try is this much further on.
_RETRY: Final = 0.3
# How nearly the point is found at which he comes near enough to be struck.
_FINE: Final = 0.02


class Danger(Enum):
    TRIP = "trip"
    DROP = "drop"
    SQUEEZE = "squeeze"
    FIRE = "fire"
    INTERCEPTION = "intercept"
    GUARD_INTERCEPTION = "guard-intercept"
    SPRINT_INTERCEPTION = "sprint-intercept"
    # An enemy who cannot step in strikes at a sprinter from where he stands.
    SWIPE = "sprint-strike"
    # A Ready enemy strikes at a rider who passes him.
    PASSING = "passing"


class Hazard:
    def __init__(self, danger: Danger, distance: float, enemy: Fighter | None = None) -> None:
        self.danger: Final = danger
        self.distance: Final = distance
        self.enemy: Final = enemy
        # For an interception, where the mover and the enemy would stand.
        self.meeting: tuple[Base, Base] | None = None


def hazards_on(battle: Battle, mover: Fighter, way: Way, path: Path, gait: Gait) -> list[Hazard]:
    hazards: list[Hazard] = []
    if path.length < TOLERANCE and not gait.hops:
        return hazards
    if not mover.profile.flies:
        if gait.hops:
            _add_landing(hazards, battle, mover, way.end, path, gait)
        else:
            _add_terrain(hazards, battle, mover, way, path, gait)
    if gait.ready_range > 0.0 or gait.guard_range > 0.0:
        reach = (
            path.length + mover.base.radius + TOLERANCE + max(gait.ready_range, gait.guard_range)
        )
        for enemy in battle.fighters:
            near = enemy.side != mover.side and enemy.base.is_near(
                mover.base.x, mover.base.y, reach
            )
            if near and is_ready(battle, enemy):
                _add_enemy(hazards, battle, mover, way, path, gait, enemy)
    if len(hazards) > 1:
        hazards.sort(key=_distance)
    return hazards


def _distance(hazard: Hazard) -> float:
    return hazard.distance


def _add_landing(
    hazards: list[Hazard], battle: Battle, mover: Fighter, end: Base, path: Path, gait: Gait
) -> None:
    if not gait.careful:
        near = entanglements(battle, mover, centre_distance(mover.base, end))
        if any(overlaps(end, shape) for shape in near):
            hazards.append(Hazard(Danger.TRIP, path.length))
    if is_in_flames(battle, end):
        hazards.append(Hazard(Danger.FIRE, path.length))


def _add_terrain(
    hazards: list[Hazard], battle: Battle, mover: Fighter, way: Way, path: Path, gait: Gait
) -> None:
    radius = mover.profile.half_size - SLACK
    if not gait.careful:
        trip = NEVER
        for shape in entanglements(battle, mover, path.length):
            if overlaps(mover.base, shape):
                trip = min(STUMBLE, path.length)
                break
            trip = min(trip, path.entry(shape, radius))
            if overlaps(way.end, shape):
                trip = min(trip, path.length)
        if trip != NEVER:
            hazards.append(Hazard(Danger.TRIP, trip))
        if way.squeeze != NEVER:
            hazards.append(Hazard(Danger.SQUEEZE, way.squeeze))
    if not gait.short:
        for drop in survey(battle, mover, path, gait).drops:
            hazards.append(Hazard(Danger.DROP, drop))
    if (battle.burning or battle.items) and not gait.fireproof:
        fire = NEVER
        for shape, heat in flames(battle):
            fire = min(fire, path.entry(shape, radius + heat))
        if fire != NEVER:
            hazards.append(Hazard(Danger.FIRE, fire))


def _add_enemy(
    hazards: list[Hazard],
    battle: Battle,
    mover: Fighter,
    way: Way,
    path: Path,
    gait: Gait,
    enemy: Fighter,
) -> None:
    partner = partner_of(battle, enemy)
    ends_in_contact = touches(way.end, enemy.base) or (
        partner is not None and partner.able and touches(way.end, partner.base)
    )
    free = enemy.profile.may_engage and not enemy.has_used(INTERCEPTED)
    on_guard = free and enemy.guard is Guard.MELEE and gait.guard_range > 0.0
    if on_guard:
        danger = Danger.GUARD_INTERCEPTION
        on_guard = _add_interception(hazards, battle, mover, path, gait, enemy, danger)
    # One whom he runs into has his free attack on arrival. Those on sprinters have no limit.
    if gait.reckless and not on_guard and not ends_in_contact:
        danger = Danger.SPRINT_INTERCEPTION
        if not _add_interception(hazards, battle, mover, path, gait, enemy, danger):
            _add_swipe(hazards, battle, mover, path, gait, enemy)
    # A rider cannot be Engaged, so the Ready strike at him and do not step in.
    if not mover.profile.can_be_engaged:
        passing = NEVER if ends_in_contact else _passing(battle, path, mover, enemy)
        if passing != NEVER:
            hazards.append(Hazard(Danger.PASSING, passing, enemy))
    elif free and gait.ready_range > 0.0 and not gait.reckless:
        # There is nothing to gain by stepping out to meet one who is coming to him anyway.
        if not ends_in_contact or enemy.base.side_toward(way.end.x, way.end.y) != FRONT:
            _add_interception(hazards, battle, mover, path, gait, enemy, Danger.INTERCEPTION)


def _posed_at(path: Path, mover: Fighter, distance: float) -> Base:
    x, y, fx, fy = path.at(distance)
    return mover.base.posed(x, y, fx, fy)


def _coming_within(path: Path, mover: Fighter, enemy: Fighter, inches: float) -> float:
    """How far he goes before he has come within some inches of the enemy, base to base."""
    post, half = enemy.base, mover.profile.half_size
    closing = path.approach(post.x, post.y, mover.base.radius + post.radius + inches + TOLERANCE)
    for leg in path.legs:
        low, high = max(closing, leg.before), leg.before + leg.length
        if low <= high and within(_swept(leg, half, low, high), post, inches):
            first = low
            while high - low > _FINE:
                middle = (low + high) / 2.0
                if within(_swept(leg, half, first, middle), post, inches):
                    high = middle
                else:
                    low = middle
            return high
    return NEVER


def _passing(battle: Battle, path: Path, mover: Fighter, enemy: Fighter) -> float:
    """How far a rider goes before the enemy is near enough, with no Obstacle between them."""
    first = distance = _coming_within(path, mover, enemy, _PASSING)
    while distance <= path.length + TOLERANCE:
        base = _posed_at(path, mover, distance)
        near = distance == first or within(base, enemy.base, _PASSING)
        if near and not is_walled_off(battle, enemy.base, base):
            return distance
        distance += _RETRY
    return NEVER


def _swept(leg: Leg, half: float, start: float, end: float) -> Base:
    """The ground that a base covers between two distances on one leg."""
    along = (start + end) / 2.0 - leg.before
    x, y = leg.x + leg.ux * along, leg.y + leg.uy * along
    return Base(x, y, leg.ux, leg.uy, half, half + (end - start) / 2.0)


def _add_swipe(
    hazards: list[Hazard], battle: Battle, mover: Fighter, path: Path, gait: Gait, enemy: Fighter
) -> None:
    """With Reach he needs no contact, and anyone can strike across a barricade."""
    if enemy.profile.reach == 0.0 and not battle.field.barricades:
        return
    distance = _coming_within(path, mover, enemy, gait.ready_range)
    while distance <= path.length:
        base = _posed_at(path, mover, distance)
        if enemy.profile.reach > 0.0:
            near = within(base, enemy.base, gait.ready_range)
            is_open_to_him = near and not is_walled_off(battle, enemy.base, base)
        else:
            is_open_to_him = barricade_between(battle, enemy.base, base)
        if is_open_to_him:
            hazards.append(Hazard(Danger.SWIPE, distance, enemy))
            return
        distance += _RETRY


def _add_interception(
    hazards: list[Hazard],
    battle: Battle,
    mover: Fighter,
    path: Path,
    gait: Gait,
    enemy: Fighter,
    danger: Danger,
) -> bool:
    """Find the first place where the enemy can step straight in and meet him face to face."""
    if not enemy.profile.may_engage:
        return False
    step = _step(gait, danger)
    post, contact = enemy.base, mover.profile.half_size + enemy.profile.half_size
    distance = path.approach(post.x, post.y, contact + step + TOLERANCE / 2.0)
    if distance == NEVER and danger is Danger.SPRINT_INTERCEPTION:
        # Only a corner of either base may come near enough, which makes the step a little longer.
        distance = _coming_within(path, mover, enemy, step)
        step += mover.base.radius + post.radius - contact
    while distance <= path.length:
        x, y = path.point_at(distance)
        stride = length_of(x - post.x, y - post.y) - contact
        if stride > step + TOLERANCE:
            return False
        ux, uy = direction_of(x - post.x, y - post.y)
        halted = mover.base.posed(x, y, -ux, -uy)
        advanced = post.posed(post.x + ux * stride, post.y + uy * stride, ux, uy)
        if (
            has_room(battle, mover, halted)
            and is_safe_step(battle, enemy, advanced, mover)
            and maze_for(battle, enemy, step, mover).run(post.x, post.y, ux, uy, stride) >= stride
            and (not battle.field.is_broken or _can_halt(battle, mover, path, gait, distance))
        ):
            hazard = Hazard(danger, distance, enemy)
            hazard.meeting = (halted, advanced)
            hazards.append(hazard)
            return True
        distance += _RETRY
    return False


def late_meeting(
    battle: Battle, mover: Fighter, end: Base, gait: Gait, hazard: Hazard
) -> Base | None:
    """Where an enemy can step straight in to engage him, once he has stopped at `end`."""
    enemy = hazard.enemy
    assert enemy is not None
    post, step = enemy.base, _step(gait, hazard.danger)
    if not end.is_near(post.x, post.y, post.radius + step) or touches(end, post):
        return None
    spot = nearest_first(contact_spots(post, end), post.x, post.y)[0]
    stride = length_of(spot.x - post.x, spot.y - post.y)
    if stride > step + TOLERANCE or not is_safe_step(battle, enemy, spot, mover):
        return None
    ux, uy = direction_of(spot.x - post.x, spot.y - post.y)
    clear = maze_for(battle, enemy, step, mover).run(post.x, post.y, ux, uy, stride) >= stride
    return spot if clear else None


def _step(gait: Gait, danger: Danger) -> float:
    return gait.guard_range if danger is Danger.GUARD_INTERCEPTION else gait.ready_range


def _can_halt(battle: Battle, mover: Fighter, path: Path, gait: Gait, distance: float) -> bool:
    followed = survey(battle, mover, path.between(0.0, distance), gait).limit == NEVER
    return followed and not is_in_mid_air(battle, mover, path, distance)
