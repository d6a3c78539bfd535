"""A Tale as it is being played. It holds its own copy of all that it uses. This is stored."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

from wartable.formats.parts.tales import Casualty, Member
from wartable.formats.tales.script import Tale, Verdict

Health = Literal["fit", "resting", "dead"]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Veteran(Record):
    member: Member
    health: Health = "fit"
    games: int = 0
    # The chapter in which he died.
    died_in: str = ""


class Band(Record):
    name: str
    veterans: list[Veteran]

    def fit(self) -> list[int]:
        return [at for at, veteran in enumerate(self.veterans) if veteran.health == "fit"]


class Fate(Record):
    """What came of one who fell."""

    # Of the Tale's bands: 0 for the company, and 1 for its rivals.
    band: int
    name: str
    casualty: Casualty
    dice: list[int]
    health: Health


class Fought(Record):
    """The game that is being played."""

    chapter: str
    game: str
    # For each band that takes part, the places of those who do.
    fielded: list[list[int]]


class Episode(Record):
    """A chapter that is over."""

    chapter: str
    # None if one side had nobody to field.
    game: str | None
    verdict: Verdict
    reason: str
    fates: list[Fate] = []
    joined: list[str] = []


class Campaign(Record):
    format: Literal[1] = 1
    id: str
    # It rises with each change, so that a page that is out of date changes nothing.
    revision: int = 0
    ruleset: str
    tale: Tale
    # Who plays the enemy: a bot's name, or a person at the same screen.
    opponent: str
    # Secret, or the fates could be foreseen.
    seed: int
    # The company, and then any rivals.
    bands: list[Band]
    # Those who may yet join, under "CHAPTER/VERDICT".
    waiting: dict[str, list[Member]]
    # The chapters that may come next. With none, it is over.
    choices: list[str]
    fought: Fought | None = None
    episodes: list[Episode] = []

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        """Whatever it refers to is there, so that a file which reads can be shown and played."""
        named = [*self.choices, *(episode.chapter for episode in self.episodes)]
        fielded: list[list[int]] = []
        if self.fought is not None:
            named, fielded = [*named, self.fought.chapter], self.fought.fielded
        sizes = [len(band.veterans) for band in self.bands]
        if not set(named) <= {chapter.name for chapter in self.tale.chapters}:
            raise ValueError("it names a chapter that the Tale does not have")
        if len(sizes) not in (1, 2) or not all(sizes):
            raise ValueError("a band is missing or empty")
        if self.fought is not None and not 0 < len(fielded) <= len(sizes):
            raise ValueError("its game has no bands")
        for places, size in zip(fielded, sizes, strict=False):
            if not all(0 <= place < size for place in places):
                raise ValueError("its game has someone who is in no band")
        return self
