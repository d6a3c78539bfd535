"""The Soak. An axe at Melee 6 hits the unguarded by 2, for 10 damage with no dice: serious."""

import pytest

from tests.age_of_magic.stage import AT_THE_CHEST, SAFE, UNGUARDED, Stage, ours, theirs
from wartable.kernel.moment import first_moment
from wartable.rules.age_of_magic.bot.scripted import Scripted
from wartable.rules.age_of_magic.model.aims import WOUNDS
from wartable.rules.age_of_magic.model.figure import STAGGERED, STUNNED
from wartable.rules.age_of_magic.reading.scenarios import RulesSpec

pytestmark = pytest.mark.slow

HIT = ("attack:1", *AT_THE_CHEST, *UNGUARDED)


def facing_an_axe(ap=10, soak_cost=2, most_dice=6, **victim):
    attacker = ours(weapon="Axe", melee=6)
    stage = Stage(attacker, theirs(**victim), soak_cost=soak_cost, most_dice=most_dice)
    stage[1].ap = ap
    return stage


def wounds(stage):
    return [WOUNDS[wound] for wound in stage[1].wounds]


def test_it_costs_two_ap_unless_the_scenario_says_otherwise():
    assert RulesSpec().soak_cost == 2
    assert facing_an_axe(soak_cost=3).play(*HIT, SAFE, "yes")[1].ap == 7


@pytest.mark.parametrize(("answer", "wound", "ap"), [("yes", "medium", 8), ("no", "serious", 10)])
def test_the_victim_may_pay_to_make_a_wound_one_lighter(answer, wound, ap):
    stage = facing_an_axe().play(*HIT, SAFE, answer)
    assert (wounds(stage), stage[1].ap, stage.table.asked[-1].seat) == ([wound], ap, 1)
    assert ("soaks a serious wound, and takes a medium wound" in stage.log) == (answer == "yes")


def test_it_is_chosen_after_the_damage_roll_and_can_save_a_life():
    fatal = (*HIT, "dice::2", 12)
    assert not facing_an_axe().play(*fatal, "no")[1].active
    stage = facing_an_axe().play(*fatal, "yes")
    assert (stage[1].active, wounds(stage)) == (True, ["critical"])


def test_a_soaked_scratch_is_no_wound_and_brings_no_pain():
    stage = facing_an_axe(armour=9).play(*HIT, SAFE, "yes")
    assert wounds(stage) == []
    assert "Pain" not in stage.log


@pytest.mark.parametrize(("answer", "shock"), [("yes", STAGGERED), ("no", STUNNED)])
def test_pain_is_for_the_lighter_wound(answer, shock):
    assert (
        facing_an_axe(will=1, most_dice=0).play(*HIT[:2], "no-reaction", answer)[1].shock == shock
    )


@pytest.mark.parametrize(("answer", "prone"), [("yes", True), ("no", False)])
def test_knock_back_is_for_the_whole_damage_and_the_ap_that_are_left(answer, prone):
    stage = facing_an_axe(ap=2, athletics=9, most_dice=0).play(*HIT[:2], "no-reaction", answer)
    assert "against 10." in stage.log
    assert stage[1].prone == prone


@pytest.mark.parametrize("case", [{"ap": 1}, {"soak_cost": 0}, {"facing": 0}, {"armour": 10}])
def test_it_needs_the_ap_the_rule_a_blow_that_is_seen_and_a_wound(case):
    stage = facing_an_axe(**case).play(*HIT, SAFE)
    assert "Damage" in stage.log
    assert "soak" not in [question.kind for question in stage.table.asked]


def test_a_reaction_can_use_up_the_ap_for_it():
    stage = facing_an_axe(ap=2, shield="Buckler").play(*HIT[:3], "block", SAFE, SAFE)
    assert (len(wounds(stage)), stage[1].ap) == (1, 1)


def test_a_rider_can_soak_and_his_mount_cannot():
    """With nothing in hand, he has no choice of reaction."""
    rider = {"place": "00", "mount": "warhorse"}
    assert wounds(facing_an_axe(**rider).play(*HIT[:3], SAFE, SAFE, "yes")) == ["medium"]
    stage = facing_an_axe(most_dice=0, **rider).play("attack:1", "aim::9")
    assert (len(stage[1].mount_wounds), stage[1].ap) == (1, 10)


@pytest.mark.parametrize(("victim", "answer"), [({"will": 0}, "yes"), ({"armour": 9}, "no")])
def test_the_scripted_bot_soaks_what_might_fell_it_and_not_a_scratch(victim, answer):
    moment = first_moment(facing_an_axe(**victim).game, 1)
    for key in (*HIT, SAFE):
        moment = moment.after(key)
    assert Scripted().choose(moment.state.seen_by(1), moment.decision).key == answer
