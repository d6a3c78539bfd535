"""Copies, snapshots, records and events must each carry the whole game."""

from wartable.analysis.conformance.comparison import (
    require,
    require_plain_json,
    require_same,
    through_json,
)
from wartable.bots.random_bot import RandomBot
from wartable.formats.records import event_json, head_of, match_from, record_of
from wartable.kernel.bot import Bot
from wartable.kernel.generator import Generator
from wartable.kernel.json_data import Json, patched
from wartable.kernel.match import Match
from wartable.kernel.moment import Moment
from wartable.kernel.simulation import Simulation
from wartable.kernel.state import State

STEPS_PLAYED_ON_A_COPY = 12
DECISIONS_AFTER_A_LOAD = 6


def check_copy(moment: Moment, opening: State, source: Generator) -> None:
    state = moment.checkpoint
    snapshot = state.snapshot()
    require_plain_json(snapshot, "The snapshot")
    twin = state.copy()
    require_same(state, twin, "A copy differs from its original")
    restored = opening.restored(through_json(snapshot, "The snapshot"))
    require_same(state, restored, "A state differs from its snapshot's")
    bots: list[Bot] = [RandomBot(source) for _ in state.sides()]
    Simulation(twin, source, bots).play(STEPS_PLAYED_ON_A_COPY)
    require_same(state, restored, "Playing on in a copy changed its original")


def check_save(match: Match, source: Generator) -> None:
    record = through_json(record_of(match), "The record")
    loaded = match_from(record, ruleset=match.ruleset)
    since = match.moment.log.number
    for _ in range(DECISIONS_AFTER_A_LOAD):
        ours, theirs = _outlook(match, since), _outlook(loaded, since)
        require_same(ours, theirs, "A saved and loaded game goes on differently")
        decision = match.moment.decision
        if decision is None:
            return
        key = decision.options[source.below(len(decision.options))].key
        match, loaded = match.at(match.moment.after(key)), loaded.at(loaded.moment.after(key))


def check_events(moment: Moment, opening: State, opening_snapshot: Json) -> None:
    """At the end of a game: a reader of its stored events sees it from start to finish."""
    events = moment.log.since(0)
    changes = through_json([event.changes for event in events], "The events")
    require_same(changes[0], opening_snapshot, "Play changed the first event")
    require_same(opening.snapshot(), opening_snapshot, "Play changed the opening position")
    position: Json = {}
    for change in changes:
        position = patched(position, change)
    require_same(position, moment.state.snapshot(), "The events do not rebuild the last position")


def _outlook(match: Match, since: int) -> Json:
    moment = match.moment
    options = [] if moment.decision is None else moment.decision.options
    require(moment.log.number >= since, "The log has lost events")
    return {
        "record": head_of(match),
        "position": moment.state.snapshot(),
        "options": [option.key for option in options],
        "events": [event_json(event) for event in moment.log.since(since)],
    }
