"""The routes for playing Tales, and for what their writers need."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from wartable.app.bodies import PERSON, AtRevision, Body, Name, NewGame, Order
from wartable.app.errors import MissingGameError, StorageError
from wartable.app.hosted_game import Game
from wartable.app.tales import progress
from wartable.app.tales.campaign import Campaign, Fought
from wartable.app.tales.showing import summary_of, whole
from wartable.app.tales.store import Shelf
from wartable.bots.roster import BOT_NAMES
from wartable.formats.limits import check_extent
from wartable.formats.parts.tales import Chronicle
from wartable.formats.tales.reading import chronicle_of, read_tale
from wartable.kernel.errors import BadInputError, StaleChoiceError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset, ruleset_ids
from wartable.server.site import Site, new_router


class Written(Body):
    ruleset: Name
    tale: Name | Json


class NewTale(Written):
    opponent: Name = "scripted"


class NextChapter(AtRevision):
    chapter: Name
    # The places in the company of those who fight. Without it, all do who can.
    fielded: Annotated[list[int], Field(max_length=1000)] | None = None
    orders: dict[Name, Order] = Field({}, max_length=200)


class NewName(AtRevision):
    place: int
    name: Name


class Tales:
    """Every change is stored before its reply."""

    def __init__(self, site: Site) -> None:
        self._games = site.games
        self._workers = site.pools.pages
        self._shelf = Shelf(site.directory)
        self._lock = threading.Lock()

    def summaries(self) -> list[Json]:
        with self._stored():
            return [self._summary(telling_id) for telling_id in self._shelf.ids()]

    def begin(self, body: NewTale) -> Json:
        if body.opponent not in (PERSON, *BOT_NAMES):
            raise unknown_name("opponent", body.opponent, (PERSON, *BOT_NAMES))
        telling = self._workers.run(_begun, body)
        with self._stored():
            self._shelf.keep(telling)
        return self._workers.run(whole, telling)

    def show(self, telling_id: str) -> Json:
        with self._stored():
            telling = self._caught_up(telling_id)
        return self._workers.run(whole, telling)

    def play(self, telling_id: str, body: NextChapter) -> Json:
        with self._stored():
            telling, muster = self._workers.run(_mustered, self._current(telling_id, body), body)
            if muster is not None:
                players = [PERSON, telling.opponent]
                recipe = {
                    "ruleset": telling.ruleset,
                    "scenario": muster.chapter.scenario,
                    "forces": muster.forces,
                    "settings": list(chronicle_of(find_ruleset(telling.ruleset)).settings),
                    "players": players[::-1] if muster.chapter.side else players,
                    "origin": {"label": "Go on with the Tale", "page": f"tales/{telling.id}"},
                    "orders": body.orders,
                }
                game = self._games.start(NewGame.model_validate(recipe))[0]
                telling.fought = Fought(chapter=body.chapter, game=game, fielded=muster.fielded)
            self._shelf.keep(telling)
        return self._workers.run(whole, telling)

    def rename(self, telling_id: str, body: NewName) -> Json:
        with self._stored():
            telling = self._current(telling_id, body)
            progress.rename(telling, body.place, body.name)
            # A game that is missing is still remembered.
            telling.fought = self._shelf.load(telling_id).fought
            self._shelf.keep(telling)
        return self.show(telling_id)

    def delete(self, telling_id: str) -> None:
        with self._stored():
            self._shelf.delete(telling_id)

    def _summary(self, telling_id: str) -> Json:
        try:
            return summary_of(self._caught_up(telling_id))
        except BadInputError as error:
            return {"id": telling_id, "problem": str(error)}

    def _caught_up(self, telling_id: str) -> Campaign:
        """With the result of its game, if that is over. One that is missing is played again."""
        telling = self._shelf.load(telling_id)
        if telling.fought is None:
            return telling
        try:
            settled = self._games.inspect(telling.fought.game, partial(_settled, telling))
        except MissingGameError:
            # This is not stored, since the game may come back from a backup.
            telling.fought = None
            return telling
        if settled is not None:
            self._shelf.keep(settled)
        return settled or telling

    def _current(self, telling_id: str, body: AtRevision) -> Campaign:
        telling = self._caught_up(telling_id)
        if body.revision != telling.revision:
            raise StaleChoiceError("The Tale has moved on since this page was shown.")
        return telling

    @contextmanager
    def _stored(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except OSError as error:
                raise StorageError(f"The Tale could not be stored: {error.strerror}.") from error


def _begun(body: NewTale) -> Campaign:
    check_extent(body.tale)
    ruleset, seed = find_ruleset(body.ruleset), secrets.randbits(128)
    return progress.begin(secrets.token_hex(8), ruleset, body.tale, body.opponent, seed)


def _mustered(telling: Campaign, body: NextChapter) -> tuple[Campaign, progress.Muster | None]:
    return telling, progress.muster(telling, body.chapter, body.fielded)


def _settled(telling: Campaign, game: Game) -> Campaign | None:
    """With the game's result, if it has one."""
    result = game.moment.result()
    if result is None:
        return None
    progress.settle(telling, game.moment.state, result)
    return telling


def _checked(body: Written) -> Json:
    try:
        check_extent(body.tale)
        return {"unreached": read_tale(find_ruleset(body.ruleset), body.tale).unreached()}
    except BadInputError as error:
        return {"unreached": [], "problem": str(error)}


def _built_in() -> list[Json]:
    found = []
    for ruleset in map(find_ruleset, ruleset_ids()):
        chronicle = part_of(ruleset, Chronicle)
        if chronicle is not None:
            tales = [{"id": key, "document": tale} for key, tale in chronicle.tales().items()]
            found.append({"id": ruleset.id, "noun": chronicle.game, "tales": tales})
    return found


def routes(site: Site) -> APIRouter:
    router, tales = new_router("/tales"), Tales(site)

    @router.get("")
    def index() -> Json:
        return {"tellings": tales.summaries(), "rulesets": _built_in()}

    @router.post("", status_code=201)
    def begin(body: NewTale) -> Json:
        return tales.begin(body)

    @router.post("/check")
    def check(body: Written) -> Response:
        """A draft's faults are an answer, and no error."""
        return site.page_reply(_checked, body)

    @router.get("/{telling_id}")
    def show(telling_id: str) -> Json:
        return tales.show(telling_id)

    @router.post("/{telling_id}/play")
    def play(telling_id: str, body: NextChapter) -> Json:
        return tales.play(telling_id, body)

    @router.post("/{telling_id}/rename")
    def rename(telling_id: str, body: NewName) -> Json:
        return tales.rename(telling_id, body)

    @router.delete("/{telling_id}")
    def delete(telling_id: str) -> Json:
        tales.delete(telling_id)
        return {}

    return router
