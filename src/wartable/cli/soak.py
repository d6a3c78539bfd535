"""`python -m wartable.cli.soak`: the conformance suite at length, for those who write rules."""

import time
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from rich.columns import Columns
from rich.text import Text

from wartable._build import engine_name
from wartable.analysis.conformance.suite import (
    RECORDS_KEPT,
    SCRUTINY,
    Findings,
    check_games,
    standard_trials,
)
from wartable.analysis.lab.executors import available_cores
from wartable.cli.main import run
from wartable.cli.terminal import console, progress_bar
from wartable.kernel.registry import find_ruleset, ruleset_ids

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def soak(
    rulesets: Annotated[list[str] | None, typer.Argument(help="By default, all.")] = None,
    games: Annotated[int, typer.Option(min=1, help="For each ruleset.")] = 1000,
    seed: Annotated[int, typer.Option(help="The first game's. The rest follow on.")] = 0,
    scrutiny: Annotated[
        float, typer.Option(min=0, max=1, help="The share of decisions examined in depth.")
    ] = SCRUTINY,
    workers: Annotated[int | None, typer.Option(min=1, help="By default, every core.")] = None,
    out: Annotated[Path, typer.Option(help="For records of failures.")] = Path("soak-failures"),
) -> None:
    """Play random games, and check all that a ruleset promises."""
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
        _show(ruleset.name, findings, time.perf_counter() - started)
        failed = failed or bool(findings.failures)
    raise typer.Exit(1 if failed else 0)


def _show(name: str, findings: Findings, seconds: float) -> None:
    screen = console()
    for title, counts in (("Verbs chosen", findings.verbs), ("Events", findings.event_kinds)):
        screen.print(Text(title, "bold"), _counts(counts), "", sep="\n")
    for failure in findings.failures[:RECORDS_KEPT]:
        screen.print(f"Seed {failure.seed}: {failure.problem}\n  {failure.path}", soft_wrap=True)
    screen.print(
        f"{name}, {engine_name()}: {findings.games:,} games and {findings.decisions:,} decisions "
        f"in {seconds:.0f} s. {len(findings.failures):,} failed.",
        style="bold red" if findings.failures else "bold green",
    )


def _counts(counts: Counter[str]) -> Columns:
    cells = [Text(f"{count:>10,} {name}") for name, count in counts.most_common()]
    return Columns(cells, column_first=True)


if __name__ == "__main__":
    run(app, "python -m wartable.cli.soak")
