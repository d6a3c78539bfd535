"""Honest records pass `verify`, and forged ones fail.

Those in `records/by-link` are the first release's, made by `tests/server/eventful.py`.
"""

import copy
import gzip
import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from tests.server.conftest import Server
from tests.server.eventful import eventful_record
from tests.server.test_bad_requests import spoiled_value
from wartable.app import limits
from wartable.formats.records import match_from, record_of
from wartable.formats.verifying import audit
from wartable.kernel.dice import Seal, SealedDice, commitment_to
from wartable.kernel.errors import BadInputError
from wartable.kernel.match import start_match
from wartable.kernel.moment import opened

RELEASED = sorted((Path(__file__).parent / "records" / "by-link").glob("*.json.gz"))
MASTERED = ("rounds", "age-of-magic")
released = pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)


def record_in(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def found_in(record):
    has_master = record["ruleset"] in MASTERED
    return audit(record, "it", record["dice"]["commitment"], "b" * 32, 1, has_master)


def without_rules(record):
    """As if its ruleset were not installed, which leaves only the checks that need none."""
    return audit(
        record | {"ruleset": "unknown"}, "it", None, None, 1, record["ruleset"] in MASTERED
    )


def uses(record):
    """Each event with casts, and the entries for them in the tape of its step, if it has one."""
    events = []
    for event in record["events"][1:]:
        events.append(event)
        if "ending" in event:
            yield events, event["ending"].get("tape")
            events = []
    yield events, record["tape"]


def recast(record, wanted, burn, in_tapes=False):
    """Rolls the whole game again. Before each die, `burn` uses up numbers until one is wanted."""
    sealed = record["dice"]
    dice = SealedDice(Seal(sealed["commitment"], sealed["seed"], sealed["entropy"]), 0, [])
    for events, tape in uses(record):
        entries = []
        for event in events:
            casts, faces = [], []
            for cast in event.pop("casts", []):
                if "bag" in cast:
                    entries.append({"kind": "draw", "value": dice.pick(cast["bag"]), "seat": -1})
                    casts += dice.take_casts()
                for _ in cast.get("faces", []):
                    while not wanted(dice.copy().face()):
                        value = burn(dice)
                        entries += [{"kind": "draw", "value": value, "seat": -2}] * in_tapes
                    faces.append(dice.face())
                    casts += dice.take_casts()
                    entries.append({"kind": "roll", "faces": faces[-1:]})
            event["casts"] = casts
            if "dice" in event["facts"]:
                event["facts"]["dice"] = faces[-len(event["facts"]["dice"]) :]
        if tape is not None:
            tape[:] = [entry for entry in tape if entry["kind"] == "answer"] + entries
    sealed["used"] = record["generator"][3] = dice.counter


def is_six(face):
    return face == 6


def strip(record, tapes):
    for events, tape in uses(record):
        for event in events:
            event.pop("casts", None)
            event["facts"].pop("dice", None)
        if tape and tapes:
            tape[:] = [entry for entry in tape if entry["kind"] == "answer"]
    record["dice"]["used"] = record["generator"][3] = 0


def rolling(record):
    """The events of each step that has dice, with its tape."""
    return [
        (events, tape)
        for events, tape in uses(record)
        if tape
        and any("dice" in event["facts"] and "d6" not in event["facts"]["text"] for event in events)
    ]


def shown(events):
    return next(event for event in reversed(events) if "dice" in event["facts"])


def change_a_tape(record):
    roll = [entry for entry in rolling(record)[-1][1] if entry["kind"] == "roll"][-1]
    roll["faces"][-1] = roll["faces"][-1] % 6 + 1


def move_dice_to_the_next_step(record):
    events, _ = rolling(record)[0]
    event, later = shown(events), record["events"][events[-1]["number"] + 1]
    later["casts"] = event.pop("casts") + later.get("casts", [])
    del event["facts"]["dice"]


def hide_the_last_roll_of_each_step(record):
    for events, _ in rolling(record):
        del shown(events)["facts"]["dice"]


def cut_short(record):
    del record["events"][rolling(record)[-2][0][-1]["number"] + 1 :]
    casts = [cast for event in record["events"] for cast in event.get("casts", [])]
    used = sum(len(cast.get("faces", [0])) for cast in casts)
    record["dice"]["used"] = record["generator"][3] = used
    record.update(last_event=len(record["events"]) - 1, tape=[])


def swap_two_events(record):
    events = record["events"]
    events[3], events[4] = events[4], events[3]


def take_back_unseen(record):
    events, _ = rolling(record)[0]
    events[-1]["ending"] = {"back_to": events[0]["number"] - 1}


FORGERIES = {
    "sixes, the rest as bounds": lambda one: recast(one, is_six, lambda dice: dice.below(6)),
    "sixes, the rest as draws": lambda one: recast(one, is_six, lambda dice: dice.pick([1] * 6)),
    "sixes, the rest unshown": lambda one: recast(one, is_six, lambda dice: dice.face()),
    "sixes, the rest as draws on the tapes": lambda one: recast(
        one, is_six, lambda dice: dice.pick([1] * 6), in_tapes=True
    ),
    "no ones": lambda one: recast(one, lambda face: face > 1, lambda dice: dice.pick([0, 1])),
    "stripped": lambda one: strip(one, tapes=False),
    "a tape changed": change_a_tape,
    "a tape dropped": lambda one: rolling(one)[0][0][-1].update(ending={}),
    "a roll added": lambda one: rolling(one)[0][1].insert(0, {"kind": "roll", "faces": [6]}),
    "dice moved": move_dice_to_the_next_step,
    "dice hidden": hide_the_last_roll_of_each_step,
    "dice for nobody": lambda one: shown(rolling(one)[0][0]).update(seen_by=-2),
    "cut short": cut_short,
    "an event left out": lambda one: one["events"].pop(5),
    "events swapped": swap_two_events,
    "an untold take-back": take_back_unseen,
}


@pytest.mark.slow
@released
def test_a_released_record_passes_with_any_rules_and_after_it_is_saved_again(path):
    record = record_in(path)
    again = json.loads(json.dumps(record_of(match_from(record))))
    for found in (found_in(record), found_in(again), without_rules(record)):
        assert (found.problems, found.shown > 50) == ([], True)
    assert (found.confirmed, found.improvised > 0) == (0, record["ruleset"] in MASTERED)


@pytest.mark.slow
@released
@pytest.mark.parametrize("forgery", FORGERIES)
def test_a_forgery_of_a_released_record_fails_without_any_rules(path, forgery):
    record = record_in(path)
    FORGERIES[forgery](record)
    assert without_rules(record).problems


@released
def test_a_released_record_with_no_trace_of_its_dice_fails(path):
    record = record_in(path)
    strip(record, tapes=True)
    assert "It has no dice" in found_in(record).problems[-1]


@pytest.mark.slow
def test_a_spoiled_record_gets_a_verdict_or_a_clear_error():
    record, chance, verdicts = record_in(RELEASED[0]), random.Random(1), 0
    for _ in range(150):
        with suppress(BadInputError):
            found = audit(spoiled_value(record, chance), "it", None, None)
            verdicts += bool(" ".join(found.problems).encode())
    assert verdicts > 0


def test_only_a_game_master_rolls_at_will():
    record = record_in(next(path for path in RELEASED if path.name.startswith("rounds")))
    assert "no game master" in audit(record, "it", None, None, has_master=False).problems[0]


@pytest.fixture(scope="module", params=["shieldbash", "age-of-magic"])
def todays(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "REQUESTS_AT_ONCE", 10**9)
        server = Server(tmp_path_factory.mktemp("data"))
        try:
            return eventful_record(server, request.param, seed=1, turns=30)
        finally:
            server.close()


@pytest.mark.slow
def test_every_step_of_a_game_under_these_rules_is_confirmed(todays):
    found = found_in(todays)
    assert (found.problems, found.confirmed) == ([], found.steps)
    assert found.shown > 10


def burn_one_number(record):
    """The least that a host could cheat by, with every trace of it made good."""
    asked = iter([False])
    recast(record, lambda _: next(asked, True), lambda dice: dice.pick([0, 1]), in_tapes=True)


def change_a_position(record):
    record["events"][rolling(record)[0][0][-1]["number"]]["changes"]["gift"] = 1


@pytest.mark.slow
@pytest.mark.parametrize("forge", [burn_one_number, change_a_position])
def test_under_these_rules_a_forgery_fails_however_well_it_hangs_together(todays, forge):
    record = copy.deepcopy(todays)
    forge(record)
    assert "breaks the rules" in " ".join(found_in(record).problems)


def sealed_match(ruleset):
    match, seed = start_match(ruleset, 1), "5" * 64
    rules = record_of(match)["code"]["rules"]
    dice = SealedDice(Seal(commitment_to(seed, ""), seed, ["", "b" * 32], rules), 0, [])
    return match.at(opened(match.ruleset.start(match.setup), dice))


@pytest.mark.usefixtures("toy_rulesets")
def test_a_bag_cannot_be_stacked():
    match = sealed_match("race")
    record = json.loads(json.dumps(record_of(match.at(match.moment.after("keep")))))
    assert found_in(record).problems == []
    cast = next(one for event in record["events"] for one in event.get("casts", []) if "bag" in one)
    cast["bag"] = [cast["value"]] * len(cast["bag"])
    assert "another bag" in found_in(record).problems[0]


def test_undo_after_a_restart_keeps_a_roll_that_no_event_had_taken():
    match = sealed_match("hordes")
    match.moment.dice.face()
    moment = match.moment
    while moment.log is match.moment.log:
        moment = moment.after(moment.decision.options[0].key)
    undone = match_from(record_of(match.at(moment))).moment.before
    assert undone.dice.casts == match.moment.dice.casts != []
