"""What `Games` has a game's jobs do for it. They are here so that a worker can import them."""

from __future__ import annotations

import logging
from collections.abc import Callable

from wartable.app import play, replies, starting, thinking
from wartable.app.bodies import PERSON, Origin
from wartable.app.callers import Credentials, viewer_of
from wartable.app.hosted_game import Game
from wartable.app.starting import NewSeed
from wartable.formats.records import position_of
from wartable.kernel.errors import IllegalChoiceError
from wartable.kernel.json_data import Json
from wartable.kernel.match import Match
from wartable.kernel.registry import find_ruleset

logger = logging.getLogger(__name__)

FAILED_TO_THINK = "The computer failed to think in game %s, and moves by script."


def adopted(
    make: Callable[[], Match], players: list[str] | None, origin: Origin | None, new_seed: NewSeed
) -> Game:
    match = make()
    everyone = [PERSON] * len(match.moment.state.sides())
    return starting.adopted(match, everyone if players is None else players, origin, new_seed)


def with_seeds(make: Callable[[Game, NewSeed], Game], new_seed: NewSeed, game: Game) -> Game:
    return make(game, new_seed)


def rematch(game: Game, new_seed: NewSeed) -> Game:
    replies.require_end(game, "a rematch")
    if game.recipe.origin is not None:
        raise IllegalChoiceError("This game is part of something larger, and stands.")
    return starting.rematch(game, new_seed)


def hint_position(caller: Credentials, draft: list[str], game: Game) -> Json:
    viewer = viewer_of(game, caller)
    if not replies.may_have_hints(game, viewer):
        raise IllegalChoiceError("Hints are for games against the computer.")
    return position_of(game.match.at(play.drafted(game, viewer, draft)))


def stood_in(game: Game) -> Game:
    after = play.settled(game)
    return game if after.moment is game.moment else after


def thought(answers: list[thinking.PlainAnswer], game: Game) -> Game:
    """After a bot's answers. With none that fit, the scripted bot answers, so the game goes on."""
    moment = game.moment
    try:
        for answer in answers:
            moment = moment.after(thinking.as_given(answer))
    except Exception:
        logger.exception(FAILED_TO_THINK, game.id)
        moment = game.moment
    if moment is game.moment:
        moment = moment.after(play.scripted_answer(game))
    return play.settled(game.at(moment))


def read_force(ruleset_id: str, name: str, data: bytes) -> Json:
    from wartable.formats.user_files.reading import read_bytes

    return read_bytes(name, data, find_ruleset(ruleset_id), kind="force").sound()
