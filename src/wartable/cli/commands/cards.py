"""`wartable cards`."""

from pathlib import Path
from typing import Annotated

import typer

from wartable.cli.common import AsJson, print_json
from wartable.cli.plugin_option import PluginFiles


def command(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="[RULESET] FORCE...",
            help="Built-in forces, or files of forces or profiles. A ruleset alone gives every "
            "built-in profile.",
        ),
    ],
    ruleset: Annotated[
        str | None, typer.Option(metavar="R", help="The same as naming the ruleset first.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a page to print and cut up.")
    ] = None,
    as_json: AsJson = False,
    plugin: PluginFiles = None,
) -> None:
    """Make roster cards with a summary of each ability, for play with miniatures."""
    from dataclasses import asdict

    from wartable.app.library.rosters import rosters_of, write_page
    from wartable.cli.card_panels import show

    rosters = rosters_of(names, ruleset)
    if out is not None:
        write_page(rosters, out)
    if as_json:
        print_json({"rosters": [asdict(roster) for roster in rosters]})
    elif out is None:
        show(rosters)
    else:
        count = sum(len(roster.cards) for roster in rosters)
        typer.echo(f"Wrote {count} card{'s' * (count != 1)} to {out}. Open it and print it.")
