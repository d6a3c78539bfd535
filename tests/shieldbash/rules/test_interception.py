"""Interception, by the Ready and by those On Guard."""

import pytest

from tests.shieldbash.stage import SMALL, WEST, Stage, band, duel, to
from wartable.rules.shieldbash.model.fighter import Guard


def sentry(gap, guard=Guard.NONE, quarry=False, **stage):
    """An enemy stands `gap` clear of the way north, two inches along it."""
    stage = Stage(**stage)
    a = stage.fighter(0)
    b = stage.fighter(1, at=(15 + SMALL + gap, 13), facing=WEST)
    if quarry:
        stage.fighter(1, at=(15, 8))
    b.guard = guard
    return stage, a, b


def in_contact(stage, a, b):
    return a.touches(stage.fighter_of(b))


@pytest.mark.parametrize("action", ["move", "careful-move"])
def test_a_ready_enemy_steps_up_to_an_inch_to_stop_a_move_with_no_attack(action):
    stage, a, b = sentry(0.9)
    stage.act(a, action, to(15, 11), "yes")
    assert in_contact(stage, a, b)
    assert (a.base.y > 13, stage.targets, b.surges) == (True, [], 0)


def test_he_may_let_him_pass():
    stage, a, _ = sentry(0.9)
    stage.act(a, "move", to(15, 11), "no")
    assert (a.at, stage.asked[-1].seat) == ((15, 11), 1)


@pytest.mark.parametrize(("action", "gap"), [("move", 1.3), ("sprint", 2.3)])
def test_one_who_is_too_far_off_cannot(action, gap):
    stage, a, _ = sentry(gap)
    stage.act(a, action, to(15, 11))
    assert a.at == (15, 11)


def test_he_may_engage_one_who_stops_within_an_inch():
    stage, a, b = duel(gap=4.0)
    stage.act(a, "move", to(15, 12), "yes")
    assert (a.at, in_contact(stage, a, b)) == (pytest.approx((15, 12), abs=0.01), True)


def test_he_may_wait_and_engage_him_where_he_stops():
    stage, a, b = sentry(0.5)
    stage.act(a, "move", to(15, 12.5), "wait")
    assert (a.at, a.looks, b.at) == ((15, 12.5), (0, -1), (round(15 + SMALL, 3), 12.5))
    assert (in_contact(stage, a, b), stage.targets) == (True, [])


def test_he_cannot_wait_for_one_who_will_stop_out_of_his_reach():
    stage, a, _ = sentry(0.5)
    stage.act(a, "move", to(15, 11), "no")
    assert [option.key for option in stage.asked[-1].options] == ["no", "yes"]


@pytest.mark.parametrize(("action", "guard"), [("sprint", Guard.NONE), ("move", Guard.MELEE)])
def test_one_who_waits_still_has_the_attack_for_a_sprint_or_from_on_guard(action, guard):
    stage, a, b = sentry(0.5, guard)
    stage.act(a, action, to(15, 12), "wait", 12, 7)
    assert (a.at, a.condition, b.guard) == ((15, 12), "discombobulated", Guard.NONE)


@pytest.mark.parametrize("action", ["move", "sprint"])
def test_the_discombobulated_and_the_engaged_cannot(action):
    stage, a, b = sentry(0.9)
    b.discombobulated = True
    stage.act(a, action, to(15, 11))
    stage = Stage()
    a = stage.fighter(0)
    stage.facing(stage.fighter(1, at=(16.5, 13), facing=(1.0, 0.0)))
    stage.act(a, action, to(15, 11))


def test_nobody_intercepts_through_a_fence():
    stage, a, _ = duel(gap=4.0, terrain=[band("barricade", 10.8, 11)])
    stage.act(a, "move", to(15, 11.5))
    assert a.at == (15, 11.5)


def test_a_charge_is_not_intercepted_by_one_who_is_only_ready():
    stage, a, _ = sentry(0.5, quarry=True, froth=(1, 0))
    stage.act(a, "charge", "toward:2", 13)
    assert stage.targets == [12]


def test_a_sprinter_within_two_inches_is_attacked_once_and_goes_on_if_unharmed():
    stage, a, _ = sentry(1.9)
    stage.act(a, "sprint", to(15, 8), "yes", 13)
    assert (a.at, stage.targets) == ((15, 8), [12])


@pytest.mark.parametrize("lines", [(7,), (6, "push")])
def test_a_sprinter_whom_the_attack_affects_stops(lines):
    stage, a, _ = sentry(1.9)
    stage.act(a, "sprint", to(15, 8), "yes", 12, *lines)
    assert a.base.y > 13


def test_each_ready_enemy_has_his_chance_at_a_sprinter():
    stage = Stage()
    a = stage.fighter(0)
    stage.fighter(1, at=(17.5, 13))
    stage.fighter(1, at=(12.5, 9))
    stage.act(a, "sprint", to(15, 7.5), "yes", 13, "yes", 13)
    assert (a.at, stage.targets) == ((15, 7.5), [12, 12])


def test_a_fighter_intercepts_once_a_stone():
    stage = Stage()
    first, second = stage.fighter(0), stage.fighter(0, at=(17, 17))
    stage.fighter(1, at=(15 + SMALL + 1.9, 13), facing=WEST).guard = Guard.MELEE
    stage.act(first, "move", to(15, 11), "yes", 13, "yes", 12)
    stage.act(second, "move", to(17, 14))
    assert second.at == (17, 14)


@pytest.mark.parametrize("action", ["move", "sprint"])
@pytest.mark.parametrize(
    ("lines", "gets_by"), [(("no",), False), (("yes", 13), False), (("yes", 12), True)]
)
def test_one_on_guard_steps_two_inches_and_attacks_and_only_a_check_gets_by(action, lines, gets_by):
    stage, a, b = sentry(1.9, Guard.MELEE)
    stage.act(a, action, to(15, 11.5), "yes", 13, *lines)
    assert (a.at == (15, 11.5), in_contact(stage, a, b)) == (gets_by, not gets_by)
    assert b.guard is Guard.NONE


def test_one_on_guard_intercepts_a_charge():
    stage, a, _ = sentry(1.9, Guard.MELEE, quarry=True, froth=(1, 0))
    stage.act(a, "charge", "toward:2", "yes", 12, 7)
    assert (a.condition, stage.targets) == ("discombobulated", [12])


def test_a_charger_who_gets_by_still_attacks():
    stage, a, _ = sentry(1.9, Guard.MELEE, quarry=True, froth=(1, 0))
    stage.act(a, "charge", "toward:2", "yes", 13, "yes", 12, 12, 7)
    assert stage.battle.fighters[2].discombobulated


def test_on_guard_adds_nothing_against_a_careful_move():
    stage, a, b = sentry(1.9, Guard.MELEE)
    stage.act(a, "careful-move", to(15, 11))
    assert (a.at, b.guard) == ((15, 11), Guard.MELEE)
