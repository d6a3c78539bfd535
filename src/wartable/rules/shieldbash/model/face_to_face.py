"""Two fighters on an empty table, for the odds of an attack apart from any position."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import flush_against
from wartable.geometry.shapes import FRONT, RIGHT
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import new_fighter
from wartable.rules.shieldbash.model.profile import Profile
from wartable.rules.shieldbash.model.scenario import Recruit, Scenario
from wartable.rules.shieldbash.model.terrain import Field
from wartable.rules.shieldbash.model.values import Values

_SIZE: Final = 96.0
_EMPTY: Final = Field(_SIZE, _SIZE, [], [])


def face_to_face(
    profiles: list[Profile], names: list[str], values: Values, gap: float, helped: bool = False
) -> Battle:
    """They face each other across `gap`. If the first is `helped`, his like is at the flank."""
    recruits = [Recruit(names[side], side, profiles[side]) for side in range(2)]
    if helped:
        recruits.append(Recruit("", 0, profiles[0]))
    scenario = Scenario(_EMPTY, recruits, [])
    scenario.values, scenario.froth = values, [0, 0]
    battle = Battle(scenario, [new_fighter(at, recruit) for at, recruit in enumerate(recruits)])
    attacker, target = battle.fighters[0], battle.fighters[1]
    middle = _SIZE / 2.0
    battle.place(target, target.base.posed(middle, middle, 0.0, -1.0))
    battle.place(attacker, flush_against(attacker.base, target.base, FRONT).moved(0.0, -gap))
    if helped:
        helper = battle.fighters[2]
        beside = flush_against(helper.base, target.base, RIGHT)
        # Drawn back, so that a large base is clear of the attacker's.
        battle.place(helper, beside.moved(0.0, helper.profile.half_size))
    return battle
