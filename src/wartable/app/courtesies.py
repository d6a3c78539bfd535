"""What passes between people beside their moves: chat, resigning and taking back."""

from __future__ import annotations

import time
from dataclasses import replace

from wartable.app import limits, play
from wartable.app.callers import new_token, player_of
from wartable.app.hosted_game import Game, Line, Viewer
from wartable.app.seats import is_guest
from wartable.kernel.errors import BadInputError, IllegalChoiceError
from wartable.kernel.history import Step, last_steps_of, taken_back
from wartable.kernel.moment import resumed
from wartable.kernel.replay import TapeMisfitError
from wartable.kernel.state import Result

# How many steps a take-back may reach over, of any seat.
MAX_STEPS_BACK = 100


def said(game: Game, viewer: Viewer, text: str) -> Game:
    line = Line(text.strip(), time.time(), player_of(viewer))
    if len(game.chat) >= limits.CHAT_LINES:
        raise BadInputError(f"A game's chat holds {limits.CHAT_LINES:,} lines at most.")
    return replace(game, chat=(*game.chat, line))


def noticed(game: Game, text: str) -> Game:
    if len(game.chat) >= limits.CHAT_LINES:
        return game
    return replace(game, chat=(*game.chat, Line(text, time.time())))


def resigned(game: Game, viewer: Viewer, side_names: list[str]) -> Game:
    """A side is beaten once its last person gives up. Until then the computer fills their seats."""
    player = player_of(viewer)
    play.require_start(game)
    asked, sides = game.moment.waiting().seat, game.sides
    # Of opponents at one screen, it is the one who is to move.
    side = sides[asked if asked in viewer.seats else viewer.seats[0]]
    others = [seat for seat, its in enumerate(sides) if its == side and seat not in viewer.seats]
    if any(game.bot_at(seat) is None for seat in others):
        autopilot = {**game.seating.autopilot, **dict.fromkeys(viewer.seats, play.DELEGATE)}
        game = noticed(game, f"{game.name_of(player)} has left their seat to the computer.")
        return play.settled(game.seated(autopilot=autopilot))
    rivals = set(sides) - {side}
    who = side_names[side] if game.seating.online is None else game.name_of(player)
    result = Result(rivals.pop() if len(rivals) == 1 else None, f"{who} resigned.")
    return game.at(game.moment.conceded(result))


def consenters(game: Game, asker: str) -> list[str]:
    """Who can grant a take-back: any opponent, or against the computer any companion."""
    others = [player for player in game.seating.people if player != asker]
    own = {game.sides[seat] for seat in game.seating.seats_of(asker)}
    opponents = [
        player
        for player in others
        if any(game.sides[seat] not in own for seat in game.seating.seats_of(player))
    ]
    return opponents or others


def take_back_asked(game: Game, viewer: Viewer) -> Game:
    player = player_of(viewer)
    if not consenters(game, player):
        raise IllegalChoiceError("A take-back needs another player's consent.")
    _last_move(game, player)
    return game.with_online(take_back=player)


def take_back_answered(game: Game, viewer: Viewer, accepted: bool) -> Game:
    player, online = player_of(viewer), game.seating.online
    asker = online and online.take_back
    if not asker:
        raise IllegalChoiceError("Nobody is asking to take a move back.")
    game = game.with_online(take_back=None)
    if player == asker and not accepted:
        return game
    if player not in consenters(game, asker):
        raise IllegalChoiceError("That take-back is for another player to answer.")
    name = game.name_of(player)
    if not accepted:
        return noticed(game, f"{name} has declined the take-back.")
    notice = f"{game.name_of(asker)} takes back a move, and {name} agrees."
    moment = taken_back(game.moment, _last_move(game, asker), notice)
    return game.at(moment).seated(delegating=frozenset())


def reinvited(game: Game, player: str) -> Game:
    """With a guest's old links void. All are told, since a new link opens that seat's secrets."""
    if not is_guest(player) or player not in game.seating.people:
        raise BadInputError("No such guest sits at this game.")
    game = game.with_person(player, token=new_token(), invitation=new_token(), joined=False)
    return noticed(game, f"The host has made a new link for the seat of {game.name_of(player)}.")


def _last_move(game: Game, player: str) -> Step:
    play.require_start(game)
    moment = game.moment
    moment.waiting()
    for step in last_steps_of(moment, list(game.seating.seats_of(player)), MAX_STEPS_BACK):
        checkpoint = moment.checkpoint.restored(step.start.position)
        try:
            then = resumed(checkpoint, step.tape, moment.dice, step.start)
        except TapeMisfitError:
            break
        if game.bot_at(then.waiting().seat) is None and not play.has_standing_answer(game, then):
            return step
    raise IllegalChoiceError("You have no move to take back.")
