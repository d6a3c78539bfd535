"""`wartable odds hordes` against a separate calculation, and against players' published tables."""

import json
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from tests.hordes.stage import Stage, ours, theirs
from wartable.kernel.errors import BadInputError
from wartable.kernel.registry import find_ruleset
from wartable.rules.hordes.combat.factors import close_combat
from wartable.rules.hordes.combat.outcomes import verdict

CASES = json.loads(Path(__file__).with_name("odds_cases.json").read_text())


def chances(attacker, defender, going="good", edition="sheet"):
    flags = {"going": going, "edition": edition}
    return find_ruleset("hordes").exchange(attacker, defender, flags).odds.chances


def tally(own, other):
    """Out of 36, between two Spears whose factors have been brought to these."""
    stage = Stage(ours("spears"), theirs("spears"))
    combat = close_combat(stage.battle, stage[0], stage[1])
    combat.first.add("test", own - 4)
    combat.second.add("test", other - 4)
    names = {
        ("stands", "destroyed"): "double",
        ("stands", "recoils"): "win",
        ("stands", "stands"): "tie",
        ("recoils", "stands"): "lose",
        ("destroyed", "stands"): "doubled",
    }
    verdicts = (verdict(stage.battle, combat, *dice) for dice in product(range(1, 7), repeat=2))
    return Counter(names[first.value, second.value] for first, second in verdicts)


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=lambda case: "-".join(case["wartable"][3::2]))
def test_the_command_gives_the_expected_odds(case):
    command = [sys.executable, "-m", "wartable", *case["wartable"], "--json"]
    answer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert answer["exact"]
    assert {side: answer[side] for side in case["expected"]} == case["expected"]


@pytest.mark.parametrize(
    ("difference", "wins", "ties", "losses"),
    [
        (0, 15, 6, 15),
        (1, 21, 5, 10),
        (2, 26, 4, 6),
        (3, 30, 3, 3),
        (4, 33, 2, 1),
        (5, 35, 1, 0),
        (6, 36, 0, 0),
    ],
)
def test_wins_by_the_difference_in_factors(difference, wins, ties, losses):
    counts = tally(2 + difference, 2)
    found = (counts["double"] + counts["win"], counts["tie"], counts["lose"] + counts["doubled"])
    assert found == (wins, ties, losses)


def test_the_lowest_factor_that_can_double_each_defender():
    lowest = [min(f for f in range(-4, 12) if tally(f, d)["double"]) for d in range(1, 7)]
    assert lowest == [-2, 0, 2, 4, 6, 8]


def test_four_against_two():
    assert tally(4, 2) == {"double": 9, "win": 17, "tie": 4, "lose": 6}


@pytest.mark.parametrize(("own", "doubles"), [(5, [2, 6, 12, 18]), (6, [1, 4, 9, 15])])
def test_doubling_as_the_enemy_factor_drops(own, doubles):
    counts = [tally(own, other)["double"] for other in range(8, -1, -1)]
    assert [count for count in counts if count][:4] == doubles


def test_the_rulebook_changes_the_odds_of_two_heroes():
    sheet, rulebook = chances("hero", "hero")[0], chances("hero", "hero", edition="rulebook")[0]
    assert (sheet["destroyed"], rulebook["destroyed"]) == (Fraction(21, 36), Fraction(18, 36))


def test_a_stronghold_can_be_attacked_but_cannot_attack():
    assert chances("Blade", "stronghold")[1]["destroyed"] == Fraction(10, 36)
    with pytest.raises(BadInputError, match="cannot attack"):
        chances("stronghold", "blades")


def test_a_misspelt_type_is_refused_with_the_likely_one():
    with pytest.raises(BadInputError, match="Did you mean 'knights'"):
        chances("nights", "spears")
