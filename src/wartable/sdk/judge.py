"""The part that says who is ahead. Without one, the search plays each future to its end."""

from abc import ABC, abstractmethod

from wartable.kernel.evaluation import Evaluation
from wartable.kernel.parts import Part


class Judge(Part, ABC):
    @abstractmethod
    def evaluation(self) -> Evaluation:
        """An object of a compiled class, such as one in `bot/evaluation.py`."""
