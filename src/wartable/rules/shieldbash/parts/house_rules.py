"""The forms for an ability and for a plea that need no code."""

from wartable.formats.parts.forms import Input, Section, choice, labelled, whole
from wartable.formats.parts.house_rules import HouseRules, RuleKind
from wartable.formats.spec import validated
from wartable.kernel.json_data import Json
from wartable.rules.shieldbash.model.dice import WAYS, Omen
from wartable.rules.shieldbash.reading.house_rules import (
    AIMS,
    CONDITIONS,
    STATS,
    WHOM,
    HouseRuleSpec,
)

_EFFECTS = {
    "nothing": "nothing happens",
    "hit": "a hit",
    "discombobulate": "Discombobulates",
    "recover": "recovers from Discombobulation",
    "guard": "goes On Guard",
    "froth": "Froth is gained or lost",
}


def _ability() -> RuleKind:
    attacks = {"any": "any attack", "melee": "melee attacks", "ranged": "ranged attacks"}
    when = labelled({condition.value: text for condition, text in CONDITIONS.items()})
    modifier = [
        whole("amount", "Add", 1, -10, 10),
        choice("modifies", "To", labelled({stat.value: text for stat, text in STATS.items()})),
        choice("attacks", "In", labelled(attacks)),
    ]
    conditions = [
        Input(key="when", label="Only when all of these hold", type="choices", picks=when),
        Input(key="foe", label="Only against this people", type="text"),
    ]
    return {
        "kind": "ability",
        "label": "Ability",
        "help": "A modifier under a condition. It counts in every attack that is rolled for.",
        "sections": [
            {"label": "Modifier", "inputs": modifier},
            {"label": "Conditions", "inputs": conditions},
        ],
        "example": {
            "kind": "ability",
            "name": "Headlong",
            "modifies": "might",
            "amount": 2,
            "when": ["charge"],
        },
    }


def _row(omen: Omen) -> Section:
    row = f"outcomes.{omen.name.lower()}"
    effect = f"{row}.effect"
    whom = choice(f"{row}.whom", "On", labelled({whom.value: text for whom, text in WHOM.items()}))
    inputs: list[Input] = [
        choice(effect, "Effect", labelled(_EFFECTS)),
        whom | {"when": {effect: ["hit", "discombobulate", "recover", "guard"]}},
        Input(
            key=f"{row}.might", label="Might", type="text", default="2d6", when={effect: ["hit"]}
        ),
        whole(f"{row}.froth", "Froth", 1, -5, 5) | {"when": {effect: ["froth"]}},
    ]
    name = omen.name.replace("_", " ").capitalize()
    return {"label": f"{omen.value}  {name}, {WAYS[omen]} in 36", "inputs": inputs}


def _plea() -> RuleKind:
    calling: list[Input] = [
        choice("target", "Called on", labelled({aim.value: text for aim, text in AIMS.items()})),
        Input(key="range", label='Range (")', type="number", default=8, least=1, most=96)
        | {"when": {"target": ["enemy", "friend"]}},
        Input(key="radius", label='Area about him (")', type="number", default=2, least=0, most=24),
        whole("surges", "Surges", 1, 1, 2),
    ]
    return {
        "kind": "plea",
        "label": "Plea",
        "help": "A table of outcomes, rolled on two dice. It is the fighter's combat action.",
        "sections": [{"label": "Calling it", "inputs": calling}, *map(_row, Omen)],
        "example": {
            "kind": "plea",
            "name": "Hailstones",
            "outcomes": {
                "very_positive": {"effect": "hit", "whom": "enemies", "might": "3d6"},
                "positive": {"effect": "hit", "whom": "enemies"},
                "mixed": {"effect": "hit", "whom": "everyone"},
                "neutral": {"effect": "hit", "might": "1d6+2"},
                "negative": {"effect": "froth", "froth": -1},
                "very_negative": {"effect": "discombobulate", "whom": "caller"},
            },
        },
    }


class ShieldbashHouseRules(HouseRules):
    spec = HouseRuleSpec

    def kinds(self) -> list[RuleKind]:
        return [_ability(), _plea()]

    def summary(self, rule: Json) -> str:
        return validated(HouseRuleSpec, rule, "The house rule").summary()
