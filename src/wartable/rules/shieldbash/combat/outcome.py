"""The worst that has befallen a fighter between two moments of a battle."""

from __future__ import annotations

from typing import Final

from wartable.rules.shieldbash.model.fighter import Fighter, Status

# In a fighter's `used`: he has been moved against his will during this Stone.
PUSHED: Final = "pushed"


UNHARMED: Final = "unharmed"


def worst_of(before: Fighter, after: Fighter) -> str:
    if after.fallen:
        return "killed" if after.status is Status.KILLED else "incapacitated"
    if after.discombobulated and not before.discombobulated:
        return "discombobulated"
    if after.wounded and not before.wounded:
        return "wounded"
    return "pushed" if after.used.count(PUSHED) > before.used.count(PUSHED) else UNHARMED
