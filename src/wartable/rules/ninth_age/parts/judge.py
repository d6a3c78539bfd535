"""Who is ahead."""

from wartable.kernel.evaluation import Evaluation
from wartable.rules.ninth_age.bot.evaluation import NinthAgeEvaluation
from wartable.sdk.judge import Judge, Slips


class NinthAgeJudge(Judge):
    def evaluation(self) -> Evaluation:
        return NinthAgeEvaluation()

    def slips(self) -> Slips:
        return Slips(share=1.0, worst=0.04)
