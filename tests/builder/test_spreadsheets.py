"""Profiles in CSV files and workbooks, as people and their programs save them."""

import unicodedata

import pytest

from tests.builder.samples import CLEAN, ROWS, complaints, profiles, read, workbook
from wartable.formats.text import decoded

HEADER, SERGEANT, SLINGER = CLEAN.splitlines()
BODY = f"{SERGEANT}\n{SLINGER}\n"
SEMICOLONS = (
    "name;skill;might;toughness;move;shield;abilities;points\n"
    "Sergeant Zoë;14;2d6+2;6;4;-2;Elite, Leader(3/2);46\n"
    "Marsh Slinger;11;2d6-1;4;4,5;0;Skirmisher;18\n"
)
VARIATIONS = {
    "the book's headers": f"Name,Sk,Mt,T,MA,Shield,Special Abilities,Pts\n{BODY}",
    "capitals": f"{HEADER.upper()}\n{BODY}".replace("Elite", "ELITE").replace("2d6", "2D6"),
    "glossed headers": f"Name,Skill (Sk),Might,Toughness:,Move (in),Shield,Abilities,Cost\n{BODY}",
    "wordy headers": CLEAN.replace("name,skill", "Fighter name,Melee Sk"),
    "short dice": CLEAN.replace("2d6-1", "2d-1").replace("2d6+2", "2D6 + 2"),
    "minus signs": CLEAN.replace("2d6-1", "2d6−1").replace(",-2,", ",–2,"),
    "inch marks": CLEAN.replace(",4,-2", ',4",-2').replace("4.5", "4½\u2033"),
    "a shield with no sign": CLEAN.replace(",-2,", ",2,"),
    "a shield as yes or no": CLEAN.replace(",-2,", ",yes,").replace(",0,", ",No,"),
    "numbers as floats": CLEAN.replace(",14,", ",14.0,").replace(",46", ",4.6E+01"),
    "semicolons and decimal commas": SEMICOLONS,
    "Excel's sep line": f"sep=;\n{SEMICOLONS}",
    "tabs": SEMICOLONS.replace(";", "\t"),
    "a Markdown table": SEMICOLONS.replace(";", " | ").replace("points\n", "points\n---|---\n"),
    "spaces round commas": CLEAN.replace('",', '" ,').replace(",6,", " , 6 , "),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "Windows-1252": CLEAN.replace(",-2,", ",–2,").encode("cp1252"),
    "split accents": unicodedata.normalize("NFD", CLEAN),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "blank rows": CLEAN.replace("\n", "\n\n,,,,,,,\n"),
    "a title": f"My warband, second draft\n\n{CLEAN}",
    "a repeated header": f"{HEADER}\n{SERGEANT}\n{HEADER}\n{SLINGER}",
    "a heading and totals": f"{HEADER}\n{SERGEANT}\nShooters\n{SLINGER}\nTotal,,,,,,,64",
    "an empty first column": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "a column for each ability": CLEAN.replace("abilities", "Ability 1,Ability 2")
    .replace('"Elite, Leader(3/2)"', "Elite,Leader(3/2)")
    .replace("Skirmisher", "Skirmisher,"),
    "abilities with nothing between": CLEAN.replace("Elite, Leader", "Elite Leader"),
}


def test_a_clean_table_gives_its_values():
    sergeant, slinger = profiles(CLEAN)
    assert sergeant | {"glyph": ""} == {
        "name": "Sergeant Zoë",
        "skill": 14,
        "might": "2d6+2",
        "toughness": 6,
        "move": 4,
        "shield": -2,
        "abilities": ["Elite", "Leadership (3/2)"],
        "points": 46,
        "glyph": "",
    }
    assert (slinger["move"], slinger["might"], slinger["glyph"]) == (4.5, "2d6-1", "sling")


@pytest.mark.parametrize("variation", VARIATIONS)
def test_an_ordinary_variation_reads_the_same(variation):
    assert profiles(VARIATIONS[variation]) == profiles(CLEAN)


def test_spaces_inside_quotes_are_kept():
    text = CLEAN.replace("Marsh Slinger", '"6"" , a slinger"')
    assert profiles(text)[1]["name"] == '6" , a slinger'


