"""What the server's tests and the browser's share."""

from itertools import count
from pathlib import Path

import pytest

from wartable.app.games import Games
from wartable.kernel import registry

FIRST_SEED = 918_273_645_000
OWNER_KEY = "the-owners-key-0123456789"


def seeded_games(store):
    return Games(store, count(FIRST_SEED).__next__)


@pytest.fixture(autouse=True)
def scuffle_installed(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent / "installed")
    registry._entry_points.cache_clear()
    yield
    registry._entry_points.cache_clear()
    registry.find_ruleset.cache_clear()
