"""The costly parts of a review, a few seconds at a time. All that goes in and out is plain data."""

from __future__ import annotations

import time
from collections.abc import Callable

from wartable.analysis.review.chances import Chances
from wartable.analysis.review.regrets import regret, suspects
from wartable.analysis.review.steps import PlayedStep
from wartable.kernel.errors import RunawayRuleError, WartableError
from wartable.kernel.events import opening_event
from wartable.kernel.guesses import NoGuessError
from wartable.kernel.json_data import Json
from wartable.kernel.registry import find_ruleset
from wartable.kernel.replay import Replay, TapeMisfitError
from wartable.kernel.state import State, side_count
from wartable.kernel.tape import Entry, entry_from_json

# What today's rules, or a record that was edited, can make of an old step.
_MISFITS = (TapeMisfitError, NoGuessError, RunawayRuleError, WartableError, LookupError, ValueError)


def work_on(
    ruleset_id: str, setup: Json, task: str, items: list[Json], seconds: float
) -> list[Json | None]:
    """The findings for as many items as there is time for, and None for one that does not fit."""
    deadline = time.monotonic() + seconds
    do = _Analyst(ruleset_id, setup).task(task)
    findings: list[Json | None] = []
    for item in items:
        try:
            findings.append(do(item))
        except _MISFITS:
            findings.append(None)
        if time.monotonic() > deadline:
            break
    return findings


def followed_sides(state: State) -> range:
    """Those whose chances and luck are worked out. Of two sides, the second has the rest."""
    sides = side_count(state)
    return range(1 if sides == 2 else sides)


class _Analyst:
    def __init__(self, ruleset_id: str, setup: Json) -> None:
        self._ruleset = find_ruleset(ruleset_id)
        self._opening = self._ruleset.start(setup)
        self._chances = [Chances(self._ruleset, side) for side in followed_sides(self._opening)]

    def task(self, name: str) -> Callable[[Json], Json]:
        return {"chance": self._chance, "first": self._first_look, "second": self._second_look}[
            name
        ]

    def _chance(self, item: Json) -> Json:
        state = self._opening.restored(item["position"])
        return {"chance": [side.at(state) for side in self._chances]}

    def _first_look(self, item: Json) -> Json:
        step: PlayedStep = item["step"]
        before, tape, after = self._rerun(step)
        return {
            "luck": [side.luck(before, tape, after, step["start"]) for side in self._chances],
            "suspects": list(suspects(self._ruleset, before, tape, step["start"])),
        }

    def _second_look(self, item: Json) -> Json:
        step: PlayedStep = item["step"]
        before, tape, _ = self._rerun(step)
        return dict(regret(self._ruleset, before, tape, step["start"], item["stage"]))

    def _rerun(self, step: PlayedStep) -> tuple[State, list[Entry], State]:
        """A step is judged only if today's rules make the same of it."""
        before = self._opening.restored(step["before"])
        tape = [entry_from_json(entry) for entry in step["tape"]]
        table = Replay(before, tape, None, opening_event({}))
        table.run()
        if table.waiting is not None or table.state.snapshot() != step["after"]:
            raise TapeMisfitError("the step now ends elsewhere")
        return before, tape, table.state
