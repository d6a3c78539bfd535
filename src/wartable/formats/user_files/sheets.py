"""The rows of a spreadsheet, as text, and how they are read from a CSV file."""

import csv
import io
import re
from dataclasses import dataclass, field

from wartable.formats.limits import MAX_CELLS, MAX_CELLS_TEXT, MAX_COLUMNS, MAX_ROWS
from wartable.formats.text import unguarded
from wartable.kernel.errors import BadInputError

DELIMITERS = ",;\t|"


@dataclass
class Extent:
    """How much all the sheets of one file hold. A few bytes of a workbook can stand for a lot."""

    cells: int = 0
    characters: int = 0

    def add(self, cells: int, characters: int) -> None:
        self.cells += cells
        self.characters += characters
        if self.cells > MAX_CELLS:
            raise BadInputError(f"It has more than the limit of {MAX_CELLS:,} cells.")
        if self.characters > MAX_CELLS_TEXT:
            raise BadInputError(
                f"Its cells hold more than the limit of {MAX_CELLS_TEXT:,} characters."
            )


@dataclass
class Sheet:
    name: str = ""
    # Those that are not blank, by their numbers. Each ends with its last cell that is not empty.
    rows: dict[int, list[str]] = field(default_factory=dict)
    # A hidden sheet's rows are not read.
    hidden: bool = False
    extent: Extent = field(default_factory=Extent)

    def put(self, number: int, column: int, text: str) -> None:
        """Fill a cell. Columns count from 0."""
        self.extent.add(0, len(text))
        text = text.strip()
        if not text:
            return
        if column >= MAX_COLUMNS:
            raise BadInputError(f"Row {number} has more than the limit of {MAX_COLUMNS} columns.")
        if number not in self.rows and len(self.rows) == MAX_ROWS:
            raise BadInputError(f"It has more than the limit of {MAX_ROWS:,} rows.")
        row = self.rows.setdefault(number, [])
        self.extent.add(max(1, column + 1 - len(row)), 0)
        row += [""] * (column + 1 - len(row))
        row[column] = text


def csv_sheet(text: str, delimiter: str) -> Sheet:
    try:
        return _strict_sheet(text, delimiter)
    except BadInputError:
        # One that is typed by hand may have spaces between a closing quote and its delimiter.
        closed_up = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
        return _strict_sheet(closed_up, delimiter)


def _strict_sheet(text: str, delimiter: str) -> Sheet:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    sheet, number = Sheet(), 0
    try:
        for number, cells in enumerate(reader, 1):
            for column, cell in enumerate(cells):
                if cell:
                    sheet.put(number, column, unguarded(cell))
    except csv.Error as error:
        if "limit" in str(error):
            raise BadInputError(f"Row {number + 1} has a cell that is far too long.") from None
        raise BadInputError(
            f"Row {number + 1} has a quote that is not closed where its cell ends. "
            'Inside quotes, write an inch mark twice: "".'
        ) from None
    return sheet
