"""Forks: one position, played on after each of a few plans with the same dice.

Whole games teach who is ahead. A search needs to know which of two plans is better, and that
difference is far smaller than a game's luck. The branches of a fork share most of theirs.
"""

from __future__ import annotations

from wartable.analysis.training.positions import WAYS, Recorder
from wartable.bots.search.future import NO_STAGE, Future, Given
from wartable.bots.search.worlds import Worlds
from wartable.kernel.decision import Option
from wartable.kernel.generator import Generator
from wartable.kernel.state import side_count
from wartable.kernel.trained_evaluation import TrainedEvaluation

PLANS_TRIED = 14
# So many branches are the judge's favourites, which are where its errors would mislead a search.
FAVOURITES = 2
# A branch lasts so many of the search's horizons.
HORIZONS = 4


def record_fork(
    worlds: Worlds, judge: TrainedEvaluation, recorder: Recorder, source: Generator
) -> None:
    """It keeps what the search would weigh: each plan's position at once, and at the horizon."""
    branches = _branches(worlds, source)
    if len(branches) < 2:
        return
    at_once, at_the_horizon = recorder.new_peers(), recorder.new_peers()
    for future in branches:
        state = future.state
        for horizons, peers in ((0, at_once), (1, at_the_horizon)):
            future.play_on(horizons * judge.horizon())
            if state.result() is None:
                recorder.keep(judge.features(state), False, peers)
        future.play_on(HORIZONS * judge.horizon())
        if state.result() is None:
            recorder.keep(judge.features(state), True)
        recorder.end_game(state.result(), side_count(state))


def _branches(worlds: Worlds, source: Generator) -> list[Future]:
    """The scripted bot's plan, the best of some that vary it, and others of those."""
    scripted = worlds.act([], 0)
    tried, best = {_name_of(scripted.taken): (worlds.chance(scripted.state), scripted)}, scripted
    for _ in range(PLANS_TRIED):
        plan = _varied(worlds, best if source.below(2) else scripted, source)
        if _name_of(plan) not in tried:
            future = worlds.act(plan, 0)
            tried.setdefault(_name_of(future.taken), (worlds.chance(future.state), future))
            best = max(tried.values(), key=lambda one: one[0])[1]
    others = list(tried.values())[1:]
    favourites = sorted(others, key=lambda one: -one[0])[:FAVOURITES]
    chosen = favourites + [one for one in others if one not in favourites]
    return [scripted, *(future for _, future in chosen)][:WAYS]


def _varied(worlds: Worlds, future: Future, source: Generator) -> list[Option]:
    """Its plan up to one of its stages, and then any answer or a free point."""
    stages = [at for at, menu in enumerate(future.menus) if len(menu) > 1] or [0]
    stage = stages[source.below(len(stages))]
    menu = future.menus[stage]
    if stage == future.free_stage != NO_STAGE and source.below(4) == 0:
        spots = worlds.evaluation.spots_near(future.state, future.free_piece)
        menu = [Given(spot) for spot in spots] or menu
    return [*future.taken[:stage], menu[source.below(len(menu))]]


def _name_of(plan: list[Option]) -> tuple[object, ...]:
    return tuple(option if isinstance(option, Given) else option.key for option in plan)
