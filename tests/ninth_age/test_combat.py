"""Close combat, what follows it, and victory."""

import pytest

from tests.ninth_age.stage import Stage, box, entry
from wartable.geometry.shapes import FRONT, REAR, RIGHT
from wartable.rules.ninth_age.combat.aftermath import play_round
from wartable.rules.ninth_age.combat.contact import fronts_of
from wartable.rules.ninth_age.combat.round import Round
from wartable.rules.ninth_age.combat.score import Score, add_up, is_steadfast
from wartable.rules.ninth_age.harm.tables import to_hit
from wartable.rules.ninth_age.model.arcs import side_touching
from wartable.rules.ninth_age.model.keywords import FRENZY
from wartable.rules.ninth_age.sequence.victory import result_of, victory_points

BILLS = entry("Billmen", 20, 5)
SLAVES = entry("Slaves", 10, 5)
GUARD = entry("Vermin Guard", 20, 5)


def melee(ours, theirs, side=FRONT, charging=False, more=(), others=(), terrain=()):
    stage = Stage([ours, *more], [theirs, *others], terrain)
    enemy = stage.put(next(unit for unit in stage.battle.units if unit.side).name, 30, 24)
    return stage, stage.clash(stage.battle.units[0].name, enemy, side, charging), enemy


def fight(stage, unit, *lines):
    bout = Round(stage.battle, unit)
    stage.play(lambda _, table: bout.fight(table), lines=lines)
    return bout


@pytest.mark.parametrize(
    ("skill", "against", "needed"), [(4, 3, 3), (3, 3, 4), (3, 6, 4), (3, 7, 5), (0, 1, 6)]
)
def test_the_roll_to_hit(skill, against, needed):
    assert to_hit(skill, against) == needed


@pytest.mark.parametrize(
    ("ours", "theirs", "fighters"),
    [
        (GUARD, BILLS, (5, 5)),
        (entry("Vermin Guard", 7, 5), BILLS, (5, 2)),
        (entry("Vermin Guard", 27, 9), BILLS, (7, 7)),
        (entry("Vermin Guard", 40, 10), BILLS, (7, 14)),
        (entry("Levy Spearmen", 30, 5), BILLS, (5, 10)),
        (GUARD, "Marshal", (3, 3)),
    ],
)
def test_those_in_contact_and_their_supporting_ranks_fight(ours, theirs, fighters):
    stage, unit, _ = melee(ours, theirs)
    assert [(f.in_contact, f.supporting) for f in fronts_of(stage.battle, unit)] == [fighters]


def test_nobody_supports_to_a_flank():
    stage, _, bills = melee(GUARD, BILLS, RIGHT)
    assert [(f.in_contact, f.supporting) for f in fronts_of(stage.battle, bills)] == [(4, 0)]


def test_the_higher_initiative_strikes_first_and_the_slain_do_not_strike_back():
    stage, guard, _ = melee(GUARD, entry("Billmen", 10, 5))
    fight(stage, guard, 7, 6, 0, 2)
    assert stage.pools == [(10, 4), (7, 3), (4, 4)]


def test_equal_initiative_is_simultaneous_and_a_shield_parries_in_front():
    stage, rats, _ = melee(entry("Rats-at-Arms", 10, 5), entry("Storm Hawks", 3, 3))
    fight(stage, rats, 6, 6, 0)
    assert stage.pools == [(10, 4), (6, 5), (6, 4)]


@pytest.mark.parametrize(("charging", "lines"), [(True, [5, 2, 0, 0, 2]), (False, [5, 0, 0])])
def test_hatred_rerolls_misses_in_the_first_round_only(charging, lines):
    stage, brothers, _ = melee(
        entry("Plague Brotherhood", 5, 5), entry("Billmen", 5, 5), charging=charging
    )
    fight(stage, brothers, *lines)
    assert stage.pools[:2] == [(15, 4), (10, 4) if charging else (5, 4)]


def test_frenzy_is_lost_with_a_round():
    stage, brothers, _ = melee(entry("Plague Brotherhood", 5, 5), BILLS)
    fight(stage, brothers, 0, 0, 2)
    assert not brothers.any_has(FRENZY)
    assert not brothers.form.immune


@pytest.mark.parametrize(("charging", "lines"), [(True, [3, 4]), (False, [5, 3])])
def test_a_dreadmill_has_impact_hits_after_a_charge_and_otherwise_grinds(charging, lines):
    stage, mill, bills = melee("Dreadmill", entry("Billmen", 3, 3), charging=charging)
    fight(stage, mill, *([3, 4] if charging else [4, 5, 0, 0, 3]))
    assert bills.models == 0
    assert (
        "Initiative 10: Impact Hits, 4 hits" if charging else "Grinding Attacks, 3 hits"
    ) in stage.log


@pytest.mark.parametrize(
    ("side", "terms"), [(FRONT, {}), (RIGHT, {"flank": 2}), (REAR, {"rear": 3})]
)
def test_combat_score(side, terms):
    bearer = entry("Chief", 1, 1, "Battle Standard")
    stage, guard, _ = melee(
        entry("Vermin Guard", 29, 5, "Standard Bearer"), BILLS, side, True, [bearer]
    )
    stage.join("Chief", guard)
    score = Score()
    add_up(stage.battle, score, [guard])
    assert (
        dict(score.terms) == {"charge": 1, "ranks": 3, "standard": 1, "battle standard": 1} | terms
    )


def test_a_sole_musician_wins_a_tie_with_no_penalty():
    stage, guard, _ = melee(entry("Vermin Guard", 20, 5, "Musician"), BILLS)
    bout = fight(stage, guard, 0, 0, 7)
    assert (bout.winner, bout.margin, bout.broken) == (0, 0, [])


