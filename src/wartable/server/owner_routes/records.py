"""Bringing a record in as a game, and playing on from any position of a finished one."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool

from wartable.app import game_actions
from wartable.app.request_bodies import Fork
from wartable.kernel.json_data import Json
from wartable.server.site import Site, new_router


def routes(site: Site) -> APIRouter:
    router = new_router()

    def imported(data: bytes, name: str) -> Json:
        status = site.games.adopt(partial(game_actions.imported, data, name), None)
        return {"id": status.key.game_id, "over": status.is_over}

    @router.post("/records", status_code=201)
    async def import_record(
        request: Request, name: Annotated[str, Query(max_length=255)] = "The record"
    ) -> Json:
        return await run_in_threadpool(imported, await request.body(), name)

    @router.post("/games/{game_id}/fork", status_code=201)
    def fork(game_id: str, body: Fork) -> Json:
        return {"id": site.games.fork(game_id, partial(game_actions.forked, body))}

    return router
