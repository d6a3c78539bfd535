"""The ability itself, and the profile that it gives a rider."""

from __future__ import annotations

from typing import Final

from wartable.kernel.table import Table
from wartable.rules.shieldbash.abilities.mount.boarding import ClimbAboard
from wartable.rules.shieldbash.abilities.mount.bolting import Bolt
from wartable.rules.shieldbash.abilities.mount.party import MOUNT, form_on, seat
from wartable.rules.shieldbash.abilities.mount.rider import Mounted
from wartable.rules.shieldbash.abilities.mount.targeting import ShootTheMount, StrikeTheMount
from wartable.rules.shieldbash.abilities.trample import Trample
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.action import Action
from wartable.rules.shieldbash.model.battle import Battle, Order
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.mounts import MOUNTED
from wartable.rules.shieldbash.model.profile import Profile, Stats
from wartable.rules.shieldbash.model.scenario import NEUTRAL, Recruit

# These are what the beast is or carries, and do not pass to its rider.
_NOT_LENT: Final = (MOUNT, "Bodyguard", "Dumb", "Musician", "Standard", "Ylark Ignition")


class Mount(Ability):
    def equip(self, profile: Profile) -> None:
        profile.actions.append(Bolt())

    def actions_against(self) -> list[Action]:
        return [ClimbAboard(), StrikeTheMount(), ShootTheMount()]

    def lend_forms(self, owner: int, recruits: list[Recruit]) -> None:
        mount = recruits[owner]
        for rider in recruits:
            small_enough = rider.profile.base_mm <= mount.profile.base_mm
            if rider.side == mount.side and small_enough and rider.profile.handles_things:
                if not rider.profile.has(MOUNT):
                    rider.forms[form_on(owner, False)] = _riding(rider.profile, mount, owner)
                    rider.forms[form_on(owner, True)] = _crowding(rider.profile, mount, owner)

    def on_start(self, battle: Battle, owner: Fighter) -> None:
        party = [f for f in battle.fighters if f.recruit.riding == owner.number]
        if party:
            seat(owner, party)

    def on_stone(self, battle: Battle, table: Table, owner: Fighter) -> None:
        bolting = owner.side == NEUTRAL and owner.recruit.side == battle.active
        if bolting and owner.standing:
            battle.queue(Order("bolt", owner.number))


def _riding(rider: Profile, mount: Recruit, number: int) -> Profile:
    bonus, beast = mount.rider_bonus, mount.profile
    stats = rider.stats
    if bonus is not None:
        might = rider.might.plus(bonus.might.bonus)
        stats = Stats(
            rider.skill + bonus.skill,
            might,
            rider.toughness + bonus.toughness,
            rider.move + bonus.move,
        )
    shared = [a for a in beast.listed_abilities if a.name not in _NOT_LENT]
    abilities = [*rider.listed_abilities, *shared, Trample("Trample"), Mounted(MOUNTED, number)]
    return Profile(stats, rider.shield, abilities, rider.people, beast.base_mm, rider.shoots)


def _crowding(rider: Profile, mount: Recruit, number: int) -> Profile:
    abilities = [*rider.listed_abilities, Mounted(MOUNTED, number, 1)]
    return Profile(
        rider.stats, rider.shield, abilities, rider.people, mount.profile.base_mm, rider.shoots
    )
