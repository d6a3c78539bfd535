"""A game by link in which everything happens that bears on its dice."""

import random

from tests.server.conftest import Seat


def eventful_record(server, ruleset, seed, turns):
    """With undo, take-backs, restarts and the game master's rolls, and given up at some point."""
    chance = random.Random(seed)
    owner = server.start(ruleset, players=["person", "guest"], entropy="a" * 32)
    seats = [Seat(server, owner.game, owner.links()["seat"]), owner.invited().join()]
    host, guest = seats
    for _ in range(turns):
        mover = next((seat for seat in seats if seat.refresh().question), None)
        if mover is None:
            break
        luck = chance.random()
        if mover.question["delegate"]:
            mover.do("delegate")
        elif luck < 0.06:
            mover.post("undo")
        elif luck < 0.18:
            asker, other = chance.sample([host.refresh(), guest.refresh()], 2)
            asker.post("take-back", move="ask")
            other.post("take-back", move="accept")
        elif luck < 0.2:
            server.restart()
        elif luck < 0.35 and guest.refresh().game["master"]:
            guest.post("rule", ruling=_ruling(guest, chance))
        elif luck < 0.65:
            mover.do("autopilot", seat=mover.question["seat"], bot="scripted")
            for seat, bot in enumerate(one["autopilot"] for one in mover.game["seats"]):
                if bot:
                    mover.do("autopilot", seat=seat, bot=None)
        else:
            _choose(mover, chance)
    host.refresh().post("resign")
    return guest.request("GET", "/record").json()


def _choose(seat, chance):
    question, draft = seat.question, []
    while not (choice := chance.choice(question["choices"]))["commits"]:
        draft.append(choice["key"])
        question = seat.ask("draft", draft=draft)
    seat.choose(*draft, choice["key"])


def _ruling(master, chance):
    piece = int(chance.choice(list(master.game["scene"]["pieces"])))
    roll = {"do": "improvise", "text": "A leap", "dice": chance.randint(1, 4)}
    costs = master.request("GET", "/desk").json()["costs"]
    return chance.choice(
        [
            roll,
            roll | {"secret": True, "modifier": -1, "needs": 7},
            roll | {"piece": piece},
            roll | {"piece": piece, "cost": chance.choice(costs)["id"]},
            {"do": "hide", "piece": piece, "hidden": chance.random() < 0.5},
        ]
    )
