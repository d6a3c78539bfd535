"""A shuffled deck, and the hands that are dealt from it.

The stock has no order. A card is drawn from it at random when it is needed, which is the same as
shuffling, and leaves no order for a save or a bot to learn.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from wartable.kernel.generator import Generator
from wartable.sdk.hex_games.fields import UNKNOWN, Fields


@dataclass(frozen=True)
class Card:
    name: str
    text: str
    copies: int = 1
    # For the rules to use as they like.
    value: int = 0


class Deck(Fields):
    """Each pile is a sorted list of places in the ruleset's `cards`."""

    stock: list[int]
    hands: list[list[int]]
    discards: list[int]

    def hide_from(self, side: int) -> None:
        for pile in self._unseen_by(side):
            pile[:] = [UNKNOWN] * len(pile)

    def redeal(self, side: int, source: Generator) -> None:
        """Deals again all the cards that the side has not seen."""
        piles = self._unseen_by(side)
        unseen = sorted(card for pile in piles for card in pile)
        for pile in piles[1:]:
            pile[:] = sorted(unseen.pop(source.below(len(unseen))) for _ in pile)
        self.stock = unseen

    def every_card(self) -> list[int]:
        return sorted(card for pile in (self.stock, self.discards, *self.hands) for card in pile)

    def _unseen_by(self, side: int) -> list[list[int]]:
        return [self.stock, *(hand for owner, hand in enumerate(self.hands) if owner != side)]


def new_deck(cards: Sequence[Card], sides: int) -> Deck:
    stock = [place for place, card in enumerate(cards) for _ in range(card.copies)]
    return Deck(stock=stock, hands=[[] for _ in range(sides)], discards=[])
