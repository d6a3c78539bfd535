"""Whatever is written reads back the same, and whatever is read never crashes a reader."""

import csv
import io
import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.builder.samples import CLEAN, PATROL, ROWS, profiles, read, workbook
from wartable.formats.user_files.writing import written
from wartable.kernel.registry import find_ruleset

LETTERS = "abcXYZéßЖ中 '\"=+-@<>&,;#\\/{}%"
NAMES = st.text(LETTERS, min_size=1, max_size=12).map(
    lambda text: unicodedata.normalize("NFC", " ".join(f"{text}x".split()))
)
ABILITIES = ["Elite", "Hard to Kill", "Dead-eye", "Scary (2)", "Leadership (3/2)"]
PROFILES = st.fixed_dictionaries(
    {
        "name": NAMES,
        "skill": st.integers(1, 30),
        "might": st.builds("{}d6{:+d}".format, st.integers(1, 8), st.integers(-9, 9)),
        "toughness": st.integers(1, 60),
        "move": st.integers(1, 96).map(lambda halves: halves / 2),
        "shield": st.integers(-3, 0),
        "points": st.integers(0, 10_000),
        "abilities": st.lists(st.sampled_from(ABILITIES), min_size=1, unique=True),
    }
)
LISTS = st.lists(
    PROFILES,
    min_size=1,
    max_size=3,
    unique_by=lambda p: "".join(filter(str.isalpha, p["name"].lower())),
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 99) | st.sampled_from(["", "Buck", "2d6", 1.5]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "profile", "count", "skill"]), inner, max_size=3)
    ),
    max_leaves=5,
)
KEYS = ["name", "profiles", "fighters", "abilities", "traits", "rider", "points", "ruleset"]
KEYS += ["document", "version", "forces", "zones", "chapters", "elements", "house_rules", "skill"]


def clean(listed):
    return profiles(json.dumps(listed), "a.json")


@pytest.mark.slow
@settings(max_examples=60)
@given(
    LISTS, st.lists(NAMES, min_size=1, max_size=2), st.sampled_from(["toml", "json", "csv", "xlsx"])
)
def test_what_is_exported_reads_back_the_same(listed, traits, form):
    listed = clean([profile | {"traits": traits} for profile in listed])
    data = written(find_ruleset("shieldbash"), "profiles", {"profiles": listed}, form)
    assert profiles(data, f"a.{form}") == listed


@pytest.mark.slow
@settings(max_examples=60)
@given(LISTS, st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.data())
def test_a_table_reads_the_same_however_it_is_laid_out(listed, delimiter, encoding, data):
    keys = data.draw(st.permutations(list(listed[0])))
    case = data.draw(st.sampled_from([str.upper, str.title]))
    text = io.StringIO()
    rows = csv.writer(text, delimiter=delimiter, quoting=data.draw(st.sampled_from([0, 1])))
    rows.writerows([["A title"], []][: data.draw(st.integers(0, 2))])
    rows.writerow(map(case, keys))
    for profile in listed:
        cells = profile | {"abilities": ", ".join(profile["abilities"])}
        # A leading apostrophe is a spreadsheet's own mark.
        cells["name"] = profile["name"] = profile["name"].lstrip("' ")
        rows.writerow(cells[key] for key in keys)
    assert profiles(text.getvalue().encode(encoding)) == clean(listed)


@settings(max_examples=60)
@given(PROFILES, st.sampled_from([" ", ", ", "; ", "\n"]), st.data())
def test_a_stat_line_reads_the_same_in_any_order(profile, between, data):
    labels = {"skill": "Sk", "might": "Mt", "toughness": "T", "move": "MA", "shield": "Shield"}
    parts = [f"{label} {profile[key]}" for key, label in labels.items()]
    parts = data.draw(
        st.permutations([*parts, f"{profile['points']} points", *profile["abilities"]])
    )
    (found,) = profiles(f"Buck:\n{between.join(parts)}", "pasted")
    (wanted,) = clean([profile | {"name": "Buck"}])
    assert sorted(found.pop("abilities")) == sorted(wanted.pop("abilities"))
    assert found == wanted


FILES = {
    "a.csv": CLEAN.encode(),
    "a.json": json.dumps(PATROL).encode(),
    "a.toml": b'[[profiles]]\nname = "Buck"\nskill = 12\nmight = "2d6"\ntoughness = 6\n',
    "a.txt": b"Buck: Sk 14 Mt 2d6+2 Elite, T 6 Leader(3/2) MA 4 46 points (1) Shield -2",
    "a.xlsx": workbook(ROWS),
}


@pytest.mark.slow
@settings(max_examples=200)
@given(st.sampled_from(sorted(FILES)), st.floats(0, 1), st.integers(0, 8), st.binary(max_size=6))
def test_a_damaged_file_gives_profiles_or_problems(name, place, cut, noise):
    at = int(place * len(FILES[name]))
    reading = read(FILES[name][:at] + noise + FILES[name][at + cut :], name)
    assert reading.profiles or reading.problems


@pytest.mark.slow
@settings(max_examples=200)
@given(st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=3), st.sampled_from([{}, PATROL]))
def test_any_data_gives_a_document_or_problems(changes, base):
    reading = read(json.dumps(base | changes), "a.json")
    assert reading.problems or reading.sound()["name"]
