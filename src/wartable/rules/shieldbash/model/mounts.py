"""Which beast a fighter is on, and what he has from it. `abilities/mount/` has the rest."""

from __future__ import annotations

from typing import Final

from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.scenario import ON_FOOT

MOUNTED: Final = "Mounted"


def mount_of(battle: Battle, fighter: Fighter) -> Fighter | None:
    for ability in fighter.profile.abilities:
        if ability.name == MOUNTED:
            return battle.fighters[ability.value]
    return None


def wielder_of(battle: Battle, fighter: Fighter, ability: str) -> Fighter:
    """His mount, if he has the ability only by riding it."""
    if fighter.form == ON_FOOT or fighter.recruit.profile.has(ability):
        return fighter
    return mount_of(battle, fighter) or fighter
