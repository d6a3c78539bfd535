"""How a check fails, and the deep comparison that says where two things differ."""

from __future__ import annotations

import json
import reprlib
from types import BuiltinFunctionType, FunctionType
from typing import Any

PLAIN = (type(None), bool, int, float, str, bytes, set, frozenset, range)
CODE = (type, FunctionType, BuiltinFunctionType)
MISSING = "(missing)"


class ConformanceError(Exception):
    """A ruleset broke a promise that the kernel, the bots or the table rely on."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ConformanceError(problem)


def require_same(one: object, other: object, problem: str) -> None:
    """Compare data, or objects attribute by attribute, compiled or not.

    An attribute with `cache` in its name is left out: it holds only what can be worked out again.
    """
    if isinstance(one, dict | list) and one == other:
        return
    found = _difference(one, other, "", set())
    if found is not None:
        raise ConformanceError(f"{problem}: {found}")


def through_json(data: object, what: str) -> Any:
    """The data as a reader of its JSON would get it."""
    try:
        return json.loads(json.dumps(data, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise ConformanceError(f"{what} is not JSON: {error}") from error


def require_plain_json(data: object, what: str) -> None:
    """Such data can be patched: it has no nulls, and no tuples or keys that JSON would change."""
    require_same(data, through_json(data, what), f"{what} changes on its way through JSON")
    if "null" in json.dumps(data):
        place = _null_in(data, "")
        require(place is None, f"{what} has a null at {place}")


def _null_in(data: object, path: str) -> str | None:
    if not isinstance(data, dict | list):
        return path if data is None else None
    for key, part in data.items() if isinstance(data, dict) else enumerate(data):
        if (place := _null_in(part, f"{path}.{key}")) is not None:
            return place
    return None


def _difference(one: object, other: object, path: str, met: set[tuple[int, int]]) -> str | None:
    if one is other or (id(one), id(other)) in met:
        return None
    if isinstance(one, PLAIN + CODE) or type(one) is not type(other):
        if one == other:
            return None
        return (
            f"{path or 'it'} is {reprlib.repr(one)} in one and {reprlib.repr(other)} in the other"
        )
    # Compiled code makes tuples on demand, so their ids come round again.
    if not isinstance(one, tuple):
        met.add((id(one), id(other)))
    parts, other_parts = _parts(one), _parts(other)
    for key in parts | other_parts:
        part, other_part = parts.get(key, MISSING), other_parts.get(key, MISSING)
        if (found := _difference(part, other_part, f"{path}.{key}", met)) is not None:
            return found
    return None


def _parts(thing: object) -> dict[object, object]:
    if isinstance(thing, dict):
        return thing
    if isinstance(thing, list | tuple):
        return dict(enumerate(thing))
    names = list(getattr(thing, "__dict__", ()))
    for kind in type(thing).__mro__:
        names += [*getattr(kind, "__mypyc_attrs__", ()), *getattr(kind, "__slots__", ())]
    kept = (name for name in names if "cache" not in name and not name.startswith("__"))
    return {name: getattr(thing, name, MISSING) for name in kept}
