"""Bringing a record in as a game, and playing on from any position of a finished one."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from wartable.files.records import imported_match, parsed_record
from wartable.kernel.json_data import Json
from wartable.review.playing_on import played_on
from wartable.server import replies
from wartable.server.bodies import MAX_SEATS, PERSON, Body, Name, Origin
from wartable.server.callers import Caller
from wartable.server.site import Site


class Fork(Body):
    event: int
    stage: int = 0
    # For each seat: PERSON, or the name of a bot.
    players: Annotated[list[Name], Field(max_length=MAX_SEATS)]


def routes(site: Site) -> APIRouter:
    router = APIRouter()

    def imported(data: bytes, name: str) -> Json:
        match = imported_match(parsed_record(data, name), name)
        game_id = site.games.adopt(match, [PERSON] * len(match.moment.state.sides()))
        return {"id": game_id, "over": match.moment.decision is None}

    @router.post("/records", status_code=201)
    async def import_record(
        request: Request, name: Annotated[str, Query(max_length=255)] = "The record"
    ) -> Json:
        return await run_in_threadpool(imported, await request.body(), name)

    @router.post("/games/{game_id}/fork", status_code=201)
    def fork(game_id: str, caller: Caller, body: Fork) -> Json:
        game, _ = site.games.look(game_id, caller)
        replies.require_end(game, "positions to play on from")
        people = [seat for seat, player in enumerate(body.players) if player == PERSON]
        match = played_on(game.match, body.event, body.stage, people, secrets.randbits(64))
        origin = Origin(label="Back to the replay", page=f"game/{game.id}/replay")
        return {"id": site.games.adopt(match, body.players, origin)}

    return router
