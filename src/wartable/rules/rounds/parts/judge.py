"""How the search weighs a fight."""

from wartable.kernel.evaluation import Evaluation
from wartable.rules.rounds.bot.evaluation import RoundsEvaluation
from wartable.sdk.judge import Judge


class RoundsJudge(Judge):
    def evaluation(self) -> Evaluation:
        return RoundsEvaluation()
