"""Free-form deals: two people can agree to almost anything for a price in Froth."""

from __future__ import annotations

from typing import Final

from wartable.kernel.decision import NO_PIECE, Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.harm import fall
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.checks import skill_check
from wartable.rules.shieldbash.model.fighter import Fighter, Guard, Status
from wartable.rules.shieldbash.model.froth import REFUSED, earn_froth, haggle
from wartable.rules.shieldbash.model.questions import NO, YES, Question, Way, decide_way
from wartable.rules.shieldbash.movement.placement import Placement

NUDGE_RADIUS: Final = 3.0
MAX_OFFER: Final = 3
# A check's option has this added to its modifier, since variants are never negative.
CHECK_OFFSET: Final = 5

_TERMS: Final = [
    "nudge",
    "status",
    "check",
    "incredible-success",
    "horrible-failure",
    "consolation",
]
_STATUSES: Final = {
    "ready": "rid of his troubles",
    "discombobulated": "Discombobulated",
    "wounded": "Wounded",
    "on-guard": "On Guard",
    "incapacitated": "Incapacitated",
}


def propose_deal(battle: Battle, table: Table) -> None:
    side = battle.active
    term = table.ask(Question("deal", side, [Option(term) for term in _TERMS])).verb
    if term not in ("nudge", "status", "check"):
        _award(battle, table, term)
        return
    options = [Option("fighter", f.number) for f in battle.fighters if f.standing]
    if not options:
        return
    fighter = battle.fighters[table.ask(Question("deal-fighter", side, options)).piece]
    if term == "nudge":
        way = _choose_nudge(battle, table, fighter)
        if way is not None and _agree(battle, table, f"nudge {fighter.name}"):
            battle.place(fighter, way.end)
            _announce(table, f"{fighter.name} is nudged.", fighter)
    elif term == "status":
        options = [Option(status) for status in _STATUSES]
        status = table.ask(Question("deal-status", side, options, fighter.number)).verb
        if _agree(battle, table, f"have {fighter.name} {_STATUSES[status]}"):
            _set_status(battle, table, fighter, status)
    else:
        options = [Option("modifier", NO_PIECE, CHECK_OFFSET + step) for step in range(-4, 5)]
        answer = table.ask(Question("deal-check", side, options, fighter.number))
        modifier = answer.variant - CHECK_OFFSET
        if _agree(battle, table, f"give {fighter.name} a Skill check at {modifier:+d}"):
            skill_check(battle, table, fighter, "do what was agreed", modifier)


def _award(battle: Battle, table: Table, term: str) -> None:
    """An incredible success or a horrible failure is worth a Froth, if both commanders say so."""
    side = battle.active
    reason = "an incredible success" if term == "incredible-success" else "a horrible failure"
    amount = -1 if term == "horrible-failure" else 1
    detail = f"{'gain' if amount > 0 else 'lose'} 1 Froth for {reason}"
    if table.ask(Question("consent", 1 - side, [YES, NO], detail=detail)) is YES:
        earn_froth(battle, table, side, amount, reason)
    elif table.reporting:
        table.report("froth", f"No deal: the commanders do not agree that it was {reason}.")


def _choose_nudge(battle: Battle, table: Table, fighter: Fighter) -> Way | None:
    base = fighter.base
    placement = Placement("deal-nudge", battle.active, battle, fighter, (base.fx, base.fy))
    placement.centre, placement.radius, placement.may_engage = (base.x, base.y), NUDGE_RADIUS, True
    placement.offer_grid()
    return decide_way(table, placement) if placement.options else None


def _agree(battle: Battle, table: Table, use: str) -> bool:
    side = battle.active
    offers = [Option("offer", NO_PIECE, n) for n in range(min(MAX_OFFER, battle.froth[side]) + 1)]
    offered = table.ask(Question("deal-offer", side, offers, detail=use)).variant
    price = haggle(battle, table, side, offered, use, "deal-answer")
    if price == REFUSED:
        return False
    battle.froth[side] -= price
    if table.reporting:
        table.report("froth", f"A Deal: {battle.side_name(side)} spend {price} Froth to {use}.")
    return True


def _set_status(battle: Battle, table: Table, fighter: Fighter, status: str) -> None:
    if status == "incapacitated":
        fall(battle, table, fighter, Status.INCAPACITATED, cause=" by agreement", earns=False)
        return
    if status == "wounded":
        fighter.wounded = True
    else:
        fighter.wounded = fighter.wounded and status != "ready"
        fighter.discombobulated = status == "discombobulated"
        fighter.guard = Guard.MELEE if status == "on-guard" else Guard.NONE
    _announce(table, f"{fighter.name} is {_STATUSES[status]}.", fighter)


def _announce(table: Table, text: str, fighter: Fighter) -> None:
    if table.reporting:
        table.report("move", text, fighter.number)
