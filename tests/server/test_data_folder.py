"""The real program and its data folder: private, held by one server, and closed on any signal."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest

import wartable
from tools.served import Client, Served
from wartable.app import data_folder

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
RECIPE = {"ruleset": "hordes", "players": ["person", "person"]}


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def http():
    with httpx.Client(timeout=120, trust_env=False) as client:
        yield client


def run(*arguments, **environment):
    command = [sys.executable, "-m", "wartable", *map(str, arguments)]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=True
    ).stdout


def open_to_others(folder):
    return [path.name for path in [folder, *folder.rglob("*")] if path.stat().st_mode & 0o077]


@pytest.mark.slow
def test_all_that_is_stored_is_private_and_so_is_the_manuals_backup(tmp_path, http):
    folder = tmp_path / "data"
    (folder / "library" / "old").mkdir(parents=True)
    for name in ("games.sqlite3", "games-old.sqlite3", "owner.key", "library/old/force.json"):
        (folder / name).touch()
    with Served(folder) as server:
        owner = Client(http, server.address, server.key)
        owner.call("games", RECIPE)
        force = {"name": "Mine", "elements": []}
        owner.call("library/hordes/force", {"document": force})
        backup = re.search(r"```sh\n(.*\.backup.*)\n```", MANUAL.read_text(encoding="utf-8"))[1]
        subprocess.run(backup, shell=True, cwd=folder, check=True)
        assert (folder / "games-backup.sqlite3").exists()
        assert open_to_others(folder) == []


def test_what_is_not_ours_keeps_its_modes(tmp_path):
    folder, elsewhere = tmp_path / "data", tmp_path / "elsewhere"
    (folder / "library").mkdir(parents=True)
    (folder / "notes.txt").touch()
    elsewhere.touch()
    (folder / "library" / "link").symlink_to(elsewhere)
    folder.chmod(0o1777)
    with data_folder.held(folder):
        key = data_folder.owner_key(folder)
        assert data_folder.owner_key(folder) == key
    assert sorted(open_to_others(folder)) == ["data", "link", "notes.txt"]


@pytest.mark.slow
def test_a_second_play_or_replay_opens_the_running_table_and_exits(tmp_path, http):
    folder, opened, browser = tmp_path / "data", tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o700)
    wartable.new_game("hordes", seed=1).save(tmp_path / "game.json")
    with Served(folder) as server:
        printed = run("play", "--data", folder, "--port", server.port, BROWSER=str(browser))
        assert f"is at {server.address}" in printed
        address, ticket = opened.read_text().strip().split("#/owner/")
        assert address == server.address
        assert "#/owner/" not in printed + server.output

        printed = run("replay", tmp_path / "game.json", "--data", folder, "--no-browser")
        other, game = re.search(r"#/owner/(\S+)/game/(\w+)/replay", printed).groups()
        assert server.key not in printed + ticket + server.output
        for spent in (ticket, other):
            http.cookies.clear()
            assert http.post(f"{address}api/v1/owner", json={"key": spent}).is_success
            assert http.get(f"{address}api/v1/games/{game}/replay").is_success

        server.kill()
        server.start()
        assert len(Client(http, server.address, server.key).call("games")["games"]) == 1


@pytest.mark.slow
def test_a_first_replay_prints_a_link_that_opens_the_game_as_the_owner(tmp_path, http):
    wartable.new_game("hordes", seed=1).save(tmp_path / "game.json")
    command = [sys.executable, "-m", "wartable", "replay", tmp_path / "game.json", "--port", "0"]
    command += ["--data", tmp_path / "data", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = next(line for line in process.stdout if "#/owner/" in line)
            address, ticket, game = re.search(r"(\S+)#/owner/(\S+)/game/(\w+)", line).groups()
            assert http.get(f"{address}api/v1/games").status_code == 403
            assert http.post(f"{address}api/v1/owner", json={"key": ticket}).is_success
            assert http.get(f"{address}api/v1/games/{game}/replay").is_success
        finally:
            process.terminate()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_after_a_signal_the_database_alone_holds_every_game(tmp_path, http, name):
    number = getattr(signal, name)
    # A shell has its background jobs ignore some, and the server would inherit that.
    usual = signal.signal(number, signal.SIG_DFL)
    with Served(tmp_path / "data") as server:
        signal.signal(number, usual)
        Client(http, server.address, server.key).call("games", RECIPE)
        server.process.send_signal(number)
        assert "Traceback" not in server.process.communicate()[0]
        assert server.process.returncode == 0
    copy = shutil.copy(tmp_path / "data" / "games.sqlite3", tmp_path)
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT count(*) FROM games").fetchone() == (1,)
