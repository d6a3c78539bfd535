"""The server under load: 200 games by link on loopback, while the strongest bot thinks.

    python -m benchmarks.server

Each game has two players with open sockets, and answers a decision a second: which piece, which
action, where, or a reaction. Those that commit are synced to disk and pushed to both players. With
`--actions`, each game makes a whole action a second, which takes two or three decisions.
"""

import argparse
import asyncio
import gc
import random
import tempfile
import time
from collections import defaultdict
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import httpx
import psutil
from pydantic_core import from_json, to_json
from websockets.asyncio.client import connect

from tools.served import Client, Served
from wartable._build import engine_name
from wartable.app import play, replies, starting
from wartable.app.callers import OWNER
from wartable.app.games import Games
from wartable.app.request_bodies import PERSON
from wartable.app.store import Store
from wartable.bots.roster import LEVELS
from wartable.kernel.match import Match, start_match
from wartable.kernel.moment import Moment

WARM_UP_SECONDS = 3
LONG_GAME_EVENTS = 20_000

Timings = dict[str, list[float]]


class Browser:
    """One player. It speaks bare HTTP, so as to leave the machine's time to the server."""

    def __init__(self, port: int, game: str, token: str) -> None:
        self.port, self.path, self.token = port, f"/api/v1/games/{game}", token
        self.last_push = b""

    async def open(self) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.socket = await connect(f"ws://127.0.0.1:{self.port}{self.path}/socket", proxy=None)
        await self.socket.send(to_json({"token": self.token}).decode())
        self.last_push = await self.socket.recv(decode=False)
        while not self.last_push.startswith(b'{"type":"game"'):
            self.last_push = await self.socket.recv(decode=False)
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        while True:
            pushed = await self.socket.recv(decode=False)
            if pushed.startswith(b'{"type":"game"'):
                self.last_push = pushed

    @property
    def game(self) -> dict:
        """As the socket last told of it."""
        return from_json(self.last_push)["game"]

    async def post(self, verb: str, body: dict, timings: Timings) -> dict:
        content = to_json(body)
        head = (
            f"POST {self.path}/{verb} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n"
        )
        began = time.perf_counter()
        self.writer.write(head.encode() + content)
        headers = await self.reader.readuntil(b"\r\n\r\n")
        reply = await self.reader.readexactly(int(headers.split(b"content-length:")[1].split()[0]))
        timings[verb].append(1000 * (time.perf_counter() - began))
        if not headers.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(reply.decode())
        return from_json(reply)


async def keep_playing(
    players: list[Browser], seed: int, by_action: bool, timings: Timings
) -> None:
    chance = random.Random(seed)
    due = time.monotonic() + chance.random()
    game, mover = players[0].game, players[0]
    question, draft = game["question"], []
    while not game["result"]:
        if not (by_action and draft):
            await asyncio.sleep(due - time.monotonic())
            due += 1
        if question is None:
            mover, revision = players[1 - players.index(mover)], game["revision"]
            while (game := mover.game)["revision"] < revision:
                await asyncio.sleep(0.01)
            question = game["question"]
        choice, body = chance.choice(question["choices"]), {"revision": game["revision"]}
        if choice["commits"]:
            game = await mover.post(
                "choose", {**body, "draft": draft, "answer": choice["key"]}, timings
            )
            question, draft = game["question"], []
        else:
            draft.append(choice["key"])
            question = await mover.post("draft", {**body, "draft": draft}, timings)


