"""The basic value of every roll, term by term. Play, the bot and the previews all add up here."""

from __future__ import annotations

from typing import Final

from wartable.rules.age_of_magic.model import knacks
from wartable.rules.age_of_magic.model.aims import (
    EYES,
    HEAD,
    LEG,
    MOUNT,
    THROAT,
    WOUND_PAIN,
    Aim,
    kind_modifier,
)
from wartable.rules.age_of_magic.model.blow import Blow
from wartable.rules.age_of_magic.model.fight import Fight
from wartable.rules.age_of_magic.model.figure import STUNNED, Figure, penalty_of
from wartable.rules.age_of_magic.model.gear import SPEED_BONUS
from wartable.rules.age_of_magic.model.manoeuvres import (
    DROP_DODGE,
    FOREARM_BLOCK,
    HOLD_PENALTY,
    JUMP_BACK,
    ROLLING_DODGE,
    SIDE_STEP,
    TRAMPLE,
    Means,
    Zone,
)
from wartable.rules.age_of_magic.model.points import halves
from wartable.rules.age_of_magic.model.spells import DREAD, WARD, Spell

# Ours.
BARE_ARM_PENALTY: Final = halves(2)
DROP_UNDER_A_HIGH_BLOW: Final = halves(4)
DROP_UNDER_A_BLOW: Final = halves(2)


class Sum:
    """Give it a list, and it keeps the terms."""

    def __init__(self, terms: list[tuple[str, int]] | None) -> None:
        self.total = 0
        self.terms: Final = terms

    def add(self, label: str, amount: int) -> None:
        self.total += amount
        if self.terms is not None and amount:
            self.terms.append((label, amount))


Terms = list[tuple[str, int]] | None


def attack_value(fight: Fight, blow: Blow, terms: Terms = None) -> int:
    figure, manoeuvre, weapon = blow.attacker, blow.manoeuvre, blow.weapon
    profile, steed, value = figure.profile, figure.steed, Sum(terms)
    if manoeuvre.by_mount and steed is not None:
        bites = manoeuvre.means is Means.TEETH
        value.add(steed.name, steed.bite_attack if bites else steed.kick_attack)
        _add_mount(value, blow)
    else:
        if weapon is not None:
            value.add("Melee", profile.melee)
            value.add("Specialism", profile.specialism(weapon.group))
            value.add(weapon.name, weapon.attack)
        else:
            _add_unarmed_skill(value, figure, manoeuvre.means)
            value.add("Specialism", profile.specialism(manoeuvre.specialism))
        _add_coordination(value, figure)
        value.add(manoeuvre.name, manoeuvre.attack)
        if manoeuvre.aimed:
            value.add("Aiming", blow.aim.attack)
        _add_footing(value, fight, figure)
        _add_condition(value, fight, figure, knacks.ATTACK, blow)
    if blow.from_rear:
        value.add("From the rear", fight.rules.rear_bonus)
    return value.total


def defence_value(fight: Fight, blow: Blow, terms: Terms = None) -> int:
    figure, defence, guard = blow.target, blow.defence, blow.guard
    profile, value = figure.profile, Sum(terms)
    if guard is not None:
        if guard.shield:
            value.add("Shield", profile.shield_skill)
        else:
            value.add("Melee", profile.melee)
        value.add("Specialism", profile.specialism(guard.group))
        value.add(guard.name, guard.parry)
    elif defence is FOREARM_BLOCK:
        value.add("Martial Arts", profile.martial_arts)
        value.add("Specialism", profile.specialism("forearm block"))
        value.add("Against a weapon", 0 if blow.weapon is None else -BARE_ARM_PENALTY)
    elif defence is ROLLING_DODGE or defence is DROP_DODGE:
        value.add("Martial Arts", profile.martial_arts)
        value.add("Specialism", profile.specialism("dodging"))
    else:
        value.add("Combat", profile.combat)
        if defence is SIDE_STEP or defence is JUMP_BACK:
            value.add("Specialism", profile.specialism("dodging"))
    _add_coordination(value, figure)
    if defence is ROLLING_DODGE or defence is DROP_DODGE:
        value.add("Encumbrance again", profile.encumbrance)
    value.add(defence.name, _drop_bonus(blow) if defence is DROP_DODGE else defence.bonus)
    _add_footing(value, fight, figure)
    _add_condition(value, fight, figure, knacks.DEFENCE, blow)
    return value.total


