"""`wartable train`."""

import os
import sys
from contextlib import redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from wartable.cli import studying
from wartable.cli.common import AsJson, RulesetName, note_if_interpreted, print_json
from wartable.cli.plugin_option import PluginFiles

# Every position is held in memory, and a game has about 100 kB of them.
MAX_GAMES = 100_000


def command(
    ruleset: RulesetName,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", dir_okay=False, help="For the weights. By default, RULESET-judge.toml."
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="To learn from.")] = 10_000,
    seed: studying.Seed = 0,
    workers: studying.Workers = None,
    cluster: studying.Cluster = None,
    plugin: PluginFiles = None,
    as_json: AsJson = False,
) -> None:
    """Train a ruleset's judge by self-play, and write its weights to a file."""
    from rich.text import Text

    from wartable.analysis.lab.executors import available_cores, local_executor
    from wartable.analysis.lab.running.cluster import cluster_executor
    from wartable.bots.judges import untrained
    from wartable.cli.terminal import console, plain_table, progress_bar
    from wartable.formats.atomic import write_atomically
    from wartable.kernel.errors import BadInputError
    from wartable.kernel.registry import find_ruleset

    rules = find_ruleset(ruleset)
    untrained(rules)
    path = _checked(out, rules.id)
    studying.check_pool(workers, cluster)
    if not (find_spec("jax") and find_spec("optax")):
        raise BadInputError("Training needs JAX: in a clone, pip install '.[train]'.")
    from wartable.analysis.training.train import as_toml, train

    note_if_interpreted()
    pool = cluster_executor(cluster) if cluster else local_executor(workers or available_cores())
    with redirect_stdout(sys.stderr), pool as executor, progress_bar("Playing", games) as progress:
        trained = train(rules, games, seed, executor, progress)
    text = as_toml(trained.weights, f"wartable train {rules.id} --games {games} --seed {seed}")
    try:
        write_atomically(path, text)
    except OSError as error:
        raise BadInputError(f"{path} cannot be written: {error.strerror}.") from None
    if as_json:
        counts = {"games": trained.games, "positions": trained.positions}
        print_json({"out": str(path), **counts, "calibration": trained.calibration})
        return
    typer.echo(f"It learnt from {trained.positions:,} positions of {trained.games:,} games.")
    typer.echo("In the games that were left out:")
    table = plain_table()
    table.add_row(*(Text(one, "bold") for one in ["Chance given", "Scored", "Positions"]))
    for band in trained.calibration:
        table.add_row(f"{band['said']:.0%}", f"{band['scored']:.0%}", f"{band['positions']:,}")
    console().print(table)
    typer.echo(f"The weights are in {path}. To play with them, name the bot search@{path}")


def _checked(out: Path | None, ruleset_id: str) -> Path:
    """Before any game is played, since a training takes minutes."""
    from wartable.kernel.errors import BadInputError

    path = out or Path(f"{ruleset_id}-judge.toml")
    if out is None and path.exists():
        raise BadInputError(f"{path} is there already. To replace it, give --out {path}.")
    if not os.access(path.parent, os.W_OK):
        raise BadInputError(f"{path} cannot be written: its folder is missing, or is read-only.")
    return path
