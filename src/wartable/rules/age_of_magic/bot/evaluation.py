"""A fight, as the trained judge is told of it."""

from __future__ import annotations

from typing import Final

from wartable.geometry.hexes import centre, heading
from wartable.kernel.decision import NO_PIECE
from wartable.kernel.judge_features import Features, Terms, Token
from wartable.kernel.state import State
from wartable.kernel.trained_evaluation import TrainedEvaluation
from wartable.rules.age_of_magic.bot.features import (
    AP,
    BEHIND,
    FELLING,
    OF_A_FIGURE,
    PRONE,
    acting_figure,
    numbers_of,
)
from wartable.rules.age_of_magic.model.figure import STUNNED, Figure, Status, penalty_of
from wartable.rules.age_of_magic.sequence.game import fight_of

TERMS: Final = Terms(OF_A_FIGURE, 32)
VIGOUR: Final = TERMS.add("vigour", 3.0, ("keeps you unhurt", "stands to wound a foe"))
AP_LEFT: Final = TERMS.add("AP left", 0.6, ("saves AP", "makes them spend AP"))
THREAT: Final = TERMS.add("chance to fell", 1.0, ("sets up a blow", "blunts their next blow"))
AT_THE_REAR: Final = TERMS.add("at a foe's rear", 0.3, ("gets behind a foe", "guards your back"))
DOWN: Final = TERMS.add("prone", -0.6, ("gets you on your feet", "stands to knock a foe down"))
# The last foe falls a step before the fight ends.
ALONE: Final = TERMS.add("no foe is left", 60.0, ("stands to end the fight", "keeps you alive"))

# In hexes.
_USUAL_MOVE: Final = 3.0


class MagicEvaluation(TrainedEvaluation):
    def __init__(self) -> None:
        super().__init__(TERMS)

    def describe(self, state: State) -> Features:
        fight = fight_of(state)
        standing = [f for f in fight.figures if f.active or f.status is Status.HIDDEN]
        counts, acting = [0, 0], acting_figure(fight)
        for figure in standing:
            counts[figure.side] += 1
        to_move = NO_PIECE if acting == NO_PIECE else fight.figures[acting].side
        features = Features(TERMS, 2, to_move, fight.turn / (fight.rules.turns + 1), _USUAL_MOVE)
        if not counts[0] or not counts[1]:
            for side in range(2):
                features.measures[side][ALONE] = 1.0 if counts[side] else 0.0
            return features
        # A lead fades as the draw comes near, so whoever has it does not wait for a better chance.
        features.stakes = 1.0 - features.lateness * features.lateness
        for figure in standing:
            token, own = _token(figure, 2.0 / len(standing)), features.measures[figure.side]
            row = token.numbers = numbers_of(fight, figure, counts, acting)
            features.tokens.append(token)
            own[VIGOUR] += 0.5 * token.worth * token.health
            own[AP_LEFT] += token.worth * row[AP]
            own[THREAT] += token.worth * row[FELLING]
            own[AT_THE_REAR] += token.worth * row[BEHIND]
            own[DOWN] += token.worth * row[PRONE]
        return features

    def turn(self, state: State) -> int:
        return fight_of(state).beats

    def horizon(self) -> int:
        """One action. The dice of any more would drown the differences between plans."""
        return 1

    def pace(self) -> int:
        return 12500

    def loyalty(self) -> float:
        return 0.005

    def weighing_effort(self) -> int:
        return 8


def _token(figure: Figure, worth: float) -> Token:
    x, y = centre(figure.hex)
    health = max(0.1, 1.0 - 0.7 * penalty_of(figure.wounds) / STUNNED)
    token = Token(figure.number, figure.side, x, y, worth, health)
    token.facing_x, token.facing_y = heading(figure.facing)
    token.range, token.pace = 1.0, float(max(1, figure.ap))
    return token
