"""A profile for each unit of a catalogue, and one more for each mount or variant that it has."""

import re
from collections.abc import Iterator
from contextlib import suppress

from wartable.formats.limits import MAX_PROFILES
from wartable.formats.parts.forces import Found, name_key
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.rules.ninth_age.reading.ability_names import read_rule, rule_key
from wartable.rules.ninth_age.reading.battlescribe.opening import open_catalogue
from wartable.rules.ninth_age.reading.battlescribe.stat_lines import combined, stat, troop_type
from wartable.rules.ninth_age.reading.battlescribe.tree import Line, Node, Tree
from wartable.rules.ninth_age.reading.profiles import BATTLE_STANDARD, CHAMPION, MUSICIAN, STANDARD

# The game system's file gives these ids their names. Three of them spell the name in hex.
_CATEGORIES = {
    "lord": "b2e4-176b-505b-1d2a",
    "hero": "c76a9923-4373-79cb-bfba-ed9b87d453e1",
    "core": b"Core###DATA###".hex(),
    "special": b"Special###DATA###".hex(),
    "rare": b"Rare###DATA###".hex(),
}
_COMMAND = {rule_key(name): name for name in (CHAMPION, MUSICIAN, STANDARD, BATTLE_STANDARD)}
_COMMAND[rule_key("Battle Standard Bearer")] = BATTLE_STANDARD
# These are played, though not as abilities.
_ELSEWHERE = {
    rule_key(name)
    for name in (
        "Army General",
        "Hand Weapon",
        "Random Attacks",
        "Ordering the Charge",
        "Hold Your Ground",
    )
}
_MAGIC_ITEMS = re.compile(
    r"magic(al)? (item|weapon|armou?r|standard|banner)|\brun(es?|ic)\b", re.IGNORECASE
)
_TEAM_WEAPONS = {"Rotary Gun", "Naphtha Thrower", "Globe Launcher"}
_MOST_LISTED = 80


def read_catalogue(data: bytes) -> Found:
    tree = Tree(open_catalogue(data))
    profiles: list[tuple[str, Json]] = []
    notes, names = [], set()
    for place, unit in enumerate([*tree.units, *tree.strays], 1):
        before = len(profiles)
        for profile in _profiles(unit):
            while name_key(profile["name"]) in names:
                profile["name"] = f"{profile['name'][:70]} {len(profiles) + 1}"
            names.add(name_key(profile["name"]))
            origin = f"From the BattleScribe catalogue {tree.name}"
            profiles.append((f"entry {place}", profile | {"army": tree.name, "origin": origin}))
            if len(profiles) > MAX_PROFILES:
                raise BadInputError(f"It has more than the limit of {MAX_PROFILES:,} profiles.")
        if len(profiles) == before:
            notes.append(f"{unit.name} is left out: it has no profile with WS and T.")
        elif unit in tree.strays:
            notes.append(f"{unit.name} is a shared entry that no unit links to. It stands alone.")
        elif _category(unit) is None:
            notes.append(f"{unit.name} has no category that is known here, and counts as special.")
    if not profiles:
        raise BadInputError("It has no unit with WS and T, as those of The 9th Age 1.x have.")
    if tree.loose_ends:
        notes.append(f"Links that lead out of this file, listed as traits: {tree.loose_ends}.")
    notes.append("Traits are special rules that are not implemented. They are listed on the unit.")
    return Found(tree.name, profiles, notes)


def _category(unit: Node) -> str | None:
    for category, known_id in _CATEGORIES.items():
        if any(own == known_id or own.lower().startswith(category) for own in unit.categories):
            return category
    return None


def _models(node: Node) -> list[Line]:
    return [line for line in node.lines if line.is_model]


def _variants(node: Node, path: list[Node], is_optional: bool) -> Iterator[list[Node]]:
    """The way down to each choice that brings a model's profile of its own."""
    for child in node.children:
        is_choice = is_optional or node.is_group or (not child.is_group and not child.least)
        if rule_key(child.name) in _COMMAND or _MAGIC_ITEMS.search(child.name):
            continue
        if is_choice and not child.is_group and any(map(_models, _always(child))):
            yield [*path, child]
        else:
            yield from _variants(child, [*path, child], is_choice)


def _always(node: Node) -> Iterator[Node]:
    """The node, and all that must be taken with it."""
    yield node
    for child in node.children:
        if child.least and not node.is_group and not child.is_group:
            yield from _always(child)


def _profiles(unit: Node) -> Iterator[Json]:
    variants = list(_variants(unit, [], False))
    must_vary = any(all(node.least for node in path[:-1]) and len(path) > 1 for path in variants)
    for path in variants if must_vary else [[], *variants]:
        reading = _Reading(unit, path, {path[-1] for path in variants})
        if reading.lines:
            yield reading.profile()


