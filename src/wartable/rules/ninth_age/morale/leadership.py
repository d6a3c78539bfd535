"""Leadership tests, with Inspiring Presence and the battle standard."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import within
from wartable.kernel.table import Table
from wartable.kernel.words import signed
from wartable.rules.ninth_age.model import events
from wartable.rules.ninth_age.model.battle import Battle
from wartable.rules.ninth_age.model.keywords import FEAR, LARGE_TARGET
from wartable.rules.ninth_age.model.scenario import NOBODY
from wartable.rules.ninth_age.model.unit import SHAMED, SKULKING, Unit

PRESENCE: Final = 12.0
LARGE_PRESENCE: Final = 18.0

Terms = list[tuple[str, int]]


def presence_of(leader: Unit) -> float:
    return LARGE_PRESENCE if leader.profile.has(LARGE_TARGET) else PRESENCE


def _leader_near(battle: Battle, number: int, unit: Unit) -> Unit | None:
    if number == NOBODY:
        return None
    leader = battle.units[number]
    body = battle.body(leader)
    if not leader.models or not body.standing or body.fleeing:
        return None
    return leader if within(body.base, unit.base, presence_of(leader)) else None


def holds_ground(battle: Battle, unit: Unit) -> bool:
    """Whether the battle standard lets it reroll."""
    bearer = _leader_near(battle, battle.scenario.standard_bearers[unit.side], unit)
    return bearer is not None and bearer.has_standard() and not bearer.is_marked(SKULKING)


def _own(member: Unit) -> int:
    return 0 if member.is_marked(SHAMED) else member.profile.leadership


def is_frightened(battle: Battle, unit: Unit) -> bool:
    if unit.form.immune or unit.any_has(FEAR):
        return False
    for number in unit.foes:
        if battle.units[number].any_has(FEAR):
            return True
    return False


def leadership_of(battle: Battle, unit: Unit, terms: Terms | None = None) -> int:
    """`terms` is filled with where it comes from. The General lends only his own."""
    value, source = 0, "Leadership"
    for member in battle.members(unit):
        value = max(value, _own(member))
    general = _leader_near(battle, battle.scenario.generals[unit.side], unit)
    if general is not None and _own(general) > value:
        value, source = _own(general), "Inspiring Presence"
    if terms is not None:
        terms.append((source, value))
    for hook in battle.hooks(unit):
        changed = max(0, min(10, hook.leadership(battle, unit, value)))
        if terms is not None and changed != value:
            terms.append((hook.name, changed - value))
        value = changed
    if value and is_frightened(battle, unit):
        value -= 1
        if terms is not None:
            terms.append(("Fear", -1))
    return value


def passes(battle: Battle, table: Table, unit: Unit, test: str) -> bool:
    return passes_on(battle, table, unit, test, leadership_of(battle, unit), "")


class LeadershipRoll:
    """Two dice, and two more if they fail and may be rerolled. It notes its rolls for the log."""

    def __init__(self, needed: int, may_reroll: bool) -> None:
        self.needed: Final = needed
        self.may_reroll: Final = may_reroll
        self.first = 0
        self.rerolled = False

    def passes(self, table: Table) -> bool:
        passed = table.roll(2, [self.needed]) == 0
        self.first, self.rerolled = table.shown, self.may_reroll and not passed
        return table.roll(2, [self.needed]) == 0 if self.rerolled else passed


def passes_on(battle: Battle, table: Table, unit: Unit, test: str, needed: int, why: str) -> bool:
    """`why` tells how `needed` differs from the unit's Leadership."""
    roll = LeadershipRoll(needed, holds_ground(battle, unit))
    table.mark(events.TESTING, unit.number)
    passed = roll.passes(table)
    table.mark(events.PASSED if passed else events.FAILED, unit.number)
    if table.reporting:
        rolled = str(roll.first)
        if roll.rerolled:
            rolled += f", and by Hold Your Ground {table.shown},"
        verdict = "passed" if passed else "failed"
        account = _account(battle, unit, why)
        text = f"{test} for {unit.name}: {rolled} against {max(0, needed)}{account}: {verdict}."
        table.report("test", text, unit.number)
    return passed


def _account(battle: Battle, unit: Unit, why: str) -> str:
    terms: Terms = []
    leadership_of(battle, unit, terms)
    parts = [f"{name} {signed(value) if at else value}" for at, (name, value) in enumerate(terms)]
    if why:
        parts.append(why)
    return "" if len(parts) == 1 and terms[0][0] == "Leadership" else f" = {', '.join(parts)}"
