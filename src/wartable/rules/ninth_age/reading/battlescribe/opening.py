"""From the bytes of a .cat or .catz file to its XML, refusing what is broken or oversized."""

import io
import lzma
import re
import zipfile
import zlib
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from wartable.formats.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES, check_size
from wartable.formats.text import text_of
from wartable.kernel.errors import BadInputError

MAX_TAGS = 400_000
MAX_ATTRIBUTES = 1_000_000
# Only names, numbers and ids are read.
LONGEST_TEXT = 300
# The parser copies a namespace into the name of every element under it.
_LONG_NAMESPACE = re.compile(r"""\sxmlns[^=\s]*+\s*+=\s*+(?:"[^"]{200}|'[^']{200})""")
_ARCHIVE_FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)
_OTHER_FILES = {"gameSystem": "a game system", "roster": "a roster", "dataIndex": "an index"}


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def open_catalogue(data: bytes) -> Element:
    """It goes by what the file holds, since people rename one kind as the other."""
    check_size(len(data), MAX_FILE_BYTES)
    root = _parsed(_unzipped(data) if data.startswith(b"PK") else data)
    if tag_of(root) != "catalogue":
        what = _OTHER_FILES.get(tag_of(root), f"XML of the kind <{tag_of(root)[:40]}>")
        raise BadInputError(f"It is {what}, and not an army's catalogue (.cat or .catz).")
    return root


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            member = _catalogue_in(archive)
            check_size(member.file_size, MAX_UNPACKED_BYTES, "Unpacked, the catalogue")
            with archive.open(member) as packed:
                return packed.read(MAX_UNPACKED_BYTES)
    except BadInputError:
        raise
    except (*_ARCHIVE_FAULTS, NotImplementedError) as error:
        raise BadInputError(f"The archive is damaged or cut short: {error}.") from None


def _catalogue_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    found = [
        member
        for member in archive.infolist()
        if member.filename.lower().endswith(".cat") and not member.filename.startswith("__MACOSX")
    ]
    if len(found) != 1:
        raise BadInputError(f"The archive must hold one .cat file, and it holds {len(found)}.")
    if found[0].flag_bits & 1:
        raise BadInputError("The archive has a password. Save it without one.")
    if found[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # The others are unpacked in one piece, whatever size they claim.
        raise BadInputError("The archive is compressed in an unusual way. Save it as a plain zip.")
    return found[0]


def _parsed(xml: bytes) -> Element:
    if not xml.strip():
        raise BadInputError("The file is empty.")
    for mark, most, what in ((b"<", MAX_TAGS, "tags"), (b"=", MAX_ATTRIBUTES, "attributes")):
        if xml.count(mark) > most:
            raise BadInputError(f"It has more than the limit of {most:,} XML {what}.")
    # An editor may save it in another encoding than the one that it declares.
    text, _ = text_of(xml, errors="replace")
    if _LONG_NAMESPACE.search(text):
        raise BadInputError("It declares a namespace far longer than any catalogue's.")
    try:
        root: Element = fromstring(text.lstrip("\ufeff \t\r\n"), forbid_dtd=True)
    except DefusedXmlException:
        raise BadInputError("It declares a DTD or entities, which no catalogue needs.") from None
    except (ParseError, ValueError) as error:
        raise BadInputError(f"It is not well-formed XML: {error}.") from None
    # Links can have one element read thousands of times.
    for element in root.iter():
        element.tag, element.text = (
            element.tag[:LONGEST_TEXT],
            (element.text or "").strip()[:LONGEST_TEXT],
        )
        element.attrib = {key: value[:LONGEST_TEXT] for key, value in element.items()}
    return root
