"""The games being played. Every change is stored before anyone is told of it."""

from __future__ import annotations

import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar

from wartable.files.records import match_from, position_of
from wartable.kernel.errors import IllegalChoiceError, StaleChoiceError, WartableError
from wartable.kernel.json_data import Json
from wartable.kernel.match import Match
from wartable.kernel.moment import Moment
from wartable.mastering.pictures import Pictures
from wartable.server import limits, play, replies, starting, thinking
from wartable.server.bodies import PERSON, Joining, NewGame, Origin
from wartable.server.callers import (
    NO_ENTRY,
    Credentials,
    holder,
    invitee,
    is_same,
    player_of,
    require_seat,
    viewer_of,
)
from wartable.server.errors import ForbiddenError, MissingGameError
from wartable.server.game import Game, Viewer
from wartable.server.room import Listener, Room, message
from wartable.server.rooms import Rooms
from wartable.server.store import Store, Write, replacement
from wartable.server.turnstile import in_turn
from wartable.server.workers import Workers

logger = logging.getLogger(__name__)

TAKEN = (
    "This invitation has been used. If that was you, open the game in the browser that you joined"
    " with, or ask the host for a new link."
)

Reply = TypeVar("Reply")


class _Change(NamedTuple):
    """All that follows from a change, worked out but not yet done."""

    game: Game
    write: Write
    news: list[tuple[Listener, str | None]]
    reply: Json


def secret_seed() -> int:
    return secrets.randbits(128)


