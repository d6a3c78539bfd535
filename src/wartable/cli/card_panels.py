"""Roster cards in a terminal."""

from collections.abc import Sequence

from rich.console import Group
from rich.panel import Panel
from rich.text import Text

from wartable.app.library.rosters import BY_HAND, Roster
from wartable.cli.terminal import console
from wartable.formats.parts.forces import RosterCard

WIDEST = 88


def show(rosters: Sequence[Roster]) -> None:
    screen = console()
    for roster in rosters:
        screen.print(Text.assemble((roster.name, "bold"), f"  {roster.subtitle}"))
        for limit in roster.broken:
            screen.print(limit, style="red")
        for card in roster.cards:
            screen.print(_panel(card, min(screen.width, WIDEST)))
    screen.print("For a page to print, add --out cards.html.", style="dim")


def _panel(card: RosterCard, width: int) -> Panel:
    stats = [Text.assemble(f"{label} ", (value, "bold")) for label, value in card.stats]
    lines = [Text(card.subtitle, "dim")] * bool(card.subtitle) + [Text("   ").join(stats)]
    lines += [Text.assemble((f"{name}. ", "cyan"), words or BY_HAND) for name, words in card.rules]
    title = Text(f"{card.count} × " * (card.count > 1) + card.name, "bold")
    points = Text(f"{card.points} point{'s' * (card.points != 1)}{' each' * (card.count > 1)}")
    return Panel(
        Group(*lines),
        title=title,
        title_align="left",
        subtitle=points if card.points else None,
        subtitle_align="right",
        width=width,
    )
