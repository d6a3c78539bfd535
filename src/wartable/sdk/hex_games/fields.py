"""Copying, saving and loading a position, which all follow from its declared fields."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, TypeVar, dataclass_transform, get_type_hints

from pydantic import ConfigDict, TypeAdapter

from wartable.kernel.json_data import Json

# What a seat is shown in place of a value or a card that is secret from it.
UNKNOWN = -1


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
class Fields:
    """A subclass is a dataclass, whose fields are copied with a position and saved with a game.

    They may hold numbers, text, flags, profiles, further `Fields`, and lists and dicts of those.
    """

    __pydantic_config__ = ConfigDict(
        extra="forbid", allow_inf_nan=False, arbitrary_types_allowed=True
    )

    def __init_subclass__(cls) -> None:
        # A list as a default is natural to write, and each object gets a copy of its own.
        for name in cls.__annotations__:
            if isinstance(default := vars(cls).get(name), list | dict):
                setattr(cls, name, field(default_factory=lambda it=default: copied(it)))  # type: ignore[misc]
            elif isinstance(default, set):
                raise TypeError(f"{cls.__name__}.{name} is a set. Use a list, which can be saved.")
        super().__init_subclass__()
        dataclass(kw_only=True, eq=False)(cls)


class Shared:
    """Marks a field that play never changes. Copies share it, and it is not saved."""


@dataclass(frozen=True)
class BySide:
    """Marks a position's list of a number for each side. Each starts at 0."""


@dataclass(frozen=True)
class Secret(BySide):
    """Marks a list of a number for each side, which only that side sees.

    Each is one of `among`, and starts as the first. A bot that looks ahead guesses among them.
    """

    among: tuple[int, ...]


Value = TypeVar("Value")
Marker = TypeVar("Marker")


def copied(value: Value) -> Value:
    twin: Any = value
    if isinstance(value, list):
        twin = [copied(item) for item in value]
    elif isinstance(value, dict):
        twin = {key: copied(item) for key, item in value.items()}
    elif isinstance(value, Fields):
        twin = object.__new__(type(value))
        twin.__dict__ = {name: copied(item) for name, item in vars(value).items()}
    return twin  # type: ignore[no-any-return]


def saved(value: object, profiles: Sequence[object]) -> Any:
    """As JSON with no nulls. A profile is saved as its place among the game's `profiles`."""
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return [saved(item, profiles) for item in value]
    if isinstance(value, dict):
        return {str(key): saved(item, profiles) for key, item in value.items()}
    if isinstance(value, Fields):
        shared = marked(type(value), Shared)
        kept = ((name, item) for name, item in vars(value).items() if name not in shared)
        return {name: saved(item, profiles) for name, item in kept if item is not None}
    for place, profile in enumerate(profiles):
        if profile is value:
            return place
    raise TypeError(f"A position cannot be saved with {value!r} in it.")


def loaded(opening: Value, snapshot: Json, profiles: Sequence[object]) -> Value:
    """The same game's position, checked against its declaration. Raises ValueError."""
    kind: type = type(opening)
    shared = {name: getattr(opening, name) for name in marked(kind, Shared)}
    position: Value = _adapter(kind).validate_python(snapshot | shared, context=profiles)
    vars(position).update(shared)
    return position


def marked(kind: type, marker: type[Marker]) -> dict[str, Marker]:
    """The fields that have this marker in their `Annotated`, each with its own."""
    wanted: type = marker
    return _marked(kind, wanted)


@cache
def _marked(kind: type, marker: type) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    found = {}
    for name in (each.name for each in fields(kind)):
        given: Iterable[object] = getattr(hints[name], "__metadata__", ())
        for mark in given:
            if mark is marker or isinstance(mark, marker):
                found[name] = mark
    return found


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
