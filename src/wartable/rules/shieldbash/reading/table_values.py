"""The rule options and table values that a scenario may change under `rules`."""

from typing import Any, Self

from pydantic import Field, model_validator

from wartable.formats.spec import Spec
from wartable.kernel.errors import BadInputError
from wartable.rules.shieldbash.model.dice import Omen
from wartable.rules.shieldbash.model.values import BOOK, Values
from wartable.rules.shieldbash.reading.dice import Roll, read_might

_STONES = len(BOOK.stones)


def _modifier(default: int, title: str) -> Any:
    return Field(default, ge=-10, le=10, title=title)


def _count(default: int, title: str, least: int = 0, most: int = 10) -> Any:
    return Field(default, ge=least, le=most, title=title)


def _inches(default: float, title: str) -> Any:
    return Field(default, ge=0.5, le=48, title=title)


def _smite(omen: Omen) -> Any:
    return Field(str(BOOK.smite[omen]), title=f"Smite's Might on {omen.value}")


class RulesSpec(Spec):
    haggling: bool = Field(BOOK.haggling, title="Haggling over Froth")
    stray_shots: bool = Field(BOOK.stray_shots, title="Stray Shots")
    threes: int = _count(BOOK.stones.count(3), "Stones of 3 in the bag", 0, _STONES)
    fives: int = _count(BOOK.stones.count(5), "Stones of 5 in the bag", 0, _STONES)

    discombobulated_target: int = _modifier(
        BOOK.discombobulated_target, "Skill against a Discombobulated target"
    )
    shieldwall: int = _modifier(BOOK.shieldwall, "Skill against a Shieldwall")
    entanglement: int = _modifier(BOOK.entanglement, "Skill in an Entanglement")
    higher_ground: int = _modifier(BOOK.higher_ground, "Skill from Higher Ground")
    barricade: int = _modifier(BOOK.barricade, "Skill across a Barricade")
    outnumbering: int = _modifier(BOOK.outnumbering, "Skill for each Outnumbering friend")
    obstruction: int = _modifier(BOOK.obstruction, "Skill of an obstructed shot")
    shieldbash: int = _modifier(BOOK.shieldbash, "Skill of a Shieldbash")
    powerful_blow: int = _modifier(BOOK.powerful_blow, "Skill and Might of a Powerful Blow")
    guard_counter: int = _modifier(BOOK.guard_counter, "Skill of a counter from On Guard")
    range_band: float = _inches(BOOK.range_band, "Inches of range for each -1")

    perfect_hit: int = _count(BOOK.perfect_hit, "Might multiplier on a roll of 3", 1, 5)
    fine_hit: int = _count(BOOK.fine_hit, "Might multiplier on a 4 or 5", 1, 5)
    recovery_target: int = _count(BOOK.recovery_target, "Recovery Target", 5, 15)
    short_fall: float = _inches(BOOK.short_fall, "Inches of fall that need a check")
    long_fall: float = _inches(BOOK.long_fall, "Inches of fall that can be survived")

    doubled_froth: int = _count(BOOK.doubled_froth, "Froth for a doubled Toughness")
    tripled_froth: int = _count(BOOK.tripled_froth, "Froth for a tripled Toughness")
    primary_froth: int = _count(BOOK.primary_froth, "Froth for a primary Objective")
    secondary_froth: int = _count(BOOK.secondary_froth, "Froth for a secondary Objective")

    healing_range: float = _inches(BOOK.healing_range, "Range of Heal")
    smiting_range: float = _inches(BOOK.smiting_range, "Range of Smite")
    smite_very_positive: Roll = _smite(Omen.VERY_POSITIVE)
    smite_positive: Roll = _smite(Omen.POSITIVE)
    smite_mixed: Roll = _smite(Omen.MIXED)
    smite_neutral: Roll = _smite(Omen.NEUTRAL)
    smite_negative: Roll = _smite(Omen.NEGATIVE)
    smite_very_negative: Roll = _smite(Omen.VERY_NEGATIVE)

    @model_validator(mode="after")
    def _check_stones(self) -> Self:
        if self.threes + self.fives > _STONES:
            raise BadInputError(f"The bag holds {_STONES} Stones: threes and fives are too many.")
        return self

    def made(self) -> Values:
        values = Values()
        for key, value in self:
            if hasattr(values, key):
                setattr(values, key, value)
        fours = _STONES - self.threes - self.fives
        values.stones = [3] * self.threes + [4] * fours + [5] * self.fives
        values.smite = {o: read_might(getattr(self, f"smite_{o.name.lower()}")) for o in Omen}
        return values
