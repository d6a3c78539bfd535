"""The preview of an enchantment at each stage of its casting."""

from wartable.kernel.decision import NO_PIECE, Option
from wartable.kernel.dry_run import DryRun, Forecast, no_warnings
from wartable.kernel.rehearsal import Run
from wartable.kernel.scene import Preview, Tone
from wartable.rules.age_of_magic.combat.rolls import formula, surest_dice
from wartable.rules.age_of_magic.combat.values import casting_value
from wartable.rules.age_of_magic.display.drafts import enchantment_of
from wartable.rules.age_of_magic.display.highlights import power_lights
from wartable.rules.age_of_magic.display.odds import (
    KNOCK_TONES,
    SUCCESS_TONES,
    WOUND_TONES,
    harm_outcomes,
    marks_on,
    success_of,
    watching,
)
from wartable.rules.age_of_magic.display.pieces import drawn_pose
from wartable.rules.age_of_magic.model import events
from wartable.rules.age_of_magic.model.fight import Fight
from wartable.rules.age_of_magic.model.figure import Figure
from wartable.rules.age_of_magic.model.points import signed, written
from wartable.rules.age_of_magic.model.questions import Question
from wartable.rules.age_of_magic.model.spells import FLAME, Enchantment, Spell
from wartable.sdk.display.previews import add_bar, add_findings

MOST_BARS = 3
_PLACED = ("centre", "include", "casting dice")


def casting_preview(
    preview: Preview, fight: Fight, question: Question, option: Option, dry_run: DryRun
) -> Preview | None:
    if question.enchantment is None:
        return None
    caster, enchantment = fight.figures[question.piece], enchantment_of(fight, question, option)
    spell, needed = enchantment.spell, enchantment.difficulty()
    value = casting_value(fight, caster, spell)
    dice = option.variant if option.verb == "dice" else surest_dice(fight, value, [needed])
    labels = (spell.name, "Power", enchantment.area.name, "Selective")
    rules = (spell.name, "Enchantments", "Areas", "Areas")
    parts = zip(labels, enchantment.difficulties(), rules, strict=True)
    preview["title"] = f"{spell.name} at Power {enchantment.power}"
    preview["terms"] = [
        {"label": label, "value": signed(amount), "rule": rule}
        for label, amount, rule in parts
        if amount
    ]
    label = f"{formula(value, dice)} against difficulty"
    preview["terms"].append({"label": label, "value": written(needed), "rule": "Dice"})
    if question.kind == "centre":
        # The caster stays where he is, though the pointer is placing something.
        preview["pose"] = drawn_pose(fight, caster)
    is_placed = question.kind in _PLACED
    touched: dict[int, int] = {}

    def warnings(run: Run) -> dict[str, Tone]:
        powers = {piece: power for kind, piece, power in run.marks if kind == events.TOUCHED}
        touched.update(powers)
        return _touches(fight, enchantment, powers)

    watch = watching(
        success_of(caster), warnings if is_placed else no_warnings, {(events.CAST, NO_PIECE)}
    )
    forecasts = [dry_run.forecast(watch)]
    add_bar(preview, forecasts[0], "roll", caster.name, caster.side, SUCCESS_TONES)
    if is_placed:
        preview["shapes"] = power_lights(fight, enchantment)
    if not spell.turns:
        figures = [fight.figures[number] for number in touched]
        victims = [each for each in figures if spell is FLAME or not each.prone][:MOST_BARS]
        forecasts += [_add_victim(preview, dry_run, victim, spell) for victim in victims]
    add_findings(preview, *forecasts)
    return preview


def _touches(fight: Fight, enchantment: Enchantment, powers: dict[int, int]) -> dict[str, Tone]:
    warnings: dict[str, Tone] = {}
    for meant in (True, False):
        names = [
            f"{fight.figures[number].name} ({power})"
            for number, power in powers.items()
            if ((fight.figures[number].side == enchantment.side) == enchantment.spell.friendly)
            == meant
        ]
        if names:
            text = f"It {'touches' if meant else 'also catches'} {', '.join(names)}."
            warnings[text] = "good" if meant else "bad"
    return warnings


def _add_victim(preview: Preview, dry_run: DryRun, victim: Figure, spell: Spell) -> Forecast:
    """The rolls for the other victims are not heeded, so the odds are exact in any crowd."""
    number = victim.number
    subject, last, tones = ("footing", events.KNOCK, KNOCK_TONES)
    if spell is FLAME:
        subject, last, tones = ("wound", events.WOUND, WOUND_TONES)

    def outcomes(run: Run) -> dict[str, str]:
        is_touched = events.TOUCHED in marks_on(run.marks, number)
        return {subject: harm_outcomes(run.marks, number)[subject] if is_touched else "not hit"}

    def heeds(run: Run) -> bool:
        return not run.marks or run.marks[-1][:2] == (events.STRUCK, number)

    forecast = dry_run.forecast(watching(outcomes, last_marks={(last, number)}, heeds=heeds))
    add_bar(preview, forecast, subject, victim.name, victim.side, {"not hit": "neutral", **tones})
    return forecast
