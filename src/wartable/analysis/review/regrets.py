"""What each action of a step cost, beside what the search would have done knowing no more."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypedDict

from wartable.bots.judges import evaluation_of
from wartable.bots.live import guesser_at
from wartable.bots.search.future import Given
from wartable.bots.search.plans import Plan, planned
from wartable.bots.search.race import best_plans, lead_of, style_of
from wartable.bots.search.worlds import Budget, Worlds
from wartable.bots.wording import Action, action_of, merits_of
from wartable.kernel.decision import Spot
from wartable.kernel.events import opening_event
from wartable.kernel.generator import Generator, seeded
from wartable.kernel.match import Match
from wartable.kernel.moment import resumed
from wartable.kernel.replay import Replay
from wartable.kernel.ruleset import Ruleset
from wartable.kernel.state import State
from wartable.kernel.tape import Answered, Entry

# As multiples of the search's usual work: to find its own plan, and then to compare the two.
FIRST_LOOK = (0.5, 0.2)
SECOND_LOOK = (4.0, 2.0)


class Suspect(TypedDict):
    # How much of the step's tape lies before the action.
    stage: int
    side: int
    cost: float


class Regret(Suspect):
    seat: int
    # The last event before the decision.
    after: int
    played: Action
    better: Action
    reason: str


def suspects(ruleset: Ruleset, before: State, tape: list[Entry], start: int) -> Iterator[Suspect]:
    """The actions that a quick search would have played otherwise. `start` is the step's event."""
    evaluation, stage = evaluation_of(ruleset), 0
    while stage < len(tape) and not evaluation.is_setting_up(before):
        if not isinstance(tape[stage], Answered):
            stage += 1
            continue
        hearing = _Hearing(ruleset, before, tape, stage, seeded(start, f"first look {stage}"))
        if not evaluation.is_routine(hearing.decision):
            cost = hearing.verdict(*FIRST_LOOK)[1]
            if cost > 0:
                yield {"stage": stage, "side": hearing.side, "cost": cost}
        stage += len(hearing.answers)


def regret(ruleset: Ruleset, before: State, tape: list[Entry], start: int, stage: int) -> Regret:
    """Looks again in new worlds, since the highest of many rough figures is likely too high."""
    hearing = _Hearing(ruleset, before, tape, stage, seeded(start, f"second look {stage}"))
    best, cost = hearing.verdict(*SECOND_LOOK)
    worlds = hearing.worlds(1.0)
    merits = merits_of(worlds, best, [hearing.played(worlds)])
    return {
        "stage": stage,
        "side": hearing.side,
        "seat": hearing.decision.seat,
        "after": start + _events_before(before, tape[:stage]),
        "cost": cost,
        "played": action_of(hearing.match, hearing.answers),
        "better": action_of(hearing.match, best.keys()),
        "reason": f"It {' and '.join(merits)}." if merits else "",
    }


def _events_before(before: State, tape: list[Entry]) -> int:
    """A run of a step reports only what follows its tape, so this runs each stretch in turn."""
    log, known = opening_event(before.snapshot()), 0
    while known <= len(tape):
        table = Replay(before, tape[:known], seeded(0, "draws"), log)
        table.asks_for_rolls = True
        table.run()
        log, known = table.log, len(table.tape) + 1
    return log.number


class _Hearing:
    """One action that was played, at the moment before its first answer."""

    def __init__(
        self, ruleset: Ruleset, before: State, tape: list[Entry], stage: int, source: Generator
    ) -> None:
        moment = resumed(before, tape[:stage], source.copy(), opening_event(before.snapshot()))
        self.match = Match(ruleset, {}, moment)
        self.decision = moment.waiting()
        self.side = before.sides()[self.decision.seat]
        self._source = source
        self._evaluation = evaluation_of(ruleset)
        self.answers: list[str | Spot] = []
        for entry in tape[stage:]:
            if not isinstance(entry, Answered) or entry.seat != self.decision.seat:
                break
            self.answers.append(entry.answer)
        # A reveal between two answers makes them two actions.
        del self.answers[len(self.played(self.worlds(0.0001)).options) :]

    def worlds(self, work: float, presses: bool = True) -> Worlds:
        guesser, scripted = guesser_at(self.match.moment), self.match.ruleset.scripted_bot
        seat, judge = self.decision.seat, self._evaluation
        return Worlds(guesser, seat, judge, scripted, self._source, Budget(work), presses)

    def played(self, worlds: Worlds) -> Plan:
        return planned(worlds, [Given(answer) for answer in self.answers])

    def verdict(self, searching: float, comparing: float) -> tuple[Plan, float]:
        """The search's plan, and by how much it beats what was played."""
        style = style_of(self._evaluation, nudging=0.0)
        best = best_plans(self.worlds(searching), style)[0]
        if best.keys() == self.answers:
            return best, 0.0
        worlds = self.worlds(comparing, presses=False)
        return best, lead_of(worlds, style, planned(worlds, best.options), self.played(worlds))
