"""`wartable verify`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wartable.cli.common import AsJson, print_json

if TYPE_CHECKING:
    from wartable.formats.verifying import Audit

MAX_PROBLEMS_SHOWN = 10


def command(
    file: Annotated[Path, typer.Argument(help="The record of a game that was played by link.")],
    commitment: Annotated[
        str | None, typer.Option(metavar="HEX", help="The commitment that you saw at the start.")
    ] = None,
    entropy: Annotated[
        str | None, typer.Option(metavar="HEX", help="The randomness that your browser sent.")
    ] = None,
    guests: Annotated[int, typer.Option(min=1, help="How many joined by link.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Check every roll of an online game against its seed. Exits with 1 if any differs."""
    from wartable.formats.records import read_record
    from wartable.formats.verifying import audit

    record = read_record(file)
    found = audit(record, str(file), commitment, entropy, guests, _may_have_master(record))
    dice = found.dice
    if as_json:
        fields = {key: value for key, value in asdict(found).items() if value != {}}
        print_json({"verified": not found.problems, "dice": dice, **fields})
    elif found.problems:
        typer.secho("The dice do not check out.", fg="red", bold=True)
        typer.echo("\n".join(found.problems[:MAX_PROBLEMS_SHOWN]))
        if len(found.problems) > MAX_PROBLEMS_SHOWN:
            typer.echo(f"There are {len(found.problems) - MAX_PROBLEMS_SHOWN} more problems.")
    else:
        typer.secho(f"All {dice} dice and {found.draws} draws follow from the seed.", bold=True)
        for faces in [found.faces, *found.other_faces.values()]:
            counts = ", ".join(f"{face}: {count}" for face, count in enumerate(faces, 1))
            if any(faces) or not dice:
                size = f" on a d{len(faces)}" if found.other_faces else ""
                typer.echo(f"Faces rolled{size}: {counts}.")
        typer.echo("\n".join(_findings(found)))
        typer.echo(f"Commitment: {found.commitment}")
        if commitment is None or entropy is None:
            typer.echo(
                "To be sure that this is the game you joined, add the --commitment and --entropy"
                " that your browser shows under Dice."
            )
    if found.problems:
        raise typer.Exit(1)


def _may_have_master(record: object) -> bool:
    from wartable.kernel.parts import part_of
    from wartable.kernel.registry import find_ruleset, is_ruleset
    from wartable.sdk.game_master import Mastering

    name = record.get("ruleset") if isinstance(record, dict) else None
    if not isinstance(name, str) or not is_ruleset(name):
        return True
    return part_of(find_ruleset(name), Mastering) is not None


def _findings(found: Audit) -> Iterator[str]:
    """What a sound record proves, and what it leaves open."""
    yield f"The log shows {found.shown} of the dice, {found.secret} of them to one seat only."
    if found.improvised:
        yield f"The game master chose to roll {found.improvised} of them."
    if found.discarded:
        yield f"Steps that were taken back or broken off used {found.discarded} dice and draws."
    if found.confirmed == found.steps:
        yield f"Run again, the rules ask for just these rolls and draws in all {found.steps} steps."
    else:
        yield (
            f"It may have been played under other rules than yours, which play {found.confirmed}"
            f" of its {found.steps} steps alike. In the rest, each number belongs to a roll or a"
            " draw that the record lists, but it is not proved that the rules asked for it."
        )
