"""Cannons, catapults and the Dreadmill's discharge."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import gap
from wartable.geometry.rays import crossing
from wartable.geometry.shapes import heading
from wartable.kernel.table import Table
from wartable.rules.ninth_age.harm.casualties import hit_member, hit_unit
from wartable.rules.ninth_age.harm.tables import needing
from wartable.rules.ninth_age.model.angles import random_direction, scatters
from wartable.rules.ninth_age.model.battle import Battle
from wartable.rules.ninth_age.model.dice import D6, Dice
from wartable.rules.ninth_age.model.unit import Unit
from wartable.rules.ninth_age.model.weapons import LIGHTNING, Firing, Gun, Harm
from wartable.rules.ninth_age.shooting.aim import Aim
from wartable.rules.ninth_age.shooting.shot import Shot, victims_among
from wartable.rules.ninth_age.shooting.sight import has_line_to
from wartable.rules.ninth_age.shooting.templates import (
    lay_disc,
    lay_line,
    stopped_by_ground,
    under_disc,
    under_line,
    units_along,
    units_under,
)
from wartable.rules.ninth_age.shooting.volleys import account_of

TEMPLATE_RADIUS: Final = 1.5
DISCHARGE_SHOTS: Final = 3
FULL_POWER: Final = 10
CANNON_LINE: Final = D6
# A catapult that sees its target takes off any distance that the die can give.
WIDEST_SCATTER: Final = 12

# What a roll gives in place of a number of hits, a distance or a Strength.
MISFIRE: Final = -1

# Where it starts, its direction and its length.
Line = tuple[float, float, float, float, float]


def roll_cannon(table: Table, needed: int) -> int:
    """One hit, none, or MISFIRE."""
    band = table.roll(1, [1, min(6, needed) - 1])
    if band == 0:
        return MISFIRE
    if band == 1 or needed > 9:
        return 0
    return 1 if needed <= 6 else table.pool(1, needed - 3)


def roll_artillery(table: Table) -> int:
    """An even number, or MISFIRE."""
    roll = D6.roll(table)
    return MISFIRE if roll == 6 else 2 * roll


def roll_scatter(table: Table, distance: int, correction: int) -> int:
    return distance if scatters(table) else max(0, distance - correction)


def strength_dice(gun: Gun) -> Dice:
    """A cannon's bolt of lightning rolls for its Strength."""
    is_bolt = gun.firing is Firing.CANNON and gun.harm.kinds & LIGHTNING != 0
    return Dice(1 if is_bolt else 0, 6, gun.harm.strength)


