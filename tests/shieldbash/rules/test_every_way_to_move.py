"""Each kind of movement meets Entanglements, free attacks, Reach and turning alike."""

import pytest

from tests.shieldbash.abilities.props import mounted, onto
from tests.shieldbash.stage import (
    EAST,
    LARGE,
    NORTH,
    PLAIN,
    SMALL,
    SOUTH,
    WEST,
    Stage,
    alone,
    band,
    duel,
    terrain,
    to,
)
from wartable.kernel.decision import Spot
from wartable.rules.shieldbash.model.fighter import Guard

SHIELDED = f"{PLAIN}, Shield -2"
BESIDE_A_RIDER = 15 + (LARGE + SMALL) / 2


def mud(x, y, width, depth):
    return {"terrain": [terrain("entanglement", x, y, width, depth)]}


def test_a_ready_enemy_strikes_a_rider_who_passes_behind_him():
    stage = Stage()
    rider, _ = mounted(stage)
    stage.fighter(1, at=(BESIDE_A_RIDER + 0.5, 11), facing=EAST)
    stage.act(rider, "move", to(15, 7), 13)
    assert stage.targets == [12]


def test_the_inch_from_a_passing_rider_is_between_bases():
    stage = Stage()
    rider, _ = mounted(stage)
    # His corner is 0.94" from the rider's flank.
    stage.fighter(1, at=(BESIDE_A_RIDER + 1.1, 11), facing=(-(0.5**0.5), 0.5**0.5))
    stage.act(rider, "move", to(15, 7), 13)
    assert stage.targets == [12]


def test_the_two_inches_from_a_sprinter_are_between_bases():
    stage, runner = alone()
    stage.fighter(1, at=(15 + SMALL + 2.1, 11), facing=(-(0.5**0.5), 0.5**0.5))
    stage.act(runner, "sprint", to(15, 7), "yes", 13)
    assert stage.targets == [12]


@pytest.mark.parametrize(("roll", "reached"), [(12, 13), (13, 11)])
def test_an_interceptor_takes_the_check_for_an_entanglement(roll, reached):
    stage, mover = alone(**mud(16.0, 11, 0.2, 4))
    sentry = stage.fighter(1, at=(15 + SMALL + 0.95, 13), facing=WEST)
    stage.act(mover, "move", to(15, 11), "yes", roll)
    assert round(mover.base.y) == reached
    assert sentry.discombobulated == (roll == 13)


def test_a_shift_takes_the_check_for_an_entanglement():
    stage, fighter, _ = duel(**mud(10, 10, 10, 10))
    stage.act(fighter, "shift:1:1", 13, "no")
    assert fighter.condition == "discombobulated"


def test_a_follow_up_takes_the_check_for_an_entanglement():
    stage, fighter, enemy = duel(**mud(10, 10, 10, 4.5))
    stage.act(fighter, "attack:1", 10, 6, "push-and-follow", 13, 10)
    assert (fighter.condition, enemy.condition) == ("discombobulated", "fine")


def test_one_who_draws_his_enemy_on_takes_it_too_and_draws_him_no_further_than_he_got():
    stage, fighter, enemy = duel(**mud(10, 15.9, 10, 3))
    stage.act(fighter, "attack:1", 10, 6, "pull", 13)
    assert fighter.condition == "discombobulated"
    assert 15.2 < fighter.base.y < 15.6
    assert enemy.base.y == pytest.approx(fighter.base.y - SMALL)


def test_a_follow_up_into_a_fighter_with_reach_draws_his_strike():
    stage, fighter, _ = duel()
    stage.fighter(1, "Reach", (15 + SMALL, 13.7), WEST)
    stage.act(fighter, "attack:1", 10, 6, "push-and-follow", 15)
    assert "Reach strike" in stage.log[-1]


def test_a_friend_who_makes_room_takes_the_check_and_gives_up_on_guard():
    stage, mover = alone(froth=(1, 0), **mud(15.5, 10, 3, 4.4))
    friend = stage.fighter(0, at=(15, 14))
    friend.guard = Guard.MELEE
    stage.act(mover, "make-room:1", "step::3", 10, "move", "stay")
    assert (stage.targets, friend.guard) == ([12], Guard.NONE)


def test_climbing_a_fence_into_mud_takes_the_check():
    ground = [band("barricade", 14.3, 14.5), band("entanglement", 12, 14.3)]
    stage, climber = alone(terrain=ground)
    stage.act(climber, "climb-over::1", 13)
    assert (climber.condition, climber.base.y < 14.3) == ("discombobulated", True)


def fenced(profile, gap):
    stage, runner = alone(terrain=[terrain("barricade", 15.45, 5, 0.1, 8.5)])
    stage.fighter(1, profile, (15 + SMALL + gap, 11), WEST)
    return stage, runner


