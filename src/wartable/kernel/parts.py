"""The optional parts of a ruleset, such as what the lab or the builder needs from it.

A part is found by its place, so each is imported only by the tool that uses it.
"""

from functools import cache
from importlib import import_module
from inspect import isabstract
from typing import ClassVar, TypeVar, cast

from wartable.kernel.ruleset import Ruleset


class Part:
    """Each kind of part is an abstract subclass of this. A ruleset's own takes no arguments."""

    # The module that holds it, from the package of the ruleset's class, such as "parts.judge".
    home: ClassVar[str]


Kind = TypeVar("Kind", bound=Part)


def part_of(ruleset: Ruleset, kind: type[Kind]) -> Kind | None:
    """The ruleset's part of this kind: in the part's home, or else beside the ruleset's class."""
    wanted: type = kind
    return cast("Kind | None", _found(type(ruleset).__module__, wanted))


@cache
def _found(ruleset_module: str, kind: type[Part]) -> Part | None:
    package = ruleset_module.rpartition(".")[0]
    for name in [f"{package}.{kind.home}"] * bool(package) + [ruleset_module]:
        try:
            module = import_module(name)
        except ModuleNotFoundError as error:
            if not f"{name}.".startswith(f"{error.name}."):
                raise
            continue
        for value in vars(module).values():
            is_own = isinstance(value, type) and value.__module__ == name
            if is_own and issubclass(value, kind) and not isabstract(value):
                return cast("Part", value())
    return None
