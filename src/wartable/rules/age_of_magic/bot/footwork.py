"""Where the bot goes, on foot and in the saddle. Each function gives an option's gain."""

from __future__ import annotations

from typing import Final

from wartable.geometry.hexes import STEPS, bearing, distance
from wartable.kernel.decision import Option
from wartable.rules.age_of_magic.combat.reach import can_attack, pattern_of
from wartable.rules.age_of_magic.model.field import FAR
from wartable.rules.age_of_magic.model.fight import Fight
from wartable.rules.age_of_magic.model.figure import Figure
from wartable.rules.age_of_magic.model.gear import HEXES_A_MOVE, TROT, WALK
from wartable.rules.age_of_magic.model.manoeuvres import MANOEUVRES, STAND_AND_ATTACK, Zone
from wartable.rules.age_of_magic.movement.foot import route_of
from wartable.rules.age_of_magic.movement.riding import FASTER, SLOWER, course_of

# By bearing, how many sixths of a turn that is from straight ahead.
_ASKEW: Final = [0, 1, 2, 3, 2, 1]
_CANTER: Final = 3
_PUNCH: Final = MANOEUVRES["punch"]


def quarry_of(fight: Fight, figure: Figure) -> Figure | None:
    nearest: Figure | None = None
    best = 0
    for foe in fight.figures:
        if foe.active and foe.side != figure.side:
            away = 2 * distance(figure.hex, foe.hex)
            away += _ASKEW[bearing(figure.hex, foe.hex, figure.facing)]
            if nearest is None or away < best:
                nearest, best = foe, away
    return nearest


def attack_cost(figure: Figure) -> int:
    return _PUNCH.cost if figure.weapon is None else figure.weapon.cost


def footwork_gain(fight: Fight, figure: Figure, quarry: Figure, option: Option) -> float:
    now = _remoteness(fight, figure, figure.hex, figure.facing, quarry)
    if option.verb == "turn":
        return now - _remoteness(fight, figure, figure.hex, figure.facing + option.variant, quarry)
    place = route_of(fight, figure, option)[-1]
    gain = now - _remoteness(fight, figure, place, figure.facing, quarry)
    # Having come some way, it does not go on to arrive with no blow in hand.
    is_spent = figure.ap - 1 < attack_cost(figure)
    if fight.begun and is_spent and distance(place, quarry.hex) < 3:
        return 0.0
    for foe in fight.figures:
        if foe.active and foe.side != figure.side and foe.ap >= attack_cost(foe):
            weapon = foe.weapon
            if weapon is not None and place - foe.hex in pattern_of(
                foe, Zone.WEAPON, weapon.polearm
            ):
                gain -= 0.6
    return gain


def riding_gain(fight: Fight, rider: Figure, quarry: Figure, option: Option) -> float:
    askew = _ASKEW[bearing(rider.hex, quarry.hex, rider.facing)]
    away = distance(rider.head(), quarry.hex)
    can_strike = can_attack(fight, rider, STAND_AND_ATTACK, quarry)
    if option.verb == "wheel":
        after = _ASKEW[bearing(rider.hex, quarry.hex, (rider.facing + option.variant) % 6)]
        if after < askew:
            return 0.0 if can_strike else 20.0
        return 0.2 if _run(fight, rider, option.variant) > _run(fight, rider, 0) == 0 else 0.0
    wanted = WALK if askew > 1 else _CANTER if away > 2 else TROT
    while wanted > WALK and HEXES_A_MOVE[wanted] > _run(fight, rider, 0):
        wanted -= 1
    if option is FASTER:
        can_spare = rider.gait == 0 or rider.ap > attack_cost(rider)
        return 15.0 if rider.gait < wanted and rider.mount_ap > 0 and can_spare else 0.0
    if option is SLOWER:
        return 0.1 if rider.gait > wanted + 1 else 0.0
    return _ride_gain(fight, rider, quarry, option) + (away if askew < 2 else 0) * 0.01


def _ride_gain(fight: Fight, rider: Figure, quarry: Figure, option: Option) -> float:
    course, ahead = course_of(fight, rider, option), STEPS[rider.facing]
    nearest = FAR
    gain = 0.0 if len(course) == HEXES_A_MOVE[rider.gait] else -0.5
    for place in course:
        nearest = min(nearest, distance(place + ahead, quarry.hex))
        for other in fight.figures:
            if other.active and other is not rider and other.hex == place + ahead:
                gain += -12.0 if other.side == rider.side else 2.0
    closer = distance(rider.head(), quarry.hex) - nearest
    if nearest <= 2 and rider.ap < attack_cost(rider) and quarry.braced and quarry.ap:
        return -1.0
    return gain + (closer if closer > 0 else -1.0)


def _run(fight: Fight, rider: Figure, turn: int) -> int:
    """How many open hexes lie ahead of the mount's head, if it turns so."""
    ahead = STEPS[(rider.facing + turn) % 6]
    hexes = 0
    while hexes < 6 and fight.field.is_open(rider.hex + (hexes + 2) * ahead):
        hexes += 1
    return hexes


def _remoteness(fight: Fight, figure: Figure, place: int, facing: int, quarry: Figure) -> float:
    """Roughly the moves that it would take to be ready to strike."""
    ways = fight.field.ways_to(quarry.nearest_to(place))
    away = ways.get(place, FAR)
    weapon = figure.weapon
    ideal = 2 if weapon is not None and weapon.polearm else 1
    if figure.profile.spells:
        ideal = 6 if fight.field.is_clear(place, quarry.hex) else 1
    askew = _ASKEW[bearing(place, quarry.nearest_to(place), facing % 6)]
    if away > distance(place, quarry.hex):
        # Something is in the way, so it faces along the way round.
        askew = 3
        for turn in range(6):
            if ways.get(place + STEPS[(facing + turn) % 6], FAR) < away:
                askew = min(askew, _ASKEW[turn])
    if away == 0:
        return 0.0 if weapon is None or weapon.close else 3.0
    return max(0, away - ideal) + (0.1 * askew if askew < 2 else 1.0 + askew)
