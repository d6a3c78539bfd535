"""Each kind of preview, against what live play then does."""

from fractions import Fraction

import pytest

from tests.ninth_age.stage import Stage, box, entry, regiment
from wartable.analysis.conformance.previews import check_preview
from wartable.geometry.shapes import REAR
from wartable.kernel.generator import seeded
from wartable.kernel.moment import first_moment
from wartable.rules.ninth_age.display import fights
from wartable.rules.ninth_age.model.ability import Ability
from wartable.rules.ninth_age.model.battle import Phase
from wartable.rules.ninth_age.ruleset import NinthAge
from wartable.sdk.display.previews import preview_at

PRESENTER = NinthAge().presenter()
RIDERS = regiment("Riders", ["Crossbow"], 5, troop_type="cavalry", movement=8, ballistic_skill=3)


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(fights, "SAMPLES", 40)


def after(stage, *answers, seed=1):
    moment = first_moment(stage.state, seed)
    for answer in answers:
        moment = moment.after(answer)
    return moment


def checked(moment, key):
    check_preview(moment, PRESENTER, key, seeded(1, "previews"))
    return preview_at(PRESENTER, moment, key)


def shares(bar):
    return {share["outcome"]: Fraction(share["fraction"]) for share in bar["shares"]}


def warnings(preview):
    notes = [note for note in preview["notes"] if note["tone"] != "neutral"]
    return {note["text"]: Fraction(note.get("fraction", 1)) for note in notes}


def said(preview):
    return " ".join(note["text"] for note in preview["notes"])


def facing(ours, theirs, away, **more):
    stage = Stage(ours, theirs, **more)
    first, second = (
        side[0] if isinstance(side[0], str) else side[0]["profile"] for side in (ours, theirs)
    )
    stage.put(first, 30, 30)
    stage.put(second, 30, 30 - away)
    return stage


def test_a_charge_says_what_it_assumes_and_what_its_round_hangs_on():
    preview = checked(after(facing(["Rats-at-Arms"], ["Billmen"], 12), "unit:0"), "charge:1")
    charge, ours, _ = preview["bars"]
    assert shares(charge) == {"goes home": Fraction(21, 36), "falls short": Fraction(15, 36)}
    assert ours["hangs_on"].startswith("if it goes home")
    assert "Assumes that whoever is charged holds." in said(preview)


def test_a_charge_hangs_on_one_in_front_of_it_that_may_fall_short():
    stage = facing(
        [entry("Rats-at-Arms", 20, 5), entry("Riders", 5, 5)], ["Billmen"], 12, profiles=[RIDERS]
    )
    stage.put("Riders", 30, 33.5)
    preview = checked(after(stage, "unit:0", "charge:2", "hold", "unit:1"), "charge:2")
    blocked = Fraction(15, 36)
    assert shares(preview["bars"][0])["finds no room"] == blocked
    assert warnings(preview)["Riders find no room to charge."] == blocked
    assert warnings(preview)["The charge of Rats-at-Arms goes home first."] == 1 - blocked
    assert "rolled first: Rats-at-Arms" in said(preview)
    assert "with Rats-at-Arms" in preview["bars"][1]["hangs_on"]


def test_a_fugitive_may_be_run_down_by_either_of_two_chargers():
    stage = facing(["Rats-at-Arms", "Slaves"], ["Billmen"], 2)
    stage.put("Slaves", 37, 31)
    moment = after(stage, "unit:0", "charge:2")
    assert set(shares(checked(moment, "flee")["bars"][0])) == {"gets away", "is caught"}
    assert shares(checked(moment, "hold")["bars"][0]) == {"goes home": 1}
    moment = next(
        moment
        for seed in range(50)
        if (moment := after(stage, "unit:0", "charge:2", "flee", seed=seed)).decision.kind
        == "charger"
    )
    preview = checked(moment.after("unit:1"), "charge:2")
    assert "Billmen are run down by Rats-at-Arms." in warnings(preview)
    assert "finds its target gone" in shares(preview["bars"][0])


def test_the_end_of_charges_warns_of_frenzy():
    stage = facing(
        [entry("Zealots", 5)],
        ["Billmen"],
        8,
        profiles=[regiment("Zealots", ["Frenzy"], 5, leadership=7)],
    )
    assert warnings(checked(after(stage), "end")) == {
        "Frenzy: Zealots charge all the same.": Fraction(15, 36)
    }


