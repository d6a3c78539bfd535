"""What the rules ask a side, and the words that the table puts it in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar, cast

from wartable.kernel.decision import NO_PIECE, Decision, Option
from wartable.kernel.table import Table
from wartable.sdk.hex_games.cards import Card


class Move(Option):
    """A way to a hex. It is picked by pointing at that hex."""

    def __init__(self, verb: str, way: list[int]) -> None:
        super().__init__(verb, NO_PIECE, way[-1])
        self.way = way


class Play(Option):
    """A card of the side's hand. It is picked by tapping that card."""

    def __init__(self, verb: str, place: int, card: Card) -> None:
        super().__init__(verb, NO_PIECE, place + 1)
        self.place, self.card = place, card


Offered = TypeVar("Offered", bound=Option)


@dataclass(frozen=True)
class Question:
    """In `text`, {piece} is the name of the piece that is asked about.

    `labels` has the words for each verb, in which {piece} and {card} are the option's own.
    """

    kind: str
    text: str
    labels: Mapping[str, str]
    # For a question that comes between a choice and its dice. Odds take its first option, and say
    # "Assumes that" with these words. Without them, a preview ends where the question is asked.
    assumed: str = ""

    def ask(
        self, table: Table, side: int, options: Sequence[Offered], piece: int = NO_PIECE
    ) -> Offered:
        """The side's answer. If there is only one option, nobody is asked."""
        return cast("Offered", table.ask(Decision(self.kind, side, list(options), piece)))
