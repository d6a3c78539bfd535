"""The form for a character's house rule."""

from wartable.formats.parts.forms import Input, choice, labelled
from wartable.formats.parts.house_rules import HouseRules, RuleKind
from wartable.formats.spec import validated
from wartable.kernel.json_data import Json
from wartable.rules.age_of_magic.reading.house_rules import CHOICES, HouseRuleSpec


def _choice(key: str, label: str) -> Input:
    return choice(key, label, labelled({value: value for value in CHOICES[key]}))


class MagicHouseRules(HouseRules):
    spec = HouseRuleSpec

    def kinds(self) -> list[RuleKind]:
        amount = Input(key="amount", label="Add", type="number", default=1, least=-10, most=10)
        amount["help"] = "In points and half points."
        conditions = [_choice("when", "Only when"), _choice("manoeuvre", "Only for")]
        return [
            {
                "kind": "ability",
                "label": "Ability",
                "help": "A modifier to one of a character's rolls, under a condition.",
                "sections": [
                    {"label": "Modifier", "inputs": [amount, _choice("roll", "To the roll for")]},
                    {"label": "Conditions", "inputs": conditions},
                ],
                "example": {
                    "kind": "ability",
                    "name": "Backstab",
                    "amount": 3,
                    "roll": "damage",
                    "when": "from the rear",
                },
            }
        ]

    def summary(self, rule: Json) -> str:
        return validated(HouseRuleSpec, rule, "The house rule").summary()
