"""Shieldbash as numbers."""

from wartable.rules.shieldbash.abilities.roster import ABILITIES
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.sequence.skirmish import Seen
from wartable.sdk.encoding import Encoding, allegiance, one_hot

VERBS = """
    activate aimed-shot attack berserk beside break-away careful-move carry charge check climb
    climb-over consolation counter deal disable discombobulated disengage dismount divine-bolt done
    douse end-turn engage fighter go great-bolt guard guard-ranged heal horrible-failure ignite
    incapacitated incredible-success infiltrate jump jump-down late-shift left lift link long-climb
    make-room maul mend modifier mount move multiple-attacks natural-weapons no nudge offer on-guard
    order-guard order-move pack parry place play powerful-blow price pull pursue push
    push-and-follow put-down rally rapid-aim rapid-shot ready recover reserve ride-by right row seek
    shieldbash shift shift-away shoot shoot-mount smite split sprint status stay step step-away
    strike-mount sweep take task-1 task-2 task-3 task-4 task-5 task-6 task-7 task-8 taunt throw-dirt
    throw-stones toward trade trample two-attacks vanish vomit wait wallop war-cry wave wounded yes
"""
KINDS = """
    action activate afterthought assassin berserk bodyguard choose-dodge consent counterattack
    dead-eye deal deal-answer deal-check deal-fighter deal-nudge deal-offer deal-status deploy dodge
    extra-surge first-shot follow-fight guard-intercept guard-shot guard-strike guard-target haggle
    heal house-rule ignore-push infiltrate-mark infiltrate-place intercept last-shot make-room
    member next-attack nudge-might nudge-skill parry pathfinder pay-price pick-from-pair press-on
    punish push rampage reach-strike reroll-might rotate sidestep slip-away sprint-intercept
    sprint-strike turn-to-face vanish where
"""
OBJECTIVES_SHOWN = 6
# Where each built-in ability's flag is. The order is that of their names.
ABILITY_PLACES = {name: at for at, name in enumerate(sorted(ABILITIES))}


class ShieldbashEncoding(Encoding[Seen]):
    verbs = VERBS.split()
    kinds = KINDS.split()

    def table(self, view: Seen, side: int) -> list[float]:
        battle = view.battle
        progress = [*battle.progress, *[0] * OBJECTIVES_SHOWN][:OBJECTIVES_SHOWN]
        return [
            side,
            battle.active == side,
            battle.round / battle.scenario.rounds,
            battle.froth[side] / 10,
            battle.froth[1 - side] / 10,
            battle.spent / 5,
            battle.known / 5,
            view.stone / 5,
            *(battle.discards.count(stone) / 4 for stone in (3, 4, 5)),
            *one_hot(battle.phase),
            *(count / 4 for count in progress),
        ]

    def pieces(self, view: Seen, side: int) -> list[list[float]]:
        return [_row(view.battle, fighter, side) for fighter in view.battle.fighters]


def _row(battle: Battle, fighter: Fighter, side: int) -> list[float]:
    base, profile = fighter.base, fighter.profile
    abilities = [0.0] * len(ABILITY_PLACES)
    for ability in profile.abilities:
        if ability.name in ABILITY_PLACES:
            abilities[ABILITY_PLACES[ability.name]] = 1.0
    return [
        fighter.standing,
        allegiance(fighter.side, side),
        base.x / battle.field.width,
        base.y / battle.field.height,
        base.fx,
        base.fy,
        fighter.lost,
        fighter.discombobulated,
        fighter.wounded,
        fighter.touching != 0,
        fighter.surges / 5,
        fighter.fought,
        fighter.moved,
        *one_hot(fighter.guard),
        fighter.ground.height / 4,
        fighter.ground.depth / 3,
        profile.skill / 18,
        (3.5 * profile.might.dice + profile.might.bonus) / 14,
        profile.toughness / 10,
        profile.move / 10,
        profile.shield / 3,
        profile.shoots,
        *abilities,
    ]
