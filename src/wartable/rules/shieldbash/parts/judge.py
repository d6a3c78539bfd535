"""Who is ahead in a game of Shieldbash."""

from wartable.kernel.evaluation import Evaluation
from wartable.rules.shieldbash.bot.evaluation import ShieldbashEvaluation
from wartable.sdk.judge import Judge


class ShieldbashJudge(Judge):
    def evaluation(self) -> Evaluation:
        return ShieldbashEvaluation()
