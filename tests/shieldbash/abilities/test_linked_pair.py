"""A pair that Bodyguard has linked is one fighter, however it moves or is attacked."""

import pytest

from tests.shieldbash.abilities.props import mounted, next_turn, onto, verbs
from tests.shieldbash.stage import LARGE, PLAIN, SMALL, WEST, Stage, band, terrain, to
from wartable.rules.shieldbash.model.fighter import Guard

WARD = "Sk 11, Mt 1d6, T 4, MA 4, Bodyguard"
GUARD = "Sk 13, Mt 2d6, T 7, MA 4"


def pair(ward=WARD, guard=GUARD, **stage):
    """The ward stands behind his guard. `link` them once everyone is listed."""
    stage = Stage(**stage)
    return stage, stage.fighter(0, ward, (15, 15 + SMALL)), stage.fighter(0, guard)


def link(stage, ward, guard):
    stage.act(ward, f"link:{guard.number}")
    next_turn(stage)


def together(stage, ward, guard):
    return bool(ward.marks) and ward.touches(stage.fighter_of(guard))


def test_it_sprints_once_a_stone():
    stage, ward, guard = pair()
    link(stage, ward, guard)
    stage.act(guard, "sprint", to(15, 8))
    assert together(stage, ward, guard)
    assert not verbs(stage, ward) & {"sprint", "move"}


def test_it_has_two_surges():
    stage, ward, guard = pair()
    link(stage, ward, guard)
    stage.act(guard, "move", to(15, 12))
    stage.act(ward, "move", to(15, 9))
    assert together(stage, ward, guard)
    assert "move" not in verbs(stage, ward) | verbs(stage, guard)


def test_the_follower_gives_up_on_guard():
    stage, ward, guard = pair()
    link(stage, ward, guard)
    ward.guard = Guard.MELEE
    stage.act(guard, "move", to(15, 12))
    assert ward.guard is Guard.NONE


@pytest.mark.parametrize(("distance", "keeps_up"), [(7, True), (14, False)])
def test_one_on_foot_follows_a_rider_no_further_than_his_own_legs_go(distance, keeps_up):
    stage = Stage()
    ward = stage.fighter(0, WARD, (15, 20 + (LARGE + SMALL) / 2))
    rider, _ = mounted(stage, at=(15, 20))
    link(stage, ward, rider)
    stage.act(rider, "sprint", to(15, 20 - distance))
    assert (together(stage, ward, rider), ward.base.y < 20) == (keeps_up, keeps_up)


def test_the_follower_takes_the_check_for_an_entanglement_that_only_he_is_in():
    stage, ward, guard = pair(terrain=[terrain("entanglement", 10, 15.6, 10, 3)])
    link(stage, ward, guard)
    stage.act(guard, "move", to(15, 12), 12)
    assert (ward.condition, guard.condition) == ("discombobulated", "fine")


def test_one_check_serves_both_for_the_same_entanglement():
    stage, ward, guard = pair(terrain=[band("entanglement", 13, 13.5)])
    link(stage, ward, guard)
    stage.act(guard, "move", to(15, 11), 13)
    assert (stage.targets, together(stage, ward, guard)) == ([13], True)


@pytest.mark.parametrize(
    ("key", "lines"),
    [("disengage", (to(15, 19), 10)), ("step-away", (to(15, 16 + SMALL),))],
)
def test_it_disengages_by_either_profile(key, lines):
    stage, ward, guard = pair()
    foe = stage.facing(guard)
    link(stage, ward, guard)
    assert "move" not in verbs(stage, ward)
    stage.act(ward, key, *lines)
    assert (together(stage, ward, guard), foe.touching) == (True, 0)


def test_it_draws_one_parting_strike():
    stage, ward, guard = pair()
    stage.facing(guard)
    link(stage, ward, guard)
    stage.act(ward, "break-away", to(15, 19), "fighter:1", 13)
    assert (stage.targets, together(stage, ward, guard)) == ([12], True)


def test_it_charges_by_the_profile_of_the_one_behind():
    stage, ward, guard = pair(froth=(1, 0))
    foe = stage.facing(guard, gap=7.0)
    link(stage, ward, guard)
    stage.act(ward, "charge", onto(foe), 13)
    assert (stage.targets, together(stage, ward, guard)) == ([11], True)


def test_it_climbs_a_fence_together():
    stage, ward, guard = pair(terrain=[band("barricade", 14.3, 14.5)])
    link(stage, ward, guard)
    stage.act(guard, "climb-over::1")
    assert (together(stage, ward, guard), ward.base.y < 14.3) == (True, True)


def assailed(foe, gap, ward=WARD, **fields):
    stage, ward, guard = pair(ward)
    enemy = stage.facing(guard, foe, gap, **fields)
    stage.act(ward, "link:1")
    stage.pass_turn()
    return stage, ward, guard, enemy


@pytest.mark.parametrize("omen", [[3, 4], [6, 6]])
def test_a_smite_hits_it_once_on_the_profile_that_its_commander_picks(omen):
    stage, ward, guard, priest = assailed("Priest", 0.5)
    stage.act(priest, "smite:0", omen, "fighter:1", 3)
    assert (ward.condition, guard.condition) == ("fine", "fine")


def test_so_does_vomit():
    stage, ward, guard, spewer = assailed("Vomit", 0.5)
    stage.act(spewer, "vomit:1", "fighter:1", 5)
    assert (ward.condition, guard.condition) == ("fine", "fine")


@pytest.mark.parametrize(("chosen", "target"), [(0, 11), (1, 13)])
def test_a_trample_goes_over_both_and_meets_the_profile_that_is_picked(chosen, target):
    stage, ward, _, beast = assailed("Sk 12, Mt 2d6, T 6, MA 6, Trample", 1.0, base=40)
    stage.act(beast, "trample:1", f"fighter:{chosen}", 14, 2)
    assert (stage.targets, beast.base.y > ward.base.y) == ([target], True)


def test_neither_obstructs_a_shot_at_the_other_or_is_a_bystander_to_it():
    stage, _, _, archer = assailed(PLAIN, 2.0, shoots=True)
    stage.act(archer, "shoot:0", 10, "fighter:0", 15)
    assert stage.targets == [12, 12]


def test_the_one_behind_lends_it_his_reach():
    stage, _, guard, foe = assailed(PLAIN, 3.0, ward=f"{WARD}, Reach")
    stage.act(foe, "move", onto(guard), 13)
    assert "Reach strike" in stage.log[-1]


def test_it_does_not_outnumber_an_enemy_by_itself():
    stage = Stage()
    ward, guard = stage.fighter(0, WARD), stage.fighter(0, GUARD, (15 + SMALL, 15 - SMALL), WEST)
    stage.facing(ward)
    link(stage, ward, guard)
    stage.act(guard, "attack:2", 15)
    assert stage.targets == [13]


@pytest.mark.parametrize("chosen", [0, 1])
def test_it_is_pushed_as_one(chosen):
    stage, ward, guard, foe = assailed(PLAIN, 0.0)
    stage.act(foe, "attack:1", f"fighter:{chosen}", 10, (4, 7)[chosen], "push-and-follow")
    assert (guard.at, together(stage, ward, guard), bool(foe.touching)) == ((15, 16), True, True)
