"""What routes are given."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic_core import to_json
from starlette.responses import Response

from wartable.app.callers import Credentials, require_owner
from wartable.app.games import Games
from wartable.app.pools import Pools
from wartable.server.hosting import Hosting
from wartable.server.json_bodies import JsonRoute


@dataclass(frozen=True)
class Site:
    games: Games
    # The data folder.
    directory: Path
    hosting: Hosting

    @property
    def pools(self) -> Pools:
        return self.games.pools

    def page_reply(self, work: Callable[..., object], *arguments: object) -> Response:
        """What a function gives, worked out in a worker process, as all work on users' files is."""
        return json_reply(self.pools.pages.run(_encoded, work, *arguments))


async def _credentials(request: Request) -> Credentials:
    found: Credentials = request.scope["credentials"]
    return found


Caller = Annotated[Credentials, Depends(_credentials)]


async def owner_only(caller: Caller) -> None:
    require_owner(caller)


def new_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=prefix, route_class=JsonRoute)


def json_reply(data: object, status: int = 200) -> Response:
    """Several times faster than letting FastAPI encode a scene. Bytes are JSON already."""
    body = data if isinstance(data, bytes) else to_json(data)
    return Response(body, status, media_type="application/json")


def _encoded(work: Callable[..., object], *arguments: object) -> bytes:
    return to_json(work(*arguments), inf_nan_mode="null")
