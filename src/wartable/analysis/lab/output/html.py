"""A report as HTML. Its charts are plain SVG in percentages, so they fit any width."""

from __future__ import annotations

import math
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from wartable.analysis.lab.output.recording import replay_command
from wartable.analysis.lab.report import Curve, Report
from wartable.sdk.display.shares import percent

MAX_AXIS_LABELS = 8
HEAT_STEPS = 5
# A score this far from a half has the deepest tint.
FULL_HEAT = 0.25


def whole_page(report: Report, folder: Path) -> str:
    """It needs no other file, and runs no script."""
    styles = (files("wartable") / "web" / "css" / "report.css").read_text("utf-8")
    command = replay_command(folder)
    return (
        _templates().get_template("page.html").render(report=report, styles=styles, command=command)
    )


def article(report: Report) -> str:
    """For the Lab page, where each game to watch is a button."""
    return _templates().get_template("article.html").render(report=report, command="")


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("wartable.analysis.lab.output"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        kind=lambda thing: type(thing).__name__,
        percent=percent,
        along=lambda share: f"{100 * min(1, max(0, share)):.2f}%",
        tint=_tint,
        gridlines=_gridlines,
        label_step=lambda items: math.ceil(len(items) / MAX_AXIS_LABELS),
    )
    return environment


def _tint(score: float) -> str:
    depth = min(HEAT_STEPS, int(abs(score - 0.5) / FULL_HEAT * HEAT_STEPS))
    return f"{'above' if score > 0.5 else 'below'} depth-{depth}"


def _gridlines(curve: Curve) -> list[int]:
    """Round percentages that span every interval, and an even chance."""
    low = 100 * min(0.49, *(estimate.low for _, estimate in curve.points))
    high = 100 * max(0.51, *(estimate.high for _, estimate in curve.points))
    step = 5 if high - low < 25 else 10 if high - low < 60 else 25
    return list(range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step))
