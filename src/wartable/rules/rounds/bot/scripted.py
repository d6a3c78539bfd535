"""The `scripted` bot. It takes the best action for what that costs, and keeps no plan."""

from __future__ import annotations

from typing import Final

from wartable.geometry.shapes import NEVER
from wartable.kernel.bot import Bot
from wartable.kernel.decision import NO_PIECE, Decision, Option
from wartable.kernel.state import View
from wartable.rules.rounds.actions.budget import why_barred
from wartable.rules.rounds.actions.choosing import INTEND, TurnQuestion
from wartable.rules.rounds.actions.doors import DOOR, opens
from wartable.rules.rounds.actions.movement import allowance, end_of, way_of
from wartable.rules.rounds.actions.placing import Place, PlaceQuestion
from wartable.rules.rounds.actions.targets import areas_to_come, reaches
from wartable.rules.rounds.bot.cover import is_shooter, move_into_cover, must_flush_out, wants_cover
from wartable.rules.rounds.bot.worth import (
    SPELL_DIE,
    menace,
    peril,
    upkeep,
    worth_against,
    worth_of,
)
from wartable.rules.rounds.model.action import FREE, MULTI_TURN, ONE_TURN, SELF, Action
from wartable.rules.rounds.model.fight import Fight
from wartable.rules.rounds.model.figure import USE, Figure, Order
from wartable.rules.rounds.model.questions import Question

# Less than this is not worth an action.
_TRIFLE: Final = 0.2
# What closing in is worth to one who has nobody in reach.
_ADVANCE: Final = 2.6
# Opening a door, when the prey is out of sight, is worth more than any way of closing in.
_WAY_THROUGH: Final = 2.8
# The share of an area's worth that is left for each chance that its targets have to leave it.
_WARNED: Final = 0.5
# One with Spell Dice left is this much more worth going for, before it has spent them.
_CASTER: Final = 1.3
# What cover is worth to a shooter, which is less than a shot.
_COVER: Final = 1.0
# Until this Round it lets a foe come to it. After that it closes, in case the foe never will.
_PATIENCE: Final = 4


class Scripted(Bot):
    def choose(self, view: View, decision: Decision) -> Option:
        if isinstance(decision, TurnQuestion):
            return best_action(decision, decision.options)
        if isinstance(decision, PlaceQuestion):
            return _best_move(decision) if decision.action.moves else _best_aim(decision)[0]
        assert isinstance(decision, Question)
        if decision.kind == "target":
            prey = _prey(decision.fight, decision.actor, NO_PIECE)
            for option in decision.options:
                if prey is not None and option.piece == prey.number:
                    return option
        return decision.options[0]


def best_action(question: TurnQuestion, options: list[Option]) -> Option:
    """Worth is compared for each Instant Action's share of the Turn. What is Free comes first."""
    if len(options) == 1:
        return options[0]
    fight, actor = question.fight, question.actor
    best, most = options[-1], _TRIFLE
    for option in options:
        if option.verb == "end":
            continue
        if option.verb == DOOR:
            if opens(fight, option) and most < _WAY_THROUGH and _is_shut_out(question):
                best, most = option, _WAY_THROUGH
            continue
        slot = option.variant - 1
        action = actor.profile.actions[slot]
        if option.verb == "concentrate":
            worth = upkeep(fight, actor, slot)
        elif option.verb == "continue":
            worth = _worth_of_going_on(fight, actor, action)
        else:
            worth = _worth_of_option(question, option, action)
            if action.timing == FREE:
                worth *= 100.0 if worth > _TRIFLE else 0.0
            elif action.timing >= ONE_TURN:
                worth /= fight.rules.instants * action.turns
        if worth > most:
            best, most = option, worth
    return best


def _is_shut_out(question: TurnQuestion) -> bool:
    fight, actor = question.fight, question.actor
    prey = _prey(fight, actor, question.quarry)
    return prey is None or not fight.field.is_in_sight(actor.x, actor.y, prey.x, prey.y)


def _worth_of_going_on(fight: Fight, actor: Figure, action: Action) -> float:
    work = actor.work
    assert work is not None
    if action.moves:
        return _ADVANCE
    # Its Spell Dice are spent whatever happens, so their price is given back.
    worth = worth_of(fight, actor, work) + SPELL_DIE * action.spell_dice
    return worth / (fight.rules.instants * max(1, action.turns - actor.progress))


def _worth_of_option(question: TurnQuestion, option: Option, action: Action) -> float:
    fight, actor, slot = question.fight, question.actor, option.variant - 1
    if action.moves:
        return _worth_of_moving(question, slot)
    if action.is_aimed:
        worth = _best_aim(PlaceQuestion(fight, actor, slot, question.quarry))[1]
        worth *= _WARNED if action.timing == MULTI_TURN else 1.0
        return worth * _WARNED if question.kind == INTEND else worth
    is_own = action.is_burst or action.target == SELF
    worth = worth_of(fight, actor, Order(USE, slot, actor.number if is_own else option.piece))
    # A guard that uses nothing up is better than an idle action, even against a foe still to come.
    return max(worth, _TRIFLE + 0.01) if action.target == SELF and worth > 0.0 else worth


