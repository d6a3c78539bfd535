"""The characters of a fight, for the lab."""

from collections.abc import Sequence

from wartable.kernel.state import State
from wartable.rules.age_of_magic.model.aims import FATAL
from wartable.rules.age_of_magic.model.figure import Status
from wartable.rules.age_of_magic.sequence.game import fight_of
from wartable.sdk.ledger import Entry, Ledger, Outcome


class MagicLedger(Ledger):
    damage_unit = "wound levels"

    def entries(self, state: State) -> Sequence[Entry]:
        return [Entry(f.side, f.name, f.profile.name, 0, FATAL) for f in fight_of(state).figures]

    def outcome(self, state: State) -> Outcome:
        fight = fight_of(state)
        remaining = [float(f.active or f.status is Status.HIDDEN) for f in fight.figures]
        return Outcome(remaining, fight.turn, fight.first)

    def is_encounter(self, state: State) -> bool:
        return fight_of(state).scenario.encounter
