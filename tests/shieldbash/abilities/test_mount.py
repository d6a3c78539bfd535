import pytest

from tests.shieldbash.abilities.props import SNEGIL, mounted, next_turn, onto, verbs
from tests.shieldbash.stage import (
    LARGE,
    SMALL,
    WEST,
    Stage,
    alone,
    band,
    duel,
    terrain,
    to,
)
from wartable.rules.shieldbash.model.scenario import NEUTRAL

BLAGAARD = "Sk 13, Mt 2d6+2, T 7, MA 4, Shield -3"
AHEAD = (15, 15 - (LARGE + SMALL) / 2)


def stats(actor):
    profile = actor.profile
    return profile.skill, str(profile.might), profile.toughness, profile.move, profile.base_mm


def test_blagaard_pays_for_his_snegil_and_adds_its_second_column():
    stage = Stage()
    snegil = stage.fighter(0, "Mount (1), Scaly Hide", None, base=40, rider=SNEGIL, points=20)
    blagaard = stage.fighter(0, BLAGAARD, riding=snegil, points=47)
    assert blagaard.recruit.points + snegil.recruit.points == 67
    assert stats(blagaard) == (14, "2d6+2", 8, 8, 40)
    assert blagaard.profile.has("Trample")
    assert blagaard.profile.has("Scaly Hide")


def test_a_rider_is_not_made_dumb_by_his_mount():
    stage = Stage()
    rider, _ = mounted(stage, beast="Mount (1), Dumb")
    assert not rider.profile.has("Dumb")


@pytest.mark.parametrize(
    ("seats", "people", "passengers", "skill"),
    [(1, "Vidaar", 1, 12), (2, "Vidaar", 1, 13), (1, "Vorix", 1, 13), (1, "Vorix", 2, 12)],
)
def test_an_overloaded_mount_gives_nothing_and_two_vorix_count_as_one(
    seats, people, passengers, skill
):
    stage = Stage()
    rider, mount = mounted(stage, beast=f"Mount ({seats})", people=people)
    for _ in range(passengers):
        stage.fighter(0, at=None, riding=mount, people=people)
    assert (rider.profile.skill, rider.profile.has("Trample")) == (skill, skill == 13)


def test_rider_and_beast_have_their_own_profiles_apart():
    stage = Stage()
    rider, mount = mounted(stage, beast="Sk 8, Mt 1d6, T 9, MA 6, Mount (1)")
    stage.act(rider, "dismount:1:1")
    assert (stats(rider), stats(mount)) == ((12, "2d6", 6, 4, 20), (8, "1d6", 9, 6, 40))
    assert mount.at == (15, 15)
    stage.act(rider, "mount:0")
    assert (stats(rider), rider.at, mount.condition) == ((13, "2d6", 7, 8, 40), (15, 15), "aboard")


def test_a_passenger_gets_on_and_off():
    stage = Stage()
    rider, _ = mounted(stage, beast="Mount (2)")
    passenger = stage.fighter(0, at=AHEAD)
    stage.act(passenger, "mount:1")
    stage.act(rider, "move", to(15, 8))
    stage.act(rider, "dismount:2:1")
    assert passenger.base.y == pytest.approx(8 - (LARGE + SMALL) / 2)
    assert stats(rider) == (13, "2d6", 7, 8, 40)


def assailed(beast="Sk 8, Mt 1d6, T 4, MA 3, Mount (2)", passenger=False, gap=0, froth=0):
    """A fighter of side 0 faces a rider of side 1, whose Toughness comes to 7."""
    stage, attacker = alone("Sk 12, Mt 4d6, T 6, Short Range", froth=(froth, 0))
    at = (15, AHEAD[1] - gap)
    rider, mount = mounted(stage, 1, beast=beast, at=at)
    return stage, attacker, rider, mount, passenger and stage.fighter(1, at=None, riding=mount)


@pytest.mark.parametrize(
    ("might", "condition"), [(6, "fine"), (8, "discombobulated"), (13, "discombobulated")]
)
def test_a_blow_meets_the_riders_modified_toughness(might, condition):
    stage, attacker, rider, _, _ = assailed()
    stage.act(attacker, "attack:2", 10, might)
    assert rider.condition == condition


def test_a_small_attacker_who_would_push_a_rider_is_himself_discombobulated():
    stage, attacker, _, _, _ = assailed()
    stage.act(attacker, "attack:2", 10, 7)
    assert attacker.condition == "discombobulated"


def test_the_mount_of_an_incapacitated_rider_is_itself_again_and_escapes():
    stage, attacker, rider, mount, _ = assailed("Sk 8, Mt 1d6, T 4, MA 4, Mount (1)")
    stage.act(attacker, "attack:2", 10, 14)
    assert (rider.condition, mount.condition, mount.side) == ("incapacitated", "fine", NEUTRAL)
    stage.pass_turn(4)
    stage.play(14, 8)
    assert mount.base.y == pytest.approx(AHEAD[1] - 8)
    next_turn(stage)
    stage.play()
    assert mount.condition == "fled"


def test_a_parting_strike_can_keep_a_bolting_mount_where_it_is():
    stage, attacker, _, mount, _ = assailed("Sk 8, Mt 1d6, T 4, MA 4, Mount (1)")
    stage.act(attacker, "attack:2", 10, 14)
    stage.pass_turn(4)
    stage.play(10, 5)
    assert (mount.condition, mount.base.y) == ("discombobulated", pytest.approx(AHEAD[1]))


