"""What a plug-in's ability can let a fighter do once an attack is over."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import within
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.melee import strike
from wartable.rules.shieldbash.model.attack import Attack
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import strikable
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.gait import STEP
from wartable.rules.shieldbash.model.questions import choose_fighter, confirm
from wartable.rules.shieldbash.movement.destination import Destination, choose_way
from wartable.rules.shieldbash.movement.planner import Planner
from wartable.rules.shieldbash.movement.travel import travel

HOUSE_RULE: Final = "house-rule"
# The details of a Destination. A free move may end in contact with an enemy, and a step may not.
FREE_MOVE: Final = "free-move"
FREE_STEP: Final = "free-step"


def agrees(table: Table, rule: str, fighter: Fighter, question: str) -> bool:
    """Ask his commander for a yes or a no. Bots say yes, and odds assume no."""
    return confirm(table, HOUSE_RULE, fighter, None, f"{rule}: {question}")


def offer_move(
    battle: Battle, table: Table, rule: str, fighter: Fighter, inches: float, engage: bool = False
) -> None:
    """Let him move for no Surge, with no parting strike and no Interception, if he is able."""
    if fighter.able and agrees(
        table, rule, fighter, f'Does {fighter.name} move up to {inches:g}"?'
    ):
        if table.reporting:
            table.report("order", f"{fighter.name} uses {rule}.", fighter.number)
        planner = Planner(battle, fighter, STEP, inches)
        where = Destination(planner, FREE_MOVE if engage else FREE_STEP, 0, engage)
        table.descend()
        travel(battle, table, fighter, choose_way(table, where), STEP, inches)
        table.ascend()


def offer_attack(battle: Battle, table: Table, rule: str, fighter: Fighter) -> None:
    """Let him make a melee attack for no Surge, if any enemy is in his reach."""
    enemy = choose_fighter(table, "next-attack", fighter, strikable(battle, fighter), True)
    if enemy is not None:
        strike(battle, table, Attack(rule, fighter, enemy))


def is_near(fighter: Fighter, other: Fighter, inches: float) -> bool:
    """From the edge of one base to the edge of the other. Both must be on the table."""
    return fighter.standing and other.standing and within(fighter.base, other.base, inches)


def was_moving(battle: Battle, attack: Attack) -> bool:
    """Whether the attack caught its target in the middle of a move, as an Interception does."""
    opening = attack.opening or attack
    caught = opening.target is attack.target and not opening.declared
    return caught and attack.target.side == battle.active
