"""The presenter must be able to show any position and to offer every option."""

from collections.abc import Iterator

from wartable.analysis.conformance.comparison import require, require_plain_json, through_json
from wartable.kernel.decision import SPECTATOR
from wartable.kernel.generator import Generator
from wartable.kernel.json_data import Json
from wartable.kernel.moment import Moment
from wartable.kernel.ruleset import Presenter
from wartable.kernel.state import State, side_count
from wartable.sdk.display.previews import preview_at

PREVIEWS_TRIED = 2


def options_to_preview(moment: Moment, source: Generator) -> list[int]:
    count = 0 if moment.decision is None else len(moment.decision.options)
    return sorted({source.below(count) for _ in range(min(count, PREVIEWS_TRIED))})


def shown_to(seat: int, moment: Moment, presenter: Presenter, previewed: list[int]) -> Json:
    """All that the table would show the seat."""
    view, decision = moment.state.seen_by(seat), moment.decision
    shown: Json = {"scene": presenter.scene(view)}
    if decision is not None and decision.seat == seat:
        options = decision.options
        shown["prompt"] = presenter.prompt(view, decision)
        shown["labels"] = [presenter.label(view, decision, option) for option in options]
        shown["previews"] = [
            preview_at(presenter, moment, options[at].key) or {} for at in previewed
        ]
    return shown


def check_presenter(
    moment: Moment, presenter: Presenter, opening: State, source: Generator
) -> None:
    decision = moment.decision
    seat = SPECTATOR if decision is None else decision.seat
    through_json(moment.state.seen_by(seat).to_json(), "The view")
    shown = shown_to(seat, moment, presenter, options_to_preview(moment, source))
    # The table animates an event by drawing the position that it left.
    shown["replayed"] = presenter.scene(opening.restored(moment.log.position).seen_by(SPECTATOR))
    require_plain_json(through_json(shown, "What is shown"), "What is shown")
    unknown = set(_rules_named(shown)) - set(presenter.glossary())
    require(not unknown, f"The glossary lacks {sorted(unknown)}")
    scene, sides = shown["scene"], side_count(moment.state)
    require(len(scene["sides"]) == sides, "The scene does not name every side")
    require(len(scene.get("hand_sizes", scene["sides"])) == sides, "A side's hand has no size")
    if decision is None:
        return
    held = {card["id"] for card in scene.get("hand", [])}
    played = {choice["card"] for choice in shown["prompt"]["choices"] if "card" in choice}
    require(played <= held, f"A choice of {decision.kind!r} plays a card that is not in the hand")
    keys = sorted(option.key for option in decision.options + decision.for_people())
    offered = sorted({choice["key"] for choice in shown["prompt"]["choices"]})
    odd = sorted(set(keys) ^ set(offered))
    require(keys == offered, f"The prompt and the options of {decision.kind!r} disagree on {odd}")
    require(all(shown["labels"]), f"An option of {decision.kind!r} has no label")


def _rules_named(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        if data.get("rule"):
            yield data["rule"]
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            if isinstance(part, dict | list):
                yield from _rules_named(part)