def test_a_workbook_reads_the_same_under_a_title_and_beside_other_sheets():
    data = workbook([["Read me first"]], [["My warband"], [], *([None, *row] for row in ROWS)])
    assert profiles(data, "list.xlsx") == profiles(CLEAN)
    assert "'Sheet' has no header of profiles" in read(data, "list.xlsx").notes[0]


def test_every_sheet_of_profiles_is_read_and_named_in_problems():
    data = workbook(ROWS[:2], [ROWS[0], ROWS[2], ["Buck", 99, "2d6", 6]])
    assert read(data, "list.xlsx").profiles == profiles(CLEAN)
    assert complaints(data, "list.xlsx") == [
        "sheet Sheet1, row 3 (Buck): Skill must be at most 30, not 99."
    ]


def test_a_cell_merged_down_belongs_to_each_row():
    rows = [[*ROWS[0], "people"], [*ROWS[1], "Jaarl"], ROWS[2]]
    data = workbook(rows, change=lambda book: book.worksheets[0].merge_cells("I2:I3"))
    assert [profile["people"] for profile in profiles(data, "list.xlsx")] == ["Jaarl", "Jaarl"]


def test_a_formula_with_no_result_is_not_taken_for_an_empty_cell():
    data = workbook([ROWS[0], ["=1+1", 12, "2d6", 6, 4, 0, None, "=B2*2"]])
    assert complaints(data, "list.xlsx") == [
        "row 2 (=1+1): Points must be a whole number, not '=B2*2'."
    ]


def test_optional_columns_are_read_and_what_is_left_out_is_said():
    reading = read(
        "Name,Sk,Mt,T,People,Base size,Equipment,Ranged,Pts,Rider MA,Abilities\n"
        "Nag,9,2d6,6,jaarl,40 x 40 mm,Hooves,no,20 (1),+4,Mount 1\n"
        "Thrower,12,2d6,5,,,,Rocks,20\n"
        "Archer,12,2d6,5,,,Longbow\n"
    )
    nag, thrower, _ = reading.profiles
    assert (nag["people"], nag["base"], nag["shoots"], nag["allowance"]) == ("Jaarl", 40, False, 1)
    assert (nag["rider"], thrower["ranged_weapon"]) == ({"move": 4}, "Rocks")
    assert reading.rows[2].notes == [
        'Assumed: Move 4", Points 0.',
        "Assumed: no people, a 20 mm base, a ranged weapon (from Longbow).",
    ]


def test_all_problems_come_at_once_each_with_its_row():
    assert complaints(
        f"Title\n{HEADER}\n"
        "A,high,2d8,6,4,0,,1\n\n"
        "B,12,2d6,,4,0,Brawlr,1\n"
        "C,12,2d6,6,4,0,Elite,Reach,1\n"
        "a,12,2d6,6,4,0,,1.000\n"
    ) == [
        "row 3 (A): Skill must be a whole number, not 'high'.",
        "row 3 (A): Might: '2d8' is not a roll of six-sided dice such as '2d6+2'.",
        "row 5 (B): Toughness is missing.",
        "row 5 (B): There is no ability called 'Brawlr'. Did you mean 'Brawler'?",
        "row 6 (C): '1' is under no header. A cell with a comma needs quotes.",
        "row 6 (C): Points must be a whole number, not 'Reach'.",
        "row 7 (a): Points: '1.000' could mean 1000 or 1. Write one of those.",
        "row 7 (a): The name is taken by row 3.",
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (CLEAN.replace("shield", "sheild"), "no column called 'sheild'. Did you mean 'shield'?"),
        (CLEAN.replace("toughness", "hide"), "no column Toughness or T. If it is 'hide', rename"),
        (CLEAN.replace('2)"', "2)"), "Row 2 has a quote that is not closed"),
        (BODY, "No row names the columns."),
        (HEADER, "It holds no profiles."),
        ("\n", "The file is empty."),
        ("", "The file is empty."),
        ("\ufeff", "The file is empty."),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "This is not a text file."),
        (b"PK\x03\x04 cut short", "not an XLSX workbook, or it is damaged"),
        (b"\xd0\xcf\x11\xe0", "Save it as XLSX"),
    ],
)
def test_a_file_that_cannot_be_read_names_its_one_cause(text, complaint):
    (said,) = complaints(text)
    assert complaint in said


