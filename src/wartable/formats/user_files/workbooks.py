"""The sheets of an XLSX workbook, as text.

openpyxl builds an object for every blank cell, style and name, so a workbook of a few kilobytes can
cost it minutes. This makes one pass over only the parts that say what the cells hold.
"""

import io
import posixpath
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from wartable.formats.limits import (
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    MAX_XML_ELEMENTS,
    check_size,
)
from wartable.formats.text import tidied
from wartable.formats.user_files.sheets import Extent, Sheet
from wartable.kernel.errors import BadInputError

# Excel's own limits on number formats are within these.
_LONGEST_FORMAT, _MOST_FORMATS = 255, 2000
# How XLSX writes a character that XML would lose, as in _x000D_ for a carriage return.
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_RANGE = re.compile(r"([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})")

Attributes = dict[str, str]
# It is told of an element's start. If it gives a list, the element's text is added to that.
Handler = Callable[[Attributes], list[str] | None]


def workbook_sheets(data: bytes) -> list[Sheet]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            return _Workbook(_Package(archive)).sheets()
    except BadInputError:
        raise
    # A damaged workbook fails in zipfile, zlib, the XML parser or a number, each in its own way.
    except Exception as error:
        raise BadInputError(
            "This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV."
        ) from error


class _Package:
    """The archive's XML parts. The limits are on all that is read of them together."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._bytes = self._elements = 0

    def scan(self, path: str, handlers: Mapping[str, Handler]) -> None:
        """Call the handler of each element, which is named without its prefix."""
        parser = expat.ParserCreate()
        parser.buffer_text = True

        def start(name: str, attributes: Attributes) -> None:
            self._elements += 1
            if self._elements > MAX_XML_ELEMENTS:
                raise BadInputError(
                    f"It has more than the limit of {MAX_XML_ELEMENTS:,} cells, rows and styles, "
                    "blank ones included. Copy the table to a new workbook, or save it as CSV."
                )
            handler = handlers.get(name.rpartition(":")[2])
            if handler is not None and (text := handler(attributes)) is not None:
                parser.CharacterDataHandler, parser.EndElementHandler = text.append, end_text

        def end_text(_name: str) -> None:
            parser.CharacterDataHandler = parser.EndElementHandler = None

        def refuse_entities(*_declared: object) -> None:
            raise BadInputError("It declares a DTD, which no workbook needs.")

        parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, refuse_entities
        parser.Parse(self._unpacked(path), True)

    def links(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one refers to, by its id."""
        folder, name = posixpath.split(path)
        found: dict[str, tuple[str, str]] = {}

        def link(given: Attributes) -> None:
            target = posixpath.normpath(posixpath.join("/", folder[:200], given["Target"]))
            found[given["Id"]] = (given["Type"].rpartition("/")[2], target.lstrip("/"))

        self.scan(posixpath.join(folder, "_rels", f"{name}.rels"), {"Relationship": link})
        return found

    def has(self, path: str) -> bool:
        return path in self._archive.NameToInfo

    def _unpacked(self, path: str) -> bytes:
        member = self._archive.getinfo(path)
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadInputError("No spreadsheet packs a workbook this way. Save it again.")
        self._bytes += max(member.file_size, member.compress_size)
        check_size(self._bytes, MAX_UNPACKED_BYTES, "Unpacked, the workbook")
        # A bounded read, since a member may hold far more than it claims.
        with self._archive.open(member) as packed:
            return packed.read(member.file_size)


