"""Saving a list of profiles, so that the forces in the library keep up with it."""

from copy import deepcopy

from wartable.app.library.store import Library, Stored
from wartable.formats.limits import check_extent
from wartable.formats.parts.forces import Forces, name_key
from wartable.formats.user_files.checking import check_profiles
from wartable.formats.user_files.findings import Reading
from wartable.formats.user_files.kinds import FORCE, PROFILES
from wartable.formats.user_files.profiles import ProfileReader, forces_part, mark_repeats
from wartable.formats.user_files.varying import name_places
from wartable.kernel.json_data import Json
from wartable.kernel.ruleset import Ruleset


def save(
    library: Library, ruleset: Ruleset, kind: str, document: Json, old: Stored | None
) -> Stored:
    """Profiles must have been through `sound_profiles`. Any other document may be a draft."""
    if old is None:
        return library.add(ruleset.id, kind, document)
    with library.changing:
        before = library.get(ruleset.id, kind, old.id).document
        stored = library.replace(ruleset.id, kind, old, document)
        if kind == PROFILES and (edits := _edits(before[PROFILES], stored.document[PROFILES])):
            for force in library.list(ruleset.id, FORCE):
                refreshed = _refreshed(forces_part(ruleset), force.document, edits)
                if refreshed != force.document:
                    library.replace(ruleset.id, FORCE, force, refreshed)
    return stored


def sound_profiles(ruleset: Ruleset, document: Json) -> Json:
    check_extent(document)
    reading = Reading(str(document.get("name", "The list"))[:80])
    check_profiles(ProfileReader(ruleset), {PROFILES: []} | document, "", reading)
    mark_repeats(reading.rows)
    return reading.sound() | {PROFILES: reading.profiles}


def _edits(before: list[Json], after: list[Json]) -> list[tuple[Json, Json]]:
    """Each old profile with its new form: of the same name, or renamed where it stood."""
    by_name = {name_key(profile["name"]): profile for profile in after}
    old_names = {name_key(profile["name"]) for profile in before}
    edits = []
    for place, old in enumerate(before):
        new = by_name.get(name_key(old["name"]))
        in_place = after[place] if len(after) == len(before) else None
        if new is None and in_place and name_key(in_place["name"]) not in old_names:
            new = in_place
        if new is not None and new != old:
            edits.append((old, new))
    return edits


def _refreshed(part: Forces, force: Json, edits: list[tuple[Json, Json]]) -> Json:
    """Only an exact copy follows its original, so a force's own version is left alone."""
    force = deepcopy(force)
    own = force.get(PROFILES)
    for old, new in edits:
        if not isinstance(own, list) or old not in own:
            continue
        others = [p.get("name") for p in own if isinstance(p, dict) and p != old]
        if name_key(new["name"]) in (name_key(str(name)) for name in others):
            continue
        own[own.index(old)] = new
        for holder, key in name_places(part, force):
            if name_key(holder[key]) == name_key(old["name"]):
                holder[key] = new["name"]
    return force
