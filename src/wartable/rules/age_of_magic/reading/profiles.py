"""A character's document, and the profile that the rules read from it."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator, model_validator

from wartable.formats.content import content_folder
from wartable.formats.spec import Hint, Name, Prose, Spec
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.rules.age_of_magic.model.aims import COVERS
from wartable.rules.age_of_magic.model.gear import STEEDS, WEAPONS, Weapon
from wartable.rules.age_of_magic.model.points import halves
from wartable.rules.age_of_magic.model.profile import Profile
from wartable.rules.age_of_magic.model.spells import SPELLS
from wartable.rules.age_of_magic.reading.house_rules import HouseRuleSpec, plugin_knacks

PACKAGE = "wartable.rules.age_of_magic"

Trait = Annotated[float, Field(ge=-10, le=15, multiple_of=0.5)]
Skill = Annotated[float, Field(ge=0, le=20, multiple_of=0.5)]
GearName = Annotated[str, Field(max_length=80)]

# The numbers that a profile holds in half points.
POINTS = (
    "strength", "coordination", "perception", "will", "encumbrance", "condition", "combat",
    "melee", "shield_skill", "martial_arts", "athletics", "tactics", "riding", "magic",
    "armour", "barding", "quality",
)  # fmt: skip


def _one_of(shields: bool) -> Any:
    names = [item.name for item in WEAPONS if item.shield == shields]
    listed = f"{', '.join(names)}, or one from its own gear."
    return Field(description=listed, examples=["", *names])


class GearSpec(Spec):
    """A weapon or a shield. One with a built-in name replaces that one throughout a fight."""

    name: Name
    group: Annotated[GearName, Field(description="The specialism that helps with it.")] = ""
    cost: Annotated[int, Field(ge=1, le=8, description="The AP that an attack takes.")] = 3
    attack: Trait = 0
    parry: Trait = 0
    damage: Skill = 0
    kind: Literal["cutting", "blunt", "impaling"] = "cutting"
    traits: list[Literal["close", "polearm", "braces", "lance", "two-handed", "shield"]] = []

    def weapon(self) -> Weapon:
        numbers = (self.cost, float(self.attack), float(self.parry), float(self.damage))
        return Weapon(self.name, self.group.lower(), *numbers, self.kind, list(self.traits))


class ProfileSpec(Spec):
    name: Name
    summary: Prose = ""
    strength: Annotated[Trait, Hint("ST"), Field(description="Strength")] = 0
    coordination: Annotated[Trait, Hint("CO"), Field(description="Coordination")] = 0
    perception: Annotated[Trait, Hint("PE"), Field(description="Perception")] = 0
    will: Annotated[Trait, Hint("WP", "Willpower"), Field(description="Willpower")] = 0
    combat: Annotated[Skill, Field(description="For AP, dodges, brawling and pain.")] = 0
    melee: Annotated[Skill, Field(description="For weapons.")] = 0
    shield_skill: Annotated[Skill, Hint("Shield skill"), Field(description="For shields.")] = 0
    martial_arts: Annotated[Skill, Hint("MA"), Field(description="Opens its manoeuvres.")] = 0
    athletics: Annotated[Skill, Field(description="Against knock-back.")] = 0
    tactics: Annotated[Skill, Field(description="For initiative.")] = 0
    riding: Annotated[Skill, Field(description="For steering and staying in the saddle.")] = 0
    magic: Annotated[Skill, Field(description="For casting.")] = 0
    specialisms: Annotated[
        dict[Name, Skill],
        Field(max_length=40, description="Such as swords, blocking, speed, kicks or holds."),
    ] = {}
    weapon: Annotated[GearName, _one_of(shields=False)] = ""
    shield: Annotated[GearName, _one_of(shields=True)] = ""
    armour: Annotated[Skill, Hint("Armor"), Field(description="Leather 3, light mail 6.")] = 0
    covers: Annotated[
        Literal["torso", "limbs", "head"],
        Field(description="How far the armour goes. Each takes in the ones before it."),
    ] = "torso"
    encumbrance: Annotated[Trait, Hint("Enc"), Field(description="Added wherever CO is.")] = 0
    condition: Annotated[
        Trait, Hint(rare=True), Field(description="Added to every roll: −1 if tired.")
    ] = 0
    mount: Annotated[Literal["none", "warhorse", "riding horse"], Hint("Horse")] = "none"
    quality: Annotated[
        float, Hint(rare=True), Field(ge=-2, le=2, multiple_of=0.5, description="The mount's.")
    ] = 0
    barding: Annotated[Skill, Hint(rare=True), Field(description="The mount's armour.")] = 0
    spells: list[Literal["Flame", "Gust", "Dread", "Ward"]] = []
    power: Annotated[int, Field(ge=1, le=9, description="The most that a spell can have.")] = 1
    dice: Annotated[
        int, Hint(rare=True), Field(ge=0, le=6, description="Risked when nobody is asked.")
    ] = 2
    gear: Annotated[
        list[GearSpec], Hint(rare=True), Field(max_length=8, description="Weapons of your own.")
    ] = []
    abilities: Annotated[
        list[Name], Hint(names="ability", rare=True), Field(description="Rules from plug-ins.")
    ] = []
    traits: Annotated[list[Name], Hint(rare=True), Field(description="Notes with no rule.")] = []
    house_rules: Annotated[
        list[HouseRuleSpec], Hint(copies="house-rule"), Field(max_length=12)
    ] = []

    @model_validator(mode="before")
    @classmethod
    def _read_shield_as_printed(cls, data: Any) -> Any:
        """The game's sheets call the skill just "Shield", so a number there is the skill."""
        if isinstance(data, dict) and re.fullmatch(r"\d+(\.\d+)?", str(data.get("shield"))):
            return {"shield_skill": data["shield"], **data, "shield": ""}
        return data

    @field_validator("abilities")
    @classmethod
    def _are_plugged_in(cls, names: list[str]) -> list[str]:
        for name in names:
            if name not in plugin_knacks():
                raise unknown_name("ability", name, plugin_knacks())
        return names

    @model_validator(mode="after")
    def _can_carry_its_gear(self) -> "ProfileSpec":
        _equipment(self, armoury_of([self]))
        return self

    def document(self) -> Json:
        return self.model_dump(exclude_defaults=True)


