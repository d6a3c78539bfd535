"""What a workbook's XML can hold, and how little of it can stand for a great deal."""

import datetime as dt
import tracemalloc

import pytest

from benchmarks import crowded_files
from benchmarks.crowded_files import HEADER, PROFILE, TABLE, row
from tests.builder.samples import BUCK, CLEAN, ROWS, complaints, profiles, workbook
from wartable.formats.user_files.workbooks import workbook_sheets
from wartable.formats.user_files.writing import written
from wartable.kernel.registry import find_ruleset


def rows_of(*parts, **more):
    return workbook_sheets(crowded_files.workbook(*parts, **more))[0].rows


def test_excels_carriage_return_is_a_line_break():
    listed = "Elite,_x000D_\nLeader(3/2)_x000D_"
    rows = [ROWS[0], [*ROWS[1][:6], listed, 46], ROWS[2]]
    assert profiles(workbook(rows), "a.xlsx") == profiles(CLEAN)
    assert profiles(CLEAN.replace("Elite, Leader(3/2)", listed)) == profiles(CLEAN)


def test_text_that_looks_like_an_escape_survives_an_export():
    document = {"profiles": [BUCK | {"name": "Buck_x0041_"}]}
    data = written(find_ruleset("shieldbash"), "profiles", document, "xlsx")
    assert profiles(data, "a.xlsx")[0]["name"] == "Buck_x0041_"


def test_every_kind_of_cell_is_read_in_its_place():
    strings = "<si><r><t>Old </t></r><r><t>Tam</t></r><rPh><t>tamu</t></rPh></si>"
    cells = (
        '<x:c r="B3" t="s"><x:v>0</x:v></x:c><c/><c t="b"><v>1</v></c><c><v>4.5</v></c>'
        '<c r="H3"><f>1+1</f><v>2</v></c><c><f>A1</f><v/></c><c t="str"><f>""</f><v></v></c>'
        '<c t="inlineStr"><is><t>a &amp; b</t></is></c><c t="e"><v>#REF!</v></c>'
    )
    after = "<extLst><xm:f>Lists!A1</xm:f></extLst>"
    assert rows_of(f'<row r="3">{cells}</row>', after, strings) == {
        3: ["", "Old Tam", "", "True", "4.5000", "", "", "2", "=A1", "", "a & b", "#REF!"]
    }


def test_what_a_spreadsheet_turned_into_a_date_is_not_taken_for_a_number():
    data = workbook([ROWS[0], [*ROWS[2][:7], dt.date(1900, 1, 18)]])
    assert "Points must be a whole number, not '1900-01-18" in complaints(data, "a.xlsx")[0]


BLANKS = {
    "cells": {"rows": TABLE + f"<row>{'<c/>' * 10_000}</row>" * 10},
    "rows": {"rows": TABLE + "<row/>" * 100_000 + '<row r="1048576"><c r="XFD1048576"/></row>'},
    "styles": {"styles": f"<cellXfs>{'<xf/>' * 100_000}</cellXfs>"},
    "merged ranges": {"after": '<mergeCell ref="Z1:XFD1048576"/>' * 20_000},
}


@pytest.mark.slow
@pytest.mark.parametrize("blank", BLANKS)
def test_what_is_blank_takes_next_to_no_memory(blank):
    data = crowded_files.workbook(**BLANKS[blank])
    tracemalloc.start()
    try:
        (sheet,) = workbook_sheets(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert sheet.rows == {1: HEADER, 2: PROFILE}
    assert peak < 5_000_000


PAST_A_LIMIT = {
    "blank-cells.xlsx": "2,000,000 cells, rows and styles",
    "one-string.xlsx": "4,000,000 characters",
    "merged.xlsx": "500,000 cells",
    "many-sheets.xlsx": "10,000 rows",
    "keys.json": "2,500 keys",
    "tables.toml": "200,000 values",
    "namespace.catz": "a namespace far longer",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_small_file_that_stands_for_too_much_is_told_the_limit(name):
    (said,) = complaints(crowded_files.FILES[name](), name, ruleset=None)
    assert PAST_A_LIMIT[name] in said


def test_one_sheet_that_is_listed_many_times_counts_each_time():
    data = crowded_files.workbook(row(HEADER), " " * 100_000, sheets=200)
    assert "16 MB" in complaints(data, "a.xlsx")[0]
    assert "500 sheets" in complaints(crowded_files.workbook(sheets=501), "a.xlsx")[0]
