"""An ability as it is written on a profile, such as "Scary (2)" or "Leader(3/2)"."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from wartable.formats.text import squashed
from wartable.kernel.errors import BadInputError
from wartable.kernel.names import unknown_name
from wartable.plugins.registry import PluginRule, plugin_rules
from wartable.rules.shieldbash import plugin_api
from wartable.rules.shieldbash.abilities.roster import ABILITIES
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.mounts import MOUNTED

MAX_VALUE = 24
_WRITTEN = re.compile(r'(.*?)\s*(?:\(?\s*(\d{1,6})\s*(?:/\s*(\d{1,6})\s*"?\s*)?\)?)?', re.DOTALL)
_EXAMPLES = ("", " (2)", " (3/2)")


_SPELLINGS = {squashed(name): name for name in ABILITIES} | {
    "leader": "Leadership",
    "centreofmagic": "Center of Magic",
    "standardbearer": "Standard",
}


def is_built_in(name: str) -> bool:
    return squashed(name) in _SPELLINGS or name == MOUNTED


def plugin_abilities() -> Mapping[str, PluginRule]:
    rules = plugin_rules("shieldbash", plugin_api.Ability)
    for name in filter(is_built_in, rules):
        raise BadInputError(f"A plug-in defines {name}, which is the book's. Give it another name.")
    return rules


def ability_names() -> list[str]:
    return [*ABILITIES, *plugin_abilities()]


def _definition(name: str) -> tuple[type[Ability], int]:
    """An ability's class, and how many numbers follow its name."""
    if name in ABILITIES:
        return ABILITIES[name]
    made_by = plugin_abilities()[name].made_by
    return made_by, made_by.numbers


def _name_of(written: str) -> str:
    key = squashed(written)
    if key in _SPELLINGS:
        return _SPELLINGS[key]
    for name in plugin_abilities():
        if squashed(name) == key:
            return name
    raise unknown_name("ability", written, ability_names())


class AbilityName(NamedTuple):
    name: str
    values: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.name} ({'/'.join(map(str, self.values))})" if self.values else self.name

    def made(self) -> Ability:
        return _definition(self.name)[0](self.name, *self.values)


def read_ability(text: str) -> AbilityName:
    match = _WRITTEN.fullmatch(text.strip()[:200])
    assert match is not None
    name = _name_of(match[1] or text)
    values = tuple(int(number) for number in match.groups()[1:] if number is not None)
    wanted = _definition(name)[1]
    if len(values) != wanted:
        takes = ("no number", "one number", "two numbers")[wanted]
        raise BadInputError(f"{name} takes {takes}. Write it as {name + _EXAMPLES[wanted]!r}.")
    if any(not 1 <= value <= MAX_VALUE for value in values):
        raise BadInputError(f"The numbers of {name} must be from 1 to {MAX_VALUE}.")
    return AbilityName(name, values)
