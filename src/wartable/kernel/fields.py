"""A position's fields are declared once, in `__init__`. Copying, saving and loading follow.

    class Runner:
        def __init__(self, number: int) -> None:
            self.number: Final = number
            self.place: Annotated[int, saved(0, 20)] = 0
            self.tired: Sparse[bool] = False

        def copy(self) -> Runner:
            return copied(self)

Every field is copied. One that is marked is also saved, by a `SnapshotFormat`, in the order of
declaration. The seed signature depends on that order.
"""

from __future__ import annotations

import ast
import sys
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Final, Literal, TypeVar

from wartable.kernel.checked import LARGEST
from wartable.kernel.field_source import copy_code

T = TypeVar("T")
# A number, or a function of the field's owner and the whole position.
Limit = int | Callable[[Any, Any], int]

# As an upper limit: the number of the position's last piece.
LAST: Final = "last"
INITIAL: Final = object()


@dataclass(frozen=True, eq=False)
class saved:  # noqa: N801 - it reads as a word in an annotation
    """A field that every snapshot has. Its type says how it is written and checked."""

    # The limits of a whole number, or of each one in a list or dict. None is for a set of bits.
    least: int = 0
    most: Limit | Literal["last"] | None = LARGEST
    _: KW_ONLY
    # Its name in the snapshot, if that is not the field's.
    key: str = ""
    # How many items a list has.
    length: Limit | None = None
    # The values that it can have, by the names that are saved in their place.
    names: Mapping[str, object] | None = None
    # How an object is written: its saved fields by name or in a row, or else its `document`.
    form: Literal["object", "row", "document", "pieces", "by hand"] = "object"


@dataclass(frozen=True, eq=False, kw_only=True)
class sparse(saved):  # noqa: N801
    """A field that is left out while it has its usual value, or unless `when` holds."""

    usual: object = INITIAL
    when: Callable[[Any, Any], object] | None = None


Saved = Annotated[T, saved()]
Sparse = Annotated[T, sparse()]
# Each piece has a `copy` and a `number`, under which it is saved. A position has one such list.
Pieces = Annotated[list[T], saved(form="pieces")]
# Its place in the snapshot is filled by functions that the `SnapshotFormat` is given.
ByHand = Annotated[T, saved(form="by hand")]

# Copies share every value, so a list is replaced and never changed, unless it is Owned.
Owned = Annotated[T, "each copy has its own"]
Fresh = Annotated[T, "a copy starts it anew"]
Secret = Annotated[T, "`without_secrets` starts it anew"]


def copied(owner: T) -> T:
    """Use it as `return copied(self)`, which the build replaces with the code that this runs."""
    kind: type = type(owner)
    twin: T = _copier(kind, True)(owner)
    return twin


def without_secrets(owner: T) -> T:
    """A view that shares everything, pieces included, but the fields that are Secret."""
    kind: type = type(owner)
    twin: T = _copier(kind, False)(owner)
    return twin


@cache
def source_of(kind: type) -> ast.ClassDef:
    module = sys.modules[kind.__module__]
    path = Path(module.__file__ or "")
    if path.suffix != ".py":
        path = path.with_name(f"{kind.__module__.rpartition('.')[2]}.py")
    for node in ast.parse(path.read_bytes()).body:
        if isinstance(node, ast.ClassDef) and node.name == kind.__name__:
            return node
    raise TypeError(f"{kind.__name__} is not defined at the top level of {path.name}.")


@cache
def _copier(kind: type, whole: bool) -> Callable[[Any], Any]:
    names: dict[str, Any] = {kind.__name__: kind}
    exec(f"def copy(self): {copy_code(source_of(kind), whole)}", names)
    copy: Callable[[Any], Any] = names["copy"]
    return copy
