"""Plans: whole actions, such as a piece, what it does and where. Listing them, and a first look."""

from __future__ import annotations

from typing import Final

from wartable.bots.search.future import NO_STAGE, Future, Given
from wartable.bots.search.stratified_dice import STRATA
from wartable.bots.search.worlds import Worlds
from wartable.kernel.decision import Option

MOST_NUDGES: Final = 4
# In the chance of winning. For less, a point from the menu looks tidier on the table.
LEAST_GAIN: Final = 0.0005


class Plan:
    """A seat's answers, up to the first roll, reveal or other seat's decision."""

    def __init__(self, future: Future, fixed: int, chance: float) -> None:
        self.options: Final = future.taken
        self.menus: Final = future.menus
        # How many of its answers were laid down. The scripted bot gave the rest.
        self.fixed: Final = fixed
        self.free_stage: Final = future.free_stage
        self.free_piece: Final = future.free_piece
        # Where it led in the first world.
        self.state: Final = future.state
        self.is_gamble: Final = future.uncertain
        # The chance of winning once the action is over, in each world so far.
        self.glances: Final = [chance]
        # In each world so far, how much higher the chance was at the horizon.
        self.sequels: Final[list[float]] = []
        # Whether every world gives the same sequel.
        self.is_settled = False
        # What it is ranked by.
        self.score = chance

    def glance(self, worlds: Worlds, count: int) -> None:
        """Carry it out in this many worlds, if they can differ."""
        while self.is_gamble and len(self.glances) < count and worlds.spent() < 1.0:
            self.glances.append(worlds.chance(worlds.act(self.options, len(self.glances)).state))
        self.score = mean(self.glances)

    def follow(self, worlds: Worlds, horizon: int) -> None:
        """Play on to the horizon in one more world."""
        world = len(self.sequels)
        if self.is_settled:
            self.sequels.append(self.sequels[0])
            return
        future = worlds.act(self.options, world)
        if self.is_gamble and world == len(self.glances):
            self.glances.append(worlds.chance(future.state))
        worlds.play_on(future, horizon)
        self.sequels.append(
            worlds.chance(future.state) - self.glances[world if self.is_gamble else 0]
        )
        self.is_settled = world == 0 and not future.uncertain

    def chance(self) -> float:
        """Of winning."""
        return max(0.0, min(1.0, mean(self.glances) + mean(self.sequels)))

    def keys(self) -> list[str]:
        return [option.key for option in self.options]


def planned(worlds: Worlds, start: list[Option]) -> Plan:
    """The plan that begins with these answers, and goes on as the scripted bot would."""
    future = worlds.act(start, 0)
    plan = Plan(future, len(start), worlds.chance(future.state))
    plan.glance(worlds, STRATA)
    return plan


def survey(worlds: Worlds, share: float) -> list[Plan]:
    """The scripted bot's plan, then those that depart from it once, then twice, and so on.

    It stops when that share of the budget is gone, so it varies the most promising plans first.
    """
    plans = [planned(worlds, [])]
    parents = list(plans)
    while parents:
        children: list[Plan] = []
        for parent in parents:
            for stage in range(parent.fixed, len(parent.options)):
                for option in parent.menus[stage]:
                    if worlds.spent() >= share:
                        return plans + children
                    if option is not parent.options[stage]:
                        children.append(planned(worlds, [*parent.options[:stage], option]))
        plans.extend(children)
        parents = ranked(children)
    return plans


def nudged(worlds: Worlds, plan: Plan, share: float) -> Plan:
    """The plan with a free point, moved a little for as long as that looks better."""
    stage = plan.free_stage
    for _ in range(0 if stage == NO_STAGE else MOST_NUDGES):
        start = plan
        for spot in worlds.evaluation.spots_near(start.state, start.free_piece):
            if worlds.spent() >= share:
                return plan
            point = Given(spot)
            trial = planned(worlds, [*start.options[:stage], point])
            is_legal = len(trial.options) > stage and trial.options[stage] is point
            if is_legal and trial.score > plan.score + LEAST_GAIN:
                plan = trial
        if plan is start:
            break
    return plan


def ranked(plans: list[Plan]) -> list[Plan]:
    """Best first. Equals keep their order."""
    order = sorted([(-plan.score, at) for at, plan in enumerate(plans)])
    return [plans[at] for _, at in order]


def mean(values: list[float]) -> float:
    total = 0.0
    for value in values:
        total += value
    return total / len(values) if values else 0.0
