"""A table that others can reach: who owns it, what they may send, and where its links lead."""

import re
import socket
from importlib import import_module
from pkgutil import iter_modules
from types import SimpleNamespace

import psutil
import pytest
from fastapi import FastAPI
from starlette.websockets import WebSocketDisconnect

from tests.server.fixtures import OWNER_KEY
from wartable.app import limits
from wartable.kernel.errors import BadInputError
from wartable.server import owner_routes
from wartable.server.hosting import shared_hosting
from wartable.server.site import Site


def listed_routes(server):
    site, app = Site(server.games, server.folder, server.hosting), FastAPI()
    for found in iter_modules(owner_routes.__path__):
        app.include_router(import_module(f"{owner_routes.__name__}.{found.name}").routes(site))
    paths = app.openapi()["paths"]
    return [(method, re.sub(r"\{.*?\}", "x", path)[1:]) for path in paths for method in paths[path]]


def test_every_route_of_the_owners_is_refused_to_strangers_and_to_guests(hosted, pair):
    routes = listed_routes(hosted)
    assert {"games", "library", "lab"} <= {path.split("/")[0] for _, path in routes}
    for method, path in routes:
        for token in ("", pair[1].token):
            assert hosted.request(method, path, token).status_code == 403, (method, path)


def test_a_game_needs_one_of_its_own_tokens(hosted, pair):
    other = hosted.start()
    for token in ("", "guess", pair[1].token):
        assert hosted.request("GET", other.path, token).status_code == 403
        with (
            type(other)(hosted, other.game, token).socket() as refused,
            pytest.raises(WebSocketDisconnect),
        ):
            refused.receive_text()


def test_a_page_on_another_site_cannot_open_a_socket(solo):
    foreign = {"Origin": "http://elsewhere.example"}
    with pytest.raises(WebSocketDisconnect), solo.socket(headers=foreign):
        pass


def test_only_a_player_may_send_a_large_body_and_not_a_huge_one(hosted, pair):
    host, guest = pair

    def status(seat, size):
        return seat.request("POST", "/chat", json={"text": "x" * size}).status_code

    assert status(host.spectator(), limits.ANYONES_BODY_BYTES) == 413
    assert status(guest, limits.ANYONES_BODY_BYTES) == 400
    assert status(guest, limits.PLAYERS_BODY_BYTES) == 413
    assert guest.request("POST", "/chat", content=iter([b"{}"])).status_code == 413


def test_a_guest_who_floods_is_slowed_and_nobody_else_is(hosted, pair, monkeypatch):
    host, guest = pair
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 5 * limits.CHAT)
    hosted.restart()
    statuses = [guest.post("chat", text="Hey!").status_code for _ in range(6)]
    assert statuses == [200] * 5 + [429]
    assert host.post("choose", answer="pass").status_code == 200


def test_sockets_are_limited_in_number_and_must_make_sense(pair, monkeypatch):
    _, guest = pair
    monkeypatch.setattr(limits, "SOCKETS_A_PLAYER", 1)
    with guest.socket(guest.game["version"]) as first:
        first.receive_json()
        with guest.socket() as second, pytest.raises(WebSocketDisconnect):
            second.receive_json()
        first.send_json({"type": "pointer", "at": "<b>"})
        with pytest.raises(WebSocketDisconnect):
            first.receive_json()


def test_on_a_home_network_the_invitation_leads_to_this_machines_address(server, monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "wlan0": "192.168.1.20",
        "eth0": "192.168.7.7",
    }
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=at)]
        for name, at in interfaces.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    states = {name: SimpleNamespace(isup=name != "eth0") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    server.hosting = shared_hosting(OWNER_KEY, "0.0.0.0", "0.0.0.0", 8642, None)
    assert server.hosting.addresses == ("http://192.168.1.20:8642/", "http://10.8.0.2:8642/")
    server.restart()

    host = server.start(players=["person", "guest"])
    link = host.request("GET", "/links?base=http://localhost:8642/").json()["links"][0]
    assert link["url"].startswith(f"http://192.168.1.20:8642/#/join/{host.game['id']}/")
    assert link["qr"].startswith("data:image/svg+xml")


def test_a_public_address_is_tidied_or_refused():
    hosting = shared_hosting(OWNER_KEY, "::1", "::1", 1, "https://Table.example.org:443/war")
    assert hosting.addresses == ("https://table.example.org/war/",)
    assert (hosting.public_origin, hosting.names[-1]) == (
        "https://table.example.org",
        "table.example.org",
    )
    for url in (
        "table.example.org",
        "ftp://x.example",
        "https://x.example:port",
        "https://x.example/#/",
    ):
        with pytest.raises(BadInputError, match="--url takes"):
            shared_hosting(OWNER_KEY, "::1", "::1", 1, url)
