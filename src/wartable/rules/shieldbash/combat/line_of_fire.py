"""What a shooter can see, what is in the way of his shot, and what a miss may hit."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import overlaps, within
from wartable.geometry.shapes import Base, Shape, centre_distance, heading, strip
from wartable.geometry.sight import sees
from wartable.rules.shieldbash.model.attack import Attack
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import ADJACENT
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.pairs import bits_of_pair, one_of_each_pair
from wartable.rules.shieldbash.model.terrain import Patch

PATH_WIDTH: Final = 1.0
STRAY_DISTANCE: Final = 1.0
# A fighter sees over sheer ground that is less than this much above his feet or his target's.
EYE_LEVEL: Final = 1.0


class Bystander:
    """A fighter or a thing that a stray shot may hit."""

    def __init__(self, distance: float, name: str, fighter: Fighter | None) -> None:
        self.distance: Final = distance
        self.name: Final = name
        self.fighter: Final = fighter


def can_see(battle: Battle, viewer: Fighter, target: Fighter) -> bool:
    """Obstacles and tall ground block sight. Fighters and barricades only obstruct it."""
    field = battle.field
    if not battle.destroyed and not field.rims:
        return sees(viewer.base.x, viewer.base.y, target.base, field.walls)
    blockers = [patch.shape for patch in field.obstacles if battle.stands(patch.feature)]
    if field.rims:
        eyes = max(viewer.ground.height, target.ground.height) + EYE_LEVEL
        blockers.extend(
            [p.shape for p in field.grounds if p.feature.sheer and p.feature.height > eyes]
        )
    return sees(viewer.base.x, viewer.base.y, target.base, blockers)


def shot_path(origin: Base, target: Base) -> Base | None:
    """The inch-wide path between two bases, or None if there is no room between them."""
    ux, uy = heading(origin, target)
    start, end = origin.half_depth, centre_distance(origin, target) - target.half_depth
    if end - start < ADJACENT:
        return None
    x, y = origin.x, origin.y
    return strip(x + ux * start, y + uy * start, x + ux * end, y + uy * end, PATH_WIDTH)


def is_obstructed(battle: Battle, attack: Attack) -> bool:
    path = shot_path(attack.origin, attack.target.base)
    if path is None:
        return False
    return bool(_fighters_on(battle, attack, path)) or bool(_things_on(battle, attack, path))


def bystanders(battle: Battle, attack: Attack) -> list[Bystander]:
    """All within an inch of the line from the shooter to the table's edge, nearest first."""
    origin = attack.origin
    ux, uy = heading(origin, attack.target.base)
    x, y = origin.x + ux * origin.half_depth, origin.y + uy * origin.half_depth
    far = min(battle.field.width + battle.field.height, attack.range)
    lane = strip(x, y, x + ux * far, y + uy * far, 2.0 * STRAY_DISTANCE)
    found = [
        Bystander(other.base.distance_to(x, y), other.name, other)
        for other in _fighters_on(battle, attack, lane)
    ]
    seen = 0
    for patch in _things_on(battle, attack, lane):
        if seen & patch.feature.bit == 0:
            seen |= patch.feature.bit
            found.append(Bystander(patch.shape.distance_to(x, y), patch.feature.name, None))
    found.sort(key=_distance)
    return found


def _distance(bystander: Bystander) -> float:
    return bystander.distance


def _fighters_on(battle: Battle, attack: Attack, lane: Shape) -> list[Fighter]:
    """A linked pair is one fighter, whether it shoots, is shot at or stands by."""
    parties = bits_of_pair(battle, attack.target)
    for source in battle.fighters:
        if source.base is attack.origin:
            parties |= bits_of_pair(battle, source)
    found = [
        other
        for other in battle.fighters
        if other.standing and parties & other.bit == 0 and overlaps(lane, other.base)
    ]
    return one_of_each_pair(battle, found)


def _things_on(battle: Battle, attack: Attack, lane: Shape) -> list[Patch]:
    """Obstacles and barricades, other than any that the shooter is directly behind."""
    return [
        patch
        for patch in battle.field.obstacles + battle.field.barricades
        if overlaps(lane, patch.shape)
        and battle.stands(patch.feature)
        and not within(attack.origin, patch.shape, ADJACENT)
    ]
