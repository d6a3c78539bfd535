"""The rooms that are in memory: those in use, and the idle ones that were used last."""

from __future__ import annotations

import threading
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from wartable.app import limits
from wartable.app.room import Room
from wartable.workers import BusyError

MAX_IDLE_ROOMS = 256


class Rooms:
    def __init__(self) -> None:
        self._rooms: OrderedDict[str, Room] = OrderedDict()
        self._lock = threading.Lock()
        self._opened = time.monotonic()

    @contextmanager
    def entered(self, game_id: str) -> Iterator[Room]:
        """The game's room, locked. A new one has no game in it yet."""
        with self._lock:
            room = self._rooms.get(game_id)
            if room is None:
                self._shed()
                room = self._rooms[game_id] = Room(game_id, self._opened)
            self._rooms.move_to_end(game_id)
            # Each holds a thread while it waits, and the other games need some.
            if room.users >= limits.REQUESTS_AT_A_GAME:
                raise BusyError("This game has too many requests waiting. Try again in a moment.")
            room.users += 1
        try:
            with room.lock:
                yield room
        finally:
            with self._lock:
                room.users -= 1
                if not room.is_open and room.is_idle and self._rooms.get(game_id) is room:
                    del self._rooms[game_id]

    def close(self, game_id: str) -> None:
        with self._lock:
            room = self._rooms.pop(game_id, None)
        if room is not None:
            with room.lock:
                room.forget()
                for listener in room.listeners:
                    listener.send(None)

    def _shed(self) -> None:
        if len(self._rooms) > MAX_IDLE_ROOMS:
            idle = [game_id for game_id, room in self._rooms.items() if room.is_idle]
            for game_id in idle[:-MAX_IDLE_ROOMS]:
                del self._rooms[game_id]
