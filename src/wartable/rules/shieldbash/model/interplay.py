"""Moves lead to attacks, and attacks to moves. This is how a lower rule calls on a higher one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wartable.geometry.shapes import Base
from wartable.kernel.table import Table

if TYPE_CHECKING:
    from wartable.rules.shieldbash.model.attack import Attack
    from wartable.rules.shieldbash.model.battle import Battle
    from wartable.rules.shieldbash.model.fighter import Fighter
    from wartable.rules.shieldbash.model.gait import Gait


class Interplay:
    """`actions/roster.py` gives each scenario the one that really does these things."""

    def step(
        self, battle: Battle, table: Table, fighter: Fighter, end: Base, gait: Gait, foe: Fighter
    ) -> None:
        """A step in a fight with `foe`, to whom he is no newcomer at the end of it."""
        raise NotImplementedError

    def counterattack(self, battle: Battle, table: Table, attack: Attack) -> None:
        raise NotImplementedError
