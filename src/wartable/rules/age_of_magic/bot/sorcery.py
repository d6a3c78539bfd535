"""Which enchantment the bot casts."""

from __future__ import annotations

from typing import Final

from wartable.geometry.hexes import distance
from wartable.rules.age_of_magic.bot.worth import flame_worth, gust_worth
from wartable.rules.age_of_magic.combat.rolls import chance_to_reach, surest_dice
from wartable.rules.age_of_magic.combat.values import casting_value
from wartable.rules.age_of_magic.magic.casting import touched_by, why_unseen
from wartable.rules.age_of_magic.model.fight import Fight
from wartable.rules.age_of_magic.model.figure import Figure
from wartable.rules.age_of_magic.model.spells import (
    AREAS,
    BY_RULE,
    EVERYBODY,
    FLAME,
    GUST,
    SINGLE,
    Enchantment,
)

# The stages of a casting, in the order that they are asked.
STAGES: Final = ["power", "area", "selection", "centre"]
_AREAS_TRIED: Final = [area for area in AREAS if area.metres in (0, 3, 7)]


class Plan:
    def __init__(self, enchantment: Enchantment, target: int, worth: float) -> None:
        self.enchantment: Final = enchantment
        self.target: Final = target
        self.worth: Final = worth


def best_casting(fight: Fight, begun: Enchantment, settled: int) -> Plan:
    """The best way to finish an enchantment whose first `settled` stages are chosen."""
    caster, trial = fight.figures[begun.caster], begun.copy()
    value, most = casting_value(fight, caster, begun.spell), caster.profile.power
    targets = [
        figure
        for figure in fight.figures
        if figure.active and not why_unseen(fight, caster, figure.nearest_to(caster.hex))
    ]
    best = Plan(begun, caster.number, -9.0)
    for power in [begun.power] if settled > 0 else [most, max(1, most - 1)]:
        for area in [begun.area] if settled > 1 else _AREAS_TRIED:
            for selection in [begun.selection] if settled > 2 else [EVERYBODY, BY_RULE]:
                trial.power, trial.area, trial.selection = power, area, selection
                needed = trial.difficulty()
                chance = chance_to_reach(value, surest_dice(fight, value, [needed]), needed)
                for target in targets:
                    if (target.side == caster.side) == begun.spell.friendly or settled > 2:
                        trial.centre = target.nearest_to(caster.hex)
                        trial.named = [target.number] if area is SINGLE else []
                        worth = chance * _worth(fight, trial)
                        if worth > best.worth:
                            best = Plan(trial.copy(), target.number, worth)
    return best


def _worth(fight: Fight, enchantment: Enchantment) -> float:
    worth = 0.0
    for figure, power in touched_by(fight, enchantment):
        is_meant = (figure.side == enchantment.side) == enchantment.spell.friendly
        worth += _effect(fight, enchantment, figure, power) * (1.0 if is_meant else -1.5)
    return worth


def _effect(fight: Fight, enchantment: Enchantment, figure: Figure, power: int) -> float:
    spell, force = enchantment.spell, enchantment.force(power)
    if spell is FLAME:
        return flame_worth(fight, fight.figures[enchantment.caster], figure, force)
    if spell is GUST:
        return gust_worth(fight, figure, force)
    is_engaged = False
    for foe in fight.figures:
        if foe.active and foe.side != figure.side and distance(foe.hex, figure.hex) <= 3:
            is_engaged = True
    return max(0, power - fight.power_of(spell, figure)) * (0.045 if is_engaged else 0.005)
