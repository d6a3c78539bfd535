"""All that is known of a study so far, as JSON or as a report."""

from __future__ import annotations

from collections.abc import Sequence

from wartable.analysis.lab.batch import MAX_STEPS, GameReport
from wartable.analysis.lab.report import Cell, GameLink, Report, Section, Table, counted
from wartable.analysis.lab.studies.study import Study, name_of
from wartable.analysis.lab.totals import Totals
from wartable.kernel.json_data import Json
from wartable.kernel.registry import find_ruleset

FAILURES_LISTED = 5


class Results:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.totals = Totals(study.batch.sides)
        self.findings = study.findings()
        # How many of the games an earlier run played.
        self.resumed = 0
        # What cut it short, if that was not the user.
        self.fault = ""
        self._rotation: list[GameReport] = []

    @property
    def is_complete(self) -> bool:
        return self.totals.games == self.study.games

    def add(self, reports: Sequence[GameReport], seconds: float) -> None:
        self.totals.seconds += seconds
        for report in reports:
            self.totals.add(report)
            self._rotation.append(report)
            if (report.number + 1) % self.study.batch.sides == 0:
                self._end_rotation()

    def close(self) -> None:
        """No more games will come, so a rotation that is cut short counts as it is."""
        if self._rotation:
            self._end_rotation()

    def to_json(self) -> Json:
        about = {"complete": self.is_complete, "bots": list(self.study.batch.bots)}
        return self.totals.to_json() | about | self.findings.to_json()

    def report(self) -> Report:
        totals, sections = self.totals, self.findings.sections()
        failures: list[list[Cell]] = [
            [failed.error, GameLink(failed.number)]
            for failed in totals.first_errors[:FAILURES_LISTED]
        ]
        if failures:
            sections.append(Section("Failed games", "", [Table(["Cause", "Replay"], failures)]))
        footer = f"{totals.actions:,} actions in {totals.seconds:.2f} s. Digest {totals.digest}"
        subtitle = f"{counted(totals.games, 'game')} of {circumstances(self.study)}"
        return Report(self.study.title, subtitle, self._warnings(), sections, footer)

    def _end_rotation(self) -> None:
        self.findings.add(self._rotation)
        self._rotation = []

    def _warnings(self) -> list[str]:
        totals, warnings = self.totals, []
        if not self.is_complete:
            stop = f"Stopped after {totals.games:,} of {counted(self.study.games, 'game')}."
            warnings.append(f"{stop} {self.fault}".strip())
        if totals.errors:
            warnings.append(f"Left out of the figures: {counted(totals.errors, 'failed game')}.")
        if totals.unfinished:
            games = counted(totals.unfinished, "game")
            warnings.append(f"Left out: {games} still unfinished after {MAX_STEPS:,} steps.")
        return warnings


def circumstances(study: Study) -> str:
    """What its figures hold for."""
    batch = study.batch
    ruleset = find_ruleset(batch.ruleset)
    catalogue = ruleset.catalogue()
    place = [name_of(batch.scenario, catalogue.scenarios)]
    place += [name_of(setting, catalogue.settings) for setting in batch.settings]
    bots = f"the {batch.bots[0]} bot" if len(set(batch.bots)) == 1 else " against ".join(batch.bots)
    return " · ".join([ruleset.name, *place, bots, f"seed {batch.seed}"])
