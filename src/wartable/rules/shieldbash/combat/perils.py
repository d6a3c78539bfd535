"""What the ground itself does to a fighter: Falling, Water and fire."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import overlaps
from wartable.geometry.shapes import Base, Shape
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.bodyguard import divert
from wartable.rules.shieldbash.combat.harm import discombobulate, drop_everything, fall, suffer
from wartable.rules.shieldbash.combat.might import harm_of, roll_might
from wartable.rules.shieldbash.model.attack import Attack, Delivery
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.checks import skill_check
from wartable.rules.shieldbash.model.dice import Might
from wartable.rules.shieldbash.model.fighter import Fighter, Guard, Status
from wartable.rules.shieldbash.model.scenario import NO_SIDE
from wartable.rules.shieldbash.model.space import fires
from wartable.rules.shieldbash.model.terrain import CHEST_DEEP, DEEP

FIRE_MIGHT: Final = Might(2)
# A burning ylark lies on a 40 mm base, and burns whoever passes within an inch of it.
PYRE_HALF_SIZE: Final = 20 / 25.4
PYRE_HEAT: Final = 1.0


def plunge(battle: Battle, table: Table, fighter: Fighter, height: float, credit: int) -> None:
    """He has gone over an edge against his will."""
    if table.reporting and height > 0.0:
        table.report("harm", f'{fighter.name} falls {height:g}".', fighter.number)
    values = battle.scenario.values
    if height < values.short_fall or (
        height <= values.long_fall and skill_check(battle, table, fighter, "land in one piece")
    ):
        discombobulate(battle, table, fighter, credit)
    else:
        fall(battle, table, fighter, Status.INCAPACITATED, credit, " by the fall")


def settle(battle: Battle, table: Table, fighter: Fighter, credit: int = NO_SIDE) -> None:
    """Meet any water that he has come to rest in."""
    if not fighter.standing or fighter.water_depth < CHEST_DEEP:
        return
    fighter.guard = Guard.NONE
    if fighter.water_depth < DEEP:
        return
    if fighter.profile.sinks:
        fall(battle, table, fighter, Status.KILLED, credit, " by drowning")
    else:
        swim(battle, table, fighter)


def swim(battle: Battle, table: Table, fighter: Fighter) -> None:
    """A swimmer lets go of his weapons, his shield and all that he carries."""
    fighter.guard = Guard.NONE
    drop_everything(battle, fighter)
    if not fighter.disarmed:
        fighter.disarmed = True
        fighter.take_form(fighter.form)
        if table.reporting:
            table.report("harm", f"{fighter.name} drops everything to swim.", fighter.number)


def flames(battle: Battle) -> list[tuple[Shape, float]]:
    """Every fire, and how near to it a fighter is burned."""
    flames = [(shape, 0.0) for shape in fires(battle)]
    for item in battle.items:
        if item.kind == "pyre":
            pyre = Base(item.x, item.y, 0.0, -1.0, PYRE_HALF_SIZE, PYRE_HALF_SIZE)
            flames.append((pyre, PYRE_HEAT))
    return flames


def is_in_flames(battle: Battle, base: Base) -> bool:
    for shape, heat in flames(battle):
        if (
            overlaps(base, shape)
            or shape.distance_to(base.x, base.y) < heat + base.half_width - 0.01
        ):
            return True
    return False


def burn(battle: Battle, table: Table, fighter: Fighter, credit: int = NO_SIDE) -> None:
    if table.reporting:
        table.report("harm", f"{fighter.name} is caught by the fire.", fighter.number)
    fire = Attack("Fire", fighter, fighter, Delivery.BLAST)
    fire.might = FIRE_MIGHT
    divert(battle, table, fire)
    harm = harm_of(fire, roll_might(battle, table, fire, False))
    suffer(battle, table, fire.target, harm, credit)
