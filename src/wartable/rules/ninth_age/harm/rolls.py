"""The attack sequence as stages: to hit, to wound, armour, special save, Multiple Wounds.

Between stages the dice are one number: plain hits, plus POISON for each that wounds by itself,
plus FUMBLE for each natural 1 that matters.
"""

from __future__ import annotations

from typing import Final

from wartable.kernel.table import Stages, Table
from wartable.kernel.words import counted
from wartable.rules.ninth_age.harm.tables import armour_save, needing, special_save, to_wound
from wartable.rules.ninth_age.model.weapons import LIGHTNING, NO_SAVE, POISONED, Attack

POISON: Final = 1 << 20
FUMBLE: Final = 1 << 40


def hits_in(value: int) -> int:
    return value % POISON + value % FUMBLE // POISON


class Hitting(Stages):
    """One roll to hit for each attack."""

    def __init__(self, attack: Attack, needed: int, counts_ones: bool = False) -> None:
        self.needed: Final = needed
        self.poisoned: Final = attack.kinds & POISONED != 0 and 1 < needed <= 6
        self.rerolls: Final = attack.rerolls_misses
        self.counts_ones: Final = counts_ones

    def count(self) -> int:
        return 1

    def key(self) -> str:
        return f"hit {self.needed} {self.poisoned} {self.rerolls} {self.counts_ones}"

    def run(self, table: Table, stage: int, value: int) -> int:
        if self.needed <= 1:
            return value
        if self.needed > 9:
            return 0
        hits = self._roll(table, value)
        if self.rerolls:
            hits = hits % FUMBLE + self._roll(table, value - hits_in(hits))
        return hits

    def _roll(self, table: Table, dice: int) -> int:
        needed = min(6, self.needed)
        ones = sixes = 0
        if self.counts_ones and self.poisoned:
            ones, _, hits, sixes = table.tally(dice, [1, needed - 1, 5])
        elif self.counts_ones:
            ones, _, hits = table.tally(dice, [1, needed - 1])
        elif self.poisoned:
            _, hits, sixes = table.tally(dice, [needed - 1, 5])
        else:
            hits = table.pool(dice, needed)
        if self.needed > 6:
            hits = table.pool(hits, self.needed - 3)
        return hits + POISON * sixes + FUMBLE * ones


class Wounding(Stages):
    """From hits to lost Wounds, on models that have `most` each. It notes its rolls for the log."""

    def __init__(self, attack: Attack, most: int) -> None:
        self.to_wound: Final = to_wound(attack)
        self.armour: Final = armour_save(attack)
        self.special: Final = special_save(attack)
        self.is_ward: Final = self.special == attack.ward
        self.is_lightning: Final = attack.kinds & LIGHTNING != 0
        self.each: Final = attack.wounds
        self.most: Final = most
        self.hits = 0
        self.wounding = 0
        self.saved = 0
        self.warded = 0

    def count(self) -> int:
        return 4

    def key(self) -> str:
        return f"wound {self.to_wound} {self.armour} {self.special} {self.each.text()} {self.most}"

    def run(self, table: Table, stage: int, value: int) -> int:
        if stage == 0:
            self.hits = hits_in(value)
            self.wounding = table.pool(value % POISON, self.to_wound) + value // POISON
            return self.wounding
        if stage == 1:
            self.saved = table.pool(value, self.armour) if self.armour < NO_SAVE else 0
            return value - self.saved
        if stage == 2:
            self.warded = table.pool(value, self.special) if self.special < NO_SAVE else 0
            return value - self.warded
        return self._multiplied(table, value)

    def _multiplied(self, table: Table, unsaved: int) -> int:
        each = self.each
        if each.count == 0 or self.most == 1:
            return unsaved * min(self.most, each.most)
        lost = 0
        if each.count == 1:
            for band, dice in enumerate(table.tally(unsaved, each.face_cuts())):
                lost += dice * min(self.most, (band + 1) * each.times + each.plus)
        else:
            for _ in range(unsaved):
                lost += min(self.most, each.roll(table))
        return lost

    def account(self) -> str:
        """What followed the hits, as in ", 3 wound on 4+, armour saves 1 on 5+"."""
        if not self.hits:
            return ""
        text = f", {counted(self.wounding, 'wound')} on {needing(self.to_wound)}"
        if self.wounding and self.armour < NO_SAVE:
            text += f", armour saves {self.saved} on {self.armour}+"
        if self.wounding > self.saved and self.special < NO_SAVE:
            save = "Ward Save" if self.is_ward else "Regeneration"
            text += f", {save} stops {self.warded} on {self.special}+"
        return text


class Blows(Stages):
    """From attacks to lost Wounds."""

    def __init__(self, hitting: Hitting, wounding: Wounding) -> None:
        self.hitting: Final = hitting
        self.wounding: Final = wounding

    def count(self) -> int:
        return 5

    def key(self) -> str:
        return f"{self.hitting.key()} {self.wounding.key()}"

    def run(self, table: Table, stage: int, value: int) -> int:
        if stage == 0:
            return self.hitting.run(table, 0, value) % FUMBLE
        return self.wounding.run(table, stage - 1, value)
