"""The actions that any fighter may take in a scenario. One that it has no use for costs nothing."""

from __future__ import annotations

from wartable.geometry.shapes import Base
from wartable.kernel.table import Table
from wartable.rules.shieldbash.actions.carrying import Carry, Lift, PutDown
from wartable.rules.shieldbash.actions.charge import Charge
from wartable.rules.shieldbash.actions.climbing import Climb, ClimbOver, JumpDown
from wartable.rules.shieldbash.actions.jumping import Jump
from wartable.rules.shieldbash.actions.melee import (
    Disable,
    MeleeAttack,
    OnGuard,
    PowerfulBlow,
    Shieldbash,
)
from wartable.rules.shieldbash.actions.miscellaneous import Attempt, Douse, Tame
from wartable.rules.shieldbash.actions.movement import (
    BreakAway,
    CarefulMove,
    Move,
    Sprint,
    StepAway,
)
from wartable.rules.shieldbash.actions.picking_up import Take
from wartable.rules.shieldbash.actions.ranged import RangedAttack, RangedGuard, Throw
from wartable.rules.shieldbash.actions.recovery import ExtraSurge, Recover
from wartable.rules.shieldbash.actions.roaming import Roam
from wartable.rules.shieldbash.actions.shifting import FreeShift, LateShift, MakeRoom, ShiftAway
from wartable.rules.shieldbash.actions.taunt import Taunt
from wartable.rules.shieldbash.combat.melee import counterattack
from wartable.rules.shieldbash.model.action import Action
from wartable.rules.shieldbash.model.attack import Attack
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.gait import Gait
from wartable.rules.shieldbash.model.interplay import Interplay
from wartable.rules.shieldbash.model.scenario import Scenario
from wartable.rules.shieldbash.movement.travel import step


class Rules(Interplay):
    def step(
        self, battle: Battle, table: Table, fighter: Fighter, end: Base, gait: Gait, foe: Fighter
    ) -> None:
        step(battle, table, fighter, end, gait, foe, foe.bit)

    def counterattack(self, battle: Battle, table: Table, attack: Attack) -> None:
        counterattack(battle, table, attack)


def provide_actions(scenario: Scenario) -> None:
    """Give a scenario its actions, in the order that they are shown."""
    field = scenario.field
    profiles = [form for recruit in scenario.recruits for form in recruit.forms.values()]
    abilities = [ability for profile in profiles for ability in profile.abilities]
    actions: list[Action] = [Recover(), Move(), Sprint(), CarefulMove()]
    charge: Action = Charge()
    actions += [MeleeAttack(), Shieldbash(), PowerfulBlow(), charge]
    if any(profile.shoots for profile in profiles):
        actions += [
            RangedAttack("shoot", "Ranged Attack"),
            RangedAttack("aimed-shot", "Aimed Shot", 2),
        ]
        actions.append(RangedGuard())
    actions += [OnGuard(), FreeShift(), ShiftAway(), LateShift()]
    actions += [StepAway(), BreakAway(2), BreakAway(1)]
    if field.barricades:
        actions.append(ClimbOver())
    if field.is_broken:
        actions += [Jump(), JumpDown(), Climb(1), Climb(2)]
    for missiles in ("dirt", "stones"):
        if any(feature.missiles == missiles for feature in field.features):
            actions.append(Throw(missiles))
    if any(profile.can_be_taunted for profile in profiles):
        actions.append(Taunt())
    for index, task in enumerate(scenario.tasks):
        actions.append(Tame(index, task) if task.effect == "tame" else Attempt(index, task))
    if scenario.items or scenario.tasks or any(a.name == "Standard" for a in abilities):
        actions.append(Take())
    kindled = scenario.burning or any(task.effect == "ignite" for task in scenario.tasks)
    if kindled or any(feature.flammable for feature in field.features):
        actions.append(Douse())
    actions += [MakeRoom(), Disable([charge]), Lift(), Carry(), PutDown()]
    routines: list[Action] = [ExtraSurge(), Roam()]
    granted = {action.verb: action for a in abilities for action in a.actions_against()}
    scenario.actions = actions + list(granted.values())
    scenario.routines = routines
    scenario.interplay = Rules()
