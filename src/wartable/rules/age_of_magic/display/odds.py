"""Odds from the very code that plays: what the previews and `wartable odds` read from its marks."""

from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import takewhile

from wartable.kernel.decision import NO_PIECE, Decision, Option
from wartable.kernel.dry_run import Watch, no_outcomes, no_warnings
from wartable.kernel.enumeration import Assuming, Odds, solve
from wartable.kernel.rehearsal import Run
from wartable.kernel.scene import Tone
from wartable.kernel.table import Mark
from wartable.rules.age_of_magic.combat.attack import deliver
from wartable.rules.age_of_magic.combat.harm import FIRM, KNOCKED_DOWN, KNOCKS, PAINS
from wartable.rules.age_of_magic.combat.reactions import strongest_reaction
from wartable.rules.age_of_magic.combat.rolls import swings
from wartable.rules.age_of_magic.model import events
from wartable.rules.age_of_magic.model.aims import FATAL, WOUNDS
from wartable.rules.age_of_magic.model.blow import Blow
from wartable.rules.age_of_magic.model.fight import Fight
from wartable.rules.age_of_magic.model.figure import Figure
from wartable.rules.age_of_magic.model.points import written
from wartable.rules.age_of_magic.model.questions import NO, Question
from wartable.rules.age_of_magic.sequence.game import fight_of

# Mildest first.
WOUND_TONES: dict[str, Tone] = {
    "not hit": "neutral",
    "no wound": "neutral",
    "scratch": "good",
    "light": "warning",
    "medium": "warning",
    "serious": "bad",
    "critical": "bad",
    "fatal": "grave",
}
PAIN_TONES: dict[str, Tone] = {
    "unshaken": "neutral",
    "staggered": "good",
    "stunned": "warning",
    "unconscious": "bad",
    "dead": "grave",
}
KNOCK_TONES: dict[str, Tone] = {
    "firm": "neutral",
    "off balance": "good",
    "knocked back": "warning",
    "knocked down": "bad",
}
SUCCESS_TONES: dict[str, Tone] = {"fails": "neutral", "succeeds": "good"}

_USUAL = "the usual dice are risked"
_SUREST = "the surest dice are risked"
# What a dry run takes for granted, at each question that bears on the odds.
ASSUMPTIONS = {
    "opportunity": "nobody attacks on the way",
    "passing": "the rider strikes nobody in passing",
    "aim": "it is aimed at the chest",
    "reaction": "the reaction is the strongest",
    **dict.fromkeys(("attack dice", "defence dice", "damage dice", "flame dice"), _USUAL),
    "landing": "the target lands in the first hex offered",
    "soak": "nobody Soaks",
    "area": "it has a single target",
    "selection": "it touches everyone",
    "include": "just those it is meant for are named",
    **dict.fromkeys(("casting dice", "steering dice"), _SUREST),
    **dict.fromkeys(("pain dice", "knock-back dice"), f"{_SUREST} on pain and knock-back"),
}


def watching(
    outcomes: Callable[[Run], Mapping[str, str]] = no_outcomes,
    warnings: Callable[[Run], Mapping[str, Tone]] = no_warnings,
    last_marks: Collection[tuple[str, int]] = (),
    assumptions: Mapping[str, str] = ASSUMPTIONS,
    heeds: Callable[[Run], bool] | None = None,
) -> Watch:
    def until(run: Run) -> bool:
        return run.steps > 0 or any(mark[:2] in last_marks for mark in run.marks)

    return Watch(outcomes, warnings, until, _assumed_answer, assumptions, heeds, last_marks)


def _assumed_answer(run: Run, decision: Decision) -> Option:
    if decision.kind == "reaction":
        assert isinstance(decision, Question)
        assert decision.blow is not None
        return strongest_reaction(fight_of(run.state), decision.blow.copy())
    return decision.options[-1 if decision.kind in ("opportunity", "passing", "soak") else 0]


def marks_on(marks: Iterable[Mark], figure: int) -> dict[str, int]:
    """By kind, the number that is marked on a figure before the first blow is over."""
    return {
        kind: number
        for kind, piece, number in takewhile(lambda mark: mark[0] != events.BLOW_OVER, marks)
        if piece == figure
    }


def harm_outcomes(marks: Iterable[Mark], victim: int) -> dict[str, str]:
    """How the first blow, or an enchantment, leaves its victim."""
    found = marks_on(marks, victim)
    wound = found.get(events.WOUND, 0)
    is_missed = events.MISSED in found
    is_down = wound == FATAL or events.FLOORED in found
    return {
        "hit": "fails" if is_missed else "succeeds",
        "wound": "not hit" if is_missed else WOUNDS[wound] if wound else "no wound",
        "pain": "dead" if wound == FATAL else PAINS[found.get(events.PAIN, -1)],
        "footing": KNOCKS[KNOCKED_DOWN if is_down else found.get(events.KNOCK, FIRM)],
    }


def success_of(figure: Figure) -> Callable[[Run], dict[str, str]]:
    """Reads the roll to steer or to cast."""

    def outcomes(run: Run) -> dict[str, str]:
        succeeds = events.SUCCEEDED in marks_on(run.marks, figure.number)
        return {"roll": "succeeds" if succeeds else "fails"}

    return outcomes


def blow_odds(fight: Fight, blow: Blow, reaction: Option, defence_dice: int) -> Odds:
    """The wound, the pain and the footing from a blow that has been declared, outside any game."""

    def play(table: Assuming) -> list[str]:
        trial = fight.copy()
        attacker, target = trial.figures[blow.attacker.number], trial.figures[blow.target.number]
        deliver(trial, table, blow.between(attacker, target))
        outcomes = harm_outcomes(table.marks, target.number)
        return [outcomes["wound"], outcomes["pain"], outcomes["footing"]]

    dice = Option("dice", NO_PIECE, defence_dice)
    odds = solve(play, answers={"reaction": reaction.key, "defence dice": dice.key, "soak": NO.key})
    return Odds(odds.chances, odds.samples, {})


def span_of(value: int, dice: int) -> str:
    """The least and the most that a roll can come to."""
    least, most = (written(value + swings(dice)[end][0]) for end in (0, -1))
    return f"{least} to {most}" if dice else most
