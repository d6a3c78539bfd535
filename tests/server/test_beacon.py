"""The sixth game with three sides, by link and at one screen."""

import random

import pytest

from tests.sdk.conftest import beacon, install
from tests.server.conftest import Seat
from wartable.formats.verifying import audit

pytestmark = pytest.mark.slow

__all__ = ["beacon", "install"]


def play_one(seat, dice):
    """Heads for the beacon, so that there are blows. Each card is previewed first."""

    def is_near(choice):
        pose, board = choice.get("pose"), seat.game["scene"]["board"]
        middle = complex(board["width"], board["height"]) / 2
        if pose:
            return -abs(complex(pose["x"], pose["y"]) - middle)
        return -1.5 if choice["key"] in ("stay", "hold") else dice.random()

    choice = max(seat.question["choices"], key=is_near)
    if "card" in choice:
        seat.ask("preview", answer=choice["key"])
    seat.choose(choice["key"])
    return choice


def test_three_people_play_it_by_link_and_its_dice_and_cards_verify(beacon, hosted):
    owner = hosted.start("beacon", ["person", "guest", "guest"], entropy="a" * 32)
    guests = [owner.invited("guest:#1").join(), owner.invited("guest:#2").join(force="watch")]
    seats = [Seat(hosted, owner.game, owner.links()["seat"]).refresh(), *guests]
    seat, dice, cards = seats[0], random.Random(1), 0
    while seat.game["result"] is None:
        if seat.question is None:
            seat = seats[seat.game["deciding"]].refresh()
        scene = seat.game["scene"]
        assert len(scene["hand"]) == scene["hand_sizes"][seat.question["side"]]
        cards += "card" in play_one(seat, dice)
    assert cards
    assert "hand" not in owner.spectator().game["scene"]
    found = audit(guests[0].request("GET", "/record").json(), "it", None, "b" * 32, 2)
    assert (found.problems, found.confirmed) == ([], found.steps)
    assert found.dice == sum(found.other_faces[10]) > 0


def test_at_one_screen_no_hand_is_shown_and_a_card_can_still_be_played(beacon, server):
    game, dice, cards = server.start("beacon", ["person"] * 3), random.Random(1), 0
    while game.game["result"] is None:
        assert "hand" not in game.game["scene"]
        cards += "card" in play_one(game, dice)
    assert cards > 1
