"""Scenarios, Tales and house rules, as kinds of document that users bring."""

from collections.abc import Sequence

from wartable.formats.parts.house_rules import HouseRules
from wartable.formats.parts.kinds import DocumentKind
from wartable.formats.parts.scenarios import ScenarioEditor
from wartable.formats.parts.tales import Chronicle
from wartable.formats.tales.reading import read_tale
from wartable.formats.tales.script import Tale
from wartable.kernel.json_data import Json
from wartable.kernel.parts import part_of
from wartable.kernel.ruleset import Ruleset


def kinds(ruleset: Ruleset) -> Sequence[DocumentKind]:
    found = [_scenarios(ruleset)]
    if part_of(ruleset, Chronicle) is not None:
        found.append(_tales(ruleset))
    house_rules = part_of(ruleset, HouseRules)
    if house_rules is not None:
        found.append(_house_rules(house_rules))
    return found


def _scenarios(ruleset: Ruleset) -> DocumentKind:
    def check(document: Json) -> Sequence[str]:
        ruleset.start(ruleset.prepare(document, None, (), 0))
        return ()

    editor = part_of(ruleset, ScenarioEditor)
    if editor is None:
        return DocumentKind("scenario", None, ("forces",), check)
    marks = {layer["key"].partition(".")[0] for layer in editor.layers()} | {"forces", "terrain"}
    return DocumentKind("scenario", editor.spec, sorted(marks), check)


def _tales(ruleset: Ruleset) -> DocumentKind:
    def check(document: Json) -> Sequence[str]:
        unreached = read_tale(ruleset, document).unreached()
        return [f"No result leads to the chapter {name!r}." for name in unreached]

    return DocumentKind("tale", Tale, ("chapters",), check)


def _house_rules(part: HouseRules) -> DocumentKind:
    def check(document: Json) -> Sequence[str]:
        part.summary(document)
        return ()

    return DocumentKind("house-rule", part.spec, ("kind", "amount", "outcomes"), check)
