"""A catalogue's entries with their links followed, from BattleScribe's format 1 or 2."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from wartable.formats.limits import UNPRINTABLE
from wartable.kernel.errors import BadInputError
from wartable.rules.ninth_age.reading.battlescribe.opening import tag_of

MAX_DEPTH = 40
# Links can make a small file stand for a huge tree.
MAX_VISITS = 100_000
UNLIMITED = 1000

_GROUPS = ("entryGroup", "selectionEntryGroup")
_ENTRIES = ("entry", "selectionEntry", *_GROUPS)
_LINKS = ("link", "entryLink", "infoLink")
_SHELVES = (
    "entries", "entryGroups", "links", "rules", "profiles", "selectionEntries",
    "selectionEntryGroups", "entryLinks", "infoLinks", "infoGroups",
)  # fmt: skip


@dataclass
class Line:
    """A profile: a model's, a weapon's or anything else's. Its keys are in capitals."""

    name: str
    values: dict[str, str]

    @property
    def is_model(self) -> bool:
        return {"WS", "T"} <= self.values.keys() and any(self.values.values())


@dataclass(eq=False)
class Node:
    name: str
    is_group: bool = False
    is_default: bool = False
    points: float = 0.0
    least: int = 0
    most: int = UNLIMITED
    # The ids and names of its categories.
    categories: list[str] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)


def tidy(text: str | None) -> str:
    plain = UNPRINTABLE.sub("", (text or "").replace("\u200b", "").replace("\xad", ""))
    return " ".join(plain.split())[:80].strip()


def _number(text: str | None, otherwise: float) -> float:
    try:
        number = float(text or "")
    except ValueError:
        return otherwise
    return max(-1e5, min(1e5, number)) if math.isfinite(number) else otherwise


def _under(element: Element, *shelves: str) -> Iterator[Element]:
    for shelf in element:
        if tag_of(shelf) in shelves:
            yield from shelf


class Tree:
    def __init__(self, root: Element) -> None:
        self.name = tidy(root.get("name")) or "Catalogue"
        self._by_id = {element.get("id"): element for element in root.iter() if element.get("id")}
        self._visits = 0
        self._path: list[Element] = []
        self._reached: set[Element] = set()
        # Links that lead to the game system's file, or nowhere.
        self.loose_ends = 0
        top = Node(self.name)
        self._fill(top, root)
        self.units = [node for node in top.children if not node.is_group]
        shelf = Node(self.name)
        for element in _under(root, "sharedEntries", "sharedSelectionEntries"):
            if element not in self._reached:
                self._add(shelf, element, element, None)
        # Models that no unit links to, as happens when a link is wrong.
        self.strays = [n for n in shelf.children if any(line.is_model for line in n.lines)]

    def _fill(self, node: Node, element: Element) -> None:
        if len(self._path) > MAX_DEPTH:
            raise BadInputError(f"Its entries are nested deeper than the limit of {MAX_DEPTH}.")
        self._path.append(element)
        self._reached.add(element)
        default = element.get("defaultEntryId") or element.get("defaultSelectionEntryId")
        for item in _under(element, *_SHELVES):
            self._count(1)
            target = self._by_id.get(item.get("targetId")) if tag_of(item) in _LINKS else item
            if target is None:
                self.loose_ends += 1
                node.rules.append(tidy(item.get("name")) or "A rule from another file")
            elif target not in self._path:
                self._add(node, item, target, default)
        self._path.pop()

    def _count(self, visits: int) -> None:
        self._visits += visits
        if self._visits > MAX_VISITS:
            raise BadInputError(f"Its links unfold to more than the limit of {MAX_VISITS:,} items.")

    def _add(self, node: Node, item: Element, target: Element, default: str | None) -> None:
        kind = tag_of(target)
        if kind == "infoGroup":
            self._fill(node, target)
            return
        self._count(sum(len(shelf) for shelf in target) // 8 + len(target) // 8)
        name = _name(item, target)
        if kind == "rule":
            node.rules.append(name)
        elif kind == "profile":
            values = {
                tidy(value.get("name")).upper(): tidy(value.get("value") or value.text)
                for value in _under(target, "characteristics")
            }
            node.lines.append(Line(name, values))
        elif kind in _ENTRIES:
            child = Node(name, kind in _GROUPS)
            child.is_default = default is not None and default in (item.get("id"), target.get("id"))
            for source in dict.fromkeys([target, item]):
                _read_terms(child, source)
                self._fill(child, source)
            node.children.append(child)


def _plain_modifiers(element: Element) -> Iterator[Element]:
    """Those that hold whatever else is in the army."""
    for modifier in _under(element, "modifiers"):
        if next(_under(modifier, "conditions", "conditionGroups", "repeats"), None) is None:
            yield modifier


def _name(item: Element, target: Element) -> str:
    name = target.get("name") or item.get("name") or "Unnamed"
    for modifier in _plain_modifiers(item):
        if modifier.get("field") == "name":
            value = modifier.get("value", "")
            name = value if modifier.get("type") == "set" else f"{name[:80]} {value}"
    return tidy(name) or "Unnamed"


def _read_terms(node: Node, element: Element) -> None:
    given = {key: element.get(key) for key in ("points", "minSelections", "maxSelections")}
    for modifier in _plain_modifiers(element):
        if modifier.get("type") == "set" and (key := modifier.get("field", "")) in given:
            given[key] = modifier.get("value")
    for cost in _under(element, "costs"):
        if re.search("pts|points", cost.get("name", ""), re.IGNORECASE):
            given["points"] = cost.get("value")
    for limit in _under(element, "constraints"):
        if limit.get("field") == "selections" and limit.get("scope") == "parent":
            given[f"{limit.get('type')}Selections"] = limit.get("value")
    node.points = _number(given["points"], node.points)
    node.least = max(0, min(UNLIMITED, int(_number(given["minSelections"], node.least))))
    most = int(_number(given["maxSelections"], node.most))
    node.most = UNLIMITED if most < 0 else min(UNLIMITED, most)
    node.categories += [element.get(key, "") for key in ("categoryId", "categoryEntryId")]
    for link in _under(element, "categoryLinks"):
        node.categories += [link.get("targetId", ""), link.get("name", "")]
