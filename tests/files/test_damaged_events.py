"""Whatever is done to a record's events, it is refused or it works, and never gives a fault."""

import gzip
import json
import random
from pathlib import Path

import pytest

import wartable
from tests.files.test_damaged_records import JUNK, damaged, paths_in
from tests.server.conftest import Server
from wartable.analysis.review.playing_on import watchable
from wartable.analysis.review.report import Review
from wartable.formats.records import match_from, record_of
from wartable.kernel.errors import DamagedRecordError
from wartable.kernel.moment import first_moment
from wartable.kernel.registry import ruleset_ids

ODDITIES = [*JUNK, "\ud800", "", 999, -1, 0, 1, [1], ["a"], [0.5, 0.5], [None], [{}], {"99": {}}]
TRIES = 40


def short_record(ruleset_id):
    """A few decisions from the thick of a game, given up there so that it can be replayed."""
    source = random.Random(3)
    kept = Path(__file__).parent.glob(f"records/version-1/{ruleset_id}.mid-*.json.gz")
    old = match_from(json.loads(gzip.decompress(next(kept).read_bytes())))
    match = old.at(first_moment(old.moment.checkpoint, 3))
    for _ in range(8):
        if match.moment.decision is not None:
            match = match.at(match.moment.after(source.choice(match.moment.decision.options).key))
    return json.dumps(record_of(watchable(match)))


def damages(text, tries, seed=0):
    """Each kind of field is as likely as any other, however many there are of it."""
    source, kinds = random.Random(seed), {}
    for path in paths_in(json.loads(text)):
        if path[0] == "events" and len(path) > 2:
            kinds.setdefault(tuple(k for k in path if not str(k).isdigit()), []).append(path)
    for _ in range(tries):
        path = source.choice(source.choice(list(kinds.values())))
        yield path, damaged(text, path, source.choice(ODDITIES))


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.close()


@pytest.mark.slow
@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_the_table_refuses_or_serves_a_record_with_any_damage(server, ruleset_id):
    text = short_record(ruleset_id)
    players = ["person"] * len(match_from(json.loads(text)).moment.state.sides())
    refused = 0
    for path, record in damages(text, TRIES):
        reply = server.request("POST", "records", content=json.dumps(record))
        if reply.status_code != 201:
            assert reply.status_code == 422, path
            assert "The record cannot be opened. " in reply.json()["message"]
            refused += 1
            continue
        game = f"games/{reply.json()['id']}"
        assert server.request("GET", f"{game}/replay").status_code in (200, 422), path
        fork = {"event": path[1], "players": players}
        assert server.request("POST", f"{game}/fork", json=fork).status_code in (201, 400, 422), (
            path
        )
    assert TRIES / 3 < refused < TRIES


@pytest.mark.slow
@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_a_file_with_any_damage_is_refused_or_can_be_reviewed(tmp_path, ruleset_id):
    file = tmp_path / "battle.json"
    for _, record in damages(short_record(ruleset_id), TRIES, seed=1):
        file.write_text(json.dumps(record))
        try:
            wartable.load(file)
        except DamagedRecordError:
            continue
        review = Review(watchable(match_from(record)))
        review.advance()
        assert review.progress > 0


def test_the_refusal_names_the_event(tmp_path):
    record = json.loads(short_record("hordes"))
    sound = record["events"][0]["changes"]["elements"]["1"]
    record["events"][2]["changes"] = {"elements": {"1": {"pose": ["a", "b", "c", "d"]}}}
    record["events"][3]["changes"] = {"elements": {"1": sound}}
    (tmp_path / "battle.json").write_text(json.dumps(record))
    with pytest.raises(DamagedRecordError, match=r"events\.2\.changes: .*'a' is not a number"):
        wartable.load(tmp_path / "battle.json")


def test_a_position_cannot_grow_from_event_to_event():
    record = json.loads(short_record("hordes"))
    for event in record["events"]:
        event["changes"] |= {f"{event['number']} {key}": 0 for key in range(900)}
    with pytest.raises(DamagedRecordError, match="out of all proportion"):
        match_from(record)
