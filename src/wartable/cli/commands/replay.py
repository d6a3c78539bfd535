"""`wartable replay`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wartable.cli.common import AsJson, note_if_interpreted, print_json
from wartable.cli.plugin_option import PluginFiles
from wartable.kernel.errors import BadInputError

if TYPE_CHECKING:
    from wartable.kernel.match import Match


def command(
    file: Annotated[
        Path, typer.Argument(help="A game's record, or the folder that a batch wrote with --out.")
    ],
    game: Annotated[
        int | None, typer.Option(min=0, help="With a folder: the number of the game.")
    ] = None,
    run_bots: Annotated[
        bool,
        typer.Option("--run-bots", help="Let a folder run the bots of your own that it names."),
    ] = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default, one that is free.")
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(file_okay=False, help="Where games are kept. By default, your data folder."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    plugin: PluginFiles = None,
    as_json: AsJson = False,
) -> None:
    """Step through a game in a browser, with its review. With --json, print the review."""
    from wartable.formats.records import load_match

    match = load_match(_record_in(file, game, run_bots))
    note_if_interpreted()
    if as_json:
        _print_review(match)
    else:
        _show(match, port, data, not no_browser)


def _record_in(file: Path, game: int | None, run_bots: bool) -> Path:
    if not file.is_dir():
        if game is not None and file.exists():
            raise BadInputError(f"{file} is one game's record. --game is for a batch's folder.")
        return file
    if game is None:
        raise BadInputError(f"{file} is a folder. Say which of its games to open, as in --game 0.")
    from wartable.analysis.lab.replays import recorded_game

    return recorded_game(file, game, run_bots)


def _print_review(match: Match) -> None:
    from wartable.analysis.review.playing_on import watchable
    from wartable.analysis.review.report import Review, story_of
    from wartable.cli.terminal import progress_bar

    review = Review(watchable(match))
    with progress_bar("Reviewing", 100) as show:
        while review.progress < 1:
            review.advance()
            show(round(100 * review.progress))
    findings = {name: part for name, part in review.to_json().items() if name != "progress"}
    print_json({**story_of(match), **findings})


def _show(match: Match, port: int | None, data: Path | None, open_browser: bool) -> None:
    from wartable.analysis.review.playing_on import watchable
    from wartable.formats.records import record_of
    from wartable.server.serve import serve

    serve(None, port, data, open_browser, record=record_of(watchable(match)))
