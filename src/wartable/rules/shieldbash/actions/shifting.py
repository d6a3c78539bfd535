"""Shifting: one position round the base of an engaging enemy."""

from __future__ import annotations

from typing import Final

from wartable.geometry.shapes import COMPASS, FRONT, REAR, Base, centre_distance
from wartable.kernel.decision import NO_PIECE, Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.shove import is_safe_step
from wartable.rules.shieldbash.model.action import IRRELEVANT, Action, Category, Needs, Pick
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import engagers, is_engaged
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.gait import SAFE_SHIFT, SHIFT, STEP_ASIDE, TURN_ABOUT
from wartable.rules.shieldbash.model.questions import Question, Way, confirm, decide_way
from wartable.rules.shieldbash.model.space import contact_spots, quarter_turned, touches_enemy
from wartable.rules.shieldbash.movement.arrival import turn_to_face
from wartable.rules.shieldbash.movement.travel import step
from wartable.rules.shieldbash.sequence.activation import SURGES_A_FIGHTER

SHIFTED: Final = "shift"

# The variants of a Shift.
CLOCKWISE: Final = 1
ANTICLOCKWISE: Final = 2
ON_THE_SPOT: Final = 3


def shifts(battle: Battle, fighter: Fighter, verb: str) -> list[Way]:
    """Each position next to his own, round each enemy who engages him."""
    ways: list[Way] = []
    enemies = engagers(battle, fighter)
    for enemy in [each for each in enemies if each.touches(fighter)]:
        ring = contact_spots(fighter.base, enemy.base)
        here = 0
        for index, spot in enumerate(ring):
            if (
                centre_distance(spot, fighter.base)
                < centre_distance(ring[here], fighter.base) - 1e-9
            ):
                here = index
        for variant, turn in ((CLOCKWISE, 1), (ANTICLOCKWISE, len(ring) - 1)):
            end = ring[(here + turn) % len(ring)]
            if is_safe_step(battle, fighter, end):
                ways.append(Way(verb, enemy.number, variant, end, None))
        if len(enemies) == 1 and fighter.has_behind(enemy.base.x, enemy.base.y):
            turned = quarter_turned(fighter.base, enemy.base)
            ways.append(Way(verb, enemy.number, ON_THE_SPOT, turned, None))
    return ways


def shift(battle: Battle, table: Table, fighter: Fighter, way: Way, safely: bool) -> None:
    """Unless it is made `safely`, each other enemy whom he leaves has a free attack first."""
    enemy, start = battle.fighters[way.piece], fighter.base
    fighter.use(SHIFTED)
    gait = TURN_ABOUT if way.variant == ON_THE_SPOT else SAFE_SHIFT if safely else SHIFT
    step(battle, table, fighter, way.end, gait, enemy)
    shifted = fighter.base is way.end and fighter.touches(enemy) and gait is not TURN_ABOUT
    if shifted and enemy.able and enemy.profile.has_rear:
        _let_him_turn(battle, table, enemy, fighter, start)


def _let_him_turn(
    battle: Battle, table: Table, enemy: Fighter, shifter: Fighter, start: Base
) -> None:
    """The enemy may turn a quarter towards one who shifts round him."""
    side = enemy.base.side_toward(shifter.base.x, shifter.base.y)
    if side == FRONT or not confirm(table, "rotate", enemy, shifter, default=True):
        return
    if side != REAR:
        turn_to_face(battle, table, enemy, shifter)
        return
    came_from = enemy.base.side_toward(start.x, start.y)
    fx, fy = enemy.base.normal(1 if came_from == REAR else came_from)
    battle.place(enemy, enemy.base.facing(fx, fy))
    if table.reporting:
        table.report("move", f"{enemy.name} turns after {shifter.name}.", enemy.number)


