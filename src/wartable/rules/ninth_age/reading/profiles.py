"""The document of a unit's profile, and the profile that play uses."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from wartable.formats.spec import Hint, Name, Prose, Spec
from wartable.kernel.scene import Glyph
from wartable.rules.ninth_age.model.profile import MM, Part, Profile
from wartable.rules.ninth_age.model.troop_types import TROOP_TYPES
from wartable.rules.ninth_age.reading.ability_names import Rule, read_dice, read_rule
from wartable.rules.ninth_age.reading.house_rules import HouseRuleSpec

MOST_MODELS = 1000
MOST_ATTACKS = 60
CHAMPION, MUSICIAN, STANDARD, BATTLE_STANDARD = COMMAND = (
    "Champion",
    "Musician",
    "Standard Bearer",
    "Battle Standard",
)

Category = Literal["lord", "hero", "core", "special", "rare"]
TroopName = Literal[
    "infantry", "war beast", "cavalry", "monstrous infantry", "monstrous beast",
    "monstrous cavalry", "chariot", "monster", "swarm", "war machine",
]  # fmt: skip


def _attacks(text: str) -> str:
    dice = read_dice(text)
    if dice.most > MOST_ATTACKS:
        raise ValueError(f"a model has at most {MOST_ATTACKS} attacks")
    return dice.text()


def as_written(value: object) -> object:
    return str(value) if isinstance(value, int) else value


Stat = Annotated[int, Field(ge=0, le=10)]
Points = Annotated[int, Field(ge=0, le=100_000)]
Attacks = Annotated[str, BeforeValidator(as_written), AfterValidator(_attacks)]
AbilityName = Annotated[Name, AfterValidator(lambda text: read_rule(text).written)]
Abilities = Annotated[list[AbilityName], Field(max_length=40), Hint("Rules", names="ability")]
Traits = Annotated[list[Name], Field(max_length=80)]
Millimetres = Annotated[int, Field(ge=5, le=200)]


class PartSpec(Spec):
    """A mount or crew that strikes beside the model."""

    name: Name
    weapon_skill: Annotated[Stat, Hint("WS")] = 3
    strength: Annotated[Stat, Hint("S")] = 3
    initiative: Annotated[Stat, Hint("I")] = 3
    attacks: Annotated[Attacks, Hint("A")] = "1"


class OptionSpec(Spec):
    """Champion, Musician, Standard Bearer and Battle Standard are known by those names."""

    name: Name
    points: Points = 0
    each: bool = Field(default=False, description="Its points are paid for each model.")
    abilities: Abilities = []
    traits: Traits = []
    choice: str = Field(
        default="", max_length=80, description="Only one option of a choice is taken."
    )
    default: bool = Field(default=False, description="It is taken unless another of its choice is.")
    renames: bool = Field(default=False, description="The unit goes by this option's name.")


class ProfileSpec(Spec):
    name: Name
    category: Annotated[Category, Hint("Slot")] = "core"
    troop_type: Annotated[TroopName, Hint("Type")] = "infantry"
    movement: Annotated[Stat, Hint("M", "Move", unit='"'), Field(examples=[4])] = 4
    weapon_skill: Annotated[Stat, Hint("WS"), Field(examples=[3])]
    ballistic_skill: Annotated[Stat, Hint("BS")] = 3
    strength: Annotated[Stat, Hint("S"), Field(examples=[3])]
    toughness: Annotated[Stat, Hint("T"), Field(examples=[3])]
    wounds: Annotated[int, Hint("W"), Field(ge=1, le=10)] = 1
    initiative: Annotated[Stat, Hint("I")] = 3
    attacks: Annotated[Attacks, Hint("A")] = Field(default="1", description="A number, or dice.")
    leadership: Annotated[Stat, Hint("Ld")] = 7
    points: Annotated[Points, Hint("Pts", "Cost")] = Field(
        default=0, description="Of the smallest unit."
    )
    extra: Annotated[Points, Hint("Per model")] = Field(
        default=0, description="For each further model."
    )
    least: Annotated[int, Hint("Min"), Field(ge=1, le=MOST_MODELS, title="Fewest models")] = 1
    most: Annotated[int, Hint("Max"), Field(ge=1, le=MOST_MODELS, title="Most models")] | None = (
        None
    )
    abilities: Abilities = Field(default=[], description="Its weapons, armour and special rules.")
    traits: Traits = Field(
        default=[], description="Special rules that are listed and not implemented."
    )
    house_rules: Annotated[list[HouseRuleSpec], Hint(copies="house-rule"), Field(max_length=8)] = []
    options: Annotated[list[OptionSpec], Hint(rare=True), Field(max_length=80)] = []
    parts: Annotated[list[PartSpec], Hint(rare=True), Field(max_length=6)] = []
    base_width: Annotated[Millimetres, Hint(unit="mm", rare=True)] = 20
    base_depth: Annotated[Millimetres, Hint(unit="mm", rare=True)] = 20
    crew_toughness: Annotated[Stat | None, Hint(rare=True)] = Field(
        default=None, description="A war machine's Toughness in close combat."
    )
    glyph: Annotated[Glyph | None, Hint(names="glyph")] = None
    army: Annotated[str, Hint(rare=True), Field(max_length=80)] = ""
    origin: Annotated[Prose, Hint(rare=True)] = ""

    @model_validator(mode="after")
    def _is_sized(self) -> "ProfileSpec":
        if self.largest < self.least:
            raise ValueError(f"its most models, {self.most}, are under its fewest, {self.least}")
        if self.largest > 1 and (self.is_character or self.troop_type == "war machine"):
            raise ValueError("a character or a war machine is one model")
        return self

    @property
    def is_character(self) -> bool:
        return self.category in ("lord", "hero")

    @property
    def largest(self) -> int:
        """With no most given, rank and file may be as many as a game can hold."""
        is_single = self.is_character or self.troop_type in ("war machine", "monster", "chariot")
        return self.most or (self.least if is_single else MOST_MODELS)


def rules_of(spec: ProfileSpec, options: Sequence[OptionSpec]) -> list[Rule]:
    """Those of its troop type, its own and its options'. A later one replaces its like."""
    names = [*TROOP_TYPES[spec.troop_type].abilities, *spec.abilities]
    names += [name for option in options for name in option.abilities]
    rules = list({rule.slot: rule for rule in map(read_rule, names)}.values())
    # It undoes a great weapon's slowness, so it is fitted after the weapon.
    return sorted(rules, key=lambda rule: rule.name == "Lightning Reflexes")


def profile_of(spec: ProfileSpec, rules: Sequence[Rule], champion: bool = False) -> Profile:
    better = int(champion)
    attacks = read_dice(spec.attacks).added(better)
    own = Part(
        spec.name, min(10, spec.weapon_skill + better), spec.strength, spec.initiative, attacks
    )
    others = [
        Part(part.name, part.weapon_skill, part.strength, part.initiative, read_dice(part.attacks))
        for part in spec.parts
    ]
    profile = Profile(spec.name, TROOP_TYPES[spec.troop_type], own, others)
    profile.movement = 0 if spec.troop_type == "war machine" else spec.movement
    profile.aim = spec.ballistic_skill and min(10, spec.ballistic_skill + better)
    profile.toughness, profile.close_toughness = (
        spec.toughness,
        spec.crew_toughness or spec.toughness,
    )
    profile.wounds, profile.leadership = spec.wounds, spec.leadership
    profile.width, profile.depth = spec.base_width * MM, spec.base_depth * MM
    for rule in rules:
        profile.take(rule.made())
    for house_rule in spec.house_rules:
        profile.take(house_rule.made())
    return profile
