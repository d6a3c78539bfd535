"""Who sits where."""

from __future__ import annotations

from collections.abc import Sequence

from wartable.app.request_bodies import GUEST, PERSON
from wartable.bots.roster import BOT_NAMES
from wartable.kernel.errors import BadInputError
from wartable.kernel.match import Match
from wartable.kernel.names import unknown_name
from wartable.kernel.parts import part_of
from wartable.sdk.game_master import Mastering


def is_guest(player: str) -> bool:
    return player == GUEST or player.startswith(f"{GUEST}:")


def is_person(player: str) -> bool:
    return player == PERSON or is_guest(player)


def check_bot(name: str) -> None:
    # A closed list: a request must never name a module to import.
    if name not in BOT_NAMES:
        raise unknown_name("player", name, [PERSON, GUEST, *BOT_NAMES])


def seated(players: Sequence[str], sides: list[int]) -> list[str]:
    """A player for each seat, from one for each seat or side. Each plain guest is a new person."""
    for player in players:
        if not is_person(player):
            check_bot(player)
    if not any(is_person(player) for player in players):
        raise BadInputError(f"At least one of the players must be {PERSON!r} or {GUEST!r}.")
    named = [f"{GUEST}:#{at}" if name == GUEST else name for at, name in enumerate(players)]
    if len(named) == len(sides):
        return named
    if len(named) == max(sides) + 1:
        return [named[side] for side in sides]
    raise BadInputError(
        f"This game has {len(sides)} seats. Name one player for each, or one for each side."
    )


def reseated(players: list[str], before: list[int], after: list[int]) -> list[str]:
    """The same players at a game in which a side that has one player has more seats or fewer."""
    waiting = {
        side: [player for player, its in zip(players, before, strict=True) if its == side]
        for side in set(before)
    }
    return [waiting[side].pop(0) if waiting[side][1:] else waiting[side][0] for side in after]


def seat_names(match: Match, side_names: Sequence[str]) -> list[str]:
    state = match.moment.state
    mastering = part_of(match.ruleset, Mastering)
    if mastering is not None:
        return mastering.seat_names(state)
    sides = state.sides()
    return [
        f"{side_names[side]} {sides[: seat + 1].count(side)}"
        if sides.count(side) > 1
        else side_names[side]
        for seat, side in enumerate(sides)
    ]
