"""A row a game, for spreadsheets."""

from __future__ import annotations

from string import ascii_lowercase

from wartable.analysis.lab.batch import GameReport
from wartable.analysis.lab.studies.study import Study

FORMULA_STARTS = ("=", "+", "-", "@")


def columns_of(study: Study) -> list[str]:
    def each(*names: str) -> list[str]:
        return [f"{name}_{at}" for name in names for at in ascii_lowercase[: study.batch.sides]]

    return [
        "game", "pair", "part", *each("force", "bot"), "side_a", "first", "ending", "winner",
        "turns", "actions", *each("survivors", "damage"), "fingerprint", "error",
    ]  # fmt: skip


def row_of(study: Study, report: GameReport) -> list[object]:
    caption, sides = study.caption(report), study.batch.sides
    details: list[object] = [""] * (2 * sides)
    if report.lines:
        survivors, damage = [0] * sides, [0.0] * sides
        for line in report.lines:
            survivors[line.contender] += line.survivors
            damage[line.contender] += line.damage
        details = [*survivors, *(f"{dealt:g}" for dealt in damage)]
    return [
        report.number,
        report.number // sides,
        *map(as_text, (caption.part, *caption.forces, *study.batch.bots)),
        study.batch.contenders(report.number).index(0),
        ascii_lowercase[report.first] if report.is_finished else "",
        report.ending,
        "" if report.winner is None else ascii_lowercase[report.winner],
        report.turns if report.lines else "",
        report.actions,
        *details,
        # The prefix keeps a spreadsheet from reading "12e45" as a number.
        report.fingerprint and f"#{report.fingerprint}",
        as_text(report.error),
    ]


def as_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    is_risky = text.lstrip().startswith(FORMULA_STARTS) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_risky else text