def test_it_bolts_with_a_passenger_too_and_throws_him():
    stage, attacker, _, mount, passenger = assailed(passenger=True)
    stage.act(attacker, "attack:2", 10, 14)
    assert (passenger.condition, mount.condition, mount.side) == (
        "discombobulated",
        "fine",
        NEUTRAL,
    )


def test_a_passenger_who_is_thrown_into_deep_water_must_swim():
    stage, archer = alone("Sk 12, Mt 4d6, T 6, Short Range", terrain=[band("deep-water", 10, 14)])
    _, mount = mounted(stage, 1, "Flight", "Mount (2)", at=(15, 12))
    passenger = stage.fighter(1, "Shield -2", None, riding=mount)
    stage.act(archer, "shoot:2", 10, 14)
    assert passenger.profile.shield == 0


def test_a_killing_blow_takes_the_mount_too_and_throws_the_passenger():
    stage, attacker, rider, mount, passenger = assailed(passenger=True)
    stage.act(attacker, "attack:2", 10, 21)
    assert [one.condition for one in (rider, mount, passenger)] == [
        "killed",
        "killed",
        "discombobulated",
    ]


@pytest.mark.parametrize(("key", "gap"), [("strike-mount:2", 0), ("shoot-mount:2", 2)])
def test_a_froth_aims_an_attack_at_the_mount_whose_fall_throws_the_rider(key, gap):
    stage, attacker, rider, mount, _ = assailed(gap=gap)
    assert key not in stage.options(attacker)
    stage.battle.froth = [1, 0, 0]
    stage.act(attacker, key, 10, 8)
    assert (mount.condition, rider.condition) == ("incapacitated", "discombobulated")
    assert (stats(rider), stage.froth) == ((12, "2d6", 6, 4, 20), (2, 0))


@pytest.mark.parametrize(("might", "condition"), [(5, "fine"), (8, "discombobulated")])
def test_a_mount_that_is_aimed_at_is_still_hard_to_kill(might, condition):
    stage, attacker, rider, mount, _ = assailed("Sk 8, Mt 1d6, T 4, Mount (1), Creature", froth=1)
    stage.act(attacker, "strike-mount:2", 10, might)
    assert (mount.wounded, mount.condition, rider.condition) == (True, "aboard", condition)


def test_a_rider_is_never_engaged():
    stage = Stage()
    rider, _ = mounted(stage)
    stage.fighter(1, at=AHEAD)
    assert {"attack", "move", "sprint"} <= verbs(stage, rider)
    stage.act(rider, "move", to(15, 20))
    assert rider.at == (15, 20)


def test_a_riders_charge_is_a_powerful_blow_for_one_surge():
    stage = Stage(froth=(1, 0))
    rider, _ = mounted(stage)
    enemy = stage.fighter(1, at=(15, 4))
    stage.act(rider, "charge", onto(enemy), 15, 5)
    assert (stage.targets, enemy.condition, stage.battle.spent) == ([15], "discombobulated", 1)


@pytest.mark.parametrize(("gap", "lines", "targets"), [(0.9, [13], [12]), (1.1, [], [])])
def test_a_ready_enemy_strikes_a_rider_who_passes_within_an_inch(gap, lines, targets):
    stage = Stage()
    rider, _ = mounted(stage)
    stage.fighter(1, at=(15 + (LARGE + SMALL) / 2 + gap, 11), facing=WEST)
    stage.act(rider, "move", to(15, 7), *lines)
    assert (stage.targets, rider.at) == (targets, (15, 7))


@pytest.mark.parametrize("gap", [0.5, 1.9])
def test_a_sprinting_rider_draws_one_attack_from_two_inches(gap):
    stage = Stage()
    rider, _ = mounted(stage)
    stage.fighter(1, at=(15 + (LARGE + SMALL) / 2 + gap, 11), facing=WEST)
    stage.act(rider, "sprint", to(15, 4), "yes", 13)
    assert (stage.targets, rider.at) == ([12], (15, 4))


def test_there_is_no_free_attack_on_a_rider_who_stops_in_contact():
    stage = Stage()
    rider, _ = mounted(stage)
    enemy = stage.fighter(1, at=(15, 9))
    stage.act(rider, "move", onto(enemy))
    assert enemy.touching


@pytest.mark.parametrize(("key", "distance"), [("move", 4), ("sprint", 8)])
def test_an_entanglement_halves_a_riders_allowance(key, distance):
    stage = Stage(terrain=[terrain("entanglement", 14, 14, 2, 2)])
    rider, _ = mounted(stage)
    stage.act(rider, key, "go::1", 10)
    assert rider.at == (15, 15 - distance)


def test_cavalry_attack_in_mid_move_for_two_surges():
    stage = Stage()
    rider, _ = mounted(stage, profile="Cavalry")
    enemy = stage.fighter(1, at=(15, AHEAD[1] - 3))
    stage.act(rider, "ride-by", onto(enemy), 13, 2, "go::3")
    assert (stage.targets, stage.battle.spent) == ([13], 2)
    assert rider.at == (20, 12)


def test_cavalry_attack_within_a_standard_move_only():
    stage = Stage(froth=(2, 0))
    rider, _ = mounted(stage, profile="Cavalry")
    stage.fighter(1, at=(15, AHEAD[1] - 8.1))
    assert "ride-by" not in verbs(stage, rider)


def test_cavalry_is_no_use_on_foot():
    stage, trooper, _ = duel("Cavalry", gap=2.0)
    assert "ride-by" not in verbs(stage, trooper)
