"""Froth: earning it, spending it, and haggling over the price."""

from __future__ import annotations

from typing import Final

from wartable.kernel.decision import NO_PIECE, Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.model.attack import Attack
from wartable.rules.shieldbash.model.battle import NO_SPOILS, Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.questions import NO, YES, Question, confirm

REFUSED: Final = -1
# The most that an opponent can add to a price.
MAX_RAISE: Final = 3


def earn_froth(battle: Battle, table: Table, side: int, amount: int, reason: str) -> None:
    """Add to a commander's Froth, or take from it down to 0. Other sides have none."""
    if side not in (0, 1):
        return
    amount = max(amount, -battle.froth[side])
    battle.froth[side] += amount
    if table.reporting and amount:
        change = f"gain {amount}" if amount > 0 else f"lose {-amount}"
        table.report("froth", f"{battle.side_name(side)} {change} Froth: {reason}.")


def earn_spoils(battle: Battle, table: Table, side: int, amount: int, reason: str) -> None:
    """Froth for a combat result, unless the side has bought a kill during this action."""
    if side in (0, 1) and battle.forfeited & (1 << side) == 0:
        battle.spoils = list(battle.spoils)
        battle.spoils[side] += amount
        earn_froth(battle, table, side, amount, reason)


def buy_a_point(
    battle: Battle, table: Table, kind: str, use: str, attack: Attack, detail: str = ""
) -> bool:
    """Offer the attacker 1 more of an attribute, for a Froth."""
    bought = offer_froth(battle, table, kind, use, attack.attacker, attack.target, detail)
    if bought:
        battle.nudged |= 1 << attack.attacker.side
    return bought


def note_kill(battle: Battle, table: Table, side: int) -> None:
    """An action that fells someone after Froth has changed an attribute earns none at all."""
    if side in (0, 1) and (battle.nudged & ~battle.forfeited) & (1 << side):
        battle.forfeited |= 1 << side
        earn_froth(battle, table, side, -battle.spoils[side], "the kill was bought with Froth")


def close_accounts(battle: Battle) -> None:
    """The action is over."""
    battle.nudged = battle.forfeited = 0
    battle.spoils = NO_SPOILS


def spend_froth(battle: Battle, table: Table, side: int, price: int, use: str) -> bool:
    """Pay for a listed use, if the opponent lets it be paid for. `use` completes "Froth to"."""
    if battle.scenario.haggling:
        price = haggle(battle, table, side, price, use, "haggle")
        if price == REFUSED:
            return False
    battle.froth[side] -= price
    if table.reporting:
        table.report("froth", f"{battle.side_name(side)} spend {price} Froth to {use}.")
    return True


def offer_froth(
    battle: Battle,
    table: Table,
    kind: str,
    use: str,
    fighter: Fighter,
    other: Fighter | None = None,
    detail: str = "",
    price: int = 1,
) -> bool:
    """Ask whether to spend Froth on something, if there is enough, and spend it."""
    if battle.froth[fighter.side] < price or not confirm(table, kind, fighter, other, detail):
        return False
    return spend_froth(battle, table, fighter.side, price, use)


def haggle(battle: Battle, table: Table, side: int, price: int, use: str, kind: str) -> int:
    """The price that is agreed, or REFUSED. The opponent accepts, refuses or names a higher one."""
    options = [YES, NO]
    for higher in range(price + 1, min(price + MAX_RAISE, battle.froth[side]) + 1):
        options.append(Option("price", NO_PIECE, higher))
    answer = table.ask(Question(kind, 1 - side, options, detail=f"{price} Froth to {use}"))
    if answer.verb == "yes":
        return price
    if answer.verb == "price":
        offer = Question("pay-price", side, [YES, NO], detail=f"{answer.variant} Froth to {use}")
        if table.ask(offer).verb == "yes":
            return answer.variant
    if table.reporting:
        table.report("froth", f"No deal: {battle.side_name(side)} may not {use}.")
    return REFUSED