class CannonShot(Shot):
    """The ball goes on along its line for as long as it kills."""

    def fire(self, table: Table) -> None:
        aim = Aim(self.battle, self.shooter, self.gun, self.target, False)
        is_far = aim.near == 0
        hits = roll_cannon(table, aim.needs(is_far))
        if hits == MISFIRE:
            self.misfire(table)
            return
        if table.reporting:
            text = f"{self.shooter.does('fire')} at {self.target.name} on "
            text += f"{needing(aim.needs(is_far))} = {account_of(aim, is_far)}: "
            text += "a hit." if hits else "a miss."
            table.report("shot", text, self.shooter.piece, self.target.number)
        if hits:
            self.fire_anyway(table, self.target)

    def fire_anyway(self, table: Table, target: Unit) -> None:
        battle, strength = self.battle, strength_dice(self.gun).roll(table)
        x, y, ux, uy, length = line = self.line_through(target, float(CANNON_LINE.roll(table)))
        lay_line(battle, x, y, ux, uy, length)
        if table.reporting:
            self.tell(table, f'a Line Template of {length:.0f}" at Strength {strength}.')
        for at, victim in enumerate(self.victims(target, line)):
            body = battle.body(victim)
            before = body.form.strength
            self.strikes(body)
            hit_member(battle, table, self.shooter, victim, self.harm_to(at, strength), 1)
            if body.form.strength == before:
                return

    def line_through(self, target: Unit, length: float) -> Line:
        base = self.unit.base
        ux, uy = heading(base, target.base)
        enters = crossing(target.base, base.x, base.y, ux, uy)[0]
        x, y = base.x + ux * enters, base.y + uy * enters
        return (x, y, ux, uy, stopped_by_ground(self.battle, x, y, ux, uy, length))

    def victims(self, target: Unit, line: Line) -> list[Unit]:
        """Who takes each hit, nearest first."""
        battle = self.battle
        x, y, ux, uy, length = line
        victims: list[Unit] = []
        for unit in units_along(battle, x, y, ux, uy, length):
            victims += victims_among(battle, unit, under_line(battle, unit, x, y, ux, uy, length))
        return victims or [battle.lead(target)]

    def harm_to(self, place: int, strength: int) -> Harm:
        """A ball has half its Strength after the first model. A bolt keeps all of it."""
        harm = self.gun.harm
        is_slowed = place > 0 and not harm.kinds & LIGHTNING
        return harm.at_strength((strength + 1) // 2 if is_slowed else strength)


def endangers_friends(battle: Battle, side: int, target: Unit) -> bool:
    """Whether a catapult's template on the target would cover a friend or a combat."""
    for unit in units_under(battle, target.base.x, target.base.y, TEMPLATE_RADIUS):
        if unit.side == side or unit.foes:
            return True
    return False


class CatapultShot(Shot):
    def fire(self, table: Table) -> None:
        distance = roll_artillery(table)
        if distance == MISFIRE:
            self.misfire(table)
        else:
            self._drop(table, self.target, distance)

    def fire_anyway(self, table: Table, target: Unit) -> None:
        self._drop(table, target, WIDEST_SCATTER)

    def correction(self, target: Unit) -> int:
        """What a Hit on the scatter die takes off the distance."""
        is_seen = has_line_to(self.battle, self.unit, target, True)
        return WIDEST_SCATTER if is_seen else self.shooter.profile.aim

    def _drop(self, table: Table, target: Unit, distance: int) -> None:
        battle = self.battle
        distance = roll_scatter(table, distance, self.correction(target))
        ux, uy = random_direction(table) if distance else (0.0, 0.0)
        x, y = target.base.x + ux * distance, target.base.y + uy * distance
        lay_disc(battle, x, y, TEMPLATE_RADIUS)
        if table.reporting:
            fall = f'the shot scatters {distance}"' if distance else "a direct hit"
            text = f"{self.shooter.does('fire')} at {target.name}: {fall}."
            table.report("shot", text, self.shooter.piece, target.number)
        for unit in units_under(battle, x, y, TEMPLATE_RADIUS):
            self.hit_each(
                table, unit, under_disc(battle, unit, x, y, TEMPLATE_RADIUS), self.gun.harm
            )


def nearest_unit(battle: Battle, unit: Unit, reach: float) -> Unit | None:
    """Of either side. An enemy is taken before a friend that is as near."""
    nearest: Unit | None = None
    for side in (unit.side, 1 - unit.side):
        for other in battle.near(unit.base, side, reach):
            if other is not unit and other.form.strength:
                distance = gap(unit.base, other.base)
                if distance <= reach + 0.001:
                    nearest, reach = other, distance
    return nearest


class Discharge(Shot):
    """Three bolts that cannot miss, each at whoever is nearest."""

    def fire(self, table: Table) -> None:
        strength = roll_artillery(table)
        if strength == MISFIRE:
            self.misfire(table)
        else:
            self._arc(table, strength)

    def fire_anyway(self, table: Table, target: Unit) -> None:
        self._arc(table, FULL_POWER)

    def _arc(self, table: Table, strength: int) -> None:
        harm = self.gun.harm.at_strength(strength)
        for _ in range(DISCHARGE_SHOTS):
            victim = nearest_unit(self.battle, self.unit, self.gun.reach)
            if victim is None:
                return
            if table.reporting:
                text = f"{self.shooter.name}: a bolt of Strength {strength} at {victim.name}."
                table.report("shot", text, self.shooter.piece, victim.number)
            self.strikes(victim)
            hit_unit(self.battle, table, self.shooter, victim, harm, 1)
