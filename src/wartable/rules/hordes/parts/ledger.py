"""A battle's elements, as the lab counts them."""

from wartable.rules.hordes.sequence.game import HordesState
from wartable.sdk.ledger import Entry, Ledger, Outcome

BESPELLING = {"Bespelling": ("bespell",)}
NO_SIDE = -1


class HordesLedger(Ledger[HordesState]):
    damage_unit = "losses"
    turn_unit = "bounds"

    def entries(self, state: HordesState) -> list[Entry]:
        # Each army lists a stronghold, but only the defender's is ever on the table.
        return [
            Entry(
                NO_SIDE if recruit.troop.stronghold else recruit.side,
                recruit.name,
                recruit.title or recruit.troop.name,
                recruit.troop.ap,
                chosen_abilities=BESPELLING if recruit.troop.bespells else {},
            )
            for recruit in state.battle.scenario.recruits
        ]

    def outcome(self, state: HordesState) -> Outcome:
        battle = state.battle
        remaining = [0 if element.is_lost() else 1 for element in battle.elements]
        return Outcome(remaining, battle.bound, battle.defender)
