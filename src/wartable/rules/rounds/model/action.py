"""An action is data that a game master writes. These read its document, with every field given."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from wartable.kernel.checked import flag, measure, text, whole
from wartable.kernel.json_data import Json
from wartable.kernel.words import signed

# What an action takes from the Turn. TIMINGS has the documents' word for each.
FREE: Final = 0
INSTANT: Final = 1
SAVE: Final = 2
ONE_TURN: Final = 3
MULTI_TURN: Final = 4
TIMINGS: Final = ["free", "instant", "save", "1-turn", "multi-turn"]

# Whom it affects.
SELF: Final = 0
ALLY: Final = 1
ENEMY: Final = 2
ANYONE: Final = 3
TARGETS: Final = ["self", "ally", "enemy", "anyone"]

# What its roll must reach.
NO_ROLL: Final = 0
DEFENCE: Final = 1
WILL: Final = 2
ROLLS: Final = ["none", "defence", "will"]

# How far apart two figures may be and still count as side by side.
ARMS_LENGTH: Final = 0.5
MOST_DICE: Final = 20


class Amount:
    """Some six-sided dice and a number, as in "2d6+1"."""

    def __init__(self, dice: int, plus: int) -> None:
        self.dice: Final = dice
        self.plus: Final = plus
        # One band for each total.
        self.cuts: Final = list(range(dice, 6 * dice))

    def written(self, bonus: int = 0) -> str:
        plus = self.plus + bonus
        if not self.dice:
            return str(plus)
        return f"{self.dice}d6{signed(plus) if plus else ''}"


@lru_cache(maxsize=1024)
def amount_of(written: str, more_dice: int) -> Amount | None:
    """Like amounts are one object, so that what the bot has worked out serves every game."""
    if not written:
        return None
    dice, has_dice, plus = written.partition("d6")
    if not has_dice:
        return Amount(more_dice, whole(int(written), 0, 999))
    return Amount(whole(int(dice), 1, MOST_DICE) + more_dice, whole(int(plus or "0"), -99, 999))


class Condition:
    """What a lasting action does to whoever bears it."""

    def __init__(self, document: Json) -> None:
        self.document: Final = document
        self.name: Final = text(document["name"])
        self.aim: Final = whole(document["aim"], -20, 20)
        self.damage: Final = whole(document["damage"], -20, 20)
        self.defence: Final = whole(document["defence"], -20, 20)
        self.armour: Final = whole(document["armour"], -20, 20)
        # Multiplies Speed.
        self.pace: Final = max(0.0, measure(document["pace"]))
        # Health lost as each of the bearer's Turns comes round.
        self.bleed: Final = whole(document["bleed"], 0, 99)
        # The bearer and its nearest ally fight each other.
        self.feud: Final = flag(document["feud"])


class Action:
    def __init__(self, document: Json) -> None:
        self.document: Final = document
        self.name: Final = text(document["name"])
        self.summary: Final = text(document["summary"])
        self.spell_dice: Final = whole(document["spell_dice"], 0, MOST_DICE)
        written = TIMINGS.index(text(document["timing"]))
        # Any use of Spell Dice is a Save.
        self.timing: Final = max(written, SAVE) if self.spell_dice else written
        self.turns: Final = whole(document["turns"], 2, 20) if written == MULTI_TURN else 1
        # How often it can be used in a fight, or 0 for no limit.
        self.uses: Final = whole(document["uses"], 0, 99)
        self.target: Final = TARGETS.index(text(document["target"]))
        self.range: Final = max(0.0, measure(document["range"]))
        # The radius. With no range, it is measured from the user's own edge.
        self.area: Final = max(0.0, measure(document["area"]))
        self.roll: Final = ROLLS.index(text(document["roll"]))
        self.bonus: Final = whole(document["bonus"], -20, 20)
        self.damage: Final = amount_of(text(document["damage"]), self.spell_dice)
        self.half_on_miss: Final = flag(document["half_on_miss"])
        self.heal: Final = amount_of(text(document["heal"]), self.spell_dice)
        # How many times its Speed the user moves.
        self.move: Final = max(0.0, measure(document["move"]))
        self.push: Final = max(0.0, measure(document["push"]))
        lasting = Condition(document["condition"]) if "condition" in document else None
        self.condition: Final = lasting
        self.duration: Final = whole(document["duration"], 1, 99)
        self.concentration: Final = flag(document["concentration"])

        self.moves: Final = self.move > 0.0
        self.harms_anyone: Final = self.target == ANYONE
        self.is_hostile: Final = self.target == ENEMY or self.target == ANYONE
        self.is_burst: Final = self.area > 0.0 and self.range == 0.0
        self.is_aimed: Final = self.area > 0.0 and self.range > 0.0
        self.is_ranged: Final = self.range > 4.0 * ARMS_LENGTH
        self.is_shot: Final = self.is_ranged and self.roll == DEFENCE and self.area == 0.0
