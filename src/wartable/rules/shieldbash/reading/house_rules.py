"""The abilities and pleas that are made with no code, as data."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from wartable.formats.spec import Name, Spec
from wartable.formats.text import squashed
from wartable.kernel.errors import BadInputError
from wartable.rules.shieldbash.house.modifier import NEAR, Condition, HouseAbility, Modifier, Stat
from wartable.rules.shieldbash.house.plea import Aim, Effect, HousePlea, KnowsPlea, Row, Whom
from wartable.rules.shieldbash.model.attack import Delivery
from wartable.rules.shieldbash.model.dice import Omen
from wartable.rules.shieldbash.reading.ability_names import is_built_in
from wartable.rules.shieldbash.reading.dice import Roll, read_might

MAX_HOUSE_RULES = 12

STATS = {
    Stat.SKILL: "his Skill",
    Stat.MIGHT: "his Might",
    Stat.ENEMY_SKILL: "his attacker's Skill",
    Stat.ENEMY_MIGHT: "his attacker's Might",
    Stat.TOUGHNESS: "his Toughness",
}
CONDITIONS = {
    Condition.CHARGE: "the attack is a Charge",
    Condition.FROM_BEHIND: "the attack is from behind",
    Condition.COUNTERATTACK: "the attack is a counterattack",
    Condition.WOUNDED: "he is Wounded",
    Condition.DISCOMBOBULATED: "he is Discombobulated",
    Condition.ON_GUARD: "he is On Guard",
    Condition.UNMOVED: "he has not moved this Stone",
    Condition.IN_SHIELDWALL: "he is in a Shieldwall",
    Condition.HIGHER: "he stands higher than his foe",
    Condition.ENTANGLED: "he is in an Entanglement",
    Condition.IN_WATER: "he is in water",
    Condition.OUTNUMBERED: "two or more enemies engage him",
    Condition.ALONE: f'no friend is within {NEAR:g}"',
    Condition.NEAR_LEADER: f'a friendly Leader is within {NEAR:g}"',
    Condition.FOE_DISCOMBOBULATED: "his foe is Discombobulated",
    Condition.FOE_OUTNUMBERED: "two or more engage his foe",
    Condition.FOE_LARGE: "his foe is on a large base",
    Condition.FOE_SHIELDED: "his foe has a shield",
    Condition.FOE_LEADS: "his foe is a Leader or a Hero",
}
AIMS = {Aim.ENEMY: "an enemy", Aim.FRIEND: "a friend", Aim.SELF: "himself"}
WHOM = {
    Whom.TARGET: "the target",
    Whom.CALLER: "the caller",
    Whom.ENEMIES: "each enemy in the area",
    Whom.FRIENDS: "each friend in the area",
    Whom.EVERYONE: "everyone in the area",
}
_ATTACKS = {"any": "", "melee": " in melee", "ranged": " in ranged attacks"}
_DELIVERIES = {"any": None, "melee": Delivery.MELEE, "ranged": Delivery.SHOT}
_ONLY_FOR = {
    "ability": ("modifies", "amount", "attacks", "when", "foe"),
    "plea": ("target", "range", "radius", "surges", "outcomes"),
}


class OutcomeSpec(Spec):
    effect: Effect = Effect.NOTHING
    whom: Whom = Whom.TARGET
    might: Roll = Field(default="2d6", description="For a hit.")
    froth: int = Field(
        default=1, ge=-5, le=5, description="What the caller's side gains, or loses."
    )

    def text(self) -> str:
        whom, change = WHOM[self.whom], "loses" if self.froth < 0 else "gains"
        return {
            Effect.NOTHING: "nothing happens",
            Effect.HIT: f"a hit of Might {self.might} on {whom}",
            Effect.DISCOMBOBULATE: f"{whom} is Discombobulated",
            Effect.RECOVER: f"{whom} recovers",
            Effect.GUARD: f"{whom} goes On Guard",
            Effect.FROTH: f"his side {change} {abs(self.froth)} Froth",
        }[self.effect]

    def made(self) -> Row:
        return Row(self.text(), self.effect, self.whom, read_might(self.might), self.froth)


class OutcomesSpec(Spec):
    """The rows of a Random Outcome Table. One that is left out does nothing."""

    very_positive: OutcomeSpec = Field(default=OutcomeSpec(), description="6/6")
    positive: OutcomeSpec = Field(default=OutcomeSpec(), description="6/-")
    mixed: OutcomeSpec = Field(default=OutcomeSpec(), description="6/1")
    neutral: OutcomeSpec = Field(default=OutcomeSpec(), description="-/-")
    negative: OutcomeSpec = Field(default=OutcomeSpec(), description="1/-")
    very_negative: OutcomeSpec = Field(default=OutcomeSpec(), description="1/1")

    def rows(self) -> dict[Omen, OutcomeSpec]:
        return {omen: getattr(self, omen.name.lower()) for omen in Omen}


class HouseRuleSpec(Spec):
    """An ability, which is a modifier under a condition, or a plea, which is a table."""

    kind: Literal["ability", "plea"] = "ability"
    name: Name

    modifies: Stat = Stat.SKILL
    amount: int = Field(1, ge=-10, le=10)
    attacks: Literal["any", "melee", "ranged"] = "any"
    when: list[Condition] = Field([], max_length=8, description="All of them must hold.")
    foe: Annotated[str, Field(max_length=80), AfterValidator(str.strip)] = Field(
        "", description="A people that it works only against."
    )

    target: Aim = Aim.ENEMY
    range: float = Field(8, gt=0, le=96)
    radius: float = Field(2, ge=0, le=24, description="Of the area about the target.")
    surges: Literal[1, 2] = 1
    outcomes: OutcomesSpec = OutcomesSpec()

    @field_validator("name")
    @classmethod
    def _is_new(cls, name: str) -> str:
        if is_built_in(name):
            raise BadInputError(f"{name} is an ability of the book's. Give yours another name.")
        return name

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        other = "plea" if self.kind == "ability" else "ability"
        for key in _ONLY_FOR[other]:
            if getattr(self, key) != type(self).model_fields[key].default:
                raise BadInputError(f'{key}: It is only for kind = "{other}".')
        if self.kind == "ability" and self.amount == 0:
            raise BadInputError("amount: A modifier of 0 does nothing.")
        effects = {row.effect for row in self.outcomes.rows().values()}
        if self.kind == "plea" and effects == {Effect.NOTHING}:
            raise BadInputError("outcomes: At least one row must do something.")
        return self

    def summary(self) -> str:
        return self._plea_summary() if self.kind == "plea" else self._ability_summary()

    def made(self) -> HouseAbility:
        if self.kind == "plea":
            rows = {omen: row.made() for omen, row in self.outcomes.rows().items()}
            reach, radius = float(self.range), float(self.radius)
            plea = HousePlea(self.name, self.surges, self.target, reach, radius, rows)
            return KnowsPlea(self.summary(), plea)
        made = Modifier(self.name, self.summary(), self.modifies, self.amount, list(self.when))
        made.delivery = _DELIVERIES[self.attacks]
        made.foe_people = self.foe.lower().removesuffix("s")
        return made

    def _ability_summary(self) -> str:
        conditions = [CONDITIONS[condition] for condition in dict.fromkeys(self.when)]
        conditions += [f"his foe is of the {self.foe}"] * bool(self.foe)
        when = f", when {' and '.join(conditions)}" if conditions else ""
        return f"{self.amount:+d} to {STATS[self.modifies]}{_ATTACKS[self.attacks]}{when}."

    def _plea_summary(self) -> str:
        rows = self.outcomes.rows()
        aim = AIMS[self.target] + (
            f' within {self.range:g}"' if self.target is not Aim.SELF else ""
        )
        spreads = any("area" in row.text() for row in rows.values())
        area = f', with an area of {self.radius:g}" about him' if spreads else ""
        table = "\n".join(f"{omen.value}: {row.text()}." for omen, row in rows.items())
        return f"A plea for {('1 Surge', '2 Surges')[self.surges - 1]}, on {aim}{area}.\n{table}"


def _distinct(rules: list[HouseRuleSpec]) -> list[HouseRuleSpec]:
    names = [squashed(rule.name) for rule in rules]
    for rule, name in zip(rules, names, strict=True):
        if names.count(name) > 1:
            raise BadInputError(f"{rule.name} is listed twice.")
    return rules


HouseRuleList = Annotated[
    list[HouseRuleSpec], Field(max_length=MAX_HOUSE_RULES), AfterValidator(_distinct)
]
