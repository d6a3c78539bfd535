import json
import random

import pytest

pytestmark = pytest.mark.slow


@pytest.fixture
def over(solo):
    dice = random.Random(1)
    while solo.game["result"] is None:
        solo.play_one(dice)
    return solo


def review_of(server, path):
    for _ in range(100):
        review = server.request("POST", f"{path}/review", json={}).json()
        if review["progress"] == 1:
            break
    return review


def test_an_exported_game_imports_with_its_replay_and_can_be_reviewed(server, over):
    record = server.request("GET", f"{over.path}/record").content
    imported = server.request("POST", "records", content=record).json()
    path = f"games/{imported['id']}"
    assert imported["over"]
    texts = [
        [event["text"] for event in server.request("GET", f"{each}/replay").json()["events"]]
        for each in (path, over.path)
    ]
    # Its importer sits at no side, and is told only what both were.
    assert texts[0] == [text for text in texts[1] if text in texts[0]]
    assert len(texts[0]) > 10
    review = review_of(server, path)
    assert len(review["costliest"]) == 2
    assert review["chances"][-1]["chance"] == {0: 1, 1: 0, None: 0.5}[over.game["result"]["winner"]]


def test_a_damaged_record_is_refused_by_its_name_and_adds_no_game(server, over):
    record = server.request("GET", f"{over.path}/record").json()
    for content in (b"", b"\xff\xfe\x00", b"[]", json.dumps({**record, "events": 3}).encode()):
        reply = server.request("POST", "records?name=battle.json", content=content)
        assert 400 <= reply.status_code < 500
        assert reply.json()["message"].startswith("battle.json")
    assert len(server.request("GET", "games").json()["games"]) == 1


def test_playing_on_starts_a_new_game_and_leaves_the_old_one(server, over):
    before = over.fetch()
    events = server.request("GET", f"{over.path}/replay").json()["events"]
    body = {"event": events[len(events) // 2]["number"], "players": ["person", "person"]}
    forked = server.request("POST", f"{over.path}/fork", json=body).json()
    game = server.request("GET", f"games/{forked['id']}").json()
    assert game["question"] is not None
    assert game["recipe"]["origin"]["page"] == f"game/{before['id']}/replay"
    assert over.fetch() == before


def test_a_game_in_progress_gives_nothing_away_by_review_or_fork(server, solo):
    fork = {"event": 0, "players": ["person", "person"]}
    for verb, body in (("review", {}), ("fork", fork)):
        reply = server.request("POST", f"{solo.path}/{verb}", json=body)
        assert "once it is over" in reply.json()["message"]


def test_a_request_cannot_name_a_bot_to_import(server, over, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    monkeypatch.syspath_prepend(tmp_path)
    players = ["person", "planted:Bot"]
    replies = [
        server.request("POST", f"{over.path}/fork", json={"event": 0, "players": players}),
        server.request("POST", "games", json={"ruleset": "scuffle", "players": players}),
    ]
    assert all("planted:Bot" in reply.json()["message"] for reply in replies)
    assert not (tmp_path / "ran").exists()
