"""Nothing that a seat is shown may change when a secret from it does."""

from wartable.analysis.conformance.comparison import require_same
from wartable.analysis.conformance.presentation import options_to_preview, shown_to
from wartable.kernel.decision import SPECTATOR
from wartable.kernel.generator import Generator
from wartable.kernel.json_data import Json
from wartable.kernel.moment import Moment
from wartable.kernel.ruleset import Ruleset


def check_secrets(moment: Moment, ruleset: Ruleset, source: Generator) -> None:
    presenter = ruleset.presenter()
    previewed = options_to_preview(moment, source)
    for seat in range(len(moment.state.sides())):
        problem = f"A secret from seat {seat} changes"
        # Sampling keeps only games with the same view, so it would hide a leak in the view itself.
        redrawn = moment.checkpoint.resampled(seat, source)
        for viewer in (seat, SPECTATOR):
            views = (state.seen_by(viewer).to_json() for state in (moment.checkpoint, redrawn))
            require_same(next(views), next(views), f"{problem} the view of seat {viewer}")
        twin = moment.sample(seat, source)
        require_same(_known_to(seat, moment), _known_to(seat, twin), f"{problem} what it is asked")
        ours, theirs = (shown_to(seat, each, presenter, previewed) for each in (moment, twin))
        require_same(ours, theirs, f"{problem} what it is shown")
        ours, theirs = (_advice(seat, each, ruleset, source.copy()) for each in (moment, twin))
        require_same(ours, theirs, f"{problem} its bot's choice")
        _check_reveals(seat, moment, twin, source)


def _check_reveals(seat: int, moment: Moment, twin: Moment, source: Generator) -> None:
    """A choice that can be taken back must have taught the seat nothing."""
    if moment.decision is None or twin.decision is None:
        return
    options = moment.decision.options
    key = options[source.below(len(options))].key
    if all(option.key != key for option in twin.decision.options):
        return
    after = moment.after(key)
    if after.before is not None:
        ours, theirs = _learnt(seat, moment, after), _learnt(seat, twin, twin.after(key))
        problem = f"{key!r} reveals a secret to seat {seat}, yet can be undone"
        causes = "A rule lacks `table.reveal()`, or takes chance from elsewhere than its table"
        require_same(ours, theirs, f"{problem}. {causes}")


def _known_to(seat: int, moment: Moment) -> Json:
    known: Json = {"view": moment.state.seen_by(seat).to_json()}
    decision = moment.decision
    if decision is not None:
        known["question"] = [decision.kind, decision.seat]
        if decision.seat == seat:
            known["options"] = [option.key for option in decision.options]
            known["takes_spots"] = decision.takes_spots()
    return known


def _learnt(seat: int, before: Moment, after: Moment) -> Json:
    events = after.log.since(before.log.number + 1)
    told = [event.facts for event in events if event.is_seen_by(seat)]
    return {**_known_to(seat, after), "events": told}


def _advice(seat: int, moment: Moment, ruleset: Ruleset, source: Generator) -> Json:
    decision = moment.decision
    if decision is None or decision.seat != seat:
        return {}
    return {"key": ruleset.scripted_bot(source).choose(moment.state.seen_by(seat), decision).key}
