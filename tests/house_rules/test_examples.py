"""Dodge, Press on, Control area and Stakes, as their plug-ins define them."""

import pytest

from tests.shieldbash.stage import SMALL, SOUTH, Stage, duel, to
from wartable.analysis.conformance.suite import Trial, check_games
from wartable.kernel.errors import IllegalChoiceError
from wartable.kernel.registry import find_ruleset

pytestmark = pytest.mark.usefixtures("examples")

MISS, HIT, FELLING = 13, 10, 12


def test_a_miss_lets_him_dodge_two_inches_with_no_parting_strike():
    stage, attacker, dodger = duel(his="Dodge")
    y = dodger.at[1]
    stage.act(attacker, "attack:1", MISS, "yes", to(15, y - 2, SOUTH))
    assert dodger.at == (15, round(y - 2, 3))
    assert stage.asked[-1].seat == 1


def test_he_dodges_no_further_than_two_inches():
    stage, attacker, dodger = duel(his="Dodge")
    with pytest.raises(IllegalChoiceError, match='He can go 2"'):
        stage.act(attacker, "attack:1", MISS, "yes", to(15, dodger.at[1] - 3))


def test_he_may_dodge_a_shot_that_misses():
    stage = Stage()
    archer = stage.fighter(0, shoots=True)
    dodger = stage.facing(archer, "Dodge", gap=3)
    stage.act(archer, "shoot:1", MISS, "yes", to(16.5, dodger.at[1]))
    assert dodger.at[0] == 16.5


def test_a_hit_gives_no_dodge():
    stage, attacker, _ = duel(his="Dodge")
    table = stage.act(attacker, "attack:1", HIT, 2)
    assert "house-rule" not in [question.kind for question in table.asked]


def test_a_miss_while_he_is_moving_gives_no_dodge():
    stage, leaver, _ = duel("Dodge")
    table = stage.act(leaver, "break-away", to(15, 18), MISS)
    assert leaver.at == (15, 18)
    assert "house-rule" not in [question.kind for question in table.asked]


def test_he_presses_on_into_the_next_enemy_after_felling_one():
    stage, attacker, _ = duel("Press on")
    further = stage.fighter(1, at=(17.2, 15))
    stage.act(attacker, "attack:1", HIT, FELLING, "yes", to(17.2, 15, (0.0, 0.0)))
    assert attacker.touches(stage.fighter_of(further))


def test_he_does_not_press_on_past_one_who_is_only_discombobulated():
    stage, attacker, enemy = duel("Press on")
    stage.act(attacker, "attack:1", HIT, 8)
    assert (enemy.condition, attacker.at) == ("discombobulated", (15, 15))


def led_fighter(leader_at):
    stage = Stage()
    fighter = stage.fighter(0)
    stage.fighter(0, "Control area (6)", at=leader_at)
    places = [(15, 15 - SMALL), (15 + SMALL, 15), (15 - SMALL, 15)]
    return stage, fighter, [stage.fighter(1, at=place) for place in places]


def test_a_friend_in_the_control_area_makes_one_more_attack_and_only_one():
    stage, fighter, enemies = led_fighter((15, 20))
    stage.act(fighter, "attack:2", HIT, FELLING, "fighter:3", HIT, FELLING)
    assert [enemy.condition for enemy in enemies] == ["incapacitated", "incapacitated", "fine"]


def test_a_friend_outside_the_control_area_makes_none():
    stage, fighter, enemies = led_fighter((15, 23))
    stage.act(fighter, "attack:2", HIT, FELLING)
    assert [enemy.condition for enemy in enemies] == ["incapacitated", "fine", "fine"]


def test_the_question_can_be_set_to_always_for_each_rule_alone():
    stage, attacker, _ = duel(his="Dodge")
    question = stage.act(attacker, "attack:1", MISS, "no").asked[-1]
    presenter = find_ruleset("shieldbash").presenter()
    prompt = presenter.prompt(stage.state.seen_by(1), question)
    assert prompt["text"] == 'Dodge: Does B move up to 2"?'
    assert prompt["reaction"]["kind"] == "house-rule:Dodge"
    assert "sends its target" in presenter.glossary()["Dodge"]
    assert "When an attack misses him" in presenter.glossary()["Dodge"]


def test_stakes_change_the_odds_against_horse_alone():
    hordes, flags = find_ruleset("hordes"), {"going": "good", "edition": "sheet"}
    assert "stakes −1" in hordes.exchange("Knights", "Shooters, Stakes", flags).notes[0]
    assert "stakes" not in hordes.exchange("Blades", "Shooters, Stakes", flags).notes[0]


def test_games_full_of_the_examples_conform():
    abilities = ["Dodge", "Press on", "Control area (8)"]
    profile = {"name": "Duellist", "skill": 11, "might": "3d6", "toughness": 5, "points": 20}
    force = {
        "name": "Duellists",
        "fighters": [{"profile": "Duellist", "count": 4}],
        "profiles": [profile | {"abilities": abilities}],
    }
    ruleset = find_ruleset("shieldbash")
    setup = ruleset.prepare("first-game", [force, force], (), 0)
    trials = [Trial(setup, seed, ("scripted", "scripted")) for seed in range(2)]
    findings = check_games(ruleset, trials, scrutiny=0.02)
    assert findings.failures == []