class Games:
    def __init__(self, store: Store, new_seed: Callable[[], int] = secret_seed) -> None:
        self._store = store
        self.directory = store.path.parent
        self.workers = Workers()
        self._new_seed = new_seed
        self._rooms = Rooms()
        self._is_closed = False

    def resume(self) -> None:
        """Set the computer thinking again wherever it was when the server stopped."""
        for line in self.summaries():
            if line.get("waiting_for") == "computer":
                with suppress(WartableError):
                    self.match(line["id"])

    def close(self) -> None:
        self._is_closed = True
        self.workers.close()

    # For the owner.

    def summaries(self) -> list[Json]:
        return self._store.summaries()

    def start(self, request: NewGame) -> Json:
        return self._add(starting.started(request, self._new_seed))

    def adopt(self, match: Match, players: list[str], origin: Origin | None = None) -> str:
        """Keep a ready match as a game at the owner's screen, with fresh dice. Gives its id."""
        game = starting.adopted(match, players, origin, self._new_seed)
        self._add(game)
        return game.id

    def add_record(self, record: Json) -> str:
        match = match_from(record)
        return self.adopt(match, [PERSON] * len(match.moment.state.sides()))

    def match(self, game_id: str) -> Match:
        with self._room(game_id, reread=True) as (_, game):
            return game.match

    def delete(self, game_id: str) -> None:
        self._store.delete(game_id)
        self._rooms.close(game_id)
        # A game that was played on from this one, or imported from its record, has its map too.
        Pictures(self.directory).delete_of(game_id, self._store.mentions)

    # For anyone at a game.

    def is_ready(self, game_id: str) -> bool:
        """Whether it can be asked about without waiting for the disk or for another request."""
        return self._rooms.is_ready(game_id)

    def show(self, game_id: str, caller: Credentials, since: int | None = None) -> Json:
        with self._visit(game_id, caller, reread=True) as (room, game, viewer):
            return room.catch_up(game, viewer, since)

    def look(self, game_id: str, caller: Credentials, cost: int = 1) -> tuple[Game, Viewer]:
        """The game, secrets and all, for a route that sends no more than the viewer may know."""
        return self.ask(game_id, caller, lambda game, viewer: (game, viewer), cost=cost)

    def held_by(self, game_id: str, caller: Credentials, seat: int) -> Game:
        game, viewer = self.look(game_id, caller)
        require_seat(viewer, seat)
        return game

    def ask(
        self,
        game_id: str,
        caller: Credentials,
        read: Callable[[Game, Viewer], Reply],
        revision: int | None = None,
        cost: int = 1,
    ) -> Reply:
        with self._visit(game_id, caller, revision, cost) as (_, game, viewer):
            return read(game, viewer)

    def change(
        self,
        game_id: str,
        caller: Credentials,
        act: Callable[[Game, Viewer], Game],
        revision: int | None = None,
        cost: int = 1,
    ) -> Json:
        with self._visit(game_id, caller, revision, cost) as (room, game, viewer):
            with in_turn():
                change = _change(room, game, act(game, viewer), viewer)
            return self._commit(room, change)

    def intervene(
        self,
        game_id: str,
        caller: Credentials,
        seat: int,
        revision: int | None,
        change: Callable[[Match], Moment],
    ) -> Json:
        """Let the holder of a seat change the game out of turn, as a game master does."""

        def act(game: Game, viewer: Viewer) -> Game:
            require_seat(viewer, seat)
            play.require_start(game)
            game.moment.waiting()
            return play.settled(game.at(change(game.match)))

        return self.change(game_id, caller, act, revision)

    def hint(self, game_id: str, caller: Credentials, revision: int, draft: list[str]) -> Json:
        def position(game: Game, viewer: Viewer) -> Json:
            if not replies.may_have_hints(game, viewer):
                raise IllegalChoiceError("Hints are for games against the computer.")
            return position_of(game.match.at(play.drafted(game, viewer, draft)))

        asked = self.ask(game_id, caller, position, revision, limits.HEAVY)
        return self.workers.run(thinking.advise, asked, revision)

    def rematch(self, game_id: str, caller: Credentials) -> str:
        """The id of the game that follows. Between guests there is one, however many ask."""
        with self._visit(game_id, caller, cost=limits.HEAVY) as (room, game, viewer):
            online = game.seating.online
            player = player_of(viewer)
            replies.require_end(game, "a rematch")
            if game.recipe.origin is not None:
                raise IllegalChoiceError("This game is part of something larger, and stands.")
            if online is not None and online.rematch is not None:
                return online.rematch[0]
            again = starting.rematch(game, self._new_seed)
            self._add(again)
            if online is not None:
                self._keep(room, game, game.with_online(rematch=(again.id, player)))
            return again.id

    # For those who are invited.

    def invited(
        self, game_id: str, caller: Credentials, read: Callable[[Game, str], Reply]
    ) -> Reply:
        with self._room(game_id) as (room, game):
            player = self._newcomer(room, game, caller)
            if game.seating.people[player].joined:
                raise ForbiddenError(TAKEN)
            return read(game, player)

    def join(self, game_id: str, caller: Credentials, joining: Joining) -> Json:
        """Trade an invitation for the seat's token. The same request may safely be sent again."""
        with self._room(game_id) as (room, game):
            player = self._newcomer(room, game, caller)
            person = game.seating.people[player]
            room.see(player)
            if not person.joined:
                self._keep(room, game, starting.joined(game, player, joining))
            # The end of the game makes the entropy public, so then it proves nothing.
            elif game.is_over or not is_same(joining.entropy, person.entropy):
                raise ForbiddenError(TAKEN)
            return {"token": person.token}

    def is_player(self, game_id: str, caller: Credentials) -> bool:
        with suppress(WartableError), self._room(game_id) as (_, game):
            invited = invitee(game.seating, caller)
            is_due = invited is not None and not game.seating.people[invited].joined
            return is_due or holder(game.seating, caller) is not None
        return False

    # For sockets.

    def listen(self, game_id: str, listener: Listener, since: int | None) -> Room:
        with self._visit(game_id, listener.caller, reread=True) as (room, game, viewer):
            missed = None if since == game.version else room.catch_up(game, viewer, since)
            listener.player = viewer.player
            room.admit(listener)
            if missed is not None:
                listener.send(message("game", game=missed))
            return room

    def heartbeat(self, game_id: str, listener: Listener, is_looking: bool) -> int:
        """Notes who is at the table, lets stand-ins act for who is not, and gives the version."""
        with self._room(game_id) as (room, game):
            if is_looking:
                room.see(listener.player)
            if any(game.seating.people[player].stand_in for player in game.away):
                after = play.settled(room.with_absences(game))
                if after.moment is not game.moment:
                    self._keep(room, game, after)
                    return game.version + 1
            return game.version

    def _newcomer(self, room: Room, game: Game, caller: Credentials) -> str:
        player = invitee(game.seating, caller) or holder(game.seating, caller)
        if player is None and caller.is_owner and not caller.token:
            player = PERSON
        if player is None or player not in game.seating.people:
            raise ForbiddenError(NO_ENTRY)
        room.charge(player, limits.HEAVY)
        return player

    def _add(self, game: Game) -> Json:
        reply = replies.whole(game, game.viewer(PERSON, is_owner=True))
        self._store.add(game, replies.summary(game))
        with self._rooms.entered(game.id) as room:
            room.keep(game)
            self._think(room, game)
        return reply

    def _keep(self, room: Room, before: Game, game: Game) -> None:
        self._commit(room, _change(room, before, game))

    def _commit(self, room: Room, change: _Change) -> Json:
        try:
            self._store.write(change.write)
        except StaleChoiceError:
            room.game = None
            raise
        room.keep(change.game)
        for listener, text in change.news:
            listener.send(text)
        self._think(room, change.game)
        return change.reply

    def _think(self, room: Room, game: Game) -> None:
        bot, moment = game.thinker, game.moment
        if room.thought is not None and (bot is None or room.thought[0] is not moment):
            (_, stale), room.thought = room.thought, None
            stale.cancel()
        if bot is None or room.thought is not None or self._is_closed:
            return
        stream = play.bot_stream(game, moment.waiting().seat)
        position = position_of(game.match)
        future = self.workers.submit(thinking.decide, position, bot, game.seating.bot_seed, stream)
        room.thought = (moment, future)
        # In a thread of its own, since the room is locked now and the job may be done already.
        finish = threading.Thread(target=self._finish_thought, args=[room, future], daemon=True)
        future.add_done_callback(lambda _: None if future.cancelled() else finish.start())

    def _finish_thought(self, room: Room, future: Future[list[thinking.PlainAnswer]]) -> None:
        """If the move cannot be stored, the next visit to the room sets the bot thinking again."""
        with room.lock:
            if self._is_closed or room.thought is None or room.thought[1] is not future:
                return
            room.thought = None
            if (game := room.game) is None:
                return
            try:
                after = game.at(_as_thought(game, future))
                self._keep(room, game, play.settled(room.with_absences(after)))
            except WartableError as error:
                logger.warning("The computer's move in game %s was not kept: %s", game.id, error)

    @contextmanager
    def _visit(
        self,
        game_id: str,
        caller: Credentials,
        revision: int | None = None,
        cost: int = 1,
        reread: bool = False,
    ) -> Iterator[tuple[Room, Game, Viewer]]:
        with self._room(game_id, reread) as (room, game):
            viewer = viewer_of(game, caller)
            if not caller.is_owner:
                room.charge(viewer.player, cost)
            if not reread:
                room.see(viewer.player)
            if revision is not None and revision != game.revision:
                raise StaleChoiceError(
                    f"That was meant for revision {revision} of the game, which is at"
                    f" revision {game.revision}. Nothing has changed."
                )
            yield room, room.with_absences(game), viewer

    @contextmanager
    def _room(self, game_id: str, reread: bool = False) -> Iterator[tuple[Room, Game]]:
        """`reread` gives the database the last word, in case another server shares it."""
        with self._rooms.entered(game_id) as room:
            game = room.game
            if game is None or (reread and game.version != self._store.version(game_id)):
                game = self._load(game_id)
                room.keep(game)
            self._think(room, game)
            yield room, room.with_absences(game)

    def _load(self, game_id: str) -> Game:
        if not game_id.isascii():
            raise MissingGameError
        game, was_set_back = self._store.load(game_id)
        if was_set_back:
            game = replace(play.settled(game), revision=game.revision + 1, version=game.version + 1)
            self._store.write(replacement(None, game, replies.summary(game)))
        return game


def _change(room: Room, before: Game, game: Game, viewer: Viewer | None = None) -> _Change:
    """The replies are made first, so a position that cannot be shown is never stored."""
    game = replace(game, version=before.version + 1)
    if game.moment is not before.moment:
        game = replace(game, revision=before.revision + 1).with_online(take_back=None)
    known = {} if viewer is None else {viewer: replies.update(before, game, viewer)}
    news = room.news(before, game, known)
    write = replacement(before, game, replies.summary(game))
    return _Change(game, write, news, {} if viewer is None else known[viewer])


def _as_thought(game: Game, future: Future[list[thinking.PlainAnswer]]) -> Moment:
    """After the worker's answers. If it failed, the scripted bot answers, so the game goes on."""
    moment = game.moment
    try:
        for answer in future.result():
            moment = moment.after(thinking.as_given(answer))
    except Exception:
        logger.exception("The computer failed to think in game %s, and moves by script.", game.id)
        return game.moment.after(play.scripted_answer(game))
    return moment
