from fractions import Fraction

import pytest

from wartable.analysis.lab.odds import subjects_of
from wartable.kernel.enumeration import Odds
from wartable.kernel.ruleset import Exchange


def test_wounds_have_a_mean_and_the_chance_of_so_many_or_more_with_rare_ends_merged():
    rare = Fraction(1, 10_000)
    chances = {"0": rare, "1": Fraction(1, 4) - rare, "2": Fraction(1, 2)}
    chances |= {"3": Fraction(1, 4) - rare, "10": rare}
    exchange = Exchange([("wounds", "Them")], list(chances), Odds([chances], 0, {}), [])
    (subject,) = subjects_of(exchange)
    assert [(row.outcome, row.chance, row.at_least) for row in subject.rows] == [
        ("≤1", 0.25, 1),
        ("2", 0.5, 0.75),
        ("3+", 0.25, 0.25),
    ]
    assert subject.mean == pytest.approx(2.0006)


def test_a_profile_is_taken_from_a_file(command, tmp_path):
    (tmp_path / "list.csv").write_text("name,skill,might,toughness\nAsh,9,2d6,5\nOak,14,3d6,8\n")
    line = "odds shieldbash --json --defender Linebuck --attacker"
    listed, typed = command(line, f"{tmp_path}/list.csv:Oak"), command(line, "Sk 14, Mt 3d6, T 8")
    assert listed.json["defender"] == typed.json["defender"]
