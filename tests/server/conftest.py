from contextlib import contextmanager

import pytest
from fastapi.testclient import TestClient

from tests.server.fixtures import OWNER_KEY, scuffle_installed, seeded_games
from wartable.app import limits
from wartable.app.store import Store
from wartable.kernel.json_data import patched
from wartable.server.app import create_app
from wartable.server.hosting import Hosting

__all__ = ["scuffle_installed"]


class Server:
    """A server on a folder, with a note of every reply that it has given."""

    def __init__(self, folder, hosting=None):
        self.hosting = hosting or Hosting(OWNER_KEY)
        self.folder = folder
        self.replies = []
        self._open()

    def _open(self):
        self.store = Store(self.folder)
        self.games = seeded_games(self.store)
        app = create_app(self.games, self.hosting)
        self.client = TestClient(app, "http://localhost:8642", raise_server_exceptions=False)

    def close(self):
        self.games.close()
        self.store.close()

    def game(self, game_id):
        """As it is stored, secrets and all."""
        return self.store.read(game_id).opened()[0]

    def restart(self):
        self.close()
        self._open()

    def request(self, method, path, token=None, headers=None, **options):
        """As the owner, unless a token is given. An empty one makes a stranger."""
        if token is None:
            token = self.hosting.owner_key
        headers = {**({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})}
        reply = self.client.request(method, f"/api/v1/{path}", headers=headers, **options)
        self.replies.append(reply.text)
        return reply

    def start(self, ruleset="scuffle", players=("person", "scripted"), **recipe):
        reply = self.request(
            "POST", "games", json={"ruleset": ruleset, "players": players, **recipe}
        )
        assert reply.status_code == 201, reply.text
        return Seat(self, reply.json())


class Seat:
    """One game, as a browser follows it."""

    def __init__(self, server, game, token=None):
        self.server = server
        self.token = token
        # The text of every reply that it has had.
        self.sent = []
        self.game = game
        self.path = f"games/{game['id']}"

    @property
    def question(self):
        return self.game["question"]

    def request(self, method, tail="", **options):
        reply = self.server.request(method, self.path + tail, self.token, **options)
        self.sent.append(reply.text)
        return reply

    def fetch(self):
        return self.request("GET").json()

    def refresh(self):
        self.game = self.fetch()
        return self

    def links(self):
        """The token in each link, by its kind and, for an invitation, its player."""
        links = self.request("GET", "/links?base=http://localhost/").json()["links"]
        return {
            link["player"] if link["kind"] == "invitation" else link["kind"]: link["url"].split(
                "/"
            )[-1]
            for link in links
        }

    def invited(self, player="guest:#1"):
        return Seat(self.server, self.game, self.links()[player])

    def join(self, entropy="b" * 32, **joining):
        reply = self.request("POST", "/join", json={"entropy": entropy, **joining})
        assert reply.status_code == 200, reply.text
        self.token = reply.json()["token"]
        return self.refresh()

    def spectator(self):
        return Seat(self.server, self.game, self.links()["watch"]).refresh()

    @contextmanager
    def socket(self, since=None, **options):
        address = f"ws://localhost:8642/api/v1/{self.path}/socket"
        if self.token is None:
            key = {"Authorization": f"Bearer {self.server.hosting.owner_key}"}
            options["headers"] = key | options.get("headers", {})
        with self.server.client.websocket_connect(address, **options) as socket:
            socket.send_json({"token": self.token or "", "since": since})
            yield socket

    def post(self, verb, **body):
        body = {"revision": self.game["revision"], **body}
        return self.request("POST", f"/{verb}", json=body)

    def ask(self, verb, **body):
        reply = self.post(verb, **body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def do(self, verb, **body):
        news = self.ask(verb, **body)
        if "patch" in news:
            is_next = news["since"] == self.game["version"]
            scene = patched(self.game["scene"], news["patch"]) if is_next else self.fetch()["scene"]
            news["scene"] = scene
        self.game = news
        return news

    def choose(self, *answers):
        return self.do("choose", draft=answers[:-1], answer=answers[-1])

    def deploy(self):
        while self.question["delegate"]:
            self.do("delegate")
        return self

    def play_one(self, dice):
        """Draft at random, with a preview at each stage, until a choice commits."""
        question, draft = self.question, []
        while True:
            choice = dice.choice(question["choices"])
            self.ask("preview", draft=draft, answer=choice["key"])
            draft.append(choice["key"])
            if choice["commits"]:
                return self.choose(*draft)
            question = self.ask("draft", draft=draft)


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "data")
    yield server
    server.close()


@pytest.fixture
def hosted(tmp_path, monkeypatch):
    """A server that lets guests in. Tests are quicker than people, so its rates are lifted."""
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 10**9)
    server = Server(tmp_path / "hosted")
    yield server
    server.close()


@pytest.fixture
def pair(hosted):
    """Ann the host and Bo her guest, deployed, with Ann to move. Each has only a seat's token."""
    owner = hosted.start(players=["person", "guest"], name="Ann", entropy="a" * 32)
    guest = owner.invited().join(name="Bo")
    host = Seat(hosted, owner.game, owner.links()["seat"])
    for seat in (host, guest):
        seat.refresh().do("delegate")
    return host.refresh(), guest


@pytest.fixture
def solo(server):
    """A deployed game against the computer."""
    return server.start().deploy()


@pytest.fixture
def shared(server):
    """A deployed game for two people at one screen."""
    return server.start(players=["person", "person"]).deploy()
