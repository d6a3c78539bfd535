"""The dice of an action against one target, with every number fixed before the first is rolled."""

from __future__ import annotations

from typing import Final

from wartable.kernel.table import Table
from wartable.rules.rounds.model.action import Amount

# The cuts that part failure from success, by the number needed.
_CUTS: Final = [[number - 1] for number in range(13)]


class Blow:
    """`least` is what two dice must show, or 0 for no roll. `bonus` is added to the damage."""

    def __init__(
        self, least: int, damage: Amount | None, bonus: int, half_on_miss: bool, heal: Amount | None
    ) -> None:
        self.least: Final = least
        self.damage: Final = damage
        self.bonus: Final = bonus
        self.half_on_miss: Final = half_on_miss
        self.heal: Final = heal
        # What the damage dice last came to, for the log.
        self.rolled = 0

    def roll_to_hit(self, table: Table) -> bool:
        return self.least == 0 or table.roll(2, _CUTS[self.least]) == 1

    def wounds(self, hits: bool) -> bool:
        return self.damage is not None and (hits or self.half_on_miss)

    def roll_damage(self, table: Table, hits: bool) -> int:
        damage = self.damage
        if damage is None or not self.wounds(hits):
            return 0
        self.rolled = _rolled(table, damage)
        amount = max(1, self.rolled + self.bonus)
        return amount if hits else amount // 2

    def roll_healing(self, table: Table, hits: bool) -> int:
        heal = self.heal
        return max(0, _rolled(table, heal)) if hits and heal is not None else 0


def _rolled(table: Table, amount: Amount) -> int:
    if not amount.dice:
        return amount.plus
    return table.roll(amount.dice, amount.cuts) + amount.dice + amount.plus
