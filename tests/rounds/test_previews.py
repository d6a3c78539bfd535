"""Previews and the bot's figures, against what play does."""

from fractions import Fraction

import pytest

from tests.rounds.stage import HEX, JAB, RITUAL, RULESET, Stage, at, box, someone
from wartable.analysis.conformance.previews import check_preview
from wartable.kernel.dry_run import DryRun, Watch
from wartable.kernel.generator import seeded
from wartable.rules.rounds.bot.prospects import prospect_of
from wartable.rules.rounds.bot.worth import menace
from wartable.sdk.display.previews import preview_at

PRESENTER = RULESET.presenter()
SWORD = {"name": "Sword", "range": 30, "roll": "defence", "bonus": 2, "damage": "1d6"}
BLAST = {**SWORD, "name": "Blast", "area": 4, "damage": "4d6", "target": "anyone"}
BLAST |= {"half_on_miss": True}


def shown(stage, label, place=None):
    """The preview, once it has been checked against play."""
    moment, answer = stage.match.moment, stage.offered(for_people=True)[label]
    if place is not None:
        moment, answer = moment.after(answer), place
    check_preview(moment, PRESENTER, answer, seeded(1, "test"))
    return preview_at(PRESENTER, moment, answer)


def warnings(preview):
    return [
        note["text"] for note in (preview or {"notes": []})["notes"] if note["tone"] != "neutral"
    ]


def shares(bar):
    return {share["outcome"]: share["fraction"] for share in bar["shares"]}


def test_an_attack_has_its_terms_its_odds_and_its_mean():
    stage = Stage([someone("Ann", 5, actions=[SWORD])], [someone("Orc", 20, defence=9, health=4)])
    preview = shown(stage, "Sword on Orc")
    assert preview["terms"][-1]["value"] == "7 or more"
    expected = {"unharmed": "5/12", "wounded": "7/72", "bloodied": "7/36", "falls": "7/24"}
    assert shares(preview["bars"][0]) == expected
    assert "hangs_on" not in preview["bars"][0]
    assert preview["notes"][0]["text"] == "Damage 1d6. It loses 1.8 on average."


def test_an_area_has_exact_odds_for_each_of_many_and_warns_of_friends():
    party = [someone("Ann", 5, actions=[BLAST]), someone("Bob", 18, band="slow")]
    orcs = [someone(f"Orc {name}", 20, y) for name, y in zip("ABCD", (7, 9, 11, 13), strict=True)]
    preview = shown(Stage(party, orcs), "Blast", at(20))
    assert len(preview["bars"]) == 5
    assert len({str(shares(bar)) for bar in preview["bars"]}) == 1
    assert warnings(preview) == ["It also catches Bob."]


def test_an_area_strikes_all_at_once():
    ward = {**HEX, "name": "Ward", "target": "ally", "condition": {"name": "Warded", "armour": 5}}
    priest = someone("Priest", 20, health=1, band="fast", actions=[ward])
    flare = {**JAB, "name": "Flare", "area": 4, "damage": "8"}
    stage = Stage([someone("Ann", 5, actions=[flare])], [priest, someone("Orc", 22)])
    stage.do("Ward on Orc").end_turns()
    assert "Flare" in shown(stage, "Flare", at(21))["title"]
    assert stage.do("Flare", at(21))["Orc"].health == 17


def test_a_multi_turn_action_says_when_it_lands_and_what_gives_it_up():
    stage = Stage()
    preview = shown(stage, "Ritual on Orc")
    assert warnings(preview) == ["It lands after 2 more Turns, on whoever is there then."]
    assert preview["bars"][0]["hangs_on"] == "as things stand"
    stage.do("Ritual on Orc").end_turns(2)
    assert warnings(shown(stage, "Taunt on Orc")) == []
    for label in ("Jab on Orc", "Move", "End Turn"):
        assert warnings(shown(stage, label)) == ["This gives up Ritual."]


