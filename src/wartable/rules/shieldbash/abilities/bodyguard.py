"""Bodyguard: linking up and splitting. `model/pairs.py` makes one fighter of the two."""

from __future__ import annotations

from wartable.kernel.decision import Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.action import IRRELEVANT, Action, Category, Needs, Pick
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.pairs import (
    GUARDING,
    LINKED_TO,
    linked_with,
    opponents_of,
    partner_of,
)
from wartable.rules.shieldbash.model.profile import Profile
from wartable.rules.shieldbash.sequence.activation import share_turn


class Bodyguard(Ability):
    def equip(self, profile: Profile) -> None:
        profile.actions.extend([Link(), Split()])

    def is_watcher(self) -> bool:
        return True

    def after_step(self, battle: Battle, table: Table, owner: Fighter) -> None:
        if owner.mark(LINKED_TO) and partner_of(battle, owner) is None:
            _unlink(battle, table, owner)


def _unlink(battle: Battle, table: Table, fighter: Fighter) -> None:
    partner = linked_with(battle, fighter)
    assert partner is not None
    for one in (fighter, partner):
        one.clear_mark(LINKED_TO)
        one.clear_mark(GUARDING)
    if table.reporting:
        text = f"{fighter.name} and {partner.name} are no longer linked."
        table.report("guard", text, fighter.number)


class Link(Action):
    def __init__(self) -> None:
        super().__init__("link", "Take a bodyguard", Category.OTHER, Needs.ABLE)
        self.rule = "Bodyguard"
        self.nothing_to_do = "No free friend is in base contact."

    def refusal(self, battle: Battle, fighter: Fighter) -> str:
        return IRRELEVANT if is_linked(fighter) else ""

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        for friend in battle.fighters:
            if friend.side == fighter.side and friend.touches(fighter) and not is_linked(friend):
                if friend.able and len(opponents_of(battle, fighter, friend)) <= 1:
                    options.append(Pick(self, friend.number))

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        guard = battle.fighters[pick.piece]
        fighter.set_mark(LINKED_TO, guard.number + 1)
        guard.set_mark(GUARDING, fighter.number + 1)
        surges = max(fighter.surges, guard.surges)
        share_turn(fighter, guard, surges)
        share_turn(guard, fighter, surges)
        if table.reporting:
            table.report("guard", f"{guard.name} is now Bodyguard to {fighter.name}.", guard.number)


class Split(Action):
    def __init__(self) -> None:
        super().__init__("split", "Leave the bodyguard", Category.OTHER, Needs.ABLE, 0)
        self.rule = "Bodyguard"

    def refusal(self, battle: Battle, fighter: Fighter) -> str:
        return "" if fighter.mark(LINKED_TO) else IRRELEVANT

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        _unlink(battle, table, fighter)


def is_linked(fighter: Fighter) -> bool:
    return fighter.mark(LINKED_TO) > 0 or fighter.mark(GUARDING) > 0
