import pytest


@pytest.mark.slow
@pytest.mark.parametrize(
    ("verb", "body", "status", "error", "words"),
    [
        ("choose", {"answer": "pass", "revision": 1}, 409, "stale", "revision 1"),
        ("undo", {"revision": 99}, 409, "stale", "revision 99"),
        ("choose", {"answer": "fly"}, 422, "illegal", "'fly' is not an option"),
        ("choose", {"answer": {"x": 1, "y": 1}}, 422, "illegal", "not a point"),
        (
            "choose",
            {"draft": ["pick:0", "move"], "answer": {"x": 0, "y": 0}},
            422,
            "illegal",
            "far",
        ),
        ("choose", {"draft": ["pass"], "answer": "pick:2"}, 422, "illegal", "commits"),
        ("choose", {}, 400, "malformed", "answer"),
        ("choose", {"answer": {"x": 1e99, "y": 0}}, 400, "malformed", "answer"),
        ("choose", {"answer": "pass", "revision": "2"}, 400, "malformed", "revision"),
        ("choose", {"answer": "pass", "seed": 1}, 400, "malformed", "seed"),
        ("order", {"seat": 0, "kind": "duck", "order": "maybe"}, 400, "malformed", "order"),
        ("draft", {"draft": ["pick:0"] * 50}, 400, "malformed", "draft"),
    ],
)
def test_a_bad_request_is_explained_and_changes_nothing(solo, verb, body, status, error, words):
    before = solo.fetch()
    reply = solo.post(verb, **body)
    assert (reply.status_code, reply.json()["error"]) == (status, error)
    assert words in reply.json()["message"]
    assert solo.fetch() == before


@pytest.mark.parametrize(
    "content",
    [
        b"{",
        b"[]",
        b"\xff\xfe\xfd",
        b'{"revision": 2, "answer": {"x": NaN, "y": 0}}',
        b'{"revision": 2, "answer": "\\ud800"}',
    ],
)
def test_a_body_that_is_not_a_choice_is_malformed(server, solo, content):
    headers = {"Content-Type": "application/json"}
    reply = server.request("POST", f"{solo.path}/choose", content=content, headers=headers)
    assert (reply.status_code, reply.json()["error"]) == (400, "malformed")


def test_a_choice_sent_twice_is_taken_once(solo):
    replies = [solo.post("choose", draft=["pick:0"], answer="shift:0:1") for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 409]


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ({"ruleset": "scufle"}, "Did you mean 'scuffle'?"),
        ({"scenario": "moon"}, "no scenario called 'moon'"),
        ({"players": ["person", "genius"]}, "no player called 'genius'"),
        ({"players": ["scripted", "random"]}, "At least one"),
        ({"players": ["person"]}, "2 seats"),
        ({"settings": ["bets"]}, "only for games between people"),
    ],
)
def test_a_bad_recipe_starts_no_game(server, recipe, words):
    reply = server.request("POST", "games", json={"ruleset": "scuffle", **recipe})
    assert reply.status_code == 400
    assert words in reply.json()["message"]
    assert server.request("GET", "games").json() == {"games": []}


@pytest.mark.slow
@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "elsewhere.example:8642", "Origin": "http://elsewhere.example:8642"},
        {"Host": "[broken"},
    ],
)
def test_another_site_can_neither_read_nor_play(server, solo, headers):
    before = solo.fetch()
    body = {"revision": before["revision"], "answer": "pass"}
    assert (
        server.request("POST", f"{solo.path}/choose", json=body, headers=headers).status_code == 403
    )
    assert server.request("GET", solo.path, headers=headers).status_code == 403
    assert solo.fetch() == before


@pytest.mark.parametrize("host", ["localhost:8642", "127.0.0.1:8642", "[::1]:8642"])
def test_the_tables_own_page_is_served_under_a_strict_policy(server, host):
    reply = server.client.get("/", headers={"Host": host, "Origin": f"http://{host}"})
    assert reply.status_code == 200
    assert "default-src 'none'; script-src 'self';" in reply.headers["Content-Security-Policy"]


def test_a_huge_body_is_refused(server):
    assert server.request("POST", "games", json={"ruleset": "x" * 2**24}).status_code == 413
