"""A position on hexes: what an author extends with their own fields and rules."""

from bisect import insort
from collections import Counter
from collections.abc import Sequence
from types import GenericAlias
from typing import Annotated, Any, Generic, TypeVar, get_args

from pydantic import Field, SkipValidation

from wartable.geometry.hexes import centre
from wartable.kernel.decision import NO_PIECE
from wartable.kernel.errors import BadInputError
from wartable.kernel.names import check_overrides
from wartable.kernel.state import Result
from wartable.kernel.table import Table
from wartable.sdk.hex_games.board import Board
from wartable.sdk.hex_games.cards import Card, Deck
from wartable.sdk.hex_games.documents import Profile, Scenario
from wartable.sdk.hex_games.fields import Fields, Shared
from wartable.sdk.hex_games.questions import Move, Play

Count = Annotated[int, Field(ge=0)]


class Piece(Fields):
    """Every field that a subclass adds needs a default."""

    # Its place in the position's `pieces`.
    number: Count
    name: str
    side: Count
    profile: Profile
    at: int
    # At 0 it has fallen, and its hex is free.
    health: Count


AnyPiece = TypeVar("AnyPiece", bound=Piece)


class Position(Fields, Generic[AnyPiece]):
    """Subclass `Position[YourPiece]`. Every field that you add needs a default."""

    scenario: Annotated[Scenario, Shared, SkipValidation]
    board: Annotated[Board, Shared]
    cards: Annotated[Sequence[Card], Shared, SkipValidation]
    # The name of each side.
    sides: Annotated[Sequence[str], Shared]
    pieces: list[AnyPiece]
    deck: Deck
    # The side whose turn it is, and how many turns have ended.
    side: Count = 0
    turn: Count = 0

    def __init_subclass__(cls) -> None:
        check_overrides(cls)
        # Loading and set-up read the class of piece from the field.
        for base in vars(cls).get("__orig_bases__", ()):
            for piece in get_args(base):
                cls.__annotations__ = {**cls.__annotations__, "pieces": GenericAlias(list, piece)}
        super().__init_subclass__()

    def step(self, table: Table) -> None:
        """Plays one action with all its interrupts. It is called until there is a `result`."""
        raise NotImplementedError(f"{type(self).__name__} needs a `step`.")

    def set_up(self) -> None:
        """Called once, when the pieces are on the board."""

    def result(self) -> Result | None:
        """The last side standing wins. When time runs out, the best `score` does."""
        standing = self.sides_standing()
        if len(standing) == 1:
            return Result(standing[0], f"Only {self.sides[standing[0]]} still stand.")
        if standing and self.turn < self.scenario.turns * len(self.sides):
            return None
        best = max((self.score(side) for side in standing), default=0.0)
        leaders = [side for side in standing if self.score(side) == best]
        if len(leaders) == 1:
            return Result(leaders[0], f"Time is up, and {self.sides[leaders[0]]} are ahead.")
        return Result(None, "Nobody is ahead at the end.")

    def score(self, side: int) -> float:
        """How well the side is doing, where a lead of 1 is worth a whole force.

        The search bot plays for it. By default it is the share of the side's health that is left.
        """
        own = [piece for piece in self.pieces if piece.side == side]
        return sum(piece.health for piece in own) / sum(piece.profile.health for piece in own)

    def attack(self, table: Table, attacker: AnyPiece, defender: AnyPiece) -> None:
        """One piece's attack on another. If a game has it, `wartable odds` plays it."""
        raise BadInputError("This game has no single attack to give the odds of.")

    def facts(self, side: int) -> dict[str, str]:
        """What the table shows beside a side's name, by label."""
        return {}

    def faults(self) -> list[str]:
        """Whatever must never be true of a position and is. `test-ruleset` asks after each move."""
        crowded = Counter(piece.at for piece in self.standing())
        return [
            f"{piece.name} shares a hex, or stands on one that is closed"
            for piece in self.standing()
            if crowded[piece.at] > 1 or piece.at not in self.board.open
        ]

    def standing(self, side: int | None = None) -> list[AnyPiece]:
        """The pieces that have not fallen: one side's, or all."""
        return [each for each in self.pieces if each.health and side in (None, each.side)]

    def enemies(self, side: int) -> list[AnyPiece]:
        return [each for each in self.pieces if each.health and each.side != side]

    def sides_standing(self) -> list[int]:
        return sorted({piece.side for piece in self.pieces if piece.health})

    def end_turn(self, table: Table) -> None:
        """Passes play on. A side with no piece left loses its turn."""
        table.count_action()
        standing = self.sides_standing()
        for _ in self.sides:
            self.turn += 1
            self.side = (self.side + 1) % len(self.sides)
            if self.side in standing:
                break

    def moves(self, verb: str, piece: AnyPiece, steps: int) -> list[Move]:
        """An option for each free hex that the piece can walk to."""
        ways = self.board.ways_from(piece.at, steps, {each.at for each in self.standing()})
        return [Move(verb, way) for way in ways.values() if len(way) > 1]

    def move(self, table: Table, piece: AnyPiece, way: list[int]) -> None:
        piece.at = way[-1]
        if table.reporting:
            path = [centre(place) for place in way]
            table.report("move", f"{piece.name} moves.", piece.number, path=path)

    def harm(self, table: Table, piece: AnyPiece, amount: int, by: AnyPiece | None = None) -> None:
        amount = min(amount, piece.health)
        if amount <= 0:
            return
        piece.health -= amount
        table.credit(NO_PIECE if by is None else by.number, piece.number, amount)
        fate = f"loses {amount} health" if piece.health else "falls"
        table.report("harm", f"{piece.name} {fate}.", piece.number)

    def hand(self, side: int) -> list[Card]:
        return [self.cards[place] for place in self.deck.hands[side]]

    def draw(self, table: Table, side: int) -> None:
        """An empty stock is made again from the discards. If those are gone too, it draws none."""
        deck = self.deck
        if not deck.stock:
            deck.stock, deck.discards = deck.discards, []
        if deck.stock:
            table.reveal()
            place = table.draw(deck.stock, side)
            deck.stock = list(deck.stock)
            deck.stock.remove(place)
            insort(deck.hands[side], place)
            table.report("card", f"You draw {self.cards[place].name}.", seen_by=side)

    def plays(self, verb: str, side: int) -> list[Play]:
        """An option for each different card in the side's hand."""
        return [Play(verb, at, self.cards[at]) for at in dict.fromkeys(self.deck.hands[side])]

    def discard(self, table: Table, side: int, play: Play) -> None:
        """Lays the card face up for all to see."""
        self.deck.hands[side].remove(play.place)
        insort(self.deck.discards, play.place)
        table.report("card", f"{self.sides[side]} play {play.card.name}.")


AnyPosition = Position[Any]
