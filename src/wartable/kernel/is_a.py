"""`isinstance` for interpreted code that tells compiled abstract classes apart."""

from __future__ import annotations

from typing import TypeGuard, TypeVar

Kind = TypeVar("Kind")


def is_a(value: object, kind: type[Kind]) -> TypeGuard[Kind]:
    """mypyc gives a whole family of ABCs one cache, so `isinstance` mixes up their answers."""
    return kind in type(value).__mro__
