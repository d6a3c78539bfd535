"""An ability that is made with no code: a modifier under a condition."""

from __future__ import annotations

from enum import Enum
from typing import Final

from wartable.geometry.contact import within
from wartable.rules.shieldbash.combat.might import toughness_against
from wartable.rules.shieldbash.combat.modifiers import in_shieldwall
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.attack import Attack, Delivery
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import engagers
from wartable.rules.shieldbash.model.fighter import Fighter, Guard
from wartable.rules.shieldbash.model.space import is_entangled

NEAR: Final = 4.0


class Stat(Enum):
    SKILL = "skill"
    MIGHT = "might"
    ENEMY_SKILL = "enemy-skill"
    ENEMY_MIGHT = "enemy-might"
    TOUGHNESS = "toughness"


class Condition(Enum):
    """The foe is the other party to the attack."""

    CHARGE = "charge"
    FROM_BEHIND = "from-behind"
    COUNTERATTACK = "counterattack"
    WOUNDED = "wounded"
    DISCOMBOBULATED = "discombobulated"
    ON_GUARD = "on-guard"
    UNMOVED = "unmoved"
    IN_SHIELDWALL = "in-shieldwall"
    HIGHER = "higher"
    ENTANGLED = "entangled"
    IN_WATER = "in-water"
    OUTNUMBERED = "outnumbered"
    ALONE = "alone"
    NEAR_LEADER = "near-leader"
    FOE_DISCOMBOBULATED = "foe-discombobulated"
    FOE_OUTNUMBERED = "foe-outnumbered"
    FOE_LARGE = "foe-large"
    FOE_SHIELDED = "foe-shielded"
    FOE_LEADS = "foe-leads"


class HouseAbility(Ability):
    """It is shown with its own summary, since no glossary has it."""

    def __init__(self, name: str, summary: str) -> None:
        super().__init__(name)
        self.summary: Final = summary


class Modifier(HouseAbility):
    def __init__(
        self, name: str, summary: str, stat: Stat, amount: int, conditions: list[Condition]
    ) -> None:
        super().__init__(name, summary)
        self.stat: Final = stat
        self.amount: Final = amount
        self.conditions: Final = conditions
        # Whoever makes it may narrow it to one kind of attack, and to one people, in lower case.
        self.delivery: Delivery | None = None
        self.foe_people = ""

    def adjust_attack(self, battle: Battle, attack: Attack) -> None:
        if self.stat is Stat.SKILL or self.stat is Stat.MIGHT:
            self._apply(battle, attack, attack.attacker, attack.target)

    def adjust_defence(self, battle: Battle, attack: Attack) -> None:
        if self.stat is not Stat.SKILL and self.stat is not Stat.MIGHT:
            self._apply(battle, attack, attack.target, attack.attacker)

    def _apply(self, battle: Battle, attack: Attack, owner: Fighter, foe: Fighter) -> None:
        if self.delivery is not None and attack.delivery is not self.delivery:
            return
        if self.foe_people and foe.profile.people.lower().removesuffix("s") != self.foe_people:
            return
        for condition in self.conditions:
            if not _holds(condition, battle, attack, owner, foe):
                return
        if self.stat is Stat.SKILL or self.stat is Stat.ENEMY_SKILL:
            attack.add(self.name, self.amount)
        elif self.stat is not Stat.TOUGHNESS:
            attack.might = attack.might.plus(self.amount)
        elif not attack.at_mount:
            attack.toughness = max(1, toughness_against(attack) + self.amount)


def _holds(
    condition: Condition, battle: Battle, attack: Attack, owner: Fighter, foe: Fighter
) -> bool:
    if condition is Condition.CHARGE:
        return attack.charging
    if condition is Condition.FROM_BEHIND:
        return attack.from_behind
    if condition is Condition.COUNTERATTACK:
        return attack.is_counterattack
    if condition is Condition.HIGHER:
        return owner.stands_above(foe)
    if condition is Condition.FOE_DISCOMBOBULATED:
        return foe.discombobulated
    if condition is Condition.FOE_OUTNUMBERED:
        return len(engagers(battle, foe)) > 1
    if condition is Condition.FOE_LARGE:
        return foe.profile.large
    if condition is Condition.FOE_SHIELDED:
        return foe.profile.shield < 0
    if condition is Condition.FOE_LEADS:
        return foe.profile.is_leader or foe.profile.is_hero
    return _holds_of(condition, battle, owner)


def _holds_of(condition: Condition, battle: Battle, owner: Fighter) -> bool:
    if condition is Condition.WOUNDED:
        return owner.wounded
    if condition is Condition.DISCOMBOBULATED:
        return owner.discombobulated
    if condition is Condition.ON_GUARD:
        return owner.guard is not Guard.NONE
    if condition is Condition.UNMOVED:
        return not owner.moved
    if condition is Condition.IN_SHIELDWALL:
        return in_shieldwall(battle, owner)
    if condition is Condition.ENTANGLED:
        return is_entangled(battle, owner)
    if condition is Condition.IN_WATER:
        return owner.water_depth > 0
    if condition is Condition.OUTNUMBERED:
        return len(engagers(battle, owner)) > 1
    near = [friend for friend in battle.friends_of(owner) if within(owner.base, friend.base, NEAR)]
    if condition is Condition.ALONE:
        return not near
    return any(friend.profile.is_leader for friend in near)
