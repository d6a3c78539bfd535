"""Small files, and the ways in which the tests read them."""

import io

from openpyxl import Workbook

from wartable.formats.user_files.reading import read_bytes
from wartable.kernel.registry import find_ruleset

CLEAN = """\
name,skill,might,toughness,move,shield,abilities,points
Sergeant Zoë,14,2d6+2,6,4,-2,"Elite, Leader(3/2)",46
Marsh Slinger,11,2d6-1,4,4.5,0,Skirmisher,18
"""
ROWS = [
    ["name", "skill", "might", "toughness", "move", "shield", "abilities", "points"],
    ["Sergeant Zoë", 14, "2d6+2", 6, 4, -2, "Elite, Leader(3/2)", 46],
    ["Marsh Slinger", 11, "2d6-1", 4, 4.5, 0, "Skirmisher", 18],
]
BUCK = {"name": "Buck", "skill": 12, "might": "2d6", "toughness": 6, "points": 30}
PATROL = {"name": "Bucks", "fighters": [{"profile": "Buck", "count": 3}], "profiles": [BUCK]}


def read(data, name="list.csv", ruleset="shieldbash", **options):
    data = data.encode() if isinstance(data, str) else data
    return read_bytes(name, data, ruleset and find_ruleset(ruleset), **options)


def profiles(data, name="list.csv", **options):
    reading = read(data, name, **options)
    assert [str(problem) for problem in reading.problems] == []
    return reading.profiles


def complaints(data, name="list.csv", **options):
    return [str(problem) for problem in read(data, name, **options).problems]


def workbook(*sheets, change=None):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
