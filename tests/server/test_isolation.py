"""No request holds up another game."""

import json
import os
import random
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tools.served import Client, Served
from wartable.app import limits, play
from wartable.app.game_jobs import is_small
from wartable.app.request_bodies import Recipe
from wartable.formats.parts.forces import Forces
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset

# More than a server has threads by default.
CROWD = 45


def own_forces(ruleset_id):
    ruleset = find_ruleset(ruleset_id)
    names = ruleset.catalogue().scenarios[0].forces
    return [part_of(ruleset, Forces).force_named(name) for name in names]


@pytest.mark.slow
def test_while_one_games_rules_are_stuck_other_games_and_its_own_socket_go_on(tmp_path):
    """Its process is suspended, which is as long as any work on a crowded table could take."""
    plain = {"ruleset": "hordes", "players": ["person", "person"]}
    own = plain | {"forces": own_forces("hordes")}
    with (
        Served(tmp_path) as server,
        httpx.Client(timeout=120, trust_env=False) as http,
        ThreadPoolExecutor(CROWD) as threads,
    ):
        owner = Client(http, server.address, server.key)
        stuck = owner.call("games", own)
        path = f"games/{stuck['id']}"
        helpers = psutil.Process(server.process.pid).children()
        [worker] = [child for helper in helpers for child in helper.children()]
        key = {"Authorization": f"Bearer {server.key}"}
        address = f"ws://127.0.0.1:{server.port}/api/v1/{path}/socket"
        with connect(address, additional_headers=key, proxy=None) as socket:
            socket.send(json.dumps({"since": stuck["version"]}))
            socket.recv(120)
            worker.suspend()
            try:
                body = {"revision": stuck["revision"]}
                drafts = [threads.submit(owner.call, f"{path}/draft", body) for _ in range(CROWD)]
                while len(psutil.Process(server.process.pid).threads()) <= CROWD:
                    owner.call("games")
                for recipe in (plain, own):
                    assert owner.decide(owner.call("games", recipe), random.Random(1))["revision"]
                socket.send(json.dumps({"type": "ping", "looking": True}))
                assert json.loads(socket.recv(120))["type"] == "pong"
                assert not any(draft.done() for draft in drafts)
            finally:
                worker.resume()
        assert all(draft.result() == stuck["question"] for draft in drafts)


@pytest.mark.slow
def test_a_game_goes_on_in_another_process_when_its_own_has_gone(server):
    seat = server.start("hordes", ["person", "person"], forces=own_forces("hordes"))
    seat.play_one(random.Random(1))
    before = seat.fetch()
    with server.games.pools.games.borrowed() as worker:
        worker.reset()
    assert seat.fetch() == before
    assert seat.play_one(random.Random(1))["since"] == before["version"]


@pytest.mark.slow
def test_a_small_game_that_proves_demanding_moves_to_a_worker(server, monkeypatch):
    monkeypatch.setattr(limits, "SMALL_SECONDS", 0)
    seat = server.start("hordes", ["person", "person"])
    seat.play_one(random.Random(1))
    monkeypatch.setattr(play, "drafted", None)
    before = seat.game["version"]
    assert seat.play_one(random.Random(1))["since"] == before


@pytest.mark.slow
def test_a_job_that_overruns_is_refused_and_the_game_is_as_it_was(server, monkeypatch):
    seat = server.start("hordes", ["person", "person"], forces=own_forces("hordes"))
    before = seat.fetch()
    with server.games.pools.games.borrowed() as worker:
        psutil.Process(worker.run(os.getpid)).suspend()
    with monkeypatch.context() as patch:
        patch.setattr("wartable.workers.JOB_SECONDS", 0.01)
        reply = seat.post("resign")
    assert (reply.status_code, reply.json()["error"]) == (422, "overrun")
    assert seat.fetch() == before


@pytest.mark.parametrize(
    ("recipe", "facts", "small"),
    [
        ({"ruleset": "hordes", "players": ["guest", "person"]}, {}, True),
        ({"ruleset": "rounds"}, {}, True),
        ({"ruleset": "rounds", "players": ["person", "guest"]}, {}, False),
        ({"ruleset": "hordes", "scenario": {}}, {}, False),
        ({"ruleset": "hordes", "forces": ["one", {}]}, {}, False),
        ({"ruleset": "hordes"}, {"is_adopted": True}, False),
        ({"ruleset": "hordes"}, {"events": limits.SMALL_EVENTS + 1}, False),
    ],
)
def test_only_a_rulesets_own_content_is_played_in_the_servers_process(recipe, facts, small):
    assert is_small(Recipe(**recipe), **facts) == small


def test_a_guest_cannot_send_more_values_than_parse_at_once(pair):
    reply = pair[1].request("POST", "/choose", json={"draft": [0] * (limits.PLAYERS_VALUES + 1)})
    assert (reply.status_code, "values at most" in reply.json()["message"]) == (413, True)
