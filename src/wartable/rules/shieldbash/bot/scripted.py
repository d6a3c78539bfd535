"""A commander who spends each Surge where it is worth most now, and looks no further ahead."""

from __future__ import annotations

from typing import Final

from wartable.kernel.bot import Bot
from wartable.kernel.decision import Decision, Option
from wartable.kernel.generator import Generator
from wartable.kernel.state import View
from wartable.rules.shieldbash.bot.actions import best_pick, charge_worth, is_shot, recovery_worth
from wartable.rules.shieldbash.bot.goals import Goal, goal_of
from wartable.rules.shieldbash.bot.placing import go, place
from wartable.rules.shieldbash.bot.reactions import react
from wartable.rules.shieldbash.bot.specials import guard_worth
from wartable.rules.shieldbash.bot.worth import FROTH, rough_shot, rough_worth
from wartable.rules.shieldbash.model.action import Action
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import can_strike, engagers, is_engaged
from wartable.rules.shieldbash.model.fighter import Fighter, Guard
from wartable.rules.shieldbash.model.questions import Question
from wartable.rules.shieldbash.movement.destination import Destination
from wartable.rules.shieldbash.movement.placement import Placement
from wartable.rules.shieldbash.sequence.activation import offered_actions
from wartable.rules.shieldbash.sequence.skirmish import Seen

# It ends its turn rather than spend a Surge on less.
_WORTH_A_SURGE: Final = 0.3
_ERRANDS: Final = ("take", "task", "lift", "put-down", "carry", "mount")


class Scripted(Bot):
    def __init__(self, source: Generator) -> None:
        self.source: Final = source

    def choose(self, view: View, decision: Decision) -> Option:
        assert isinstance(view, Seen)
        assert isinstance(decision, Question)
        battle, kind = view.battle, decision.kind
        if kind == "activate" or kind == "member":
            return _choose_fighter(battle, decision)
        if isinstance(decision, Placement):
            return place(battle, decision, self.source)
        if isinstance(decision, Destination):
            return go(battle, decision, goal_of(battle, decision.planner.fighter), self.source)
        if kind == "action":
            fighter = battle.fighters[decision.piece]
            return best_pick(battle, fighter, goal_of(battle, fighter), decision.options)[0]
        return react(battle, decision)


def _choose_fighter(battle: Battle, question: Question) -> Option:
    best, best_worth = question.options[0], -1.0
    errands = _errands(battle)
    for option in question.options:
        if option.verb == "activate":
            value = _promise(battle, battle.fighters[option.piece], errands)
        else:
            value = -1.0 if option.verb == "deal" else _WORTH_A_SURGE
        if value > best_worth:
            best, best_worth = option, value
    return best


def _errands(battle: Battle) -> list[Action]:
    """The scenario's actions that `_promise` cannot guess at."""
    scenario = battle.scenario
    if not (
        battle.items or scenario.tasks or any(o.kind == "capture" for o in scenario.objectives)
    ):
        return []
    return [action for action in scenario.actions if action.verb.startswith(_ERRANDS)]


def _promise(battle: Battle, fighter: Fighter, errands: list[Action]) -> float:
    """A quick guess at the worth of his best action, to choose between fighters."""
    if fighter.surges == 2:
        return 0.0
    value = recovery_worth(battle, fighter) if fighter.standing and fighter.discombobulated else 0.0
    if fighter.standing and fighter.shaken:
        return value
    goal = goal_of(battle, fighter)
    if fighter.standing:
        value = max(value, _plain_promise(battle, fighter, goal))
    if not errands and not fighter.profile.actions:
        return value
    # Shots are guessed at above, and an order is not worth a gamble on the Stone.
    surges_left = battle.known - battle.spent
    special = [
        action
        for action in fighter.profile.actions + errands
        if not is_shot(action) and (action.surges <= surges_left or not action.is_order)
    ]
    options = offered_actions(battle, fighter, special)
    return max(value, best_pick(battle, fighter, goal, options)[1]) if options else value


def _plain_promise(battle: Battle, fighter: Fighter, goal: Goal) -> float:
    engaged = is_engaged(battle, fighter)
    value = 0.0
    if not fighter.sprinted:
        value = goal.worth if not engaged else 0.7 * goal.worth if goal.enemy is None else 0.0
    if fighter.fought or not fighter.able:
        outnumbered = engaged and not fighter.sprinted and len(engagers(battle, fighter)) > 1
        return max(value, 1.0) if outnumbered else value
    if fighter.guard is Guard.NONE:
        value = max(value, guard_worth(fighter, goal))
    if goal.distance < 2.5 or goal.enemy is None:
        for enemy in battle.fighters:
            if enemy.side != fighter.side and (
                fighter.touches(enemy) or can_strike(battle, fighter, enemy)
            ):
                value = max(value, 1.1 * rough_worth(battle, fighter, enemy))
    if not engaged and fighter.profile.shoots and goal.enemy is not None:
        value = max(value, rough_shot(battle, fighter, goal.enemy, goal.distance))
    elif not engaged and fighter.profile.actions and fighter.profile.has("Priest"):
        value = max(value, 0.9)
    if not engaged and battle.froth[fighter.side] > 0 and not fighter.sprinted:
        value = max(value, charge_worth(battle, fighter, goal) - FROTH)
    return value
