"""What may become of a fighter, and what the odds of it take for granted."""

from wartable.kernel.scene import Tone
from wartable.rules.shieldbash.combat.outcome import UNHARMED, worst_of
from wartable.rules.shieldbash.display.wording import WORDINGS
from wartable.rules.shieldbash.model.fighter import Fighter

TONES: dict[str, Tone] = {
    "unharmed": "neutral",
    "pushed": "good",
    "wounded": "warning",
    "discombobulated": "warning",
    "incapacitated": "bad",
    "killed": "grave",
}

PREVIEW_TONES: dict[str, Tone] = {"recovers": "good", **TONES}

_NO_FROTH = "no Froth is spent on the way"
_NO_INTERCEPTION = "nobody intercepts"
_HELD = "nobody shoots from On Guard"
_FIRST = "any other choice on the way is the first on offer"
# What it means to take the first answer to each kind of question.
ASSUMPTIONS = dict.fromkeys(WORDINGS, _FIRST) | {
    "parry": "a fighter with Two Weapons parries",
    "push": "a push is straight back, and is not followed",
    "dodge": "a Dodge is to the left",
    "guard-strike": "a fighter On Guard stays so",
    "counterattack": "every Counterattack is made",
    "reach-strike": "a fighter with Reach strikes first",
    "punish": "the target punishes a Fumble, if he can",
    "rotate": "the enemy turns with a Shift",
    "press-on": "he tries to press on",
    "next-attack": "further attacks go to the first enemy in reach",
    "dead-eye": "no Skill is traded for Might",
    "bodyguard": "a bodyguard takes the blow",
    "pick-from-pair": "a shooter who can picks the one who is guarded",
    "house-rule": "no house rule that may be declined is used",
    "haggle": "the opponent accepts each use of Froth",
    "reroll-might": "no Might is rolled again",
    **dict.fromkeys(("guard-shot", "first-shot", "last-shot"), _HELD),
    **dict.fromkeys(
        ("intercept", "sprint-intercept", "sprint-strike", "guard-intercept"), _NO_INTERCEPTION
    ),
    **dict.fromkeys(("nudge-skill", "nudge-might", "ignore-push", "assassin"), _NO_FROTH),
    **dict.fromkeys(("follow-fight", "choose-dodge", "turn-to-face"), _NO_FROTH),
}


def outcome_of(before: Fighter, after: Fighter) -> str:
    """The worst that has befallen him, unless he is only the better for it."""
    worst = worst_of(before, after)
    mended = before.discombobulated > after.discombobulated or before.wounded > after.wounded
    return "recovers" if mended and worst == UNHARMED else worst
