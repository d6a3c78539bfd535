"""The review of one finished game, which fills in as its work is done."""

from __future__ import annotations

from collections.abc import Callable
from operator import call

from wartable.analysis.review.playing_on import UNFINISHED
from wartable.analysis.review.steps import played_steps
from wartable.analysis.review.work import followed_sides, work_on
from wartable.kernel.decision import SPECTATOR
from wartable.kernel.errors import IllegalChoiceError
from wartable.kernel.json_data import Json
from wartable.kernel.match import Match
from wartable.kernel.state import side_count

COSTLIEST = 3
# How many of a side's decisions get a second look, and the least cost that is worth telling.
SECOND_LOOKS = 7
LEAST_COST = 0.005
SECONDS_AT_A_TIME = 1.5
# So much is sent for one spell of work, at most.
ITEMS_AT_A_TIME = {"chance": 400, "first": 60, "second": 2 * SECOND_LOOKS}
# The share of the whole work that is done when each task begins, and when it ends.
SPANS = {"chance": (0.0, 0.05), "first": (0.05, 0.7), "second": (0.7, 1.0)}

# Calls a function with its arguments, here or in a worker process.
Runner = Callable[..., list[Json | None]]


class Review:
    """Chances and luck are side 0's. Side 1's chance is the rest, and a draw is half a win.

    With more than two sides, `by_side` has the chances and the luck of each.
    """

    def __init__(self, match: Match) -> None:
        result = match.moment.result()
        if result is None:
            raise IllegalChoiceError("A game has a review once it is over.")
        self._ruleset, self._setup = match.ruleset.id, match.setup
        self._winner, self._sides = result.winner, side_count(match.moment.state)
        self._followed = followed_sides(match.moment.state)
        self._is_decided = result != UNFINISHED
        self._last_event = match.moment.log.number
        self._steps = played_steps(match.moment)
        marks = [event for event in match.moment.log.since(0) if event.begins_step()]
        self._items: dict[str, list[Json]] = {
            "chance": [{"event": event.number, "position": event.position} for event in marks],
            "first": [{"step": step} for step in self._steps if step["stands"]],
        }
        self._findings: dict[str, list[Json | None]] = {task: [] for task in SPANS}

    @property
    def progress(self) -> float:
        """From 0 to 1, which is reached only when all is done."""
        task = self._task()
        if task is None:
            return 1.0
        begins, ends = SPANS[task]
        return begins + (ends - begins) * len(self._findings[task]) / len(self._items[task])

    def advance(self, run: Runner = call) -> None:
        """Do a second or two of the work."""
        task = self._task()
        if task is not None:
            items = self._items[task][len(self._findings[task]) :][: ITEMS_AT_A_TIME[task]]
            found = run(work_on, self._ruleset, self._setup, task, items, SECONDS_AT_A_TIME)
            self._findings[task].extend(found)

    def to_json(self) -> Json:
        """A part is left out until it has been worked out."""
        task = self._task()
        report: Json = {"progress": round(self.progress, 3)}
        if task != "chance":
            by_side = [self._fortunes(side, task != "first") for side in self._followed]
            report |= by_side[0] | ({"by_side": by_side} if by_side[1:] else {})
        if task not in ("chance", "first"):
            report["skipped"] = self._findings["first"].count(None)
        if task is None:
            report["costliest"] = [self._costliest(side) for side in range(self._sides)]
        return report

    def _task(self) -> str | None:
        for task in SPANS:
            if task not in self._items:
                self._items[task] = self._second_looks()
            if len(self._findings[task]) < len(self._items[task]):
                return task
        return None

    def _found(self, task: str) -> list[tuple[Json, Json]]:
        pairs = zip(self._items[task], self._findings[task], strict=True)
        return [(item, finding) for item, finding in pairs if finding is not None]

    def _fortunes(self, side: int, has_luck: bool) -> Json:
        chances = self._chances(side)
        if not has_luck:
            return {"chances": chances}
        luck = self._luck(side, chances[0]["chance"], chances[-1]["chance"])
        return {"chances": chances, "luck": luck}

    def _chances(self, side: int) -> list[Json]:
        """After each step. The last is the result, even if the game was given up."""
        points = [
            {"event": item["event"], "chance": round(finding["chance"][side], 4)}
            for item, finding in self._found("chance")
            if item["event"] < self._last_event
        ]
        score = round(1 / self._sides, 4) if self._winner is None else float(self._winner == side)
        score = score if self._is_decided or not points else points[-1]["chance"]
        return [*points, {"event": self._last_event, "chance": score}]

    def _luck(self, side: int, opening: float, closing: float) -> Json:
        """The way from the opening chance to the result, split between the dice and the play."""
        swings = [
            {"event": item["step"]["end"], "luck": round(finding["luck"][side], 4)}
            for item, finding in self._found("first")
            if abs(finding["luck"][side]) >= 0.00005
        ]
        dice = round(sum(swing["luck"] for swing in swings), 4)
        play = round(closing - opening - dice, 4)
        return {"opening": opening, "dice": dice, "play": play, "swings": swings}

    def _second_looks(self) -> list[Json]:
        suspects = [
            {**item, **suspect}
            for item, finding in self._found("first")
            for suspect in finding["suspects"]
        ]
        suspects.sort(key=lambda suspect: -suspect["cost"])
        return [
            suspect
            for side in range(self._sides)
            for suspect in [each for each in suspects if each["side"] == side][:SECOND_LOOKS]
        ]

    def _costliest(self, side: int) -> list[Json]:
        regrets = [
            {"event": item["step"]["start"], **finding, "cost": round(finding["cost"], 4)}
            for item, finding in self._found("second")
            if finding["side"] == side and finding["cost"] >= LEAST_COST
        ]
        return sorted(regrets, key=lambda regret: -regret["cost"])[:COSTLIEST]


def story_of(match: Match) -> Json:
    """Who played, all that a spectator was told, and the result if there is one."""
    moment, result = match.moment, match.moment.result()
    scene = match.ruleset.presenter().scene(moment.state.seen_by(SPECTATOR))
    told = [event for event in moment.log.since(1) if event.is_seen_by(SPECTATOR)]
    return {
        "ruleset": match.ruleset.id,
        "title": scene["title"],
        "sides": scene["sides"],
        "result": result and {"winner": result.winner, "reason": result.reason},
        "events": [{"number": event.number, **event.facts} for event in told],
    }
