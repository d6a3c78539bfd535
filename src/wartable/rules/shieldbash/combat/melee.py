"""Attack: one exchange of blows, with its fumbles, On Guard strikes and counterattacks."""

from __future__ import annotations

from typing import Final

from wartable.geometry.shapes import centre_distance, heading
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.hit import HIT, MISS, conclude, land, roll_to_hit
from wartable.rules.shieldbash.combat.prepared_shot import draw_fire
from wartable.rules.shieldbash.combat.shove import is_safe_step, run_of
from wartable.rules.shieldbash.model.attack import BEATEN, Attack
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import (
    barricade_between,
    can_answer,
    in_reach,
    is_in_contact,
    shoulder_between,
)
from wartable.rules.shieldbash.model.fighter import Fighter, Guard
from wartable.rules.shieldbash.model.gait import CLOSE_IN
from wartable.rules.shieldbash.model.mounts import wielder_of
from wartable.rules.shieldbash.model.pairs import bits_of_pair, one_of_each_pair, with_partner
from wartable.rules.shieldbash.model.questions import NO, YES, ask_before, choose_fighter
from wartable.rules.shieldbash.model.scenario import NEUTRAL
from wartable.rules.shieldbash.model.space import contact_spots, nearest_first

PUNISHMENT: Final = "free attack for the Fumble"


def declare(battle: Battle, table: Table, attack: Attack) -> None:
    """An attack that a commander chose. Enemies who are On Guard get their say first."""
    attacker = attack.attacker
    attack.declared = True
    # A charger has only just drawn their fire, at the end of his move.
    if not attack.charging:
        draw_fire(battle, table, attacker)
    forestall(battle, table, attack)
    target = attack.target
    if attacker.able and target.standing and in_reach(battle, attacker, target):
        attack.origin = attacker.base
        strike(battle, table, attack)
    elif table.reporting and attacker.standing:
        table.report(
            "strike", f"{attacker.name}'s {attack.name} comes to nothing.", attacker.number
        )


def forestall(battle: Battle, table: Table, attack: Attack) -> None:
    """A target who is On Guard, or his linked partner, may give that up to strike first."""
    attacker = attack.attacker
    for defender in with_partner(battle, attack.target):
        if defender.guard is Guard.MELEE and attacker.able and _can_reply(battle, defender, attack):
            if ask_before(table, "guard-strike", defender, attack, [NO, YES]) is YES:
                defender.guard = Guard.NONE
                strike(battle, table, attack.reply("On Guard strike", defender, attacker))
            return


def free_attack(
    battle: Battle, table: Table, name: str, attacker: Fighter, target: Fighter
) -> None:
    """An attack that the rules grant in passing, if he is in a state to make it."""
    if can_answer(battle, attacker, target):
        strike(battle, table, Attack(name, attacker, target))


def strike(battle: Battle, table: Table, attack: Attack) -> None:
    table.descend()
    retaliate(battle, table, attack, swing(battle, table, attack))
    table.ascend()


def swing(battle: Battle, table: Table, attack: Attack) -> int:
    """The attacker's half of an exchange. It gives what `roll_to_hit` gave."""
    outcome = roll_to_hit(battle, table, attack)
    if outcome == HIT:
        land(battle, table, attack)
    return outcome


def retaliate(battle: Battle, table: Table, attack: Attack, outcome: int) -> None:
    """The opponents' half: one punishes a fumble, and then the target makes any counterattack."""
    if outcome != HIT and outcome != MISS:
        _punish(battle, table, attack, outcome)
    conclude(battle, table, attack, outcome == HIT)


def may_be_countered(battle: Battle, attack: Attack) -> bool:
    """A counterattack provokes none, and a fighter makes one at most in an exchange."""
    opening = attack.opening or attack
    fresh = not attack.is_counterattack and opening.countered & attack.target.bit == 0
    return fresh and _can_reply(battle, attack.target, attack)


def _can_reply(battle: Battle, defender: Fighter, attack: Attack) -> bool:
    attacker = attack.attacker
    if attack.is_close:
        return defender.able and attacker.standing
    # Whichever of a linked pair has struck, it is enough to reach one of them.
    pair = with_partner(battle, attacker)
    return defender not in pair and any(can_answer(battle, defender, one) for one in pair)


