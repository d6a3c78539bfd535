"""Dice of any size, on every table and through a record."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.toy.race import Race, RaceState
from wartable.bots.search.stratified_dice import StratifiedDice
from wartable.formats.records import match_from, record_of
from wartable.formats.verifying import audit
from wartable.kernel.dice import Seal, SealedDice, TypedDice, commitment_to
from wartable.kernel.enumeration import solve
from wartable.kernel.errors import BadInputError, IllegalChoiceError, RunawayRuleError
from wartable.kernel.generator import seeded
from wartable.kernel.match import Match
from wartable.kernel.moment import opened
from wartable.kernel.script import Script

RULES = {
    "roll": lambda table, sides: table.roll(2, [3, sides + 1], sides),
    "faces": lambda table, sides: table.roll_faces(2, sides),
    "pool": lambda table, sides: table.pool(2, sides - 1, sides),
    "tally": lambda table, sides: table.tally(2, [1, sides - 1], sides),
}


@pytest.mark.parametrize("sides", [2, 4, 10, 20])
@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_the_odds_are_those_of_trying_every_roll(rule, sides):
    rolls = product(range(1, sides + 1), repeat=2)
    counts = Counter(str(rule(Script([list(roll)]), sides)) for roll in rolls)
    odds = solve(lambda table: [str(rule(table, sides))])
    assert odds.exact
    assert odds.chances == [{end: Fraction(ways, sides**2) for end, ways in counts.items()}]


def test_a_handful_of_large_dice_is_sampled():
    odds = solve(lambda table: [str(max(table.roll_faces(8, 100)) > 90)], samples=500)
    assert not odds.exact
    assert odds.chances[0]["True"] == pytest.approx(1 - 0.9**8, abs=0.07)


@pytest.mark.parametrize("sides", [0, 1, 1001])
def test_an_impossible_die_is_refused(sides):
    with pytest.raises(RunawayRuleError, match="from 2 to 1000 sides"):
        Script([1]).roll(1, [], sides)


def test_the_search_rolls_every_face_evenly():
    counts = Counter(StratifiedDice(7, world).total(0, 1, 10) for world in range(2000))
    assert sorted(counts) == list(range(1, 11))
    assert all(160 < count < 240 for count in counts.values())


@pytest.fixture
def begin(monkeypatch, toy_rulesets):
    """A race in which a shove rolls 2d10 and then a d6."""

    def shove(state, table, seat):
        table.roll(2, [10], 10)
        table.pool(1, 4)
        table.report("shove", "A shove.")

    def begin(dice):
        setup = {"length": 8, "starts": [0, 0]}
        moment = opened(Race().start(setup), dice).after("keep").after("keep")
        return Match(Race(), setup, moment.after("shove"))

    monkeypatch.setattr(RaceState, "shove", shove)
    return begin


def stored(match):
    return json.loads(json.dumps(record_of(match)))


def test_typed_dice_keep_their_sizes_through_a_save(begin):
    match = begin(TypedDice(seeded(1, "dice"), []))
    for wrong in ("roll:11,1", "roll:0,1", "roll:45", "roll:1,2,3", "roll:,"):
        with pytest.raises(IllegalChoiceError, match="2 numbers, each from 1 to 10"):
            match.moment.after(wrong)
    match = match_from(stored(match.at(match.moment.after("roll:10,7"))))
    facts = match.moment.after("roll:3").log.previous.facts
    assert (facts["dice"], facts["sides"]) == ([10, 7, 3], [10, 10, 6])


def test_sealed_dice_verify_and_a_changed_size_does_not(begin):
    seal = Seal(commitment_to("5" * 64, "a"), "5" * 64, ["a", "b"])
    record = stored(begin(SealedDice(seal, 0, [])))
    assert stored(match_from(record)) == record
    found = audit(record, "it", None, None)
    assert (found.problems, found.dice, sum(found.other_faces[10])) == ([], 3, 2)
    assert found.confirmed == found.steps

    shove, end = record["events"][-2:]
    shove["facts"]["sides"][0] = 12
    assert "another size" in audit(record, "it", None, None).problems[0]
    shove["facts"]["sides"][0] = 10
    roll = end["ending"]["tape"][1]
    roll["sides"] = 12
    assert "account for" in audit(record, "it", None, None).problems[0]
    roll["faces"][0] = 13
    with pytest.raises(BadInputError, match="less than or equal to 12"):
        match_from(record)
