"""A party, or a band of enemies."""

from typing import Annotated

from pydantic import Field

from wartable.formats.content import content_folder, document_of
from wartable.formats.parts.forces import name_key
from wartable.formats.spec import Hint, Name, Prose, Spec, validated
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.ruleset import Source
from wartable.rules.age_of_magic.reading.profiles import PACKAGE, ProfileSpec, built_in_profiles

MOST_IN_A_FORCE = 12


class EntrySpec(Spec):
    profile: Annotated[Name, Hint(names="profile")]
    count: Annotated[int, Field(ge=1, le=MOST_IN_A_FORCE)] = 1
    name: Annotated[str, Field(max_length=80, description="If not the profile's.")] = ""


class ForceSpec(Spec):
    name: Name
    summary: Prose = ""
    characters: Annotated[list[EntrySpec], Field(max_length=40)] = []
    profiles: Annotated[list[ProfileSpec], Field(max_length=100)] = []

    def profile(self, name: str) -> ProfileSpec:
        for own in self.profiles:
            if name_key(own.name) == name_key(name):
                return own
        return find_profile(name, [own.name for own in self.profiles])

    def members(self) -> list[tuple[str, ProfileSpec]]:
        """Each character's name and profile."""
        return [
            (entry.name.strip() or profile.name, profile)
            for entry in self.characters
            for profile in [self.profile(entry.profile)] * entry.count
        ]

    def broken(self) -> list[str]:
        size = sum(entry.count for entry in self.characters)
        if 1 <= size <= MOST_IN_A_FORCE:
            return []
        return [f"A force has from 1 to {MOST_IN_A_FORCE} characters, and {self.name} has {size}."]

    def standalone(self) -> Json:
        """Its document, with every profile that it uses and no other."""
        used = {profile.name: profile.document() for _, profile in self.members()}
        entries = [entry.model_dump(exclude_defaults=True) for entry in self.characters]
        return {"name": self.name, "characters": entries, "profiles": list(used.values())}


def force_files() -> dict[str, Json]:
    return content_folder(PACKAGE, "forces")


def find_profile(name: str, also_known: list[str]) -> ProfileSpec:
    for profile in built_in_profiles():
        if name_key(profile["name"]) == name_key(name):
            return validated(ProfileSpec, profile, name)
    raise unknown_name("profile", name, also_known + [p["name"] for p in built_in_profiles()])


def find_force(source: Source) -> ForceSpec:
    """One that can be played."""
    force = validated(ForceSpec, document_of(source, "force", force_files()), "The force")
    for problem in force.broken():
        raise BadInputError(problem)
    return force
