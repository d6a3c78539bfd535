"""A character, as a game master writes it and as it is played."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from wartable.formats.content import content_folder
from wartable.formats.parts.forces import name_key
from wartable.formats.spec import Hint, Name, Prose, Spec, validated
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.scene import Glyph
from wartable.plugins.registry import plugin_rules
from wartable.rules.rounds.model.ability import Ability
from wartable.rules.rounds.model.profile import MOST_ACTIONS
from wartable.rules.rounds.reading.actions import ActionSpec, Amount, Metres, Modifier

PACKAGE = "wartable.rules.rounds"

Band = Literal["fast", "ordinary", "slow"]
Occasion = Literal["always", "bloodied", "foe-bloodied", "flanking", "in-cover", "surprise"]


class FeatureSpec(Spec):
    kind: Literal["ability"] = "ability"
    name: Name
    when: Occasion = "always"
    aim: Modifier = Field(0, description="Added to its rolls.")
    damage: Modifier = Field(0, description="Added to its damage.")
    defence: Modifier = Field(0, description="Added to its Defence.")


def _common() -> Json:
    return content_folder(PACKAGE, "common")["everyone"]


def built_in_features() -> dict[str, Json]:
    return {feature["name"]: feature for feature in _common()["features"]}


def ability_names() -> list[str]:
    return [*built_in_features(), *plugin_rules("rounds", Ability)]


def _known_ability(name: str) -> str:
    for known in ability_names():
        if name_key(known) == name_key(name):
            return known
    raise unknown_name("ability", name, ability_names())


class ProfileSpec(Spec):
    name: Name
    band: Annotated[Band, Hint("Band", "Initiative")] = Field(
        "ordinary", description="When in the Round it acts."
    )
    health: Annotated[int, Hint("HP", "Hit Points")] = Field(10, ge=1, le=999)
    defence: Annotated[int, Hint("Def", "Defense")] = Field(
        9, ge=0, le=40, description="What a blow or a shot must roll."
    )
    will: Annotated[int, Hint("Will")] = Field(
        8, ge=0, le=40, description="What a charm or a curse must roll."
    )
    armour: Annotated[int, Hint("Arm", "Armor")] = Field(
        0, ge=0, le=40, description="Taken off each wound."
    )
    speed: Annotated[float, Hint("Spd", "Move", unit="m")] = Field(
        5, ge=0, le=30, description="How far one Move takes it."
    )
    spell_dice: Annotated[int, Hint("SD")] = Field(
        0, ge=0, le=99, description="For the whole fight."
    )
    attack: Annotated[int, Hint("Att", "To Hit", rare=True)] = Field(
        0, ge=-20, le=20, description="The bonus of a plain attack, which needs no action written."
    )
    damage: Annotated[Amount, Hint("Dmg", rare=True)] = Field(
        "", description="Of the plain attack."
    )
    range: Annotated[Metres, Hint("Rng", unit="m", rare=True)] = Field(
        0.5, description="Of the plain attack."
    )
    abilities: Annotated[
        list[Annotated[Name, AfterValidator(_known_ability)]], Hint("Features", names="ability")
    ] = Field([], max_length=12)
    actions: list[ActionSpec] = Field(
        [], max_length=MOST_ACTIONS, description="Everyone also has Move, Sprint and Defend."
    )
    house_rules: Annotated[list[FeatureSpec], Hint(copies="house-rule", rare=True)] = Field(
        [], max_length=24
    )
    traits: Annotated[list[Name], Hint(rare=True)] = Field(
        [], max_length=12, description="For the game master to rule on."
    )
    tells: Annotated[Literal["as-its-band", "whole-turn", "target", "nothing"], Hint(rare=True)] = (
        Field("as-its-band", description="What it declares in the overview, as an enemy.")
    )
    size: Annotated[float, Hint(unit="m", rare=True)] = Field(1, ge=0.5, le=4)
    glyph: Annotated[Glyph, Hint(names="glyph")] = "sword"
    group: Annotated[Name, Hint(rare=True)] = Field(
        "Characters", description="Its heading in lists."
    )
    summary: Annotated[Prose, Hint("Notes", "Description", rare=True)] = ""

    @model_validator(mode="after")
    def _has_distinct_actions(self) -> Self:
        names = [action.name for action in self.all_actions()]
        for name in names:
            if names.count(name) > 1:
                raise ValueError(f"{self.name} has two actions called {name}")
        if len(names) > MOST_ACTIONS:
            raise ValueError(
                f"{self.name} has more than {MOST_ACTIONS} actions, with the common ones"
            )
        return self

    def all_actions(self) -> list[ActionSpec]:
        """An action of its own takes the place of a common one of the same name."""
        own = list(self.actions)
        if self.damage:
            plain = {"bonus": self.attack, "damage": self.damage, "range": self.range}
            own.insert(0, ActionSpec.model_validate({"name": "Attack", "roll": "defence", **plain}))
        names = {action.name for action in own}
        return [action for action in common_actions() if action.name not in names] + own

    def played(self) -> Json:
        """With all that is built in written out, so that a record needs nothing else."""
        features = built_in_features()
        named = [FeatureSpec(**features[name]) for name in self.abilities if name in features]
        whole = {
            "actions": self.all_actions(),
            "damage": "",
            "abilities": [name for name in self.abilities if name not in features],
            "house_rules": [*named, *self.house_rules],
        }
        return self.model_copy(update=whole).model_dump(mode="json", exclude_none=True)


@cache
def common_actions() -> list[ActionSpec]:
    return [ActionSpec(**action) for action in _common()["actions"]]


@cache
def built_in_profiles() -> list[Json]:
    files = content_folder(PACKAGE, "profiles").values()
    return [{"group": file["name"], **profile} for file in files for profile in file["profiles"]]


def find_profile(source: str | Json, own: list[ProfileSpec]) -> ProfileSpec:
    if isinstance(source, dict):
        return validated(ProfileSpec, source, "The profile")
    for spec in own:
        if name_key(spec.name) == name_key(source):
            return spec
    for profile in built_in_profiles():
        if name_key(profile["name"]) == name_key(source):
            return ProfileSpec(**profile)
    known = [spec.name for spec in own] + [profile["name"] for profile in built_in_profiles()]
    raise unknown_name("profile", source, known)
