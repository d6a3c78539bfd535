"""A fight's figures, for the lab. The hidden are counted from when they appear."""

from collections.abc import Sequence

from wartable.kernel.state import State
from wartable.rules.rounds.model.figure import ENEMIES, PARTY
from wartable.rules.rounds.sequence.game import fight_of
from wartable.sdk.ledger import Entry, Ledger, Outcome


class RoundsLedger(Ledger):
    damage_unit = "Health"
    turn_unit = "Rounds"

    def entries(self, state: State) -> Sequence[Entry]:
        return [
            Entry(
                figure.side,
                figure.name,
                figure.profile.name,
                0,
                figure.profile.health,
                unimplemented=figure.profile.document["traits"],
            )
            for figure in fight_of(state).figures
        ]

    def outcome(self, state: State) -> Outcome:
        fight = fight_of(state)
        return Outcome([f.health / f.profile.health for f in fight.figures], fight.round, PARTY)

    def is_encounter(self, state: State) -> bool:
        """A force against its own double is a test of bots, so there the sides do change."""
        figures = fight_of(state).figures
        party, enemies = (
            [figure.profile for figure in figures if figure.side == side]
            for side in (PARTY, ENEMIES)
        )
        return party != enemies
