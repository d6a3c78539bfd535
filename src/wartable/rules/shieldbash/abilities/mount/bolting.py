"""A mount that has lost its rider seeks to escape."""

from __future__ import annotations

from wartable.geometry.shapes import length_of
from wartable.kernel.decision import Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.abilities.mount.party import (
    MOUNT,
)
from wartable.rules.shieldbash.combat.harm import drop_everything
from wartable.rules.shieldbash.model.action import Action, Category, Needs
from wartable.rules.shieldbash.model.battle import Battle, Order
from wartable.rules.shieldbash.model.fighter import Fighter, Status
from wartable.rules.shieldbash.model.gait import BOLTING
from wartable.rules.shieldbash.movement.planner import Planner
from wartable.rules.shieldbash.movement.travel import travel


class Bolt(Action):
    """It is never chosen: the beast runs for the nearest edge on each of its old side's turns."""

    def __init__(self) -> None:
        super().__init__("bolt", "Bolt", Category.MOVEMENT, Needs.STANDING, 0)
        self.rule = MOUNT

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        return

    def resume(self, battle: Battle, table: Table, fighter: Fighter, order: Order) -> None:
        if not fighter.standing:
            return
        fighter.discombobulated = False
        here, field = fighter.base, battle.field
        near = here.radius + 0.01
        edges = [
            (near, here.y),
            (field.width - near, here.y),
            (here.x, near),
            (here.x, field.height - near),
        ]
        _, x, y = min([(length_of(x - here.x, y - here.y), x, y) for x, y in edges])
        planner = Planner(battle, fighter, BOLTING, BOLTING.pace * fighter.profile.move)
        travel(battle, table, fighter, planner.approach(x, y, None), BOLTING, planner.allowance)
        if (
            fighter.standing
            and not fighter.shaken
            and length_of(x - fighter.base.x, y - fighter.base.y) < 1.0
        ):
            drop_everything(battle, fighter)
            battle.remove(fighter, Status.FLED)
            if table.reporting:
                table.report("deploy", f"{fighter.name} escapes the battle.", fighter.number)
