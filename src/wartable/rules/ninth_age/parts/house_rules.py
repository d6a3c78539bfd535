"""The form for a unit's house rule."""

from wartable.formats.parts.forms import choice, labelled, whole
from wartable.formats.parts.house_rules import HouseRules, RuleKind
from wartable.formats.spec import validated
from wartable.kernel.json_data import Json
from wartable.rules.ninth_age.reading.house_rules import CONDITIONS, VALUES, HouseRuleSpec


class NinthAgeHouseRules(HouseRules):
    spec = HouseRuleSpec

    def kinds(self) -> list[RuleKind]:
        inputs = [
            whole("amount", "Add", 1, -3, 3),
            choice("value", "What", labelled(VALUES)),
            choice("when", "When", labelled(CONDITIONS)),
        ]
        example = {"name": "Shield wall", "amount": 1, "value": "armour", "when": "charged"}
        return [
            {
                "kind": "ability",
                "label": "Special rule",
                "help": "A modifier to a roll or a characteristic, under a condition.",
                "sections": [{"label": "Modifier", "inputs": inputs}],
                "example": {"kind": "ability", **example},
            }
        ]

    def summary(self, rule: Json) -> str:
        return validated(HouseRuleSpec, rule, "The house rule").summary()
