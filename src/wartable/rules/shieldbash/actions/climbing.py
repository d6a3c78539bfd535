"""Getting over, up and down: Barricades, Ladders, Climbing and Drop Offs."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import touches, within
from wartable.geometry.paths import straight
from wartable.geometry.shapes import Base, Shape, direction_of
from wartable.kernel.decision import NO_PIECE, Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.prepared_shot import draw_fire
from wartable.rules.shieldbash.model.action import IRRELEVANT, Action, Category, Needs, Pick
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import ADJACENT, barricade_between, is_ready
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.gait import Gait
from wartable.rules.shieldbash.model.questions import Way
from wartable.rules.shieldbash.model.space import has_room
from wartable.rules.shieldbash.model.terrain import DEEP, Feature, sheer_rise
from wartable.rules.shieldbash.movement.ground import FREE_DROP, LARGE_DROP
from wartable.rules.shieldbash.movement.travel import step

# How high one Surge takes a fighter up a ladder, and two Surges up anything climbable.
CLIMB: Final = 2.0
NEAR_THE_EDGE: Final = 0.5
# The marks of one who is part of the way through a long climb.
CLIMBED: Final = "climbed"
CLIMBING_FROM: Final = "climbing from"


class Hop(Action):
    """A whole action that puts a fighter just across something that he is up against."""

    def __init__(self, verb: str, name: str, words: str, surges: int = 1) -> None:
        super().__init__(verb, name, Category.MOVEMENT, Needs.READY, surges)
        self.gait: Final = Gait(words, hops=True, careful=surges == 2)

    def things(self, battle: Battle, fighter: Fighter) -> list[Shape]:
        """What he might cross, always in the same order."""
        return battle.field.rims

    def allows(self, battle: Battle, fighter: Fighter, landing: Feature) -> bool:
        raise NotImplementedError

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        if fighter.profile.flies:
            return
        for index, thing in enumerate(self.things(battle, fighter)):
            end = (
                _across(battle, fighter, thing)
                if within(fighter.base, thing, NEAR_THE_EDGE)
                else None
            )
            if end is not None:
                landing = battle.field.ground_at(end.x, end.y)
                drowns = landing.depth == DEEP and fighter.profile.sinks
                if not drowns and self.allows(battle, fighter, landing):
                    path = straight(fighter.base.x, fighter.base.y, end.x, end.y)
                    way = Way(self.verb, NO_PIECE, index + 1, end, path)
                    options.append(Pick(self, NO_PIECE, index + 1).going(way))

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        step(battle, table, fighter, pick.planned_way().end, self.gait)


class ClimbOver(Hop):
    def __init__(self) -> None:
        super().__init__("climb-over", "Climb over", "climbs over a Barricade")
        self.rule = "Barricade"

    def refusal(self, battle: Battle, fighter: Fighter) -> str:
        if not any(within(fighter.base, p.shape, NEAR_THE_EDGE) for p in battle.field.barricades):
            return IRRELEVANT
        for enemy in battle.fighters:
            near = enemy.side != fighter.side and enemy.standing
            if near and within(fighter.base, enemy.base, 1.0) and is_ready(battle, enemy):
                if barricade_between(battle, fighter.base, enemy.base):
                    return f"{enemy.name} defends the other side."
        return IRRELEVANT if fighter.profile.large else ""

    def things(self, battle: Battle, fighter: Fighter) -> list[Shape]:
        return [patch.shape for patch in battle.field.barricades if battle.stands(patch.feature)]

    def allows(self, battle: Battle, fighter: Fighter, landing: Feature) -> bool:
        return -FREE_DROP <= sheer_rise(fighter.ground, landing) <= 0.0


class JumpDown(Hop):
    """A large drop, with no Skill check since he does nothing else."""

    def __init__(self) -> None:
        super().__init__("jump-down", "Jump down", "jumps down")
        self.rule = "Drop Off"

    def allows(self, battle: Battle, fighter: Fighter, landing: Feature) -> bool:
        drop, leap = -sheer_rise(fighter.ground, landing), fighter.profile.leap
        return FREE_DROP * leap < drop <= LARGE_DROP * leap


class Climb(Hop):
    """Up or down: 2" of ladder for one Surge; 4" of ladder, or 2" of a climbable face, for two.

    A longer climb takes several actions. His base waits where he began until the last of them.
    """

    def __init__(self, surges: int) -> None:
        verb, name = ("climb", "Climb ladder") if surges == 1 else ("long-climb", "Climb")
        super().__init__(verb, name, "climbs", surges)
        self.rule = "Climbing"
        self.wades = True

    def allows(self, battle: Battle, fighter: Fighter, landing: Feature) -> bool:
        left = _left_to_climb(fighter, landing)
        if left <= 0.0:
            return False
        if _is_at_ladder(battle, fighter):
            return self.surges == (1 if left <= CLIMB else 2)
        return self.surges == 2 and (landing.climbable or fighter.ground.climbable)

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        end = pick.planned_way().end
        pace = self.surges * CLIMB if _is_at_ladder(battle, fighter) else CLIMB
        left = _left_to_climb(fighter, battle.field.ground_at(end.x, end.y)) - pace
        if left <= 0.0:
            fighter.clear_mark(CLIMBED)
            fighter.clear_mark(CLIMBING_FROM)
            super().perform(battle, table, fighter, pick)
            return
        fighter.set_mark(CLIMBED, _climbed(fighter) + int(pace))
        fighter.set_mark(CLIMBING_FROM, _foothold(fighter.base))
        if table.reporting:
            text = f'{fighter.name} climbs {pace:g}", and has {left:g}" to go.'
            table.report("move", text, fighter.number)
        draw_fire(battle, table, fighter)


def _is_at_ladder(battle: Battle, fighter: Fighter) -> bool:
    return fighter.profile.handles_things and any(
        within(fighter.base, ladder.shape, ADJACENT) and battle.stands(ladder.feature)
        for ladder in battle.field.ladders
    )


def _left_to_climb(fighter: Fighter, landing: Feature) -> float:
    return abs(sheer_rise(fighter.ground, landing)) - _climbed(fighter)


def _climbed(fighter: Fighter) -> int:
    """The inches that he has behind him, which are lost if he moves or is moved."""
    return fighter.mark(CLIMBED) if fighter.mark(CLIMBING_FROM) == _foothold(fighter.base) else 0


def _foothold(base: Base) -> int:
    """Where a base is, to a hundredth of an inch, as a number that a mark can hold."""
    return 10_000 * int(100.0 * base.x) + int(100.0 * base.y)


def _across(battle: Battle, fighter: Fighter, thing: Shape) -> Base | None:
    """The place straight across from him, if it has room and no enemy would engage him there."""
    base = fighter.base
    x, y = thing.nearest_point(base.x, base.y)
    ux, uy = direction_of(x - base.x, y - base.y)
    if thing.contains(base.x, base.y):
        return None
    beyond = -thing.lowest(-ux, -uy) - (x * ux + y * uy) + base.half_depth + 0.02
    # Seen end on, a long thing is gone round and not over.
    if beyond > base.half_depth + 1.0:
        return None
    for further in (0.0, 0.15, 0.3):
        end = base.posed(x + ux * (beyond + further), y + uy * (beyond + further), ux, uy)
        if has_room(battle, fighter, end):
            return None if _would_be_engaged(battle, fighter, end) else end
    return None


def _would_be_engaged(battle: Battle, fighter: Fighter, base: Base) -> bool:
    for enemy in battle.enemies_of(fighter):
        if touches(base, enemy.base) and (enemy.able or not fighter.profile.may_engage):
            return True
    return False
