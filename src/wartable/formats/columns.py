"""A spec's fields as the columns of a spreadsheet and the labels of a stat line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, product
from typing import Any

from wartable.formats.spec import Spec
from wartable.formats.text import squashed
from wartable.kernel.json_data import Json

# A list of tables has columns such as "Weapon 2 damage" for this many items.
NUMBERED_ITEMS = 8
_MAX_NESTING = 3
_GLOSS = re.compile(r"[(\[/]")
COMMON_HEADERS = {
    "name": ("Profile", "Fighter", "Unit", "Model", "Character"),
    "points": ("Pts", "Pt", "Cost", "Point value", "Points value", "Points cost"),
    "abilities": ("Ability", "Special abilities", "Special rules", "Specials", "Special"),
    "traits": ("Trait",),
}


@dataclass(frozen=True)
class Column:
    # Keys and list places, such as ("rider", "skill").
    path: tuple[str | int, ...]
    # For messages and forms, such as "Skill".
    label: str
    # The book's abbreviation, if there is one, comes first.
    headers: tuple[str, ...]
    # As in JSON Schema, or "list" for one of plain values. An "array" holds tables.
    type: str
    required: bool = False
    default: Any = None
    choices: tuple[Any, ...] = ()
    unit: str = ""
    names: str = ""
    # A form keeps it out of the way, so its default goes without saying.
    rare: bool = False

    @property
    def key(self) -> str:
        return ".".join(map(str, self.path))

    @property
    def is_numeric(self) -> bool:
        return self.type in ("integer", "number")


@cache
def columns_of(spec: type[Spec]) -> tuple[Column, ...]:
    schema = spec.model_json_schema()
    return tuple(_columns(schema, schema.get("$defs", {}), 1))


def column_for(spec: type[Spec], header: str) -> Column | None:
    """It allows for a unit or a gloss, as in "Move (in)", and a number, as in "Ability 2"."""
    known = _by_header(spec)
    forms = _forms_of(header)
    for form in forms:
        if form in known:
            return known[form]
    unnumbered = known.get(forms[0].rstrip("0123456789"))
    return unnumbered if unnumbered and unnumbered.type == "list" else None


def _forms_of(header: str) -> list[str]:
    """Its letters, and then those of its parts if it has a gloss."""
    parts = _GLOSS.split(header, maxsplit=1)
    return [squashed(header), *map(squashed, parts)] if len(parts) > 1 else [squashed(header)]


def abilities_column(spec: type[Spec]) -> Column | None:
    found = (c for c in columns_of(spec) if c.names == "ability" and c.type == "list")
    return next((column for column in found if len(column.path) == 1), None)


def value_at(data: Any, path: tuple[str | int, ...]) -> Any:
    try:
        for key in path:
            data = data[key]
    except (LookupError, TypeError):
        return None
    return data


def put(data: Json, path: tuple[str | int, ...], value: Any) -> None:
    """Set a value, making the tables and lists on the way to it."""
    holder: Any = data
    for key, following in pairwise(path):
        kind = list if isinstance(following, int) else dict
        if isinstance(key, int):
            holder += [{} for _ in range(key + 1 - len(holder))]
        if not isinstance(value_at(holder, (key,)), kind):
            holder[key] = kind()
        holder = holder[key]
    holder[path[-1]] = value


@cache
def _by_header(spec: type[Spec]) -> dict[str, Column]:
    """A field's own key wins over another's alias, and that over the names common to all."""
    columns = columns_of(spec)
    ranked = [(column.key, column) for column in columns if not _is_numbered(column)]
    ranked += [(header, column) for column in columns for header in column.headers]
    ranked += [(header, c) for c in columns for header in COMMON_HEADERS.get(c.key, ())]
    return {squashed(header): column for header, column in reversed(ranked) if squashed(header)}


def _is_numbered(column: Column) -> bool:
    return any(isinstance(key, int) for key in column.path)


def resolved(schema: Json, definitions: Json) -> Json:
    """A field's schema, without its reference and its choice of null."""
    if "$ref" in schema:
        own = {key: value for key, value in schema.items() if key != "$ref"}
        target = definitions[schema["$ref"].rpartition("/")[2]]
        return {key: value for key, value in target.items() if key != "title"} | own
    if "anyOf" in schema:
        first = next(option for option in schema["anyOf"] if option.get("type") != "null")
        own = {key: value for key, value in schema.items() if key != "anyOf"}
        return resolved(first, definitions) | own
    return schema


def _columns(schema: Json, definitions: Json, depth: int) -> Iterator[Column]:
    for key, given in schema.get("properties", {}).items():
        field = resolved(given, definitions)
        items = resolved(field.get("items", {}), definitions)
        holds_tables = items.get("type") in ("object", "array")
        kind = field.get("type", "string")
        label = field.get("title", key.replace("_", " ").capitalize())
        column = Column(
            (key,),
            label,
            (*field.get("x-headers", ()), label, key),
            "list" if kind == "array" and not holds_tables else kind,
            key in schema.get("required", ()),
            field.get("default"),
            tuple(field.get("enum") or items.get("enum", ())),
            field.get("x-unit", ""),
            field.get("x-names") or items.get("x-names", ""),
            field.get("x-rare", False) or field.get("x-internal", False),
        )
        yield column
        if depth < _MAX_NESTING:
            for inner in _columns(field, definitions, depth + 1):
                yield _within(column, inner)
        if depth == 1:
            for inner in _columns(items, definitions, _MAX_NESTING):
                yield from (_within(column, inner, place) for place in range(NUMBERED_ITEMS))


def _within(outer: Column, inner: Column, place: int | None = None) -> Column:
    if place is None:
        path, label, prefixes = outer.path, outer.label, list(outer.headers)
    else:
        path, label = (*outer.path, place), f"{outer.label.removesuffix('s')} {place + 1}"
        prefixes = [f"{form} {place + 1}" for h in outer.headers for form in (h, h.rstrip("s"))]
        prefixes += [header.removesuffix("s") for header in outer.headers if place == 0]
    headers = tuple(f"{first} {second}" for first, second in product(prefixes, inner.headers))
    label = f"{label} {inner.label.lower()}"
    return replace(inner, path=path + inner.path, label=label, headers=headers, required=False)
