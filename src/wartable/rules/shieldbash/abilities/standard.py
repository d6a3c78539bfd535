"""Standard: it heartens the friends about its bearer."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import within
from wartable.rules.shieldbash.actions.picking_up import STANDARD
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.scenario import NO_ONE, Item

STANDARD_RANGE: Final = 2.0


class Standard(Ability):
    """The standard is an item, so it goes on working for whichever friend picks it up."""

    def is_watcher(self) -> bool:
        return True

    def on_start(self, battle: Battle, owner: Fighter) -> None:
        name = f"{owner.name}'s standard"
        battle.items = [*battle.items, Item(STANDARD, name, owner.side, owner.number, 0.0, 0.0)]

    def aid_skill(self, battle: Battle, owner: Fighter, fighter: Fighter) -> int:
        return 1 if is_by_the_standard(battle, fighter) else 0

    def assures_recovery(self, battle: Battle, owner: Fighter, fighter: Fighter) -> bool:
        return is_by_the_standard(battle, fighter)


def is_by_the_standard(battle: Battle, fighter: Fighter) -> bool:
    for item in battle.items:
        if item.kind == STANDARD and item.side == fighter.side and item.holder != NO_ONE:
            bearer = battle.piece_of(battle.fighters[item.holder])
            if bearer.standing and within(bearer.base, fighter.base, STANDARD_RANGE):
                return True
    return False
