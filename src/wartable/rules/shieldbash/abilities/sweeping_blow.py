"""Sweeping Blow: one swing from one fighter to another, through everyone between."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import overlaps, slide, within
from wartable.geometry.shapes import NEVER, Polygon, Shape, heading, strip
from wartable.kernel.decision import Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.line_of_fire import can_see
from wartable.rules.shieldbash.combat.melee import forestall, retaliate, swing
from wartable.rules.shieldbash.combat.prepared_shot import draw_fire
from wartable.rules.shieldbash.combat.shove import PUSH_DISTANCE, Shove
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.action import Action, Category, Needs, Pick
from wartable.rules.shieldbash.model.attack import Attack
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.mounts import wielder_of
from wartable.rules.shieldbash.model.pairs import bits_of_pair, one_of_each_pair
from wartable.rules.shieldbash.model.profile import Profile

SWEEP: Final = 2.0


class SweepingBlow(Ability):
    def equip(self, profile: Profile) -> None:
        profile.reach = 1.0
        profile.actions.append(Sweep())


class Sweep(Action):
    """A Pick's piece is where the swing ends, and its variant one more than where it starts."""

    def __init__(self) -> None:
        super().__init__("sweep", "Sweeping Blow", Category.COMBAT, Needs.ABLE)
        self.is_melee_attack = True
        self.nothing_to_do = 'There are not two fighters within 2" of him and of each other.'

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        own = bits_of_pair(battle, fighter)
        near = [
            other
            for other in battle.fighters
            if other.standing
            and own & other.bit == 0
            and within(fighter.base, other.base, SWEEP)
            and not fighter.has_behind(other.base.x, other.base.y)
            and can_see(battle, fighter, other)
        ]
        for first in near:
            one_end = bits_of_pair(battle, first)
            for last in near:
                if one_end & last.bit == 0 and within(first.base, last.base, SWEEP):
                    options.append(Pick(self, last.number, first.number + 1))

    def label(self, battle: Battle, pick: Pick) -> str:
        return f"Sweep from {battle.fighters[pick.variant - 1].name}"

    def area(self, battle: Battle, fighter: Fighter, pick: Pick) -> list[Shape]:
        """The triangle between the three centres, or its sides if it is flat."""
        here = fighter.base
        first, last = battle.fighters[pick.variant - 1].base, battle.fighters[pick.piece].base
        twice_area = (first.x - here.x) * (last.y - here.y) - (first.y - here.y) * (last.x - here.x)
        if abs(twice_area) < 0.05:
            return [strip(here.x, here.y, end.x, end.y, 0.1) for end in (first, last)]
        return [Polygon([(here.x, here.y), (first.x, first.y), (last.x, last.y)])]

    def attack(self, battle: Battle, fighter: Fighter, pick: Pick) -> Attack | None:
        return self.blow(battle, fighter, battle.fighters[pick.piece])

    def victims(self, battle: Battle, fighter: Fighter, pick: Pick) -> list[Fighter]:
        """Friend and foe in the order that the swing reaches them."""
        area = self.area(battle, fighter, pick)
        ux, uy = heading(battle.fighters[pick.variant - 1].base, battle.fighters[pick.piece].base)
        along: list[tuple[float, int]] = []
        own = bits_of_pair(battle, fighter)
        for other in battle.fighters:
            if other.standing and own & other.bit == 0:
                if any(overlaps(other.base, shape) for shape in area):
                    hx, hy = heading(fighter.base, other.base)
                    along.append((hx * ux + hy * uy, other.number))
        return one_of_each_pair(battle, [battle.fighters[number] for _, number in sorted(along)])

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        victims = self.victims(battle, fighter, pick)
        ux, uy = heading(battle.fighters[pick.variant - 1].base, battle.fighters[pick.piece].base)
        fighter.use("attacked")
        draw_fire(battle, table, fighter)
        for victim in victims:
            if victim.side != fighter.side:
                forestall(battle, table, self.blow(battle, fighter, victim))
        swept: list[Fighter] = []
        # A large fighter finishes his swing before anything comes of a fumble or a counterattack.
        owed: list[tuple[Attack, int]] = []
        for victim in victims:
            if fighter.able and victim.standing:
                attack = self.blow(battle, fighter, victim)
                outcome = swing(battle, table, attack)
                swept.append(victim)
                if fighter.profile.large:
                    owed.append((attack, outcome))
                else:
                    retaliate(battle, table, attack, outcome)
        for attack, outcome in owed:
            retaliate(battle, table, attack, outcome)
        # The furthest along goes first, to make room for the rest.
        for _, number in sorted([(f.base.lowest(-ux, -uy), f.number) for f in swept]):
            _sweep_aside(battle, table, fighter, battle.fighters[number], ux, uy)

    def blow(self, battle: Battle, fighter: Fighter, victim: Fighter) -> Attack:
        attack = Attack(self.name, fighter, victim)
        attack.ignores_shield = attack.ignores_barricades = True
        attack.pushes = False
        attack.wielder = wielder_of(battle, fighter, self.name)
        return attack


def _sweep_aside(
    battle: Battle, table: Table, sweeper: Fighter, victim: Fighter, ux: float, uy: float
) -> None:
    if not victim.standing:
        return
    # The sweeper's own base cuts the move short, and is no collision.
    room = slide(victim.base, ux, uy, sweeper.base) if sweeper.standing else NEVER
    shove = Shove(victim, sweeper, sweeper.side, ux, uy)
    shove.start(battle, min(PUSH_DISTANCE, room))
    if table.reporting:
        table.report("move", f"{victim.name} is swept aside.", victim.number)
    shove.finish(battle, table)
