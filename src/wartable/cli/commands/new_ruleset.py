"""`wartable new-ruleset`."""

import re
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from wartable.kernel.errors import BadInputError
from wartable.kernel.registry import is_ruleset

NAME_HELP = "The game's id and folder, such as river-war."


def command(name: Annotated[Path, typer.Argument(metavar="NAME", help=NAME_HELP)]) -> None:
    """Start a game of your own, as a package that already plays."""
    game = name.name
    if len(game) > 40 or not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*([-_][A-Za-z0-9]+)*", game):
        raise BadInputError(
            "A game's id has up to 40 letters from A to Z, digits and dashes, and begins with a "
            f"letter, as river-war does. {game[:60]!r} does not."
        )
    if is_ruleset(game.lower()) or is_ruleset(game):
        raise BadInputError(f"A ruleset called {game!r} is installed already.")
    package = f"wartable_{game.lower().replace('-', '_')}"
    words = {"id": game, "package": package, "name": re.sub(r"[-_]", " ", game).title()}
    try:
        if name.exists() and any(name.iterdir()):
            raise BadInputError(f"{name} exists already, and is left as it is.")
        (name / package).mkdir(parents=True)
        (name / package / "__init__.py").touch()
        for path in (name / "pyproject.toml", name / "README.md", name / package / "rules.py"):
            template = (files("wartable.cli") / "templates" / f"{path.name}.txt").read_text("utf-8")
            path.write_text(Template(template).substitute(words), "utf-8")
    except OSError as error:
        raise BadInputError(f"{name} cannot be written: {error.strerror}.") from error
    typer.echo(f"The rules are in {name / package / 'rules.py'}. Install them and try them:\n")
    typer.echo(
        f'  pip install -e "{name.absolute()}"\n  wartable test-ruleset {game}\n  wartable play'
    )
