"""Who is on which beast. The whole party is one piece, which its first rider stands for."""

from __future__ import annotations

from typing import Final

from wartable.geometry.shapes import Base
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.harm import discombobulate, fall
from wartable.rules.shieldbash.combat.perils import settle
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter, Guard, Status
from wartable.rules.shieldbash.model.scenario import NO_ONE, ON_FOOT
from wartable.rules.shieldbash.model.space import has_room, spots_beside

MOUNT: Final = "Mount"
# Two of this people count as one passenger.
LITTLE_PEOPLE: Final = "Vorix"


def party_of(battle: Battle, rider: Fighter) -> list[Fighter]:
    """The rider and his passengers."""
    aboard = [f for f in battle.fighters if f.status is Status.ABOARD and f.carrier == rider.number]
    return [rider, *[fighter for fighter in aboard if not fighter.profile.has(MOUNT)]]


def form_on(mount: int, crowded: bool) -> str:
    return f"crowded on {mount}" if crowded else f"riding {mount}"


def seat(mount: Fighter, party: list[Fighter]) -> None:
    """Put a party on a mount, with its first as the rider. The caller stands him on the table."""
    halves = 0
    for fighter in party:
        halves += 1 if fighter.profile.people == LITTLE_PEOPLE else 2
    seats = max([ability.value for ability in mount.profile.abilities if ability.name == MOUNT])
    rider = party[0]
    rider.carrier = NO_ONE
    rider.take_form(form_on(mount.number, halves > 2 * seats))
    for fighter in [mount, *party[1:]]:
        fighter.status, fighter.carrier = Status.ABOARD, rider.number
        fighter.guard = Guard.NONE


def stand(battle: Battle, fighter: Fighter, at: Base) -> None:
    """Stand one who was part of a mounted piece on the table as himself."""
    fighter.carrier = NO_ONE
    fighter.take_form(ON_FOOT)
    battle.place(fighter, fighter.base.posed(at.x, at.y, at.fx, at.fy))


def throw(battle: Battle, table: Table, party: list[Fighter], base: Base, credit: int) -> None:
    """Each lands Discombobulated where there is room. One who finds none is crushed."""
    for fighter in party:
        fighter.take_form(ON_FOOT)
        under = fighter.base.posed(base.x, base.y, base.fx, base.fy)
        spots = [s for s in [under, *spots_beside(under, base)] if has_room(battle, fighter, s)]
        if spots:
            stand(battle, fighter, spots[0])
            discombobulate(battle, table, fighter, credit)
            settle(battle, table, fighter, credit)
        else:
            stand(battle, fighter, under)
            fall(battle, table, fighter, Status.INCAPACITATED, credit, " under his mount")
