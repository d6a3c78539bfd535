"""Every installed ruleset. `make test` runs this folder both compiled and interpreted."""

import json
from pathlib import Path

import pytest

from wartable import is_compiled
from wartable.analysis.conformance.signature import signature
from wartable.analysis.conformance.suite import check_games, standard_trials, variants
from wartable.kernel.registry import find_ruleset, ruleset_ids

pytestmark = pytest.mark.slow

SHARDS = 4
FEWEST_GAMES = 16


@pytest.mark.parametrize("shard", range(SHARDS))
@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_random_games_conform(ruleset_id, shard, tmp_path):
    ruleset = find_ruleset(ruleset_id)
    seeds = range(shard, max(FEWEST_GAMES, len(variants(ruleset))), SHARDS)
    # Interpreted play is twenty times slower, and the signature shows that it is the same play.
    seeds = seeds if is_compiled() else seeds[:1]
    trials = standard_trials(ruleset, seeds)
    findings = check_games(ruleset, trials, scrutiny=0.02, failures_to=tmp_path)
    assert (findings.games, findings.failures) == (len(seeds), [])


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_seeds_play_the_games_that_they_did(ruleset_id):
    known = json.loads(Path(__file__).with_name("signatures.json").read_text())
    advice = "If rules or bots were meant to change, run `make signature`."
    assert signature(ruleset_id) == known.get(ruleset_id), advice
