"""A battle as JSON and back. This is part of the record format."""

from __future__ import annotations

from typing import Final

from wartable.geometry.shapes import length_of
from wartable.kernel.checked import measure
from wartable.kernel.json_data import Json
from wartable.kernel.snapshot_format import SnapshotFormat
from wartable.kernel.state import put_result, result_in
from wartable.rules.hordes.model.battle import Battle, muster
from wartable.rules.hordes.model.element import Element
from wartable.rules.hordes.model.scenario import Scenario


def battle_to_json(battle: Battle) -> Json:
    snapshot = _FORMAT.save(battle)
    put_result(snapshot, battle.result)
    return snapshot


def battle_from_json(scenario: Scenario, snapshot: Json) -> Battle:
    """Raises KeyError, TypeError or ValueError if the snapshot is damaged."""
    battle = muster(scenario)
    _FORMAT.load(battle, snapshot)
    battle.lay(battle.layout, battle.turns)
    for element in battle.elements:
        element.become(element.status)
    battle.result = result_in(snapshot)
    return battle


def _save_pose(element: Element, battle: Battle, data: Json) -> None:
    base = element.base
    data["pose"] = [base.x, base.y, base.fx, base.fy]


def _load_pose(element: Element, battle: Battle, data: Json) -> None:
    x, y, fx, fy = [measure(number) for number in data["pose"]]
    if abs(length_of(fx, fy) - 1.0) > 1e-6:
        raise ValueError(f"the facing of {element.name} is not a direction")
    element.base = element.base.posed(x, y, fx, fy)


_FORMAT: Final = SnapshotFormat({"Element.base": (_save_pose, _load_pose)})
