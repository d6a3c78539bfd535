"""The outcome table, row by row, and the troop table beside it."""

import pytest

from tests.hordes.stage import EAST, WEST, Stage, box, ours, theirs
from wartable.rules.hordes.combat.factors import Combatant, Mode
from wartable.rules.hordes.combat.magic import bespell
from wartable.rules.hordes.combat.outcomes import outcome_of
from wartable.rules.hordes.model.editions import RULEBOOK, SHEET
from wartable.rules.hordes.model.element import Status
from wartable.rules.hordes.model.troops import TROOPS

HEROES = "hero aerial-hero"
AERIALS = "airboats dragons flyers god aerial-hero"
MOUNTED = "beasts behemoths hero knights paladin riders"
ANY = " ".join(TROOPS)
HEROIC = {"ensorcelled": "magician", "destroyed": f"{HEROES} paladin artillery"}
OVERRUN = {"destroyed": "warband knights"}

# What each type does when it is beaten in contact in good going, against all that it does not
# simply recoil from.
BEATEN = {
    "airboats": {"flees": "magician"},
    "artillery": {"destroyed": ANY},
    "beasts": {"destroyed": MOUNTED},
    "behemoths": {},
    "blades": {"destroyed": "warband"},
    "clerics": OVERRUN,
    "dragons": {"destroyed": f"{HEROES} paladin", "leaves": ANY},
    "flyers": {"flees": "magician"},
    "god": {"leaves": "god magician clerics", "stands": ANY},
    "hero": HEROIC,
    "aerial-hero": HEROIC,
    "hordes": OVERRUN,
    "knights": {"destroyed": "behemoths"},
    "lurkers": {"leaves": ANY},
    "water-lurkers": {"leaves": ANY},
    "magician": {"ensorcelled": "magician", "destroyed": f"{HEROES} paladin god"},
    "paladin": {"destroyed": ANY},
    "riders": {},
    "shooters": {"destroyed": MOUNTED},
    "sneakers": {"flees": ANY},
    "spears": OVERRUN,
    "warband": {"destroyed": "behemoths knights"},
    "stronghold": {"stands": AERIALS, "destroyed": ANY},
}

# AP, the moves by road, in good and bad going and across a river, and the two factors.
TABLE = """
airboats 3 500 500 500 500 5 3, artillery 3 300 200 0 100 4 4, beasts 2 400 400 400 400 3 4,
behemoths 4 400 300 200 100 4 5, blades 2 400 200 200 100 5 3, clerics 3 400 200 200 100 4 4,
dragons 4 1200 1200 1200 1200 6 6, flyers 2 1200 1200 1200 1200 2 2, god 4 1200 1200 1200 1200 6 6,
hero 4 500 500 200 100 5 5, aerial-hero 6 1200 1200 1200 1200 5 5, hordes 1 400 200 200 100 2 2,
knights 2 400 300 200 100 3 4, lurkers 1 200 200 200 100 2 2, water-lurkers 1 200 200 200 200 2 2,
magician 4 500 500 200 100 4 4, paladin 4 500 500 200 100 6 6, riders 2 500 500 200 100 3 3,
shooters 2 400 300 300 100 3 4, sneakers 3 400 300 300 100 5 3, spears 2 400 200 200 100 4 4,
warband 2 400 200 200 100 3 3, stronghold 0 0 0 0 0 6 6
"""


def fate(loser, winner, *, doubled=False, bad=False, mode=Mode.CLOSE, moved=False, edition=SHEET):
    terrain = [box("wood", 0, 0, 2400, 2400)] if bad else []
    stage = Stage(ours(loser), theirs(winner), terrain=terrain, edition=edition)
    stage[0].moved = moved
    sides = Combatant(stage[0], stage[1]), Combatant(stage[1], stage[0])
    return outcome_of(stage.battle, mode, *sides, doubled).value


def numbers(troop):
    pace = troop.pace
    return [troop.ap, pace.road, pace.good, pace.bad, pace.river, *troop.factors]


def test_the_troop_table():
    rows = [row.split() for row in TABLE.split(",")]
    expected = {name: [int(number) for number in rest] for name, *rest in rows}
    assert {name: numbers(troop) for name, troop in TROOPS.items()} == expected


@pytest.mark.parametrize("loser", TROOPS)
def test_beaten_by_every_type(loser):
    for winner in TROOPS:
        fits = (outcome for outcome, by in BEATEN[loser].items() if winner in by.split())
        assert fate(loser, winner) == next(fits, "recoils"), winner


@pytest.mark.parametrize("loser", TROOPS)
def test_doubled_by_every_type(loser):
    can_escape = loser in ("airboats", "dragons", "flyers", "god")
    for winner in TROOPS:
        is_caught = winner in f"{AERIALS} hero magician shooters".split()
        expected = "flees" if can_escape and not is_caught else "destroyed"
        if loser == "stronghold" and winner in AERIALS.split():
            expected = "stands"
        assert fate(loser, winner, doubled=True) == expected, winner


@pytest.mark.parametrize("loser", ["behemoths", "knights", "riders"])
def test_some_mounted_die_in_bad_going(loser):
    assert fate(loser, "spears", bad=True) == "destroyed"


@pytest.mark.parametrize("loser", ["clerics", "hordes", "spears", "warband"])
def test_knights_ride_nobody_down_in_bad_going(loser):
    assert fate(loser, "knights", bad=True) == "recoils"


