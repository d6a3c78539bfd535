"""What a game master can send. `do` says which kind of ruling it is."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from wartable.kernel.decision import NO_PIECE, Spot
from wartable.kernel.json_data import Json

MOST_DICE = 20
PICTURE_NAME = r"^[0-9a-z]{1,64}-[0-9a-f]{32}\.webp$"

Key = Annotated[str, Field(min_length=1, max_length=200)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]
Number = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Measure = Annotated[float, Field(ge=-10_000, le=10_000)]
Length = Annotated[float, Field(ge=0.1, le=10_000)]


class Sent(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class Point(Sent):
    x: Measure
    y: Measure

    def spot(self) -> Spot:
        return Spot(self.x, self.y)


class Change(Sent):
    do: Literal["change"]
    # With none, the field is the fight's own.
    piece: Number = NO_PIECE
    field: Key
    value: bool | Number | Measure | Words


class Add(Sent):
    do: Literal["add"]
    # One of the bestiary, or a profile's document.
    kind: Key | Json
    at: Point
    side: Literal[0, 1] = 1
    hidden: bool = False


class Place(Sent):
    do: Literal["place"]
    piece: Number
    at: Point


class Hide(Sent):
    do: Literal["hide"]
    piece: Number
    hidden: bool


class Remove(Sent):
    do: Literal["remove"]
    piece: Number


class Paint(Sent):
    do: Literal["paint"]
    ground: Key
    corner: Point
    opposite: Point


class Backdrop(Sent):
    name: Annotated[str, Field(pattern=PICTURE_NAME)]
    x: Measure
    y: Measure
    width: Length
    height: Length
    terrain: bool = False


class Lay(Sent):
    do: Literal["lay"]
    # With none, the picture is taken away.
    picture: Backdrop | None = None


class Improvise(Sent):
    do: Literal["improvise"]
    text: Words
    # Who does it, and which of the ruleset's costs that takes.
    piece: Number = NO_PIECE
    cost: Key | None = None
    # With no dice it is only put in the log.
    dice: Annotated[int, Field(ge=0, le=MOST_DICE)] = 0
    modifier: Annotated[float, Field(ge=-99, le=99)] = 0
    # What the total must reach, if it is a test.
    needs: Annotated[float, Field(ge=-99, le=999)] | None = None
    secret: bool = False


Edit = Change | Add | Place | Hide | Remove | Paint | Lay
Ruling = Annotated[Edit | Improvise, Field(discriminator="do")]
