"""Sight, cover, hits and templates, and the panic that they cause."""

import pytest

from tests.ninth_age.stage import EASTWARD, Stage, box, entry, regiment
from wartable.rules.ninth_age.abilities.modifiers import Modifier
from wartable.rules.ninth_age.harm.casualties import shared_out
from wartable.rules.ninth_age.morale.flight import destroy, flee
from wartable.rules.ninth_age.morale.leadership import leadership_of, passes
from wartable.rules.ninth_age.shooting.aim import Aim
from wartable.rules.ninth_age.shooting.phase import fire, shots_of

BILLS = entry("Billmen", 40, 5)


def field(ours="Crossbowmen", theirs=BILLS, away=12, terrain=(), more=()):
    stage = Stage([ours, *more], [theirs], terrain)
    target = next(unit for unit in stage.battle.units if unit.side)
    return (
        stage,
        stage.put(stage.battle.units[0].name, 30, 40),
        stage.put(target.name, 30, 40 - away),
    )


def modifiers(stage, unit, target):
    return dict(Aim(stage.battle, unit, unit.profile.guns[0], target, False).modifiers)


@pytest.mark.parametrize(
    ("terrain", "expected"),
    [
        ([], {}),
        ([box("woods", 20, 32, 40, 35)], {"Soft cover": -1}),
        ([box("woods", 20, 36, 40, 45)], {}),
        ([box("impassable", 30, 32, 40, 35)], {"Hard cover": -2}),
    ],
)
def test_cover(terrain, expected):
    stage, bows, bills = field(terrain=terrain)
    assert modifiers(stage, bows, bills) == expected


def test_taller_troops_block_sight_and_a_hill_sees_over_them():
    for terrain, may in [([], False), ([box("hill", 20, 38, 40, 46)], True)]:
        stage, bows, _ = field(terrain=terrain, more=[entry("Vermin Hulks", 6, 6)])
        stage.put("Vermin Hulks", 30, 33)
        assert bool(shots_of(stage.battle, bows)) is may


@pytest.mark.parametrize(
    ("ours", "shots"), [(entry("Crossbowmen", 20, 5), 10), (entry("Foresters", 12, 3), 12)]
)
def test_two_ranks_shoot_or_all_with_volley_fire(ours, shots):
    stage, unit, bills = field(ours)
    stage.play(fire, unit, 0, bills, False, lines=[0])
    assert stage.pools[0][0] == shots


def test_a_shot_that_needs_seven_takes_a_six_and_then_a_four():
    stage, bows, blades = field(
        theirs="Gutter Blades", away=20, terrain=[box("woods", 20, 30, 40, 35)]
    )
    stage.play(fire, bows, 0, blades, False, lines=[2, 0])
    assert stage.pools == [(10, 6), (2, 4)]


def test_a_jezail_ignores_long_range_and_poisons_its_bearer_on_a_one():
    stage, jezails, bills = field("Jezails", away=30)
    stage.play(fire, jezails, 0, bills, False, lines=[[1, 3, 4], 1, 1])
    assert (stage.pools, bills.models, jezails.damage) == ([(1, 2), (1, 4)], 39, 1)


def test_flaming_multiple_wounds_deny_regeneration():
    stage, team, beast = field(entry("Weapon Team", 1, 1, "Naphtha Thrower"), "Abomination", 5)
    stage.play(fire, team, 0, beast, False, lines=[[1, 3], 2, 2, [1, 6]])
    assert beast.damage == 4


def test_the_ethereal_have_no_ward_against_magical_attacks():
    stage, bows, shades = field(theirs=entry("Barrow Shades", 10, 5), more=["Weapon Team"])
    stage.play(fire, bows, 0, shades, False, lines=[2, 2, 2])
    assert stage.pools[-1] == (2, 2)
    stage.play(fire, stage.put("Rotary Gun", 34, 36), 0, shades, False, lines=[[1, 2], 2, 2])
    assert shades.models == 8


def test_a_cannonball_goes_on_at_half_strength_until_a_model_survives():
    stage, cannon, bills = field("Cannon", entry("Vermin Guard", 40, 5))
    stage.play(fire, cannon, 0, bills, False, lines=[4, 6, 1, 1, 0])
    assert (bills.models, "at Strength 10" in stage.log) == (38, True)