@cache
def built_in_profiles() -> list[Json]:
    return [p for file in content_folder(PACKAGE, "profiles").values() for p in file["profiles"]]


def armoury_of(specs: Iterable[ProfileSpec]) -> dict[str, Weapon]:
    """Every weapon and shield of a fight, by name."""
    own: dict[str, GearSpec] = {}
    for spec in specs:
        for gear in spec.gear:
            if own.setdefault(gear.name, gear) != gear:
                raise BadInputError(f"Two different pieces of gear are both called {gear.name}.")
    return {w.name: w for w in WEAPONS} | {name: gear.weapon() for name, gear in own.items()}


def profile_of(spec: ProfileSpec, armoury: Mapping[str, Weapon]) -> Profile:
    profile = Profile(spec.name, spec.document())
    for name in POINTS:
        setattr(profile, name, halves(float(getattr(spec, name))))
    profile.specialisms = {name.lower(): halves(float(n)) for name, n in spec.specialisms.items()}
    profile.gear = {gear.name: gear.weapon() for gear in spec.gear}
    profile.weapon, profile.shield = _equipment(spec, {**profile.gear, **armoury})
    profile.cover, profile.steed = COVERS.index(spec.covers), STEEDS.get(spec.mount)
    profile.spells = [spell for spell in SPELLS if spell.name in spec.spells]
    profile.power, profile.dice = spec.power, spec.dice
    profile.knacks = [(rule.name, rule.knack()) for rule in spec.house_rules] + [
        (name, plugin_knacks()[name].made_by()) for name in spec.abilities
    ]
    return profile


def _equipment(
    spec: ProfileSpec, armoury: Mapping[str, Weapon]
) -> tuple[Weapon | None, Weapon | None]:
    weapon, shield = _item(spec.weapon, False, armoury), _item(spec.shield, True, armoury)
    if weapon is not None and shield is not None and weapon.two_handed:
        raise BadInputError(f"The {weapon.name.lower()} takes both hands, so there is no shield.")
    return weapon, shield


def _item(name: str, shield: bool, armoury: Mapping[str, Weapon]) -> Weapon | None:
    wanted = _plain(name)
    if wanted in ("", "none"):
        return None
    known = [item for item in armoury.values() if item.shield == shield]
    for item in reversed(known):
        if _plain(item.name) in (wanted, f"{wanted} shield"):
            return item
    raise unknown_name("shield" if shield else "weapon", name, [item.name for item in known])


def _plain(name: str) -> str:
    return " ".join(name.casefold().replace("-", " ").split())
