"""A study's report in the terminal."""

from __future__ import annotations

from rich import box
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from wartable.analysis.lab.report import (
    Block,
    Cell,
    Curve,
    GameLink,
    Histogram,
    Meter,
    Name,
    Number,
    Report,
    Table,
)
from wartable.cli.terminal import bar, console, plain_table
from wartable.sdk.display.shares import percent

COLOURS = {
    "first": "blue",
    "second": "dark_orange",
    "third": "yellow",
    "fourth": "magenta",
    "plain": "white",
    "bad": "red",
}
# Narrower than this, a table of many columns has no room for its bars.
WIDE = 100
FEW_COLUMNS = 5


def show(report: Report) -> None:
    screen = console()
    screen.print(report.title, style="bold")
    screen.print(report.subtitle)
    for warning in report.warnings:
        screen.print(warning, style="yellow")
    for section in report.sections:
        screen.print("", Text(section.title, "bold underline"), sep="\n")
        if section.lead:
            screen.print(section.lead)
        for block in section.blocks:
            screen.print(_drawn(block, screen))
            for row in block.rows if isinstance(block, Table) else ():
                if isinstance(row[0], Name) and row[0].warning:
                    screen.print(f"* {row[0].text}: {row[0].warning}", style="yellow")
        if section.note:
            screen.print(section.note, style="dim")
    screen.print("", Text(report.footer, "dim"), sep="\n")


def _drawn(block: Block, screen: Console) -> RenderableType:
    if isinstance(block, Histogram):
        mean = block.mean
        return Text.assemble(
            "  ", (mean.text, "bold"), f" {block.unit} a game ", (mean.detail, "dim")
        )
    if isinstance(block, Curve):
        plot = plain_table()
        for label, estimate in block.points:
            plot.add_row(label, bar(estimate.value, "blue", screen), percent(estimate.value))
        return Padding(plot, (1, 0))
    return _table(block, screen)


def _table(table: Table, screen: Console) -> Grid:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, header_style="dim", collapse_padding=True)
    has_room = screen.width >= WIDE or len(table.headings) <= FEW_COLUMNS
    shown = []
    for at, heading in enumerate(table.headings):
        kinds = {type(row[at]) for row in table.rows}
        if has_room or Meter not in kinds:
            shown.append(at)
            justify = "right" if Number in kinds else "left"
            grid.add_column(heading, justify=justify, overflow="fold")  # type: ignore[arg-type]
    for row in table.rows:
        grid.add_row(*(_cell(row[at], screen) for at in shown))
    return grid


def _cell(cell: Cell, screen: Console) -> Text:
    if isinstance(cell, Number):
        gap = " " if cell.heat is None else "\n"
        return Text.assemble((cell.text, "bold"), (cell.detail and gap + cell.detail, "dim"))
    if isinstance(cell, Meter):
        return bar(min(1, max(0, cell.estimate.value / cell.top)), COLOURS[cell.tone], screen)
    if isinstance(cell, Name):
        return Text.assemble(cell.text, (cell.warning and " *", "yellow"))
    return Text(f"game {cell.number}" if isinstance(cell, GameLink) else cell)
