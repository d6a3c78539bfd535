"""Kills the server with SIGKILL at random moments of play, and looks for a lost decision.

python -m tools.soak_kills --kills 100
"""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from tools.served import Client, Served
from wartable.formats.verifying import audit
from wartable.kernel.json_data import patched
from wartable.kernel.registry import ruleset_ids

LONGEST_PLAY_SECONDS = 0.6


class LossError(Exception):
    pass


class Table:
    """Two players who play game after game, and remember all that they were told is kept."""

    def __init__(self, owner: Client, ruleset: str, seed: int) -> None:
        self.owner, self.ruleset = owner, ruleset
        self.chance = random.Random(seed)
        self.tally: Counter[str] = Counter()
        self._sit_down()

    def _sit_down(self) -> None:
        self.id, self.players = self.owner.start_by_link(self.ruleset)
        self.told = [player.call(f"games/{self.id}") for player in self.players]

    def play(self) -> None:
        """Until the server dies or the game ends."""
        try:
            while not any(game["result"] for game in self.told):
                mover = next(at for at, game in enumerate(self.told) if game["question"])
                self._note(mover, self.players[mover].decide(self.told[mover], self.chance))
                self.tally["decisions"] += 1
                if not self.told[mover]["question"]:
                    since = self.told[1 - mover]["version"]
                    self._note(
                        1 - mover, self.players[1 - mover].call(f"games/{self.id}?since={since}")
                    )
        except httpx.TransportError:
            self.tally["interrupted"] += 1
        except httpx.HTTPStatusError as refusal:
            if refusal.response.status_code != httpx.codes.TOO_MANY_REQUESTS:
                raise

    def _note(self, player: int, game: dict) -> None:
        events = [
            {k: v for k, v in event.items() if k != "patch"} for event in game.get("events", [])
        ]
        before = self.told[player]
        scene = patched(before["scene"], game.get("patch", {}))
        self.told[player] = {"log": before["log"] + events, "scene": scene, **game}

    def check(self) -> None:
        acknowledged = max(game["revision"] for game in self.told)
        found = [player.call(f"games/{self.id}") for player in self.players]
        # One decision may have been stored while its reply was on the way.
        ahead = found[0]["revision"] - acknowledged
        if ahead not in (0, 1):
            raise LossError(f"Game {self.id} is {ahead} revisions from the last acknowledged.")
        self.tally["stored but not acknowledged"] += ahead
        for told, game in zip(self.told, found, strict=True):
            parts = ("scene", "question") if told["revision"] == game["revision"] else ()
            is_same = all(told[part] == game[part] for part in parts)
            if not is_same or game["log"][: len(told["log"])] != told["log"]:
                raise LossError(f"Game {self.id} differs from what its players were told.")
        self.told = found
        if found[0]["result"]:
            self.finish()
            self._sit_down()

    def finish(self) -> None:
        """No kill may have made the dice skip or repeat."""
        if not self.told[0]["result"]:
            self.players[0].call(f"games/{self.id}/resign", {})
        found = audit(self.owner.call(f"games/{self.id}/record"), self.id, None, None)
        if found.problems:
            raise LossError(f"The dice of game {self.id} are wrong. {found.problems[0]}")
        self.tally.update({"games": 1, "dice verified": sum(found.faces)})


def soak(folder: Path, kills: int, rulesets: list[str], seed: int) -> Counter[str]:
    """Raises LossError at the first loss."""
    chance = random.Random(seed)
    with (
        Served(folder) as server,
        httpx.Client(timeout=120, trust_env=False) as http,
        ThreadPoolExecutor(len(rulesets)) as threads,
    ):
        owner = Client(http, server.address, server.key)
        tables = [Table(owner, ruleset, seed + at) for at, ruleset in enumerate(rulesets)]
        for _ in range(kills):
            before = sum(table.tally["decisions"] for table in tables)
            playing = [threads.submit(table.play) for table in tables]
            # However slow the machine, the kill falls in the thick of play.
            while sum(table.tally["decisions"] for table in tables) == before:
                if all(future.done() for future in playing):
                    break
                time.sleep(0.01)
            time.sleep(chance.uniform(0, LONGEST_PLAY_SECONDS))
            server.kill()
            for future in playing:
                future.result()
            server.start()
            for table in tables:
                table.check()
        for table in tables:
            table.finish()
    return sum((table.tally for table in tables), Counter(kills=kills))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", help="one table each; by default, all")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        try:
            tally = soak(
                Path(folder), arguments.kills, arguments.rulesets or ruleset_ids(), arguments.seed
            )
        except LossError as loss:
            sys.exit(str(loss))
    print("Nothing was lost.", ", ".join(f"{name}: {count:,}" for name, count in tally.items()))


if __name__ == "__main__":
    main()