def damage_value(fight: Fight, blow: Blow, margin: int, terms: Terms = None) -> int:
    figure, manoeuvre, weapon = blow.attacker, blow.manoeuvre, blow.weapon
    steed, value = figure.steed, Sum(terms)
    if manoeuvre.by_mount and steed is not None:
        bites = manoeuvre.means is Means.TEETH
        value.add(steed.name, steed.bite_damage if bites else steed.kick_damage)
        _add_mount(value, blow)
    else:
        value.add("ST", figure.profile.strength)
        if weapon is None:
            value.add(manoeuvre.name, manoeuvre.damage)
        else:
            value.add(weapon.name, weapon.damage)
        value.add("Speed of the charge", SPEED_BONUS[blow.gait])
        value.add("Aiming", blow.aim.damage)
        _add_condition(value, fight, figure, knacks.DAMAGE, blow)
    value.add("Half the margin", margin_bonus(margin))
    return value.total


def margin_bonus(margin: int) -> int:
    return margin >> 1


def resistance(fight: Fight, figure: Figure, aim: Aim, terms: Terms = None) -> int:
    profile, steed, value = figure.profile, figure.steed, Sum(terms)
    if aim is MOUNT and steed is not None:
        value.add("ST", steed.strength)
        value.add("Armour", profile.barding)
    else:
        value.add("ST", profile.strength)
        value.add("Armour", profile.armour if aim.cover <= profile.cover else 0)
    if fight.enchantments:
        value.add("Ward", 2 * fight.power_of(WARD, figure))
    return value.total


def pain_value(fight: Fight, figure: Figure, aim: Aim, kind: str, wound: int) -> int:
    steed, value = figure.steed, Sum(None)
    if aim is MOUNT and steed is not None:
        value.total = steed.nerve - penalty_of(figure.mount_wounds)
    else:
        value.total = figure.profile.will + figure.profile.combat
        _add_condition(value, fight, figure, knacks.PAIN, None)
    return against_wound(value.total + kind_modifier(kind) + aim.pain, wound)


def against_wound(nerve: int, wound: int) -> int:
    """The value of a pain roll, from what it would be with no wound."""
    return nerve + WOUND_PAIN[wound]


def footing_value(fight: Fight, figure: Figure, aim: Aim, kind: str) -> int:
    """Against knock-back."""
    profile, steed, value = figure.profile, figure.steed, Sum(None)
    if aim is MOUNT and steed is not None:
        value.total = steed.footing - penalty_of(figure.mount_wounds)
    else:
        value.total = profile.strength + (profile.athletics if steed is None else profile.riding)
        _add_condition(value, fight, figure, knacks.KNOCK_BACK, None)
    return value.total + kind_modifier(kind) + aim.footing


def initiative_value(fight: Fight, figure: Figure) -> int:
    profile, value = figure.profile, Sum(None)
    value.total = profile.tactics + profile.specialism("initiative") + profile.perception
    _add_condition(value, fight, figure, knacks.INITIATIVE, None)
    return value.total


def action_value(fight: Fight, figure: Figure) -> int:
    profile, value = figure.profile, Sum(None)
    skill = profile.combat if figure.steed is None else min(profile.combat, profile.riding)
    value.total = skill + profile.specialism("speed")
    _add_coordination(value, figure)
    _add_condition(value, fight, figure, knacks.ACTION_POINTS, None)
    return value.total