@pytest.mark.parametrize(("lines", "models"), [([3, 1, 10], 30), ([5, 3, EASTWARD], 40)])
def test_a_catapult_lands_on_its_mark_or_scatters(lines, models):
    stage, engine, bills = field(entry("Verminous Artillery", 1, 1, "Plague Catapult"), away=20)
    stage.play(fire, engine, 0, bills, False, lines=lines + [2] * (models == 30))
    assert bills.models == models
    assert [dice for dice, _ in stage.pools] == [20] * (models == 30)


@pytest.mark.parametrize(("models", "shares"), [(5, [7]), (4, [6, 1])])
def test_five_of_the_rank_and_file_shelter_a_character(models, shares):
    stage, bows, _ = field(more=["Marshal"])
    stage.join("Marshal", bows)
    stage.thin(bows, models)
    assert [hits for _, hits in shared_out(stage.battle, bows, 7)] == shares


class TestPanic:
    @pytest.mark.parametrize(("slain", "lines"), [(4, []), (5, [8, 6])])
    def test_a_quarter_lost_in_a_phase(self, slain, lines):
        stage, bows, bills = field(theirs=entry("Billmen", 20, 5))
        stage.play(fire, bows, 0, bills, False, lines=[slain, slain, *lines])
        assert bills.fleeing is bool(lines)

    @pytest.mark.parametrize(
        ("lost", "witness", "x", "tests"),
        [
            ("Footpads", "Vermin Guard", 38, True),
            ("Footpads", "Vermin Guard", 41, False),
            ("Slaves", "Vermin Guard", 38, False),
            ("Slaves", "Weapon Team", 36, True),
            ("Footpads", "Plague Brotherhood", 38, False),
        ],
    )
    def test_a_friend_lost_within_six_inches_unless_it_is_insignificant(
        self, lost, witness, x, tests
    ):
        stage, unit, _ = field(lost, more=[witness])
        stage.put(stage.battle.units[1].name, x, 40)
        stage.play(destroy, unit, "gone", lines=[2] * tests)
        assert ("Panic test" in stage.log) is tests

    def test_flight_through_a_friend_ends_clear_of_it_and_the_edge_is_the_end(self):
        stage, bows, _ = field(more=["Gate Guard"])
        guard = stage.put("Gate Guard", 24, 40)
        stage.play(flee, bows, -1.0, 0.0, 6, [], lines=[2])
        assert bows.base.x < guard.base.x - 3
        stage.play(flee, bows, 0.0, 1.0, 9, [], lines=[])
        assert bows.is_lost()

    def test_flight_through_an_enemy_wounds_on_one_to_three(self):
        stage, bows, _ = field(away=2)
        stage.play(flee, bows, 0.0, -1.0, 6, [], lines=[6])
        assert (stage.pools, bows.models) == ([(10, 4)], 6)


def test_the_general_inspires_within_twelve_inches_and_the_battle_standard_gives_a_reroll():
    stage, bows, _ = field(more=["Marshal", entry("Banneret", 1, 1, "Battle Standard")])
    marshal = stage.put("Marshal", 44, 40)
    assert leadership_of(stage.battle, bows) == 9
    marshal.fleeing = True
    assert leadership_of(stage.battle, bows) == 7
    stage.put("Banneret", 20, 40)
    assert stage.play(passes, bows, "A test", lines=[8, 7])


def test_a_bonus_to_shoot_counts_for_a_cannon_too():
    gunners = regiment("Gunners", ["Cannon"], 1, ballistic_skill=3)
    stage = Stage(["Gunners"], ["Billmen"], profiles=[gunners])
    unit, target = stage.put("Gunners", 30, 30), stage.put("Billmen", 30, 20)
    unit.profile.take(Modifier("Keen", "shooting", 1, "always"))
    stage.play(fire, unit, 0, target, False, lines=[3, 1, 0])
    assert "on 3+ = BS 3, special rules +1: a hit" in stage.log


def test_a_weapon_that_leaks_may_be_poisoned_too():
    snipers = regiment("Snipers", ["Jezail", "Poisoned Attacks"], 2, ballistic_skill=3)
    stage = Stage([entry("Snipers", 2, 2)], ["Billmen"], profiles=[snipers])
    unit, target = stage.put("Snipers", 30, 30), stage.put("Billmen", 30, 20)
    stage.play(fire, unit, 0, target, False, lines=[[6, 2]])
    assert target.models == 14
