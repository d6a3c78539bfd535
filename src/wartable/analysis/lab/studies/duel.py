"""`simulate`: a contender for each side plays one scenario many times."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from wartable.analysis.lab.batch import Batch, GameReport
from wartable.analysis.lab.studies.duel_report import DuelReport
from wartable.analysis.lab.studies.study import (
    Caption,
    Study,
    contender_names,
    force_names,
)


@dataclass
class Duel(Study):
    batch: Batch

    @property
    def games(self) -> int:
        return self.batch.games

    @property
    def title(self) -> str:
        return " against ".join(contender_names(self.batch))

    def fixture(self, number: int) -> tuple[Batch, int]:
        return self.batch, number

    def caption(self, report: GameReport) -> Caption:
        return self._caption

    def findings(self) -> DuelReport:
        return DuelReport(self.batch)

    @cached_property
    def _caption(self) -> Caption:
        return Caption("", force_names(self.batch.ruleset, self.batch.forces))
