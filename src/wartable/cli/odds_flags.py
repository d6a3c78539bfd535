"""The flags that each ruleset adds to `wartable odds`."""

from __future__ import annotations

from typing import Any

from typer.core import TyperCommand

from wartable.analysis.lab.odds import checked_flags
from wartable.kernel.errors import BadInputError
from wartable.kernel.names import unknown_name
from wartable.kernel.registry import find_ruleset, ruleset_ids
from wartable.kernel.ruleset import Ruleset

COMMON_FLAGS = ("--attacker", "--defender", "--plugin", "--json")


class OddsCommand(TyperCommand):
    """Lists the rulesets' flags in its help. Only then must every ruleset be imported."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        paragraphs = []
        for name in ruleset_ids():
            for flag in find_ruleset(name).odds_flags:
                usage = f"--{flag.name} {'|'.join(flag.choices)}"
                paragraphs.append(f"{name} {usage}: {flag.help} The first is the default.")
        self.epilog = "\n\n".join(paragraphs)
        super().format_help(ctx, formatter)


def ruleset_flags(words: list[str]) -> tuple[Ruleset, dict[str, str]]:
    """The ruleset and the value of each of its flags, from the words that Typer did not know."""
    names, given = _split(words)
    if len(names) != 1:
        found = f"not {' '.join(names)!r}. Put quotes round a profile" if names else "first"
        raise BadInputError(f"Name one ruleset, {found}.")
    ruleset = find_ruleset(names[0])
    known = {f"--{flag.name}": flag for flag in ruleset.odds_flags}
    for word, value in given.items():
        if word not in known:
            raise unknown_name("flag", word, [*COMMON_FLAGS, *known])
        if not value:
            choices = ", ".join(known[word].choices)
            raise BadInputError(f"{word} needs a value. Choose from: {choices}.")
    return ruleset, checked_flags(ruleset, {word[2:]: value for word, value in given.items()})


def _split(words: list[str]) -> tuple[list[str], dict[str, str]]:
    names: list[str] = []
    given: dict[str, str] = {}
    remaining = iter(words)
    for word in remaining:
        if word.startswith("--"):
            flag, equals, value = word.partition("=")
            given[flag] = value if equals else next(remaining, "")
        else:
            names.append(word)
    return names, given
