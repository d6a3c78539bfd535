"""Movement Actions: Move, Sprint, Careful Move and Disengage."""

from __future__ import annotations

from typing import Final

from wartable.kernel.table import Table
from wartable.rules.shieldbash.model.action import Action, Category, Needs, Pick
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.checks import skill_check
from wartable.rules.shieldbash.model.engagement import engagers
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.gait import (
    CAREFUL,
    DISENGAGED,
    MOVE,
    SPRINT,
    STEP,
    SURE_SPRINT,
    Gait,
    movement_allowance,
)
from wartable.rules.shieldbash.movement.destination import Destination, choose_way
from wartable.rules.shieldbash.movement.planner import Planner
from wartable.rules.shieldbash.movement.travel import travel

DISENGAGING_STEP: Final = 1.0


class Movement(Action):
    """An action that asks where to, and goes there."""

    def __init__(
        self, verb: str, name: str, gait: Gait, needs: Needs = Needs.READY, surges: int = 1
    ) -> None:
        super().__init__(verb, name, Category.MOVEMENT, needs, surges)
        self.usual_gait: Final = gait
        self.may_engage = True

    def is_possible(self, battle: Battle, fighter: Fighter) -> bool:
        return True

    def gait(self, fighter: Fighter) -> Gait:
        return self.usual_gait

    def allowance(self, battle: Battle, fighter: Fighter) -> float:
        return movement_allowance(battle, fighter, self.gait(fighter))

    def planner(self, battle: Battle, fighter: Fighter) -> Planner:
        return Planner(battle, fighter, self.gait(fighter), self.allowance(battle, fighter))

    def plan(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        froth = battle.froth[fighter.side]
        where = Destination(self.planner(battle, fighter), self.verb, froth, self.may_engage)
        pick.way = choose_way(table, where)

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        allowance = self.allowance(battle, fighter)
        travel(battle, table, fighter, pick.planned_way(), self.gait(fighter), allowance)


class Move(Movement):
    def __init__(self) -> None:
        super().__init__("move", "Move", MOVE)
        self.wades = True


class Sprint(Movement):
    def __init__(self) -> None:
        super().__init__("sprint", "Sprint", SPRINT)

    def refusal(self, battle: Battle, fighter: Fighter) -> str:
        return "He has moved already this Stone." if fighter.moved else ""

    def gait(self, fighter: Fighter) -> Gait:
        return SPRINT if fighter.profile.sprint_is_intercepted else SURE_SPRINT

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        fighter.sprinted = True
        super().perform(battle, table, fighter, pick)


class CarefulMove(Movement):
    def __init__(self) -> None:
        super().__init__("careful-move", "Careful Move", CAREFUL, surges=2)


class StepAway(Movement):
    """Disengage for one Surge: an inch, from a single enemy."""

    def __init__(self) -> None:
        super().__init__("step-away", "Step away", STEP, Needs.ENGAGED)
        self.rule = "Disengage"
        self.may_engage = False
        self.wades = True

    def refusal(self, battle: Battle, fighter: Fighter) -> str:
        return "More than one enemy engages him." if len(engagers(battle, fighter)) > 1 else ""

    def allowance(self, battle: Battle, fighter: Fighter) -> float:
        return DISENGAGING_STEP


class BreakAway(Movement):
    """A full move out of a melee. With two Surges a Skill check may spare him the free strikes."""

    def __init__(self, surges: int) -> None:
        verb, name = ("disengage", "Disengage") if surges == 2 else ("break-away", "Break away")
        super().__init__(verb, name, MOVE, Needs.ENGAGED, surges)
        self.rule = "Disengage"
        self.wades = surges == 1

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        way, gait = pick.planned_way(), MOVE
        if self.surges == 2 and way.end is not fighter.base:
            gait = DISENGAGED if skill_check(battle, table, fighter, "Disengage") else MOVE
        travel(battle, table, fighter, way, gait, self.allowance(battle, fighter))
