"""The limits on what users bring. Each is far above real use, and is checked before the work."""

import math
import re

from wartable.kernel.errors import BadInputError

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 8 * MEGABYTE
# TOML, JSON, CSV and stat lines.
MAX_TEXT_BYTES = 2 * MEGABYTE
MAX_UNPACKED_BYTES = 16 * MEGABYTE
MAX_DEPTH = 24
MAX_VALUES = 200_000
MAX_KEYS = 2500
MAX_TEXT_LENGTH = 20_000
MAX_WHOLE_NUMBER = 2**53
MAX_PROFILES = 2000
MAX_ROWS = 5000
MAX_COLUMNS = 200
# These are of all the sheets of a file together.
MAX_SHEETS = 500
MAX_TABLE_ROWS = 10_000
MAX_HEADERS = 10_000
MAX_CELLS = 500_000
MAX_CELLS_TEXT = 4_000_000
MAX_XML_ELEMENTS = 2_000_000
MAX_LIST_ITEMS = 100
MAX_STAT_LINE = 2000
MAX_STAT_LINES_TEXT = 300_000
# Reading stops here. Each may cost a search for the likely fix.
MAX_PROBLEMS = 2000

UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def check_size(size: int, most: int, what: str = "The file") -> None:
    if size > most:
        raise BadInputError(f"{what} is larger than the limit of {most // MEGABYTE} MB.")


def check_profile_count(count: int) -> None:
    if count > MAX_PROFILES:
        raise BadInputError(f"It has more than the limit of {MAX_PROFILES:,} profiles.")


def too_deep() -> BadInputError:
    return BadInputError(f"Lists and tables are nested deeper than the limit of {MAX_DEPTH}.")


def too_many_values() -> BadInputError:
    return BadInputError(f"It holds more than the limit of {MAX_VALUES:,} values.")


def check_extent(document: object) -> None:
    """Refuse data that is too deep or too big, or that JSON, TOML and a terminal cannot hold."""
    waiting: list[tuple[tuple[object, ...], object]] = [((), document)]
    values = 0
    while waiting:
        path, value = waiting.pop()
        if isinstance(value, dict | list | tuple):
            values += len(value)
            if len(path) >= MAX_DEPTH:
                raise too_deep()
            if values > MAX_VALUES:
                raise too_many_values()
            if isinstance(value, dict):
                if len(value) > MAX_KEYS:
                    raise BadInputError(f"A table has more than the limit of {MAX_KEYS:,} keys.")
                waiting += [(path, key) for key in value]
            items = value.items() if isinstance(value, dict) else enumerate(value)
            waiting += [((*path, key), item) for key, item in items]
        elif fault := _fault(value):
            field = UNPRINTABLE.sub("?", ".".join(str(key)[:40] for key in path))
            raise BadInputError(f"{field}: {fault}" if field else fault)


def _fault(value: object) -> str:
    match value:
        case str() if len(value) > MAX_TEXT_LENGTH:
            return f"The text is longer than the limit of {MAX_TEXT_LENGTH:,} characters."
        case str() if found := UNPRINTABLE.search(value):
            return f"The text holds the unprintable character U+{ord(found[0]):04X}."
        case int() if abs(value) > MAX_WHOLE_NUMBER:
            return "The number is too large."
        case float() if not math.isfinite(value):
            return "The number must be finite."
        case str() | int() | float() | None:
            return ""
    return f"A {type(value).__name__} cannot be used here. If it is text, put it in quotes."
