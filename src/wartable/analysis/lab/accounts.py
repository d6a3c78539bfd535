"""Turns a finished game and its ruleset's ledger into a line for each profile."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from wartable.kernel.lab_table import LabTable
from wartable.sdk.ledger import Entry


class Line(NamedTuple):
    """What all of one contender's pieces of one profile did in one game."""

    contender: int
    name: str
    pieces: int
    points: float
    survivors: int
    # Dealt to the enemy: in the ruleset's own unit, and in the enemy's points.
    damage: float
    worth: float
    # Its abilities that had to be chosen and were not, and those that the rules do not play.
    unused: Sequence[str]
    unimplemented: Sequence[str]


class Roll:
    """The pieces of an opening position, grouped once for all the games that start from it."""

    def __init__(self, entries: Sequence[Entry], has_party: bool) -> None:
        """A party's members have a line each, under their own names."""
        self.entries = entries
        self.has_party = has_party
        self._groups: dict[tuple[int, str], list[int]] = {}
        for number, entry in enumerate(entries):
            if entry.side >= 0:
                name = entry.name if has_party and entry.side == 0 else entry.profile
                self._groups.setdefault((entry.side, name), []).append(number)
        self._points = [sum(entries[n].points for n in group) for group in self._groups.values()]
        self.watched = {
            answer.split("/")[:2][-1]
            for entry in entries
            for answers in entry.chosen_abilities.values()
            for answer in answers
        }

    def lines(
        self, table: LabTable, remaining: Sequence[float], contenders: Sequence[int]
    ) -> list[Line]:
        entries = self.entries
        damage, worth = [0.0] * len(entries), [0.0] * len(entries)
        for piece, target, amount in table.credits:
            victim = entries[target]
            if 0 <= victim.side < len(contenders) and victim.side != entries[piece].side:
                damage[piece] += amount
                worth[piece] += victim.points * min(1, amount / victim.endurance)
        given = _answers_by_side(table)
        lines = []
        for ((side, name), group), points in zip(self._groups.items(), self._points, strict=True):
            if side >= len(contenders):
                continue
            survivors, dealt, value = 0, 0.0, 0.0
            for number in group:
                survivors += remaining[number] > 0
                dealt += damage[number]
                value += worth[number]
            entry = entries[group[0]]
            unused = [
                ability
                for ability, answers in entry.chosen_abilities.items()
                if given[side].isdisjoint(answers)
            ]
            counted = (len(group), points, survivors, dealt, round(value, 3))
            lines.append(Line(contenders[side], name, *counted, unused, entry.unimplemented))
        return lines


def _answers_by_side(table: LabTable) -> defaultdict[int, set[str]]:
    """Each answer in all three of the ways that a ledger may name it."""
    given: defaultdict[int, set[str]] = defaultdict(set)
    sides = table.state.sides()
    for seat, kind, verb, variant in table.answers:
        given[sides[seat]].update((verb, f"{kind}/{verb}", f"{kind}/{verb}/{variant}"))
    return given
