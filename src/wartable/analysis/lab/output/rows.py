"""A row a game, for spreadsheets."""

from __future__ import annotations

from wartable.analysis.lab.batch import GameReport
from wartable.analysis.lab.studies.study import Study

LETTERS = "ab"
COLUMNS = (
    "game", "pair", "part", "force_a", "force_b", "bot_a", "bot_b", "side_a", "first", "ending",
    "winner", "turns", "actions", "survivors_a", "survivors_b", "damage_a", "damage_b",
    "fingerprint", "error",
)  # fmt: skip
FORMULA_STARTS = ("=", "+", "-", "@")


def row_of(study: Study, report: GameReport) -> list[object]:
    caption = study.caption(report)
    details: list[object] = [""] * 4
    if report.lines:
        survivors, damage = [0, 0], [0.0, 0.0]
        for line in report.lines:
            survivors[line.contender] += line.survivors
            damage[line.contender] += line.damage
        details = [*survivors, *(f"{dealt:g}" for dealt in damage)]
    return [
        report.number,
        report.number // 2,
        *map(as_text, (caption.part, *caption.forces, *study.batch.bots)),
        study.batch.contenders(report.number)[0],
        LETTERS[report.first] if report.is_finished else "",
        report.ending,
        "" if report.winner is None else LETTERS[report.winner],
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
