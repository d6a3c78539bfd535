"""The coach of the guided game. Each lesson comes up when the position first calls for it."""

from wartable.rules.shieldbash.model.battle import FEWEST_SURGES, Battle, Phase
from wartable.rules.shieldbash.model.engagement import strikable
from wartable.rules.shieldbash.model.gait import CHARGE, movement_allowance
from wartable.rules.shieldbash.sequence.activation import SURGES_A_FIGHTER


def lesson(battle: Battle) -> str:
    """What the learner, who has the first turn, should learn next."""
    if battle.phase is Phase.DEPLOYMENT:
        return (
            "Welcome! Put each fighter down in your zone, or press “Place for me”. Two fighters "
            "with shields who stand side by side form a Shieldwall, which is harder to hit."
        )
    if battle.active != battle.scenario.first:
        return (
            "The enemy's turn. You drew their Stone, so only you know how long it lasts. Now and "
            "then you may react: step in to stop a move, or spend a Froth to hold your ground."
        )
    values = battle.scenario.values
    mine = [f for f in battle.fighters if f.side == battle.active and f.standing]
    fresh = [fighter for fighter in mine if fighter.surges < SURGES_A_FIGHTER]
    if any(fighter.shaken for fighter in fresh):
        return (
            "Recovery. A Discombobulated fighter cannot fight, is easier to hit, and falls if it "
            f"happens again. Pick him and press Recover: {values.recovery_target} or less on three "
            "dice, and he is back."
        )
    targets = [enemy for f in fresh if not f.fought for enemy in strikable(battle, f)]
    if any(enemy.discombobulated for enemy in targets):
        return (
            f"Finish him! A Discombobulated enemy is at {values.discombobulated_target:+d} to be "
            "hit, and a second such blow puts "
            "him out of the battle and earns you Froth. Pick a fighter beside him and Attack."
        )
    if targets:
        return (
            "Attacking. Pick a fighter who touches an enemy, and then that enemy: you are shown "
            "the odds. Three dice at or under your Skill hit; then your Might must beat his "
            "Toughness."
        )
    if battle.round == 1 and len(battle.discards) < 2:
        return _first_turn(battle)
    for fighter in fresh:
        distance = movement_allowance(battle, fighter, CHARGE)
        near = any(
            e.base.is_near(fighter.base.x, fighter.base.y, distance)
            for e in battle.enemies_of(fighter)
        )
        if near and battle.froth[fighter.side] and not fighter.fought:
            return (
                "Froth bends the rules. Spend 1 on a Charge: a double move and an attack, all for "
                "one Surge. Or keep it to turn a near miss into a hit. Felling enemies earns "
                "more."
            )
    return (
        f"Close in together: each friend in contact with your target is {values.outnumbering:+d} "
        "to hit. Felling enemies "
        "earns Froth, which pays for a Charge, or turns a near miss into a hit."
    )


def _first_turn(battle: Battle) -> str:
    if battle.spent == 0:
        return (
            "Each action costs a Surge, and a secret Stone gives you 3, 4 or 5 this turn. Pick "
            "one of your fighters, then a place in the lit area, to Move towards the thieves."
        )
    if battle.spent < FEWEST_SURGES:
        return (
            "Moving. A fighter may have two Surges a turn, and only one for fighting. Pick an "
            "enemy to move into contact. Watch the warnings: rough ground can trip him."
        )
    return "The Stone had another Surge! You only find out one at a time, so do what matters first."
