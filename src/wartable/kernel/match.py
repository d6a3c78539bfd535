"""A live game together with what it was set up from: all that a record holds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wartable.kernel.json_data import Json
from wartable.kernel.moment import Moment, first_moment
from wartable.kernel.registry import find_ruleset
from wartable.kernel.ruleset import Ruleset, Source


class Match(NamedTuple):
    ruleset: Ruleset
    setup: Json
    moment: Moment
    # Of a finished game that was opened: the code that its record names. None means today's.
    code: Json | None = None

    def at(self, moment: Moment) -> Match:
        return Match(self.ruleset, self.setup, moment)


def start_match(
    ruleset_id: str,
    seed: int,
    scenario: Source | None = None,
    forces: Sequence[Source] | None = None,
    settings: Sequence[str] = (),
) -> Match:
    ruleset = find_ruleset(ruleset_id)
    setup = ruleset.prepare(scenario, forces, settings, seed)
    return Match(ruleset, setup, first_moment(ruleset.start(setup), seed))
