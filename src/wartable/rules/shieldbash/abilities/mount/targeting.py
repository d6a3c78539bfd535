"""Attacks that are aimed, for a Froth, at the beast and not at its rider."""

from __future__ import annotations

from wartable.rules.shieldbash.abilities.mount.party import MOUNT
from wartable.rules.shieldbash.actions.melee import MeleeAttack
from wartable.rules.shieldbash.actions.ranged import RangedAttack
from wartable.rules.shieldbash.model.action import IRRELEVANT
from wartable.rules.shieldbash.model.attack import Attack
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.mounts import mount_of
from wartable.rules.shieldbash.model.scenario import ON_FOOT


def _at_the_mount(battle: Battle, attack: Attack) -> Attack:
    mount = mount_of(battle, attack.target)
    assert mount is not None
    attack.at_mount = attack.ignores_shield = True
    attack.toughness = mount.profile.toughness
    return attack


class StrikeTheMount(MeleeAttack):
    def __init__(self) -> None:
        super().__init__("strike-mount", "Strike the mount")
        self.rule, self.nothing_to_do = MOUNT, IRRELEVANT
        self.froth, self.froth_use = 1, "strike at a mount"

    def accepts(self, battle: Battle, fighter: Fighter, enemy: Fighter) -> bool:
        return enemy.form != ON_FOOT

    def blow(self, battle: Battle, fighter: Fighter, enemy: Fighter) -> Attack:
        return _at_the_mount(battle, Attack("strike at the mount", fighter, enemy))


class ShootTheMount(RangedAttack):
    def __init__(self) -> None:
        super().__init__("shoot-mount", "Shoot the mount")
        self.rule, self.nothing_to_do = MOUNT, IRRELEVANT
        self.froth, self.froth_use = 1, "shoot at a mount"

    def targets(self, battle: Battle, fighter: Fighter) -> list[Fighter]:
        return [enemy for enemy in super().targets(battle, fighter) if enemy.form != ON_FOOT]

    def missile(self, battle: Battle, fighter: Fighter, enemy: Fighter) -> Attack:
        return _at_the_mount(battle, super().missile(battle, fighter, enemy))
