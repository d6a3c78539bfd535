"""What `wartable test-ruleset` prints."""

from collections import Counter

from rich.columns import Columns
from rich.text import Text

from wartable._build import engine_name
from wartable.analysis.conformance.suite import RECORDS_KEPT, Findings
from wartable.cli.terminal import console

TRACEBACK_LINES = 8


def show(name: str, findings: Findings, seconds: float) -> None:
    screen = console()
    for title, counts in (("Verbs chosen", findings.verbs), ("Events", findings.event_kinds)):
        screen.print(Text(title, "bold"), _counts(counts), "", sep="\n")
    for failure in findings.failures[:RECORDS_KEPT]:
        screen.print(
            Text(f"Seed {failure.seed}: {failure.problem}\n  {failure.path}"), soft_wrap=True
        )
    if findings.failures:
        lines = findings.failures[0].record.get("failure", {}).get("traceback", [])
        screen.print(Text("\n".join(["", *lines[-TRACEBACK_LINES:], ""])), soft_wrap=True)
    summary = (
        f"{name}, {engine_name()}: {findings.games:,} games and {findings.decisions:,} decisions "
        f"in {seconds:.0f} s. {len(findings.failures):,} failed."
    )
    screen.print(Text(summary, "bold red" if findings.failures else "bold green"), soft_wrap=True)


def _counts(counts: Counter[str]) -> Columns:
    cells = [Text(f"{count:>10,} {name}") for name, count in counts.most_common()]
    return Columns(cells, column_first=True)
