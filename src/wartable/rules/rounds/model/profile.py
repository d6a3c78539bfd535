"""What a character is, apart from what happens to it. An edit makes a new profile."""

from __future__ import annotations

from typing import Final

from wartable.kernel.checked import measure, text, whole
from wartable.kernel.json_data import Json
from wartable.plugins.registry import plugin_rules
from wartable.rules.rounds.model.ability import Ability
from wartable.rules.rounds.model.action import Action

FAST: Final = 0
ORDINARY: Final = 1
SLOW: Final = 2
BANDS: Final = ["fast", "ordinary", "slow"]

# How much of its intention an enemy gives away in the overview.
NOTHING: Final = 0
TARGET: Final = 1
WHOLE_TURN: Final = 2
AS_ITS_BAND: Final = 3
TELLS: Final = ["nothing", "target", "whole-turn", "as-its-band"]

# When a Feature counts.
ALWAYS: Final = 0
BLOODIED: Final = 1
FOE_BLOODIED: Final = 2
FLANKING: Final = 3
IN_COVER: Final = 4
SURPRISE: Final = 5
OCCASIONS: Final = ["always", "bloodied", "foe-bloodied", "flanking", "in-cover", "surprise"]

MOST_ACTIONS: Final = 24


class Feature:
    """A modifier that a character has on some occasion."""

    def __init__(self, document: Json) -> None:
        self.name: Final = text(document["name"])
        self.when: Final = OCCASIONS.index(text(document["when"]))
        self.aim: Final = whole(document["aim"], -20, 20)
        self.damage: Final = whole(document["damage"], -20, 20)
        self.defence: Final = whole(document["defence"], -20, 20)


class Profile:
    def __init__(self, document: Json) -> None:
        self.document: Final = document
        self.name: Final = text(document["name"])
        self.band: Final = BANDS.index(text(document["band"]))
        self.tells: Final = TELLS.index(text(document["tells"]))
        self.health: Final = whole(document["health"], 1, 999)
        self.defence: Final = whole(document["defence"], 0, 40)
        self.will: Final = whole(document["will"], 0, 40)
        self.armour: Final = whole(document["armour"], 0, 40)
        self.speed: Final = max(0.0, measure(document["speed"]))
        self.radius: Final = max(0.25, measure(document["size"]) / 2.0)
        self.spell_dice: Final = whole(document["spell_dice"], 0, 99)
        self.features: Final = [Feature(feature) for feature in document["house_rules"]]
        self.plugins: Final = [(text(name), _plugin(name)) for name in document["abilities"]]
        self.actions: Final = [Action(action) for action in document["actions"]]
        whole(len(self.actions), 0, MOST_ACTIONS)
        self.unused: Final = [0] * len(self.actions)
        reach = 0.0
        for action in self.actions:
            if action.damage is not None and not action.uses and not action.spell_dice:
                reach = max(reach, action.range + action.area)
        # How far it can strike with what never runs out.
        self.reach: Final = reach


def _plugin(name: str) -> Ability:
    ability: Ability = plugin_rules("rounds", Ability)[name].made_by()
    return ability
