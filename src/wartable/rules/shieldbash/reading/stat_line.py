"""A profile typed out on one line: "Sk 12, Mt 2d6+2, T 6, Shield -2, Scary (2)"."""

import re

from wartable.formats import stat_lines
from wartable.formats.spec import validated
from wartable.formats.text import plain_signs
from wartable.kernel.errors import BadInputError
from wartable.rules.shieldbash.reading.ability_names import ability_names
from wartable.rules.shieldbash.reading.profiles import COST, ProfileSpec

EXAMPLE = "Sk 12, Mt 2d6+2, T 6, Shield -2"

_REQUIRED = {"skill": "Sk", "might": "Mt", "toughness": "T"}
# The book ends each profile with the word, and follows it with a number only if there is a shield.
_BOOKS_EMPTY_SHIELD = re.compile(
    r"(points(?: ?\(\d+\))?\s+|^)shield *$", re.IGNORECASE | re.MULTILINE
)
_LISTED_SHIELD = re.compile(r"([,;\d] *)shield(?= *(?:[,;]|$))", re.IGNORECASE | re.MULTILINE)


def is_stat_line(text: str) -> bool:
    return "," in text or any(character.isdigit() for character in text)


def labelled(text: str) -> str:
    """With a label for the Force Allowance, and a number for a shield that has none."""
    text = _BOOKS_EMPTY_SHIELD.sub(r"\1Shield 0", re.sub(r"[^\S\n]+", " ", plain_signs(text)))
    text = _LISTED_SHIELD.sub(r"\1 Shield -2", text)
    return re.sub(
        rf"(?:\bpoints:? ?(?=\d)|\b(?=\d+ ?p)){COST}",
        r"points \1, FA \2,",
        text,
        flags=re.IGNORECASE,
    )


def read_stat_line(text: str, name: str) -> ProfileSpec:
    """`name` is for a line that does not start with one."""
    try:
        data = stat_lines.read_stat_line(ProfileSpec, labelled(text), ability_names())
    except BadInputError as error:
        raise BadInputError(f"{name}: {error}") from None
    missing = [short for field, short in _REQUIRED.items() if field not in data]
    if missing:
        raise BadInputError(f"{name}: {' and '.join(missing)} missing. Write it as {EXAMPLE!r}.")
    return validated(ProfileSpec, {"name": name} | data, name)
