"""On Guard, Melee."""

import pytest

from tests.shieldbash.stage import EAST, SMALL, duel, to
from wartable.rules.shieldbash.model.fighter import Guard


def guarded(*profiles):
    stage, a, b = duel(*profiles)
    b.guard = Guard.MELEE
    return stage, a, b


def test_it_takes_a_surge_and_his_combat_action():
    stage, a, _ = duel()
    stage.act(a, "guard")
    assert (a.guard, stage.battle.spent) == (Guard.MELEE, 1)
    assert "attack:1" not in stage.options(a)


def test_it_lasts_from_turn_to_turn():
    stage, a, _ = duel()
    stage.act(a, "guard")
    stage.pass_turn(4)
    stage.pass_turn(4)
    assert a.guard is Guard.MELEE


def test_any_other_action_ends_it():
    stage, a, _ = duel(gap=8.0)
    stage.act(a, "guard")
    stage.act(a, "move", to(15, 16))
    assert a.guard is Guard.NONE


def test_discombobulation_ends_it_before_he_can_counter():
    stage, a, b = guarded()
    stage.act(a, "attack:1", "no", 10, 7)
    assert b.guard is Guard.NONE


@pytest.mark.parametrize("might", [5, 8, 12])
def test_he_counters_at_minus_two_and_can_do_no_more_than_discombobulate(might):
    stage, a, b = guarded("Sk 12, Mt 2d6, T 4")
    stage.act(a, "attack:1", "no", 13, "yes", 10, might)
    assert (stage.targets, a.condition, b.guard) == ([12, 10], "discombobulated", Guard.MELEE)


def test_he_may_withhold_the_counter_and_stay_on_guard():
    stage, a, b = guarded()
    stage.act(a, "attack:1", "no", 13, "no")
    assert (stage.targets, stage.asked[-1].seat, b.guard) == ([12], 1, Guard.MELEE)


def test_a_counter_can_push():
    stage, a, _ = guarded()
    stage.act(a, "attack:1", "no", 13, "yes", 10, 6, "push")
    assert a.at == (15, 16)


def test_a_counter_meets_the_attackers_shield():
    stage, a, _ = guarded("Shield -2")
    stage.act(a, "attack:1", "no", 13, "yes", 9)
    assert stage.targets == [12, 8]


def test_a_counter_provokes_no_counter():
    stage, a, _ = guarded("Counterattack")
    stage.act(a, "attack:1", "no", 13, "yes", 13)
    assert stage.targets == [12, 10]


def test_a_fumble_is_punished_before_the_counter():
    stage, a, _ = guarded()
    stage.act(a, "attack:1", "no", 17, 7, "yes", 12, 7)
    assert (stage.targets, a.condition) == ([12, 12], "incapacitated")


def test_he_makes_only_his_best_counter():
    stage, a, _ = guarded("Elite", "Natural Weapons")
    stage.act(a, "attack:1", "no", 13, "yes", 13)
    assert stage.targets == [12, 11]


@pytest.mark.parametrize(
    ("lines", "targets"), [(("push",), [12]), (("push-and-follow", "yes", 13), [12, 10])]
)
def test_after_a_push_he_counters_only_if_still_in_contact(lines, targets):
    stage, a, _ = guarded()
    stage.act(a, "attack:1", "no", 10, 6, *lines)
    assert stage.targets == targets


def test_he_may_give_it_up_for_a_full_attack_that_comes_first():
    stage, a, b = guarded()
    stage.act(a, "attack:1", "yes", 12, 12)
    assert (a.condition, b.guard) == ("incapacitated", Guard.NONE)


@pytest.mark.parametrize("lines", [(7,), (6, "push")])
def test_an_attacker_who_is_discombobulated_or_pushed_off_loses_his_attack(lines):
    stage, a, _ = guarded()
    stage.act(a, "attack:1", "yes", 12, *lines)
    assert (stage.targets, stage.battle.spent) == ([12], 1)


def test_if_the_first_strike_misses_the_attack_goes_on_with_no_counter():
    stage, a, _ = guarded()
    stage.act(a, "attack:1", "yes", 13, 13)
    assert stage.targets == [12, 12]


def test_he_may_counter_each_attacker_and_then_give_it_up():
    stage, a, b = duel()
    second = stage.fighter(0, at=(15 - SMALL, 15 - SMALL), facing=EAST)
    third = stage.fighter(0, at=(15 + SMALL, 15 - SMALL))
    b.guard = Guard.MELEE
    stage.act(a, "attack:3", "no", 15, "yes", 15)
    stage.act(second, "attack:3", "no", 15, "yes", 15)
    stage.act(third, "attack:3", "yes", 12, 7)
    assert (third.condition, b.guard) == ("discombobulated", Guard.NONE)
