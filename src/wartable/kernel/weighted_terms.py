"""An evaluation that adds up named terms. `tools/fit_judge.py` fits it, and hints quote it."""

from __future__ import annotations

from abc import abstractmethod
from typing import Final

from mypy_extensions import mypyc_attr

from wartable.kernel.evaluation import Evaluation
from wartable.kernel.state import State


class Terms:
    """What is measured of each side, and what one unit of each is worth to it."""

    def __init__(self) -> None:
        self.names: Final[list[str]] = []
        self.weights: Final[list[float]] = []
        self.praises: Final[list[tuple[str, str]]] = []

    def add(self, name: str, weight: float, praise: tuple[str, str] = ("", "")) -> int:
        """Gives the term's place in a side's measures.

        `praise` follows "It", and is for a move that changes the term in the player's favour:
        first for their own side, and then for the enemy's.
        """
        self.names.append(name)
        self.weights.append(weight)
        self.praises.append(praise)
        return len(self.names) - 1

    def blank(self) -> list[float]:
        return [0.0] * len(self.names)


@mypyc_attr(allow_interpreted_subclasses=True)
class WeightedTerms(Evaluation):
    def __init__(self, terms: Terms) -> None:
        self.terms: Final = terms

    @abstractmethod
    def measures(self, state: State) -> list[list[float]]:
        """For each side, the amount of each term."""

    def advantage(self, state: State) -> float:
        measures, weights = self.measures(state), self.terms.weights
        first, second = measures[0], measures[1]
        total = 0.0
        for at in range(len(weights)):
            total += weights[at] * (first[at] - second[at])
        return total

    def standings(self, state: State) -> list[float]:
        weights = self.terms.weights
        standings: list[float] = []
        for measures in self.measures(state):
            total = 0.0
            for at in range(len(weights)):
                total += weights[at] * measures[at]
            standings.append(total)
        return standings
