import json
import os

import pytest

from tests.toy.play import keys, kinds, race_after
from tests.toy.race import Race, RaceState
from wartable.formats.records import (
    event_json,
    head_of,
    load_match,
    match_from,
    record_of,
    save_match,
)
from wartable.kernel.decision import Spot
from wartable.kernel.errors import BadInputError

pytestmark = pytest.mark.usefixtures("toy_rulesets")

WON = ["walk", "stride:0:2", "walk", "stride:1:1"] * 3 + ["walk", "stride:0:2"]


def reopened(match, ruleset=None):
    return match_from(json.loads(json.dumps(record_of(match))), ruleset=ruleset)


@pytest.mark.parametrize("answers", [[], ["shove"], ["walk", Spot(0.1 + 0.2, 0.0)], WON])
def test_a_record_survives_a_round_trip(answers):
    match = race_after(*answers)
    loaded = reopened(match)
    assert record_of(loaded) == record_of(match)
    assert loaded.moment.state.result() == match.moment.state.result()


def test_a_record_is_its_head_its_set_up_and_its_events():
    match = race_after("shove")
    events = [event_json(event) for event in match.moment.log.since(0)]
    assert record_of(match) == {**head_of(match), "setup": match.setup, "events": events}


def test_the_head_does_not_grow_with_the_game():
    short, long = (race_after(*["shove", "stand"] * turns, length=999) for turns in (2, 500))
    assert len(json.dumps(head_of(long))) < len(json.dumps(head_of(short))) + 20


def test_the_dice_to_come_are_kept():
    match = race_after("shove")
    assert reopened(match).moment.after("brace").log.facts == match.moment.after("brace").log.facts


def test_undo_survives():
    moment = reopened(race_after("walk", "stride:0:2")).moment
    assert (moment.before.state.places, keys(moment.before)[0]) == ([0.0, 0.0], "stride:0:1")
    assert moment.before.is_draft()
    assert "walk" not in kinds(moment.before)


class Corrected(Race):
    """The race after a change to its rules: a shove or a walk now asks nothing."""

    class State(RaceState):
        def shove(self, table, seat):
            table.report("shove", "Nothing happens.")

        walk = shove

    state_class = State


def test_a_tape_that_no_longer_fits_resumes_from_its_checkpoint_and_says_so():
    match = race_after("shove")
    loaded = reopened(match, Corrected())
    assert kinds(loaded.moment) == [*kinds(match.moment), "notice", "step"]
    assert (loaded.moment.decision.kind, loaded.moment.decision.seat) == ("act", 0)
    assert kinds(reopened(loaded, Corrected()).moment) == kinds(loaded.moment)


def test_undo_points_that_no_longer_fit_are_dropped():
    moment = reopened(race_after("walk", "stride:0:2"), Corrected()).moment
    assert (moment.before, moment.state.places) == (None, [2.0, 0.0])


def test_a_finished_game_opens_under_changed_rules():
    match = race_after(*WON)
    assert record_of(reopened(match, Corrected())) == record_of(match)


def test_saving_leaves_one_file_and_keeps_its_permissions(tmp_path):
    path = tmp_path / "race.json"
    path.touch(mode=0o600)
    save_match(race_after("shove"), path)
    assert keys(load_match(path).moment) == ["stand", "brace"]
    assert (list(tmp_path.iterdir()), path.stat().st_mode & 0o777) == ([path], 0o600)


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "race.json"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(BadInputError, match=r"race\.json cannot be written: No space"):
        save_match(race_after(), path)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInputError, match=r"gone\.json cannot be read"):
        load_match(tmp_path / "gone.json")
