"""The form for an element's house rule."""

from wartable.formats.parts.forms import Input, choice, labelled, whole
from wartable.formats.parts.house_rules import HouseRules, RuleKind
from wartable.formats.spec import validated
from wartable.kernel.json_data import Json
from wartable.rules.hordes.reading.house_rules import CONDITIONS, FOES, MODES, HouseRuleSpec


class HordesHouseRules(HouseRules):
    spec = HouseRuleSpec

    def kinds(self) -> list[RuleKind]:
        combats = {"any": "any combat"} | {key: mode.value for key, mode in MODES.items()}
        modifier: list[Input] = [
            whole("amount", "Add to its factor", 1, -6, 6),
            choice("combat", "In", labelled(combats)),
        ]
        when = labelled({condition.value: text for condition, text in CONDITIONS.items()})
        conditions: list[Input] = [
            Input(key="against", label="Only against", type="choices", picks=labelled(FOES)),
            Input(key="when", label="Only when all of these hold", type="choices", picks=when),
        ]
        return [
            {
                "kind": "ability",
                "label": "Ability",
                "help": "A modifier to an element's combat factor, under a condition.",
                "sections": [
                    {"label": "Modifier", "inputs": modifier},
                    {"label": "Conditions", "inputs": conditions},
                ],
                "example": {
                    "kind": "ability",
                    "name": "Long pikes",
                    "amount": 1,
                    "combat": "close",
                    "against": ["mounted"],
                },
            }
        ]

    def summary(self, rule: Json) -> str:
        return validated(HouseRuleSpec, rule, "The house rule").summary()
