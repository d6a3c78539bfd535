"""Push: a Might roll that equals the Toughness, in melee, from a shot or from a blast."""

from __future__ import annotations

from wartable.geometry.shapes import TOLERANCE, Base, centre_distance, direction_of, heading
from wartable.kernel.decision import NO_PIECE, Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.combat.harm import discombobulate
from wartable.rules.shieldbash.combat.shove import PUSH_DISTANCE, Shove, can_slide, run_of
from wartable.rules.shieldbash.model.attack import Attack, Delivery, Harm
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import is_in_contact
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.froth import offer_froth
from wartable.rules.shieldbash.model.gait import DRAW_BACK, FOLLOW_UP, KEEP_UP
from wartable.rules.shieldbash.model.pairs import partner_of, with_partner
from wartable.rules.shieldbash.model.questions import Question, Way, decide_way


def push(battle: Battle, table: Table, attack: Attack) -> None:
    attacker, target, delivery = attack.attacker, attack.target, attack.delivery
    if not attack.pushes:
        return
    if delivery is Delivery.MELEE and target.profile.large and not attacker.profile.large:
        if table.reporting:
            table.report("harm", f"{target.name} is too big to push.", target.number)
        discombobulate(battle, table, attacker, target.side)
    elif offer_froth(battle, table, "ignore-push", "ignore a Push", target, attacker):
        return
    elif delivery is Delivery.MELEE:
        _push_in_melee(battle, table, attack)
    elif delivery is Delivery.SHOT:
        _dodge(battle, table, attack)
    else:
        ux, uy = heading(attack.origin, target.base)
        drive(battle, table, Shove(target, attacker, attack.credit, ux, uy), "is thrown back")


def drive(battle: Battle, table: Table, shove: Shove, words: str) -> None:
    """Move a fighter an inch, with nobody following."""
    shove.start(battle, PUSH_DISTANCE)
    _report(table, shove, words)
    shove.finish(battle, table)


def _push_in_melee(battle: Battle, table: Table, attack: Attack) -> None:
    attacker, target = attack.attacker, attack.target
    # Of a linked pair, the one who is in contact does the pushing.
    for one in with_partner(battle, attacker):
        if is_in_contact(battle, target, one):
            attacker = one
            break
    ux, uy = heading(attacker.base, target.base)
    away = _pushed_to(battle, target, ux, uy)
    options: list[Option] = [Way("push", NO_PIECE, 0, away, None)]
    if is_in_contact(battle, target, attacker):
        options.append(Way("push-and-follow", NO_PIECE, 0, away, None))
    if can_slide(battle, attacker, -ux, -uy, PUSH_DISTANCE):
        options.append(Way("pull", NO_PIECE, 0, target.base.moved(-ux, -uy), None))
    verb = decide_way(table, Question("push", attacker.side, options, target.number)).verb

    in_the_fight = [
        (other, mover)
        for mover in ([target] if verb == "push" else [target, attacker])
        for other in battle.fighters
        if other is not attacker and other is not target and other.engages(mover)
    ]
    interplay, start, distance = battle.scenario.interplay, attacker.base, PUSH_DISTANCE
    if verb == "pull":
        ux, uy = -ux, -uy
        interplay.step(battle, table, attacker, start.moved(ux, uy), DRAW_BACK, target)
        # He may have tripped on the way.
        drawn = (attacker.base.x - start.x) * ux + (attacker.base.y - start.y) * uy
        distance = min(distance, drawn)
        if distance < TOLERANCE or not target.standing:
            return
    shove = Shove(target, attacker, attack.credit, ux, uy)
    shove.start(battle, distance)
    _report(table, shove, "is drawn on" if verb == "pull" else "is pushed back")
    moved = centre_distance(target.base, shove.origin)
    if verb == "push-and-follow" and moved > TOLERANCE:
        if can_slide(battle, attacker, ux, uy, moved):
            end = attacker.base.moved(ux * moved, uy * moved)
            interplay.step(battle, table, attacker, end, FOLLOW_UP, target)
    for other, mover in in_the_fight:
        _move_with_the_fight(battle, table, other, mover, ux, uy, moved)
    shove.finish(battle, table)


def _move_with_the_fight(
    battle: Battle, table: Table, fighter: Fighter, foe: Fighter, ux: float, uy: float, moved: float
) -> None:
    if fighter.touches(foe) or not fighter.able or not can_slide(battle, fighter, ux, uy, moved):
        return
    if offer_froth(battle, table, "follow-fight", "move with the fight", fighter, foe):
        end = fighter.base.moved(ux * moved, uy * moved)
        battle.scenario.interplay.step(battle, table, fighter, end, KEEP_UP, foe)


def _dodge(battle: Battle, table: Table, attack: Attack) -> None:
    shooter, target = attack.attacker, attack.target
    if attack.from_behind or target.is_helpless(False):
        if table.reporting:
            table.report("harm", f"{target.name} cannot Dodge.", target.number)
        if attack.at_mount or not any(
            ability.evade(battle, table, attack, Harm.DISCOMBOBULATE)
            for ability in target.profile.abilities
        ):
            _stagger(battle, table, attack)
        return
    ux, uy = heading(attack.origin, target.base)
    options: list[Option] = [
        Way("left", NO_PIECE, 0, target.base.moved(uy, -ux), None),
        Way("right", NO_PIECE, 0, target.base.moved(-uy, ux), None),
    ]
    way = decide_way(table, Question("dodge", shooter.side, options, target.number))
    ux, uy = direction_of(way.end.x - target.base.x, way.end.y - target.base.y)
    use = "Dodge the other way"
    if offer_froth(battle, table, "choose-dodge", use, target, shooter, way.verb):
        ux, uy = -ux, -uy
    shove = Shove(target, shooter, attack.credit, ux, uy)
    shove.start(battle, PUSH_DISTANCE)
    _report(table, shove, "has to Dodge")
    if shove.hit_something_immovable:
        _stagger(battle, table, attack)
        shove.checks_footing = False
    shove.finish(battle, table)


def _stagger(battle: Battle, table: Table, attack: Attack) -> None:
    if attack.finishes or not attack.target.discombobulated:
        discombobulate(battle, table, attack.target, attack.credit)


def _pushed_to(battle: Battle, fighter: Fighter, ux: float, uy: float) -> Base:
    run = run_of(battle, fighter, ux, uy, PUSH_DISTANCE, partner_of(battle, fighter))
    distance = PUSH_DISTANCE if len(run.fighters) == 1 else run.distance
    return fighter.base.moved(ux * distance, uy * distance)


def _report(table: Table, shove: Shove, words: str) -> None:
    if table.reporting:
        text = f"{shove.fighter.name} {words}"
        if shove.run.fighters:
            text += f", into {' and '.join([other.name for other in shove.run.fighters])}"
        table.report("move", f"{text}.", shove.fighter.number)