@pytest.mark.parametrize("winner", ["shooters", "artillery", "magician"])
def test_knights_die_to_missiles_that_they_have_just_charged(winner):
    assert fate("knights", winner, moved=True) == "destroyed"
    assert fate("knights", winner, moved=True, mode=Mode.SHOT) == "recoils"


@pytest.mark.parametrize("loser", ["paladin", "artillery"])
def test_beaten_at_range_they_recoil_by_the_sheet_and_stand_by_the_rulebook(loser):
    assert fate(loser, "shooters", mode=Mode.SHOT) == "recoils"
    assert fate(loser, "shooters", mode=Mode.SHOT, edition=RULEBOOK) == "stands"
    assert fate(loser, "shooters", edition=RULEBOOK) == "destroyed"


def test_the_rulebook_overlay():
    changed = {
        name for name, troop in RULEBOOK.troops.items() if numbers(troop) != numbers(TROOPS[name])
    }
    assert changed == {"shooters", "warband", "beasts"}
    assert numbers(RULEBOOK.troops["shooters"])[1:5] == [400, 200, 200, 100]
    assert numbers(RULEBOOK.troops["warband"])[1:5] == [400, 300, 300, 100]
    assert RULEBOOK.troops["beasts"].pace.river == 100
    assert fate("hero", "stronghold", edition=RULEBOOK) == "flees"
    assert fate("behemoths", "spears", bad=True, edition=RULEBOOK) == "recoils"
    for winner in ("artillery", "dragons", "magician"):
        assert fate("behemoths", winner, edition=RULEBOOK) == "flees"


@pytest.mark.parametrize(
    ("first", "second", "dice", "edition", "outcome"),
    [
        ("hero", "aerial-hero", (3, 3), SHEET, "destroyed"),
        ("magician", "paladin", (4, 2), SHEET, "destroyed"),
        ("hero", "hero", (3, 3), RULEBOOK, "stands"),
        ("hero", "hero", (2, 2), RULEBOOK, "destroyed"),
        ("hero", "paladin", (3, 2), SHEET, "stands"),
    ],
)
def test_ties(first, second, dice, edition, outcome):
    assert Stage(ours(first), theirs(second), edition=edition).fight(*dice) == (outcome, outcome)


def test_a_spell_that_ties_with_a_paladin_harms_neither():
    stage = Stage(ours("magician"), theirs("paladin", y=800))
    # 4 + 6 against 6 + 2, and 2 for the Paladin's own ward.
    done = stage.run(lambda table: bespell(stage.battle, table, stage[1]), 6, 2)
    assert (done.first.value, done.second.value) == ("stands", "stands")


def test_exactly_half_is_doubled():
    assert Stage(ours("spears"), theirs("spears")).fight(6, 1)[1] == "destroyed"
    assert Stage(ours("spears"), theirs("spears")).fight(5, 1)[1] == "recoils"


def test_only_generals_strongholds_and_sneakers_fear_sneakers():
    assert Stage(ours("sneakers"), theirs("spears")).fight(6, 1)[1] == "stands"
    assert Stage(ours("sneakers"), theirs("spears", general=True)).fight(6, 1)[1] == "recoils"
    assert Stage(ours("sneakers"), theirs("sneakers")).fight(3, 1)[1] == "flees"
    assert Stage(ours("sneakers"), theirs("stronghold")).fight(3, 1)[1] == "destroyed"


def test_aerials_take_a_stronghold_only_with_ground_troops():
    assert Stage(ours("dragons"), theirs("stronghold")).fight(3, 1)[1] == "stands"
    stage = Stage(ours("dragons"), theirs("stronghold"), ours("hordes", 1040, 1080, EAST))
    assert stage.fight(3, 1)[1] == "destroyed"


def test_aerials_that_double_a_stronghold_do_not_take_it():
    stage = Stage(ours("dragons"), theirs("stronghold"), ours("flyers", 1040, 1080, EAST))
    assert stage.fight(6, 1)[1] == "stands"


def test_a_spell_that_doubles_a_stronghold_does_not_take_it():
    magicians = [ours("magician", x) for x in (1040, 1200, 1360)]
    stage = Stage(theirs("stronghold", y=800), *magicians)
    script = ("choose:1", "yes", "yes", 6, 1)
    stage.run(lambda table: bespell(stage.battle, table, stage[0]), *script)
    assert "doubled" in " ".join(map(str, stage.table.log))
    assert stage[0].standing


def test_ground_troops_help_to_take_a_stronghold_however_many_aerials_are_at_it():
    flyers = [ours("flyers", 1040, 1080, EAST), ours("flyers", 1360, 1080, WEST)]
    hordes = ours("hordes", y=960, facing=(0.0, 1.0))
    stage = Stage(ours("dragons"), theirs("stronghold"), *flyers, hordes)
    assert stage.fight(1, 1)[1] == "destroyed"


def test_a_supporting_rank_dies_with_the_first():
    stage = Stage(ours("spears"), theirs("warband"), ours("spears", y=1280))
    assert stage.fight(1, 6, "no") == ("destroyed", "stands")
    assert stage[2].status is Status.DESTROYED


def test_a_flank_attacker_recoils_when_its_friend_loses():
    stage = Stage(ours("spears"), theirs("blades"), ours("artillery", 1120, 1120, EAST))
    assert stage.fight(1, 3) == ("recoils", "stands")
    assert stage.front(2) == (960, 1120)
