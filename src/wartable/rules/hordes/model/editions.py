"""The reference sheet's rules, and the `rulebook` option as an overlay on them."""

from __future__ import annotations

from typing import Final

from wartable.rules.hordes.model.troops import TROOPS, Clause, Outcome, Pace, Troop, When


class Edition:
    def __init__(self, troops: dict[str, Troop]) -> None:
        self.troops: Final = troops

    def is_tie_fatal(self, total: int) -> bool:
        """For two Heroes, or a Magician and a Paladin, in close combat."""
        return True


class Rulebook(Edition):
    def is_tie_fatal(self, total: int) -> bool:
        return total % 2 == 1


def _amendments() -> dict[str, Troop]:
    amended = [
        TROOPS["shooters"].amended(pace=Pace(400, 200, 200, 100)),
        TROOPS["warband"].amended(pace=Pace(400, 300, 300, 100)),
        TROOPS["beasts"].amended(pace=Pace(400, 400, 400, 100)),
        TROOPS["behemoths"].amended(beaten=[Clause(Outcome.FLEES, "artillery dragons magician")]),
    ]
    repulsed = Clause(Outcome.FLEES, "stronghold")
    unshaken = Clause(Outcome.STANDS, "", When.AT_RANGE)
    for troop_id, clause in (
        ("hero", repulsed),
        ("aerial-hero", repulsed),
        ("paladin", unshaken),
        ("artillery", unshaken),
    ):
        amended.append(TROOPS[troop_id].amended(beaten=[*TROOPS[troop_id].beaten, clause]))
    return {troop.id: troop for troop in amended}


SHEET: Final = Edition(TROOPS)
RULEBOOK: Final = Rulebook({**TROOPS, **_amendments()})
