"""A party, or a band of enemies."""

from typing import Annotated

from pydantic import Field

from wartable.formats.content import content_folder, document_of
from wartable.formats.spec import Hint, Name, Prose, Spec, validated
from wartable.kernel.json_data import Json
from wartable.kernel.ruleset import Source
from wartable.rules.rounds.reading.profiles import PACKAGE, ProfileSpec, find_profile

# Each of the party has a seat.
LARGEST_PARTY = 8
LARGEST_FORCE = 24


class EntrySpec(Spec):
    profile: Annotated[Name, Hint(names="profile")]
    count: int = Field(1, ge=1, le=LARGEST_FORCE)


class ForceSpec(Spec):
    name: Name
    summary: Prose = ""
    characters: list[EntrySpec] = Field([], max_length=LARGEST_FORCE)
    profiles: list[ProfileSpec] = Field([], max_length=100)

    def members(self) -> list[ProfileSpec]:
        found = [(find_profile(e.profile, self.profiles), e.count) for e in self.characters]
        return [profile for profile, count in found for _ in range(count)]

    def broken_limits(self) -> list[str]:
        size = len(self.members())
        if size == 0:
            return [f"{self.name} has nobody in it."]
        if size > LARGEST_FORCE:
            return [f"{self.name} has {size} characters, and a force has {LARGEST_FORCE} at most."]
        return []


def force_files() -> dict[str, Json]:
    return content_folder(PACKAGE, "forces")


def find_force(source: Source) -> ForceSpec:
    return validated(ForceSpec, document_of(source, "force", force_files()), "The force")
