"""Bringing a record in as a game, and playing on from any position of a finished one."""

import secrets
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from wartable.analysis.review.playing_on import played_on
from wartable.app import replies, starting
from wartable.app.bodies import MAX_SEATS, PERSON, Body, Name, Origin
from wartable.app.hosted_game import Game
from wartable.app.seats import seated
from wartable.formats.records import imported_match, parsed_record
from wartable.kernel.json_data import Json
from wartable.kernel.match import Match
from wartable.server.site import Site, new_router


class Fork(Body):
    event: int
    stage: int = 0
    # For each seat: PERSON, or the name of a bot.
    players: Annotated[list[Name], Field(max_length=MAX_SEATS)]


def routes(site: Site) -> APIRouter:
    router = new_router()

    def imported(data: bytes, name: str) -> Json:
        status = site.games.adopt(partial(_match_in, data, name), None)
        return {"id": status.key.game_id, "over": status.is_over}

    @router.post("/records", status_code=201)
    async def import_record(
        request: Request, name: Annotated[str, Query(max_length=255)] = "The record"
    ) -> Json:
        return await run_in_threadpool(imported, await request.body(), name)

    @router.post("/games/{game_id}/fork", status_code=201)
    def fork(game_id: str, body: Fork) -> Json:
        return {"id": site.games.fork(game_id, partial(_forked, body))}

    return router


def _match_in(data: bytes, name: str) -> Match:
    return imported_match(parsed_record(data, name), name)


def _forked(body: Fork, game: Game, new_seed: starting.NewSeed) -> Game:
    replies.require_end(game, "positions to play on from")
    people = [seat for seat, player in enumerate(body.players) if player == PERSON]
    # It refuses players who do not fit the seats, before any is taken for a seat.
    seated(body.players, game.sides)
    match = played_on(game.match, body.event, body.stage, people, secrets.randbits(64))
    origin = Origin(label="Back to the replay", page=f"game/{game.id}/replay")
    return starting.adopted(match, body.players, origin, new_seed)
