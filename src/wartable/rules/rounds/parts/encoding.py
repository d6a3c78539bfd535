"""Skirmish rounds as numbers."""

from wartable.kernel.decision import NO_PIECE
from wartable.rules.rounds.model.fight import INTENTIONS, STAGES, Fight
from wartable.rules.rounds.model.figure import Figure
from wartable.rules.rounds.model.profile import BANDS
from wartable.rules.rounds.sequence.game import Seen
from wartable.sdk.encoding import Encoding, allegiance

VERBS = """
    1-turn aim approach close concentrate continue end free go instant keep multi-turn next save
    target together
"""
KINDS = "act aim intend move order plan target"


class RoundsEncoding(Encoding[Seen]):
    verbs = VERBS.split()
    kinds = KINDS.split()

    def table(self, view: Seen, side: int) -> list[float]:
        fight = view.fight
        return [
            side,
            fight.round / fight.rules.rounds,
            fight.surprise,
            fight.phase == INTENTIONS,
            fight.together,
            *(fight.stage == stage for stage in range(STAGES)),
        ]

    def pieces(self, view: Seen, side: int) -> list[list[float]]:
        rows = [_row(view.fight, figure, side) for figure in view.fight.figures]
        return rows + [[0.0] * len(rows[0])] * (view.fight.scenario.cast - len(rows))


def _row(fight: Fight, figure: Figure, side: int) -> list[float]:
    profile = figure.profile
    return [
        figure.standing,
        allegiance(figure.side, side),
        figure.x / fight.field.width,
        figure.y / fight.field.height,
        # Nobody has a facing.
        0.0,
        0.0,
        figure.health / profile.health,
        figure.health / 50,
        profile.defence / 12,
        profile.will / 12,
        figure.armour() / 4,
        figure.speed() / 10,
        profile.reach / 20,
        figure.spell_dice / 10,
        *(profile.band == band for band in range(len(BANDS))),
        figure.waiting,
        figure.number == fight.acting,
        figure.instants / 2,
        figure.saves,
        figure.whole_turn,
        figure.work is not None,
        len(figure.marks) / 3,
        fight.rival_of(figure) != NO_PIECE,
        sum(other.quarry == figure.number for other in fight.figures) / 4,
    ]
