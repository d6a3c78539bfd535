"""Dead-eye: a shot that trades Skill for Might."""

from __future__ import annotations

from typing import Final

from wartable.kernel.decision import NO_PIECE, Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.attack import Attack, Delivery
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.questions import ask_before

DEAD_EYE: Final = "Dead-eye"
_TRADES: Final = [Option("trade", NO_PIECE, points) for points in range(4)]


class DeadEye(Ability):
    def prepare_attack(self, battle: Battle, table: Table, attack: Attack) -> None:
        if attack.delivery is Delivery.SHOT:
            aim_for_a_spot(table, attack)


def aim_for_a_spot(table: Table, attack: Attack) -> None:
    """Trade up to 3 of Skill for as much Might."""
    if attack.may_use_dead_eye:
        trade(attack, ask_before(table, "dead-eye", attack.attacker, attack, _TRADES).variant)


def trade(attack: Attack, points: int) -> None:
    attack.may_use_dead_eye = False
    attack.dead_eye = points
    attack.add(DEAD_EYE, -points)
    attack.might = attack.might.plus(points)