class Shift(Action):
    def __init__(self, verb: str, name: str, surges: int) -> None:
        super().__init__(verb, name, Category.MOVEMENT, Needs.ENGAGED, surges)
        self.rule = "Shift"
        self.nothing_to_do = "There is no room to shift to."

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        for way in shifts(battle, fighter, self.verb):
            options.append(Pick(self, way.piece, way.variant).going(way))

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        shift(battle, table, fighter, pick.planned_way(), self.surges > 0)


class FreeShift(Shift):
    """Before he attacks or goes On Guard."""

    def __init__(self) -> None:
        super().__init__("shift", "Shift", 0)
        self.is_preparation = True

    def refusal(self, battle: Battle, fighter: Fighter) -> str:
        if fighter.fought or fighter.surges == SURGES_A_FIGHTER:
            return IRRELEVANT
        return "He has shifted already this Stone." if fighter.has_used(SHIFTED) else ""

    def leads_to(self, action: Action) -> bool:
        return action.is_melee_attack or action.verb in ("guard", "disable")


class ShiftAway(Shift):
    """For a Surge, with no free attack from the other enemies who engage him."""

    def __init__(self) -> None:
        super().__init__("shift-away", "Shift safely", 1)

    def refusal(self, battle: Battle, fighter: Fighter) -> str:
        return "" if len(engagers(battle, fighter)) > 1 else IRRELEVANT


class LateShift(Shift):
    """For a Froth, after his attack and not before it."""

    def __init__(self) -> None:
        super().__init__("late-shift", "Shift after attacking", 0)
        self.froth = 1
        self.froth_use = "Shift after an attack"
        self.is_afterthought = True

    def refusal(self, battle: Battle, fighter: Fighter) -> str:
        just_attacked = battle.last_actor == fighter.number and fighter.has_used("attacked")
        return "" if just_attacked and not fighter.has_used(SHIFTED) else IRRELEVANT


class MakeRoom(Action):
    """For a Froth, a friend within his reach shifts or steps aside before he moves."""

    def __init__(self) -> None:
        super().__init__("make-room", "Make room", Category.OTHER, Needs.READY, 0)
        self.froth = 1
        self.froth_use = "make room for a move"
        self.is_preparation = True
        self.once_a_stone = True
        self.rule = "Froth"

    def refusal(self, battle: Battle, fighter: Fighter) -> str:
        return IRRELEVANT if fighter.surges == SURGES_A_FIGHTER or fighter.sprinted else ""

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        for friend in battle.fighters:
            if friend.side == fighter.side and friend is not fighter and friend.able:
                if friend.base.is_near(fighter.base.x, fighter.base.y, fighter.profile.move):
                    options.append(Pick(self, friend.number))

    def plan(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        friend = battle.fighters[pick.piece]
        options: list[Option] = list(_ways_aside(battle, friend))
        pick.way = decide_way(table, Question("make-room", fighter.side, options, friend.number))

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        friend, way = battle.fighters[pick.piece], pick.planned_way()
        if way.piece != NO_PIECE:
            shift(battle, table, friend, way, False)
            return
        if way.end is not friend.base:
            step(battle, table, friend, way.end, STEP_ASIDE, fighter)

    def leads_to(self, action: Action) -> bool:
        return action.moves and not action.is_preparation and not action.is_afterthought


def _ways_aside(battle: Battle, friend: Fighter) -> list[Way]:
    """An Engaged friend shifts, and any other steps one base's width. He may always stay."""
    base, width = friend.base, 2.0 * friend.profile.half_size
    if is_engaged(battle, friend):
        ways = shifts(battle, friend, "shift")
    else:
        ways = []
        for index, (ux, uy) in enumerate(COMPASS):
            end = base.moved(ux * width, uy * width)
            if is_safe_step(battle, friend, end) and not touches_enemy(battle, friend, end):
                ways.append(Way("step", NO_PIECE, 1 + index, end, None))
    return ways or [Way("stay", NO_PIECE, 0, base, None)]
