"""The review of a finished game, for anyone who was at it."""

import threading
from functools import lru_cache

from fastapi import APIRouter, Response

from wartable.analysis.review.report import Review
from wartable.app import limits, replies
from wartable.app.callers import Caller
from wartable.app.hosted_game import Game
from wartable.kernel.json_data import Json
from wartable.server.site import Site, json_reply, new_router

REVIEWS_KEPT = 16


class _Desk:
    """One game's review, which all who ask for it work on in turn."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._review: Review | None = None
        self._latest: Json = {"progress": 0.0}

    def advanced(self, game_id: str, site: Site) -> Json:
        # Whoever finds it busy is told how far it has got, and holds no thread for long.
        if self._lock.acquire(timeout=1.0):
            try:
                self._review = self._review or site.games.inspect(game_id, _review)
                self._review.advance(site.pools.analysis.run)
                self._latest = self._review.to_json()
            finally:
                self._lock.release()
        return self._latest


def routes(site: Site) -> APIRouter:
    router = new_router("/games/{game_id}")

    @lru_cache(maxsize=REVIEWS_KEPT)
    def desk_of(game_id: str) -> _Desk:
        return _Desk()

    @router.post("/review")
    def review(game_id: str, caller: Caller) -> Response:
        """Each call does a little more of it, so the work stops when nobody is looking."""
        site.games.admit(game_id, caller, limits.HEAVY)
        return json_reply(desk_of(game_id).advanced(game_id, site))

    return router


def _review(game: Game) -> Review:
    replies.require_end(game, "a review")
    return Review(game.match)
