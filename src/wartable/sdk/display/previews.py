"""The parts of a preview. Its odds and warnings come from forecasts, or say what they hang on."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from copy import deepcopy
from fractions import Fraction

from wartable.kernel.decision import Spot
from wartable.kernel.dry_run import DryRun, Forecast
from wartable.kernel.moment import Moment
from wartable.kernel.ruleset import Presenter
from wartable.kernel.scene import Note, Preview, Tone
from wartable.sdk.display.bars import bar_of


def preview_at(
    presenter: Presenter, moment: Moment, answer: str | Spot, viewer: int | None = None
) -> Preview | None:
    """The preview of an answer to the waiting decision, by default for the seat that is asked."""
    decision = moment.waiting()
    seat = decision.seat if viewer is None else viewer
    view, option = moment.state.seen_by(seat), decision.resolve(answer)
    return presenter.preview(view, decision, option, DryRun(moment, answer, seat))


def blank_preview(title: str = "") -> Preview:
    return {"title": title, "terms": [], "bars": [], "notes": [], "shapes": []}


def add_note(preview: Preview, text: str) -> None:
    """An explanation, which foretells nothing."""
    preview["notes"].append({"text": text, "tone": "neutral"})


def add_open_warning(preview: Preview, text: str, tone: Tone, hangs_on: str) -> None:
    """What the rules would allow at a later time, which a dry run cannot reach.

    `hangs_on` says what must hold until then, as in "if nothing moves before their turn".
    """
    preview["notes"].append({"text": text, "tone": tone, "hangs_on": hangs_on})


def add_bar(
    preview: Preview,
    forecast: Forecast,
    subject: str,
    label: str,
    side: int,
    tones: Mapping[str, Tone],
    naming: Callable[[str], str] = str,
) -> None:
    """`naming` gives each outcome's share, and `tones` has every share, mildest first."""
    shares: defaultdict[str, Fraction] = defaultdict(Fraction)
    for outcome, chance in forecast.chances[subject].items():
        shares[naming(outcome)] += chance
    bar = bar_of(label, side, shares, tones, forecast.exact)
    if forecast.hangs_on:
        bar["hangs_on"] = forecast.hangs_on
    forecast.bars.append(deepcopy(bar))
    preview["bars"].append(bar)


def warnings_of(forecast: Forecast) -> list[Note]:
    """A warning that is certain has no `chance`."""
    notes: list[Note] = []
    for text, chance in forecast.warnings.items():
        note: Note = {"text": text, "tone": forecast.tones[text]}
        if chance < 1 or not forecast.exact:
            note["chance"] = float(chance)
            if forecast.exact:
                note["fraction"] = str(chance)
        if forecast.hangs_on:
            note["hangs_on"] = forecast.hangs_on
        notes.append(note)
    return notes


def add_findings(preview: Preview, *forecasts: Forecast) -> None:
    """The warnings of all a preview's forecasts, and then what they take for granted."""
    for forecast in forecasts:
        preview["notes"] += [n for n in warnings_of(forecast) if n not in preview["notes"]]
    if assumed := dict.fromkeys(words for each in forecasts for words in each.assumed):
        add_note(preview, f"Assumes that {'; '.join(assumed)}.")
    if margin := max((forecast.margin for forecast in forecasts), default=0.0):
        add_note(preview, f"Sampled: good to {margin:.0%} either way.")
