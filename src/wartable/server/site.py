"""What routes are given."""

from dataclasses import dataclass
from pathlib import Path

from pydantic_core import to_json
from starlette.responses import Response

from wartable.server.games import Games
from wartable.server.hosting import Hosting
from wartable.server.workers import Workers


@dataclass(frozen=True)
class Site:
    games: Games
    # The data folder.
    directory: Path
    hosting: Hosting

    @property
    def workers(self) -> Workers:
        return self.games.workers


def json_reply(data: object, status: int = 200) -> Response:
    """Several times faster than letting FastAPI encode a scene."""
    return Response(to_json(data), status, media_type="application/json")
