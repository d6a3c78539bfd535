"""Carrying an Incapacitated fighter."""

from __future__ import annotations

from wartable.geometry.contact import within
from wartable.kernel.decision import Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.actions.movement import Movement
from wartable.rules.shieldbash.combat.harm import put_down_load
from wartable.rules.shieldbash.model.action import Action, Category, Needs, Pick
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import ADJACENT, is_engaged
from wartable.rules.shieldbash.model.fighter import Fighter, Status
from wartable.rules.shieldbash.model.gait import MOVE
from wartable.rules.shieldbash.model.scenario import NO_ONE


class Lift(Action):
    def __init__(self) -> None:
        super().__init__("lift", "Pick up the fallen", Category.OTHER, Needs.READY)
        self.rule = "Carrying"

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        for body in battle.fighters:
            if body.status is Status.INCAPACITATED and body.carrier == NO_ONE:
                fits = (
                    fighter.profile.handles_things
                    and body.profile.base_mm <= fighter.profile.base_mm
                )
                if fits and within(fighter.base, body.base, ADJACENT):
                    options.append(Pick(self, body.number))

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        body = battle.fighters[pick.piece]
        fighter.load, body.carrier = body.number, fighter.number
        if table.reporting:
            table.report("order", f"{fighter.name} picks up {body.name}.", fighter.number)


class Carry(Movement):
    def __init__(self) -> None:
        super().__init__("carry", "Carry", MOVE, Needs.STANDING, 2)
        self.rule = "Carrying"

    def suits(self, fighter: Fighter) -> bool:
        return fighter.load != NO_ONE and not fighter.shaken

    def refusal(self, battle: Battle, fighter: Fighter) -> str:
        return "He is Engaged." if is_engaged(battle, fighter) else ""


class PutDown(Action):
    def __init__(self) -> None:
        super().__init__("put-down", "Put down and draw", Category.OTHER, Needs.STANDING)
        self.rule = "Carrying"

    def suits(self, fighter: Fighter) -> bool:
        return fighter.load != NO_ONE and not fighter.shaken

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        name = battle.fighters[fighter.load].name
        put_down_load(battle, fighter)
        if table.reporting:
            table.report("order", f"{fighter.name} puts down {name}.", fighter.number)
