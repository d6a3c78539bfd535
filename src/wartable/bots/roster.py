"""The bots that can be named."""

import re
from pathlib import Path

from wartable.bots.imported import imported_bot
from wartable.bots.judges import evaluation_of, evaluation_with, network_in, slips_of
from wartable.bots.random_bot import RandomBot
from wartable.bots.search.beginner import Beginner
from wartable.bots.search.bot import SearchBot
from wartable.bots.search.race import style_of
from wartable.bots.search.worlds import Budget
from wartable.kernel.bot import Bot
from wartable.kernel.errors import BadInputError
from wartable.kernel.generator import Generator
from wartable.kernel.names import unknown_name
from wartable.kernel.ruleset import Listing, Ruleset

# The opponents that the table offers, easiest first. The Champion's budget is in time, so that a
# slow machine or an interpreted engine makes it weaker and not slower.
LEVELS = (
    Listing("recruit", "Recruit", "Knows the rules, and often picks the wrong place or target."),
    Listing("veteran", "Veteran", "Plays soundly, and often sees something better."),
    Listing("search@1s", "Champion", "Thinks for up to a second over each action."),
)
# The share of its actions that the Veteran thinks about, and its budget for each.
VETERANS_ATTENTION, VETERANS_WORK = 0.6, 0.1

# Only these may be named over the network: the rest can run any code, or for any time.
BOT_NAMES = ("random", "scripted", "search", "search@0.05s", *[level.id for level in LEVELS])

_BUDGET = re.compile(r"([0-9]{1,4}(?:\.[0-9]{1,6})?)(x|s|ms)")


def make_bot(name: str, ruleset: Ruleset, source: Generator) -> Bot:
    if name == "random":
        return RandomBot(source)
    if name == "scripted":
        return ruleset.scripted_bot(source)
    if name == "recruit":
        return Beginner(evaluation_of(ruleset), ruleset.scripted_bot, source, *slips_of(ruleset))
    if name == "veteran":
        return _search(ruleset, source, Budget(VETERANS_WORK), attention=VETERANS_ATTENTION)
    if name.partition("@")[0] == "search":
        return _search(ruleset, source, *_options_in(name))
    if is_users_own(name):
        return imported_bot(name, ruleset, source)
    tricks = ruleset.tricks()
    if name in tricks:
        return tricks[name](source)
    known = ["random", "scripted", "search", "recruit", "veteran", *tricks, "module:Class"]
    raise unknown_name("bot", name, known)


def is_users_own(name: str) -> bool:
    """The path of a judge's file may have a colon too."""
    return ":" in name and not name.startswith("search@")


def _search(
    ruleset: Ruleset,
    source: Generator,
    budget: Budget,
    file: Path | None = None,
    attention: float = 1.0,
) -> Bot:
    judge = (
        evaluation_of(ruleset)
        if file is None
        else evaluation_with(ruleset, network_in(ruleset, file.resolve()))
    )
    return SearchBot(judge, ruleset.scripted_bot, source, budget, style_of(judge), attention)


def _options_in(name: str) -> tuple[Budget, Path | None]:
    """After `search` may come a budget, and then a judge's file, each after an @."""
    if name == "search":
        return Budget(), None
    options = name.partition("@")[2]
    budget, _, rest = options.partition("@")
    found = _BUDGET.fullmatch(budget)
    if found is None and Path(options).suffix.lower() == ".toml":
        return Budget(), Path(options)
    if found is None or float(found[1]) == 0:
        raise BadInputError(
            f"The bot {name[:80]!r} has no budget above 0 after its @. "
            "Write a multiple of the usual work, as in search@4x, or a time, as in search@0.5s."
        )
    amount, unit, file = float(found[1]), found[2], Path(rest) if rest else None
    if unit == "x":
        return Budget(work=amount), file
    return Budget(seconds=amount if unit == "s" else amount / 1000), file