def test_a_finished_action_whose_target_has_got_away_has_no_odds():
    ritual = {**RITUAL, "turns": 2, "range": 15}
    stage = Stage([someone("Ann", 5, actions=[ritual])]).do("Ritual on Orc")
    stage.do("Move", at(24)).do("End Turn")
    preview = shown(stage, "Finish Ritual")
    assert (preview["bars"], warnings(preview)) == ([], ["Ritual has lost its target."])


def test_the_last_instant_action_warns_of_each_spell_that_it_does_not_keep_up():
    curse = {**HEX, "name": "Curse", "condition": {"name": "Cursed", "defence": -1}}
    stage = Stage([someone("Ann", 5, actions=[HEX, curse, JAB])])
    stage.do("Hex on Orc").do("Curse on Orc").end_turns()
    assert warnings(shown(stage, "Jab on Orc")) == []
    assert len(warnings(shown(stage, "End Turn"))) == 2
    preview = shown(stage.do("Jab on Orc"), "Concentration on Hex")
    assert warnings(preview) == ["Curse will end, for want of Concentration."]


def test_a_move_under_an_area_that_will_not_land_on_it_has_no_warning_of_that():
    slow_blast = {**BLAST, "timing": "multi-turn", "turns": 2}
    stage = Stage([someone("Ann", 5, actions=[slow_blast])]).do("Blast", at(8)).end_turns()
    assert warnings(shown(stage, "Move", at(7))) == ["This gives up Blast."]
    stage = Stage([someone("Ann", 5, actions=[BLAST]), someone("Bob", 15)]).do("All at once")
    stage.do("Blast", at(9)).do("That is all")
    assert warnings(shown(stage, "Move", at(11))) == []


def test_a_declared_order_says_that_it_is_for_later_and_a_move_warns_of_it():
    ogre = someone("Ogre", 20, band="slow", tells="as-its-band", actions=[BLAST])
    stage = Stage(enemies=[ogre], terrain=[box("brush", 6, 8, 9, 12)])
    assert shown(stage, "Blast", at(8))["bars"][0]["hangs_on"] == "as things stand"
    stage.do("Blast", at(8)).do("That is all")
    preview = shown(stage, "Move", at(7))
    assert warnings(preview) == ["It ends under Ogre's Blast.", "It ends in Cover."]
    assert preview["notes"][0]["text"] == "Rough ground takes 1.0 m more."


@pytest.mark.parametrize(
    ("action", "target"),
    [
        (SWORD, {"armour": 4}),
        (SWORD, {"health": 3}),
        ({**SWORD, "half_on_miss": True, "damage": "2d6"}, {"defence": 13, "armour": 2}),
        ({**SWORD, "roll": "will"}, {"armour": 3}),
    ],
)
def test_the_bot_expects_the_mean_of_the_exact_odds(action, target):
    stage = Stage([someone("Ann", 5, actions=[action])], [someone("Orc", 20, **target)])
    ann, orc = stage["Ann"], stage["Orc"]
    watch = Watch(lambda run: {"loss": str(orc.health - run.state.fight.figures[1].health)})
    forecast = DryRun(stage.match.moment, stage.offered()["Sword on Orc"], 0).forecast(watch)
    mean = sum(Fraction(loss) * chance for loss, chance in forecast.chances["loss"].items())
    sword = next(action for action in ann.profile.actions if action.name == "Sword")
    expected = prospect_of(stage.fight, ann, sword, orc).damage.mean_up_to(orc.health)
    assert expected == pytest.approx(float(mean))


def test_a_foes_menace_counts_its_aim_its_features_and_its_turn():
    def feared(action, **profile):
        stage = Stage(enemies=[someone("Orc", 20, actions=[action], **profile)])
        return menace(stage.fight, stage["Orc"])

    brute = [{"kind": "ability", "name": "Brute", "damage": 2}]
    assert feared({**SWORD, "timing": "save"}) < feared(SWORD) < feared({**SWORD, "bonus": 5})
    assert feared(SWORD) < feared(SWORD, house_rules=brute)
