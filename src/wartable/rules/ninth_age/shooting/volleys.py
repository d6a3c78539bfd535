"""Weapons that roll to hit with every shot."""

from __future__ import annotations

from typing import Final

from wartable.kernel.decision import EVERYONE
from wartable.kernel.table import Table
from wartable.kernel.words import counted, signed
from wartable.rules.ninth_age.harm.casualties import hit_member, hit_unit
from wartable.rules.ninth_age.harm.rolls import FUMBLE, POISON, hits_in
from wartable.rules.ninth_age.harm.tables import needing
from wartable.rules.ninth_age.model import events
from wartable.rules.ninth_age.model.battle import Battle
from wartable.rules.ninth_age.model.unit import Unit
from wartable.rules.ninth_age.model.weapons import TOXIC, Firing, Gun, Harm
from wartable.rules.ninth_age.shooting.aim import Aim, friends_engaged
from wartable.rules.ninth_age.shooting.shot import Shot

LEAK: Final = Harm(3, 6, TOXIC)
ON_TARGET: Final = 4


def roll_shots(table: Table, gun: Gun) -> tuple[int, bool]:
    """How many shots each model fires, and whether the weapon misfires."""
    shots = gun.shots
    if gun.firing is not Firing.TEAM:
        return (shots.plus, False)
    faces = table.roll_faces(shots.count)
    return (sum(faces) * shots.times + shots.plus, len(set(faces)) < len(faces))


def roll_on_target(table: Table, hits: int) -> int:
    """Callous: those of the hits on a combat that fall on the enemy."""
    return table.pool(hits % POISON, ON_TARGET) + POISON * table.pool(hits // POISON, ON_TARGET)


class Volley(Shot):
    def __init__(
        self, battle: Battle, shooter: Unit, gun: Gun, target: Unit, reacting: bool
    ) -> None:
        super().__init__(battle, shooter, gun, target)
        self.reacting: Final = reacting
        self.shots_each = gun.shots.plus

    def fire(self, table: Table) -> None:
        self.shots_each, misfires = roll_shots(table, self.gun)
        if misfires:
            self.misfire(table)
        else:
            self.fire_anyway(table, self.target)

    def fire_anyway(self, table: Table, target: Unit) -> None:
        battle, shooter, gun = self.battle, self.shooter, self.gun
        aim = Aim(battle, shooter, gun, target, self.reacting)
        hits = 0
        for models, is_far in aim.groups():
            shots = models * self.shots_each
            scored = table.in_stages(aim.hitting(is_far), shots)
            hits += scored
            if table.reporting:
                text = f"{shooter.does('shoot')} at {target.name}: {counted(shots, 'shot')}, "
                text += f"{counted(hits_in(scored), 'hit')} on {needing(aim.needs(is_far))}"
                text += f" = {account_of(aim, is_far)}."
                table.report("shot", text, shooter.piece, target.number)
        if target.foes and target.side != shooter.side:
            self._into_combat(table, target, hits % FUMBLE)
        else:
            self._land(table, target, hits % FUMBLE)
        if hits >= FUMBLE:
            self.strikes(self.unit)
            if table.reporting:
                self.tell(table, f"the {gun.name} leaks on {counted(hits // FUMBLE, 'natural 1')}.")
            hit_member(battle, table, None, shooter, LEAK, hits // FUMBLE)

    def _land(self, table: Table, unit: Unit, hits: int) -> None:
        if hits:
            self.strikes(unit)
            hit_unit(self.battle, table, self.shooter, unit, self.gun.harm, hits)

    def _into_combat(self, table: Table, target: Unit, hits: int) -> None:
        """Callous: each hit is on the target on a 4+, and otherwise on a friend in that combat."""
        friends = friends_engaged(self.battle, self.shooter.side, target)
        true = roll_on_target(table, hits)
        stray = hits - true
        if stray:
            table.mark(events.HIT_FRIENDS, self.unit.number)
        shares = [stray]
        if len(friends) > 1:
            places = list(range(len(friends)))
            shares = [0] * len(friends)
            for hit in [1] * (stray % POISON) + [POISON] * (stray // POISON):
                shares[table.draw(places, EVERYONE)] += hit
        if table.reporting and hits:
            text = f"Callous: {hits_in(true)} on {target.name} on 4+, {hits_in(stray)} on friends."
            table.report("test", text, self.shooter.piece)
        self._land(table, target, true)
        for at, friend in enumerate(friends):
            self._land(table, friend, shares[at])


def account_of(aim: Aim, is_far: bool) -> str:
    terms = [f"{why.lower()} {signed(amount)}" for why, amount in aim.terms(is_far)]
    return ", ".join([f"BS {aim.shooter.profile.aim}", *terms])
