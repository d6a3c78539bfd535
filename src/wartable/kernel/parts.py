"""The optional parts of a ruleset, such as what the lab or the builder needs from it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast, get_args

if TYPE_CHECKING:
    from wartable.kernel.ruleset import Ruleset

KindName = Literal[
    "Chronicle",
    "Encoding",
    "Forces",
    "HouseRules",
    "Judge",
    "Ledger",
    "Mastering",
    "ScenarioEditor",
]


class Part:
    """Each kind of part is an abstract subclass of this. A ruleset's own takes no arguments."""


@dataclass(frozen=True)
class LazyPart:
    """A part that is imported only by the tool that uses it. `path` is "module:Class"."""

    kind: KindName
    path: str

    def __post_init__(self) -> None:
        if self.kind not in get_args(KindName):
            kinds = ", ".join(get_args(KindName))
            raise TypeError(f"{self.kind!r} is not a kind of part. The kinds are {kinds}.")


ListedPart = type[Part] | LazyPart
Kind = TypeVar("Kind", bound=Part)


def part_of(ruleset: Ruleset, kind: type[Kind]) -> Kind | None:
    """The first part of this kind that the ruleset lists."""
    for listed in ruleset.parts:
        if listed.kind == kind.__name__ if isinstance(listed, LazyPart) else kind in listed.__mro__:
            return cast("Kind", _made(cast("object", listed)))
    return None


def all_parts(ruleset: Ruleset) -> list[Part]:
    """Imports and makes every part that the ruleset lists, so that a wrong entry raises."""
    return [_made(cast("object", listed)) for listed in ruleset.parts]


@cache
def _made(listed: object) -> Part:
    found: Any = resolve_name(listed.path) if isinstance(listed, LazyPart) else listed
    kind = listed.kind if isinstance(listed, LazyPart) else "Part"
    if not any(base.__name__ == kind for base in getattr(found, "__mro__", ())):
        raise TypeError(f"{found!r} is listed in `parts`, but is not a subclass of {kind}.")
    return cast("Part", found())
