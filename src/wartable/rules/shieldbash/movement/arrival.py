"""What a fighter meets as he comes into contact."""

from __future__ import annotations

from wartable.geometry.contact import touches
from wartable.geometry.shapes import Base
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.melee import free_attack
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import is_ready
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.froth import offer_froth
from wartable.rules.shieldbash.model.pairs import with_partner
from wartable.rules.shieldbash.model.space import quarter_turned


def newly_met(battle: Battle, mover: Fighter, end: Base) -> list[tuple[Fighter, bool]]:
    """Each enemy whom he is about to touch and does not yet, and whether that enemy is Ready."""
    return [
        (enemy, is_ready(battle, enemy))
        for enemy in battle.fighters
        if enemy.side != mover.side
        and enemy.standing
        and touches(end, enemy.base)
        and not enemy.touches(mover)
    ]


def surprises(mover: Fighter, enemy: Fighter) -> bool:
    """Whether the enemy cannot turn to face him by any means."""
    return any(ability.surprises(mover, enemy) for ability in mover.profile.abilities)


def arrive(
    battle: Battle, table: Table, mover: Fighter, enemy: Fighter, was_ready: bool, reckless: bool
) -> None:
    """An enemy whom he has reached may turn to face him, and may have free attacks."""
    if not enemy.touches(mover):
        return
    if enemy.able and not surprises(mover, enemy):
        if reckless and was_ready:
            turn_to_face(battle, table, enemy, mover)
        elif enemy.has_behind(mover.base.x, mover.base.y):
            if offer_froth(battle, table, "turn-to-face", "turn and face a new foe", enemy, mover):
                turn_to_face(battle, table, enemy, mover)
    if reckless:
        free_attack(battle, table, "free attack on a Sprint", enemy, mover)
    if was_ready:
        for owner in with_partner(battle, enemy):
            for ability in owner.profile.abilities:
                if owner is enemy or not enemy.profile.has(ability.name):
                    ability.on_contact(battle, table, owner, mover)


def turn_to_face(battle: Battle, table: Table, fighter: Fighter, enemy: Fighter) -> None:
    turned = quarter_turned(fighter.base, enemy.base)
    if turned is not fighter.base:
        battle.place(fighter, turned)
        if table.reporting:
            table.report("move", f"{fighter.name} turns to face {enemy.name}.", fighter.number)
