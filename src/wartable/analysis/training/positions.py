"""The positions that a judge learns from, as arrays."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wartable.kernel.judge_features import Features, Terms
from wartable.kernel.state import Result

Floats = NDArray[np.float32]
Counts = NDArray[np.int32]

# The most branches that a fork has, and the `peers` of a position that is in none.
WAYS = 4
NO_PEERS = -1


class Positions(NamedTuple):
    """In the order of play. What is by side has room for the most sides that any game has."""

    # For each position: each side's measures, which sides there are, and each one's final score.
    measures: Floats
    present: Floats
    scores: Floats
    stakes: Floats
    # How many tokens it has, and how many positions of its game follow it.
    sizes: Counts
    to_go: Counts
    # Whether nothing that follows says what it was worth: a random answer, or a branch's end.
    swerves: NDArray[np.bool_]
    # A number that it shares with the same moment of its fork's other branches.
    peers: NDArray[np.int64]
    # For each token of each position: its side, its worth, and its numbers.
    tokens: NDArray[np.float16]

    def count(self) -> int:  # type: ignore[override]
        return len(self.sizes)


def joined(parts: Sequence[Positions]) -> Positions:
    return Positions(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


class Recorder:
    def __init__(self, terms: Terms, most_sides: int, number: int = 0) -> None:
        """Recorders of different numbers give different `peers`."""
        self._terms, self._most_sides = terms, most_sides
        self._peers, self._last_peers = array("q"), number << 32
        self._measures, self._present, self._scores = array("f"), array("f"), array("f")
        self._stakes, self._tokens = array("f"), array("f")
        self._sizes, self._to_go, self._swerves = array("i"), array("i"), array("b")

    def new_peers(self) -> int:
        self._last_peers += 1
        return self._last_peers

    def keep(self, features: Features, swerves: bool, peers: int = NO_PEERS) -> None:
        sides, absent = len(features.measures), self._most_sides - len(features.measures)
        for measures in features.measures:
            self._measures.fromlist(measures)
        self._measures.fromlist([0.0] * (absent * len(self._terms.of_sides)))
        self._present.fromlist([1.0] * sides + [0.0] * absent)
        for token in features.tokens:
            if len(token.numbers) != len(self._terms.of_pieces):
                raise TypeError("A token must have one number for each name that its Terms have.")
            self._tokens.fromlist([token.side, token.worth, *token.numbers])
        self._stakes.append(features.stakes)
        self._sizes.append(len(features.tokens))
        self._swerves.append(swerves)
        self._peers.append(peers)

    def end_game(self, result: Result | None, sides: int) -> None:
        """A game that did not end counts as a draw."""
        winner = None if result is None else result.winner
        scores = [1 / sides if winner is None else float(side == winner) for side in range(sides)]
        kept = len(self._sizes) - len(self._to_go)
        self._scores.fromlist((scores + [0.0] * (self._most_sides - sides)) * kept)
        self._to_go.extend(reversed(range(kept)))

    def positions(self) -> Positions:
        sides, terms = self._most_sides, self._terms
        return Positions(
            np.array(self._measures, np.float32).reshape(-1, sides, len(terms.of_sides)),
            np.array(self._present, np.float32).reshape(-1, sides),
            np.array(self._scores, np.float32).reshape(-1, sides),
            np.array(self._stakes, np.float32),
            np.array(self._sizes, np.int32),
            np.array(self._to_go, np.int32),
            np.array(self._swerves, np.bool_),
            np.array(self._peers, np.int64),
            np.array(self._tokens, np.float16).reshape(-1, 2 + len(terms.of_pieces)),
        )
