"""Seeing a game and playing it, beyond what `quick_routes.py` does."""

from functools import partial

from fastapi import APIRouter, Response

from wartable.app import limits, play, replies
from wartable.app.bodies import AtRevision, Autopilot, Drafted, NewOrder
from wartable.app.callers import Caller, player_of
from wartable.app.courtesies import noticed
from wartable.app.hosted_game import Game, Viewer
from wartable.formats.records import record_of
from wartable.server.site import Site, json_reply, new_router


def routes(site: Site) -> APIRouter:
    router = new_router("/games/{game_id}")
    _add_moves(router, site)
    _add_views(router, site)
    return router


def _add_moves(router: APIRouter, site: Site) -> None:
    games = site.games

    @router.post("/delegate")
    def delegate(game_id: str, caller: Caller, body: AtRevision) -> Response:
        return json_reply(games.change(game_id, caller, play.delegated, body.revision))

    @router.post("/undo")
    def undo(game_id: str, caller: Caller, body: AtRevision) -> Response:
        return json_reply(games.change(game_id, caller, play.undone, body.revision, limits.CHAT))

    @router.post("/order")
    def order(game_id: str, caller: Caller, body: NewOrder) -> Response:
        act = partial(play.ordered, seat=body.seat, kind=body.kind, order=body.order)
        return json_reply(games.change(game_id, caller, act))

    @router.post("/autopilot")
    def autopilot(game_id: str, caller: Caller, body: Autopilot) -> Response:
        act = partial(_piloted, body)
        return json_reply(games.change(game_id, caller, act, cost=limits.CHAT))


def _add_views(router: APIRouter, site: Site) -> None:
    games = site.games

    @router.get("")
    def show(game_id: str, caller: Caller, since: int | None = None) -> Response:
        return json_reply(games.show(game_id, caller, since))

    @router.get("/summary")
    def summary(game_id: str, caller: Caller) -> Response:
        return json_reply(games.ask(game_id, caller, replies.glance))

    @router.post("/hint")
    def hint(game_id: str, caller: Caller, body: Drafted) -> Response:
        return json_reply(games.hint(game_id, caller, body.revision, body.draft))

    @router.get("/replay")
    def replay(game_id: str, caller: Caller) -> Response:
        # It draws the scene after every event, which is long work in any game.
        told = games.ask(game_id, caller, replies.replay, cost=limits.HEAVY, in_worker=True)
        return json_reply(told)

    @router.get("/record")
    def record(game_id: str, caller: Caller) -> Response:
        """It holds every secret, so it is for the players, and only once the game is over."""
        reply = json_reply(games.ask(game_id, caller, _record, cost=limits.HEAVY))
        reply.headers["Content-Disposition"] = f'attachment; filename="wartable-{game_id}.json"'
        return reply


def _piloted(body: Autopilot, game: Game, viewer: Viewer) -> Game:
    after = play.piloted(game, viewer, body.seat, body.bot)
    news = "taken a seat back from" if body.bot is None else "left a seat to"
    name = game.name_of(player_of(viewer))
    return noticed(after, f"{name} has {news} the computer.") if game.seating.online else after


def _record(game: Game, viewer: Viewer) -> object:
    if not viewer.is_owner:
        player_of(viewer)
    replies.require_end(game, "a record")
    return record_of(game.match)
