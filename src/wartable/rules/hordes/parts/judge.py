"""Who is ahead in a game of Hordes."""

from wartable.kernel.evaluation import Evaluation
from wartable.rules.hordes.bot.evaluation import HordesEvaluation
from wartable.sdk.judge import Judge


class HordesJudge(Judge):
    def evaluation(self) -> Evaluation:
        return HordesEvaluation()
