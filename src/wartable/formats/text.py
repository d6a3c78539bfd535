"""Text as people and their programs save it."""

import codecs
import re
import unicodedata
from typing import Literal

from wartable.formats.limits import MAX_TEXT_BYTES, MAX_UNPACKED_BYTES, check_size
from wartable.kernel.errors import BadInputError

# What Notepad, Excel and their like save in.
_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u201c\u201d\u2033", '"')
    | dict.fromkeys("\u2018\u2019\u2032", "'")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")
    # The full-width forms that an East Asian keyboard types.
    | {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
)
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad]")
_NOT_LETTERS = re.compile(r"[\W_]")
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_PIECE = re.compile(r".{1,100}[^\x00-\x7f]{0,100}", re.DOTALL)
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c]")
_READ_AS_WINDOWS = "It is not UTF-8, so it was read as Windows-1252. Check any accented names."
_NOT_TEXT = "This is not a text file. Save it as TOML, JSON, CSV or XLSX."


def text_of(data: bytes, errors: str = "strict") -> tuple[str, str]:
    """The text, and a note if its encoding is one that can be mistaken for another."""
    import chardet

    data = data.removeprefix(codecs.BOM_UTF8)
    # To chardet, DOS's end mark makes a short file binary, and an accent at the very end looks
    # like UTF-8 that was cut short. So it is shown the text twice over, without the mark.
    sample = data.replace(b"\x1a", b" ") * 2
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=MAX_UNPACKED_BYTES * 2)
    encoding = found["encoding"]
    if encoding is None:
        raise BadInputError(_NOT_TEXT)
    try:
        text = data.decode(encoding, errors)
    except UnicodeDecodeError:
        raise BadInputError(
            "The file is damaged, or is neither UTF-8, UTF-16 nor Windows-1252 text. "
            "Save it as UTF-8."
        ) from None
    is_doubtful = encoding == "Windows-1252" and not text.isascii()
    return text, _READ_AS_WINDOWS if is_doubtful else ""


def decoded(data: bytes) -> tuple[str, str]:
    """As `text_of`, with plain line ends and nothing invisible."""
    check_size(len(data), MAX_TEXT_BYTES)
    text, note = text_of(data)
    if "\x00" in text:
        raise BadInputError(_NOT_TEXT)
    return tidied(text).rstrip("\x1a"), note


def tidied(text: str) -> str:
    return _LINE_END.sub("\n", _normal("NFC", _INVISIBLE.sub("", text)))


def _normal(form: Literal["NFC", "NFKC"], text: str) -> str:
    """In pieces, since a long run of accents takes quadratic time to put in order."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, piece) for piece in _PIECE.findall(text))


def plain_signs(text: str) -> str:
    """Typographic minus signs, quotes, inch marks and spaces as a keyboard's."""
    return text if text.isascii() else text.translate(_SIGNS)


def squashed(name: str) -> str:
    """Without case, spaces or punctuation, for comparing headers and names of rules."""
    if name.isascii() and name.isalnum():
        return name.lower()
    return _NOT_LETTERS.sub("", _normal("NFKC", name)).casefold()


def guarded(text: str) -> str:
    """Text for a CSV cell, which a spreadsheet will not run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
