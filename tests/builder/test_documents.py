"""TOML and JSON files of every kind, and the limits on all files."""

import io
import json
import zipfile

import pytest

from benchmarks import crowded_files
from tests.builder.samples import BUCK, CLEAN, PATROL, ROWS, complaints, profiles, read, workbook
from wartable.formats import limits

FIELDS = 'skill = 12\nmight = "2d6"\ntoughness = 6\npoints = 30\n'


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.toml", f'[[profiles]]\nname = "Buck"\n{FIELDS}'),
        ("a.toml", f'[[profile]]\nname = "Buck"\n{FIELDS}'),
        ("a.toml", f'name = "Buck"\n{FIELDS}'),
        ("a.toml", f"[Buck]\n{FIELDS}"),
        ("a.toml", f"[profiles.Buck]\n{FIELDS}"),
        ("a.toml", f'{FIELDS}[[profiles]]\nname = "Buck"'),
        ("a.txt", f'```toml\n[[profiles]]\nname = "Buck"\n{FIELDS}```'),
        ("a.json", json.dumps([BUCK])),
        ("a.JSON", json.dumps({"profiles": [BUCK | {"shield": None}]}).encode("utf-16")),
        ("a", json.dumps({"Name": "Buck", "Sk": "12", "Mt": "2D", "T": 6.0, "Pts": 30})),
    ],
)
def test_profiles_may_be_laid_out_in_any_likely_way(name, text):
    assert profiles(text, name, ruleset=None) == [BUCK]


def test_a_problem_in_a_document_has_its_line():
    text = f'[[profiles]]\nname = "Buck"\n{FIELDS}\n[[profiles]]\nname = "Doe"\n{FIELDS}sheild = 2'
    assert complaints(text.replace("skill = 12", "skill = true", 1), "a.toml") == [
        "line 2 (Buck): Skill must be a whole number, not 'yes'.",
        "line 9 (Doe): There is no field called 'sheild'. Did you mean 'shield'?",
    ]


def test_all_of_a_forces_problems_come_at_once():
    force = {
        "name": "Bucks",
        "fighters": [{"profile": "Buck", "count": 0}, {"profile": "Linebuk"}, {"profile": "Doe"}],
        "profiles": [BUCK, {**BUCK, "name": "Doe", "skill": 0}],
    }
    count, unknown, skill = complaints(json.dumps(force), "a.json")
    assert "count must be at least 1, not 0" in count
    assert unknown.startswith("fighters.1: There is no profile called 'Linebuk'. Did you mean")
    assert skill == "profile 2 (Doe): Skill must be at least 1, not 0."


def test_a_number_in_quotes_becomes_a_number():
    text = json.dumps(PATROL).replace('"count": 3', '"count": "3"')
    assert read(text, "a.json", ruleset=None).sound() == PATROL


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("a.toml", "name = \u201cBuck\u201d", "Line 1 is not valid TOML"),
        ("a.toml", "name = \u201cBuck\u201d", "Use straight quotes"),
        ("a.toml", 'name = "Buck"\nmight = 2d6\n', "Text goes in quotes"),
        ("a.json", '{\n"name": "Buck",\n}', "Look for a comma"),
        ("a.json", '{"skill": 1, "skill": 2}', "'skill' is given twice"),
        ("a.json", '{"name": "\\ud800"}', "name: The text holds the unprintable"),
        ("a.json", '{"move": NaN}', "move: The number must be finite"),
        ("a.json", "null", "no profiles"),
        ("a.toml", "name = 2024-01-01", "put it in quotes"),
        ("a.toml", "version = 2\nprofiles = []", "A newer Wartable may read it"),
        ("a.toml", 'ruleset = "hordes"', "it is for 'hordes', and not for 'shieldbash'"),
        ("a.toml", 'document = "froce"', "Did you mean 'force'?"),
        ("a.json", '{"snapshot": {}, "events": []}', "This is a saved game"),
        ("a.toml", 'forces = ["/etc/mine.toml", "kuld"]', "which an upload cannot open"),
    ],
)
def test_a_malformed_document_names_its_cause(name, text, complaint):
    (said,) = complaints(text, name)
    assert complaint in said


def test_a_file_of_the_wrong_kind_says_what_it_is():
    (said,) = complaints(json.dumps(PATROL), "a.json", kind="scenario")
    assert said == "It holds a force, and a scenario is wanted."


def swollen_workbook():
    return crowded_files.workbook(after=" " * limits.MAX_UNPACKED_BYTES)


def many(line, count):
    return "".join(line.format(number) for number in range(count))


OVER_THE_LIMIT = {
    "8 MB": lambda: ("a.xlsx", b"PK\x03\x04" + bytes(limits.MAX_FILE_BYTES)),
    "2 MB": lambda: ("a.toml", "#" * (limits.MAX_TEXT_BYTES + 1)),
    "16 MB": lambda: ("a.xlsx", swollen_workbook()),
    "deeper than the limit of 24": lambda: ("a.json", "[" * 100_000),
    "nested deeper than the limit": lambda: ("a.toml", "a" + ".a" * 500_000 + " = 1"),
    "nested deeper": lambda: ("a.toml", f"a = {'[' * 30}{']' * 30}"),
    "200,000 values": lambda: ("a.json", json.dumps([0] * 200_001)),
    "20,000 characters": lambda: ("a.json", json.dumps({"name": "x" * 20_001})),
    "far too long": lambda: ("a.json", "9" * 5000),
    "5,000 rows": lambda: ("a.csv", CLEAN + "x\n" * 5000),
    "200 columns": lambda: ("a.csv", CLEAN + "x," * 201),
    "2,000 profiles": lambda: ("a.json", json.dumps([BUCK] * 2001)),
    "limit of 2,000 profiles": lambda: ("a.txt", many("B{} Sk 12 Mt 2d6 T 6\n", 2001)),
    "2,000 characters": lambda: ("a.txt", "Sk 12 Mt 2d6 T 6 " + "Elite, " * 400),
    "1 to 8 dice": lambda: ("a.txt", "Sk 12 Mt 9999d6 T 6"),
    "at most 60": lambda: ("a.json", json.dumps(PATROL).replace('"count": 3', '"count": 99999')),
}


@pytest.mark.parametrize("limit", OVER_THE_LIMIT)
def test_input_beyond_a_limit_is_refused_and_told_the_limit(limit):
    name, data = OVER_THE_LIMIT[limit]()
    (said,) = complaints(data, name)
    assert limit in said


def test_a_workbook_that_could_unpack_without_bound_is_refused():
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(ROWS))) as plain, zipfile.ZipFile(data, "w") as packed:
        for name in plain.namelist():
            packed.writestr(name, plain.read(name), zipfile.ZIP_BZIP2)
    assert "packs a workbook this way" in complaints(data.getvalue(), "a.xlsx")[0]