@pytest.mark.parametrize(
    ("ours", "side", "terrain", "is_firm"),
    [
        (entry("Vermin Guard", 15, 5), FRONT, [], True),
        (GUARD, FRONT, [], False),
        (entry("Vermin Guard", 10, 5), RIGHT, [], False),
        (entry("Vermin Guard", 9, 5), RIGHT, [], True),
        (entry("Vermin Guard", 15, 5), FRONT, [box("woods", 20, 15, 40, 24)], False),
    ],
)
def test_steadfast(ours, side, terrain, is_firm):
    stage, guard, bills = melee(ours, BILLS, side, terrain=terrain)
    assert is_steadfast(stage.battle, bills, [guard]) is is_firm


@pytest.mark.parametrize(("roll", "breaks"), [(4, False), (5, True)])
def test_a_break_test_is_less_the_difference(roll, breaks):
    stage, guard, _ = melee(GUARD, BILLS)
    assert bool(fight(stage, guard, 2, 2, 0, roll).broken) is breaks


def test_a_swarm_does_not_break_and_loses_wounds_instead():
    stage, swarm, _ = melee(entry("Rat Swarm", 3), BILLS)
    assert (fight(stage, swarm, 0, 0).broken, swarm.damage) == ([], 3)


def test_in_a_challenge_the_pair_strike_only_each_other_and_overkill_is_capped():
    stage, tyrant, bills = melee(
        entry("Tyrant", 1, 1, "Great Weapon"), entry("Billmen", 20, 5, "Champion")
    )
    champion = stage["Billmen Champion"]
    bout = fight(stage, tyrant, "challenge:0", f"accept:{champion.number}", 0, 4, 4, 2)
    assert stage.pools == [(2, 4), (4, 3), (4, 2)]
    assert (bills.models, champion.models) == (19, 0)
    assert dict(bout.scores[0].terms) == {"wounds": 1, "overkill": 3}


def test_three_files_may_single_out_a_character():
    stage, guard, bills = melee(GUARD, entry("Billmen", 19, 5), others=["Marshal"])
    marshal = stage.join("Marshal", bills)
    fight(stage, guard, f"single-out:{marshal.number}", 1, 1, 0, 0, 0, 0, 2)
    assert [dice for dice, _ in stage.pools if dice > 1] == [6, 4, 4, 9]
    assert marshal.damage == 1


class TestAftermath:
    BEATEN = (2, 2, 0, 12)

    @pytest.mark.parametrize(("pursuit", "is_caught"), [(7, True), (6, False)])
    def test_a_pursuer_that_equals_the_flight_destroys_the_unit(self, pursuit, is_caught):
        stage, guard, bills = melee(GUARD, entry("Billmen", 20, 5, "Standard Bearer"))
        start = guard.base.y
        stage.play(play_round, guard, lines=[*self.BEATEN, "pursue:1", 7, pursuit])
        assert (bills.is_lost(), stage.battle.trophies) == (is_caught, [50, 0])
        assert start - guard.base.y == pytest.approx(pursuit, abs=0.05)

    @pytest.mark.parametrize(("lines", "moves"), [([8, 7, "keep"], False), ([9, 7, 3], True)])
    def test_holding_back_takes_a_test(self, lines, moves):
        stage, guard, _ = melee(GUARD, BILLS)
        start = guard.base.y
        stage.play(play_round, guard, lines=[*self.BEATEN, "restrain", *lines])
        assert (guard.base.y != start) is moves

    def test_a_pursuit_into_a_fresh_enemy_is_a_charge(self):
        stage, guard, _ = melee(GUARD, BILLS, others=["Barrow Shades"])
        shades = stage.put("Barrow Shades", 30, 16)
        stage.play(play_round, guard, lines=[*self.BEATEN, "pursue:1", 2, 10])
        assert guard.charged == shades.number

    def test_slaves_that_break_are_destroyed(self):
        stage, bills, slaves = melee(BILLS, SLAVES)
        stage.play(play_round, bills, lines=[0, 0, 12, "keep"])
        assert slaves.is_lost()

    def test_a_charger_that_wipes_out_its_foe_may_overrun(self):
        stage, guard, _ = melee(GUARD, entry("Billmen", 2, 2), charging=True)
        start = guard.base.y
        stage.play(play_round, guard, lines=[2, 2, "yes", 9])
        assert start - guard.base.y == pytest.approx(9)

    def test_a_unit_that_holds_may_turn_to_face(self):
        stage, guard, bills = melee(entry("Vermin Guard", 5, 5), BILLS, RIGHT)
        stage.play(play_round, guard, lines=[0, 0, 2, "yes"])
        assert side_touching(bills.base, guard.base) == FRONT

    def test_losses_never_break_contact_with_an_enemy_behind(self):
        stage, guard, bills = melee(entry("Vermin Guard", 5, 5), BILLS, REAR)
        stage.play(play_round, guard, lines=[5, 5, 0, 2, "no"])
        assert (bills.form.ranks, bills.foes) == (3, [guard.number])


def test_victory_points_and_the_margin_for_a_draw():
    stage = Stage([GUARD, "Tyrant"], [BILLS, "Marshal"])
    guard, bills = stage.put("Vermin Guard", 30, 40), stage.put("Billmen", 30, 10)
    stage.join("Tyrant", guard)
    marshal = stage.put("Marshal", 40, 10)
    assert result_of(stage.battle).winner is None
    bills.fleeing = True
    assert victory_points(stage.battle, 0) == 65
    stage.thin(bills, 5)
    marshal.models = 0
    assert victory_points(stage.battle, 0) == 130 + 110 + 100
    assert result_of(stage.battle).reason == "A massacre, by 340 victory points to 0."
