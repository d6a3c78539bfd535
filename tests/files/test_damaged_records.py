import json
import re

import pytest

from tests.toy.play import race_after
from wartable.formats.records import load_match, match_from, record_of
from wartable.kernel.errors import DamagedRecordError
from wartable.kernel.match import start_match
from wartable.kernel.registry import ruleset_ids

pytestmark = pytest.mark.usefixtures("toy_rulesets")

REMOVED = object()
JUNK = [REMOVED, None, "junk", -7, 10**400, float("nan"), 0.5, True, [], [[]], {}, {"a": 1}]


def sound_text():
    return json.dumps(record_of(race_after("walk", "stride:0:1", "walk")))


def damaged(text, path, value):
    record = part = json.loads(text)
    *way, last = path
    for step in way:
        part = part[int(step) if isinstance(part, list) else step]
    last = int(last) if isinstance(part, list) else last
    if value is REMOVED:
        del part[last]
    else:
        part[last] = value
    return record


def paths_in(data, path=()):
    if isinstance(data, dict | list):
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield (*path, key)
            yield from paths_in(part, (*path, key))


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("format", "chess", "format: this is not a Wartable record"),
        ("version", 2, "version: it is version 2, and this Wartable reads up to 1. Upgrade"),
        ("version", True, "version: it should be a whole number"),
        ("ruleset", "rase", "ruleset: There is no ruleset called 'rase'. Did you mean 'race'?"),
        ("setup.length", 0, "setup: A track has a length"),
        ("setup.length", REMOVED, "setup: 'length' is missing"),
        ("generator", REMOVED, "generator: it is missing"),
        ("generator.2", 2**32, "generator.2: input should be less than"),
        ("checkpoint.turn", "3", "checkpoint.turn: it should be a number, not text"),
        ("checkpoint.turn", None, "checkpoint.turn: it should be a number, not null"),
        ("checkpoint.turn", REMOVED, "checkpoint: 'turn' is missing"),
        ("checkpoint.charms", [], "checkpoint: the rules cannot use it (IndexError"),
        ("checkpoint.places.0", float("inf"), "checkpoint.places.0: the number is out of"),
        ("checkpoint.places.0", -3.0, "checkpoint: the position is impossible: A runner"),
        ("tape.0", {"kind": "roll", "faces": [7]}, "tape.0.roll.faces.0: input should be less"),
        ("tape.0.key", REMOVED, "either a key or a spot"),
        ("events.3", REMOVED, "events: there should be 7, not 6"),
        ("events.2.number", 1, "events.2.number: it should be 2"),
        ("events.1.facts.text", 5, "events.1.facts.text: input should be a valid string"),
        ("events.3.changes.places", "far", "events.3.changes.places: it should be an object"),
        ("undo.0.last_event", 99, "undo.0.last_event: it is later"),
        ("undo.0.checkpoint.turn", 99, "undo.0.checkpoint: the game is already over"),
    ],
)
def test_the_error_names_the_file_the_field_and_the_cause(tmp_path, field, value, message):
    path = tmp_path / "battle.json"
    path.write_text(json.dumps(damaged(sound_text(), field.split("."), value)))
    with pytest.raises(DamagedRecordError, match=rf"battle\.json .*{re.escape(message)}"):
        load_match(path)


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b"null", b"\x89PNG\xff", b"[" * 100_000, b"9" * 5000, sound_text()[:-40].encode()],
    ids=["empty", "list", "null", "binary", "deep", "huge", "truncated"],
)
def test_a_file_that_is_no_record(tmp_path, content):
    path = tmp_path / "battle.json"
    path.write_bytes(content)
    with pytest.raises(DamagedRecordError, match=r"battle\.json cannot be opened"):
        load_match(path)


def opens_and_plays(record):
    try:
        moment = match_from(record).moment
    except DamagedRecordError:
        return False
    if moment.decision is not None:
        moment.after(moment.decision.options[0].key)
    return True


@pytest.mark.slow
def test_no_damage_anywhere_raises_another_error():
    text = sound_text()
    paths = list(paths_in(json.loads(text)))
    opened = [opens_and_plays(damaged(text, path, junk)) for path in paths for junk in JUNK]
    assert sum(opened) < len(opened) / 4


@pytest.mark.slow
@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_no_damage_to_a_real_game_raises_another_error(ruleset_id):
    match = start_match(ruleset_id, seed=3)
    for _ in range(30):
        match = match.at(match.moment.after(match.moment.decision.options[0].key))
    text = json.dumps(record_of(match))
    paths = [path for path in paths_in(json.loads(text)) if path[0] != "events"]
    chosen = paths[:: 1 + len(paths) // 250]
    opened = [
        opens_and_plays(damaged(text, path, JUNK[at % len(JUNK)])) for at, path in enumerate(chosen)
    ]
    assert sum(opened) < len(opened) / 2
