"""A battle, as the trained judge is told of it: points, and the fights that are about to come."""

from __future__ import annotations

from typing import Final

from wartable.geometry.shapes import FRONT, centre_distance
from wartable.kernel.decision import Decision
from wartable.kernel.judge_features import Features, Token
from wartable.kernel.state import State
from wartable.kernel.trained_evaluation import TrainedEvaluation
from wartable.rules.ninth_age.bot import terms
from wartable.rules.ninth_age.bot.chances import reach_of
from wartable.rules.ninth_age.bot.clashes import clash_worth
from wartable.rules.ninth_age.bot.ranging import rough_gap, seems_ahead
from wartable.rules.ninth_age.bot.worth import gun_reach, worth_of
from wartable.rules.ninth_age.model.arcs import arc_facing
from wartable.rules.ninth_age.model.battle import Battle, Phase
from wartable.rules.ninth_age.model.scenario import NOBODY
from wartable.rules.ninth_age.model.unit import BUSY, HALTED, MARCHED, MOVED, SHOT, Unit
from wartable.rules.ninth_age.sequence.game import NinthAgeState
from wartable.rules.ninth_age.sequence.objectives import is_scoring, objective_points, sites_of
from wartable.rules.ninth_age.sequence.victory import points_for, wounds_of

_USUAL_MOVE: Final = 8.0
_COMMAND_RANGE: Final = 14.0
# A charge that is less likely than this is not weighed.
_LEAST_CHANCE: Final = 0.08
# Magic is left to the scripted bot too, which has the exact odds of each number of dice.
_ROUTINE: Final = {
    "deployer", "escort", "reserve", "marker", "announce", "first-turn", "mover", "shooter",
    "combat", "shame", "learn", "attribute", "hideout", "grudge", "entrench", "caster", "spell",
    "dice", "dispel", "power",
}  # fmt: skip
_BEFORE_MAGIC: Final = (
    Phase.CHARGES, Phase.CHARGE_MOVES, Phase.COMPULSORY, Phase.AMBUSH, Phase.MOVES,
)  # fmt: skip


class NinthAgeEvaluation(TrainedEvaluation):
    def __init__(self) -> None:
        super().__init__(terms.TERMS)

    def describe(self, state: State) -> Features:
        battle = _battle(state)
        to_declare = battle.active if battle.phase is Phase.CHARGES else 1 - battle.active
        lateness = battle.turn / (2.0 * battle.scenario.turns)
        features = Features(self.terms, 2, to_declare, lateness, _USUAL_MOVE)
        # The less time is left, the surer a lead is.
        features.stakes = 1.0 / (1.5 - features.lateness)
        features.impatience = 0.1
        _Inspection(battle, features).run()
        return features

    def turn(self, state: State) -> int:
        """A side's charges and moves are one turn, and its magic, shots and combats another."""
        battle = _battle(state)
        return 2 * battle.turn + (0 if battle.phase in _BEFORE_MAGIC else 1)

    def horizon(self) -> int:
        return 1

    def pace(self) -> int:
        return 3600

    def loyalty(self) -> float:
        return 0.01

    def weighing_effort(self) -> int:
        return 6

    def is_routine(self, decision: Decision) -> bool:
        return decision.kind in _ROUTINE

    def is_setting_up(self, state: State) -> bool:
        return not _battle(state).turn


