"""The part that says who is ahead. Without one, the search plays each future to its end."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from wartable.kernel.evaluation import Evaluation
from wartable.kernel.parts import Part


class Slips(NamedTuple):
    """The Recruit's mistakes. The more often a side chooses, the more they add up to."""

    # The share of its choices in which it may slip.
    share: float = 0.85
    # The most that one may cost of its chance of winning, lest it look absurd.
    worst: float = 0.02


class Judge(Part, ABC):
    @abstractmethod
    def evaluation(self) -> Evaluation:
        """An object of a compiled class, such as one in `bot/evaluation.py`."""

    def slips(self) -> Slips:
        """Enough to lose two games in three to the Veteran, but not to lose to standing still."""
        return Slips()
