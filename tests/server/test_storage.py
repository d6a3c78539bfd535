import socket
import sqlite3
from contextlib import closing

import pytest

from tests.server.test_isolation import own_forces
from wartable.app.schema import SCHEMA_VERSION, connect
from wartable.app.store import FILE_NAME, Store
from wartable.formats.record_code import RULES_NOTICE
from wartable.kernel.errors import BadInputError
from wartable.server import serve as serving


def tamper(server, statement, *values):
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as database, database:
        return database.execute(statement, values).fetchall()


def test_a_restart_in_mid_reaction_goes_on_as_if_it_had_not_happened(server):
    steady = server.start().deploy()
    steady.choose("pass")
    expected = steady.choose("duck")["events"]

    server.restart()
    seat = server.start().deploy()
    seat.choose("pass")
    before = seat.fetch()
    server.restart()
    assert seat.fetch() == before
    assert "reaction" in before["question"]
    assert seat.choose("duck")["events"] == expected


def test_undo_and_standing_orders_outlast_a_restart(server, solo):
    solo.do("order", seat=0, kind="duck", order="never")
    before = solo.fetch()
    solo.choose("pick:0", "shift:0:1")
    server.restart()
    solo.do("undo")
    server.restart()
    moved_on = {count: before[count] + 2 for count in ("revision", "version")}
    assert solo.fetch() == {**before, **moved_on}


def test_a_failed_write_changes_nothing_and_can_be_tried_again(server, solo):
    before = solo.fetch()
    failure = "BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
    tamper(server, f"CREATE TRIGGER full BEFORE INSERT ON events {failure}")
    reply = solo.post("choose", answer="pass")
    assert (reply.status_code, reply.json()["error"]) == (503, "storage")
    assert solo.fetch() == before
    tamper(server, "DROP TRIGGER full")
    assert solo.choose("pass")["revision"] == before["revision"] + 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET head = '{', summary = 'x' WHERE id = ?",
        "UPDATE games SET head = '[]', summary = '[]' WHERE id = ?",
        "UPDATE games SET seating = '{}' WHERE id = ?",
        "UPDATE games SET seating = json_set(seating, '$.orders', json('[]')) WHERE id = ?",
        "DELETE FROM events WHERE game = ? AND number = 2",
    ],
)
def test_a_damaged_game_harms_no_other(server, solo, shared, damage):
    tamper(server, damage, solo.game["id"])
    server.restart()
    assert solo.fetch()["error"] == "damaged"
    assert len(server.request("GET", "games").json()["games"]) == 2
    shared.choose("pass")
    assert server.request("DELETE", solo.path).status_code == 200


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        (f"PRAGMA user_version = {SCHEMA_VERSION + 1}", "newer Wartable"),
        ("PRAGMA application_id = 7", "not a Wartable database"),
    ],
)
def test_a_database_that_is_not_ours_to_write_is_refused_untouched(server, statement, words):
    server.store.close()
    tamper(server, statement)
    before = server.store.path.read_bytes()
    with pytest.raises(BadInputError, match=words):
        Store(server.folder)
    assert server.store.path.read_bytes() == before


@pytest.mark.parametrize("kept", [0, 4096])
def test_a_damaged_database_is_refused_untouched(server, solo, kept):
    server.store.close()
    whole = server.store.path.read_bytes()
    damaged = whole[:kept] + b"?" * (len(whole) - kept)
    server.store.path.write_bytes(damaged)
    with pytest.raises(BadInputError, match="is damaged"):
        Store(server.folder)
    assert server.store.path.read_bytes() == damaged


def test_a_folder_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadInputError, match=r"cannot be kept in .*file.*--data"):
        serving.serve("127.0.0.1", 0, tmp_path / "file" / "games", open_browser=False)


def test_a_busy_port_is_an_error_only_if_it_was_named(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(BadInputError, match=f"Port {port} is in use"):
            serving.listen("127.0.0.1", port)
        monkeypatch.setattr(serving, "DEFAULT_PORT", port)
        with serving.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] > port


def test_commits_reach_the_disk_itself_on_macos_too(tmp_path):
    with closing(connect(tmp_path / FILE_NAME)) as database:
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_the_log_of_a_database_that_was_moved_away_is_kept(tmp_path):
    (tmp_path / f"{FILE_NAME}-wal").write_bytes(b"the last moves")
    Store(tmp_path).close()
    assert (tmp_path / "games.orphaned.sqlite3-wal").read_bytes() == b"the last moves"


@pytest.mark.slow
@pytest.mark.parametrize("has_own_forces", [False, True])
def test_a_game_that_was_stored_under_other_rules_says_so_once(server, has_own_forces):
    forces = own_forces("hordes") if has_own_forces else None
    seat = server.start("hordes", ["person", "person"], forces=forces)
    tamper(server, "UPDATE games SET head = json_set(head, '$.code.rules', 'other')")
    for _ in range(2):
        server.restart()
        assert [line["text"] for line in seat.fetch()["log"]].count(RULES_NOTICE) == 1
