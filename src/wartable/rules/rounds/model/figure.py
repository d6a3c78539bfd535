"""A character in a fight. Its lists are replaced and never changed, so copies share them."""

from __future__ import annotations

from typing import Final

from wartable.geometry.shapes import length_of
from wartable.kernel.decision import NO_PIECE
from wartable.rules.rounds.model.action import Condition
from wartable.rules.rounds.model.profile import Profile

PARTY: Final = 0
ENEMIES: Final = 1
MASTER_SEAT: Final = 1

# What an order does with its action.
USE: Final = 0
CONTINUE: Final = 1
CONCENTRATE: Final = 2

ALONG: Final = -1.0

# The slot of a mark that no action made.
NO_SLOT: Final = -1


class Order:
    """One action with all that was chosen for it. `slot` is its place in the profile.

    A move goes towards its `target` until that is within `reach`. With no target it goes to (`x`,
    `y`), or if its reach is ALONG, as far as it can in that direction.
    """

    def __init__(
        self, kind: int, slot: int, target: int, x: float = 0.0, y: float = 0.0, reach: float = 0.0
    ) -> None:
        self.kind: Final = kind
        self.slot: Final = slot
        self.target: Final = target
        self.x: Final = x
        self.y: Final = y
        self.reach: Final = reach


class Mark:
    """A condition that a figure bears, until its source's Turn has come round `left` more times."""

    def __init__(
        self, condition: Condition, source: int, slot: int, left: int, held: bool, rival: int
    ) -> None:
        self.condition: Final = condition
        self.source: Final = source
        self.slot: Final = slot
        self.left: Final = left
        # Whether Concentration can extend it.
        self.held: Final = held
        # The ally that the bearer is fighting, or NO_PIECE.
        self.rival: Final = rival

    def lasting(self, left: int) -> Mark:
        return Mark(self.condition, self.source, self.slot, left, self.held, self.rival)


NO_MARKS: Final[list[Mark]] = []
NO_ORDERS: Final[list[Order]] = []
NONE_TAKEN: Final[list[int]] = []


class Figure:
    def __init__(
        self, number: int, name: str, side: int, profile: Profile, x: float, y: float
    ) -> None:
        self.number = number
        self.name = name
        self.side = side
        self.seat = MASTER_SEAT if side == ENEMIES else 0
        self.profile = profile
        self.x = x
        self.y = y
        self.health = profile.health
        self.spell_dice = profile.spell_dice
        # How often it has used each of its actions that has a limit.
        self.used = profile.unused
        self.marks = NO_MARKS
        # The multi-Turn Action that it is busy with, and the Turns spent on that.
        self.work: Order | None = None
        self.progress = 0
        # The game master has taken it off the map. Its health is then 0.
        self.gone = False
        # While it is hidden: the Round at whose start it springs, or 0 for none.
        self.springs = 0

        # Whether it still has its Turn this Round, and what it has spent of that.
        self.waiting = False
        self.instants = 0
        self.saves = 0
        self.whole_turn = False
        self.free_taken = NONE_TAKEN
        # The ally that the d6 has put before it, or NO_PIECE.
        self.follows = NO_PIECE

        # What it declared in the overview: a target, or if `bound` what is left of a whole Turn.
        self.declared = False
        self.quarry = NO_PIECE
        self.bound = False
        self.intent = NO_ORDERS
        # Its share of a simultaneous Turn, and whether that is complete.
        self.plan = NO_ORDERS
        self.planned = False

    def copy(self) -> Figure:
        twin = Figure(self.number, self.name, self.side, self.profile, self.x, self.y)
        twin.seat, twin.health, twin.spell_dice = self.seat, self.health, self.spell_dice
        twin.used, twin.marks = self.used, self.marks
        twin.work, twin.progress = self.work, self.progress
        twin.gone, twin.springs = self.gone, self.springs
        twin.waiting, twin.instants, twin.saves = self.waiting, self.instants, self.saves
        twin.whole_turn, twin.free_taken = self.whole_turn, self.free_taken
        twin.follows, twin.declared, twin.quarry = self.follows, self.declared, self.quarry
        twin.bound, twin.intent = self.bound, self.intent
        twin.plan, twin.planned = self.plan, self.planned
        return twin

    @property
    def standing(self) -> bool:
        return self.health > 0

    @property
    def bloodied(self) -> bool:
        return 2 * self.health <= self.profile.health

    @property
    def stage(self) -> int:
        """Its place in the Round: by band, and within a band the party first."""
        return 2 * self.profile.band + self.side

    def speed(self) -> float:
        speed = self.profile.speed
        for mark in self.marks:
            speed *= mark.condition.pace
        return speed

    def armour(self) -> int:
        armour = self.profile.armour
        for mark in self.marks:
            armour += mark.condition.armour
        return max(0, armour)

    def distance_to(self, x: float, y: float) -> float:
        """From its edge."""
        return length_of(x - self.x, y - self.y) - self.profile.radius

    def gap_to(self, other: Figure) -> float:
        return self.distance_to(other.x, other.y) - other.profile.radius

    def begin_round(self, takes_part: bool) -> None:
        self.waiting = takes_part
        self.instants = self.saves = 0
        self.whole_turn, self.free_taken = False, NONE_TAKEN
        self.follows, self.declared = NO_PIECE, False
        self.forget_plans()

    def forget_plans(self) -> None:
        self.quarry, self.bound, self.intent = NO_PIECE, False, NO_ORDERS
        self.plan, self.planned = NO_ORDERS, False


def seat_of(place_in_party: int) -> int:
    """The party's seats go round the game master's."""
    return place_in_party + 1 if place_in_party >= MASTER_SEAT else place_in_party
