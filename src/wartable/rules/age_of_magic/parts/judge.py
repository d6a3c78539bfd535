"""Who is ahead in a fight."""

from wartable.kernel.evaluation import Evaluation
from wartable.rules.age_of_magic.bot.evaluation import MagicEvaluation
from wartable.sdk.judge import Judge, Slips


class MagicJudge(Judge):
    def evaluation(self) -> Evaluation:
        return MagicEvaluation()

    def slips(self) -> Slips:
        return Slips(share=0.5)
