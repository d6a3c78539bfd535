"""What being mounted does for a fighter, and what becomes of the party when it is felled."""

from __future__ import annotations

from wartable.kernel.table import Table
from wartable.rules.shieldbash.abilities.mount.boarding import Dismount
from wartable.rules.shieldbash.abilities.mount.party import (
    party_of,
    stand,
    throw,
)
from wartable.rules.shieldbash.actions.melee import make_powerful
from wartable.rules.shieldbash.combat.harm import discombobulate, fall, suffer
from wartable.rules.shieldbash.combat.perils import settle
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.attack import Attack, Harm
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter, Status
from wartable.rules.shieldbash.model.profile import Profile
from wartable.rules.shieldbash.model.scenario import NEUTRAL, ON_FOOT


class Mounted(Ability):
    """What a rider has for being on a mount. `value` is its number; `second_value` 1 if crowded."""

    def equip(self, profile: Profile) -> None:
        profile.bogs_down = True
        profile.can_be_engaged = self.second_value == 1
        profile.actions.append(Dismount())

    def adjust_attack(self, battle: Battle, attack: Attack) -> None:
        if attack.charging and self.second_value == 0:
            make_powerful(battle, attack)

    def evade(self, battle: Battle, table: Table, attack: Attack, harm: Harm) -> bool:
        """A blow that fells the mount throws everyone on it. The rider bears any but a wound."""
        if not attack.at_mount:
            return False
        rider, mount = attack.target, battle.fighters[self.value]
        for ability in mount.profile.abilities:
            harm = ability.soften(mount, harm)
        if harm is Harm.WOUND or harm is Harm.WOUND_AND_DISCOMBOBULATE:
            suffer(battle, table, mount, Harm.WOUND, attack.credit)
            if harm is not Harm.WOUND:
                discombobulate(battle, table, rider, attack.credit)
            return True
        if harm is not Harm.INCAPACITATE and harm is not Harm.KILL:
            return False
        base, party = rider.base, party_of(battle, rider)
        battle.remove(rider, Status.ABOARD)
        stand(battle, mount, base)
        suffer(battle, table, mount, harm, attack.credit)
        if mount.fallen:
            table.credit(attack.attacker.number, mount.number, 1)
        throw(battle, table, party, base, attack.credit)
        return True

    def on_fall(self, battle: Battle, table: Table, owner: Fighter, fate: Status) -> Status:
        mount, base, others = battle.fighters[self.value], owner.base, party_of(battle, owner)[1:]
        owner.take_form(ON_FOOT)
        stand(battle, mount, base)
        if fate is Status.KILLED:
            fall(battle, table, mount, Status.KILLED, cause=" with its rider", earns=False)
        else:
            battle.change_side(mount, NEUTRAL)
            if table.reporting:
                table.report("order", f"{mount.name} is riderless, and will bolt.", mount.number)
            settle(battle, table, mount)
        throw(battle, table, others, base, NEUTRAL)
        return fate
