"""A report as data. The terminal, the HTML file and the Lab page all show the same one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wartable.analysis.lab.estimates import Estimate
from wartable.sdk.display.shares import percent

Tone = Literal["first", "second", "third", "fourth", "plain", "bad"]
CONTENDER_TONES: tuple[Tone, ...] = ("first", "second", "third", "fourth")
UNKNOWN = "–"


@dataclass(frozen=True)
class Meter:
    """A bar with its interval, on a scale from 0 to `top`. A line is drawn across at `mark`."""

    estimate: Estimate
    top: float = 1.0
    tone: Tone = "plain"
    mark: float | None = None


@dataclass(frozen=True)
class Number:
    text: str
    # In small print beside it: as a rule, its interval.
    detail: str = ""
    # If it is a score, its cell is tinted by how far that is from a half.
    heat: float | None = None


@dataclass(frozen=True)
class Name:
    text: str
    warning: str = ""


@dataclass(frozen=True)
class GameLink:
    number: int


Cell = str | Name | Number | Meter | GameLink


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Histogram:
    """How long games took, in `unit`."""

    unit: str
    mean: Number
    # The label and the share of each bin.
    bins: Sequence[tuple[str, float]]


@dataclass(frozen=True)
class Curve:
    """A rate at each of some values. They are joined by a line if they are `ordered`."""

    axis: str
    points: Sequence[tuple[str, Estimate]]
    ordered: bool


Block = Table | Histogram | Curve


@dataclass(frozen=True)
class Section:
    title: str
    # What it shows, in a sentence or two.
    lead: str = ""
    blocks: Sequence[Block] = ()
    # How to read it.
    note: str = ""


@dataclass(frozen=True)
class Report:
    title: str
    subtitle: str
    warnings: Sequence[str]
    sections: Sequence[Section]
    footer: str


def rate(estimate: Estimate | None) -> Number:
    if estimate is None:
        return Number(UNKNOWN)
    return Number(percent(estimate.value), f"{100 * estimate.low:.1f}–{100 * estimate.high:.1f}")


def amount(estimate: Estimate | None, digits: int = 2) -> Number:
    if estimate is None:
        return Number(UNKNOWN)
    value, low, high = (f"{number:,.{digits}f}" for number in estimate)
    return Number(value, f"{low}{'–' if estimate.low >= 0 else ' to '}{high}")


def meter(
    estimate: Estimate | None, top: float = 1.0, tone: Tone = "plain", mark: float | None = None
) -> Cell:
    return "" if estimate is None or top <= 0 else Meter(estimate, top, tone, mark)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
