"""Who is ahead: each side's strength is what it can deal, times what it can take."""

from __future__ import annotations

import math
from typing import Final

from wartable.kernel.decision import Decision
from wartable.kernel.evaluation import Evaluation
from wartable.kernel.state import State
from wartable.rules.rounds.bot.sparring import mettle_of
from wartable.rules.rounds.bot.worth import menace
from wartable.rules.rounds.model.fight import Fight
from wartable.rules.rounds.model.figure import ENEMIES, PARTY, Figure
from wartable.rules.rounds.sequence.game import RoundsState

_SCALE: Final = 5.4
# Health counts in full for one that suffers this much from an average attack.
_USUAL_WOUND: Final = 6.1


class RoundsEvaluation(Evaluation):
    def advantage(self, state: State) -> float:
        assert isinstance(state, RoundsState)
        party, enemies = _strength(state.fight, PARTY), _strength(state.fight, ENEMIES)
        return _SCALE * (party - enemies) / (party + enemies + 1.0)

    def turn(self, state: State) -> int:
        assert isinstance(state, RoundsState)
        return state.fight.stages

    def horizon(self) -> int:
        """Two Rounds, so that what a move or a multi-Turn Action leads to is played out."""
        return 15

    def pace(self) -> int:
        return 14000

    def is_routine(self, decision: Decision) -> bool:
        return decision.kind == "order" or decision.kind == "target"


def _strength(fight: Fight, side: int) -> float:
    deals = takes = 0.0
    for figure in fight.figures + fight.hidden:
        if figure.side == side and figure.standing:
            deals += menace(fight, figure)
            takes += _staying_power(fight, figure)
    return math.sqrt(deals * takes)


def _staying_power(fight: Fight, figure: Figure) -> float:
    toughness = _USUAL_WOUND / mettle_of(fight.rules, figure.profile, None).suffers
    return figure.health * toughness + 2.5 * figure.spell_dice
