"""A fight's figures, for the lab. The hidden are counted from when they appear."""

from collections.abc import Sequence

from wartable.rules.rounds.model.figure import ENEMIES, PARTY
from wartable.rules.rounds.sequence.game import RoundsState
from wartable.sdk.ledger import Entry, Ledger, Outcome


class RoundsLedger(Ledger[RoundsState]):
    damage_unit = "Health"
    turn_unit = "Rounds"

    def entries(self, state: RoundsState) -> Sequence[Entry]:
        return [
            Entry(
                figure.side,
                figure.name,
                figure.profile.name,
                0,
                figure.profile.health,
                unimplemented=figure.profile.document["traits"],
            )
            for figure in state.fight.figures
        ]

    def outcome(self, state: RoundsState) -> Outcome:
        fight = state.fight
        return Outcome([f.health / f.profile.health for f in fight.figures], fight.round, PARTY)

    def is_encounter(self, state: RoundsState) -> bool:
        """A force against its own double is a test of bots, so there the sides do change."""
        figures = state.fight.figures
        party, enemies = (
            [figure.profile for figure in figures if figure.side == side]
            for side in (PARTY, ENEMIES)
        )
        return party != enemies
