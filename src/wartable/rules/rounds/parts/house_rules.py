"""The form for a character's Feature. Its actions are data already, and are edited with it."""

from wartable.formats.parts.forms import Input, choice, labelled, whole
from wartable.formats.parts.house_rules import HouseRules, RuleKind
from wartable.formats.spec import validated
from wartable.kernel.json_data import Json
from wartable.rules.rounds.display.words import OCCASION_WORDS, feature_in_words
from wartable.rules.rounds.reading.profiles import FeatureSpec


class RoundsHouseRules(HouseRules):
    spec = FeatureSpec

    def kinds(self) -> list[RuleKind]:
        when = labelled(OCCASION_WORDS)
        inputs: list[Input] = [
            whole("aim", "Add to its rolls", 0, -20, 20),
            whole("damage", "Add to its damage", 0, -20, 20),
            whole("defence", "Add to its Defence", 0, -20, 20),
            choice("when", "It counts", when),
        ]
        return [
            {
                "kind": "ability",
                "label": "Feature",
                "help": "A modifier that a character has on some occasion.",
                "sections": [{"label": "Modifiers", "inputs": inputs}],
                "example": {"kind": "ability", "name": "Cornered", "when": "bloodied", "aim": 2},
            }
        ]

    def summary(self, rule: Json) -> str:
        return feature_in_words(validated(FeatureSpec, rule, "The house rule").model_dump())
