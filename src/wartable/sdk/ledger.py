"""What the lab must know of a game's pieces to report on them and to cost them.

Without a ledger, a ruleset's batches still give win rates. With one they also give the first
player's advantage, the game's length in turns, and each profile's survival, damage and worth.

Damage is credited by the rules as it is dealt, with `Table.credit(piece, target, damage)`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple

from wartable.kernel.json_data import Json
from wartable.kernel.own_types import OwnState
from wartable.kernel.parts import Part


@dataclass(frozen=True)
class Entry:
    """One piece: a fighter, an element, a regiment or a character."""

    # A piece that belongs to none of the sides is left out of reports.
    side: int
    # Its own name, such as "Linebuck 2", and that of its profile as a force's document spells it.
    name: str
    profile: str
    # What it cost its force, or 0 in a game with no points.
    points: float
    # How much damage puts it out of the fight when it is fresh.
    endurance: float = 1
    # Each ability that does nothing unless it is chosen, with the answers that use it. An answer is
    # an option's verb, or more narrowly "kind/verb" or "kind/verb/variant", with a decision's kind.
    chosen_abilities: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Abilities that it lists and the rules do not play.
    unimplemented: Sequence[str] = ()


class Outcome(NamedTuple):
    """What is left at the end of a game."""

    # For each piece, the share of it that is still in the fight: 0 if it has fallen or fled.
    remaining: Sequence[float]
    # How long the game took, in the ledger's `turn_unit`.
    turns: int
    # The side that moved first.
    first: int


class Ledger(Part, ABC, Generic[OwnState]):
    # Plural nouns, for headings.
    damage_unit: ClassVar[str] = "wounds"
    turn_unit: ClassVar[str] = "turns"

    @abstractmethod
    def entries(self, state: OwnState) -> Sequence[Entry]:
        """Every piece, in the order of their numbers.

        It is asked of an opening position, and of a final one only if pieces have been added.
        """

    @abstractmethod
    def outcome(self, state: OwnState) -> Outcome:
        """It is asked after every game, so keep it cheap."""

    def is_encounter(self, state: OwnState) -> bool:
        """Whether this opening position sets a party, on side 0, against what it meets.

        In an encounter the forces never change sides, and the report says how likely the party
        is to win and each of its members to fall.
        """
        return False

    def faction(self, profile: Json) -> str:
        """Whom a profile is usually fielded with. `balance` draws each force from one faction."""
        return ""