class _Workbook:
    def __init__(self, package: _Package) -> None:
        self._package = package
        self._epoch = WINDOWS_EPOCH
        self._listed: list[Attributes] = []
        path = dict(package.links("").values())["officeDocument"]
        package.scan(path, {"sheet": self._listed.append, "workbookPr": self._set_epoch})
        if len(self._listed) > MAX_SHEETS:
            raise BadInputError(f"It has more than the limit of {MAX_SHEETS:,} sheets.")
        self._links = package.links(path)
        parts = {kind: target for kind, target in self._links.values() if package.has(target)}
        strings = self._strings_in(parts["sharedStrings"]) if "sharedStrings" in parts else []
        self._string = cache(lambda at: _unescaped("".join(strings[at])))
        self._dates = self._dates_in(parts["styles"]) if "styles" in parts else set()

    def sheets(self) -> list[Sheet]:
        sheets, extent = [], Extent()
        for listed in self._listed:
            link = next((value for key, value in listed.items() if key.endswith(":id")), "")
            kind, path = self._links.get(link, ("", ""))
            if kind == "worksheet" and self._package.has(path):
                is_hidden = listed.get("state", "visible") != "visible"
                sheets.append(Sheet(listed["name"][:80], {}, is_hidden, extent))
                if not is_hidden:
                    _Cells(self, sheets[-1]).read(self._package, path)
        return sheets

    def shown(self, cell: Attributes, value: str) -> str:
        """What a cell with this stored value holds."""
        match cell.get("t", "n"):
            case "s":
                return self._string(int(value))
            case "b":
                return str(value.strip() in ("1", "true"))
            case "n" if cell.get("s", "0") in self._dates:
                # What a spreadsheet made of "3/2" must not be read as 45,000.
                with suppress(OverflowError, ValueError):
                    return str(from_excel(float(value), self._epoch))
                return "#VALUE!"
            case "n":
                number = float(value)
                # Four decimals, so that it is never taken for a number with thousands.
                return f"{number:.0f}" if number.is_integer() else f"{number:.4f}"
        return _unescaped(value)

    def _set_epoch(self, given: Attributes) -> None:
        if given.get("date1904") in ("1", "true"):
            self._epoch = MAC_EPOCH

    def _strings_in(self, path: str) -> list[list[str]]:
        """The text that cells share, each in its runs."""
        strings: list[list[str]] = []
        is_phonetic = False

        def string(_: Attributes) -> None:
            nonlocal is_phonetic
            is_phonetic = False
            strings.append([])

        def phonetic(_: Attributes) -> None:
            nonlocal is_phonetic
            is_phonetic = True

        def run(_: Attributes) -> list[str] | None:
            return None if is_phonetic else strings[-1]

        self._package.scan(path, {"si": string, "rPh": phonetic, "t": run})
        return strings

    def _dates_in(self, path: str) -> set[str]:
        """The numbers of the styles that show a date or a time."""
        formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
        styles: list[str] = []
        of_cells: list[str] = []

        def number_format(given: Attributes) -> None:
            if len(formats) < _MOST_FORMATS:
                formats[given["numFmtId"]] = given.get("formatCode", "")[:_LONGEST_FORMAT]

        def begin_list(into: list[str]) -> None:
            nonlocal styles
            styles = into

        handlers: dict[str, Handler] = {
            "numFmt": number_format,
            "cellStyleXfs": lambda _: begin_list([]),
            "cellXfs": lambda _: begin_list(of_cells),
            "xf": lambda given: styles.append(given.get("numFmtId", "0")),
        }
        self._package.scan(path, handlers)
        dated = {key for key in set(of_cells) if is_date_format(formats.get(key))}
        return {str(style) for style, key in enumerate(of_cells) if key in dated}


class _Cells:
    """Fills one sheet. A cell is complete when the next cell, row or merged range begins."""

    def __init__(self, workbook: _Workbook, sheet: Sheet) -> None:
        self._workbook, self._sheet = workbook, sheet
        self._row = 0
        # The last cell in the row that says where it is, and how many have come since.
        self._anchor, self._since = "", 0
        self._cell: Attributes = {}
        self._value: list[str] = []
        self._formula: list[str] = []
        self._is_phonetic = False

    def read(self, package: _Package, path: str) -> None:
        handlers: dict[str, Handler] = {
            "row": self._begin_row,
            "c": self._begin_cell,
            "v": lambda _: self._value,
            "t": lambda _: None if self._is_phonetic else self._value,
            "f": self._begin_formula,
            "rPh": self._begin_phonetic,
            "mergeCell": self._merge,
            "extLst": self._end_cells,
        }
        package.scan(path, handlers)
        self._end_cell()
        self._sheet.rows = dict(sorted(self._sheet.rows.items()))

    def _begin_row(self, given: Attributes) -> None:
        self._end_cell()
        self._row = int(float(given["r"])) if "r" in given else self._row + 1
        self._anchor, self._since = "", 0

    def _begin_cell(self, given: Attributes) -> None:
        if self._value or self._formula:
            self._end_cell()
        self._cell, self._is_phonetic = given, False
        if "r" in given:
            self._anchor, self._since = given["r"][:12], 0
        else:
            self._since += 1

    def _begin_formula(self, _: Attributes) -> list[str]:
        self._formula = ["="]
        return self._formula

    def _begin_phonetic(self, _: Attributes) -> None:
        self._is_phonetic = True

    def _end_cells(self, _: Attributes) -> None:
        """The formulas in a sheet's extensions are of validation and the like, and no cell's."""
        self._end_cell()
        self._cell = {"t": "extension"}

    def _end_cell(self) -> None:
        """A formula gives its result, or its own text if no program has worked it out."""
        text = ""
        if self._value:
            text = self._workbook.shown(self._cell, "".join(self._value))
        elif self._formula and self._cell.get("t", "n") == "n":
            text = "".join(self._formula)
        self._value, self._formula = [], []
        if text:
            letters = self._anchor.rstrip("0123456789")
            first = column_index_from_string(letters) if letters else 0
            self._sheet.put(self._row, first + self._since - 1, text)

    def _merge(self, given: Attributes) -> None:
        """A cell that is merged down several rows belongs to each of them."""
        self._end_cell()
        found, rows = _RANGE.fullmatch(given.get("ref", "")), self._sheet.rows
        if found is None:
            return
        column, top = column_index_from_string(found[1]) - 1, int(found[2])
        for text in filter(None, rows.get(top, [])[column : column + 1]):
            below = range(top + 1, min(int(found[3]), top + MAX_ROWS) + 1)
            self._sheet.extent.add(len(below), 0)
            for number in filter(rows.__contains__, below):
                self._sheet.put(number, column, text)


def _unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return text if text.isascii() and text.isprintable() else tidied(text)
