"""The real program in a process of its own: behind nginx, killed, and out of disk."""

import json
import random
import re
import resource
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tools.served import Client, Served
from tools.soak_kills import soak
from wartable.kernel.registry import ruleset_ids

pytestmark = pytest.mark.slow

RULESET = ruleset_ids()[0]
MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
NAME = "table.example.org"

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log error.log info;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    {documented}
    server {{
        listen 127.0.0.1:{bare_port};
        location /war/ {{ proxy_pass http://127.0.0.1:{table_port}/; }}
    }}
}}
"""


def free_ports(count):
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [listener.getsockname()[1] for listener in listeners]
    for listener in listeners:
        listener.close()
    return ports


@contextmanager
def nginx(folder, table_port, tls_port, bare_port):
    """With the manual's own configuration, and with the barest one that anybody might write."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "This test needs nginx. `make test` installs it where it can."
    folder.mkdir()
    make_certificate = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
        f" -keyout privkey.pem -out fullchain.pem -subj /CN={NAME}"
        " -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(make_certificate.split(), cwd=folder, check=True, capture_output=True)
    documented = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    for theirs, ours in [
        ("listen 443", f"listen 127.0.0.1:{tls_port}"),
        (":8642", f":{table_port}"),
        (f"/etc/letsencrypt/live/{NAME}", str(folder)),
    ]:
        assert theirs in documented
        documented = documented.replace(theirs, ours)
    configuration = NGINX.format(documented=documented, bare_port=bare_port, table_port=table_port)
    (folder / "nginx.conf").write_text(configuration)
    with subprocess.Popen(
        [program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    ) as process:
        try:
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None, (folder / "error.log").read_text()
                time.sleep(0.02)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


def test_behind_nginx_guests_play_and_only_the_key_makes_an_owner(tmp_path):
    tls_port, bare_port = free_ports(2)
    address, public = f"https://127.0.0.1:{tls_port}/", f"https://{NAME}"
    as_browser = {"Host": NAME, "Origin": public}
    with (
        Served(tmp_path / "data", "--url", public) as server,
        nginx(tmp_path / "nginx", server.port, tls_port, bare_port) as trust,
        httpx.Client(verify=trust, headers=as_browser, timeout=120, trust_env=False) as http,
    ):
        owner = Client(http, address, server.key)
        game, players = owner.start_by_link(RULESET)
        links = owner.call(f"games/{game}/links?base=/")["links"]
        assert all(link["url"].startswith(f"{public}/#/") for link in links)
        assert "<title>Wartable" in http.get(address).text

        views = [player.call(f"games/{game}") for player in players]
        mover = next(at for at, view in enumerate(views) if view["question"])
        socket_address = f"wss://127.0.0.1:{tls_port}/api/v1/games/{game}/socket"
        with connect(socket_address, ssl=trust, origin=public, proxy=None) as listener:
            listener.send(
                json.dumps({"token": players[1 - mover].token, "since": views[0]["version"]})
            )
            assert json.loads(listener.recv(120))["type"] == "presence"
            moved = players[mover].decide(views[mover], random.Random(1))
            assert json.loads(listener.recv(120))["game"]["revision"] == moved["revision"]

        # The bare proxy makes each request look as if it came from this machine.
        for base in (address, f"http://127.0.0.1:{bare_port}/war/"):
            assert Client(http, base, players[1].token).call(f"games/{game}")["id"] == game
            for headers in (
                {},
                {"Host": "localhost"},
                {"Authorization": f"Bearer {players[1].token}"},
            ):
                assert http.get(f"{base}api/v1/games", headers=headers).status_code == 403
        key = {"Authorization": f"Bearer {server.key}"}
        for foreign in ({"Origin": "https://elsewhere.example"}, {"Host": "elsewhere.example"}):
            assert http.get(f"{address}api/v1/games", headers=key | foreign).status_code == 403
        unlocked = http.post(f"{address}api/v1/owner", json={"key": server.key})
        assert "Secure" in unlocked.headers["set-cookie"]

    logs = server.output + "".join(path.read_text() for path in tmp_path.glob("nginx/*.log"))
    assert f"/api/v1/games/{game}/socket" in logs
    tokens = [
        server.key,
        *(one.token for one in players),
        *(one["url"].split("/")[-1] for one in links),
    ]
    assert [token for token in tokens if token in logs] == []


def test_sigkill_loses_no_acknowledged_decision(tmp_path):
    tally = soak(tmp_path, 2, [RULESET] * 2, seed=1)
    assert tally["decisions"] >= 2


def test_a_full_disk_gives_an_error_and_harms_no_game(tmp_path):
    """The system refuses to let any of the server's files grow, so SQLite's writes really fail."""
    chance = random.Random(1)
    with Served(tmp_path) as server, httpx.Client(timeout=120, trust_env=False) as http:
        owner = Client(http, server.address, server.key)
        recipe = {"ruleset": RULESET, "players": ["person", "person"]}
        games = [owner.call("games", recipe) for _ in range(2)]
        owner.decide(games[0], chance)
        paths = [f"games/{game['id']}" for game in games]
        before = [owner.call(path) for path in paths]

        # There is room for a part of the next write.
        room = (tmp_path / "games.sqlite3-wal").stat().st_size + 6000
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        for attempt in (
            lambda: owner.decide(before[0], chance),
            lambda: owner.call("games", recipe),
        ):
            with pytest.raises(httpx.HTTPStatusError) as refusal:
                attempt()
            assert refusal.value.response.status_code == 503
            assert "could not be saved" in refusal.value.response.json()["message"]
        assert [owner.call(path) for path in paths] == before

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert owner.decide(before[0], chance)["revision"] == before[0]["revision"] + 1
        after = [owner.call(path) for path in paths]
        server.kill()
        server.start()
        assert [owner.call(path) for path in paths] == after
        assert len(owner.call("games")["games"]) == 2
