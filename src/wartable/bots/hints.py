"""What the search would do in a player's place, and why, from that player's view alone."""

from __future__ import annotations

from typing import NotRequired

from wartable.bots.judges import evaluation_of
from wartable.bots.live import guesser_at
from wartable.bots.search.plans import planned
from wartable.bots.search.race import best_plans, lead_of, style_of
from wartable.bots.search.worlds import Budget, Worlds
from wartable.bots.wording import Action, action_of, merits_of, percent
from wartable.kernel.generator import seeded
from wartable.kernel.match import Match
from wartable.kernel.words import uncapitalised

SECONDS = 1.0
# The share that goes on the chances to quote, in new worlds, since the best of many was lucky too.
CHECKING = 0.25
# A difference in the chance of winning that is too small to speak of.
CLOSE = 0.005


class Hint(Action):
    # The answers to give, one for each stage of the action.
    keys: list[str]
    reason: str
    # Of winning, if it is followed.
    chance: NotRequired[float]


def hint(match: Match, seed: int, budget: Budget | None = None) -> Hint:
    ruleset, decision, source = match.ruleset, match.moment.waiting(), seeded(seed, "hint")
    evaluation, whole = evaluation_of(ruleset), budget or Budget(seconds=SECONDS)
    style = style_of(evaluation, nudging=0.0)

    def worlds_for(share: float, presses: bool) -> Worlds:
        guesser, scripted = guesser_at(match.moment), ruleset.scripted_bot
        part = Budget(share * whole.work, share * whole.seconds)
        return Worlds(guesser, decision.seat, evaluation, scripted, source, part, presses)

    worlds = worlds_for(1.0 - CHECKING, presses=True)
    if evaluation.is_routine(decision):
        keys = [option.key for option in worlds.act([], 0).taken]
        reason = "This is by rule of thumb, since looking ahead says little about it."
        return {**action_of(match, keys), "keys": keys, "reason": reason}  # type: ignore[typeddict-item]
    best, *others = best_plans(worlds, style)
    # The runner-up is often the same idea an inch away, which would explain nothing.
    rival = next((plan for plan in others if plan.keys()[0] != best.keys()[0]), [*others, best][0])
    fresh = worlds_for(CHECKING, presses=False)
    checked = planned(fresh, best.options)
    lead, chance = lead_of(fresh, style, checked, planned(fresh, rival.options)), checked.chance()
    reason = "There is no other choice."
    if others:
        other = uncapitalised(action_of(match, rival.keys())["text"])
        reason = _reason(merits_of(worlds, best, others), chance, lead, other)
    return {
        "keys": best.keys(),
        "reason": reason,
        "chance": round(chance, 3),
        **action_of(match, best.keys()),
    }


def _reason(merits: list[str], chance: float, lead: float, other: str) -> str:
    reason = f"It {' and '.join(merits)}. " if merits else ""
    reason += f"Your chance of winning is then about {percent(chance)}"
    if lead < CLOSE:
        return f"{reason}. It is about as good to {other}"
    return f"{reason}, against {percent(chance - lead)} if you {other}"
