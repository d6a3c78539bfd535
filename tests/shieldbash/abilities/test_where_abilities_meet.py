"""Linked pairs, riders and Skirmishers, each against a rule that was not written for them."""

import pytest

from tests.shieldbash.abilities.props import mounted, next_turn, verbs
from tests.shieldbash.abilities.test_linked_pair import GUARD, WARD, assailed, link, pair, together
from tests.shieldbash.stage import LARGE, PLAIN, SMALL, SOUTH, Stage, terrain, to
from wartable.rules.shieldbash.model.fighter import Guard


def test_a_pair_moves_once_on_one_order():
    stage, ward, guard = pair()
    leader = stage.fighter(0, "Leadership (3/4)", (18, 15))
    link(stage, ward, guard)
    stage.act(leader, "order-move")
    stage.play("activate:1", "move", to(15, 12))
    assert stage.battle.orders[0].members == leader.bit


def test_a_pair_creeps_once():
    stage, ward, _ = pair(f"{WARD}, Creeping Death", f"{GUARD}, Creeping Death")
    stage.act(ward, "link:1")
    next_turn(stage)
    assert len(stage.battle.orders) == 1


def test_a_berserker_attacks_a_pair_once():
    stage, ward, guard, berserker = assailed("Berserk", 0.0)
    stage.act(berserker, "berserk")
    stage.play("fighter:1", 15)
    assert stage.battle.orders[0].members == ward.bit | guard.bit


def test_a_berserker_strikes_for_his_pair_and_not_at_it():
    stage, ward, guard = pair(f"{WARD}, Berserk")
    stage.facing(guard)
    link(stage, ward, guard)
    stage.act(ward, "berserk")
    stage.play(15)
    assert "Berserk attack on C" in stage.log[-1]


def test_a_blow_from_the_back_of_a_pair_is_countered():
    stage, ward, guard = pair()
    stage.facing(guard, "Counterattack")
    link(stage, ward, guard)
    stage.act(ward, "attack:2", 15, "fighter:1", 15)
    assert stage.targets == [11, 10]


def test_a_blow_from_the_back_of_a_pair_is_forestalled():
    stage, ward, guard = pair()
    foe = stage.facing(guard)
    link(stage, ward, guard)
    foe.guard = Guard.MELEE
    stage.act(ward, "attack:2", "yes", "fighter:1", 15, 15)
    assert stage.targets == [12, 11]


def test_a_pair_follows_a_push_by_the_one_behind():
    stage, ward, guard = pair()
    foe = stage.facing(guard)
    link(stage, ward, guard)
    stage.act(ward, "attack:2", 10, 6, "push-and-follow")
    assert (guard.at, bool(foe.touching), together(stage, ward, guard)) == ((15, 14), True, True)


def test_a_rider_who_stops_against_one_of_a_pair_does_not_pass_the_other():
    stage = Stage()
    ward, guard = stage.fighter(0, WARD, (15 + SMALL, 15)), stage.fighter(0, GUARD)
    rider, _ = mounted(stage, 1, at=(15 - SMALL, 10))
    stage.act(ward, "link:1")
    stage.pass_turn()
    stage.act(rider, "move", to(15 - (SMALL + LARGE) / 2, 15, (1.0, 0.0)))
    assert (stage.targets, rider.touching) == ([], guard.bit)


def test_a_pair_with_a_large_base_in_it_is_not_trampled():
    stage = Stage()
    ward = stage.fighter(0, WARD)
    stage.fighter(0, GUARD, (15, 15 + (SMALL + LARGE) / 2), base=40)
    beast = stage.facing(ward, "Sk 12, Mt 2d6, T 6, MA 8, Trample", 1.0, base=40)
    stage.act(ward, "link:1")
    stage.pass_turn()
    assert "trample" not in verbs(stage, beast)


def test_a_rider_who_is_struck_at_in_passing_still_goes_right_over():
    stage = Stage()
    rider, _ = mounted(stage, at=(15, 21))
    target = stage.fighter(1, PLAIN, (15, 15))
    stage.fighter(1, PLAIN, (16.6, 13))
    stage.act(rider, f"trample:{target.number}", 14, 2, 15)
    assert rider.at == (15, round(15 - (SMALL + LARGE) / 2 - 0.05, 3))


def test_nobody_strikes_at_a_rider_through_a_wall():
    stage = Stage(terrain=[terrain("obstacle", 15.9, 5, 0.3, 20)])
    rider, _ = mounted(stage, at=(15, 19))
    stage.fighter(1, PLAIN, (16.7, 15))
    stage.act(rider, "move", to(15, 12))
    assert (stage.targets, rider.at) == ([], (15, 12))


def test_one_who_waits_for_a_sprinting_rider_strikes_him_once():
    stage = Stage()
    rider, _ = mounted(stage, at=(15, 22))
    stage.fighter(1, PLAIN, (16.8, 15))
    stage.act(rider, "sprint", to(15, 14), "wait", 15)
    assert stage.targets == [12]


def test_a_skirmisher_may_slip_away_from_a_shot_that_he_cannot_dodge():
    stage = Stage()
    archer = stage.fighter(0, shoots=True)
    skirmisher = stage.facing(archer, f"{PLAIN}, Skirmisher", 2.0, facing=(0.0, -1.0))
    stage.act(archer, "shoot:1", 10, 6, 9, "step::1")
    assert skirmisher.condition == "fine"


def test_a_beast_that_dies_with_its_rider_bursts_once():
    stage = Stage()
    foe = stage.fighter(0, "Sk 12, Mt 2d6+12, T 6, MA 4")
    at = (15, 15 - (SMALL + LARGE) / 2)
    rider, _ = mounted(stage, 1, beast="Mount (1), Vomit", at=at, facing=SOUTH)
    stage.act(foe, f"attack:{rider.number}", 10, 12, [1, 1])
    assert sum("Burst table" in line for line in stage.log) == 1


@pytest.mark.parametrize(("roll", "condition"), [(12, "fine"), (13, "discombobulated")])
def test_an_infiltrator_meets_the_ground_where_he_appears(roll, condition):
    stage = Stage(terrain=[terrain("entanglement", 10, 10, 10, 10)])
    spy = stage.fighter(0, "Infiltrate", None)
    stage.act(spy, "infiltrate", to(15, 15), [3, 4], roll)
    assert (spy.at, spy.condition) == ((15, 15), condition)


def test_a_pair_is_pushed_onto_bad_footing_by_either_base():
    stage, ward, guard = pair(terrain=[terrain("entanglement", 10, 16.8, 10, 3)])
    foe = stage.facing(guard)
    stage.act(ward, "link:1")
    stage.pass_turn()
    stage.act(foe, "attack:1", "fighter:1", 10, 7, "push", 14)
    assert guard.condition == "discombobulated"


def test_a_pair_is_not_both_ends_of_a_sweep():
    stage, _, _, sweeper = assailed("Sweeping Blow", 0.0)
    assert "sweep" not in verbs(stage, sweeper)
