"""Bots that think in other processes."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from wartable.app import limits, thinking
from wartable.bots.roster import LEVELS
from wartable.kernel.errors import BadInputError
from wartable.kernel.registry import find_ruleset
from wartable.workers import BusyError, OverrunError, WorkerError, Workers

THINKER = LEVELS[1].id


def until_asked(seat):
    with seat.socket() as socket:
        while not socket.receive_json().get("game", {}).get("question"):
            pass
    return seat.refresh()


@pytest.mark.slow
def test_the_server_answers_while_a_bot_thinks_and_a_restart_resumes_it(server):
    seat = server.start(players=[THINKER, "person"])
    assert (seat.game["thinking"], seat.question, seat.game["deciding"]) == (True, None, 0)
    server.close()
    server.restart()
    assert server.request("GET", "games").json()["games"][0]["waiting_for"] == "computer"
    server.games.resume()
    while server.request("GET", "games").json()["games"][0]["waiting_for"] != "you":
        time.sleep(0.1)
    assert "pose" in seat.refresh().game["scene"]["pieces"]["1"]

    hint = seat.ask("hint")
    assert hint["keys"][0] in [choice["key"] for choice in seat.question["choices"]]


@pytest.mark.slow
def test_if_thinking_fails_the_script_moves_and_the_game_goes_on(server, monkeypatch, caplog):
    monkeypatch.setattr(thinking, "decide", os.getpid)
    assert until_asked(server.start(players=[THINKER, "person"])).question["seat"] == 1
    assert "failed to think" in caplog.text


def test_a_seat_can_be_left_to_a_bot_and_taken_back(shared):
    shared.do("autopilot", seat=1, bot="scripted")
    assert shared.choose("pass")["question"]["text"] == "Reds: duck?"
    shared.do("autopilot", seat=1, bot=None)
    shared.choose("duck")
    assert shared.choose("pass")["question"]["seat"] == 1
    assert "no player called" in shared.post("autopilot", seat=1, bot="os:system").json()["message"]


@pytest.mark.slow
def test_quick_bots_get_only_so_many_answers_within_a_request(server, monkeypatch):
    monkeypatch.setattr(limits, "ANSWERS_A_REQUEST", 1)
    seat = server.start(players=["scripted", "person"])
    assert seat.game["thinking"]
    assert until_asked(seat).question["seat"] == 1


@pytest.mark.slow
def test_a_worker_that_overruns_is_killed_and_replaced(monkeypatch):
    with closing(Workers(1)) as workers:
        first = workers.run(os.getpid)
        with pytest.raises(BadInputError, match="no ruleset called"):
            workers.run(find_ruleset, "chess")
        with pytest.raises(OverrunError, match="took over"):
            workers.run(time.sleep, 600, seconds=0.05)
        assert workers.run(os.getpid) not in (first, os.getpid())
        with pytest.raises(WorkerError, match="died"):
            workers.run(os._exit, 1)

        monkeypatch.setattr("wartable.workers.WAITING_JOBS", 0)
        with workers.borrowed() as worker, ThreadPoolExecutor() as threads:
            with pytest.raises(BusyError, match="too much"):
                workers.run(os.getpid)
            endless = threads.submit(worker.run, time.sleep, 600)
            workers.close()
            assert "stopping" in str(endless.exception())


@pytest.mark.slow
@pytest.mark.parametrize("is_batch", [False, True])
def test_a_worker_in_mid_job_ends_when_its_parent_is_killed(is_batch):
    job = "import time; print('begun', flush=True); time.sleep(600)"
    program = (
        f"import wartable.workers as w; w.Workers(1, is_batch={is_batch}).run(exec, {job!r}, {{}})"
    )
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) as parent:
        assert b"begun\n" in iter(parent.stderr.readline, b"")
        parent.kill()
        # The worker holds the same pipe, so it closes only when both have gone.
        parent.communicate(timeout=120)
