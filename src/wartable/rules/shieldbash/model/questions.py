"""The questions that the rules put to a commander. `display/wording.py` words each kind."""

from __future__ import annotations

from typing import Final

from wartable.geometry.paths import Path
from wartable.geometry.shapes import NEVER, Base
from wartable.kernel.decision import NO_PIECE, Decision, Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.model.attack import Attack
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.scenario import MOST_FIGHTERS, NEUTRAL

YES: Final = Option("yes")
NO: Final = Option("no")
DONE: Final = Option("done")


def options_by_piece(verb: str, variant: int = 0) -> list[Option]:
    """An option for every fighter there could be. Options never change, so menus share these."""
    return [Option(verb, piece, variant) for piece in range(MOST_FIGHTERS)]


class Question(Decision):
    """A decision about one fighter, `piece`, and often a second, `other`."""

    def __init__(
        self,
        kind: str,
        side: int,
        options: list[Option],
        piece: int = NO_PIECE,
        other: int = NO_PIECE,
        detail: str = "",
    ) -> None:
        super().__init__(kind, side, options, piece)
        self.other: Final = other
        self.detail: Final = detail


class AttackQuestion(Question):
    """A choice that is made before an attack is rolled, so its odds can be shown."""

    def __init__(self, kind: str, chooser: Fighter, options: list[Option], attack: Attack) -> None:
        other = attack.target if chooser is attack.attacker else attack.attacker
        super().__init__(kind, chooser.side, options, chooser.number, other.number, attack.name)
        self.attack: Final = attack


class Way(Option):
    """An option that leaves a fighter at `end`."""

    def __init__(self, verb: str, piece: int, variant: int, end: Base, path: Path | None) -> None:
        super().__init__(verb, piece, variant)
        self.end: Final = end
        self.path: Final = path
        # It is up to an inch longer than he may move, which costs a Froth.
        self.stretched = False
        # How far along it a bottleneck begins.
        self.squeeze = NEVER


def decide(table: Table, question: Question) -> Option:
    """The commander's answer. A fighter with no commander takes the default."""
    return question.options[0] if question.seat == NEUTRAL else table.ask(question)


def decide_way(table: Table, question: Question) -> Way:
    way = decide(table, question)
    assert isinstance(way, Way)
    return way


def ask_before(
    table: Table, kind: str, chooser: Fighter, attack: Attack, options: list[Option]
) -> Option:
    return decide(table, AttackQuestion(kind, chooser, options, attack))


def confirm(
    table: Table,
    kind: str,
    fighter: Fighter,
    other: Fighter | None = None,
    detail: str = "",
    default: bool = False,
) -> bool:
    """Ask a fighter's commander for a yes or a no."""
    options = [YES, NO] if default else [NO, YES]
    about = NO_PIECE if other is None else other.number
    question = Question(kind, fighter.side, options, fighter.number, about, detail)
    return decide(table, question).verb == "yes"


def choose_fighter(
    table: Table,
    kind: str,
    asker: Fighter,
    fighters: list[Fighter],
    may_stop: bool = False,
    about: Fighter | None = None,
) -> Fighter | None:
    """One of some fighters, picked by `asker`'s commander, or None if he may stop and does."""
    if not fighters:
        return None
    options = [Option("fighter", fighter.number) for fighter in fighters]
    if may_stop:
        options.append(DONE)
    other = NO_PIECE if about is None else about.number
    picked = decide(table, Question(kind, asker.side, options, asker.number, other)).piece
    for fighter in fighters:
        if fighter.number == picked:
            return fighter
    return None
