"""Chat, resigning, take-backs and rematches."""

from functools import partial

from fastapi import APIRouter, Response

from wartable.app import courtesies, limits, replies
from wartable.app.bodies import Saying, StandIn, TakingBack
from wartable.app.callers import Caller, player_of
from wartable.app.game_jobs import Act
from wartable.app.hosted_game import Game, Viewer
from wartable.server.site import Site, json_reply, new_router


def routes(site: Site) -> APIRouter:
    router, games = new_router("/games/{game_id}"), site.games

    @router.post("/chat")
    def chat(game_id: str, caller: Caller, body: Saying) -> Response:
        act = partial(courtesies.said, text=body.text)
        return json_reply(games.change(game_id, caller, act, cost=limits.CHAT))

    @router.post("/resign")
    def resign(game_id: str, caller: Caller) -> Response:
        return json_reply(games.change(game_id, caller, _resigned, cost=limits.CHAT))

    @router.post("/take-back")
    def take_back(game_id: str, caller: Caller, body: TakingBack) -> Response:
        answered = partial(courtesies.take_back_answered, accepted=body.move == "accept")
        act: Act = courtesies.take_back_asked if body.move == "ask" else answered
        return json_reply(games.change(game_id, caller, act, body.revision, limits.CHAT))

    @router.post("/stand-in")
    def stand_in(game_id: str, caller: Caller, body: StandIn) -> Response:
        act = partial(_with_stand_in, body.wanted)
        return json_reply(games.change(game_id, caller, act, cost=limits.CHAT))

    @router.post("/rematch")
    def rematch(game_id: str, caller: Caller) -> Response:
        return json_reply({"id": games.rematch(game_id, caller)})

    return router


def _resigned(game: Game, viewer: Viewer) -> Game:
    return courtesies.resigned(game, viewer, replies.heading(game)["sides"])


def _with_stand_in(wanted: bool, game: Game, viewer: Viewer) -> Game:
    return game.with_person(player_of(viewer), stand_in=wanted)
