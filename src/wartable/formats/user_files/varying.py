"""Changing one thing about a force, to see what difference it makes."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from wartable.formats.cells import cell_value, split_list
from wartable.formats.columns import column_for, columns_of, put, resolved, value_at
from wartable.formats.parts.forces import Forces, name_key
from wartable.formats.spec import validated
from wartable.formats.text import squashed
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name


def name_places(part: Forces, force: Json) -> Iterator[tuple[Any, str | int]]:
    """Each table or list in the force's entries that names a profile, with the name's key in it."""
    schema = part.force_schema
    definitions = schema.get("$defs", {})

    def within(holder: Any, key: str | int, given: Json, is_name: bool) -> Iterator[Any]:
        field, value = resolved(given, definitions), holder[key]
        is_name = is_name or field.get("x-names") == "profile"
        if isinstance(value, str) and value and is_name:
            yield holder, key
        elif isinstance(value, list):
            for place in range(len(value)):
                yield from within(value, place, field.get("items", {}), is_name)
        elif isinstance(value, dict):
            for name, inner in field.get("properties", {}).items():
                if name in value:
                    yield from within(value, name, inner, name == part.entry_profile)

    if part.entries in force:
        yield from within(force, part.entries, schema["properties"][part.entries], False)


def standalone(part: Forces, force: Json) -> Json:
    """A copy that holds every profile that it uses, and no other."""
    used = [part.profile_in(force, holder[key]) for holder, key in name_places(part, force)]
    return deepcopy(force | {"profiles": list({p["name"]: p for p in used}.values())})


def fields(part: Forces) -> list[tuple[str, str, str]]:
    """The key, label and type of each field of a profile that is worth varying."""
    return [
        (column.key, column.label, column.type)
        for column in columns_of(part.profile_spec)
        if len(column.path) < 3 and column.type not in ("array", "object")
        if column.names == "ability" or column.type in ("integer", "number") or column.required
        if column.key != "name"
    ]


def with_value(part: Forces, force: Json, profile_name: str, field: str, text: str) -> Json:
    """The force with one field of one profile changed. A list also takes "+Elite" or "-Elite"."""
    column = column_for(part.profile_spec, field)
    if column is None or column.key == "name":
        raise unknown_name("field of a profile", field, [key for key, _, _ in fields(part)])
    changed = standalone(part, force)
    profiles = {name_key(profile["name"]): profile for profile in changed["profiles"]}
    wanted = name_key(part.profile_in(changed, profile_name)["name"])
    if wanted not in profiles:
        names = [profile["name"] for profile in profiles.values()]
        raise unknown_name(f"profile in {force['name']}", profile_name, names)
    profile = profiles[wanted]
    if column.type == "list" and text.strip()[:1] in ("+", "-") and text.strip()[1:]:
        value = _amended(value_at(profile, column.path) or [], text.strip(), profile["name"])
    else:
        value = cell_value(column, text)
    put(profile, column.path, value)
    if value is None:
        del (value_at(profile, column.path[:-1]))[column.path[-1]]
    validated(part.profile_spec, profile, profile["name"])
    return changed


def _amended(items: list[str], change: str, owner: str) -> list[str]:
    def stem(name: str) -> str:
        return squashed(name.partition("(")[0]).rstrip("0123456789")

    named = split_list(change[1:])
    kept = [item for item in items if stem(item) not in map(stem, named)]
    if change[0] == "-" and len(kept) == len(items):
        raise BadInputError(f"{owner} has no {change[1:].strip()} to take away.")
    return kept + named if change[0] == "+" else kept
