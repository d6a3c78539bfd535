"""The numbers of an action against one target. Each can list its parts, for the table to show."""

from __future__ import annotations

from wartable.rules.rounds.model.action import DEFENCE, NO_ROLL, WILL, Action
from wartable.rules.rounds.model.fight import Fight
from wartable.rules.rounds.model.figure import Figure
from wartable.rules.rounds.model.profile import (
    ALWAYS,
    BLOODIED,
    FLANKING,
    FOE_BLOODIED,
    IN_COVER,
    Feature,
)

Parts = list[tuple[str, int]]


def to_hit(
    fight: Fight, actor: Figure, action: Action, target: Figure, parts: Parts | None = None
) -> int:
    """What is added to the two dice."""
    total = _part(parts, action.name, action.bonus)
    for mark in actor.marks:
        total += _part(parts, mark.condition.name, mark.condition.aim)
    for feature in actor.profile.features:
        if feature.aim and _counts(fight, feature, actor, target):
            total += _part(parts, feature.name, feature.aim)
    for name, ability in actor.profile.plugins:
        total += _part(parts, name, int(ability.aim(fight, actor, target)))
    if action.is_shot and fight.is_beset(actor, actor.number):
        total += _part(parts, "Crowded", -fight.rules.crowded)
    return total


def to_beat(
    fight: Fight, actor: Figure, action: Action, target: Figure, parts: Parts | None = None
) -> int:
    """What the roll must reach."""
    if action.roll != DEFENCE:
        return _part(parts, "Will", target.profile.will)
    total = _part(parts, "Defence", target.profile.defence)
    for mark in target.marks:
        total += _part(parts, mark.condition.name, mark.condition.defence)
    for feature in target.profile.features:
        if feature.defence and _counts(fight, feature, target, actor):
            total += _part(parts, feature.name, feature.defence)
    for name, ability in target.profile.plugins:
        total += _part(parts, name, int(ability.defence(fight, target, actor)))
    if action.is_shot and fight.field.is_cover(target.x, target.y):
        total += _part(parts, "Cover", fight.rules.cover)
    return total


def needed(
    fight: Fight,
    actor: Figure,
    action: Action,
    target: Figure,
    bonuses: Parts | None = None,
    guards: Parts | None = None,
) -> int:
    """The least that two dice must show, or 0 for no roll. A 2 always fails, and a 12 succeeds."""
    if action.roll == NO_ROLL:
        return 0
    short = to_beat(fight, actor, action, target, guards) - to_hit(
        fight, actor, action, target, bonuses
    )
    return max(3, min(12, short))


def damage_bonus(
    fight: Fight, actor: Figure, action: Action, target: Figure, parts: Parts | None = None
) -> int:
    """What is added to the damage. Armour is no help against what is rolled against Will."""
    if action.damage is None:
        return 0
    total = 0
    for mark in actor.marks:
        total += _part(parts, mark.condition.name, mark.condition.damage)
    for feature in actor.profile.features:
        if feature.damage and _counts(fight, feature, actor, target):
            total += _part(parts, feature.name, feature.damage)
    for name, ability in actor.profile.plugins:
        total += _part(parts, name, int(ability.damage(fight, actor, target)))
    if action.roll != WILL:
        total += _part(parts, "Armour", -target.armour())
    return total


def _counts(fight: Fight, feature: Feature, owner: Figure, foe: Figure) -> bool:
    when = feature.when
    if when == BLOODIED:
        return owner.bloodied
    if when == FOE_BLOODIED:
        return foe.bloodied
    if when == FLANKING:
        return fight.is_beset(foe, owner.number)
    if when == IN_COVER:
        return fight.field.is_cover(owner.x, owner.y)
    return when == ALWAYS or fight.surprise


def _part(parts: Parts | None, name: str, amount: int) -> int:
    if parts is not None and amount:
        parts.append((name, amount))
    return amount
