"""A document as a TOML or JSON file, and the keys by which a file says what it is."""

import json
import re
import tomllib
from typing import Any

from wartable.formats.limits import MAX_DEPTH, MAX_VALUES, check_extent, too_deep, too_many_values
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json

VERSION = 1
# `$schema` is for editors, and `order` ranks the built-in files that users start from.
LABEL_KEYS = ("ruleset", "document", "version", "$schema", "order")

# tomllib takes quadratic time over a long dotted key.
_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_LONG_KEY = re.compile(rf"(?:^|[{{,\[])(?:[ \t]*+{_KEY}[ \t]*+\.){{{MAX_DEPTH}}}", re.MULTILINE)
# And a kilobyte for each table, of which any dot may make one.
_MOST_DOTS = MAX_VALUES * 3 // 2


def parsed(text: str, form: str) -> Any:
    """The data of a file whose `form` is "toml" or "json"."""
    try:
        if form == "json":
            data = json.loads(text, object_pairs_hook=_without_repeats)
        elif _LONG_KEY.search(text):
            raise too_deep()
        elif text.count(".") > _MOST_DOTS:
            raise too_many_values()
        else:
            data = tomllib.loads(text)
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError as error:
        raise _malformed(text, "JSON", error.msg.removesuffix(" at"), error.lineno) from None
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        raise _malformed(text, "TOML", cause, int(line[1]) if line else None) from None
    except BadInputError:
        raise
    except ValueError:
        raise BadInputError("It holds a number that is far too long.") from None
    check_extent(data)
    return data


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    table: Json = {}
    for key, value in pairs:
        if key in table:
            raise BadInputError(f"The key {key[:60]!r} is given twice in one object.")
        table[key] = value
    return table


def _malformed(text: str, form: str, cause: str, line: int | None) -> BadInputError:
    lines = text.split("\n")
    shown = "" if line is None else lines[line - 1].strip()
    message = f"{f'Line {line}' if line else 'The end'} is not valid {form}: {cause}"
    message += f", in {shown[:60]!r}." if shown else "."
    if re.search("[\u2018\u2019\u201c\u201d]", shown):
        message += ' Use straight quotes (") in place of curly ones.'
    elif "\u00a0" in shown:
        message += " It has a no-break space, as text from a web page may. Use a plain one."
    elif form == "TOML" and re.fullmatch(r"[^=]+=\s*[^\"'\[{]*[A-Za-z].*", shown[:200]):
        message += ' Text goes in quotes, as in might = "2d6".'
    # From Python 3.13 the error is at the comma, and before that at the bracket after it.
    elif form == "JSON" and (shown[:1] in ("]", "}") or "trailing comma" in cause):
        message += " Look for a comma after the last item."
    return BadInputError(message)


def labelled(document: Json, ruleset_id: str, kind: str) -> Json:
    return {"ruleset": ruleset_id, "document": kind, "version": VERSION} | unlabelled(document)


def unlabelled(data: Json) -> Json:
    version = data.get("version", VERSION)
    if str(version) not in (str(VERSION), f"{VERSION}.0"):
        raise BadInputError(
            f"It says that its format is version {str(version)[:20]}, and this Wartable reads "
            f"version {VERSION}. A newer Wartable may read it."
        )
    return {key: value for key, value in data.items() if key not in LABEL_KEYS}


def without_nulls(data: Any) -> Any:
    """TOML has no null, and an absent key means the same."""
    if isinstance(data, dict):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    if isinstance(data, list):
        return [without_nulls(item) for item in data]
    return data
