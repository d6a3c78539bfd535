"""An action, as a game master writes it."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from wartable.formats.spec import Hint, Name, Prose, Spec

_AMOUNT = re.compile(r"([1-9]|1\d|20)d6([+-]\d{1,2})?|\d{1,3}|")


def _amount(value: object) -> object:
    if isinstance(value, bool) or not isinstance(value, str | int):
        return value
    written = "".join(str(value).lower().replace("−", "-").split()).removeprefix("+")
    written = f"1{written}" if written.startswith("d") else written
    if not _AMOUNT.fullmatch(written):
        raise ValueError(
            f"write up to 20 six-sided dice and a number, as in 2d6+1 or 3, not {str(value)[:30]!r}"
        )
    return written


Amount = Annotated[str, BeforeValidator(_amount)]
Modifier = Annotated[int, Field(ge=-20, le=20)]
Metres = Annotated[float, Hint(unit="m"), Field(ge=0, le=100)]


class ConditionSpec(Spec):
    name: Name = Field(description='Reads after "is", as in Blessed.')
    aim: Modifier = Field(0, description="Added to the bearer's rolls.")
    damage: Modifier = Field(0, description="Added to the bearer's damage.")
    defence: Modifier = Field(0, description="Added to the bearer's Defence.")
    armour: Modifier = Field(0, description="Added to the bearer's Armour.")
    pace: float = Field(1, ge=0, le=4, description="Multiplies Speed: 0 holds the bearer fast.")
    bleed: int = Field(0, ge=0, le=99, description="Health lost as each of its Turns comes round.")
    feud: bool = Field(False, description="The bearer and its nearest ally fight each other.")


class ActionSpec(Spec):
    name: Name
    timing: Literal["free", "instant", "save", "1-turn", "multi-turn"] = Field(
        "instant", description="What it takes from the Turn. Spell Dice make it a Save at least."
    )
    turns: Annotated[int, Hint(rare=True)] = Field(
        2, ge=2, le=20, description="The Turns that a multi-Turn Action takes."
    )
    spell_dice: int = Field(
        0, ge=0, le=20, description="Spent from the pool, and rolled with its damage or healing."
    )
    uses: int = Field(0, ge=0, le=99, description="How often in a fight. 0 is no limit.")
    target: Literal["enemy", "ally", "self", "anyone"] = Field(
        "enemy", description='Whom it affects. An area for "anyone" catches allies too.'
    )
    range: Metres = Field(0.5, description="From edge to edge. 0.5 is arm's length.")
    area: Metres = Field(0, description="A radius. With a range of 0, it is around the user.")
    roll: Literal["defence", "will", "none"] = Field(
        "none", description="What 2d6 and the bonus must reach."
    )
    bonus: Modifier = 0
    damage: Amount = Field("", description="Such as 2d6+1.")
    half_on_miss: Annotated[bool, Hint(rare=True)] = False
    heal: Amount = Field("", description="Such as 1d6+3. It raises the fallen.")
    move: Annotated[float, Hint(rare=True)] = Field(
        0, ge=0, le=10, description="It is a move, of so many times the user's Speed."
    )
    push: Annotated[Metres, Hint(rare=True)] = 0
    condition: ConditionSpec | None = None
    duration: int = Field(1, ge=1, le=99, description="The Rounds that its condition lasts.")
    concentration: bool = Field(
        False, description="An Instant Action a Turn keeps its condition going past its Duration."
    )
    summary: Annotated[Prose, Hint(rare=True)] = ""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        effects = self.damage or self.heal or self.push or self.condition
        if self.move and (effects or self.area):
            raise ValueError(f"{self.name} is a move, so it can have no other effect and no area")
        if self.concentration and self.condition is None:
            raise ValueError(f"{self.name} needs a condition for Concentration to keep up")
        if self.target == "self" and self.area:
            raise ValueError(f'{self.name} has an area, so its target cannot be "self"')
        return self
