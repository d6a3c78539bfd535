"""The table for the lab's games: a simulation that also notes damage and certain answers."""

from __future__ import annotations

from typing import Final

from wartable.kernel.bot import Bot
from wartable.kernel.decision import Decision, Option
from wartable.kernel.generator import Generator
from wartable.kernel.simulation import Simulation
from wartable.kernel.state import State


class LabTable(Simulation):
    def __init__(self, state: State, dice: Generator, bots: list[Bot], watched: set[str]) -> None:
        super().__init__(state, dice, bots)
        self.watched: Final = watched
        # The seat, the decision's kind, the verb and the variant of answers with a watched verb.
        self.answers: Final[set[tuple[int, str, str, int]]] = set()
        # Who harmed whom, and by how much.
        self.credits: Final[list[tuple[int, int, int]]] = []

    def credit(self, piece: int, target: int, damage: int) -> None:
        self.credits.append((piece, target, damage))

    def _answer(self, decision: Decision) -> Option:
        option = Simulation._answer(self, decision)
        if option.verb in self.watched:
            self.answers.add((decision.seat, decision.kind, option.verb, option.variant))
        return option
