"""What an action can be expected to do, from every fall of the dice that play rolls for it."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from wartable.kernel.enumeration import Enumeration
from wartable.rules.rounds.actions.blows import Blow
from wartable.rules.rounds.actions.modifiers import damage_bonus, needed
from wartable.rules.rounds.model.action import Action, Amount
from wartable.rules.rounds.model.fight import Fight
from wartable.rules.rounds.model.figure import Figure


class Spread:
    """An amount of damage or of healing, as its mean under each ceiling."""

    def __init__(self, chances: dict[int, float]) -> None:
        self._means: Final = [0.0]
        for ceiling in range(1, max(chances) + 1):
            reaching = 0.0
            for amount, chance in chances.items():
                if amount >= ceiling:
                    reaching += chance
            self._means.append(self._means[-1] + reaching)
        self.mean: Final = self._means[-1]

    def mean_up_to(self, ceiling: int) -> float:
        return self._means[ceiling] if ceiling < len(self._means) else self.mean

    def chance_of_reaching(self, amount: int) -> float:
        return self.mean_up_to(amount) - self.mean_up_to(amount - 1)


class Prospect:
    def __init__(self, blow: Blow) -> None:
        # The chance that it succeeds.
        self.chance = 0.0
        damage: dict[int, float] = {}
        healing: dict[int, float] = {}
        table = Enumeration({})
        while True:
            hits = blow.roll_to_hit(table)
            dealt, healed = blow.roll_damage(table, hits), blow.roll_healing(table, hits)
            chance = table.ways / table.out_of
            self.chance += chance if hits else 0.0
            damage[dealt] = damage.get(dealt, 0.0) + chance
            healing[healed] = healing.get(healed, 0.0) + chance
            if not table.next_path():
                break
        self.damage: Final = Spread(damage)
        self.healing: Final = Spread(healing)


def prospect_of(fight: Fight, actor: Figure, action: Action, target: Figure) -> Prospect:
    least = needed(fight, actor, action, target)
    bonus = damage_bonus(fight, actor, action, target)
    return _prospect(least, action.damage, bonus, action.half_on_miss, action.heal)


@lru_cache(maxsize=4096)
def _prospect(
    least: int, damage: Amount | None, bonus: int, half_on_miss: bool, heal: Amount | None
) -> Prospect:
    return Prospect(Blow(least, damage, bonus, half_on_miss, heal))
