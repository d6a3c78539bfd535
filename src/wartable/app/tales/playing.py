"""Playing Tales, and what their writers ask."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated

from pydantic import Field

from wartable.app.errors import MissingGameError, StorageError
from wartable.app.games import Games
from wartable.app.hosted_game import HostedGame
from wartable.app.request_bodies import PERSON, AtRevision, Body, Name, NewGame, Order
from wartable.app.tales import progress
from wartable.app.tales.campaign import Campaign, Fought
from wartable.app.tales.showing import summary_of, whole
from wartable.app.tales.store import TaleStore
from wartable.bots.roster import BOT_NAMES
from wartable.formats.limits import check_extent
from wartable.formats.parts.tales import Chronicle
from wartable.formats.tales.reading import chronicle_of, read_tale
from wartable.kernel.errors import BadInputError, StaleChoiceError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset, ruleset_ids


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

    def __init__(self, games: Games) -> None:
        self._games = games
        self._workers = games.pools.pages
        self._store = TaleStore(games.directory)
        self._lock = threading.Lock()

    def summaries(self) -> list[Json]:
        with self._stored():
            return [self._summary(campaign_id) for campaign_id in self._store.ids()]

    def begin(self, body: NewTale) -> Json:
        if body.opponent not in (PERSON, *BOT_NAMES):
            raise unknown_name("opponent", body.opponent, (PERSON, *BOT_NAMES))
        campaign = self._workers.run(_begun, body)
        with self._stored():
            self._store.keep(campaign)
        return self._workers.run(whole, campaign)

    def show(self, campaign_id: str) -> Json:
        with self._stored():
            campaign = self._caught_up(campaign_id)
        return self._workers.run(whole, campaign)

    def play(self, campaign_id: str, body: NextChapter) -> Json:
        with self._stored():
            campaign, muster = self._workers.run(_mustered, self._current(campaign_id, body), body)
            if muster is not None:
                players = [PERSON, campaign.opponent]
                recipe = {
                    "ruleset": campaign.ruleset,
                    "scenario": muster.chapter.scenario,
                    "forces": muster.forces,
                    "settings": list(chronicle_of(find_ruleset(campaign.ruleset)).settings),
                    "players": players[::-1] if muster.chapter.side else players,
                    "origin": {"label": "Go on with the Tale", "page": f"tales/{campaign.id}"},
                    "orders": body.orders,
                }
                game = self._games.start(NewGame.model_validate(recipe))[0]
                campaign.fought = Fought(chapter=body.chapter, game=game, fielded=muster.fielded)
            self._store.keep(campaign)
        return self._workers.run(whole, campaign)

    def rename(self, campaign_id: str, body: NewName) -> Json:
        with self._stored():
            campaign = self._current(campaign_id, body)
            progress.rename(campaign, body.place, body.name)
            # A game that is missing is still remembered.
            campaign.fought = self._store.load(campaign_id).fought
            self._store.keep(campaign)
        return self.show(campaign_id)

    def delete(self, campaign_id: str) -> None:
        with self._stored():
            self._store.delete(campaign_id)

    def _summary(self, campaign_id: str) -> Json:
        try:
            return summary_of(self._caught_up(campaign_id))
        except BadInputError as error:
            return {"id": campaign_id, "problem": str(error)}

    def _caught_up(self, campaign_id: str) -> Campaign:
        """With the result of its game, if that is over. One that is missing is played again."""
        campaign = self._store.load(campaign_id)
        if campaign.fought is None:
            return campaign
        try:
            settled = self._games.inspect(campaign.fought.game, partial(_settled, campaign))
        except MissingGameError:
            # This is not stored, since the game may come back from a backup.
            campaign.fought = None
            return campaign
        if settled is not None:
            self._store.keep(settled)
        return settled or campaign

    def _current(self, campaign_id: str, body: AtRevision) -> Campaign:
        campaign = self._caught_up(campaign_id)
        if body.revision != campaign.revision:
            raise StaleChoiceError("The Tale has moved on since this page was shown.")
        return campaign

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


def _mustered(campaign: Campaign, body: NextChapter) -> tuple[Campaign, progress.Muster | None]:
    return campaign, progress.muster(campaign, body.chapter, body.fielded)


def _settled(campaign: Campaign, game: HostedGame) -> Campaign | None:
    """With the game's result, if it has one."""
    result = game.moment.result()
    if result is None:
        return None
    progress.settle(campaign, game.moment.state, result)
    return campaign


def checked(body: Written) -> Json:
    try:
        check_extent(body.tale)
        return {"unreached": read_tale(find_ruleset(body.ruleset), body.tale).unreached()}
    except BadInputError as error:
        return {"unreached": [], "problem": str(error)}


def built_in() -> list[Json]:
    found = []
    for ruleset in map(find_ruleset, ruleset_ids()):
        chronicle = part_of(ruleset, Chronicle)
        if chronicle is not None:
            tales = [{"id": key, "document": tale} for key, tale in chronicle.tales().items()]
            found.append({"id": ruleset.id, "noun": chronicle.game, "tales": tales})
    return found
