"""The reviews of finished games that people are looking at."""

import threading
from dataclasses import dataclass, field
from functools import lru_cache

from wartable.analysis.review.report import Review
from wartable.app import limits, replies
from wartable.app.callers import Credentials
from wartable.app.games import Games
from wartable.app.hosted_game import HostedGame
from wartable.kernel.json_data import Json

REVIEWS_KEPT = 16


@dataclass
class _Work:
    """One game's review, which all who ask for it work on in turn."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    review: Review | None = None
    latest: Json = field(default_factory=lambda: {"progress": 0.0})


class Reviews:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._work_on = lru_cache(REVIEWS_KEPT)(lambda _game_id: _Work())

    def advanced(self, game_id: str, caller: Credentials) -> Json:
        """Each call does a little more of it, so the work stops when nobody is looking."""
        self._games.admit(game_id, caller, limits.HEAVY)
        work = self._work_on(game_id)
        # Whoever finds it busy is told how far it has got, and holds no thread for long.
        if work.lock.acquire(timeout=1.0):
            try:
                work.review = work.review or self._games.inspect(game_id, _review)
                work.review.advance(self._games.pools.analysis.run)
                work.latest = work.review.to_json()
            finally:
                work.lock.release()
        return work.latest


def _review(game: HostedGame) -> Review:
    replies.require_end(game, "a review")
    return Review(game.match)
