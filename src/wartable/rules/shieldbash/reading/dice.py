"""A roll as people write it, such as "2d6+2" or "2D − 1"."""

import re
from typing import Annotated

from pydantic import AfterValidator

from wartable.formats.text import plain_signs
from wartable.kernel.errors import BadInputError
from wartable.rules.shieldbash.model.dice import Might

MAX_DICE = 8
MAX_BONUS = 30
_DICE = re.compile(r"(\d{0,4})d(6?)(?:([+-]\d{1,4}))?")


def read_might(text: str) -> Might:
    match = _DICE.fullmatch(re.sub(r"\s", "", plain_signs(text).lower()))
    if match is None:
        raise BadInputError(f"{text[:40]!r} is not a roll of six-sided dice such as '2d6+2'.")
    dice, bonus = int(match[1] or 1), int(match[3] or 0)
    if not 1 <= dice <= MAX_DICE or abs(bonus) > MAX_BONUS:
        raise BadInputError(f"A Might has 1 to {MAX_DICE} dice, and adds at most {MAX_BONUS}.")
    return Might(dice, bonus)


Roll = Annotated[str, AfterValidator(lambda text: str(read_might(text)))]
