"""A battle as JSON and back. This is part of the record format."""

from __future__ import annotations

from typing import Final

from wartable.geometry.shapes import length_of
from wartable.kernel.checked import measure, whole
from wartable.kernel.json_data import Json
from wartable.kernel.snapshot_format import SnapshotFormat
from wartable.kernel.state import put_result, result_in
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter, new_fighter
from wartable.rules.shieldbash.model.scenario import Scenario


def battle_to_json(battle: Battle) -> Json:
    snapshot = _FORMAT.save(battle)
    put_result(snapshot, battle.result)
    return snapshot


def battle_from_json(scenario: Scenario, snapshot: Json) -> Battle:
    """Raises KeyError, TypeError or ValueError if the snapshot is damaged."""
    fighters = [new_fighter(number, recruit) for number, recruit in enumerate(scenario.recruits)]
    battle = Battle(scenario, fighters)
    _FORMAT.load(battle, snapshot)
    for fighter in fighters:
        # These work out all that follows from his form, his status and his place.
        fighter.take_form(fighter.form)
        fighter.status = fighter.status
        if fighter.standing:
            battle.place(fighter, fighter.base)
    battle.result = result_in(snapshot)
    return battle


def _save_froth(battle: Battle, position: Battle, data: Json) -> None:
    data["froth"] = battle.froth[:2]


def _load_froth(battle: Battle, position: Battle, data: Json) -> None:
    first, second = data["froth"]
    battle.froth = [whole(first), whole(second), 0]


def _save_name(fighter: Fighter, battle: Battle, data: Json) -> None:
    data["name"] = fighter.name


def _save_pose(fighter: Fighter, battle: Battle, data: Json) -> None:
    base = fighter.base
    data["position"], data["facing"] = [base.x, base.y], [base.fx, base.fy]


def _load_pose(fighter: Fighter, battle: Battle, data: Json) -> None:
    x, y = data["position"]
    fx, fy = data["facing"]
    fighter.base = fighter.base.posed(measure(x), measure(y), measure(fx), measure(fy))
    if abs(length_of(fighter.base.fx, fighter.base.fy) - 1.0) > 1e-6:
        raise ValueError(f"the facing of {fighter.name} is not a direction")


_FORMAT: Final = SnapshotFormat(
    {
        "Battle.froth": (_save_froth, _load_froth),
        "Fighter.recruit": (_save_name, None),
        "Fighter.base": (_save_pose, _load_pose),
    }
)
