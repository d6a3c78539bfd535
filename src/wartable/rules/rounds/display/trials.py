"""Trying an order on copies: now if it is carried out now, and else as if nothing changed first."""

from collections.abc import Callable, Mapping

from wartable.kernel.decision import NO_PIECE, Decision, Option
from wartable.kernel.dry_run import DryRun, Forecast, Watch, no_outcomes, no_warnings, suppose
from wartable.kernel.rehearsal import Run
from wartable.kernel.scene import Tone
from wartable.rules.rounds.actions.effects import TRIED
from wartable.rules.rounds.actions.menu import END
from wartable.rules.rounds.actions.placing import Place, PlaceQuestion
from wartable.rules.rounds.model.action import TIMINGS
from wartable.rules.rounds.model.fight import INTENTIONS, TURNS, Fight
from wartable.rules.rounds.model.figure import CONCENTRATE, CONTINUE, Figure, Order
from wartable.rules.rounds.sequence.game import RoundsState

_VERBS = {CONTINUE: "continue", CONCENTRATE: "concentrate"}
_UNCHANGED = "as things stand"


class Trial:
    """With no `order` it ends the Turn. With no `dry_run` it starts from `fight`."""

    def __init__(
        self, dry_run: DryRun | None, fight: Fight, actor: Figure, order: Order | None
    ) -> None:
        is_declared = fight.phase == INTENTIONS or fight.together
        self.dry_run = None if is_declared else dry_run
        self.fight = fight
        self.actor = actor
        self.order = order

    def at_its_end(self) -> "Trial":
        """Of the last Turn of the multi-Turn Action that this one begins."""
        assert self.order is not None
        fight = self.fight.copy()
        actor = fight.figures[self.actor.number]
        actor.begin_round(True)
        actor.work, actor.progress = self.order, actor.profile.actions[self.order.slot].turns - 1
        return Trial(None, fight, actor, Order(CONTINUE, self.order.slot, NO_PIECE))

    def forecast(
        self,
        outcomes: Callable[[Run], Mapping[str, str]] = no_outcomes,
        warnings: Callable[[Run], Mapping[str, Tone]] = no_warnings,
        target: int = NO_PIECE,
    ) -> Forecast:
        """What is watched may depend on no dice but those that are rolled for `target`."""

        def heeds(run: Run) -> bool:
            return marked(run, TRIED)[-1:] == [target]

        if self.dry_run is not None:
            return self.dry_run.forecast(Watch(outcomes, warnings, heeds=heeds))
        fight = self.fight.copy()
        fight.phase, fight.together, fight.acting = TURNS, False, self.actor.number
        fight.figures[self.actor.number].forget_plans()
        watch = Watch(outcomes, warnings, answer=self._answer, heeds=heeds)
        return suppose(RoundsState(fight), watch, _UNCHANGED)

    def _answer(self, run: Run, decision: Decision) -> Option:
        order = self.order
        if order is None:
            return END
        if isinstance(decision, PlaceQuestion):
            is_placed = order.target != self.actor.number
            return Place("go", NO_PIECE, 0, order) if is_placed else decision.options[0]
        timing = self.actor.profile.actions[order.slot].timing
        return Option(_VERBS.get(order.kind, TIMINGS[timing]), order.target, order.slot + 1)


def marked(run: Run, kind: str) -> list[int]:
    """The first number of each mark of one kind."""
    return [mark[1] for mark in run.marks if mark[0] == kind]
