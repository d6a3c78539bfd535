"""Bespelling, aiding a spell, and self-ensorcellment."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import within
from wartable.kernel.decision import Option
from wartable.kernel.table import Table
from wartable.rules.hordes.combat.factors import MOST_AIDERS, Combat, bespelling
from wartable.rules.hordes.combat.resolution import Resolved, remove, resolve
from wartable.rules.hordes.model.battle import Battle
from wartable.rules.hordes.model.contact import is_in_close_combat
from wartable.rules.hordes.model.element import Element
from wartable.rules.hordes.model.questions import DONE, Question, choose_element, confirm
from wartable.rules.hordes.model.troops import Outcome

SPELL_COST: Final = 2
AID_COST: Final = 1


def ready_magicians(battle: Battle) -> list[Element]:
    magicians: list[Element] = []
    for element in battle.elements:
        if element.troop.bespells and element.standing and element.side == battle.active:
            if not element.shot and not is_in_close_combat(battle, element):
                magicians.append(element)
    return magicians


def casters_at(magicians: list[Element], target: Element) -> list[Element]:
    """A spell needs no line of sight."""
    return [m for m in magicians if within(m.base, target.base, float(m.troop.reach))]


def spell_targets(battle: Battle) -> list[Element]:
    magicians = ready_magicians(battle)
    if not magicians or battle.pips < SPELL_COST:
        return []
    enemies = [e for e in battle.elements if e.standing and e.side != battle.active]
    return [enemy for enemy in enemies if not enemy.targeted and casters_at(magicians, enemy)]


def bespell_next(battle: Battle, table: Table) -> bool:
    """One spell, or False if the side cannot cast another or does not want to."""
    options = [Option("bespell", target.number) for target in spell_targets(battle)]
    picked = table.ask(Question("spell", battle.active, [*options, DONE]))
    if picked.verb == "done":
        return False
    bespell(battle, table, battle.elements[picked.piece])
    return True


def bespell(battle: Battle, table: Table, target: Element) -> Resolved:
    combat = weave(battle, table, target)
    magician = combat.first.element
    resolved = resolve(battle, table, combat)
    if resolved.miscast:
        is_fatal = would_backfire(magician)
        magician.ones += 1
        if is_fatal and magician.standing:
            why = "it has rolled a second 1, and its own spell turns on it"
            resolved.first = remove(table, magician, Outcome.ENSORCELLED, why)
        elif magician.standing and table.reporting:
            text = f"{magician.name} has rolled a 1. Another will be its self-ensorcellment."
            table.report("omen", text, magician.number)
    return resolved


def would_backfire(magician: Element) -> bool:
    """Whether its next miscast ensorcells it."""
    return magician.ones > 0


def weave(battle: Battle, table: Table, target: Element) -> Combat:
    """Settles who casts the spell and who aids it, and pays for them."""
    able = casters_at(ready_magicians(battle), target)
    magician = choose_element(table, "caster", battle.active, able, target)
    battle.pips -= SPELL_COST
    magician.shot = target.targeted = True
    aiders = 0
    for other in able:
        if other is not magician and aiders < MOST_AIDERS and battle.pips >= AID_COST:
            if confirm(table, "aid-spell", other, target):
                other.shot = True
                battle.pips -= AID_COST
                aiders += 1
    return bespelling(battle, magician, target, aiders)