@pytest.mark.parametrize("gap", [0.5, 1.8])
def test_one_with_reach_strikes_at_a_sprinter_over_a_fence(gap):
    stage, runner = fenced("Reach", gap)
    stage.act(runner, "sprint", to(15, 7.5), "yes", 13)
    assert (stage.targets, runner.at) == ([12], (15, 7.5))


def test_one_without_reach_does_so_only_from_the_fence_and_at_its_penalty():
    stage, runner = fenced(PLAIN, 0.3)
    stage.act(runner, "sprint", to(15, 7.5), "yes", 13)
    assert stage.targets == [10]
    stage, runner = fenced(PLAIN, 1.5)
    stage.act(runner, "sprint", to(15, 7.5))


def test_free_attacks_on_sprinters_have_no_limit_and_use_up_no_interception():
    stage = Stage()
    runners = [stage.fighter(0, at=(15, 15 + SMALL * 1.5 * n)) for n in range(2)]
    walker = stage.fighter(0, at=(13.5, 17))
    sentry = stage.fighter(1, at=(17.5, 12), facing=WEST)
    stage.act(runners[0], "sprint", to(15, 7.2), "yes", 13)
    stage.act(runners[1], "sprint", to(14.5, 8.5), "yes", 13)
    assert stage.targets == [12, 12]
    stage.act(walker, "move", to(sentry.base.x - 1, sentry.base.y + 1.2), "yes")
    assert walker.touching


def stalked(stalker, victim=SHIELDED):
    stage, fighter = alone(stalker, froth=(0, 1))
    return stage, fighter, stage.facing(fighter, victim, gap=3.0, facing=NORTH)


@pytest.mark.parametrize(("profile", "looks"), [("Assassin", NORTH), (PLAIN, SOUTH)])
def test_a_sprint_into_an_enemys_back_turns_him_unless_it_is_an_assassins(profile, looks):
    stage, runner, victim = stalked(profile)
    stage.act(runner, "sprint", onto(victim), 15)
    assert (victim.looks, stage.targets) == (looks, [12])


def test_intercepting_an_assassin_who_began_behind_costs_him_nothing():
    stage, assassin, victim = stalked("Assassin")
    stage.act(assassin, "move", onto(victim), "yes")
    stage.act(assassin, "attack:1", 15)
    assert stage.targets == [14]


def test_an_assassin_with_reach_has_his_bonus_without_contact():
    stage, assassin, _ = stalked("Assassin, Reach")
    stage.act(assassin, "move", to(15, 12.8), "no")
    stage.act(assassin, "attack:1", 15)
    assert stage.targets == [14]


def test_reach_strikes_one_who_comes_from_behind():
    stage, fighter, spear = stalked(PLAIN, "Reach")
    stage.act(fighter, "move", onto(spear), "no", "no", 15)
    assert (spear.looks, stage.targets) == (NORTH, [12])


def test_one_who_infiltrates_into_contact_can_be_faced_and_is_struck_with_reach():
    stage = Stage(froth=(0, 1))
    scout = stage.fighter(0, "Infiltrate", None)
    spear = stage.fighter(1, "Reach", (15, 15), NORTH)
    stage.act(scout, "infiltrate", to(15, 22), [6, 6], Spot(15.0, 15 + SMALL), "yes", 13)
    assert (spear.looks, stage.targets) == (SOUTH, [12])


def test_a_parting_strike_does_not_stop_the_resilient():
    stage, fighter, _ = duel("Resilient")
    stage.act(fighter, "break-away", to(15, 18), 10, 7)
    assert (fighter.condition, fighter.at) == ("discombobulated", (15, 18))


def test_nor_does_a_trip():
    stage, fighter = alone("Resilient", **mud(0, 12.5, 30, 1))
    stage.act(fighter, "move", to(15, 11), 13)
    assert (fighter.condition, fighter.at) == ("discombobulated", (15, 11))


def test_a_wound_does_not_stop_a_sprinter():
    stage, runner = alone("Hard to Kill")
    stage.fighter(1, at=(17.5, 12), facing=WEST)
    stage.act(runner, "sprint", to(15, 7.5), "yes", 10, 7)
    assert (runner.wounded, runner.at) == (True, (15, 7.5))


def test_an_enemy_strikes_one_who_leaves_his_back():
    stage, fighter = alone()
    stage.facing(fighter, facing=NORTH)
    stage.act(fighter, "break-away", to(15, 18), 13)
    assert stage.targets == [12]


@pytest.mark.parametrize(("height", "target"), [(0.2, 12), (0.25, 12), (0.3, 13)])
def test_higher_ground_is_more_than_a_quarter_of_an_inch_higher(height, target):
    stage, fighter, _ = duel(terrain=[terrain("slope", 10, 14.7, 10, 5, height=height)])
    stage.act(fighter, "attack:1", 15)
    assert stage.targets == [target]
