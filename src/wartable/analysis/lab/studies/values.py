"""The values of a sweep, as they are typed: `10..14`, `20..40:5`, `2d6, 2d6+1`."""

from __future__ import annotations

import re
from decimal import Decimal

from wartable.kernel.errors import BadInputError

MAX_VALUES = 40
_NUMBER = r"\s*([+-]?[0-9]{1,9}(?:\.[0-9]{1,6})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?")
# A comma inside brackets belongs to a name, such as "Fear (2, 3)".
_COMMA = re.compile(r",(?![^()]*\))")


def read_values(text: str) -> list[str]:
    items = filter(None, (item.strip() for item in _COMMA.split(text.replace("−", "-"))))
    values = list(dict.fromkeys(value for item in items for value in _expanded(item)))
    if not values:
        raise BadInputError("Give the values to try, as in =10..14 or =10,12,14.")
    _check_count(len(values))
    return values


def is_number(text: str) -> bool:
    return re.fullmatch(_NUMBER, text) is not None


def _expanded(item: str) -> list[str]:
    if ".." not in item:
        return [item]
    found = _RANGE.fullmatch(item)
    if found is None or Decimal(found[3] or 1) == 0:
        raise BadInputError(f"{item[:40]!r} is not a range such as 10..14, or 20..40:5 in fives.")
    start, end, step = Decimal(found[1]), Decimal(found[2]), abs(Decimal(found[3] or 1))
    count = int(abs(end - start) / step) + 1
    _check_count(count)
    step = step if end >= start else -step
    return [f"{(start + step * at).normalize():f}" for at in range(count)]


def _check_count(count: int) -> None:
    if count > MAX_VALUES:
        raise BadInputError(
            f"A sweep tries at most {MAX_VALUES} values, not {count:,}. Take longer steps,"
            " as in 20..200:10."
        )
