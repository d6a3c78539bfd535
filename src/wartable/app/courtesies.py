"""What passes between people beside their moves: chat, resigning and taking back."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace

from wartable.app import limits, play
from wartable.app.callers import new_token, player_of
from wartable.app.hosted_game import HostedGame, Line, Viewer
from wartable.app.seats import is_guest
from wartable.bots.roster import evaluation_of
from wartable.kernel.errors import BadInputError, IllegalChoiceError
from wartable.kernel.history import Step, last_steps_of, taken_back
from wartable.kernel.moment import resumed
from wartable.kernel.replay import TapeMisfitError
from wartable.kernel.state import Result

# How many steps a take-back may reach over, of any seat.
MAX_STEPS_BACK = 100


def said(game: HostedGame, viewer: Viewer, text: str) -> HostedGame:
    line = Line(text.strip(), time.time(), player_of(viewer))
    if len(game.chat) >= limits.CHAT_LINES:
        raise BadInputError(f"A game's chat holds {limits.CHAT_LINES:,} lines at most.")
    return replace(game, chat=(*game.chat, line))


def noticed(game: HostedGame, text: str) -> HostedGame:
    if len(game.chat) >= limits.CHAT_LINES:
        return game
    return replace(game, chat=(*game.chat, Line(text, time.time())))


def resigned(game: HostedGame, viewer: Viewer, side_names: list[str]) -> HostedGame:
    """A side is beaten once its last person gives up. Until then the computer fills their seats.

    If two sides or more are then left, and a person still plays for one, the computer plays on for
    the side that gave up. Otherwise the best placed of those that are left wins.
    """
    player = player_of(viewer)
    play.require_start(game)
    asked, sides = game.moment.waiting().seat, game.sides
    # Of opponents at one screen, it is the one who is to move.
    side = sides[asked if asked in viewer.seats else viewer.seats[0]]
    others = [seat for seat, its in enumerate(sides) if its == side and seat not in viewer.seats]
    if any(game.bot_at(seat) is None for seat in others):
        notice = f"{game.name_of(player)} has left their seat to the computer."
        return _left_to_computer(game, viewer.seats, notice)
    who = side_names[side] if game.seating.online is None else game.name_of(player)
    rivals = {its for seat, its in enumerate(sides) if seat not in game.seating.autopilot} - {side}
    if len(rivals) > 1 and rivals & _sides_with_people(game):
        own = [seat for seat in viewer.seats if sides[seat] == side]
        return _left_to_computer(game, own, f"{who} resigned, and the computer plays on for them.")
    winner = _best_placed(game, rivals or set(sides) - {side})
    return game.at(game.moment.conceded(Result(winner, f"{who} resigned.")))


def _left_to_computer(game: HostedGame, seats: Sequence[int], notice: str) -> HostedGame:
    autopilot = {**game.seating.autopilot, **dict.fromkeys(seats, play.DELEGATE)}
    return play.settled(noticed(game, notice).seated(autopilot=autopilot))


def _sides_with_people(game: HostedGame) -> set[int]:
    return {side for seat, side in enumerate(game.sides) if game.bot_at(seat) is None}


def _best_placed(game: HostedGame, sides: set[int]) -> int | None:
    """By the ruleset's judge, or None if it cannot tell them apart."""
    if len(sides) > 1:
        standings = evaluation_of(game.match.ruleset).standings(game.moment.checkpoint)
        sides = {side for side in sides if standings[side] == max(standings[at] for at in sides)}
    return min(sides) if len(sides) == 1 else None


def consenters(game: HostedGame, asker: str) -> list[str]:
    """Who can grant a take-back: any opponent, or against the computer any companion."""
    others = [player for player in game.seating.people if player != asker]
    own = {game.sides[seat] for seat in game.seating.seats_of(asker)}
    opponents = [
        player
        for player in others
        if any(game.sides[seat] not in own for seat in game.seating.seats_of(player))
    ]
    return _yet_to_agree(game, asker) or opponents or others


def _yet_to_agree(game: HostedGame, asker: str) -> list[str]:
    """Each other side that a person still plays for must agree, through any one of its people."""
    online, seats_of = game.seating.online, game.seating.seats_of
    willing = [asker, *(online.agreed if online else ())]
    wanted = _sides_with_people(game) - {
        game.sides[seat] for one in willing for seat in seats_of(one)
    }
    return [
        player
        for player in game.seating.people
        if any(game.sides[seat] in wanted for seat in seats_of(player))
    ]


def take_back_asked(game: HostedGame, viewer: Viewer) -> HostedGame:
    player = player_of(viewer)
    if not consenters(game, player):
        raise IllegalChoiceError("A take-back needs another player's consent.")
    _last_move(game, player)
    return game.with_online(take_back=player, agreed=())


def take_back_answered(game: HostedGame, viewer: Viewer, accepted: bool) -> HostedGame:
    player, online = player_of(viewer), game.seating.online
    asker = online and online.take_back
    if not online or not asker:
        raise IllegalChoiceError("Nobody is asking to take a move back.")
    game = game.with_online(take_back=None)
    if player == asker and not accepted:
        return game
    if player not in consenters(game, asker):
        raise IllegalChoiceError("That take-back is for another player to answer.")
    name = game.name_of(player)
    if not accepted:
        return noticed(game, f"{name} has declined the take-back.")
    agreed = (*online.agreed, player)
    waiting = game.with_online(take_back=asker, agreed=agreed)
    if _yet_to_agree(waiting, asker):
        return noticed(waiting, f"{name} agrees to the take-back.")
    names, verb = " and ".join(map(game.name_of, agreed)), "agree" if agreed[1:] else "agrees"
    notice = f"{game.name_of(asker)} takes back a move, and {names} {verb}."
    moment = taken_back(game.moment, _last_move(game, asker), notice)
    return game.at(moment).seated(delegating=frozenset())


def reinvited(game: HostedGame, player: str) -> HostedGame:
    """With a guest's old links void. All are told, since a new link opens that seat's secrets."""
    if not is_guest(player) or player not in game.seating.people:
        raise BadInputError("No such guest sits at this game.")
    game = game.with_person(player, token=new_token(), invitation=new_token(), joined=False)
    return noticed(game, f"The host has made a new link for the seat of {game.name_of(player)}.")


def _last_move(game: HostedGame, player: str) -> Step:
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
