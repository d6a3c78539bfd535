"""One figure's usual blow at another, for the judge: how likely it is to end the other's fight."""

from __future__ import annotations

from typing import Final

from wartable.geometry.hexes import distance
from wartable.rules.age_of_magic.bot.chances import felling_chance
from wartable.rules.age_of_magic.combat.reach import cost_of, is_arm_held
from wartable.rules.age_of_magic.combat.reactions import is_nimble
from wartable.rules.age_of_magic.combat.rolls import chance_to_beat
from wartable.rules.age_of_magic.combat.values import (
    attack_value,
    damage_value,
    defence_value,
    pain_value,
    resistance,
)
from wartable.rules.age_of_magic.model.aims import CHEST, HEAD, Aim
from wartable.rules.age_of_magic.model.arcs import arc_of
from wartable.rules.age_of_magic.model.blow import Blow
from wartable.rules.age_of_magic.model.fight import Fight
from wartable.rules.age_of_magic.model.figure import Figure
from wartable.rules.age_of_magic.model.gear import HEXES_A_MOVE, SPEED_BONUS, Weapon
from wartable.rules.age_of_magic.model.manoeuvres import (
    BLOCK,
    FOREARM_BLOCK,
    JUMP_BACK,
    MANOEUVRES,
    PARRY,
    ROLLING_DODGE,
    STAND_AND_ATTACK,
    STAND_UP_COST,
    TURN_COST,
    Defence,
    Manoeuvre,
)
from wartable.rules.age_of_magic.model.scenario import MOST_DICE

_STRIKE: Final = MANOEUVRES["strike"]
_PUNCH: Final = MANOEUVRES["punch"]

_NO_BLOCK: Final = -99
_MOST_BLOWS: Final = 12


class Matchup:
    """Values are in half points."""

    def __init__(self, fight: Fight, attacker: Figure, target: Figure) -> None:
        blow = Blow(attacker, target, _usual_manoeuvre(attacker, target), attacker.hex)
        self.from_rear: Final = blow.from_rear
        self.cost: Final = max(1, cost_of(attacker, blow.manoeuvre))
        # The AP that it takes to get at the target, and that the target spends to face it.
        self.way: Final = _way(fight, attacker, target)
        self.turning_cost: Final = TURN_COST if blow.from_rear and is_nimble(target) else 0
        rises = fight.rules.prone_penalty if attacker.prone else 0
        attack = attack_value(fight, blow) + rises
        # How far the attack leads the defence, if the target spends no AP on it, one or two.
        self.bare: Final = attack - defence_value(fight, blow)
        block = _block(fight, blow, self.turning_cost > 0)
        quick, full = block, block + PARRY.bonus
        if is_nimble(target):
            quick = max(quick, _met(fight, blow, JUMP_BACK, None))
        if target.profile.martial_arts > 0 and target.steed is None:
            quick = max(quick, _met(fight, blow, FOREARM_BLOCK, None))
            if is_nimble(target):
                full = max(full, _met(fight, blow, ROLLING_DODGE, None))
        self.quick: Final = min(self.bare, attack - quick)
        self.full: Final = min(self.quick, attack - full)
        damage = damage_value(fight, blow, 0) + SPEED_BONUS[attacker.gait]
        self._to_chest: Final = _net_and_nerve(fight, blow, CHEST, damage)
        self._to_head: Final = _net_and_nerve(fight, blow, HEAD, damage)

    def deadliness(self, lead: int) -> float:
        """The chance that one blow fells the target, at the better of the two aims."""
        net, nerve = self._to_chest
        to_chest = felling_chance(lead, net, nerve)
        net, nerve = self._to_head
        return max(to_chest, felling_chance(lead + HEAD.attack, net, nerve))

    def chance_to_fell(self, ap: int, targets_ap: int) -> float:
        """With every blow that the AP pay for, each met as strongly as the target still can."""
        stands, guard = 1.0, targets_ap - self.turning_cost
        for _ in range(self.blows(ap)):
            lead = self.full if guard >= PARRY.cost else self.quick if guard > 0 else self.bare
            stands *= 1.0 - self.deadliness(lead)
            guard -= PARRY.cost
        return 1.0 - stands

    def blows(self, ap: int) -> int:
        return min(_MOST_BLOWS, max(0, ap - self.way) // self.cost)


def chance_to_hit(lead: int) -> float:
    return chance_to_beat(lead, MOST_DICE, 0, MOST_DICE)


def _net_and_nerve(fight: Fight, blow: Blow, aim: Aim, damage: int) -> tuple[int, int]:
    net = damage + aim.damage - resistance(fight, blow.target, aim)
    return (net, pain_value(fight, blow.target, aim, blow.kind(), 0))


def _usual_manoeuvre(attacker: Figure, target: Figure) -> Manoeuvre:
    weapon = attacker.weapon
    if weapon is not None and not is_arm_held(attacker):
        if weapon.close or attacker.hex != target.hex:
            return STAND_AND_ATTACK
    return _STRIKE if attacker.profile.martial_arts > 0 else _PUNCH


def _way(fight: Fight, attacker: Figure, target: Figure) -> int:
    weapon, goal = attacker.weapon, target.nearest_to(attacker.hex)
    away = distance(attacker.hex, goal)
    if away > 2:
        away = fight.field.ways_to(goal).get(attacker.hex, away)
    reach = 1 if weapon is None else 3 if weapon.polearm else 2
    turning = 0 if arc_of(attacker, goal).seen else TURN_COST
    if attacker.steed is not None:
        short = away - reach - attacker.mount_ap * HEXES_A_MOVE[attacker.gait]
        return 2 * turning + (max(0, short) + 1) // 2
    return turning + (max(0, away - reach) + 1) // 2 + (STAND_UP_COST if attacker.prone else 0)


def _block(fight: Fight, blow: Blow, turns: bool) -> int:
    target, best = blow.target, _NO_BLOCK
    if target.shield is not None and (turns or blow.arc.shield):
        best = _met(fight, blow, BLOCK, target.shield)
    if target.weapon is not None and (turns or blow.arc.weapon) and not is_arm_held(target):
        best = max(best, _met(fight, blow, BLOCK, target.weapon))
    return best


def _met(fight: Fight, blow: Blow, defence: Defence, guard: Weapon | None) -> int:
    blow.defence, blow.guard = defence, guard
    return defence_value(fight, blow)
