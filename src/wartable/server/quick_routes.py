"""The three requests that play is made of.

They are plain routes, since FastAPI's matching and dependencies would cost as much as their work.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wartable.app import game_actions
from wartable.app.games import Games
from wartable.app.hosted_game import HostedGame, Viewer
from wartable.app.request_bodies import Answering, Drafted
from wartable.server.json_bodies import json_text
from wartable.server.site import json_reply

Asked = TypeVar("Asked", bound=Drafted)


def quick_routes(games: Games) -> list[Route]:
    return [
        _route("preview", Answering, games.ask, game_actions.preview),
        _route("draft", Drafted, games.ask, game_actions.draft),
        _route("choose", Answering, games.change, game_actions.chosen),
    ]


def _route(
    verb: str,
    kind: type[Asked],
    do: Callable[..., bytes],
    work: Callable[[Asked, HostedGame, Viewer], Any],
) -> Route:
    async def respond(request: Request) -> Response:
        try:
            body = kind.model_validate_json(await json_text(request))
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from error
        game_id, caller = request.path_params["game_id"], request.scope["credentials"]
        reply = await run_in_threadpool(do, game_id, caller, partial(work, body), body.revision)
        return json_reply(reply)

    return Route(f"/api/v1/games/{{game_id}}/{verb}", respond, methods=["POST"])
