"""Jumping. `movement/ground.py` has how far, and at what risk."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import within
from wartable.geometry.paths import straight
from wartable.kernel.table import Table
from wartable.rules.shieldbash.actions.movement import Movement
from wartable.rules.shieldbash.combat.harm import discombobulate
from wartable.rules.shieldbash.model.action import IRRELEVANT, Pick
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.checks import skill_check
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.gait import JUMP
from wartable.rules.shieldbash.movement.ground import jump_modifier
from wartable.rules.shieldbash.movement.travel import travel

BAD_LANDING: Final = "bad landing"


class Jump(Movement):
    """Both Surges, for a straight leap over a gap, up onto something, or a long way down."""

    def __init__(self) -> None:
        super().__init__("jump", "Jump", JUMP, surges=2)

    def refusal(self, battle: Battle, fighter: Fighter) -> str:
        reach = fighter.profile.move
        edges = battle.field.rims + [patch.shape for patch in battle.field.waters]
        near = any(within(fighter.base, edge, reach) for edge in edges)
        return "" if near and not fighter.profile.flies else IRRELEVANT

    def allowance(self, battle: Battle, fighter: Fighter) -> float:
        return max(super().allowance(battle, fighter), 2.0 * fighter.profile.leap + 1.0)

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        start = fighter.base
        travel(battle, table, fighter, pick.planned_way(), JUMP, self.allowance(battle, fighter))
        if not fighter.standing or fighter.shaken:
            return
        # An Interception may have stopped him on either side of the gap.
        jumped = straight(start.x, start.y, fighter.base.x, fighter.base.y)
        modifier = jump_modifier(battle, fighter, jumped)
        if modifier is not None:
            if not skill_check(battle, table, fighter, "land a Jump", modifier):
                table.mark(BAD_LANDING, fighter.number)
                discombobulate(battle, table, fighter)
