"""Knacks that are made in a form, and those that plug-ins add."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from wartable.formats.spec import Name, Spec
from wartable.kernel.names import unknown_name
from wartable.plugins.registry import PluginRule, plugin_rules
from wartable.rules.age_of_magic.model.knacks import CIRCUMSTANCES, ROLLS, Conditional, Knack
from wartable.rules.age_of_magic.model.manoeuvres import DEFENCES, MANOEUVRES
from wartable.rules.age_of_magic.model.points import halves, signed

ANY = "any"
CHOICES = {
    "roll": ROLLS,
    "when": [ANY, *CIRCUMSTANCES],
    "manoeuvre": [
        ANY,
        *(m.name for m in MANOEUVRES.values()),
        *(d.name for d in DEFENCES.values()),
    ],
}


class HouseRuleSpec(Spec):
    kind: Literal["ability"] = "ability"
    name: Name
    amount: Annotated[float, Field(ge=-10, le=10, multiple_of=0.5)] = 1
    roll: Name = "attack"
    when: Name = ANY
    manoeuvre: Name = ANY

    @field_validator("roll", "when", "manoeuvre")
    @classmethod
    def _is_a_choice(cls, value: str, about: ValidationInfo) -> str:
        field = about.field_name or ""
        if value not in CHOICES[field]:
            raise unknown_name("circumstance" if field == "when" else field, value, CHOICES[field])
        return value

    def knack(self) -> Knack:
        when, manoeuvre = ("" if text == ANY else text for text in (self.when, self.manoeuvre))
        return Conditional(self.roll, float(self.amount), when, manoeuvre)

    def summary(self) -> str:
        text = f"{signed(halves(float(self.amount)))} to {self.roll} rolls"
        text += "" if self.manoeuvre == ANY else f" for {self.manoeuvre}"
        joint = " " if self.when.startswith(("against", "in ")) else " when "
        when = self.when.replace("from the rear", "the attack is from the rear")
        return f"{text}." if self.when == ANY else f"{text}{joint}{when}."


def plugin_knacks() -> Mapping[str, PluginRule]:
    return plugin_rules("age-of-magic", Knack)
