"""Profiles, forces and scenarios: what a game is set up from, and what users may write."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, Self, TypeVar, get_args

from pydantic import Field, ValidationInfo, field_validator, model_validator

from wartable.formats.spec import Hint, Name, Prose, Spec
from wartable.geometry.hexes import MOST_COLUMNS, MOST_ROWS
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.scene import Glyph, Look

MOST_IN_A_FORCE = 20
MOST_SIDES = 4
_ORDINALS = ("first", "second", "third", "fourth")

Cell = tuple[int, int]


class Profile(Spec):
    """One kind of piece. A subclass adds the numbers that its rules need."""

    name: Name
    summary: Prose = ""
    points: Annotated[int, Field(ge=0, le=10_000), Hint("Pts")] = 1
    health: Annotated[int, Field(ge=1, le=100), Hint("HP")] = 1
    abilities: Annotated[list[Name], Field(max_length=20), Hint(names="ability")] = []
    traits: Annotated[
        list[Name], Field(max_length=20, description="Abilities with no rule here.")
    ] = []
    glyph: Annotated[Glyph, Hint(names="glyph", rare=True)] = "sword"

    @model_validator(mode="wrap")
    @classmethod
    def _by_its_place(cls, given: Any, read: Callable[[Any], Self], info: ValidationInfo) -> Any:
        """A saved position names a profile by its place among the game's."""
        if info.context is None:
            return read(given)
        if type(given) is not int or not 0 <= given < len(info.context):
            raise ValueError("The game has no such profile")
        return info.context[given]

    def stats(self) -> list[tuple[str, str]]:
        """The label and value of each number, for cards."""
        return [
            (field.title or name.replace("_", " ").capitalize(), f"{value:g}")
            for name, field in type(self).model_fields.items()
            if type(value := getattr(self, name)) in (int, float) and name != "points"
        ]


AnyProfile = TypeVar("AnyProfile", bound=Profile)


class Entry(Spec):
    profile: Annotated[Name, Hint(names="profile")]
    count: Annotated[int, Field(ge=1, le=MOST_IN_A_FORCE)] = 1


class Force(Spec, Generic[AnyProfile]):
    """Its entries name profiles: first its own, and then the built-in ones."""

    name: Name
    summary: Prose = ""
    fighters: Annotated[list[Entry], Field(max_length=40)] = []
    profiles: Annotated[list[AnyProfile], Field(max_length=100)] = []

    def broken(self) -> list[str]:
        size = sum(entry.count for entry in self.fighters)
        if 1 <= size <= MOST_IN_A_FORCE:
            return []
        return [f"A force has from 1 to {MOST_IN_A_FORCE} fighters, and {self.name} has {size}."]


def force(name: str, summary: str, counts: dict[str, int]) -> Force[Any]:
    """A built-in force, with so many of each built-in profile."""
    fighters = [Entry(profile=profile, count=count) for profile, count in counts.items()]
    return Force(name=name, summary=summary, fighters=fighters)


@dataclass(frozen=True)
class Terrain:
    """A kind of hex."""

    name: str
    look: Look
    summary: str
    passable: bool = True

    def __post_init__(self) -> None:
        if self.look not in get_args(Look):
            looks = ", ".join(get_args(Look))
            raise BadInputError(f"{self.name} has the look {self.look!r}. The looks are {looks}.")


class Patch(Spec):
    kind: Name
    cells: Annotated[list[Cell], Field(max_length=MOST_COLUMNS * MOST_ROWS)]


class Start(Spec):
    side: Annotated[int, Field(ge=0, lt=MOST_SIDES)]
    at: Cell


class Grid(Spec):
    columns: Annotated[int, Field(ge=2, le=MOST_COLUMNS, title="Columns")] = 9
    rows: Annotated[int, Field(ge=2, le=MOST_ROWS, title="Rows")] = 9
    ground: Literal["grass", "snow", "earth", "sea", "stone"] = "grass"


class Scenario(Grid):
    """A board and who meets on it. A subclass may add options, each with a title and a default."""

    name: Name
    summary: Prose = ""
    turns: Annotated[int, Field(ge=1, le=1000, title="Turns for each side")] = 20
    # A built-in force's id or a force's document, for each side.
    forces: Annotated[list[str | Json], Field(min_length=2, max_length=MOST_SIDES)]
    # A side's pieces take its hexes in order, and any more stand near its first.
    starts: Annotated[list[Start], Field(max_length=MOST_SIDES * MOST_IN_A_FORCE)]
    terrain: Annotated[list[Patch], Field(max_length=40)] = []

    @field_validator("forces", mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """The editor has an input for every side that there could be."""
        while isinstance(given, list) and given and given[-1] in (None, ""):
            given = given[:-1]
        return given

    @model_validator(mode="after")
    def _fits(self) -> Self:
        cells = [start.at for start in self.starts]
        for column, row in cells + [cell for patch in self.terrain for cell in patch.cells]:
            if not (0 <= column < self.columns and 0 <= row < self.rows):
                raise ValueError(f"The hex [{column}, {row}] is off the board")
        for side in range(len(self.forces)):
            if all(start.side != side for start in self.starts):
                raise ValueError(f"The {_ORDINALS[side]} side has no starting hex")
        return self


def starts(*cells: Cell) -> list[Start]:
    """One starting hex for each side in turn, as (column, row)."""
    return [Start(side=side, at=cell) for side, cell in enumerate(cells)]
