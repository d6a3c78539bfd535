"""The `wartable` program. Each command is a module of `commands/`."""

import atexit
import gc
import io
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from wartable._build import __version__, engine_name
from wartable.cli import commands
from wartable.cli.plain_text import PLAINER
from wartable.kernel.errors import WartableError

# At Python's usual threshold, a short command spends an eighth of its time scanning its imports.
ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000

app = typer.Typer(
    help="A digital table for tabletop combat games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"wartable {__version__} ({engine_name()})")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version, and whether the engine is compiled.",
        ),
    ] = False,
) -> None:
    """Typer takes the flags that come before a command from here."""


def _add_commands(wanted: list[str]) -> None:
    """Only the one that is named, if one is: preparing them all takes longer than most answers."""
    names = [found.name.replace("_", "-") for found in iter_modules(commands.__path__)]
    app.registered_commands.clear()
    for name in [name for name in wanted if name in names] or names:
        module = import_module(f"{commands.__name__}.{name.replace('-', '_')}")
        app.command(name, **getattr(module, "TYPER_OPTIONS", {}))(module.command)


def run(application: typer.Typer, name: str) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=PLAINER)
    try:
        application(prog_name=name)
    except WartableError as error:
        typer.echo(f"{typer.style('Error:', fg='red', bold=True)} {error}", err=True)
        sys.exit(2)


def main() -> None:
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    # And as long again in scanning them at exit.
    atexit.register(gc.freeze)
    _add_commands(sys.argv[1:2])
    run(app, "wartable")
