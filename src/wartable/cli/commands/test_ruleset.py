"""`wartable test-ruleset`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from wartable.kernel.registry import find_ruleset, ruleset_ids


def command(
    rulesets: Annotated[
        list[str] | None, typer.Argument(metavar="RULESET", help="By default, all.")
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="For each ruleset.")] = 40,
    seed: Annotated[int, typer.Option(help="The first game's. The rest follow on.")] = 0,
    scrutiny: Annotated[
        float, typer.Option(min=0, max=1, help="The share of decisions examined in depth.")
    ] = 0.03,
    workers: Annotated[int | None, typer.Option(min=1, help="By default, every core.")] = None,
    out: Annotated[Path, typer.Option(help="For records of failures.")] = Path("soak-failures"),
) -> None:
    """Play random games, and check all that a ruleset promises."""
    from wartable.analysis.conformance.suite import check_games, standard_trials
    from wartable.analysis.lab.executors import available_cores
    from wartable.cli.conformance_report import show
    from wartable.cli.terminal import progress_bar

    failed = False
    for ruleset in map(find_ruleset, rulesets or ruleset_ids()):
        started = time.perf_counter()
        with progress_bar(ruleset.name, games) as progress:
            findings = check_games(
                ruleset,
                standard_trials(ruleset, range(seed, seed + games)),
                scrutiny=scrutiny,
                workers=min(workers or available_cores(), games),
                failures_to=out,
                progress=progress,
            )
        show(ruleset.name, findings, time.perf_counter() - started)
        failed = failed or bool(findings.failures)
    raise typer.Exit(1 if failed else 0)
