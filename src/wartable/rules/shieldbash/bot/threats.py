"""The attacks that a warband could make with the Surges that it has."""

from __future__ import annotations

from typing import Final

from wartable.rules.shieldbash.bot.worth import (
    attack_worth,
    rough_charge,
    rough_gap,
    rough_shot,
    rough_worth,
)
from wartable.rules.shieldbash.model.attack import Attack
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import is_engaged
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.gait import CHARGE as CHARGING

BLOW: Final = 0
REACH: Final = 1
CHARGE: Final = 2
SHOT: Final = 3


class Threat:
    """One fighter's best attack, in points of fighters."""

    def __init__(self, fighter: Fighter) -> None:
        self.fighter: Final = fighter
        self.kind = BLOW
        self.worth = 0.0
        self.surges = 1.0
        # The gap to his nearest enemy, and what he does to an average one.
        self.gap = 99.0
        self.power = 0.0

    def prefer(self, kind: int, worth: float, surges: float) -> None:
        if worth * self.surges > self.worth * surges:
            self.kind, self.worth, self.surges = kind, worth, surges

    def is_open_now(self) -> bool:
        """Whether what he has done during this Stone leaves him free to make it."""
        fighter = self.fighter
        return not fighter.fought and fighter.surges + self.surges <= 2.0


def threat_of(battle: Battle, fighter: Fighter) -> Threat:
    threat, profile = Threat(fighter), fighter.profile
    able = fighter.able
    free = able and not is_engaged(battle, fighter)
    enemies = 0
    for enemy in battle.fighters:
        if not enemy.standing or enemy.side == fighter.side:
            continue
        gap = rough_gap(fighter, enemy)
        rough = rough_worth(battle, fighter, enemy)
        threat.gap = min(threat.gap, gap)
        if not enemy.discombobulated:
            threat.power += rough
            enemies += 1
        if able and fighter.touches(enemy):
            threat.prefer(BLOW, attack_worth(battle, Attack("Attack", fighter, enemy)), 1.0)
        elif able and gap <= profile.reach:
            threat.prefer(BLOW, rough, 1.0)
        elif free:
            _weigh_from_afar(battle, threat, enemy, gap, rough)
    threat.power /= max(1, enemies)
    return threat


def _weigh_from_afar(
    battle: Battle, threat: Threat, enemy: Fighter, gap: float, blow: float
) -> None:
    profile = threat.fighter.profile
    if profile.shoots and gap <= profile.shooting_range:
        shot = rough_shot(battle, threat.fighter, enemy, gap)
        threat.prefer(SHOT, shot * (0.6 if enemy.touching else 1.0), 1.0)
    if not profile.may_engage:
        return
    if gap < profile.move + profile.reach:
        # Near the limit, anything in the way puts the enemy out of reach.
        margin = profile.move + profile.reach - gap
        threat.prefer(REACH, blow * min(1.0, 0.6 + 0.5 * margin), 2.0)
    elif gap < CHARGING.pace * profile.move - 0.3 and battle.froth[threat.fighter.side] > 0:
        threat.prefer(CHARGE, 0.6 * rough_charge(battle, threat.fighter, enemy), 2.0)


def best_first(threats: list[Threat]) -> list[Threat]:
    """Those that are worth anything, by worth for each Surge."""
    ordered: list[Threat] = []
    for threat in threats:
        if threat.worth > 0.0:
            at = len(ordered)
            rate = threat.worth / threat.surges
            while at > 0 and ordered[at - 1].worth < rate * ordered[at - 1].surges:
                at -= 1
            ordered.insert(at, threat)
    return ordered


def within_surges(ordered: list[Threat], surges: float, this_stone: bool) -> list[float]:
    """For each kind of attack, the worth of those that the Surges would go on."""
    worths = [0.0, 0.0, 0.0, 0.0]
    for threat in ordered:
        if this_stone and not threat.is_open_now():
            continue
        paid = min(1.0, surges - threat.surges + 1.0)
        if paid > 0.0:
            worths[threat.kind] += paid * threat.worth
            surges -= threat.surges
    return worths
