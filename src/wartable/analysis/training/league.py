"""The games that a judge learns from: of the scripted bot, of tricks, and of its own versions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wartable.analysis.lab.batch import MAX_STEPS
from wartable.analysis.training.forks import record_fork
from wartable.analysis.training.openings import opening
from wartable.analysis.training.positions import Positions, Recorder, joined
from wartable.bots.judges import evaluation_with, untrained
from wartable.bots.search.bot import SearchBot
from wartable.bots.search.race import Style
from wartable.bots.search.worlds import Budget, Worlds
from wartable.kernel.bot import Bot, Searcher
from wartable.kernel.decision import Decision, Option, Spot
from wartable.kernel.evaluation import Evaluation
from wartable.kernel.generator import Generator, seeded
from wartable.kernel.guesses import Guesser, NoGuessError
from wartable.kernel.is_a import is_a
from wartable.kernel.json_data import Json
from wartable.kernel.judge_network import Network
from wartable.kernel.registry import find_ruleset
from wartable.kernel.simulation import Simulation
from wartable.kernel.state import State, View, side_count
from wartable.plugins.loading import Source, adopt_sources

GAMES_A_JOB = 10
# Positions that lie close together are much alike, so only about so many of a game are kept.
POSITIONS_A_GAME = 24
# A game has about so many random answers, which lead where only a search would go.
SWERVES = (0, 4, 8, 16)
# Once there is a trained judge, this share of games is played by it.
SEARCHED_SHARE = 0.1
SEARCH_WORK = 0.02
TRICK_SHARE = 0.08
# From then on, about so many steps of each game are forked. That takes most of a training's time.
FORKS_A_GAME = 40


@dataclass(frozen=True)
class Job:
    """A few games from one opening. The same job gives the same positions in any process."""

    ruleset: str
    seed: int
    number: int
    most_sides: int
    # The weights of each version so far, the latest last.
    versions: Sequence[Json]
    plugins: tuple[Source, ...]


def play_job(job: Job) -> Positions:
    adopt_sources(job.plugins)
    league = _League(job)
    start = opening(job.ruleset, league.source)
    for _ in range(GAMES_A_JOB):
        league.play(start.copy())
    return joined([league.recorder.positions(), league.branches.positions()])


class _Wayward(Bot):
    """The scripted bot, which can be told to give one answer at random."""

    def __init__(self, scripted: Bot, source: Generator) -> None:
        self._scripted, self._source = scripted, source
        self.is_due = False

    def choose(self, view: View, decision: Decision) -> Option:
        # It is asked in any case, or it could keep a plan that is out of date.
        option = self._scripted.choose(view, decision)
        # An action has several stages, and each must have its chance.
        if self.is_due and self._source.below(2):
            self.is_due = False
            return decision.options[self._source.below(len(decision.options))]
        return option


class _Forking(Searcher):
    """Sits in for every seat during one step, and shows each decision to `fork` first."""

    def __init__(self, bots: list[Bot], fork: Callable[[Decision, Guesser], None]) -> None:
        self._bots, self._fork = bots, fork

    def ponder(self, view: View, decision: Decision, guesser: Guesser) -> str | Spot:
        self._fork(decision, guesser)
        bot = self._bots[decision.seat]
        if is_a(bot, Searcher):
            return bot.ponder(view, decision, guesser)
        return bot.choose(view, decision).key


class _League:
    def __init__(self, job: Job) -> None:
        self.ruleset = find_ruleset(job.ruleset)
        self.source = seeded(job.seed, f"training {job.number}")
        self.judge = untrained(self.ruleset)
        self.recorder = Recorder(self.judge.terms, job.most_sides)
        self.branches = Recorder(self.judge.terms, job.most_sides, job.number)
        self.versions = [evaluation_with(self.ruleset, Network(each)) for each in job.versions]
        self.tricks = list(self.ruleset.tricks().values())
        # In the last game. The first is taken to be of a usual length.
        self.steps = 150

    def play(self, state: State) -> None:
        source, judge, bots = self.source, self.judge, self._bots(state.sides())
        plain = Simulation(state, source, bots)
        forked = Simulation(state, source, [_Forking(bots, self._fork)] * len(bots))
        forking = FORKS_A_GAME / self.steps if self.versions else 0.0
        wayward = [bot for bot in bots if is_a(bot, _Wayward)]
        keeping = POSITIONS_A_GAME / self.steps
        swerving = SWERVES[source.below(len(SWERVES))] / self.steps
        steps, has_swerved, due = 0, False, None
        while state.result() is None and steps < MAX_STEPS:
            table = forked if source.fraction() < forking else plain
            if judge.is_setting_up(state):
                table.play(1)
                continue
            if due is None and wayward and source.fraction() < swerving:
                due = wayward[source.below(len(wayward))]
                due.is_due = True
            is_kept = has_swerved or not steps or source.fraction() < keeping
            before = state.copy() if is_kept or due else state
            table.play(1)
            steps += 1
            has_swerved = due is not None and not due.is_due
            if has_swerved:
                due = None
            if is_kept or has_swerved:
                self.recorder.keep(judge.features(before), has_swerved)
        self.steps = max(POSITIONS_A_GAME, steps)
        self.recorder.end_game(state.result(), side_count(state))

    def _fork(self, decision: Decision, guesser: Guesser) -> None:
        judge, source = self.versions[-1], self.source
        # The later stages of an action are varied by a fork of its first, too.
        is_wanted = guesser.stage == 0 or source.below(3) == 0
        if is_wanted and len(decision.options) > 1 and not judge.is_routine(decision):
            with suppress(NoGuessError):
                scripted = self.ruleset.scripted_bot
                worlds = Worlds(guesser, decision.seat, judge, scripted, source, Budget())
                record_fork(worlds, judge, self.branches, source)

    def _bots(self, sides: list[int]) -> list[Bot]:
        """One side may be a trick's, or an earlier version's."""
        source = self.source
        is_searched = bool(self.versions) and source.fraction() < SEARCHED_SHARE
        odd_side = sides[source.below(len(sides))]
        trick = source.below(len(self.tricks)) if self.tricks else -1
        is_tricked = trick >= 0 and source.fraction() < TRICK_SHARE
        earlier = source.below(len(self.versions)) if self.versions else -1
        bots: list[Bot] = []
        for side in sides:
            if is_tricked and side == odd_side:
                bots.append(self.tricks[trick](source))
            elif is_searched:
                bots.append(self._search(self.versions[earlier if side == odd_side else -1]))
            else:
                bots.append(_Wayward(self.ruleset.scripted_bot(source), source))
        return bots

    def _search(self, judge: Evaluation) -> Bot:
        """It looks one action ahead, so that its games show where the judge alone goes wrong."""
        style = Style(horizon=0, loyalty=0.003, surveying=1.0, nudging=0.0)
        return SearchBot(judge, self.ruleset.scripted_bot, self.source, Budget(SEARCH_WORK), style)
