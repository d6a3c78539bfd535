"""Enchantments. The areas and their difficulty are the game's; the four spells are ours."""

from __future__ import annotations

from typing import Annotated, Final

from wartable.geometry.hexes import distance
from wartable.kernel.fields import LAST, ByHand, Owned, Saved, copied, saved
from wartable.rules.age_of_magic.model.points import halves

CAST_COST: Final = 4
CAST_RANGE: Final = 12


class Spell:
    def __init__(self, name: str, difficulty: int, force: int, turns: int, friendly: bool) -> None:
        self.name: Final = name
        self.difficulty: Final = halves(difficulty)
        # For each point of Power: the basic value of its damage, or its knock-back.
        self.force: Final = halves(force)
        # How many turns it stays, counting the one that it is cast in. With 0 it acts at once.
        self.turns: Final = turns
        self.friendly: Final = friendly


FLAME: Final = Spell("Flame", 2, 3, 0, False)
GUST: Final = Spell("Gust", 0, 2, 0, False)
DREAD: Final = Spell("Dread", 1, 0, 3, False)
WARD: Final = Spell("Ward", 0, 0, 3, True)
SPELLS: Final = [FLAME, GUST, DREAD, WARD]

# How many rings of hexes each diameter takes in, round the centre.
_DIAMETERS: Final = [1, 3, 7, 15, 30, 100]
_RINGS: Final = [(metres - 1) // 2 for metres in _DIAMETERS]


class Area:
    """A diameter of 0 is a single target. A lasting area has the full Power in every hex."""

    def __init__(self, metres: int, reducing: bool, difficulty: float) -> None:
        self.metres: Final = metres
        self.reducing: Final = reducing
        self.difficulty: Final = halves(difficulty)
        self.rings: Final = max(0, (metres - 1) // 2)
        shape = f"{metres} m, {'reducing' if reducing else 'lasting'}"
        self.name: Final = shape if metres > 1 else "1 m" if metres else "Single target"

    def power_at(self, power: int, away: int) -> int:
        """In a reducing area, it drops by one beyond each smaller diameter."""
        if away > self.rings:
            return 0
        if self.reducing:
            for rings in _RINGS:
                if away > rings:
                    power -= 1
        return max(0, power)


SINGLE: Final = Area(0, False, 0)
AREAS: Final = [
    SINGLE,
    Area(1, False, 1),
    Area(3, False, 2),
    Area(3, True, 1.5),
    Area(7, False, 3),
    Area(7, True, 2),
    Area(15, False, 4),
    Area(15, True, 2.5),
    Area(30, False, 5),
    Area(30, True, 3),
    Area(100, False, 6),
    Area(100, True, 3.5),
]

# Whom it touches. Each is also what it adds to the difficulty, in points.
EVERYBODY: Final = 0
BY_RULE: Final = 1
BY_NAME: Final = 2


class Enchantment:
    """One casting. It is filled in as the caster chooses, and never changes once it is cast."""

    def __init__(self, spell: Spell, caster: int, side: int) -> None:
        self.spell: Final[Annotated[Spell, saved(names={s.name: s for s in SPELLS})]] = spell
        self.caster: Final[Annotated[int, saved(0, LAST)]] = caster
        self.side: Final[Annotated[int, saved(0, 1)]] = side
        self.power: Annotated[int, saved(1)] = 1
        self.area: Annotated[Area, saved(names={area.name: area for area in AREAS})] = SINGLE
        self.selection: Annotated[int, saved(0, BY_NAME)] = EVERYBODY
        self.centre: ByHand[int] = 0
        # The single target, or those who were picked by name.
        self.named: Owned[Annotated[list[int], saved(0, LAST)]] = []
        # The last turn in which it holds.
        self.until: Saved[int] = 0

    def copy(self) -> Enchantment:
        return copied(self)

    def difficulty(self) -> int:
        spell, power, area, selection = self.difficulties()
        return spell + power + area + selection

    def difficulties(self) -> tuple[int, int, int, int]:
        """Of its spell, its Power, its area and its selection."""
        return (self.spell.difficulty, 2 * self.power, self.area.difficulty, 2 * self.selection)

    def force(self, power: int) -> int:
        """On a figure that it touches with so much Power."""
        return self.spell.force * power

    def power_in(self, place: int) -> int:
        return self.area.power_at(self.power, distance(self.centre, place))

    def power_on(self, number: int, side: int, place: int) -> int:
        """Its Power on a figure. The simple rule is friends only for a Ward, or else foes only."""
        if self.area is SINGLE:
            return self.power if number in self.named else 0
        if self.selection == BY_NAME and number not in self.named:
            return 0
        if self.selection == BY_RULE and (side == self.side) != self.spell.friendly:
            return 0
        return self.power_in(place)
