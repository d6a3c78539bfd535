"""Nobody is the owner without the key, and the key stays in the data folder."""

import time
from http.cookies import SimpleCookie

import pytest

from tests.server.fixtures import OWNER_KEY
from wartable.server import owner
from wartable.server.hosting import Hosting, shared_hosting


def unlock(server, key=OWNER_KEY, **headers):
    reply = server.request("POST", "owner", "", headers, json={"key": key})
    server.client.cookies.clear()
    return next(iter(SimpleCookie(reply.headers.get("set-cookie", "")).values()), None)


def is_owner(server, cookie, value=None):
    headers = {"Cookie": f"{cookie.key}={value or cookie.value}"}
    return server.request("GET", "games", "", headers).status_code == 200


def ticket(server):
    return server.request("POST", "owner/ticket").json()["ticket"]


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1:8642", "[::1]:8642", "192.0.2.7"])
def test_no_address_makes_an_owner(server, solo, host):
    for method, path in [("GET", "games"), ("DELETE", solo.path), ("POST", "owner/ticket")]:
        assert server.request(method, path, "", {"Host": host}).status_code == 403
    assert server.request("GET", solo.path, "", {"Host": host}).status_code == 403
    assert [unlock(server, key) for key in (" ", "wrong")] == [None, None]


def test_the_cookie_is_a_session_that_scripts_cannot_read_and_not_the_key(server):
    cookie = unlock(server)
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "strict", "/")
    assert OWNER_KEY not in cookie.value
    assert cookie.value != unlock(server).value
    assert is_owner(server, cookie)
    assert server.request("GET", "games", cookie.value).status_code == 403
    assert unlock(server, cookie.value) is None
    for forged in (OWNER_KEY, f"9{cookie.value}", cookie.value[:-1], "..", "x.y.z"):
        assert not is_owner(server, cookie, forged)


def test_a_session_outlasts_a_restart_but_not_its_year_or_the_key(server, monkeypatch):
    cookie = unlock(server)
    server.restart()
    assert is_owner(server, cookie)
    assert not owner.is_session(cookie.value, "another-key-0123456789")
    later = time.time() + owner.SESSION_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert not is_owner(server, cookie)


@pytest.mark.parametrize(
    ("headers", "path", "is_secure"),
    [
        ({"Host": "example.org", "Origin": "https://example.org"}, "/war/", True),
        ({"Origin": "https://example.org"}, "/war/", True),
        ({}, "/war/", True),
        ({"Origin": "http://localhost:8642", "Referer": "http://localhost:8642/"}, "/", False),
        (
            {"Origin": "http://localhost:8642", "Referer": "http://localhost:8642/a;b/"},
            "/a%3Bb/",
            False,
        ),
    ],
)
def test_the_cookie_is_for_the_tables_path_alone(server, headers, path, is_secure):
    server.hosting = shared_hosting(OWNER_KEY, "::1", "::1", 1, "https://example.org/war/")
    server.restart()
    cookie = unlock(server, **headers)
    assert (cookie["path"], bool(cookie["secure"])) == (path, is_secure)


def test_a_cookie_that_holds_the_key_itself_is_taken_away(server):
    reply = server.request("GET", "owner", "", {"Cookie": f"wartable-0123abcd={OWNER_KEY}"})
    assert reply.json() == {"owner": False}
    assert SimpleCookie(reply.headers["set-cookie"])["wartable-0123abcd"]["max-age"] == "0"


def test_a_ticket_works_once_and_soon_and_only_for_a_session(server, monkeypatch):
    first, second, third = (ticket(server) for _ in range(3))
    assert server.request("GET", "games", first).status_code == 403
    assert is_owner(server, unlock(server, first))
    assert unlock(server, first) is None
    with monkeypatch.context() as patch:
        later = time.time() + owner.TICKET_SECONDS + 1
        patch.setattr(time, "time", lambda: later)
        assert unlock(server, second) is None
    server.hosting = Hosting(OWNER_KEY)
    server.restart()
    assert unlock(server, third) is None
