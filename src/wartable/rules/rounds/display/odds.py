"""What an action does to one target, in words."""

from collections.abc import Mapping
from fractions import Fraction

from wartable.kernel.scene import Stat, Tone
from wartable.kernel.words import signed
from wartable.rules.rounds.actions.effects import Attempt, listed
from wartable.rules.rounds.model.figure import Figure

TONES: dict[str, Tone] = {
    "unharmed": "neutral",
    "healed": "good",
    "affected": "good",
    "wounded": "warning",
    "bloodied": "bad",
    "falls": "grave",
}
_RULES = {"Defence", "Will", "Armour", "Cover", "Crowded"}


def outcome_of(before: Figure, after: Figure, succeeded: bool) -> str:
    if after.health > before.health:
        return "healed"
    if after.health == before.health:
        return "affected" if succeeded else "unharmed"
    if not after.standing:
        return "falls"
    return "bloodied" if after.bloodied else "wounded"


def terms_of(attempt: Attempt) -> list[Stat]:
    least = attempt.blow.least
    if not least:
        return []
    values = [(name, signed(amount)) for name, amount in attempt.bonuses]
    values += [(name, signed(n) if at else str(n)) for at, (name, n) in enumerate(attempt.guards)]
    terms: list[Stat] = [
        {"label": name, "value": value, "rule": name}
        if name in _RULES
        else {"label": name, "value": value}
        for name, value in values
    ]
    return [*terms, {"label": "2d6 must show", "value": f"{least} or more", "rule": "Defence"}]


def amount_in_words(attempt: Attempt, losses: Mapping[str, Fraction]) -> str:
    """`losses` has the chance of each loss of Health. Healing is less than nothing."""
    action = attempt.action
    mean = abs(float(sum(int(loss) * chance for loss, chance in losses.items())))
    if action.damage is not None:
        changes = listed(attempt.extras)
        half = ", and half on a miss" if action.half_on_miss else ""
        return f"Damage {action.damage.written()}{changes}{half}. It loses {mean:.1f} on average."
    if action.heal is not None:
        return f"Heals {action.heal.written()}. It regains {mean:.1f} on average."
    return ""
