"""A game's chat: what people say, and the table's own notices."""

from __future__ import annotations

import time
from dataclasses import replace

from wartable.app import limits
from wartable.app.callers import player_of
from wartable.app.hosted_game import HostedGame, Line, Viewer
from wartable.kernel.errors import BadInputError


def said(game: HostedGame, viewer: Viewer, text: str) -> HostedGame:
    line = Line(text.strip(), time.time(), player_of(viewer))
    if len(game.chat) >= limits.CHAT_LINES:
        raise BadInputError(f"A game's chat holds {limits.CHAT_LINES:,} lines at most.")
    return replace(game, chat=(*game.chat, line))


def noticed(game: HostedGame, text: str) -> HostedGame:
    if len(game.chat) >= limits.CHAT_LINES:
        return game
    return replace(game, chat=(*game.chat, Line(text, time.time())))
