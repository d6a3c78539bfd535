"""What `wartable odds` prints. Loading Rich for it would take an eighth of the command's time."""

from __future__ import annotations

import os
import shutil
import sys
from textwrap import fill

from typer import echo, style

from wartable.analysis.lab.odds import caution, in_order, subjects_of
from wartable.cli.bars import bar_text
from wartable.kernel.json_data import Json
from wartable.kernel.ruleset import Exchange
from wartable.sdk.display.shares import percent

# From the mildest outcome to the worst.
ORANGE = 208
COLOURS: tuple[str | int, ...] = ("green", "cyan", "yellow", ORANGE, "red", "magenta")


def as_json(exchange: Exchange) -> Json:
    odds = exchange.odds
    answer: Json = {"exact": odds.exact}
    for (key, _), chances in zip(exchange.subjects, odds.chances, strict=True):
        answer[key] = {outcome: str(chance) for outcome, chance in in_order(exchange, chances)}
    if not odds.exact:
        answer |= {"samples": odds.samples, "margin": round(odds.margin, 6)}
    return answer | {"notes": list(exchange.notes)}


def show(exchange: Exchange) -> None:
    columns, subjects = shutil.get_terminal_size().columns, subjects_of(exchange)
    ascii_only = not (sys.stdout.encoding or "").lower().startswith("utf")
    width = max(len(row.outcome) for subject in subjects for row in subject.rows)
    lines = []
    for subject in subjects:
        mean = "" if subject.mean is None else f"{subject.mean:.2f} on average"
        details = ", ".join(filter(None, [subject.name, mean]))
        lines.append(style(subject.role, bold=True) + (details and f": {details}"))
        tallest = 1.0 if subject.mean is None else max(row.chance for row in subject.rows)
        for row in subject.rows:
            colour = COLOURS[round(row.gravity * (len(COLOURS) - 1))]
            drawn = style(bar_text(row.chance / tallest, columns, ascii_only), colour)
            aside = row.fraction if row.at_least is None else f"{percent(row.at_least):>6} or more"
            figure = f"{row.outcome:{width}}  {percent(row.chance):>6}"
            lines.append(f"  {figure}  {drawn}  {style(aside, dim=True)}")
        lines.append("")
    lines += [style(fill(note, columns), dim=True) for note in exchange.notes]
    if not exchange.odds.exact:
        lines.append(style(fill(caution(exchange), columns), "yellow"))
    echo("\n".join(lines), color=False if os.environ.get("NO_COLOR") else None)
