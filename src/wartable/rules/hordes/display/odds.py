"""The odds of a combat, from the very code that plays it, and its factors in words."""

from wartable.kernel.enumeration import Odds, solve
from wartable.kernel.scene import Stat, Tone
from wartable.kernel.table import Table
from wartable.kernel.words import signed
from wartable.rules.hordes.combat.close import fight
from wartable.rules.hordes.combat.factors import Combat, Combatant
from wartable.rules.hordes.model.battle import Battle
from wartable.rules.hordes.model.element import Element

TONES: dict[str, Tone] = {
    "stands": "neutral",
    "recoils": "good",
    "flees": "warning",
    "leaves": "bad",
    "ensorcelled": "bad",
    "destroyed": "grave",
}


def fight_odds(battle: Battle, first: Element, second: Element) -> Odds:
    def run(table: Table) -> list[str]:
        twin = battle.copy()
        resolved = fight(twin, table, twin.elements[first.number], twin.elements[second.number])
        return [resolved.first.value, resolved.second.value]

    return solve(run)


def versus(combat: Combat) -> str:
    return f"{signed(combat.first.factor)} against {signed(combat.second.factor)}"


def terms_of(combat: Combat) -> list[Stat]:
    terms: list[Stat] = []
    for own in (combat.first, combat.second):
        terms.append({"label": own.element.name, "value": signed(own.basic), "rule": "Factors"})
        terms += [
            {"label": reason, "value": signed(amount), "rule": "Modifiers"}
            for reason, amount in own.modifiers
        ]
    return [*terms, {"label": "Each adds a die to", "value": versus(combat), "rule": "Outcomes"}]


def explained(own: Combatant) -> str:
    parts = "".join(f", {reason.lower()} {signed(amount)}" for reason, amount in own.modifiers)
    return f"{own.element.name}: a die {signed(own.factor)} (factor {signed(own.basic)}{parts})."
