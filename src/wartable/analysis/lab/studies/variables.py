"""What a sweep could vary in a batch, each with values that are worth trying."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from wartable.analysis.lab.batch import Batch
from wartable.analysis.lab.studies.variations import (
    can_be_tried,
    count_of,
    fielded,
    scenario_document,
)
from wartable.formats.parts.forces import Forces
from wartable.formats.spec import validated
from wartable.formats.user_files.varying import fields
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset

VALUES_SUGGESTED = 5
_DICE = re.compile(r"([0-9]*d[0-9]+)([+-][0-9]+)?")


class Variable(NamedTuple):
    # Whose it is, such as a profile's name.
    owner: str
    label: str
    # A plan's `vary`, up to its equals sign, and the rest. A setting has no values.
    path: str
    values: str


def variables_of(batch: Batch) -> Iterator[Variable]:
    ruleset = find_ruleset(batch.ruleset)
    part = part_of(ruleset, Forces)
    named = set()
    for force in [] if part is None else fielded(batch):
        for profile in force["profiles"]:
            if part is not None and profile["name"] not in named:
                named.add(profile["name"])
                yield from _of_profile(part, force, profile, ruleset.catalogue().abilities)
    for setting in ruleset.catalogue().settings:
        if not setting.people_only:
            yield Variable("Rule options", setting.name, f"setting.{setting.id}", "")
    with suppress(BadInputError):
        for key, value in scenario_document(batch).items():
            if type(value) is int and value > 2:
                values = ", ".join(_around(value))
                yield Variable("The scenario", key.capitalize(), f"scenario.{key}", values)


def _of_profile(
    part: Forces, force: Json, profile: Json, abilities: Sequence[str]
) -> Iterator[Variable]:
    name, with_defaults = profile["name"], validated(part.profile_spec, profile, "").model_dump()
    if "points" in with_defaults and with_defaults["points"] is None:
        with_defaults["points"] = part.card(profile).points
    # A nested field's key has a dot, and so is not found. Few are worth a place in the list.
    options = [
        (key, label, _near(key, with_defaults[key], abilities))
        for key, label, _ in fields(part)
        if key in with_defaults
    ]
    options.append(("count", "How many", _around(count_of(part, force, name))))
    for key, label, near in options:
        allowed = (text for text in near if can_be_tried(part, force, name, key, text))
        values = list(islice(allowed, VALUES_SUGGESTED))
        if len(values) > 1:
            yield Variable(name, label, f"{name}.{key}", ", ".join(values))


def _near(key: str, value: object, abilities: Sequence[str]) -> list[str]:
    if value is None:
        # Only the rules know what it stands for, so try small numbers and then large ones.
        return [str(scale * number) for scale in (1, 100) for number in range(2, 7)]
    if isinstance(value, list):
        others = [f"+{ability}" for ability in abilities if ability not in value]
        return [f"-{ability}" for ability in value[:3]] + others[:2]
    if isinstance(value, int | float):
        return _around(value, key == "points")
    if isinstance(value, str) and (dice := _DICE.fullmatch(value)):
        bonuses = (int(dice[2] or 0) + step for step in range(-2, 3))
        return [f"{dice[1]}{bonus:+d}".removesuffix("+0") for bonus in bonuses]
    return []


def _around(value: float, is_cost: bool = False) -> list[str]:
    step = max(1, round(value / 6)) if is_cost or value >= 20 else 1
    return [f"{value + step * at:g}" for at in range(-2, 3)]
