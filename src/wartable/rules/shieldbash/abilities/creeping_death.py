"""Creeping Death: a short move with each Stone, for no Surge."""

from __future__ import annotations

from typing import Final

from wartable.kernel.decision import Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.action import Action, Category, Needs
from wartable.rules.shieldbash.model.battle import Battle, Order
from wartable.rules.shieldbash.model.engagement import is_ready
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.gait import CREEP
from wartable.rules.shieldbash.model.pairs import partner_of
from wartable.rules.shieldbash.model.profile import Profile
from wartable.rules.shieldbash.movement.destination import Destination, choose_way
from wartable.rules.shieldbash.movement.planner import Planner
from wartable.rules.shieldbash.movement.travel import travel

CREEPING_DISTANCE: Final = 2.0


class CreepingDeath(Ability):
    def equip(self, profile: Profile) -> None:
        profile.actions.append(Creep())

    def on_stone(self, battle: Battle, table: Table, owner: Fighter) -> None:
        partner = partner_of(battle, owner)
        # A linked pair creeps once.
        if partner is not None and any(
            order.verb == "creep" and order.fighter == partner.number for order in battle.orders
        ):
            return
        if owner.side == battle.active and is_ready(battle, owner):
            battle.queue(Order("creep", owner.number))


class Creep(Action):
    """It is never chosen: it comes with each of his commander's Stones."""

    def __init__(self) -> None:
        super().__init__("creep", "Creeping Death", Category.MOVEMENT, Needs.READY, 0)

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        return

    def resume(self, battle: Battle, table: Table, fighter: Fighter, order: Order) -> None:
        if is_ready(battle, fighter):
            planner = Planner(battle, fighter, CREEP, CREEPING_DISTANCE)
            way = choose_way(table, Destination(planner, self.verb, 0, True))
            if way.end is not fighter.base:
                travel(battle, table, fighter, way, CREEP, CREEPING_DISTANCE)