class _Inspection:
    def __init__(self, battle: Battle, features: Features) -> None:
        self.battle: Final = battle
        self.features: Final = features
        self.scale: Final = 1.0 / max(1, battle.scenario.size)
        self.troops: Final = [battle.troops(0), battle.troops(1)]
        self.turns_left: Final = 2 * battle.scenario.turns - battle.turn
        # For each unit, in points: its best charge, the worst one on it, and its combat.
        self.hopes: Final = [0.0] * len(battle.units)
        self.fears: Final = [0.0] * len(battle.units)
        self.fights: Final = [0.0] * len(battle.units)

    def run(self) -> None:
        self._count_points()
        for side in range(2):
            for unit in self.troops[side]:
                if unit.foes:
                    self._weigh_combat(unit)
                elif unit.quarry != NOBODY:
                    self._weigh_declared(unit, self.battle.units[unit.quarry])
                elif not unit.fleeing and not unit.is_machine() and self._has_a_charge_left(side):
                    self._weigh_charges(unit)
        for side in range(2):
            for unit in self.troops[side]:
                self.features.tokens.append(self._token(unit))

    def _count_points(self) -> None:
        battle, measures, late = self.battle, self.features.measures, self.features.lateness
        measures[battle.active][terms.ACTIVE] = 1.0
        for side in range(2):
            measures[side][terms.SCORED] = self.scale * battle.trophies[side]
            measures[side][terms.OBJECTIVE] = self.scale * objective_points(battle, side) * late
        for unit in battle.units:
            if unit.recruit.points:
                own, scored = measures[unit.side], points_for(battle, unit)
                left, start = wounds_of(battle, unit)
                lost = 1.0 - left / start
                worn = self.scale * max(0.0, unit.recruit.points * lost - scored)
                measures[1 - unit.side][terms.SCORED] += self.scale * scored
                own[terms.WORN] += worn * min(0.9, 1.3 - late)
                own[terms.NEARLY_SCORED] += worn * lost

    def _has_a_charge_left(self, side: int) -> bool:
        if side == self.battle.active:
            return self.battle.phase is Phase.CHARGES or self.turns_left >= 2
        return self.turns_left >= 1

    def _weigh_combat(self, unit: Unit) -> None:
        """Once for each combat, from the view of its first unit."""
        battle, combat = self.battle, self.battle.combat_of(unit)
        if any(other.number < unit.number for other in combat):
            return
        enemy = battle.units[unit.foes[0]]
        worth = clash_worth(battle, unit, enemy, FRONT)
        self.features.measures[unit.side][terms.COMBATS] += 0.5 * self.scale * worth
        self.features.measures[enemy.side][terms.COMBATS] -= 0.5 * self.scale * worth
        for other in combat:
            self.fights[other.number] = worth if other.side == unit.side else -worth

    def _weigh_declared(self, unit: Unit, target: Unit) -> None:
        if unit.form.strength and target.standing:
            chance = reach_of(self.battle, unit, target).chance(rough_gap(unit.base, target.base))
            gain = chance * self._clash(unit, target)
            self.features.measures[unit.side][terms.DECLARED] += self.scale * gain
            self.fights[unit.number] = gain

    def _weigh_charges(self, unit: Unit) -> None:
        own, reach = self.features.measures[unit.side], reach_of(self.battle, unit)
        sees_all = unit.profile.random_movement is not None
        best = flanking = 0.0
        for target in self.troops[1 - unit.side]:
            chance = reach.chance(rough_gap(unit.base, target.base))
            if chance < _LEAST_CHANCE or not (sees_all or seems_ahead(unit.base, target.base)):
                continue
            if not self._is_screened(unit, target):
                gain = chance * self._clash(unit, target)
                best = max(best, gain)
                self.fears[target.number] = max(self.fears[target.number], gain)
                if target.foes or arc_facing(target.base, unit.base) != FRONT:
                    flanking = max(flanking, chance)
        self.hopes[unit.number] = best
        own[terms.FLANKING] += flanking * self.scale * unit.recruit.points
        if unit.side == self.features.to_move:
            own[terms.CHARGES] += self.scale * best
            own[terms.BEST_CHARGE] = max(own[terms.BEST_CHARGE], self.scale * best)
        else:
            own[terms.LATER_CHARGES] += self.scale * best

    def _clash(self, unit: Unit, target: Unit) -> float:
        if target.fleeing:
            return 0.4 * worth_of(self.battle, target)
        return clash_worth(self.battle, unit, target, arc_facing(target.base, unit.base))

    def _is_screened(self, unit: Unit, target: Unit) -> bool:
        """Roughly: whether another unit stands halfway along the shortest way."""
        x, y = target.base.nearest_point(unit.base.x, unit.base.y)
        start_x, start_y = unit.base.nearest_point(x, y)
        x, y = 0.5 * (x + start_x), 0.5 * (y + start_y)
        for troops in self.troops:
            for other in troops:
                if other is not unit and other is not target and other.base.is_near(x, y, 0.5):
                    return True
        return False

    def _has_a_shot(self, unit: Unit) -> bool:
        reach = gun_reach(unit)
        if reach and unit.is_free():
            for enemy in self.troops[1 - unit.side]:
                if not enemy.foes and rough_gap(unit.base, enemy.base) <= reach:
                    if unit.has_no_flanks() or seems_ahead(unit.base, enemy.base):
                        return True
        return False

    def _token(self, unit: Unit) -> Token:
        battle, base, own = self.battle, unit.base, self.features.measures[unit.side]
        points = max(10.0, worth_of(battle, unit))
        left, start = wounds_of(battle, battle.lead(unit))
        token = Token(unit.number, unit.side, base.x, base.y, self.scale * points, left / start)
        token.facing_x, token.facing_y = base.fx, base.fy
        token.range = base.half_depth + max(3.0, gun_reach(unit))
        token.pace = 0.0 if unit.is_machine() else unit.form.movement + 7.0
        number = battle.scenario.generals[unit.side]
        general = unit if number < 0 else battle.body(battle.units[number])
        is_led = general.standing and centre_distance(base, general.base) < _COMMAND_RANGE
        is_active, has_a_shot = unit.side == battle.active, self._has_a_shot(unit)
        if has_a_shot and is_active and not unit.is_marked(SHOT | MARCHED | BUSY):
            own[terms.SHOTS] += token.worth * (0.7 if unit.is_marked(MOVED) else 1.0)
        if has_a_shot and self.turns_left >= (2 if is_active else 1):
            own[terms.LATER_SHOTS] += token.worth
        own[terms.COMMANDED] += token.worth if is_led else 0.0
        own[terms.FLEEING] += token.worth if unit.fleeing and self.turns_left >= 2 else 0.0
        may_move = is_active and battle.phase in _BEFORE_MAGIC and unit.is_free()
        token.numbers = [
            1.0 if unit.fleeing else 0.0,
            1.0 if unit.foes else 0.0,
            1.0 if unit.is_machine() else 0.0,
            1.0 if unit.recruit.character else 0.0,
            1.0 if general is unit else 0.0,
            min(4, unit.form.full_ranks) / 4.0,
            1.0 if gun_reach(unit) else 0.0,
            1.0 if has_a_shot else 0.0,
            1.0 if may_move and not unit.is_marked(MOVED | HALTED) else 0.0,
            1.0 if is_led else 0.0,
            min(2.0, 2.0 * self.hopes[unit.number] / points),
            min(2.0, 2.0 * self.fears[unit.number] / points),
            max(-2.0, min(2.0, 2.0 * self.fights[unit.number] / points)),
            self._gap_to_an_objective(unit),
        ]
        return token

    def _gap_to_an_objective(self, unit: Unit) -> float:
        sites = sites_of(self.battle) if self.battle.scenario.objective else []
        if not sites or not is_scoring(self.battle, unit):
            return 0.0
        return min(2.0, min([unit.base.distance_to(x, y) for x, y in sites]) / 18.0)


def _battle(state: State) -> Battle:
    assert isinstance(state, NinthAgeState)
    return state.battle
