"""Two Weapons: a Parry or a Counterattack, and two attacks of his own."""

from __future__ import annotations

from typing import Final

from wartable.kernel.decision import Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.actions.melee import Flurry
from wartable.rules.shieldbash.combat.melee import may_be_countered
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.attack import Attack, Delivery
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.profile import Profile
from wartable.rules.shieldbash.model.questions import ask_before

PARRY: Final = Option("parry")
COUNTER: Final = Option("counter")
PARRY_PENALTY: Final = -1
COUNTER_PENALTY: Final = -2


class TwoWeapons(Ability):
    def equip(self, profile: Profile) -> None:
        profile.actions.append(Flurry("two-attacks", "Two attacks", self.name, 2, -3))

    def needs_weapons(self) -> bool:
        return True

    def brace(self, battle: Battle, table: Table, attack: Attack) -> None:
        """He parries, unless giving that up would win him a counterattack and he chooses to."""
        owner = attack.target
        if attack.delivery is not Delivery.MELEE or not may_be_countered(battle, attack):
            return
        if any(
            other.counterattack_penalty(attack) is not None for other in owner.profile.abilities
        ):
            return
        choice = ask_before(table, "parry", owner, attack, [PARRY, COUNTER])
        attack.answered_in_kind = choice is COUNTER

    def adjust_defence(self, battle: Battle, attack: Attack) -> None:
        parries = attack.delivery is Delivery.MELEE and not attack.answered_in_kind
        if parries and attack.target.able:
            attack.add("Parry", PARRY_PENALTY)

    def counterattack_penalty(self, attack: Attack) -> int | None:
        return COUNTER_PENALTY if attack.answered_in_kind else None
