import time

import pytest

pytestmark = pytest.mark.slow

PLAN = {"kind": "simulate", "ruleset": "shieldbash", "scenario": "first-game", "games": 4}


def start(server, **changes):
    reply = server.request("POST", "lab/runs", json=PLAN | changes)
    assert reply.status_code == 201, reply.text
    return f"lab/runs/{reply.json()['id']}"


def once(server, path, test):
    """The run when it passes the test, or else when it ends."""
    while True:
        run = server.request("GET", path).json()
        if test(run) or run["state"] not in ("running", "stopping"):
            return run
        time.sleep(0.1)


def ended(server, path):
    return once(server, path, lambda _: False)


def test_a_run_leaves_a_report_rows_and_replays_that_outlast_the_server(server):
    path = start(server)
    assert ended(server, path)["state"] == "finished"
    server.restart()
    (run,) = server.request("GET", "lab/runs").json()["runs"]
    assert (run["state"], run["done"], run["total"]) == ("finished", 4, 4)
    assert (
        "Linebuck Recruits against Turnip Thieves" in server.request("GET", path).json()["article"]
    )
    assert len(server.request("GET", f"{path}/files/games.csv").text.splitlines()) == 5
    assert (
        "attachment"
        in server.request("GET", f"{path}/files/report.html").headers["content-disposition"]
    )
    game = server.request("POST", f"{path}/games/3").json()["id"]
    assert server.request("GET", f"games/{game}/replay").status_code == 200
    assert "No game 4" in server.request("POST", f"{path}/games/4").json()["message"]


def test_a_run_is_cancelled_goes_on_and_is_deleted_in_mid_play(server):
    path = start(server, games=10_000_000)
    assert once(server, path, lambda run: run["done"])["state"] == "running"
    assert "still playing" in server.request("POST", "lab/runs", json=PLAN).json()["message"]
    server.request("POST", f"{path}/cancel")
    stopped = ended(server, path)
    assert (stopped["state"], "Stopped after" in stopped["article"]) == ("stopped", True)
    server.request("POST", f"{path}/resume")
    assert once(server, path, lambda run: run["done"] > stopped["done"])["state"] == "running"
    server.request("DELETE", path)
    assert list((server.folder / "lab").iterdir()) == []


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"bots": ["scripted", "my_bots:Bold"]}, "no bot called"),
        ({"forces": ["recruits", "mine.toml"]}, "no force called"),
        ({"games": 0}, "games"),
        ({"kind": "sweep", "vary": "luck"}, "what to vary"),
    ],
)
def test_a_bad_plan_starts_nothing(server, changes, message):
    reply = server.request("POST", "lab/runs", json=PLAN | changes)
    assert (reply.status_code, message in reply.json()["message"]) == (400, True)
    assert server.request("GET", "lab/runs").json() == {"runs": []}


def test_the_odds_are_those_of_the_rules(server):
    question = {"attacker": "Knights", "defender": "Spears", "flags": {"going": "bad"}}
    subjects = server.request("POST", "odds/hordes", json=question).json()["subjects"]
    assert [sum(row["chance"] for row in s["rows"]) for s in subjects] == pytest.approx([1, 1])
    refused = server.request("POST", "odds/hordes", json=question | {"attacker": "Nights"})
    assert "Did you mean" in refused.json()["message"]


def test_a_game_whose_number_is_absurd_is_refused(server):
    path = start(server)
    assert server.request("POST", f"{path}/games/{10**400}").status_code == 400
    assert server.request("DELETE", path).is_success