def steering_value(fight: Fight, figure: Figure, terms: Terms = None) -> int:
    value = Sum(terms)
    value.add("Riding", figure.profile.riding)
    value.add("Specialism", figure.profile.specialism("steering"))
    _add_coordination(value, figure)
    _add_condition(value, fight, figure, knacks.STEERING, None)
    return value.total


def casting_value(fight: Fight, figure: Figure, spell: Spell, terms: Terms = None) -> int:
    value = Sum(terms)
    value.add("Magic", figure.profile.magic)
    value.add("Specialism", figure.profile.specialism(spell.name.lower()))
    value.add("WP", figure.profile.will)
    _add_condition(value, fight, figure, knacks.CASTING, None)
    return value.total


def _add_unarmed_skill(value: Sum, figure: Figure, means: Means) -> None:
    profile = figure.profile
    brawling = profile.specialism("brawling")
    is_martial = means is Means.GRAPPLING and profile.martial_arts > profile.combat + brawling
    if is_martial or means is Means.MARTIAL:
        value.add("Martial Arts", profile.martial_arts)
    else:
        value.add("Combat", profile.combat)
        value.add("Brawling", brawling)


def _add_coordination(value: Sum, figure: Figure) -> None:
    value.add("CO", figure.profile.coordination)
    value.add("Encumbrance", figure.profile.encumbrance)


def _add_mount(value: Sum, blow: Blow) -> None:
    value.add("Quality", blow.attacker.profile.quality)
    value.add("Wounds", -penalty_of(blow.attacker.mount_wounds))
    if blow.manoeuvre is TRAMPLE:
        value.add("Speed of the charge", SPEED_BONUS[blow.gait])


def _add_footing(value: Sum, fight: Fight, figure: Figure) -> None:
    if figure.prone:
        value.add("Prone", -fight.rules.prone_penalty)
    value.add("Held", -HOLD_PENALTY[figure.held])


def _add_condition(value: Sum, fight: Fight, figure: Figure, roll: str, blow: Blow | None) -> None:
    """What bears on every roll."""
    value.add("Condition", figure.profile.condition)
    value.add("Wounds", -penalty_of(figure.wounds))
    value.add("Stunned" if figure.shock == STUNNED else "Staggered", -figure.shock)
    if fight.enchantments:
        value.add("Dread", -fight.power_of(DREAD, figure))
    if figure.profile.knacks:
        occasion = _occasion(fight, figure, roll, blow)
        for name, knack in figure.profile.knacks:
            value.add(name, halves(knack.modifier(occasion)))


def _occasion(fight: Fight, figure: Figure, roll: str, blow: Blow | None) -> knacks.Occasion:
    holds = {
        "wounded": bool(figure.wounds),
        "prone": figure.prone,
        "mounted": figure.steed is not None,
        "unarmed": figure.weapon is None,
        "in close combat": fight.mate_of(figure) is not None,
    }
    manoeuvre = ""
    if blow is not None:
        attacks = roll != knacks.DEFENCE
        other = blow.target if attacks else blow.attacker
        manoeuvre = blow.manoeuvre.name if attacks else blow.defence.name
        holds["in close combat"] = blow.closes or blow.stance == blow.target.hex
        holds["from the rear"] = blow.from_rear
        holds["against a rider"] = other.steed is not None
        holds["against the prone"] = other.prone
        holds["against the wounded"] = bool(other.wounds)
    return knacks.Occasion(roll, manoeuvre, fight.turn, [name for name in holds if holds[name]])


def _drop_bonus(blow: Blow) -> int:
    if blow.manoeuvre.zone is Zone.CLOSE or blow.aim is LEG:
        return 0
    is_high = blow.aim is HEAD or blow.aim is THROAT or blow.aim is EYES
    return DROP_UNDER_A_HIGH_BLOW if is_high else DROP_UNDER_A_BLOW
