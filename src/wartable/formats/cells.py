"""From what is typed in a cell to the value of a field.

What cannot be made sense of is passed on as it is, for the spec to read or to refuse.
"""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from wartable.formats.columns import Column
from wartable.formats.limits import MAX_LIST_ITEMS, check_extent
from wartable.formats.text import plain_signs, squashed
from wartable.kernel.errors import BadInputError

NOTHING = ("", "-", "--", "none", "n/a", "na", "nil", "null")
_YES = ("yes", "y", "true", "x", "1", "1.0", "✓", "✔", "ja", "wahr", "oui", "vrai", "si", "sí")
_NO = ("no", "n", "false", "0", "0.0", "nein", "falsch", "non", "faux")
_FRACTIONS = {"½": ".5", "¼": ".25", "¾": ".75", " 1/2": ".5"}
_UNIT_WORDS = {'"': ("''", "inches", "inch", "in.", "in")}
_NUMBER = re.compile(r"([-+]?)\s*(\d{0,15})(?:([.,])(\d{1,20}))?(e[-+]?0?\d)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([ ',.])\d{3}")
_LIST_BREAK = re.compile(r"[,;|\n•·](?![^()\[\]]{0,80}[)\]])")
_WORD = re.compile(r"[^\W\d_][^\s(/+&]*(?:\s*\([^)]*\)|\s+[\d/\"]+(?!\S))?")
_BRACKETS_AT_END = re.compile(r"\([^()]*\)$")
_MAX_WORDS, _MAX_RUN = 24, 600


def as_flag(text: str) -> bool | None:
    word = text.strip().casefold()
    return True if word in _YES else False if word in _NO else None


def cell_value(column: Column, given: Any, abilities: Sequence[str] = ()) -> Any:
    """None if it is empty. Raises BadInputError if it could mean two things."""
    if isinstance(given, bool) and column.is_numeric:
        given = "yes" if given else "no"
    elif isinstance(given, int | float) and column.type == "string":
        given = str(given)
    if not isinstance(given, str):
        return given
    # Excel's carriage return, as programs that convert a workbook often leave it.
    given = given.replace("_x000D_", "\n")
    plain = " ".join(plain_signs(given).split())
    if not plain:
        return None
    is_nothing = plain.casefold() in NOTHING and column.key != "name"
    if is_nothing and squashed(plain) not in _by_letters(column.choices):
        return None
    match column.type:
        case "integer" | "number":
            return _number(column, plain)
        case "boolean":
            return plain if (flag := as_flag(plain)) is None else flag
        case "list" if not plain.startswith('["'):
            known = abilities if column.names == "ability" else ()
            return [_chosen(column, item) for item in split_list(given, known)]
        case "list" | "array" | "object":
            return _nested(column, given.strip())
    return _chosen(column, " ".join(given.split()))


def split_list(text: str, known: Sequence[str] = ()) -> list[str]:
    """Items between commas and their like. Names that are `known` need nothing between them."""
    items = (" ".join(item.split()).strip(" .") for item in _LIST_BREAK.split(text))
    if len(_LIST_BREAK.findall(text)) > MAX_LIST_ITEMS:
        raise BadInputError(f"The list has more than the limit of {MAX_LIST_ITEMS} items.")
    names = tuple(known)
    return [
        part
        for item in items
        if plain_signs(item).casefold() not in NOTHING
        for part in _run_of_names(item, names) or [item]
    ]


@lru_cache(maxsize=4096)
def _run_of_names(text: str, known: tuple[str, ...]) -> list[str] | None:
    if not known or len(text) > _MAX_RUN:
        return None
    words = list(_WORD.finditer(text))
    if len(words) > _MAX_WORDS or _WORD.sub("", text).strip(" /+&"):
        return None
    names, beginnings = _by_letters(known), _beginnings(known)
    # The best way found to read the words from each place on.
    runs: dict[int, list[str]] = {len(words): []}
    for start in reversed(range(len(words))):
        if words[start][0].casefold() == "and" and start + 1 in runs:
            runs[start] = runs[start + 1]
        for end in range(start + 1, len(words) + 1):
            piece = text[words[start].start() : words[end - 1].end()]
            stem = _BRACKETS_AT_END.sub("", piece)
            letters = squashed(stem).rstrip("0123456789")
            if letters not in beginnings:
                break
            # Books shorten some names that take numbers, as in "Leader(3/2)".
            if end in runs and (letters in names or stem != piece):
                runs[start] = [piece, *runs[end]]
    return runs.get(0)


@lru_cache(maxsize=256)
def _by_letters(names: tuple[Any, ...]) -> dict[str, Any]:
    return {squashed(str(name)): name for name in reversed(names)}


@lru_cache(maxsize=32)
def _beginnings(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(name[:end] for name in _by_letters(names) for end in range(len(name) + 1))


def _chosen(column: Column, text: str) -> Any:
    return _by_letters(column.choices).get(squashed(text), text) if column.choices else text


def _number(column: Column, text: str) -> Any:
    bare = text.casefold()
    units = ("points", "pts") if column.key == "points" else _UNIT_WORDS.get(column.unit, ())
    for unit in (column.unit.strip().casefold(), *units):
        bare = bare.removesuffix(unit).strip()
    for fraction, decimal in _FRACTIONS.items():
        bare = bare.replace(fraction, decimal)
    if (grouped := _GROUPED.fullmatch(bare)) and (grouped[1] != "." or column.type == "integer"):
        whole = bare.replace(grouped[1], "")
        if grouped[1] in ".," and (column.type == "number" or whole.endswith("000")):
            small = float(bare.replace(",", "."))
            raise BadInputError(f"{text!r} could mean {whole} or {small:g}. Write one of those.")
        return int(whole)
    found = _NUMBER.fullmatch(bare)
    if found is None or not (found[2] or found[4]):
        return text
    number = float(f"{found[1]}{found[2] or 0}.{found[4] or 0}{found[5] or ''}")
    return int(number) if number.is_integer() else number


def _nested(column: Column, text: str) -> Any:
    if text[0] not in "[{":
        return split_list(text) if column.type == "array" else text
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise BadInputError("It starts as JSON does, but is not valid JSON.") from None
    check_extent(value)
    return value
