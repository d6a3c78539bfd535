"""The game master's routes, which are for whoever holds that seat, and the pictures under maps."""

from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse
from starlette.concurrency import run_in_threadpool

from wartable.app import limits, play
from wartable.app.bodies import Body
from wartable.app.callers import Caller, require_seat
from wartable.app.errors import StorageError
from wartable.app.game_master.desk import desk_of, mastering_of
from wartable.app.game_master.pictures import Pictures
from wartable.app.game_master.rulings import Lay, Ruling
from wartable.app.game_master.steps import ruled
from wartable.app.hosted_game import Game, Viewer
from wartable.kernel.decision import NO_PIECE
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.sdk.game_master import MASTER_SEAT
from wartable.server.site import Site, json_reply, new_router

# A picture's name is never used for another.
FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}


class NewRuling(Body):
    # With none, it is meant for whatever the position is by now.
    revision: int | None = None
    ruling: Ruling


def routes(site: Site) -> APIRouter:
    router, games, pictures = new_router(), site.games, Pictures(site.directory)

    @router.get("/games/{game_id}/desk")
    def desk(game_id: str, caller: Caller, piece: int = NO_PIECE) -> Response:
        return json_reply(games.ask(game_id, caller, partial(_desk, piece)))

    @router.post("/games/{game_id}/rule")
    def rule(game_id: str, caller: Caller, body: NewRuling) -> Response:
        act = partial(_ruled, body, pictures)
        return json_reply(games.change(game_id, caller, act, body.revision))

    @router.post("/games/{game_id}/picture")
    async def upload(game_id: str, caller: Caller, request: Request) -> Response:
        data = await request.body()

        def keep() -> Json:
            games.ask(game_id, caller, _check_master, cost=limits.REQUESTS_AT_ONCE // 3)
            try:
                return pictures.keep(game_id, data)._asdict()
            except OSError as error:
                raise StorageError(f"The picture could not be saved: {error.strerror}.") from error

        return json_reply(await run_in_threadpool(keep), 201)

    @router.get("/pictures/{name}")
    def picture(name: str) -> Response:
        path = pictures.path_of(name)
        if path is None:
            raise HTTPException(404)
        return FileResponse(path, media_type="image/webp", headers=FOR_EVER)

    return router


def _check_master(game: Game, viewer: Viewer) -> None:
    require_seat(viewer, MASTER_SEAT)
    mastering_of(game.match.ruleset)
    game.moment.waiting()


def _desk(piece: int, game: Game, viewer: Viewer) -> Json:
    require_seat(viewer, MASTER_SEAT)
    return desk_of(game.match, piece)


def _ruled(body: NewRuling, pictures: Pictures, game: Game, viewer: Viewer) -> Game:
    _check_master(game, viewer)
    play.require_start(game)
    ruling = body.ruling
    if isinstance(ruling, Lay) and ruling.picture and not pictures.path_of(ruling.picture.name):
        raise BadInputError("There is no such picture. Upload it again.")
    return play.settled(game.at(ruled(game.match, ruling)))
