"""The Recruit: it does the kind of thing that the scripted bot would, but often not so well."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from wartable.bots.search.plans import planned
from wartable.bots.search.worlds import Budget, Worlds
from wartable.kernel.bot import Bot, Searcher
from wartable.kernel.decision import Decision, Option, Spot
from wartable.kernel.evaluation import Evaluation
from wartable.kernel.generator import Generator
from wartable.kernel.guesses import Guesser, NoGuessError
from wartable.kernel.state import View

SLIPS_TRIED: Final = 2
# With less chance than this it takes care, or it could lose to one who only stands still.
WORRY: Final = 0.4
_WORK: Final = 0.05


class Beginner(Searcher):
    """A slip has the right verb: it moves to a worse place, or attacks a worse target."""

    def __init__(
        self,
        evaluation: Evaluation,
        scripted: Callable[[Generator], Bot],
        source: Generator,
        carelessness: float,
        worst_slip: float,
    ) -> None:
        self._evaluation: Final = evaluation
        self._scripted: Final = scripted
        self._source: Final = source
        self._carelessness: Final = carelessness
        self._worst_slip: Final = worst_slip
        self._routine: Final = scripted(source)

    def ponder(self, view: View, decision: Decision, guesser: Guesser) -> str | Spot:
        sound = self._routine.choose(view, decision)
        if self._source.fraction() >= self._carelessness or self._evaluation.is_routine(decision):
            return sound.key
        slips = [one for one in decision.options if one.verb == sound.verb and one.key != sound.key]
        if not slips:
            return sound.key
        try:
            return self._slip(decision, guesser, sound, slips).key
        except NoGuessError:
            return sound.key

    def _slip(
        self, decision: Decision, guesser: Guesser, sound: Option, slips: list[Option]
    ) -> Option:
        worlds = Worlds(
            guesser, decision.seat, self._evaluation, self._scripted, self._source, Budget(_WORK)
        )
        if worlds.is_setting_up:
            return sound
        best, chosen, cost = planned(worlds, [sound]).score, sound, 0.0
        for _ in range(SLIPS_TRIED if best > WORRY else 0):
            slip = slips[self._source.below(len(slips))]
            loss = best - planned(worlds, [slip]).score
            if cost < loss < self._worst_slip:
                chosen, cost = slip, loss
        return chosen
