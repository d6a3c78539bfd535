"""Who is ahead in a fight."""

import tomllib
from functools import cache
from pathlib import Path

from wartable.kernel.evaluation import Evaluation
from wartable.rules.age_of_magic.bot.evaluation import MagicEvaluation
from wartable.rules.age_of_magic.bot.network import Network
from wartable.sdk.judge import Judge

WEIGHTS = Path(__file__).parents[1] / "content" / "judge.toml"


class MagicJudge(Judge):
    def evaluation(self) -> Evaluation:
        return MagicEvaluation(_network())


@cache
def _network() -> Network:
    return Network(tomllib.loads(WEIGHTS.read_text(encoding="utf-8")))
