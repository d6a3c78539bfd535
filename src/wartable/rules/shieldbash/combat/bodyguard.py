"""Which of a linked pair an attack or a hit falls on."""

from __future__ import annotations

from typing import Final

from wartable.kernel.table import Table
from wartable.rules.shieldbash.model.attack import Attack, Delivery
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.checks import skill_check
from wartable.rules.shieldbash.model.pairs import LINKED_TO, partner_of
from wartable.rules.shieldbash.model.questions import choose_fighter

# The mark of anything that comes at a fighter. Every attack and hit passes through here once.
UNDER_ATTACK: Final = "under attack"


def divert(battle: Battle, table: Table, attack: Attack) -> None:
    """Their commander picks the profile, unless a shooter picks first. It is settled only once."""
    if attack.is_diverted:
        return
    attack.is_diverted = True
    attacker, target = attack.attacker, attack.target
    table.mark(UNDER_ATTACK, target.number, attacker.number)
    partner = partner_of(battle, target)
    if partner is None or partner is attacker or attack.at_mount:
        return
    guard, ward = (partner, target) if target.mark(LINKED_TO) else (target, partner)
    aimed = attack.delivery is Delivery.SHOT and not attack.has_strayed
    if aimed and skill_check(battle, table, attacker, "pick his target from a linked pair"):
        chosen = choose_fighter(table, "pick-from-pair", attacker, [ward, guard])
    else:
        chosen = choose_fighter(table, "bodyguard", ward, [guard, ward], about=attacker)
    if chosen is partner:
        attack.target = partner
        if table.reporting:
            table.report("guard", f"Bodyguard: {partner.name} takes the blow.", partner.number)