def test_nothing_is_passed_over_in_silence():
    text = f"Draft 2\n{HEADER},Painted\n{SERGEANT},yes\nShooters\n{SLINGER}"
    assert read(text.encode("cp1252")).remarks == [
        "It is not UTF-8, so it was read as Windows-1252. Check any accented names.",
        "row 1: 'Draft 2' is not a profile, and was passed over.",
        "The column 'Painted' was not read: no field has that name.",
        "row 4: 'Shooters' is not a profile, and was passed over.",
    ]


def test_a_header_that_was_guessed_is_noted_and_one_of_two_is_not_guessed():
    assert read(CLEAN.replace("name", "Unit name")).remarks == [
        "The column 'Unit name' was read as Name."
    ]
    text = f"{HEADER.replace('name', 'Old name')},New name\n{BODY}"
    assert "If it is 'Old name' or 'New name', rename that." in complaints(text)[0]


def test_a_note_on_most_profiles_names_the_others():
    plain = "".join(f"Pike {number},12,2d6,6,4,0,,20\n" for number in range(5))
    notes = read(f"{HEADER}\n{SLINGER.replace('Skirmisher', 'Short Range')}\n{plain}").notes
    assert notes[1].startswith("Every profile but row 2 (Marsh Slinger): Assumed")


def test_an_unknown_ability_can_be_a_trait_or_the_users_house_rule():
    text = CLEAN.replace("Skirmisher", '"Reed Dance, Skirmisher, Grit"')
    assert [problem.keepable for problem in read(text).problems] == [True, True]
    grit = {"kind": "ability", "name": "Grit", "amount": 1}
    slinger = profiles(text, keep_unknown=True, house_rules=[grit])[1]
    assert (slinger["abilities"], slinger["traits"]) == (["Skirmisher"], ["Reed Dance"])
    assert slinger["house_rules"] == [grit]


def test_a_table_with_counts_is_a_force():
    reading = read(f"{HEADER},Qty\n{SERGEANT},\n{SLINGER},x3")
    assert reading.kind == "force"
    assert reading.sound()["fighters"] == [{"profile": "Marsh Slinger", "count": 3}]
    assert "row 2 (Sergeant Zoë): It has no count, so it is not in the force." in reading.notes


def test_the_ruleset_is_told_from_the_header():
    assert read(CLEAN, ruleset=None).ruleset == "shieldbash"
    levies = read("Name,Troop type\nLevies,spear\n", ruleset=None)
    assert (levies.ruleset, levies.profiles) == ("hordes", [{"name": "Levies", "troop": "spears"}])
    assert "--ruleset" in complaints("colour,size\nred,3", ruleset=None)[0]


def test_numbered_columns_fill_a_list_of_tables():
    text = (
        "Name,HP,Action 1 name,Action 1 damage,Action 2 name,Action 2 damage\n"
        "Tinker,10,,,Spanner,1d6\n"
    )
    (tinker,) = profiles(text, ruleset="rounds")
    assert tinker["actions"] == [{"name": "Spanner", "damage": "1d6"}]


ONE_ACCENT = bytes(range(0xC0, 0x100)).decode("cp1252") + "€Šœ™"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "form", ["{}: Sk 12", "name,troop\nhero,Zo{}", "name,troop\nZo{},hero\n\x1a", "BM{} MZ"]
)
def test_a_short_text_with_one_accent_is_the_same_in_every_encoding(form, encoding):
    for letter in ONE_ACCENT:
        text, note = decoded(form.format(letter).encode(encoding))
        assert (text, bool(note)) == (form.format(letter).rstrip("\x1a"), encoding == "cp1252")


def test_an_accent_is_found_however_late_it_comes_and_whatever_mark_is_before_it():
    text = "a,b\n" * 100_000 + "Zoë"
    for data in (text.encode(), text.encode("cp1252"), b"\xef\xbb\xbf" + text.encode("cp1252")):
        assert decoded(data)[0] == text
