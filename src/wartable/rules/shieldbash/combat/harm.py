"""Combat results: what a Might roll does to a fighter, and the Froth that it earns."""

from __future__ import annotations

from typing import Final

from wartable.kernel.table import Table
from wartable.rules.shieldbash.model.attack import Harm
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter, Guard, Status
from wartable.rules.shieldbash.model.froth import earn_spoils, note_kill
from wartable.rules.shieldbash.model.scenario import NEUTRAL, NO_ONE, NO_SIDE

# By how a Might roll compares with the Toughness.
HARMS: Final = [Harm.NONE, Harm.PUSH, Harm.DISCOMBOBULATE, Harm.INCAPACITATE, Harm.KILL]


def suffer(battle: Battle, table: Table, fighter: Fighter, harm: Harm, credit: int) -> None:
    """Apply any harm but a push. `credit` is the side that brought it about."""
    if harm is Harm.WOUND or harm is Harm.WOUND_AND_DISCOMBOBULATE:
        fighter.wounded = True
        if table.reporting:
            table.report("harm", f"{fighter.name} is Wounded.", fighter.number)
    if harm is Harm.DISCOMBOBULATE or harm is Harm.WOUND_AND_DISCOMBOBULATE:
        discombobulate(battle, table, fighter, credit)
    elif harm is Harm.INCAPACITATE:
        fall(battle, table, fighter, Status.INCAPACITATED, credit)
    elif harm is Harm.KILL:
        fall(battle, table, fighter, Status.KILLED, credit)


def discombobulate(battle: Battle, table: Table, fighter: Fighter, credit: int = NO_SIDE) -> None:
    if not fighter.standing:
        return
    if fighter.discombobulated:
        fall(battle, table, fighter, Status.INCAPACITATED, credit, " by a second Discombobulation")
        earn_spoils(battle, table, _gainer(fighter, credit), 1, "a second Discombobulation")
        return
    fighter.discombobulated = True
    if fighter.shaken:
        fighter.guard = Guard.NONE
    if table.reporting:
        table.report("harm", f"{fighter.name} is Discombobulated.", fighter.number)


def fall(
    battle: Battle,
    table: Table,
    fighter: Fighter,
    fate: Status,
    credit: int = NO_SIDE,
    cause: str = "",
    earns: bool = True,
) -> None:
    """Remove him as Incapacitated or Killed. His base stays where it is, as a marker."""
    if not fighter.standing:
        return
    profile = fighter.profile
    battle.remove(fighter, fate)
    fighter.discombobulated = False
    fighter.guard = Guard.NONE
    drop_everything(battle, fighter)
    if table.reporting:
        word = "Killed" if fate is Status.KILLED else "Incapacitated"
        table.report("harm", f"{fighter.name} is {word}{cause}.", fighter.number)
    gainer = _gainer(fighter, credit)
    note_kill(battle, table, gainer)
    for ability in profile.abilities:
        fighter.status = ability.on_fall(battle, table, fighter, fighter.status)
    if profile.bounty and earns:
        earn_spoils(battle, table, gainer, profile.bounty, f"{fighter.name} was a great loss")


def _gainer(fallen: Fighter, credit: int) -> int:
    """The enemy gains by a commander's loss, whatever its cause."""
    return credit if fallen.side == NEUTRAL else 1 - fallen.side


def drop_everything(battle: Battle, fighter: Fighter) -> None:
    for item in battle.items:
        if item.holder == fighter.number:
            battle.replace_item(item, item.lying_at(fighter.base.x, fighter.base.y))
    put_down_load(battle, fighter)


def put_down_load(battle: Battle, fighter: Fighter) -> None:
    if fighter.load != NO_ONE:
        body, here = battle.fighters[fighter.load], fighter.base
        body.base = body.base.posed(here.x, here.y, here.fx, here.fy)
        body.carrier = fighter.load = NO_ONE
