"""`sweep`: the same games under each value of one thing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wartable.analysis.lab.batch import Batch, GameReport
from wartable.analysis.lab.estimates import Estimate, Ratio, estimate_json
from wartable.analysis.lab.report import (
    Block,
    Cell,
    Curve,
    Name,
    Number,
    Section,
    Table,
    rate,
)
from wartable.analysis.lab.studies.profile_records import ProfileRecords, caveat
from wartable.analysis.lab.studies.study import (
    Caption,
    Findings,
    Study,
    contender_names,
    force_names,
    scored,
)
from wartable.analysis.lab.studies.values import is_number
from wartable.kernel.json_data import Json
from wartable.sdk.display.shares import percent


class Variant(NamedTuple):
    value: str
    batch: Batch
    # What else had to change with it.
    remark: str = ""


@dataclass
class Sweep(Study):
    """The variants take turns, a pair of games each, so a run cut short still covers them all."""

    batch: Batch
    subject: str
    variants: Sequence[Variant]
    # The variant that the others are compared with.
    baseline: int
    # Whose win rate is followed.
    contender: int
    # The profile that is varied, if one is.
    profile: str = ""
    note: str = ""

    @property
    def games(self) -> int:
        return len(self.variants) * (self.batch.games + self.batch.games % 2)

    @property
    def title(self) -> str:
        return f"What if: {self.subject}"

    def fixture(self, number: int) -> tuple[Batch, int]:
        lap, variant = divmod(number // 2, len(self.variants))
        return self.variants[variant].batch, 2 * lap + number % 2

    def caption(self, report: GameReport) -> Caption:
        value = self.variants[report.number // 2 % len(self.variants)].value
        return Caption(f"{self.subject}: {value}", self._forces)

    def findings(self) -> SweepFindings:
        return SweepFindings(self)

    @cached_property
    def _forces(self) -> list[str]:
        return force_names(self.batch.ruleset, self.batch.forces)


class SweepFindings(Findings):
    def __init__(self, sweep: Sweep) -> None:
        self._sweep = sweep
        self._scores = [Ratio() for _ in sweep.variants]
        self._changes = [Ratio() for _ in sweep.variants]
        self._profiles = [ProfileRecords() for _ in sweep.variants]
        # Each variant's score and finished games in its latest pair. All had the same dice.
        self._lap = [(0.0, 0)] * len(sweep.variants)

    def add(self, pair: Sequence[GameReport]) -> None:
        sweep = self._sweep
        variant = pair[0].number // 2 % len(sweep.variants)
        self._lap[variant] = scored(pair, sweep.contender)
        self._scores[variant].add(*self._lap[variant])
        if sweep.profile:
            self._profiles[variant].add(pair)
        base_score, base_games = self._lap[sweep.baseline]
        if variant == len(sweep.variants) - 1 and base_games:
            for change, (score, games) in zip(self._changes, self._lap, strict=True):
                change.add(score - games * base_score / base_games, games)

    def to_json(self) -> Json:
        sweep = self._sweep
        values = [
            {
                "value": variant.value,
                "games": int(self._scores[at].whole),
                "win_rate": estimate_json(self._scores[at].share()),
                "change": estimate_json(self._change(at)),
                "remark": "; ".join(filter(None, [variant.remark, self._caveat(at)])),
            }
            for at, variant in enumerate(sweep.variants)
        ]
        baseline = sweep.variants[sweep.baseline].value
        about = {"vary": sweep.subject, "contender": sweep.contender, "baseline": baseline}
        return about | {"values": values}

    def sections(self) -> list[Section]:
        sweep = self._sweep
        points: list[tuple[str, Estimate]] = []
        rows: list[list[Cell]] = []
        for at, variant in enumerate(sweep.variants):
            score, change = self._scores[at].share(), self._change(at)
            if score is not None:
                points.append((variant.value, score))
                shown = Number("baseline") if at == sweep.baseline else _signed(change)
                label = f"{variant.value} ({variant.remark})" if variant.remark else variant.value
                rows.append([Name(label, self._caveat(at)), rate(score), shown])
        if not points:
            return []
        names = contender_names(sweep.batch)
        title = f"{names[sweep.contender]} against {names[1 - sweep.contender]}"
        ordered = all(is_number(value) for value, _ in points)
        blocks: list[Block] = [
            Curve(sweep.subject, points, ordered),
            Table([sweep.subject, "Win rate", "Change"], rows),
        ]
        note = (
            f"The win rate is that of {names[sweep.contender]}, with a draw as half a win. Every"
            " value has the same seeds, and small figures are 95% intervals. Those of the changes"
            f" allow for how many values were tried. {sweep.note}"
        )
        return [Section(title, self._lead(points), blocks, note.strip())]

    def _lead(self, points: list[tuple[str, Estimate]]) -> str:
        changes = map(self._change, range(len(self._changes)))
        if not any(change is not None and change.excludes(0) for change in changes):
            return "These games do not show that it makes any difference."
        ranked = sorted(points, key=lambda point: point[1].value)
        worst, best = (
            f"{percent(score.value)} ({value})" for value, score in (ranked[0], ranked[-1])
        )
        fairest = min(points, key=lambda point: abs(point[1].value - 0.5))[0]
        return (
            f"The win rate runs from {worst} to {best}. The nearest to an even game is {fairest}."
        )

    def _change(self, at: int) -> Estimate | None:
        if at == self._sweep.baseline:
            return None
        return self._changes[at].change(len(self._changes) - 1)

    def _caveat(self, at: int) -> str:
        for record in self._profiles[at].of(self._sweep.contender):
            if record.name == self._sweep.profile:
                return caveat(record.unused, record.unimplemented)
        return ""


def _signed(change: Estimate | None) -> Number:
    if change is None:
        return Number("")
    value, low, high = (f"{100 * number:+.1f}" for number in change)
    return Number(value, f"{low} to {high}")