async def hold(
    server: Served, tables: list[tuple[str, list[Client]]], seconds: float, by_action: bool
) -> Timings:
    timings: Timings = defaultdict(list)
    pairs = [[Browser(server.port, game, one.token) for one in pair] for game, pair in tables]
    for browser in (browser for pair in pairs for browser in pair):
        await browser.open()
    gc.disable()
    playing = asyncio.gather(
        *(keep_playing(pair, at, by_action, timings) for at, pair in enumerate(pairs))
    )
    await asyncio.sleep(WARM_UP_SECONDS)
    timings.clear()
    process = psutil.Process(server.process.pid)
    before = [cpu_seconds([process]), cpu_seconds(process.children(True))]
    with suppress(TimeoutError):
        await asyncio.wait_for(playing, seconds)
    own, workers = (
        cpu_seconds([process]) - before[0],
        cpu_seconds(process.children(True)) - before[1],
    )
    gc.enable()
    decisions = sum(map(len, timings.values()))
    print(
        f"{len(tables)} games made {decisions / seconds:.0f} decisions a second for {seconds:g} s."
    )
    print(
        f"The server used {own / seconds:.0%} of a core,"
        f" {1000 * own / decisions:.2f} ms a decision, and {process.memory_info().rss >> 20} MiB."
        f" The bot thought for {workers:.1f} s."
    )
    return timings


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def load(folder: Path, ruleset: str, count: int, seconds: float, by_action: bool) -> None:
    with Served(folder) as server, httpx.Client(timeout=120, trust_env=False) as http:
        owner = Client(http, server.address, server.key)
        tables = [owner.start_by_link(ruleset) for _ in range(count)]
        for game, players in tables:
            deploy(game, players)
        # With its person's seat left to the bot too, this game is never without a thought.
        strongest = LEVELS[-1].id
        thinking = owner.call("games", {"ruleset": ruleset, "players": ["person", strongest]})
        owner.call(f"games/{thinking['id']}/autopilot", {"seat": 0, "bot": strongest})
        timings = asyncio.run(hold(server, tables, seconds, by_action))
    print(f"{'Replies':<10}{'count':>8}{'median':>10}{'99th':>10}{'slowest':>10}")
    for name, times in {
        **timings,
        "all": [one for some in timings.values() for one in some],
    }.items():
        figures = (median(times), quantiles(times, n=100)[98], max(times))
        print(f"{name:<10}{len(times):>8}", *(f"{figure:6.1f} ms" for figure in figures))


def deploy(game: str, players: list[Client]) -> None:
    """The timed part is the battle, whose decisions cost more than placing a piece."""
    while True:
        views = [(player, player.call(f"games/{game}")) for player in players]
        player, view = next(pair for pair in views if pair[1]["question"])
        if not view["question"]["delegate"]:
            return
        player.call(f"games/{game}/delegate", {"revision": view["revision"]})


def with_past(ruleset: str, events: int) -> Match:
    young = start_match(ruleset, 1)
    moment, log = young.moment, young.moment.log
    for _ in range(events):
        log = log.followed_by({"kind": "notice", "text": "Time passes."}, log.position)
    return young.at(
        Moment(moment.checkpoint, moment.tape, moment.state, moment.decision, moment.dice, log)
    )


def late_against_early(folder: Path, ruleset: str, decisions: int = 600) -> None:
    """The same decisions from the same position, with a long past behind one of the two games."""
    with closing(Store(folder)) as store, closing(Games(store, lambda: 1)) as games:
        ids = []
        for events in (0, LONG_GAME_EVENTS):
            game = starting.adopted(with_past(ruleset, events), [PERSON] * 2, None, lambda: 1)
            store.add(game, replies.summary(game))
            ids.append(game.id)
            games.show(game.id, OWNER)
        spent, chance = [0.0, 0.0], random.Random(1)
        for _ in range(decisions):
            question = from_json(games.show(ids[0], OWNER))["question"]
            if question is None:
                break
            key = chance.choice(question["choices"])["key"]
            # Either may go first, since the second finds the caches warm.
            for at in chance.sample((0, 1), 2):
                began = time.perf_counter()
                games.change(ids[at], OWNER, partial(play.answered, draft=[], answer=key))
                spent[at] += time.perf_counter() - began
    print(f"After {LONG_GAME_EVENTS:,} events a decision costs {spent[1] / spent[0]:.2f}× as much.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", nargs="?", default="shieldbash")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--actions", action="store_true")
    arguments = parser.parse_args()
    print(f"{arguments.ruleset}, {engine_name()}")
    with tempfile.TemporaryDirectory() as folder:
        late_against_early(Path(folder, "long"), arguments.ruleset)
        load(
            Path(folder, "load"),
            arguments.ruleset,
            arguments.games,
            arguments.seconds,
            arguments.actions,
        )


if __name__ == "__main__":
    main()
