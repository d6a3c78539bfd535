"""Output in an encoding that lacks some of its characters, as a pipe's on Windows may."""

import codecs
import unicodedata

from wartable.formats.text import plain_signs

# The name of an error handler, which writes the nearest that ASCII has.
PLAINER = "wartable.plainer"


def _plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_nearest, error.object[error.start : error.end])), error.end


def _nearest(character: str) -> str:
    parts = unicodedata.normalize("NFKD", plain_signs(character).replace("×", "x"))
    return parts.encode("ascii", "ignore").decode() or "?"


codecs.register_error(PLAINER, _plainer)
