"""All that players read must be in a person's words: logs, prompts, moves and rolls."""

import re
from collections.abc import Iterable

from wartable.analysis.conformance.comparison import require
from wartable.kernel.decision import NO_PIECE, SPECTATOR, Spot
from wartable.kernel.dice import TypedDice
from wartable.kernel.moment import Moment, resumed
from wartable.kernel.replay import RollRequest
from wartable.kernel.ruleset import Presenter
from wartable.kernel.scene import Scene
from wartable.sdk.display.rolls import purpose_of, roll_prompt
from wartable.sdk.display.sentences import deed_of, sentence_of

ROLLS_FOLLOWED = 12
_COUNTED = (
    "dice|files|ranks|models|units|elements|figures|fighters|pieces|hexes|paces|inches|points|PIPs"
    "|Surges|turns|rounds|cards|attacks|shots|hits|wounds|casualties"
)
# A name is replaced by this and a number, since names are their writers' own affair.
_NAME = "Name§"
_FAULTS = {
    "has an arrow": re.compile(r"→|->|=>"),
    # Not in "Round 1 ends" or "a 1 hits", where 1 counts nothing.
    "counts one as many": re.compile(
        rf"(?:^|\b(?!an? )[a-z]+ |[,:;.] |\()1 (?:{_COUNTED})\b|\b1 dice\b", re.MULTILINE
    ),
    # Not in "Strike, then Move, then Move", where a step really is taken twice.
    "repeats itself": re.compile(
        r"\b(?!had |that |then [A-Z])([^\W\d]{2,}(?: [^\W\d]+)*),? \1\b(?![§'-])"
        rf"|(\([^()]+\)) \2|({_NAME}\d+§)(?: \3(?!')|\. \3:)"
    ),
    "has a gap or a stray mark": re.compile(r"[{}]|  |\(\)| [,;:]| \.(?!\d)|[!?]\.|[^.]\.\.(?!\.)"),
}


def fault_in(text: str, names: Iterable[str] = ()) -> str:
    """What is wrong with a text, or nothing."""
    for at, name in enumerate(sorted(set(names) - {""}, key=len, reverse=True)):
        text = re.sub(rf"(?<![\w§]){re.escape(name)}(?![\w§])", f"{_NAME}{at}§", text)
    return next((fault for fault, pattern in _FAULTS.items() if pattern.search(text)), "")


def check_words(moment: Moment, presenter: Presenter, answer: str | Spot) -> None:
    """The waiting prompt, the answer's sentence, and the rolls that the answer leads to."""
    decision = moment.waiting()
    view = moment.state.seen_by(decision.seat)
    scene, prompt = presenter.scene(view), presenter.prompt(view, decision)
    labels = [choice["label"] for choice in prompt["choices"]]
    reasons = [line["reason"] for line in prompt["unavailable"]]
    _require_sound([prompt["text"], *labels, *reasons], scene, f"The prompt of {decision.kind!r}")
    options = [decision.resolve(answer), *decision.for_people()]
    deeds = [deed_of(presenter, scene, view, decision, option) for option in options]
    for sentence in (sentence_of(scene, [deed]) for deed in deeds):
        _require_sound([sentence], scene, f"A move of {decision.kind!r}")
        is_quoted = prompt["text"] in sentence and prompt["text"].endswith("?")
        require(not is_quoted, f"A move is named by its prompt: {sentence!r}")
    _check_rolls(moment, presenter, answer)


def check_log(moment: Moment, presenter: Presenter) -> None:
    scene = presenter.scene(moment.state.seen_by(SPECTATOR))
    _require_sound({event.facts["text"] for event in moment.log.since(0)}, scene, "The log")


def _check_rolls(moment: Moment, presenter: Presenter, answer: str | Spot) -> None:
    dice = TypedDice(moment.dice, [])
    later = resumed(moment.checkpoint, moment.tape, dice, moment.log).after(answer)
    for _ in range(ROLLS_FOLLOWED):
        if not isinstance(later.decision, RollRequest):
            return
        scene = presenter.scene(later.state.seen_by(SPECTATOR))
        text, purpose = roll_prompt(scene, later)[0]["text"], purpose_of(scene, later)
        require(
            purpose is not None and bool(purpose.words or purpose.piece != NO_PIECE),
            f"A roll has no purpose: {text!r} Announce it, or name a piece in its report",
        )
        _require_sound([text], scene, "A roll's prompt")
        later = later.after("roll")


def _require_sound(texts: Iterable[str], scene: Scene, what: str) -> None:
    names = [piece["name"] for piece in scene["pieces"].values()] + scene["sides"]
    for text in sorted(texts):
        # Most texts are sound as they stand, and only the rest need their names taken out.
        if (fault_in(text) or ". " in text) and (fault := fault_in(text, names)):
            require(False, f"{what} {fault}: {text!r}")
