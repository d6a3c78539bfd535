"""Skirmisher: he may slip away from anything that strikes him and would Discombobulate him."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import touches
from wartable.geometry.shapes import COMPASS
from wartable.kernel.decision import NO_PIECE, Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.harm import suffer
from wartable.rules.shieldbash.combat.shove import can_slide
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.attack import Attack, Harm
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.checks import skill_check
from wartable.rules.shieldbash.model.engagement import engagers
from wartable.rules.shieldbash.model.froth import offer_froth
from wartable.rules.shieldbash.model.gait import FOLLOW_UP, SLIP_AWAY
from wartable.rules.shieldbash.model.questions import Question, Way, decide_way

SKIRMISHER_PENALTY: Final = -3


class Skirmisher(Ability):
    def evade(self, battle: Battle, table: Table, attack: Attack, harm: Harm) -> bool:
        owner, attacker = attack.target, attack.attacker
        wounds = harm is Harm.WOUND_AND_DISCOMBOBULATE
        if not (wounds or harm is Harm.DISCOMBOBULATE) or attacker is owner or attack.at_mount:
            return False
        if not owner.able or any(enemy.profile.has(self.name) for enemy in engagers(battle, owner)):
            return False
        start = owner.base
        options: list[Option] = [
            Way("step", NO_PIECE, 1 + index, start.moved(ux, uy), None)
            for index, (ux, uy) in enumerate(COMPASS)
            if can_slide(battle, owner, ux, uy, 1.0)
            and not touches(start.moved(ux, uy), attacker.base)
        ]
        if not options or not skill_check(battle, table, owner, "slip away", SKIRMISHER_PENALTY):
            return False
        if wounds:
            suffer(battle, table, owner, Harm.WOUND, attack.credit)
        was_in_contact = owner.touches(attacker)
        way = decide_way(table, Question("slip-away", owner.side, options, owner.number))
        interplay = battle.scenario.interplay
        interplay.step(battle, table, owner, way.end, SLIP_AWAY, attacker)
        ux, uy = COMPASS[way.variant - 1]
        got_clear = was_in_contact and owner.base is way.end and owner.standing
        if got_clear and attacker.able and can_slide(battle, attacker, ux, uy, 1.0):
            if offer_froth(battle, table, "follow-fight", "follow a Skirmisher", attacker, owner):
                interplay.step(
                    battle, table, attacker, attacker.base.moved(ux, uy), FOLLOW_UP, owner
                )
        return True
