"""Age of Magic as numbers."""

from wartable.geometry.hexes import centre, extent, heading
from wartable.rules.age_of_magic.model.fight import Fight
from wartable.rules.age_of_magic.model.figure import STUNNED, Figure, Status, penalty_of
from wartable.rules.age_of_magic.model.gear import GALLOP
from wartable.rules.age_of_magic.model.spells import DREAD, WARD
from wartable.rules.age_of_magic.reading.profiles import POINTS
from wartable.rules.age_of_magic.sequence.game import Seen
from wartable.sdk.encoding import Encoding, allegiance

VERBS = """
    advance aim area arm-grab arm-lock attack bite block brace break-free cast centre close-attack
    counter crawl decline dice drift drop-dodge end face faster finger-strike flying-kick
    forearm-block front-kick head-butt head-lock jump-back kick lance land martial-kick move no
    no-reaction parry pick-up power pull-down punch rear-kick ride ride-on rolling-dodge select
    side-step slower speak spinning-kick stand-up strike throw turn wait wheel yes
"""
QUESTIONS = "aim area centre follow-on include landing opportunity passing phase power reaction"
ROLLS = "action attack casting damage defence flame initiative knock-back pain steering"


class MagicEncoding(Encoding[Seen]):
    verbs = VERBS.split()
    kinds = (*QUESTIONS.split(), "selection", "soak", *(f"{roll} dice" for roll in ROLLS.split()))

    def table(self, view: Seen, side: int) -> list[float]:
        fight = view.fight
        return [side, fight.turn / fight.rules.turns, fight.begun, len(fight.dropped) / 4]

    def pieces(self, view: Seen, side: int) -> list[list[float]]:
        fight = view.fight
        rows = [(figure, _row(fight, figure, side)) for figure in fight.figures]
        return [[0.0] * len(row) if f.status is Status.GONE else row for f, row in rows]


def _row(fight: Fight, figure: Figure, side: int) -> list[float]:
    (x, y), (width, height) = centre(figure.hex), extent(fight.field.columns, fight.field.rows)
    weapon = figure.weapon
    return [
        figure.active,
        allegiance(figure.side, side),
        x / width,
        y / height,
        *heading(figure.facing),
        figure.number == fight.phasing,
        figure.number == fight.opener,
        figure.done,
        figure.ap / 12,
        figure.initiative / 24,
        penalty_of(figure.wounds) / 8,
        figure.shock / STUNNED,
        figure.prone,
        figure.braced,
        figure.held / 3,
        figure.steed is not None,
        figure.gait / GALLOP,
        figure.mount_ap / 6,
        0 if weapon is None else weapon.damage / 24,
        0 if weapon is None else weapon.cost / 4,
        weapon is not None and weapon.polearm,
        figure.shield is not None,
        fight.power_of(WARD, figure) / 9,
        fight.power_of(DREAD, figure) / 9,
        *(getattr(figure.profile, name) / 20 for name in POINTS),
    ]
