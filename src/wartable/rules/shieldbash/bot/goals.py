"""Where the bot wants each fighter to go: to an enemy, or to something that the scenario prizes."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import overlaps
from wartable.geometry.shapes import Polygon, centre_distance, length_of
from wartable.rules.shieldbash.actions.picking_up import PRIZE, holds_prize
from wartable.rules.shieldbash.bot.worth import rough_gap, rough_worth
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.landmarks import FIRST_ITEM, FIRST_TASK, FIRST_ZONE
from wartable.rules.shieldbash.model.scenario import NEUTRAL, NO_ONE, NO_SIDE, Objective
from wartable.rules.shieldbash.sequence.objectives import holders, is_complete

_NO_LANDMARK: Final = 0
# An errand that is worth this much is worth leaving a fight for.
URGENT: Final = 9.0


class Goal:
    """`worth` is that of one Surge spent on getting there. Without one he is where he should be."""

    def __init__(self, fighter: Fighter) -> None:
        self.worth = 0.0
        self.x = fighter.base.x
        self.y = fighter.base.y
        self.distance = 0.0
        self.enemy: Fighter | None = None
        self.landmark = _NO_LANDMARK
        # What attacking the enemy should be worth once he is there.
        self.prospect = 0.0

    def prefer_place(
        self, fighter: Fighter, worth: float, landmark: int, x: float, y: float
    ) -> None:
        distance = length_of(x - fighter.base.x, y - fighter.base.y)
        # Of two like errands, the nearer.
        worth -= 0.02 * distance
        if worth > self.worth:
            self.worth, self.x, self.y, self.distance = worth, x, y, distance
            self.enemy, self.landmark, self.prospect = None, landmark, 0.0

    def prefer_enemy(self, enemy: Fighter, worth: float, distance: float, prospect: float) -> None:
        if worth > self.worth:
            self.worth, self.x, self.y, self.distance = worth, enemy.base.x, enemy.base.y, distance
            self.enemy, self.landmark, self.prospect = enemy, _NO_LANDMARK, prospect


def goal_of(battle: Battle, fighter: Fighter) -> Goal:
    goal = Goal(fighter)
    _seek_a_fight(battle, fighter, goal)
    for index, objective in enumerate(battle.scenario.objectives):
        zone = objective.zone
        if objective.side == fighter.side and zone is not None and not is_complete(battle, index):
            _seek_zone(battle, fighter, goal, FIRST_ZONE + index, objective, zone)
    if fighter.profile.handles_things and (battle.items or battle.scenario.tasks):
        _seek_things(battle, fighter, goal)
    return goal


def wants(battle: Battle, side: int, kind: str) -> bool:
    for index, objective in enumerate(battle.scenario.objectives):
        if objective.side == side and objective.kind == kind and not is_complete(battle, index):
            return True
    return False


def _seek_a_fight(battle: Battle, fighter: Fighter, goal: Goal) -> None:
    profile = fighter.profile
    best: Fighter | None = None
    best_allure = best_gap = best_prospect = 0.0
    for enemy in battle.fighters:
        if enemy.standing and enemy.side != fighter.side:
            gap = rough_gap(fighter, enemy)
            prospect = rough_worth(battle, fighter, enemy)
            allure = prospect if gap <= profile.move else 0.7 * prospect * profile.move / gap
            if allure > best_allure:
                best, best_allure, best_gap, best_prospect = enemy, allure, gap, prospect
    if best is None:
        return
    hangs_back = profile.shoots or not profile.may_engage
    if best_gap > profile.move:
        # Stragglers first, so that the warband arrives together.
        worth = 0.2 if hangs_back and best_gap < 10.0 else 1.3 + 0.06 * best_gap
    elif fighter.surges == 0 and battle.known - battle.spent > 1 and profile.may_engage:
        worth = 0.62 * best_prospect + (0.0 if hangs_back else 0.8)
    else:
        # He could not follow it up, so it pays only to help a friend or to stand over the fallen.
        worth = 0.1 if hangs_back else 0.3 * best_prospect if best.touching or best.shaken else 0.6
    goal.prefer_enemy(best, worth, best_gap, best_prospect)


def _seek_zone(
    battle: Battle, fighter: Fighter, goal: Goal, landmark: int, objective: Objective, zone: Polygon
) -> None:
    kind, worth = objective.kind, 0.0
    if kind == "deliver":
        carried = any(
            i.holder == fighter.number and i.name == objective.subject for i in battle.items
        )
        worth = 14.0 if carried else 0.0
    elif kind == "herd":
        worth = 14.0 if fighter.recruit.side == NEUTRAL else 0.0
    elif kind == "capture":
        worth = 10.0 if fighter.load != NO_ONE else 0.0
    elif fighter.profile.handles_things:
        if overlaps(fighter.base, zone):
            # He stays unless there is a fight within one move.
            if objective.primary and goal.distance > fighter.profile.move:
                goal.worth = 0.0
            return
        if objective.primary:
            ours = len(holders(battle, zone, fighter.side))
            secure = kind == "hold" and ours > len(holders(battle, zone, 1 - fighter.side)) + 1
            worth = 1.5 if secure else 4.0
        else:
            worth = 1.2
    goal.prefer_place(fighter, worth, landmark, zone.x, zone.y)


def _seek_things(battle: Battle, fighter: Fighter, goal: Goal) -> None:
    laden = holds_prize(battle, fighter)
    for index, item in enumerate(battle.items):
        if item.holder == NO_ONE and item.kind != "pyre":
            wanted = item.kind != PRIZE or (not laden and wants(battle, fighter.side, "deliver"))
            if wanted and _is_among_nearest(battle, fighter, item.x, item.y, 1):
                goal.prefer_place(fighter, 6.0, FIRST_ITEM + index, item.x, item.y)
    for index, task in enumerate(battle.scenario.tasks):
        if task.side not in (fighter.side, NO_SIDE) or battle.tasks_done & (1 << index):
            continue
        if task.effect != "tame":
            x, y = task.place
            if not laden and _is_among_nearest(battle, fighter, x, y, 1):
                goal.prefer_place(fighter, 5.0, FIRST_TASK + index, x, y)
            continue
        for beast in battle.enemies_of(fighter):
            here = beast.base
            if beast.recruit.side == NEUTRAL and _is_among_nearest(
                battle, fighter, here.x, here.y, 2
            ):
                goal.prefer_enemy(beast, 6.0, centre_distance(fighter.base, here), 0.0)


def _is_among_nearest(battle: Battle, fighter: Fighter, x: float, y: float, count: int) -> bool:
    """Whether fewer than `count` friends who are free to run the errand are nearer to it."""
    distance = length_of(fighter.base.x - x, fighter.base.y - y)
    for friend in battle.friends_of(fighter):
        free = friend.able and friend.profile.handles_things and not holds_prize(battle, friend)
        if free and length_of(friend.base.x - x, friend.base.y - y) < distance:
            count -= 1
    return count > 0
