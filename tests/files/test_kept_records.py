"""Records that earlier versions wrote. `python -m tools.record_fixtures` adds a new ruleset's."""

import copy
import gzip
import json
from pathlib import Path

import pytest

from wartable.app import replies, scenes, starting
from wartable.bots.roster import make_bot
from wartable.formats.records import event_json, match_from
from wartable.formats.restoring import MISFIT_NOTICE
from wartable.formats.verifying import audit
from wartable.kernel.generator import seeded
from wartable.kernel.json_data import patched
from wartable.kernel.registry import find_ruleset, ruleset_ids
from wartable.kernel.state import State

KEPT = sorted((Path(__file__).parent / "records").glob("version-*/*.json.gz"))
FINISHED = [path for path in KEPT if ".finished." in path.name]
RUNNING = [path for path in KEPT if path not in FINISHED]


def each(paths):
    return pytest.mark.parametrize(
        "path", paths, ids=lambda path: f"{path.parent.name}/{path.name}"
    )


def record_in(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def replay_of(match):
    game = starting.adopted(match, ["person", "person"], None, lambda: 1)
    viewer = game.viewer("person")
    return replies.replay(game, viewer), scenes.scene(game, viewer.seat)


class Amended(State):
    """A ruleset's state after a change to its rules: each step begins with a roll of seven dice."""

    def __init__(self, inner):
        self.inner = inner

    def step(self, table):
        table.roll(7, [20])
        self.inner.step(table)

    def copy(self):
        return Amended(self.inner.copy())

    def restored(self, snapshot):
        return Amended(self.inner.restored(snapshot))

    def result(self):
        return self.inner.result()

    def snapshot(self):
        return self.inner.snapshot()

    def seen_by(self, seat):
        return self.inner.seen_by(seat)

    def faults(self):
        return self.inner.faults()

    def sides(self):
        return self.inner.sides()


def amended(record):
    ruleset = copy.copy(find_ruleset(record["ruleset"]))
    start = ruleset.start
    ruleset.start = lambda setup: Amended(start(setup))
    return match_from(record, ruleset=ruleset)


def test_every_ruleset_has_a_finished_record_and_a_running_one():
    for paths in (FINISHED, RUNNING):
        assert {path.name.split(".")[0] for path in paths} >= set(ruleset_ids())
    assert any(".mid-reaction." in path.name for path in RUNNING)


@each(RUNNING)
def test_a_running_game_opens_with_its_past_and_plays_on(path):
    record = record_in(path)
    match = match_from(record)
    moment = match.moment
    assert [event_json(event) for event in moment.log.since(0)][: len(record["events"])] == record[
        "events"
    ]
    for _ in range(20):
        if (decision := moment.decision) is None:
            break
        bot = make_bot("scripted", match.ruleset, seeded(1, "bot"))
        moment = moment.after(bot.choose(moment.state.seen_by(decision.seat), decision).key)
    assert moment.log.number > record["last_event"]
    assert moment.state.faults() == []


@pytest.mark.slow
@each(FINISHED)
def test_a_finished_game_verifies_and_replays_the_same_after_a_change_of_rules(path):
    record = record_in(path)
    match = match_from(record)
    assert match.moment.result() is not None
    replay, last = replay_of(match)
    scene = replay["scene"]
    for event in replay["events"]:
        scene = patched(scene, event["patch"])
    assert scene["pieces"] == last["pieces"] != replay["scene"]["pieces"]
    assert replay_of(amended(record)) == (replay, last)
    found = audit(record, path.name, None, None)
    assert (found.problems, found.shown > 0) == ([], True)


@each(RUNNING)
def test_after_a_change_of_rules_a_running_game_keeps_its_past_and_says_so(path):
    record = record_in(path)
    moment = amended(record).moment
    events = [event_json(event) for event in moment.log.since(0)]
    past = len(record["events"])
    assert events[:past] == record["events"]
    assert events[past]["facts"] == {"kind": "notice", "text": MISFIT_NOTICE}
    assert len(moment.tape[0].faces) == 7
    assert moment.after(moment.decision.options[0].key).state.faults() == []
