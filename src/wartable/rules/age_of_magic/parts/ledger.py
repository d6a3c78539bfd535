"""The characters of a fight, for the lab."""

from collections.abc import Sequence

from wartable.rules.age_of_magic.model.aims import FATAL
from wartable.rules.age_of_magic.model.figure import Status
from wartable.rules.age_of_magic.sequence.game import AgeOfMagicState
from wartable.sdk.ledger import Entry, Ledger, Outcome


class MagicLedger(Ledger[AgeOfMagicState]):
    damage_unit = "wound levels"

    def entries(self, state: AgeOfMagicState) -> Sequence[Entry]:
        return [Entry(f.side, f.name, f.profile.name, 0, FATAL) for f in state.fight.figures]

    def outcome(self, state: AgeOfMagicState) -> Outcome:
        fight = state.fight
        remaining = [float(f.active or f.status is Status.HIDDEN) for f in fight.figures]
        return Outcome(remaining, fight.turn, fight.first)

    def is_encounter(self, state: AgeOfMagicState) -> bool:
        return state.fight.scenario.encounter