class _Reading:
    def __init__(self, unit: Node, variant: list[Node], every_variant: set[Node]) -> None:
        self.unit, self.variant, self.every_variant = unit, variant, every_variant
        self.lines: list[Line] = []
        self.counts: dict[str, int] = {}
        self.names: list[str] = []
        self.options: dict[str, Json] = {}
        self.points = self.extra = 0.0
        self.least = self.most = 1
        self._take(unit, 1)

    def _take(self, node: Node, copies: int) -> None:
        """Something that the unit has for certain, once or on each of its models."""
        models = _models(node)
        if node is not self.unit and not node.is_group and node.most > max(1, node.least):
            if self.most == 1 and node.least and _category(self.unit) not in ("lord", "hero"):
                self.least, self.most = node.least, node.most
                copies = -node.least
        if copies < 0:
            self.extra += node.points
            self.points += node.points * self.least
        else:
            self.points += node.points * (1 if node is self.unit else max(1, node.least))
            self.counts |= {line.name: node.least for line in models if 1 < node.least == node.most}
        if node in self.variant and self._is_promotion(models):
            self.lines = []
        self.lines += models
        is_wrapper = models or node.children or node is self.unit or node in self.variant
        self.names += _names_in(node) or (
            [] if is_wrapper or copies == -node.least else [node.name]
        )
        if models and node.least > 1 and _category(self.unit) in ("lord", "hero"):
            # What a character's crew carry is not his own.
            self.names += [f"Crew: {child.name}"[:80] for child in node.children]
            return
        for child in node.children:
            if child in self.variant or (child.least and not child.is_group and not node.is_group):
                self._take(child, copies)
            elif not (node.is_group and node.most == 1):
                self._offer(child, node, copies < 0)

    def _is_promotion(self, models: list[Line]) -> bool:
        """Whether a variant's profile replaces the character's, and is no mount."""
        if not models or any(re.search("mount|ride", n.name, re.IGNORECASE) for n in self.variant):
            return False
        is_whole = all(stat(models[0], key) for key in ("WS", "W", "LD"))
        kinds = (None, *(troop_type(line) for line in self.lines))
        return is_whole and troop_type(models[0]) in kinds

    def _offer(self, node: Node, parent: Node, each: bool) -> None:
        if node in self.every_variant or rule_key(node.name) in _ELSEWHERE:
            return
        if _MAGIC_ITEMS.search(node.name) and node.children:
            self.options[rule_key(node.name)] = {"name": node.name, "traits": [node.name]}
            return
        if node.is_group or (node.children and not _names_in(node) and not node.points):
            self.names += node.rules
            for child in node.children:
                self._offer(child, node, each)
            return
        name = _COMMAND.get(rule_key(node.name), node.name)
        points = node.points + sum(part.points * part.least for part in list(_always(node))[1:])
        option: Json = {"name": name, "points": max(0, min(100_000, round(points))), "each": each}
        if rule_key(name) not in _COMMAND:
            if not (names := [n for part in _always(node) for n in _names_in(part)]):
                if any(_variants(node, [], True)):
                    return
                names = [re.sub("^may take ", "", name, flags=re.IGNORECASE)]
            option["abilities"], option["traits"] = _sorted_out(names)
        else:
            rules = [rule for part in _always(node) for rule in part.rules]
            option["traits"] = [r for r in rules if rule_key(r) not in {*_COMMAND, *_ELSEWHERE}]
        if parent.is_group and parent.most == 1:
            has_default = any(child.is_default for child in parent.children)
            is_first = parent.least > 0 and not has_default and node is parent.children[0]
            option |= {"choice": parent.name, "default": node.is_default or is_first}
        self.options.setdefault(rule_key(name), {key: v for key, v in option.items() if v})
        for part in _always(node):
            for child in part.children:
                if child.is_group or not child.least:
                    self._offer(child, part, each)

    def profile(self) -> Json:
        name = self.unit.name
        if self.variant:
            name = f"{name} ({self.variant[-1].name.removeprefix(name).strip() or name})"[:80]
        random_attacks = [re.findall(r"Random Attacks *\((.*?)\)", n) for n in self.names]
        stats = combined(self.lines, self.counts, next(filter(None, random_attacks), [""])[0])
        wards = [f"Ward Save ({n}+)" for line in self.lines if (n := stat(line, "WARDSAVE"))]
        abilities, traits = _sorted_out([*wards[:1], *self.names])
        is_single = stats["troop_type"] == "war machine"
        return {
            "name": name,
            "category": _category(self.unit) or "special",
            **stats,
            "points": max(0, min(100_000, round(self.points))),
            "extra": max(0, round(self.extra)),
            "least": 1 if is_single else self.least,
            "most": 1 if is_single else self.most,
            "abilities": abilities,
            "traits": traits,
            "options": list(self.options.values())[:_MOST_LISTED],
        }


def _names_in(node: Node) -> list[str]:
    return [*node.rules, *(line.name for line in node.lines if not line.is_model)]


def _sorted_out(names: list[str]) -> tuple[list[str], list[str]]:
    """Those that are implemented, in their own spelling, and the rest."""
    abilities, traits = [], []
    for name in names:
        if ability := _ability(name):
            abilities.append(ability)
        elif rule_key(name.partition("(")[0]) not in _ELSEWHERE:
            traits.append(name)
    if _TEAM_WEAPONS.intersection(abilities):
        abilities.append("Volatile")
    return list(dict.fromkeys(abilities)), list(dict.fromkeys(traits))


def _ability(name: str) -> str | None:
    # Catalogues say which part has a rule, and give Impact Hits as what is added to a chariot's.
    name = re.sub(r"\([^()]* only\)", "", name, flags=re.IGNORECASE)
    name = re.sub(r"^(Impact Hits) *\(\+", r"\1 (D6+", name)
    name = re.sub(r"\(Ordnance\)", "(D3+1)", name)
    name = re.sub(r"^(Brood.?s Courage|State of Trance) +([^(]+)$", r"\1 (\2)", name)
    if rule_key(name) == rule_key("Tags Along"):
        name = "Tag Along (Rats-at-Arms, Vermin Guard)"
    with suppress(BadInputError):
        return read_rule(name).written
    return None
