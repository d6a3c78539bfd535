"""The document of a house rule that is made in a form."""

from typing import Annotated, Literal

from pydantic import Field

from wartable.formats.spec import Name, Spec
from wartable.kernel.words import signed
from wartable.rules.ninth_age.abilities.modifiers import Modifier

VALUES = {
    "to-hit": "to hit in close combat",
    "to-wound": "to wound in close combat",
    "strength": "Strength in close combat",
    "shooting": "to hit when shooting",
    "armour": "to armour saves",
    "toughness": "Toughness",
    "leadership": "Leadership",
    "combat-score": "combat score",
}
CONDITIONS = {
    "always": "at all times",
    "charging": "in the round after it charges",
    "charged": "in the round after it is charged",
    "first-round": "in the first round of a combat",
    "outflanked": "with an enemy on its flank or rear",
    "unmoved": "if it has not moved this turn",
    "on-a-hill": "on a hill",
    "in-woods": "in woods",
}


class HouseRuleSpec(Spec):
    kind: Literal["ability"] = "ability"
    name: Name
    amount: Annotated[int, Field(ge=-3, le=3)] = 1
    value: Literal[
        "to-hit", "to-wound", "strength", "shooting", "armour", "toughness", "leadership",
        "combat-score",
    ] = "to-hit"  # fmt: skip
    when: Literal[
        "always", "charging", "charged", "first-round", "outflanked", "unmoved", "on-a-hill",
        "in-woods",
    ] = "always"  # fmt: skip

    def summary(self) -> str:
        return f"{signed(self.amount)} {VALUES[self.value]}, {CONDITIONS[self.when]}."

    def made(self) -> Modifier:
        return Modifier(self.name, self.value, self.amount, self.when)
