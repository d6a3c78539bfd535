"""The attacks that an army could make in its next bound, each tried on a copy."""

from __future__ import annotations

from typing import Final

from wartable.geometry.frames import corner_travel, front_of, local, shifted
from wartable.geometry.shapes import FRONT, Base
from wartable.rules.hordes.bot.risks import QUIET
from wartable.rules.hordes.bot.stakes import Stakes, stakes_of
from wartable.rules.hordes.combat.factors import close_combat, is_bogged
from wartable.rules.hordes.combat.recoil import plan_recoil
from wartable.rules.hordes.combat.turning import turn
from wartable.rules.hordes.model.battle import Battle
from wartable.rules.hordes.model.contact import (
    attacker_on,
    is_behind,
    is_beside,
    is_in_close_combat,
)
from wartable.rules.hordes.model.element import Element
from wartable.rules.hordes.movement.advancing import contact_pose
from wartable.rules.hordes.movement.breaking_off import pace_here
from wartable.rules.hordes.movement.march import starts_on
from wartable.rules.hordes.movement.single import closes_the_door

# Within this of an enemy, how an element stands matters in the next bound.
NEAR: Final = 650.0
# What a side's general or stronghold is worth, in AP, when it picks an attack.
_VITAL: Final = 10.0


class Footing:
    """How an element stands, worked out once for a position."""

    def __init__(self, battle: Battle, element: Element) -> None:
        self.element: Final = element
        self.nearest: Final = battle.nearest_enemy(element)
        base, troop = element.base, element.troop
        near = self.nearest is not None and self.nearest.base.is_near(base.x, base.y, NEAR)
        self.is_near: Final = near
        self.fighting: Final = near and is_in_close_combat(battle, element)
        self.cramped: Final = (
            near and not troop.stronghold and plan_recoil(battle, element).fatal != ""
        )
        self.bogged: Final = is_bogged(battle, element, base)
        self.pace: Final = pace_here(battle, element)
        self.neighbours = 0
        # Those beside it and behind it, who would advance with it.
        self.companions: Final[list[Element]] = []
        for friend in battle.elements:
            if friend.side == element.side and friend.standing and friend is not element:
                if is_beside(base, friend.base):
                    self.neighbours += 1
                    self.companions.append(friend)
                elif troop.fights_in_ranks and is_behind(friend.base, base):
                    self.companions.append(friend)


class Attacks:
    """The best attack on each enemy, in AP, and the best chance against a vital."""

    def __init__(self, battle: Battle, own: list[Footing], enemies: list[Footing]) -> None:
        self.battle: Final = battle
        self.best = 0.0
        self.total = 0.0
        self.vital = 0.0
        for target in enemies:
            gain = 0.0
            for attacker in own:
                if not attacker.fighting and not attacker.element.troop.stronghold:
                    gain = max(gain, self._best_way_in(attacker, target))
            self.best = max(self.best, gain)
            self.total += gain

    def _best_way_in(self, attacker: Footing, target: Footing) -> float:
        element, enemy = attacker.element, target.element
        start, reach = element.base, attacker.pace
        x, y = front_of(start)
        if not enemy.base.is_near(x, y, reach):
            return 0.0
        gain = 0.0
        for edge in range(4):
            if self._can_reach(element, enemy, edge, reach):
                gain = max(gain, self._gain(attacker, target, edge))
        return gain

    def _can_reach(self, element: Element, enemy: Element, edge: int, reach: float) -> bool:
        start = element.base
        closing = closes_the_door(start, enemy, edge)
        if not (closing or enemy.troop.stronghold or starts_on(start, enemy.base, edge)):
            return False
        end = contact_pose(start, enemy, edge)
        if not closing and corner_travel(start, end) > reach:
            return False
        return self.battle.occupant(end, element) is None

    def _gain(self, attacker: Footing, target: Footing, edge: int) -> float:
        battle, after = self.battle, self.battle.copy()
        element, enemy = (
            after.elements[attacker.element.number],
            after.elements[target.element.number],
        )
        element.base = contact_pose(element.base, enemy, edge)
        element.moved, enemy.moved = True, False
        ally = None if edge == FRONT or not target.fighting else attacker_on(battle, enemy, FRONT)
        if ally is not None:
            # Held in front, it cannot turn, so the gain is what this adds to the combat there.
            before = stakes_of(battle, close_combat(battle, ally, target.element), battle.copy())
            combat = close_combat(after, after.elements[ally.number], enemy)
            return self._noted(stakes_of(after, combat, after.copy())[1], before[1])
        if edge == FRONT and not enemy.troop.stronghold:
            _bring_along(after, attacker, element.base)
        elif not enemy.troop.stronghold:
            turn(after, QUIET, enemy, element)
        risked, won = stakes_of(after, close_combat(after, element, enemy), after.copy())
        return self._noted(won, risked)

    def _noted(self, won: Stakes, risked: Stakes) -> float:
        gain = won.ap - risked.ap
        if gain + _VITAL * (won.vital - risked.vital) <= 0.0:
            return 0.0
        self.vital = max(self.vital, won.vital - risked.vital)
        return gain


def _bring_along(after: Battle, attacker: Footing, end: Base) -> None:
    """One in a line comes with those of its companions that are free and have room."""
    for companion in attacker.companions:
        twin = after.elements[companion.number]
        ahead, right = local(attacker.element.base, twin.base.x, twin.base.y)
        there = shifted(end, ahead, right)
        place = twin.base.posed(there.x, there.y, end.fx, end.fy)
        if after.occupant(place, twin) is None and not is_in_close_combat(after, twin):
            twin.base = place
