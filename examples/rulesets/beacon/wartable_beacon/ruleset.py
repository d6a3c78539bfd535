"""Beacon's content, and a bot that knows what the game is played for."""

from wartable.sdk import (
    Card,
    Decision,
    HexRuleset,
    Move,
    Option,
    Patch,
    Scenario,
    distance,
    force,
    starts,
)
from wartable_beacon import rules
from wartable_beacon.rules import Battle, Warrior

HILL = [
    Patch(kind="Beacon", cells=[(4, 4)]),
    Patch(kind="Thicket", cells=[(4, 2), (2, 5), (6, 5)]),
    Patch(kind="Crag", cells=[(4, 6), (2, 3), (6, 3)]),
]


def hill(name: str, forces: list[str], *cells: tuple[int, int]) -> Scenario:
    summary = f"{len(forces)} bands race for one beacon."
    return Scenario(
        name=name, summary=summary, forces=[*forces], starts=starts(*cells), terrain=HILL
    )


class Beacon(HexRuleset[Battle]):
    id = "beacon"
    name = "Beacon"
    summary = "Two to four bands fight for a hilltop, with ten-sided dice and hidden cards."
    questions = (rules.PICK, rules.MOVE, rules.STRIKE, rules.PRESS, rules.GUARD)
    terrain = (rules.BEACON, rules.THICKET, rules.CRAG)
    abilities = {"Shield": "The fighter has 1 more Guard against shots."}
    cards = (
        Card("Grit", "Add 1 to an attack or a Guard.", copies=8, value=1),
        Card("Cunning", "Add 2 to an attack or a Guard.", copies=6, value=2),
        Card("Fury", "Add 4 to an attack or a Guard.", copies=3, value=4),
    )
    profiles = (
        Warrior(name="Warden", points=4, health=3, guard=8, abilities=["Shield"], glyph="shield"),
        Warrior(name="Reaver", points=3, health=2, pace=3, might=3, glyph="axe"),
        Warrior(name="Slinger", points=3, health=2, reach=3, might=1, guard=6, glyph="sling"),
    )
    forces = {
        "watch": force("The Watch", "Slow and stubborn.", {"Warden": 1, "Slinger": 2}),
        "wolves": force("The Wolves", "First up the hill.", {"Warden": 1, "Reaver": 2}),
        "drovers": force("The Drovers", "One of each.", {"Warden": 1, "Reaver": 1, "Slinger": 1}),
    }
    scenarios = {
        "three-roads": hill("Three Roads", ["watch", "wolves", "drovers"], (4, 0), (0, 6), (8, 6)),
        "two-fires": hill("Two Fires", ["watch", "wolves"], (0, 6), (8, 6)),
        "four-winds": hill(
            "Four Winds", ["watch", "wolves", "drovers", "drovers"], (0, 2), (8, 2), (8, 6), (0, 6)
        ),
    }
    goals = (f"Gain {rules.FLAMES_TO_WIN} flames, or be the last band standing.",)
    primer = (
        f"At the start of your turn you draw a card, up to a hand of {rules.HAND_LIMIT}.",
        "You then gain a flame if you stand on the beacon.",
        "One of your fighters moves up to its Pace, and may attack an enemy within its Reach.",
        "Each side may add a card. The attack hits if a ten-sided die and Might reach the Guard.",
        f"A hit does 1 harm, or 2 if it beats the Guard by {rules.HEAVY_BLOW}.",
    )

    def prefer(self, position: Battle, decision: Decision, option: Option) -> float:
        if decision.kind == "pick":
            fighter = position.pieces[option.piece]
            ends = [move.way[-1] for move in position.moves("move", fighter, fighter.profile.pace)]
            best = max(self._worth(position, fighter, at) for at in [fighter.at, *ends])
            return best - self._worth(position, fighter, fighter.at, attacks=False)
        if decision.kind == "move":
            fighter = position.pieces[decision.piece]
            return self._worth(
                position, fighter, option.way[-1] if isinstance(option, Move) else fighter.at
            )
        return super().prefer(position, decision, option)

    def _worth(
        self, battle: Battle, fighter: rules.Fighter, at: int, attacks: bool = True
    ) -> float:
        """Of ending a move on a hex: the beacon above all, and then a blow at whoever holds it."""
        beacon = battle.beacon()
        way = min((distance(at, place) for place in beacon), default=0)
        targets = battle.in_reach(fighter, at) if attacks else []
        blow = max((6 if each.at in beacon else 3 for each in targets), default=0)
        return blow - way + (10 if at in beacon else 0)
