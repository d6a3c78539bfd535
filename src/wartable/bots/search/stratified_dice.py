"""The dice of imagined games, arranged so that a few futures compare plans fairly.

A roll depends on the world, the turn, the piece that is acting and how often it has rolled. So two
plans meet the same luck wherever they do the same thing, in whatever order. Each run of eight
worlds also gives every roll once from each eighth of its range.
"""

from __future__ import annotations

from functools import cache
from typing import Final

from mypy_extensions import i64

from wartable.kernel.enumeration import ways_to_total
from wartable.kernel.generator import MASK, SPAN, Generator, seeded

STRATA: Final = 8
MOST_DICE: Final = 12
_SHUFFLE_COUNT: Final = 256


def _shuffle(source: Generator) -> list[int]:
    left = list(range(STRATA))
    return [left.pop(source.below(len(left))) for _ in range(STRATA)]


@cache
def _chances_up_to(dice: int, sides: int) -> list[float]:
    chances: list[float] = []
    ways = 0
    for more in ways_to_total(dice, sides):
        ways += more
        chances.append(ways / sides**dice)
    return chances


_SHUFFLES: Final = [_shuffle(seeded(number, "strata")) for number in range(_SHUFFLE_COUNT)]
# Six-sided dice are looked up without a call.
_UP_TO: Final = [_chances_up_to(dice, 6) for dice in range(MOST_DICE + 1)]


class StratifiedDice:
    def __init__(self, salt: int, world: int) -> None:
        self._salt: Final = salt
        self._world: Final = world
        self._turn = 0
        self._rolls: Final[dict[int, int]] = {}

    def enter_turn(self, turn: int) -> None:
        if turn != self._turn:
            self._turn = turn
            self._rolls.clear()

    def fraction(self, piece: int) -> float:
        """The piece's next number from 0 up to 1."""
        count = self._rolls.get(piece, 0)
        self._rolls[piece] = count + 1
        place = _mixed(_mixed(_mixed(self._salt, self._turn), piece), count)
        shuffle = _SHUFFLES[_mixed(place, self._world // STRATA) % _SHUFFLE_COUNT]
        within: int = _mixed(place + 1, self._world)
        return (shuffle[self._world % STRATA] + within / SPAN) / STRATA

    def total(self, piece: int, dice: int, sides: int = 6) -> int:
        """Of up to MOST_DICE dice."""
        fraction = self.fraction(piece)
        chances = _UP_TO[dice] if sides == 6 else _chances_up_to(dice, sides)
        total = dice
        while chances[total] <= fraction:
            total += 1
        return total

    def whims(self, seat: int) -> Generator:
        """For a scripted bot's own random choices."""
        word = _mixed(_mixed(self._salt, self._world), seat)
        return Generator(word, _mixed(word, 1), _mixed(word, 2), 1)


def _mixed(word: i64, number: i64) -> i64:
    """A 32-bit hash. The multipliers are small enough that no product overflows."""
    word = (word + (number & 0xFFFFFF) * 0x3C6EF35F + 0x7F4A7C15) & MASK
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & MASK
    word = ((word ^ (word >> 15)) * 0x735A2D97) & MASK
    return word ^ (word >> 15)
