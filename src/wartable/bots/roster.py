"""The bots that can be named."""

import re

from wartable.bots.imported import imported_bot
from wartable.bots.random_bot import RandomBot
from wartable.bots.search.bot import SearchBot, Unjudged
from wartable.bots.search.race import Style
from wartable.bots.search.worlds import Budget
from wartable.kernel.bot import Bot
from wartable.kernel.errors import BadInputError
from wartable.kernel.evaluation import Evaluation
from wartable.kernel.generator import Generator
from wartable.kernel.names import unknown_name
from wartable.kernel.parts import part_of
from wartable.kernel.ruleset import Listing, Ruleset
from wartable.sdk.judge import Judge

# The opponents that the table offers, easiest first. Their budgets are in time, so that a slow
# machine or an interpreted engine makes them weaker and not slower.
LEVELS = (
    Listing("scripted", "Recruit", "Takes what looks best now, and never looks ahead."),
    Listing("search@0.05s", "Veteran", "Tries its best few ideas against your likely reply."),
    Listing("search@1s", "Champion", "Thinks for up to a second over each action."),
)

# Only these may be named over the network: the rest can run any code, or for any time.
BOT_NAMES = tuple(dict.fromkeys(["random", "scripted", "search", *[level.id for level in LEVELS]]))

_BUDGET = re.compile(r"search@([0-9]{1,4}(?:\.[0-9]{1,6})?)(x|s|ms)")


def make_bot(name: str, ruleset: Ruleset, source: Generator) -> Bot:
    if name == "random":
        return RandomBot(source)
    if name == "scripted":
        return ruleset.scripted_bot(source)
    if name.partition("@")[0] == "search":
        evaluation = evaluation_of(ruleset)
        style = Style(evaluation.horizon())
        return SearchBot(evaluation, ruleset.scripted_bot, source, _budget_in(name), style)
    if ":" in name:
        return imported_bot(name, ruleset, source)
    raise unknown_name("bot", name, ["random", "scripted", "search", "module:Class"])


def evaluation_of(ruleset: Ruleset) -> Evaluation:
    judge = part_of(ruleset, Judge)
    return Unjudged() if judge is None else judge.evaluation()


def _budget_in(name: str) -> Budget:
    if name == "search":
        return Budget()
    found = _BUDGET.fullmatch(name)
    if found is None or float(found[1]) == 0:
        raise BadInputError(
            f"The bot {name[:80]!r} has no budget above 0 after its @. "
            "Write a multiple of the usual work, as in search@4x, or a time, as in search@0.5s."
        )
    amount, unit = float(found[1]), found[2]
    if unit == "x":
        return Budget(work=amount)
    return Budget(seconds=amount if unit == "s" else amount / 1000)
