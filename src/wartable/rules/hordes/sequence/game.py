"""A battle as the kernel sees it. Both sides see everything."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import overlaps
from wartable.kernel.json_data import Json
from wartable.kernel.state import Result, State, View
from wartable.kernel.table import Table
from wartable.rules.hordes.model.battle import Battle, Phase
from wartable.rules.hordes.model.snapshot import battle_from_json, battle_to_json
from wartable.rules.hordes.model.terrain import BOARD, meets
from wartable.rules.hordes.sequence.bound import play_bound
from wartable.rules.hordes.sequence.setting_up import (
    choose_defender,
    choose_edges,
    choose_terrain,
    deploy_next,
)


class Seen(View):
    def __init__(self, battle: Battle) -> None:
        self.battle: Final = battle

    def to_json(self) -> Json:
        return battle_to_json(self.battle)


class HordesState(State):
    def __init__(self, battle: Battle) -> None:
        self.battle: Final = battle

    def step(self, table: Table) -> None:
        battle = self.battle
        if battle.bound:
            play_bound(battle, table)
        elif battle.phase is Phase.ROLES:
            choose_defender(battle, table)
        elif battle.phase is Phase.TERRAIN:
            choose_terrain(battle, table)
        elif battle.phase is Phase.EDGES:
            choose_edges(battle, table)
        else:
            deploy_next(battle, table)

    def result(self) -> Result | None:
        return self.battle.result

    def copy(self) -> State:
        return HordesState(self.battle.copy())

    def snapshot(self) -> Json:
        return battle_to_json(self.battle)

    def restored(self, snapshot: Json) -> State:
        return HordesState(battle_from_json(self.battle.scenario, snapshot))

    def seen_by(self, seat: int) -> View:
        return Seen(self.battle)

    def faults(self) -> list[str]:
        battle = self.battle
        faults: list[str] = []
        standing = [element for element in battle.elements if element.standing]
        for at, element in enumerate(standing):
            base = element.base
            if not base.is_within(BOARD, BOARD):
                faults.append(f"{element.name} is off the table")
            if meets(base, battle.field.impassable):
                faults.append(f"{element.name} is in impassable terrain")
            for earlier in range(at):
                if overlaps(base, standing[earlier].base):
                    faults.append(f"{element.name} overlaps {standing[earlier].name}")
        if not 0 <= battle.pips <= battle.rolled:
            faults.append("more PIPs are spent than were rolled")
        return faults