def _worth_of_moving(question: TurnQuestion, slot: int) -> float:
    fight, actor = question.fight, question.actor
    action = actor.profile.actions[slot]
    danger = peril(fight, actor)
    if danger > 0.0:
        is_too_short = action.move < 1.0 and actor.instants < fight.rules.instants
        return 0.0 if action.timing >= ONE_TURN or is_too_short else danger
    prey = _prey(fight, actor, question.quarry)
    if prey is None:
        return 0.0
    if _has_anyone_in_reach(fight, actor, question.quarry):
        is_crowded = is_shooter(actor) and fight.is_beset(actor, actor.number)
        if is_crowded:
            return 1.0 if action.timing == FREE else 0.0
        if action.timing >= ONE_TURN:
            return 0.0
        if must_flush_out(fight, actor, prey):
            return _ADVANCE if action.timing != FREE else 0.0
        if not wants_cover(fight, actor):
            return 0.0
        places = PlaceQuestion(fight, actor, slot, question.quarry)
        return 0.0 if move_into_cover(places, prey) is None else _COVER
    short = actor.gap_to(prey) - actor.profile.reach
    if action.timing == FREE:
        return 1.0 if not action.uses or 0.0 < short <= allowance(actor, action) else 0.0
    # To end a Turn beside a foe with no blow struck gives him a whole Turn of blows.
    is_wary = fight.round < _PATIENCE and not is_shooter(prey)
    if action.timing >= ONE_TURN:
        stops_short = is_wary or is_shooter(actor)
        walk = actor.speed() * fight.rules.instants
        is_far = short > (allowance(actor, action) if stops_short else walk)
        return (_ADVANCE + 0.1) * fight.rules.instants if is_far else 0.0
    if is_wary and not is_shooter(actor) and 0.0 < short <= actor.speed():
        return _ADVANCE if actor.instants == 0 or actor.instants + 1 < fight.rules.instants else 0.0
    return _ADVANCE


def _has_anyone_in_reach(fight: Fight, actor: Figure, quarry: int) -> bool:
    for other in fight.figures:
        if other.standing and (quarry == NO_PIECE or quarry == other.number):
            if fight.is_foe(actor, other) and reaches(fight, actor, actor.profile.reach, other):
                return True
    return False


def _prey(fight: Fight, actor: Figure, quarry: int) -> Figure | None:
    """The foe that is best worth going for: near, dangerous and easily hurt."""
    if quarry != NO_PIECE:
        return fight.figures[quarry]
    best, most = None, -NEVER
    for foe in fight.foes_of(actor):
        moves = max(0.0, actor.gap_to(foe) - actor.profile.reach) / max(1.0, actor.profile.speed)
        worth = 0.1 * menace(fight, foe)
        for slot, action in enumerate(actor.profile.actions):
            if action.is_hostile and action.area == 0.0 and action.timing < ONE_TURN:
                if action.damage is not None and not why_barred(fight.rules, actor, slot):
                    worth = max(worth, worth_against(fight, actor, action, foe))
        worth *= _CASTER if foe.spell_dice else 1.0
        worth /= 1.0 + moves + (0.5 if moves > 0.0 else 0.0) + (1.0 if moves > 1.0 else 0.0)
        if worth > most:
            best, most = foe, worth
    return best


def _best_aim(question: PlaceQuestion) -> tuple[Option, float]:
    best, most = question.options[0], -NEVER
    for option in question.options:
        assert isinstance(option, Place)
        worth = worth_of(question.fight, question.actor, option.order)
        if worth > most:
            best, most = option, worth
    return best, most


def _best_move(question: PlaceQuestion) -> Option:
    fight, actor = question.fight, question.actor
    prey = _prey(fight, actor, question.quarry)
    is_safe = peril(fight, actor) == 0.0
    if prey is not None and is_safe:
        towards = [option for option in question.options if option.piece == prey.number]
        if areas_to_come(fight):
            towards = [option for option in towards if _ends_safely(question, option)]
        if towards and must_flush_out(fight, actor, prey):
            return towards[0]
        covered = move_into_cover(question, prey) if wants_cover(fight, actor) else None
        if covered is not None:
            return covered
        if towards and not _has_anyone_in_reach(fight, actor, question.quarry):
            # Into range if it has any, which is listed last.
            return towards[-1]
    ghost = actor.copy()
    best, most = question.options[0], -NEVER
    for option in question.options:
        assert isinstance(option, Place)
        is_for_prey = prey is not None and option.piece == prey.number
        way = way_of(fight, actor, option.order) if option.verb == "go" or is_for_prey else None
        if way is not None:
            ghost.x, ghost.y = end_of(way)
            worth = _worth_of_place(fight, ghost, prey)
            if worth > most:
                best, most = option, worth
    return best


def _ends_safely(question: PlaceQuestion, option: Option) -> bool:
    assert isinstance(option, Place)
    way, ghost = way_of(question.fight, question.actor, option.order), question.actor.copy()
    if way is not None:
        ghost.x, ghost.y = end_of(way)
    return peril(question.fight, ghost) == 0.0


def _worth_of_place(fight: Fight, figure: Figure, prey: Figure | None) -> float:
    """Out of harm's way, with the prey in reach and otherwise as far from it as may be."""
    worth = -peril(fight, figure)
    if prey is None:
        return worth
    gap, reach = figure.gap_to(prey), figure.profile.reach
    if is_shooter(figure) and fight.is_beset(figure, figure.number):
        worth -= 2.0
    if reaches(fight, figure, reach, prey):
        return worth + 2.0 + 0.05 * gap
    return worth - 0.2 * abs(gap - reach)
