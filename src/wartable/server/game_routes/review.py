"""The review of a finished game, for anyone who was at it."""

from fastapi import APIRouter, Response

from wartable.app.reviews import Reviews
from wartable.server.site import Caller, Site, json_reply, new_router


def routes(site: Site) -> APIRouter:
    router, reviews = new_router("/games/{game_id}"), Reviews(site.games)

    @router.post("/review")
    def review(game_id: str, caller: Caller) -> Response:
        return json_reply(reviews.advanced(game_id, caller))

    return router
