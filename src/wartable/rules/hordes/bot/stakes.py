"""A side's risk in a combat, as the judge counts it."""

from __future__ import annotations

from typing import Final

from wartable.rules.hordes.bot.risks import Risk, risks_of
from wartable.rules.hordes.combat.factors import Combat
from wartable.rules.hordes.model.battle import Battle

# A Horde can be replaced, so its loss is worth less than its AP.
_HORDE: Final = 0.35


class Stakes:
    """Its chance of the lower total, the AP that it can expect to lose, and the risk to a vital."""

    def __init__(self, risk: Risk) -> None:
        self.beaten: Final = risk.beaten
        self.ap = 0.0
        self.vital = 0.0
        for element, chance in risk.losses:
            troop = element.troop
            self.ap += chance * (_HORDE if troop.kind == "hordes" else float(troop.ap))
            if element.recruit.general or troop.stronghold:
                self.vital += chance


def stakes_of(battle: Battle, combat: Combat, scratch: Battle) -> tuple[Stakes, Stakes]:
    first, second = risks_of(battle, combat, scratch)
    return (Stakes(first), Stakes(second))
