"""What a combat or a position is worth to a side, in AP."""

from __future__ import annotations

from typing import Final

from wartable.geometry.frames import front_of, local
from wartable.geometry.shapes import NEVER, Base, centre_distance, direction_of, length_of
from wartable.rules.hordes.bot.risks import Risk, risks_of
from wartable.rules.hordes.combat.close import pending_combats
from wartable.rules.hordes.combat.factors import Combat, Combatant, close_combat, is_bogged
from wartable.rules.hordes.combat.magic import would_backfire
from wartable.rules.hordes.combat.recoil import plan_recoil
from wartable.rules.hordes.model.battle import Battle
from wartable.rules.hordes.model.contact import is_behind, is_beside
from wartable.rules.hordes.model.element import Element

GENERAL: Final = 7.0
# Its own losses weigh more than the enemy's, and its own general far more.
CAUTION: Final = 1.4
GENERALS_CAUTION: Final = 8.0
STRONGHOLD: Final = 16.0
# What it costs to give ground, and to miscast while that is not yet fatal.
SETBACK: Final = 0.1
MISCAST: Final = 0.3
# By nightfall any fight is worth this much more than its odds say, or two lines would only stare.
EAGERNESS: Final = 0.5
ROUNDS: Final = 1.6
# For each 200 paces nearer the quarry, for facing it, and for each friend in line or in support.
PROGRESS: Final = 0.2
FACING: Final = 0.12
IN_LINE: Final = 0.09


def value_of(element: Element) -> float:
    if element.troop.stronghold:
        return STRONGHOLD
    return element.troop.ap + (GENERAL if element.recruit.general else 0.0)


def combat_worth(battle: Battle, combat: Combat, scratch: Battle) -> float:
    """The first side's expected gain. `scratch` is a copy of the battle, which ends as it began."""
    own, other = risks_of(battle, combat, scratch)
    element = combat.first.element
    caution = GENERALS_CAUTION if element.recruit.general else CAUTION
    backlash = own.miscast * (value_of(element) if would_backfire(element) else MISCAST)
    return _cost(other) - caution * _cost(own) - backlash


def _cost(risk: Risk) -> float:
    cost = SETBACK * risk.setback
    for element, chance in risk.losses:
        cost += chance * value_of(element)
    return cost


def fights_worth(battle: Battle) -> float:
    """Of all the close combats that the active side now has."""
    worth = 0.0
    eagerness = EAGERNESS * battle.bound / battle.scenario.nightfall
    counted: list[Element] = []
    pairs = pending_combats(battle)
    scratch = battle.copy() if pairs else battle
    for own, enemy in pairs:
        if enemy not in counted and own not in counted:
            counted += [own, enemy]
            odds = combat_worth(battle, close_combat(battle, own, enemy), scratch)
            # It will most likely be fought again in the enemy's bound.
            worth += eagerness + ROUNDS * odds
    return worth


def threatened_general(battle: Battle) -> Element | None:
    general = battle.general(battle.active)
    if general is None or not general.standing:
        return None
    return general if battle.has_enemy_within(general.side, general.base, 500.0) else None


def generals_peril(battle: Battle) -> float:
    """With the enemy near and no room to recoil, any lost roll would be his end."""
    general = threatened_general(battle)
    return 0.8 if general is not None and plan_recoil(battle, general).fatal else 0.0


def quarry_of(battle: Battle, element: Element) -> Element | None:
    """The enemy to make for: near, weaker than itself, or a threat to the general or stronghold."""
    best: Element | None = None
    least = NEVER
    charges = [
        e for e in (battle.stronghold(element.side), battle.general(element.side)) if e is not None
    ]
    for enemy in battle.elements:
        if not enemy.standing or enemy.side == element.side:
            continue
        edge = Combatant(element, enemy).basic - Combatant(enemy, element).basic
        rank = centre_distance(element.base, enemy.base) - 90.0 * edge
        if enemy.recruit.general or enemy.troop.stronghold:
            rank -= 120.0
        for charge in charges:
            if charge is not element and centre_distance(charge.base, enemy.base) < 500.0:
                rank -= 150.0
        if rank < least:
            best, least = enemy, rank
    return best


def place_worth(
    battle: Battle, element: Element, base: Base, quarry: Element | None, friends: list[Element]
) -> float:
    """Of one element standing somewhere. `friends` are those that stay where they are."""
    worth, troop = 0.0, element.troop
    if quarry is not None:
        x, y = front_of(base)
        dx, dy = quarry.base.x - x, quarry.base.y - y
        ux, uy = direction_of(quarry.base.x - base.x, quarry.base.y - base.y)
        distance = max(length_of(dx, dy), float(troop.reach))
        # The fast are held back to the pace of the line.
        keenness = min(1.0, 300.0 / troop.pace.good) * (0.6 if element.recruit.general else 1.0)
        worth += FACING * (base.fx * ux + base.fy * uy) - keenness * PROGRESS * distance / 200.0
    if is_bogged(battle, element, base):
        worth -= 0.4 if troop.mounted or troop.aerial else 0.12
    for friend in friends:
        distance = centre_distance(base, friend.base)
        if distance < 250.0 and is_beside(base, friend.base):
            worth += 2.0 * IN_LINE if element.recruit.general or friend.recruit.general else IN_LINE
        elif distance < 250.0 and troop.fights_in_ranks and friend.troop is troop:
            if is_behind(base, friend.base) or is_behind(friend.base, base):
                worth += IN_LINE
    return worth - _exposure(battle, element, base)


def loneliness(element: Element, base: Base, friends: list[Element]) -> float:
    """What it costs one element to be away from all the rest."""
    if not friends:
        return 0.0
    nearest = NEVER
    for friend in friends:
        nearest = min(nearest, centre_distance(base, friend.base))
    return max(0.0, nearest - 250.0) / (500.0 if element.recruit.general else 1200.0)


def _exposure(battle: Battle, element: Element, base: Base) -> float:
    """The risk from enemies that could reach it next bound, above all on a flank or the rear."""
    risk = 0.0
    for enemy in battle.elements:
        if enemy.side == element.side or not enemy.standing or enemy.troop.stronghold:
            continue
        troop = enemy.troop
        reach = max(min(troop.pace.good, 600.0), float(troop.reach))
        if not base.is_near(enemy.base.x, enemy.base.y, reach + enemy.base.half_depth):
            continue
        if element.recruit.general:
            risk += 0.08 * troop.ap
        if local(base, enemy.base.x, enemy.base.y)[0] < base.half_depth:
            risk += 0.006 * value_of(element)
    return risk
