import subprocess
import sys
from types import SimpleNamespace

import pytest

from wartable.kernel.parts import LazyPart, all_parts, part_of
from wartable.kernel.registry import find_ruleset, ruleset_ids
from wartable.rules.hordes.parts.judge import HordesJudge
from wartable.sdk.judge import Judge
from wartable.sdk.ledger import Ledger

JUDGES = "wartable.rules.hordes.parts.judge"


def listing(*parts):
    return SimpleNamespace(parts=parts)


@pytest.mark.parametrize("listed", [HordesJudge, LazyPart("Judge", f"{JUDGES}:HordesJudge")])
def test_only_a_listed_part_is_found(listed):
    assert type(part_of(listing(listed), Judge)) is HordesJudge
    assert part_of(listing(listed), Ledger) is None


def test_a_misspelt_part_is_an_error():
    with pytest.raises(TypeError, match="'Jugde' is not a kind of part"):
        LazyPart("Jugde", f"{JUDGES}:HordesJudge")
    with pytest.raises(AttributeError, match="HordesJugde"):
        all_parts(listing(LazyPart("Judge", f"{JUDGES}:HordesJugde")))
    with pytest.raises(TypeError, match="not a subclass of Ledger"):
        all_parts(listing(LazyPart("Ledger", f"{JUDGES}:HordesJudge")))


@pytest.mark.parametrize("name", ruleset_ids())
def test_every_listed_part_can_be_made(name):
    ruleset = find_ruleset(name)
    assert part_of(ruleset, Judge) in all_parts(ruleset)


@pytest.mark.slow
def test_asking_for_one_part_imports_no_other():
    program = """
import sys
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset
from wartable.sdk.judge import Judge
assert part_of(find_ruleset("hordes"), Judge)
assert "wartable.rules.hordes.parts.forces" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