def test_a_march_shows_its_test_its_woods_and_who_could_then_charge():
    woods = [box("woods", 20, 18, 33, 29)]
    stage = Stage([entry("Riders", 5, 5)], ["Billmen", "Crossbowmen"], woods, [RIDERS])
    for name, x, y in [("Riders", 30, 30), ("Billmen", 38, 27), ("Crossbowmen", 30, 6)]:
        stage.put(name, x, y)
    stage.battle.phase = Phase.MOVES
    preview = checked(after(stage, "unit:0"), "march")
    assert sum(shares(preview["bars"][0]).values()) == 1
    found = warnings(preview)
    assert found["After a march it cannot shoot."] == 1
    assert found["It loses a Wound or more."] == 1 - Fraction(5, 6) ** 5
    assert preview["notes"][-1]["text"].startswith("Crossbowmen could charge its front")
    assert preview["notes"][-1]["hangs_on"]


def test_a_character_who_must_march_to_join_may_be_held_back():
    stage = facing(["Chief", "Rats-at-Arms"], ["Billmen"], 6)
    chief, rats = stage["Chief"].number, stage["Rats-at-Arms"].number
    stage.put("Rats-at-Arms", 40, 30)
    stage.battle.phase = Phase.MOVES
    preview = checked(after(stage, f"unit:{chief}"), f"join:{rats}")
    joins = shares(preview["bars"][0])["joins"]
    assert 0 < joins < 1
    assert warnings(preview) == {"Rats-at-Arms can then move no further this turn.": joins}


@pytest.mark.parametrize("options", [(), ("Musician",)])
def test_a_reform_warns_that_it_may_end_the_turn(options):
    stage = facing([entry("Rats-at-Arms", 20, 5, *options)], ["Billmen"], 20)
    stage.battle.phase = Phase.MOVES
    (chance,) = warnings(checked(after(stage, "unit:0"), "reform")).values()
    assert (chance < 1) == bool(options)


def test_a_shot_is_exact_although_a_panic_may_follow():
    stage = facing([entry("Crossbowmen", 10, 10)], ["Slaves"], 10)
    stage.battle.phase = Phase.SHOOTING
    preview = checked(after(stage, "unit:0"), "shoot:1")
    assert shares(preview["bars"][0])["no harm"] == Fraction(2, 3) ** 10


def test_a_round_and_a_pursuit():
    stage = Stage([entry("Gate Guard", 10, 5), "Chief"], [entry("Billmen", 15, 5, "Champion")])
    stage.join("Chief", stage.put("Gate Guard", 30, 40))
    stage.clash("Gate Guard", stage.put("Billmen", 30, 24), REAR, charging=True)
    stage.battle.phase = Phase.COMBAT
    preview = checked(after(stage), f"challenge:{stage['Chief'].number}")
    assert len(preview["bars"]) == 2
    assert "the Challenge is accepted" in said(preview)
    for seed in range(50):
        moment = after(stage, seed=seed)
        while moment.decision.kind in ("challenge", "allocate"):
            moment = moment.after(moment.decision.options[0].key)
        if moment.decision.kind == "pursue":
            break
    assert shares(checked(moment, "pursue:2")["bars"][0])["overtakes"] == Fraction(721, 1296)
    assert set(shares(checked(moment, "restrain")["bars"][0])) == {"obeys", "does not"}


def test_random_movement_shows_whom_it_may_hit():
    stage = facing(["Dreadmill"], ["Billmen"], 10)
    stage.battle.phase = Phase.COMPULSORY
    assert shares(checked(after(stage), "head")["bars"][0])["hits Billmen"] == Fraction(135, 216)


def test_the_round_after_a_charge_through_woods_is_that_of_the_whole_unit():
    woods = [box("woods", 20, 26, 40, 28)]
    stage = facing([entry("Riders", 10, 5)], ["Billmen"], 6, terrain=woods, profiles=[RIDERS])
    assert "charge 1, ranks 1" in said(checked(after(stage, "unit:0"), "charge:1"))


class Curse(Ability):
    def targets(self, battle, bearer):
        return battle.troops(1 - bearer.side)

    def act(self, battle, table, bearer, target):
        return "cursed" if table.pool(1, 5) else "spared"


def test_an_abilitys_action_shows_what_it_gives():
    stage = facing(["Chief"], ["Billmen"], 10)
    stage["Chief"].profile.take(Curse("Curse"))
    stage.battle.phase = Phase.ACTIONS
    moment = after(stage, "unit:0")
    bar = checked(moment, moment.decision.options[0].key)["bars"][0]
    assert shares(bar)["cursed"] == Fraction(1, 3)
