"""Ranged Attack: the shot, its extreme results and stray shots."""

from __future__ import annotations

from wartable.geometry.contact import within
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.harm import discombobulate
from wartable.rules.shieldbash.combat.hit import HIT, MISS, conclude, land, roll_to_hit
from wartable.rules.shieldbash.combat.line_of_fire import bystanders, can_see
from wartable.rules.shieldbash.combat.recovery import roll_recovery
from wartable.rules.shieldbash.model.attack import Attack, Delivery
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.checks import skill_check
from wartable.rules.shieldbash.model.fighter import Fighter


def shot(name: str, shooter: Fighter, target: Fighter) -> Attack:
    attack = Attack(name, shooter, target, Delivery.SHOT)
    attack.range = shooter.profile.shooting_range
    return attack


def in_sights(battle: Battle, shooter: Fighter, enemy: Fighter, distance: float) -> bool:
    if not enemy.standing or enemy.side == shooter.side:
        return False
    return within(shooter.base, enemy.base, distance) and can_see(battle, shooter, enemy)


def shoot(battle: Battle, table: Table, attack: Attack) -> None:
    if loose(battle, table, attack):
        land(battle, table, attack)
        conclude(battle, table, attack, True)


def loose(battle: Battle, table: Table, attack: Attack) -> bool:
    """Roll a shot and play out a miss. True if it has hit, and its Might is yet to be rolled."""
    outcome = roll_to_hit(battle, table, attack)
    if outcome == HIT:
        return True
    shooter, target = attack.attacker, attack.target
    if battle.scenario.values.stray_shots:
        _stray(battle, table, attack)
    if outcome != MISS and shooter.standing:
        if outcome == 18 or not shooter.discombobulated:
            discombobulate(battle, table, shooter)
        if outcome < 18:
            roll_recovery(battle, table, shooter)
    attack.target = target
    conclude(battle, table, attack, False)
    return False


def _stray(battle: Battle, table: Table, attack: Attack) -> None:
    for bystander in bystanders(battle, attack):
        if not skill_check(battle, table, attack.attacker, f"miss {bystander.name}"):
            if table.reporting:
                table.report("harm", f"The Stray Shot hits {bystander.name}.")
            if bystander.fighter is not None:
                attack.strays_to(bystander.fighter)
                if attack.works_from_behind or not attack.from_behind:
                    land(battle, table, attack, False)
            return
