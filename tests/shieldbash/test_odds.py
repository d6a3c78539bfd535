"""`odds` against answers from a separate calculation."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from wartable.kernel.errors import BadInputError
from wartable.kernel.registry import find_ruleset

CASES = json.loads(Path(__file__).with_name("odds_cases.json").read_text())
PLAIN = "Sk 12, Mt 2d6, T 6"


def exchange(attacker, defender, action="attack", status="ready"):
    flags = {"action": action, "defender-status": status}
    return find_ruleset("shieldbash").exchange(attacker, defender, flags)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["attacker"])
def test_known_answers(case):
    odds = exchange(case["attacker"], case["defender"], case["action"], case["status"]).odds
    assert odds.exact
    assert odds.chances == [
        {outcome: Fraction(chance) for outcome, chance in case["expected"][who].items()}
        for who in ("attacker", "defender")
    ]


def test_a_parry_is_assumed_and_said():
    parried = exchange(PLAIN, f"{PLAIN}, Two Weapons")
    assert any("parries" in note for note in parried.notes)
    assert "Parry -1" in parried.notes[0]


@pytest.mark.slow
def test_two_counterattackers_are_still_exact():
    odds = exchange(f"{PLAIN}, Counterattack", f"{PLAIN}, Counterattack").odds
    assert odds.exact
    assert [sum(chances.values()) for chances in odds.chances] == [1, 1]


def test_a_built_in_profile_by_name_in_any_case():
    typed = exchange("Sk 14, Mt 2d6+2, T 6, Shield -2, Elite, Leader(3/2)", PLAIN)
    assert exchange("greybuck sergeant", PLAIN).odds.chances == typed.odds.chances


@pytest.mark.parametrize(
    ("attacker", "complaint"),
    [
        ("Greybuck Sargent", "Did you mean 'Greybuck Sergeant'"),
        ("Sk 12, T 6", "Mt missing"),
        ("Sk 12, Mt 2d8, T 6", "not a roll of six-sided dice"),
        ("Sk twelve, Mt 2d6, T 6", "skill"),
        ("Sk 12, Mt 2d6, T 0", "toughness"),
        ("Sk 12, Mt 999d6, T 6", "1 to 8 dice"),
        ("Sk 12, Sk 13, Mt 2d6, T 6", "skill is given twice"),
        (f"{PLAIN}, Shield -7", "shield"),
        (f"{PLAIN}, Scarry (2)", "Did you mean 'Scary'"),
        (f"{PLAIN}, Scary", "Scary takes one number"),
    ],
)
def test_a_malformed_profile_names_its_cause(attacker, complaint):
    with pytest.raises(BadInputError, match=complaint):
        exchange(attacker, PLAIN)


def test_a_shieldbash_needs_a_shield():
    with pytest.raises(BadInputError, match="needs a shield"):
        exchange(PLAIN, PLAIN, "shieldbash")
