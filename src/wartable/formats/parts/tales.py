"""What a Tale needs from a ruleset to carry named pieces from one game to the next."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, Literal

from wartable.formats.spec import Name, Spec
from wartable.kernel.json_data import Json
from wartable.kernel.own_types import OwnState
from wartable.kernel.parts import Part
from wartable.kernel.ruleset import Source

# One who has "fallen" rolls for his fate, and one who is "killed" does not.
Casualty = Literal["unhurt", "fallen", "killed"]


class Member(Spec):
    """One piece of a force, whose fate is followed."""

    # His own name. The Tale numbers those that are alike, and its player may change them.
    name: Name
    # What he is, such as his profile's name.
    role: Name
    glyph: str = "sword"
    points: int = 0
    # All that `force` needs to field him, with every profile written out.
    data: Json


class Chronicle(Part, ABC, Generic[OwnState]):
    # What the ruleset calls one game.
    game: ClassVar[str] = "battle"
    # Those that every game of a Tale is played with.
    settings: ClassVar[Sequence[str]] = ()

    def tales(self) -> Mapping[str, Json]:
        """The built-in Tales, by id."""
        return {}

    @abstractmethod
    def members(self, force: Source) -> tuple[str, list[Member]]:
        """A force's name and its pieces. Raises BadInputError if it is malformed."""

    @abstractmethod
    def force(self, name: str, members: Sequence[Member]) -> Json:
        """The document of a force of just these, under their own names. There is at least one.

        Raises BadInputError if they cannot be a force. The first of `members` alone always can.
        """

    def parts(self, member: Member) -> list[Member]:
        """Those within a piece who each have a fate of their own, such as a rider and his mount."""
        return [member]

    def rejoined(self, member: Member, parts: Sequence[int]) -> list[Member]:
        """The pieces that some of its `parts` make without the rest."""
        return [self.parts(member)[at] for at in parts]

    @abstractmethod
    def casualties(self, state: OwnState, side: int, members: Sequence[Member]) -> list[Casualty]:
        """What became of the `parts` of each, in a finished game that side fought with them."""
