"""A preview's warnings and odds are those of the real step."""

from fractions import Fraction

import pytest

from tests.shieldbash.abilities.props import mounted, onto
from tests.shieldbash.stage import NORTH, PLAIN, WEST, Stage, alone, band, duel, terrain, to
from wartable.display.previews import preview_at
from wartable.kernel.generator import seeded
from wartable.kernel.moment import first_moment
from wartable.kernel.registry import find_ruleset
from wartable.lab.checks.previews import check_preview
from wartable.rules.shieldbash.model.fighter import Guard

PRESENTER = find_ruleset("shieldbash").presenter()


def preview(stage, actor, *answers):
    """Of the last answer, once the conformance suite has checked it against live play."""
    moment = first_moment(stage.state, 1)
    *earlier, last = (f"activate:{actor.number}", *answers)
    for answer in earlier:
        moment = moment.after(answer)
    check_preview(moment, PRESENTER, last, seeded(1, "check"))
    return preview_at(PRESENTER, moment, last)


def warnings(shown):
    notes = [note for note in shown["notes"] if note["tone"] != "neutral"]
    return {note["text"]: note.get("chance", 1) for note in notes}


def shares(bar):
    return {share["outcome"]: Fraction(share["fraction"]) for share in bar["shares"]}


def terms(shown):
    return {term["label"]: term["value"] for term in shown["terms"]}


def test_a_sprint_into_the_back_of_one_with_reach_warns_of_both_free_attacks():
    stage, runner = alone()
    spear = stage.facing(runner, "Reach", 3.0, facing=NORTH)
    found = warnings(preview(stage, runner, "sprint", onto(spear)))
    assert found["B makes a free attack on a Sprint."] == 1
    assert 0.8 < found["B makes a Reach strike."] < 1


def test_an_entanglement_is_warned_of_with_its_chance():
    stage, walker = alone(terrain=[band("entanglement", 12, 13)])
    shown = preview(stage, walker, "move", to(15, 11))
    assert warnings(shown) == {"Entanglement: A trips.": 56 / 216}
    assert shares(shown["bars"][0])["discombobulated"] == Fraction(56, 216)


def test_a_clear_move_foretells_nothing():
    stage, walker = alone()
    shown = preview(stage, walker, "move", to(15, 11))
    assert (shown["notes"], shown["bars"], shown["pose"]["y"]) == ([], [], 11)


def test_an_interception_is_warned_of_and_assumed_not_to_happen():
    stage, walker = alone()
    stage.fighter(1, at=(17.5, 13), facing=WEST).guard = Guard.MELEE
    shown = preview(stage, walker, "move", to(15, 11))
    assert warnings(shown) == {"B is On Guard, and may intercept and attack.": 1}
    assert shown["notes"][-1]["text"] == "Assumes that nobody intercepts."


def test_a_charge_shows_the_modifiers_that_it_will_really_have():
    stage, assassin = alone("Assassin", froth=(1, 0))
    victim = stage.facing(assassin, f"{PLAIN}, Shield -2", 5.0, facing=NORTH)
    shown = preview(stage, assassin, "charge", onto(victim))
    assert terms(shown) == {"Skill": "12", "Assassin": "+2", "Hits on": "14 or less"}


@pytest.mark.parametrize("key", ["powerful-blow:1", "disengage"])
def test_the_chance_that_the_stone_cannot_pay_does_not_give_the_stone_away(key):
    shown = []
    for stone in (3, 5):
        stage, fighter, _ = duel(stone=stone)
        stage.battle.spent = 2
        shown.append(preview(stage, fighter, key))
    assert shown[0] == shown[1]
    assert warnings(shown[0])["The Stone cannot pay, and the action is lost."] == 1 / 4


def test_a_recovery_has_its_odds():
    stage, fighter = alone("Shadow Walker")
    fighter.discombobulated = True
    (bar,) = preview(stage, fighter, "recover")["bars"]
    assert shares(bar) == {
        "recovers": Fraction(160, 216),
        "unharmed": Fraction(55, 216),
        "killed": Fraction(1, 216),
    }


def test_a_rider_is_warned_of_one_whose_back_he_passes():
    stage = Stage()
    rider, _ = mounted(stage)
    stage.fighter(1, at=(16.7, 11), facing=(1, 0))
    found = warnings(preview(stage, rider, "move", to(15, 7)))
    assert found == {"C makes a free attack on a passing rider.": 1}


def test_a_swimmer_is_warned_that_he_drops_his_weapons():
    stage, fighter = alone(terrain=[band("deep-water", 10, 14)])
    found = warnings(preview(stage, fighter, "move", to(15, 13)))
    assert found == {"Water: A must swim, and drops his weapons for good.": 1}


def test_a_rampage_shows_the_odds_of_those_in_its_way():
    stage, ylark = alone("Ylark Ignition")
    stage.facing(ylark, gap=3.0)
    assert "B" in [bar["label"] for bar in preview(stage, ylark, "ignite")["bars"]]


def test_the_ghost_of_a_dodge_stops_where_a_tree_stops_him():
    stage = Stage(terrain=[terrain("obstacle", 13, 11, 1, 2)])
    archer, target = stage.fighter(0, shoots=True), stage.fighter(1, at=(15, 12))
    shots = (
        first_moment(stage.state, seed).after(f"activate:{archer.number}").after("shoot:1")
        for seed in range(100)
    )
    moment = next(each for each in shots if each.decision and each.decision.kind == "dodge")
    check_preview(moment, PRESENTER, "left", seeded(1, "check"))
    ghost = preview_at(PRESENTER, moment, "left")["pose"]
    assert ghost["x"] == pytest.approx(14 + target.profile.half_size, abs=0.01)
