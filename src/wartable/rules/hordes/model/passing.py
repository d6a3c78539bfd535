"""Passing through, over and under other elements."""

from __future__ import annotations

from wartable.geometry.frames import is_parallel
from wartable.rules.hordes.model.battle import Battle
from wartable.rules.hordes.model.contact import is_in_close_combat
from wartable.rules.hordes.model.element import Element


def may_pass(battle: Battle, mover: Element, other: Element, recoiling: bool = False) -> bool:
    troop, met = mover.troop, other.troop
    friends = mover.side == other.side
    if met.stronghold:
        return troop.aerial and not recoiling
    if troop.sneaks or met.sneaks:
        return True
    if friends and (troop.bespells or troop.kind == "god"):
        return True
    if troop.aerial:
        return not met.aerial and not recoiling
    if met.aerial:
        flies_high = friends or met.kind == "flyers" or met.kind == "hero"
        return flies_high and not is_in_close_combat(battle, other)
    return friends and troop.mounted and met.foot and is_parallel(mover.base, other.base)
