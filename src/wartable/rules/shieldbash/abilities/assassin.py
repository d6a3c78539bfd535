"""Assassin: an extra Might die, and the advantage of coming from behind."""

from __future__ import annotations

from typing import Final

from wartable.kernel.table import Table
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.attack import Attack, Delivery
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import backs_turned
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.froth import spend_froth
from wartable.rules.shieldbash.model.questions import NO, YES, ask_before

# The bits of the enemies behind whom he has begun a move during this Stone.
STALKING: Final = "stalking"
PRICE: Final = 2


class Assassin(Ability):
    def on_stone(self, battle: Battle, table: Table, owner: Fighter) -> None:
        owner.clear_mark(STALKING)

    def on_setting_out(self, battle: Battle, owner: Fighter) -> None:
        behind = backs_turned(battle, owner)
        if behind:
            owner.set_mark(STALKING, owner.mark(STALKING) | behind)

    def surprises(self, owner: Fighter, enemy: Fighter) -> bool:
        return owner.mark(STALKING) & enemy.bit != 0

    def prepare_attack(self, battle: Battle, table: Table, attack: Attack) -> None:
        owner = attack.attacker
        if attack.charging:
            attack.spare_dice = 1
        elif attack.declared and attack.name == "Attack" and battle.froth[owner.side] >= PRICE:
            wanted = ask_before(table, "assassin", owner, attack, [NO, YES]) is YES
            if wanted and spend_froth(battle, table, owner.side, PRICE, "strike as an Assassin"):
                attack.spare_dice = 1

    def adjust_attack(self, battle: Battle, attack: Attack) -> None:
        if attack.delivery is Delivery.MELEE and attack.attacker.mark(STALKING) & attack.target.bit:
            attack.add(self.name, 2)
