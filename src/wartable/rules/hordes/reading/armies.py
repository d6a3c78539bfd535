"""Army lists: the ready ones, lists typed out or written as files, and the limits on them all."""

import re
from typing import Annotated

from pydantic import Field

from wartable.formats.content import content_folder
from wartable.formats.parts.forces import name_key
from wartable.formats.spec import Hint, Name, Prose, Spec, validated
from wartable.kernel.errors import BadInputError, UnknownNameError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.ruleset import Source
from wartable.rules.hordes.reading.house_rules import HouseRuleList, PluginList
from wartable.rules.hordes.reading.profiles import LISTED_TROOPS, ProfileSpec, Troops, find_troop

PACKAGE = "wartable.rules.hordes"
ARMY_AP = 24
COSTLY_AP = 12
NEVER_GENERALS = ("beasts", "dragons", "god", "lurkers", "paladin", "sneakers")

_ENTRY = re.compile(r"(?:(\d{1,3})\s*[x×]?\s+)?(.+?)(\s+general)?", re.IGNORECASE | re.DOTALL)

Count = Annotated[int, Field(ge=1, le=ARMY_AP)]


class Entry(Troops):
    count: Count = 1
    # The first of them is the general.
    general: bool = False
    # What the army calls them.
    title: Prose = ""


class Army(Spec):
    """An army with every profile written out, as a record holds it."""

    name: Name
    # Put before each element's type, to name it.
    people: Name
    summary: Prose = ""
    elements: Annotated[list[Entry], Field(min_length=1, max_length=ARMY_AP)]

    def broken_limits(self, most: int = ARMY_AP) -> list[str]:
        broken = []
        costs = [entry.standard.ap for entry in self.elements for _ in range(entry.count)]
        if sum(costs) > most:
            broken.append(f"An army has at most {most} AP, and this has {sum(costs)}.")
        if (costly := sum(ap for ap in costs if ap >= 3)) > COSTLY_AP:
            broken.append(
                f"Elements of 3 AP or more may total {COSTLY_AP} AP, and these total {costly}."
            )
        generals = [entry.standard for entry in self.elements if entry.general]
        if len(generals) != 1:
            broken.append(f"One element must be the general, and this army has {len(generals)}.")
        broken += [f"{g.name} cannot be the general." for g in generals if g.kind in NEVER_GENERALS]
        return broken

    def checked(self) -> "Army":
        if broken := self.broken_limits():
            raise BadInputError(f"{self.name} is not a legal army. {' '.join(broken)}")
        return self


class Line(Spec):
    """Some elements of one kind."""

    troop: Annotated[Name, Hint(names="profile")] = Field(
        description="A troop type, or one of the army's own profiles."
    )
    count: Count = 1
    general: bool = Field(False, description="The first of them is the general.")
    title: Prose = Field("", description="What the army calls them.")
    house_rules: Annotated[HouseRuleList, Hint(copies="house-rule")] = []
    abilities: Annotated[PluginList, Hint(rare=True)] = Field([], description="From plug-ins.")


class ArmyFile(Spec):
    """An army of up to 24 AP."""

    name: Name
    people: Annotated[str, Field(max_length=80)] = Field(
        "", description="A word that starts the name of each element, such as Realm."
    )
    summary: Prose = ""
    elements: list[Line] = Field(min_length=1, max_length=ARMY_AP)
    profiles: list[ProfileSpec] = Field([], max_length=2 * ARMY_AP)

    def resolved(self) -> Army:
        words = [word for word in self.name.split() if word.lower() != "the"] or [self.name]
        data = {
            "name": self.name,
            "people": self.people.strip() or words[0],
            "summary": self.summary,
            "elements": [self._entry(line) for line in self.elements],
        }
        return validated(Army, data, self.name)

    def _entry(self, line: Line) -> Json:
        for profile in self.profiles:
            if name_key(profile.name) == name_key(line.troop):
                own = {field: getattr(profile, field) for field in Troops.model_fields}
                own["house_rules"] = [*profile.house_rules, *line.house_rules]
                own["abilities"] = [*profile.abilities, *line.abilities]
                title = "" if name_key(profile.name) == name_key(profile.troop) else profile.name
                return line.model_dump() | own | {"title": line.title or title}
        try:
            return line.model_dump() | {"troop": find_troop(line.troop).id}
        except UnknownNameError:
            known = [*(profile.name for profile in self.profiles), *(t.id for t in LISTED_TROOPS)]
            raise unknown_name("troop type", line.troop, known) from None


def army_files() -> dict[str, Json]:
    return content_folder(PACKAGE, "armies")


def army_document(source: Source) -> Json:
    """From a ready army's id, or a list such as `Hero general + 6 Spears + 4 Riders`."""
    if not isinstance(source, str):
        return source
    if source in army_files():
        return army_files()[source]
    if "+" not in source and " " not in source.strip():
        raise unknown_name("army", source, army_files())
    lines = []
    for part in source.split("+"):
        found = _ENTRY.fullmatch(part.strip()[:80])
        if found is None:
            raise BadInputError("Write an army as in 'Hero general + 6 Spears + 4 Riders'.")
        count, troop, general = found.groups()
        lines.append({"troop": troop, "count": int(count or 1), "general": bool(general)})
    return {"name": "The Free Company", "people": "Free", "elements": lines}


def read_army(source: Source) -> Army:
    return validated(ArmyFile, army_document(source), "The army list").resolved()


def find_army(source: Source) -> Army:
    return read_army(source).checked()
