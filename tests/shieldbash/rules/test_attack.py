"""Attack: the roll, its modifiers and extreme results, and the Might against the Toughness."""

import pytest

from tests.shieldbash.stage import EAST, NORTH, SMALL, WEST, Stage, duel


@pytest.mark.parametrize("roll", [6, 12])
def test_a_roll_at_or_under_the_target_hits(roll):
    stage, a, b = duel()
    stage.act(a, "attack:1", roll, 7)
    assert (b.condition, stage.battle.spent) == ("discombobulated", 1)


@pytest.mark.parametrize("roll", [13, 14, 15])
def test_a_roll_over_the_target_misses(roll):
    stage, a, b = duel()
    stage.act(a, "attack:1", roll)
    assert (a.condition, b.condition) == ("fine", "fine")


@pytest.mark.parametrize(
    ("might", "condition"),
    [
        (3, "fine"),
        (5, "discombobulated"),
        (7, "discombobulated"),
        (8, "incapacitated"),
        (11, "incapacitated"),
        (12, "killed"),
    ],
)
def test_might_against_a_toughness_of_four(might, condition):
    stage, a, b = duel(his="Sk 12, Mt 2d6, T 4")
    start = b.at
    stage.act(a, "attack:1", 10, might)
    assert (b.condition, b.at) == (condition, start)


@pytest.mark.parametrize(("dice", "roll"), [("1d6+2", 5), ("2d-1", 8), ("3d6", 7)])
def test_the_number_after_the_dice_is_added(dice, roll):
    stage, a, _ = duel(f"Sk 12, Mt {dice}, T 6")
    stage.act(a, "attack:1", 10, roll)
    assert any(line.startswith("Might 7 ") for line in stage.log)


@pytest.mark.parametrize(
    ("roll", "condition"), [(3, "killed"), (4, "incapacitated"), (5, "incapacitated")]
)
def test_a_low_roll_always_hits_and_multiplies_the_might_with_its_bonus(roll, condition):
    stage, a, b = duel("Sk 2, Mt 2d6+2, T 6")
    stage.act(a, "attack:1", roll, 4)
    assert b.condition == condition


@pytest.mark.parametrize(
    ("lines", "condition"),
    [
        ((16, 13), "fine"),
        ((16, 12, 7), "discombobulated"),
        ((17, 7), "discombobulated"),
        ((18, 7), "incapacitated"),
    ],
)
def test_a_high_roll_always_misses_and_is_punished(lines, condition):
    stage, a, b = duel("Sk 20, Mt 2d6, T 6")
    stage.act(a, "attack:1", *lines)
    assert (a.condition, b.condition) == (condition, "fine")


def test_a_free_attack_for_a_sixteen_that_rolls_sixteen_simply_misses():
    stage, a, b = duel()
    stage.act(a, "attack:1", 16, 16)
    assert (a.condition, b.condition) == ("fine", "fine")


def test_a_free_attack_has_its_own_extreme_results():
    stage, a, b = duel()
    stage.act(a, "attack:1", 16, 17, 7)
    assert b.condition == "discombobulated"
    stage, a, b = duel()
    stage.act(a, "attack:1", 16, 3, 6)
    assert a.condition == "killed"


def test_a_shield_counts_against_a_free_attack():
    stage, a, _ = duel("Shield -2")
    stage.act(a, "attack:1", 16, 11)
    assert stage.targets == [12, 10]


@pytest.mark.parametrize("roll", [16, 17, 18])
def test_the_discombobulated_gain_nothing_from_a_fumble(roll):
    stage, a, b = duel()
    b.discombobulated = True
    stage.act(a, "attack:1", roll)
    assert a.condition == "fine"


def test_a_discombobulated_target_is_easier_to_hit():
    stage, a, b = duel()
    b.discombobulated = True
    stage.act(a, "attack:1", 15)
    assert stage.targets == [14]


def test_an_enemy_must_be_in_contact():
    stage, a, _ = duel(gap=0.1)
    assert "attack:1" not in stage.options(a)


@pytest.mark.parametrize(("facing", "allowed"), [(EAST, True), (WEST, True), (NORTH, False)])
def test_a_fighter_strikes_to_his_sides_but_not_behind(facing, allowed):
    stage = Stage()
    a = stage.fighter(0, facing=facing)
    stage.fighter(1, at=(15, 15 + SMALL))
    assert ("attack:1" in stage.options(a)) is allowed


def surrounded(friends):
    stage, a, b = duel()
    places = [((15 - SMALL, 15 - SMALL), EAST), ((15 + SMALL, 15 - SMALL), WEST)]
    return stage, a, b, [stage.fighter(0, at=at, facing=way) for at, way in places[:friends]]


@pytest.mark.parametrize("friends", [1, 2])
def test_each_other_friend_engaged_with_the_target_adds_one(friends):
    stage, a, b, _ = surrounded(friends)
    stage.act(a, f"attack:{b.number}", 15)
    assert stage.targets == [12 + friends]


def test_a_discombobulated_friend_adds_nothing():
    stage, a, b, [friend] = surrounded(1)
    friend.discombobulated = True
    stage.act(a, f"attack:{b.number}", 15)
    assert stage.targets == [12]


def test_friends_are_not_engaged_with_a_discombobulated_target_and_add_nothing():
    stage, a, b, _ = surrounded(2)
    b.discombobulated = True
    stage.act(a, f"attack:{b.number}", 15)
    assert stage.targets == [14]
