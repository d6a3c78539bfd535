import pytest

from tests.shieldbash.abilities.props import next_turn, onto, verbs
from tests.shieldbash.stage import (
    PLAIN,
    SMALL,
    WEST,
    Stage,
    to,
)

POPIO = "Sk 11, Mt 1d6, T 4, Bodyguard, Priest"
ROCCIO = "Sk 12, Mt 2d6, T 7, Shield -2"


def linked(ward=POPIO, guard=ROCCIO, foe=PLAIN, gap=0.0, **fields):
    """The ward stands behind his guard, whom the foe faces."""
    stage = Stage()
    ward, guard = stage.fighter(0, ward, (15, 15 + SMALL)), stage.fighter(0, guard)
    foe = stage.facing(guard, foe, gap, **fields)
    return stage, ward, guard, foe


def test_linking_takes_a_surge_and_a_friend_in_base_contact():
    stage, ward, guard, _ = linked(gap=5.0)
    stage.fighter(0, at=(17, 15))
    assert [key for key in stage.options(ward) if key.startswith("link")] == ["link:1"]
    assert "link" not in verbs(stage, guard)
    stage.act(ward, "link:1")
    assert stage.battle.spent == 1


def test_the_popio_borrows_the_roccios_profile_and_then_calls_smite():
    stage = Stage()
    popio = stage.fighter(0, POPIO)
    roccio = stage.fighter(0, ROCCIO, (15 + SMALL, 15))
    bondee = stage.facing(popio)
    stage.act(popio, "link:1")
    stage.pass_turn()
    stage.act(bondee, "attack:0", "fighter:1", 10, 6)
    assert (stage.targets, popio.condition, roccio.condition) == ([10], "fine", "fine")
    stage.pass_turn(4)
    stage.act(popio, "smite:2", [3, 4], 6)
    assert bondee.condition == "discombobulated"


def test_the_linebuck_and_the_spearbuck_behind_him_attack_for_a_surge_each():
    stage, spearbuck, linebuck, foe = linked("Bodyguard, Reach", PLAIN)
    stage.act(spearbuck, "link:1")
    next_turn(stage)
    stage.act(linebuck, "attack:2", 13)
    stage.act(spearbuck, "attack:2", 10, 7)
    assert (foe.condition, stage.battle.spent) == ("discombobulated", 2)


def test_either_profile_may_strike_whoever_engages_the_pair():
    stage, ward, _, _ = linked()
    assert "attack" not in verbs(stage, ward)
    stage.act(ward, "link:1")
    assert "attack:2" in stage.options(ward)


def test_the_pair_moves_as_one():
    stage, ward, guard, _ = linked(gap=10.0)
    stage.act(ward, "link:1")
    stage.act(guard, "move", to(15, 12))
    assert ward.at == pytest.approx((15, 12 + SMALL), abs=0.001)
    assert "split" in verbs(stage, ward)


def test_they_may_split_for_nothing():
    stage, ward, guard, _ = linked(gap=10.0)
    stage.act(ward, "link:1")
    stage.act(ward, "split")
    assert stage.battle.spent == 1
    stage.act(guard, "move", to(15, 12))
    assert ward.base.y > 15


def test_the_link_ends_when_one_of_them_falls():
    stage, ward, guard, foe = linked()
    stage.act(ward, "link:1")
    stage.pass_turn()
    stage.act(foe, "attack:1", "fighter:0", 9, 8)
    assert ward.condition == "incapacitated"
    assert not guard.marks


def test_a_second_opponent_ends_the_link():
    stage, ward, _, _ = linked()
    second = stage.fighter(1, at=(18, 15 + SMALL), facing=WEST)
    stage.act(ward, "link:1")
    stage.pass_turn()
    stage.act(second, "move", onto(ward))
    stage.act(second, "attack:0", 9, 5)
    assert ward.condition == "discombobulated"
    assert not ward.marks


@pytest.mark.parametrize(("check", "chooser"), [(12, 1), (13, 0)])
def test_a_shooters_skill_check_settles_who_picks_the_target(check, chooser):
    stage, ward, _, archer = linked(gap=2.0, shoots=True)
    stage.act(ward, "link:1")
    stage.pass_turn()
    stage.act(archer, "shoot:1", check, "fighter:0", 8, 5)
    assert (stage.asked[-1].seat, ward.condition) == (chooser, "discombobulated")


def test_the_guard_may_take_the_automatic_hit_for_his_wards_fumble():
    stage = Stage()
    popio = stage.fighter(0, POPIO)
    roccio = stage.fighter(0, ROCCIO, (15 + SMALL, 15))
    stage.facing(popio)
    stage.act(popio, "link:1")
    stage.act(popio, "attack:2", 17, "fighter:1", 8)
    assert (popio.condition, roccio.condition) == ("fine", "discombobulated")
