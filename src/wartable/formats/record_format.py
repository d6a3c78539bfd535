"""The shape of a record, version 1. Only reading needs it."""

from __future__ import annotations

from typing import Annotated, Any, Final, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import PydanticKnownError

from wartable.formats.damage import Damage
from wartable.kernel.decision import NOBODY
from wartable.kernel.generator import MASK
from wartable.kernel.table import MAX_DIE_SIDES

FORMAT: Final = "wartable-record"
VERSION: Final = 1
MAX_SEATS: Final = 64

Word = Annotated[int, Field(ge=0, le=MASK)]
Audience = Annotated[int, Field(ge=NOBODY, lt=MAX_SEATS)]
Measure = Annotated[float, Field(ge=-1e6, le=1e6)]
Count = Annotated[int, Field(ge=0)]
Sides = Annotated[int, Field(ge=2, le=MAX_DIE_SIDES)]
Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
Entropy = Annotated[str, Field(pattern=r"^[0-9a-f]{0,64}$")]


def _on_its_die(face: int, info: ValidationInfo) -> int:
    """The part's `sides` must be declared before its faces."""
    sides = info.data.get("sides") or 6
    if face > sides:
        raise PydanticKnownError("less_than_equal", {"le": sides})
    return face


Face = Annotated[int, Field(ge=1), AfterValidator(_on_its_die)]


class Part(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)


class RollEntry(Part):
    kind: Literal["roll"]
    sides: Sides | None = None
    faces: list[Face]


class DrawEntry(Part):
    kind: Literal["draw"]
    value: int
    seat: Audience


class AnswerEntry(Part):
    kind: Literal["answer"]
    question: str
    seat: Annotated[int, Field(ge=0, lt=MAX_SEATS)]
    key: str | None = None
    spot: Annotated[list[Measure], Field(min_length=4, max_length=4)] | None = None

    @model_validator(mode="after")
    def _has_one_answer(self) -> Self:
        if (self.key is None) == (self.spot is None):
            raise ValueError("an answer has either a key or a spot")
        return self


TapeEntry = Annotated[RollEntry | DrawEntry | AnswerEntry, Field(discriminator="kind")]


class Facts(Part):
    kind: str
    text: str
    piece: Count = 0
    target: Count = 0
    path: list[Annotated[list[Measure], Field(min_length=2, max_length=2)]] = []
    dice: list[int] = []
    # Of each die, unless all have six.
    sides: list[Sides] = []


class Ending(Part):
    tape: list[TapeEntry] | None = None
    back_to: Count | None = None


class Cast(Part):
    """A run of dice, a draw from a bag, or a number below a bound."""

    sides: Sides | None = None
    faces: list[Face] | None = None
    bag: Annotated[list[int], Field(min_length=1)] | None = None
    below: Annotated[int, Field(ge=1, le=MASK + 1)] | None = None
    value: int | None = None

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        given = {name for name, value in self if value is not None}
        if given not in ({"faces"}, {"faces", "sides"}, {"bag", "value"}, {"below", "value"}):
            raise ValueError("a cast has faces, or a value with a bag or a bound")
        return self


class SealedSource(Part):
    kind: Literal["sealed"]
    commitment: Digest
    seed: Digest
    entropy: Annotated[list[Entropy], Field(min_length=1, max_length=MAX_SEATS + 1)]
    rules: str = ""
    used: Annotated[int, Field(ge=0, le=MASK)]
    casts: list[Cast]


class TypedSource(Part):
    kind: Literal["typed"]
    unreported: list[Annotated[int, Field(ge=1)]]
    sides: list[Sides] = []

    def dice(self) -> list[tuple[int, int]]:
        return list(zip(self.unreported, self.sides or [6] * len(self.unreported), strict=True))

    @model_validator(mode="after")
    def _fits_its_dice(self) -> Self:
        if any(face > sides for face, sides in self.dice()):
            raise ValueError("a face is higher than its die has sides")
        return self


class Concession(Part):
    winner: Annotated[int, Field(ge=0, lt=MAX_SEATS)] | None
    reason: str


class StoredEvent(Part):
    number: Count
    facts: Facts
    changes: dict[str, Any]
    seen_by: Audience
    ending: Ending | None = None
    casts: list[Cast] | None = None


class UndoPoint(Part):
    checkpoint: dict[str, Any]
    tape: list[TapeEntry]
    last_event: Count


class Code(Part):
    rules: str
    plugins: dict[str, str]
    # Of a study's game: the user's own bots that played it.
    bots: dict[str, str] = {}


class Record(Part):
    ruleset: str
    # The first release did not write it.
    code: Code | None = None
    checkpoint: dict[str, Any]
    tape: list[TapeEntry]
    generator: Annotated[list[Word], Field(min_length=4, max_length=4)]
    dice: Annotated[SealedSource | TypedSource, Field(discriminator="kind")] | None = None
    concession: Concession | None = None
    last_event: Count
    undo: list[UndoPoint]
    setup: dict[str, Any]
    events: list[StoredEvent]


def validated(record: object) -> Record:
    """The record with its own fields checked. What is inside a position is the ruleset's affair."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise Damage("format", "this is not a Wartable record")
    version = record.get("version")
    if type(version) is not int or version < 1:
        raise Damage("version", "it should be a whole number from 1 up")
    if version > VERSION:
        raise Damage(
            "version",
            f"it is version {version}, and this Wartable reads up to {VERSION}",
            fix="Upgrade Wartable to open it.",
        )
    try:
        return Record.model_validate(record)
    except ValidationError as error:
        first = error.errors()[0]
        cause = "it is missing" if first["type"] == "missing" else first["msg"]
        field = ".".join(str(part) for part in first["loc"])
        raise Damage(field, cause[0].lower() + cause[1:]) from error
