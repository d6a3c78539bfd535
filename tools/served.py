"""`wartable play` as a process of its own, and a player for it, for soaks and benchmarks."""

import random
import re
import secrets
import subprocess
import sys
from pathlib import Path

import httpx

from wartable.app.data_folder import KEY_FILE


class Served:
    """A table on loopback that lets guests in. All that it prints is kept in `output`."""

    def __init__(self, folder: Path, *flags: str) -> None:
        self.folder, self.flags = folder, flags
        self.port = 0
        self.output = ""
        self.start()

    def start(self) -> None:
        command = [sys.executable, "-m", "wartable", "play", "--no-browser", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--data", str(self.folder), *self.flags]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        for line in self.process.stdout:
            self.output += line
            if "Ctrl-C" in line:
                break
        else:
            raise RuntimeError(f"The server did not start:\n{self.output}")
        self.port = int(re.findall(r"is at http://127.0.0.1:(\d+)", self.output)[-1])
        self.address = f"http://127.0.0.1:{self.port}/"
        self.key = (self.folder / KEY_FILE).read_text().strip()

    def kill(self) -> None:
        """SIGKILL. Its workers hold the pipe too, so this returns once they have gone as well."""
        self.process.kill()
        self.output += self.process.communicate()[0]

    def __enter__(self) -> "Served":
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            self.kill()


class Client:
    """Requests with one token. A refusal raises httpx.HTTPStatusError."""

    def __init__(self, http: httpx.Client, address: str, token: str) -> None:
        self.http, self.address, self.token = http, address, token

    def call(self, path: str, body: dict | None = None) -> dict:
        reply = self.http.request(
            "GET" if body is None else "POST",
            f"{self.address}api/v1/{path}",
            json=body,
            headers={"Authorization": f"Bearer {self.token}"},
        )
        return reply.raise_for_status().json()

    def start_by_link(self, ruleset: str) -> tuple[str, list["Client"]]:
        """As the owner, start a game and have its guest join. Gives its id and both players."""
        recipe = {"ruleset": ruleset, "players": ["person", "guest"]}
        game = self.call("games", {**recipe, "entropy": secrets.token_hex(16)})["id"]
        links = self.call(f"games/{game}/links?base=/")["links"]
        tokens = {link["kind"]: link["url"].rpartition("/")[2] for link in links}
        invited = Client(self.http, self.address, tokens["invitation"])
        won = invited.call(f"games/{game}/join", {"entropy": secrets.token_hex(16)})["token"]
        return game, [Client(self.http, self.address, token) for token in (tokens["seat"], won)]

    def decide(self, game: dict, chance: random.Random) -> dict:
        """Draft at random until a choice commits, and make it."""
        path, question = f"games/{game['id']}", game["question"]
        body = {"revision": game["revision"], "draft": []}
        while not (choice := chance.choice(question["choices"]))["commits"]:
            body["draft"].append(choice["key"])
            question = self.call(f"{path}/draft", body)
        return self.call(f"{path}/choose", {**body, "answer": choice["key"]})
