"""An element's house rules as data: those that are made with no code, and plug-ins' by name."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, field_validator

from wartable.formats.spec import Name, Spec
from wartable.kernel.errors import BadInputError
from wartable.kernel.names import unknown_name
from wartable.plugins.registry import PluginRule, plugin_rules
from wartable.rules.hordes.combat.factors import Mode
from wartable.rules.hordes.combat.house_modifier import NEAR, Condition, Modifier
from wartable.rules.hordes.model.ability import Ability
from wartable.rules.hordes.model.troops import AERIAL, FOOT, MOUNTED, TROOPS

MAX_HOUSE_RULES = 12

MODES = {"close": Mode.CLOSE, "shooting": Mode.SHOT, "bespelling": Mode.SPELL}
FOES = {arm: f"any {arm}" for arm in (FOOT, MOUNTED, AERIAL)} | {
    troop.id: troop.name for troop in TROOPS.values()
}
CONDITIONS = {
    Condition.MOVED: "it has moved this bound",
    Condition.FOE_MOVED: "its foe has moved this bound",
    Condition.GOOD_GOING: "it is in good going",
    Condition.BAD_GOING: "it is in bad going",
    Condition.IN_COVER: "it is in a wood or a built-up area",
    Condition.UPHILL: "it is uphill",
    Condition.SUPPORTED: "it has rear support",
    Condition.NEAR_GENERAL: f"its general is within {NEAR:g} paces",
    Condition.FOE_GENERAL: "its foe is the general",
    Condition.DEFENDING: "its army is the defender",
}


def _a_foe(name: str) -> str:
    if name not in FOES:
        raise unknown_name("troop type or class", name, FOES)
    return name


class HouseRuleSpec(Spec):
    """A modifier to an element's combat factor, under a condition."""

    kind: Literal["ability"] = "ability"
    name: Name
    amount: int = Field(1, ge=-6, le=6)
    combat: Literal["any", "close", "shooting", "bespelling"] = "any"
    against: list[Annotated[str, AfterValidator(_a_foe)]] = Field(
        [], max_length=len(FOES), description="Troop types or classes. With none, it is any."
    )
    when: list[Condition] = Field([], max_length=8, description="All of them must hold.")

    @field_validator("amount")
    @classmethod
    def _does_something(cls, amount: int) -> int:
        if amount == 0:
            raise BadInputError("A modifier of 0 does nothing.")
        return amount

    def summary(self) -> str:
        text = f"{self.amount:+d} in "
        text += MODES[self.combat].value if self.combat in MODES else "any combat"
        if self.against:
            text += f" against {' or '.join(FOES[foe] for foe in self.against)}"
        if self.when:
            text += f", when {' and '.join(CONDITIONS[condition] for condition in self.when)}"
        return f"{text}."

    def made(self) -> Ability:
        modes = [MODES[self.combat]] if self.combat in MODES else []
        return Modifier(
            self.name, self.summary(), self.amount, modes, list(self.against), list(self.when)
        )


def _plugin(name: str) -> PluginRule:
    rules = plugin_rules("hordes", Ability)
    for rule in rules.values():
        if rule.name.casefold() == name.strip().casefold():
            return rule
    raise BadInputError(
        f"{unknown_name('ability', name, rules)} An element's abilities come from plug-ins."
    )


def plugin_ability(name: str) -> Ability:
    rule = _plugin(name)
    made: Ability = rule.made_by(rule.name, rule.summary)
    return made


def abilities_of(rules: list[HouseRuleSpec], plugins: list[str]) -> list[Ability]:
    return [*(rule.made() for rule in rules), *map(plugin_ability, plugins)]


HouseRuleList = Annotated[list[HouseRuleSpec], Field(max_length=MAX_HOUSE_RULES)]
PluginList = Annotated[
    list[Annotated[Name, AfterValidator(lambda name: _plugin(name).name)]],
    Field(max_length=MAX_HOUSE_RULES),
]
