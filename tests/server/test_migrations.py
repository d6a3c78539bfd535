import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.conftest import Seat, Server
from wartable.app import schema
from wartable.app.store import FILE_NAME, Store
from wartable.kernel.errors import BadInputError

DATABASES = Path(__file__).parent / "databases"


def query(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone(), list(database.iterdump())


def old_database(folder, version):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript((DATABASES / f"version-{version}.sql").read_text(encoding="utf-8"))
    return folder / FILE_NAME


@pytest.mark.parametrize("version", range(1, schema.SCHEMA_VERSION))
def test_every_earlier_schema_is_copied_then_migrated_and_its_games_go_on(tmp_path, version):
    path = old_database(tmp_path, version)
    before = dump(path)
    with closing(Server(tmp_path)) as server:
        assert dump(tmp_path / f"games.version-{version}.sqlite3") == before
        assert query(path, "PRAGMA user_version") == [(schema.SCHEMA_VERSION,)]
        lines = server.request("GET", "games").json()["games"]
        assert [line["waiting_for"] for line in lines] == ["you", "you"]
        shared, solo = (Seat(server, line).refresh() for line in lines)
        assert solo.game["people"][0]["orders"] == {"parry": "never"}
        assert solo.choose("duck")["events"][0]["text"] == "Reds 1 chose to duck."
        assert shared.do("undo")["log"][-1]["kind"] == "deploy"
        shared.do("resign")
        assert shared.post("rematch").status_code == 200


def test_a_migration_that_fails_leaves_the_database_as_it_was(tmp_path, monkeypatch):
    path = old_database(tmp_path, 1)
    before = dump(path)
    failing = [*schema.MIGRATIONS, lambda database: database.execute("DROP TABLE absent")]
    monkeypatch.setattr(schema, "MIGRATIONS", failing)
    with pytest.raises(BadInputError, match="no such table"):
        Store(tmp_path)
    assert dump(path) == before


def test_a_damaged_game_does_not_hold_up_a_migration(tmp_path):
    path = old_database(tmp_path, 1)
    query(path, "UPDATE games SET seating = '{' WHERE rowid = 1")
    with closing(Server(tmp_path)) as server:
        games = [
            Seat(server, line).fetch() for line in server.request("GET", "games").json()["games"]
        ]
    assert [game.get("error") for game in games] == [None, "damaged"]
