import pytest

from tests.shieldbash.abilities.props import mounted
from tests.shieldbash.stage import (
    EAST,
    LARGE,
    NORTH,
    PLAIN,
    SMALL,
    Stage,
    to,
)
from wartable.rules.shieldbash.model.fighter import Guard

BEAST = "Sk 12, Mt 2d6, T 6, MA 6, Trample"


def in_the_way(profile=PLAIN, gap=2.0, **fields):
    stage = Stage()
    beast = stage.fighter(0, BEAST, base=40)
    return stage, beast, stage.facing(beast, profile, gap, **fields)


def went_over(beast):
    return beast.base.y < 15 - 2 - SMALL - LARGE


@pytest.mark.parametrize(
    ("gap", "base", "offered"), [(3.5, 20, True), (3.7, 20, False), (1.0, 40, False)]
)
def test_it_takes_a_smaller_target_and_a_move_right_over_him(gap, base, offered):
    stage, beast, _ = in_the_way(gap=gap, base=base)
    assert ("trample:1" in stage.options(beast)) == offered


def test_on_a_three_the_trampler_is_stopped():
    stage, beast, target = in_the_way()
    stage.act(beast, "trample:1", 3, 2)
    assert (beast.condition, target.condition, went_over(beast)) == ("fine", "fine", False)


def test_on_a_three_he_is_hit_with_doubled_might():
    stage, beast, _ = in_the_way()
    stage.act(beast, "trample:1", 3, 6)
    assert beast.condition == "incapacitated"


@pytest.mark.parametrize("roll", [4, 5])
@pytest.mark.parametrize(("might", "condition"), [(5, "fine"), (6, "fine"), (7, "discombobulated")])
def test_on_a_four_or_five_he_is_hit_and_goes_on_if_he_can(roll, might, condition):
    stage, beast, target = in_the_way()
    stage.act(beast, "trample:1", roll, might)
    assert (beast.condition, went_over(beast)) == (condition, condition == "fine")
    assert target.condition == "fine"


@pytest.mark.parametrize("roll", [6, 12])
@pytest.mark.parametrize(("side", "x"), [("left", 14), ("right", 16), ("stay", 15)])
def test_on_a_success_the_target_may_step_an_inch_aside(roll, side, x):
    stage, beast, target = in_the_way()
    stage.act(beast, "trample:1", roll, side)
    assert (target.at[0], target.condition, went_over(beast)) == (x, "fine", True)


@pytest.mark.parametrize(
    ("roll", "might", "condition"),
    [
        (13, 5, "fine"),
        (15, 7, "discombobulated"),
        (16, 4, "discombobulated"),
        (17, 4, "discombobulated"),
    ],
)
def test_on_a_failure_he_is_trampled_and_on_sixteen_or_seventeen_doubly(roll, might, condition):
    stage, beast, target = in_the_way()
    stage.act(beast, "trample:1", roll, might)
    assert (target.condition, went_over(beast)) == (condition, True)


def test_on_an_eighteen_he_is_killed_and_his_body_may_trip_the_trampler():
    stage, beast, target = in_the_way("Sk 18, Mt 2d6, T 20, Hard to Kill")
    stage.act(beast, "trample:1", 18, 10)
    assert (target.condition, went_over(beast)) == ("killed", True)


def test_there_is_no_check_for_the_discombobulated():
    stage, beast, target = in_the_way()
    target.discombobulated = True
    stage.act(beast, "trample:1", 5)
    assert (stage.targets, went_over(beast)) == ([], True)


def test_the_resilient_keep_their_check():
    stage, beast, target = in_the_way("Resilient")
    target.discombobulated = True
    stage.act(beast, "trample:1", 10, "left")
    assert stage.targets == [12]


def test_there_is_no_check_against_one_who_began_the_turn_behind():
    stage, beast, target = in_the_way(facing=NORTH)
    stage.act(beast, "trample:1", 7)
    assert target.condition == "discombobulated"


def test_getting_behind_during_the_turn_is_not_enough():
    stage, beast, _ = in_the_way(facing=EAST)
    stage.act(beast, "move", to(11.5, 12))
    stage.act(beast, "trample:1", 10, "stay")
    assert stage.targets == [12]


def test_a_rider_tramples_with_his_modified_might():
    stage = Stage()
    rider, _ = mounted(stage, bonus={"might": 2, "move": 4})
    target = stage.fighter(1, at=(15, 12))
    stage.act(rider, "trample:2", 13, 5)
    assert target.condition == "discombobulated"


def test_a_reach_strike_that_discombobulates_prevents_the_trample():
    stage, beast, _ = in_the_way("Reach")
    stage.act(beast, "trample:1", "yes", 12, 7)
    assert (beast.condition, went_over(beast)) == ("discombobulated", False)


@pytest.mark.parametrize("strike", [["no"], ["yes", 13], ["yes", 12, 6]])
def test_after_no_strike_a_miss_or_a_push_the_trample_goes_ahead(strike):
    stage, beast, target = in_the_way("Reach")
    stage.act(beast, "trample:1", *strike, 13, 7)
    assert (target.condition, went_over(beast)) == ("discombobulated", True)


def test_the_reach_strike_is_at_plus_two_from_on_guard():
    stage, beast, target = in_the_way("Reach")
    target.guard = Guard.MELEE
    stage.act(beast, "trample:1", "no", "yes", 14, 7)
    assert (stage.targets, beast.condition) == ([14], "discombobulated")
