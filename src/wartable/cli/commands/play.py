"""`wartable play`."""

from pathlib import Path
from typing import Annotated

import typer

from wartable.cli.common import note_if_interpreted
from wartable.cli.plugin_option import PluginFiles


def command(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default, one that is free.")
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(
            help="Let guests in at this address: 0.0.0.0 for your network, 127.0.0.1 behind a"
            " proxy. By default only this computer reaches the table."
        ),
    ] = None,
    url: Annotated[
        str | None, typer.Option(help="The public address of a tunnel or proxy, for invitations.")
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(file_okay=False, help="Where games are kept. By default, your data folder."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    plugin: PluginFiles = None,
) -> None:
    """Serve the table and open it in a browser. If it is already running, open that one."""
    from wartable.server.serve import serve

    note_if_interpreted()
    serve(host, port, data, not no_browser, url)