def _punish(battle: Battle, table: Table, attack: Attack, roll: int) -> None:
    # A free attack for a 16 that itself rolls 16 simply misses.
    if roll == 16 and attack.name == PUNISHMENT:
        return
    fumbler, candidates = attack.attacker, _punishers(battle, attack)
    # A beast with no commander takes its chance only if nobody else has one.
    candidates = [each for each in candidates if each.side != NEUTRAL] or candidates
    if not candidates:
        return
    enemy = choose_fighter(table, "punish", candidates[0], candidates, about=fumbler)
    assert enemy is not None
    victim = _exposed(battle, table, attack, enemy)
    if victim is None:
        return
    if roll == 16:
        strike(battle, table, attack.reply(PUNISHMENT, enemy, victim))
        return
    blow = attack.reply("automatic hit", enemy, victim)
    blow.multiplier = 2 if roll == 18 else 1
    if table.reporting:
        text = f"{enemy.name} punishes the Fumble with an automatic hit on {victim.name}."
        table.report("strike", text, enemy.number, victim.number)
    land(battle, table, blow)


def _punishers(battle: Battle, attack: Attack) -> list[Fighter]:
    """The target, if he can get at the fumbler, and each other opponent who is Engaged with him."""
    fumbler, target = attack.attacker, attack.target
    found: list[Fighter] = []
    if fumbler.standing and target.able and target.side != fumbler.side:
        if fumbler.profile.reach > 0.0 or _can_reply(battle, target, attack):
            found.append(target)
    own = bits_of_pair(battle, fumbler)
    for enemy in battle.fighters:
        if enemy.touching & own and enemy.side != fumbler.side and enemy.able:
            if fumbler.standing and enemy not in found:
                found.append(enemy)
    return one_of_each_pair(battle, found)


def _exposed(battle: Battle, table: Table, attack: Attack, enemy: Fighter) -> Fighter | None:
    """Who pays for a fumble: the attacker, or the friend over whose shoulder he struck."""
    fumbler = attack.attacker
    for one in with_partner(battle, fumbler):
        if is_in_contact(battle, enemy, one):
            return one
    if attack.is_close:
        return fumbler
    friend = shoulder_between(battle, fumbler, enemy)
    if friend is not None:
        return friend
    if fumbler.profile.reach > 0.0 and enemy.profile.may_engage:
        _close_in(battle, table, enemy, fumbler)
    return fumbler if can_answer(battle, enemy, fumbler) else None


def _close_in(battle: Battle, table: Table, fighter: Fighter, enemy: Fighter) -> None:
    if barricade_between(battle, fighter.base, enemy.base):
        return
    spot = nearest_first(contact_spots(fighter.base, enemy.base), fighter.base.x, fighter.base.y)[0]
    ux, uy = heading(fighter.base, spot)
    run = run_of(battle, fighter, ux, uy, centre_distance(fighter.base, spot))
    if is_safe_step(battle, fighter, spot) and not run.wall and not run.railing:
        battle.scenario.interplay.step(battle, table, fighter, spot, CLOSE_IN, enemy)


def counter_to(battle: Battle, attack: Attack) -> tuple[Attack, bool] | None:
    """The best counterattack that the target has, and whether he must make it."""
    defender = attack.target
    penalty: int | None = None
    source, compelled = "", False
    for ability in defender.profile.abilities:
        granted = ability.counterattack_penalty(attack)
        if granted is not None:
            compelled = compelled or ability.compels_counterattack()
            if penalty is None or granted > penalty:
                penalty, source = granted, ability.name
    if penalty is None and defender.guard is not Guard.MELEE:
        return None
    counter = attack.reply("Counterattack", defender, attack.attacker)
    counter.is_counterattack = True
    if penalty is None:
        counter.add("On Guard", battle.scenario.values.guard_counter)
        counter.cap = BEATEN
    else:
        counter.add("Counterattack", penalty)
        counter.wielder = wielder_of(battle, defender, source)
    return (counter, compelled)


def counterattack(battle: Battle, table: Table, attack: Attack) -> None:
    """After an attack of any kind, by one who is within the target's reach."""
    found, defender = counter_to(battle, attack), attack.target
    if found is not None and may_be_countered(battle, attack):
        counter, compelled = found
        if compelled or ask_before(table, "counterattack", defender, counter, [YES, NO]) is YES:
            (attack.opening or attack).countered |= defender.bit
            strike(battle, table, counter)
