"""Brings a record back to life, without running today's rules over its past."""

from __future__ import annotations

from wartable.formats.damage import Damage, blamed_on, check_values
from wartable.formats.record_code import notices_of_change
from wartable.formats.record_format import Cast, Record, SealedSource, TapeEntry, validated
from wartable.kernel.decision import SPECTATOR
from wartable.kernel.dice import Seal, SealedDice, TypedDice
from wartable.kernel.errors import BadInputError
from wartable.kernel.events import Event
from wartable.kernel.generator import Generator
from wartable.kernel.json_data import Json, patched
from wartable.kernel.match import Match
from wartable.kernel.moment import Moment, from_checkpoint, resumed
from wartable.kernel.registry import find_ruleset
from wartable.kernel.replay import TapeMisfitError
from wartable.kernel.ruleset import Ruleset
from wartable.kernel.state import Result, State
from wartable.kernel.tape import Entry, entry_from_json

MISFIT_NOTICE = (
    "The action in progress no longer fits the rules, so play resumes from the start of it."
)
# Each event copies the objects that it changes, so they must not grow from one to the next.
MAX_POSITION_KEYS = 2000


def restore(data: Json, ruleset: Ruleset | None) -> Match:
    record = validated(data)
    ruleset = ruleset or _installed(record.ruleset)
    check_values("setup", record.setup, nulls=True)
    with blamed_on("setup"):
        opening = ruleset.start(record.setup)
        model = opening.snapshot()
    events = _events(record, model)
    checkpoint = _position("checkpoint", record.checkpoint, opening, model)
    with blamed_on("checkpoint"):
        moment = _moment(record, checkpoint, events, model)
        for seat in (SPECTATOR, *range(len(moment.state.sides()))):
            moment.state.seen_by(seat).to_json()
    is_over = moment.decision is None
    # A tape that no longer fits has already said that the rules have changed.
    goes_on = not is_over and moment.log is events[-1]
    for notice in notices_of_change(record, ruleset, goes_on):
        moment = _with_notice(moment, notice)
    code = {} if record.code is None else record.code.model_dump(exclude_unset=True)
    return Match(ruleset, record.setup, moment, code if is_over else None)


def check_fully(match: Match) -> None:
    """Every position of its past must be one that the rules can read, and its last must draw."""
    moment = match.moment
    for event in moment.log.since(0):
        if event.changes or event.previous is None:
            with blamed_on(f"events.{event.number}.changes"):
                moment.state.restored(event.position)
    with blamed_on("checkpoint"):
        match.ruleset.presenter().scene(moment.state.seen_by(SPECTATOR))


def _with_notice(moment: Moment, text: str) -> Moment:
    """Undo stops here, or it would take the notice back."""
    facts = {"kind": "notice", "text": text}
    if moment.decision is None and any(event.facts == facts for event in moment.log.since(0)):
        return moment
    log = moment.log.followed_by(facts, moment.log.position)
    told = Moment(moment.checkpoint, moment.tape, moment.state, moment.decision, moment.dice, log)
    told.concession = moment.concession
    return told


def _moment(record: Record, checkpoint: State, events: list[Event], model: Json) -> Moment:
    dice, log = _dice(record), events[-1]
    if record.concession is not None:
        winner = record.concession.winner
        if winner not in (None, *checkpoint.sides()):
            raise Damage("concession.winner", "there is no such side")
        with blamed_on("events"):
            state = checkpoint.restored(log.position)
        moment = Moment(checkpoint, _tape(record.tape), state, None, dice, log)
        moment.concession = Result(winner, record.concession.reason)
        return moment
    try:
        moment = resumed(checkpoint, _tape(record.tape), dice, log)
    except TapeMisfitError:
        log = log.followed_by({"kind": "notice", "text": MISFIT_NOTICE}, checkpoint.snapshot())
        return from_checkpoint(checkpoint, dice, log)
    _link_undo_points(moment, record, events, model)
    return moment


def _dice(record: Record) -> Generator:
    plain, source = Generator(*record.generator), record.dice
    if source is None:
        return plain
    if isinstance(source, SealedSource):
        seal = Seal(source.commitment, source.seed, source.entropy, source.rules)
        return SealedDice(seal, source.used, _casts(source.casts))
    return TypedDice(plain, source.dice())


def _casts(casts: list[Cast]) -> list[Json]:
    return [cast.model_dump(exclude_none=True) for cast in casts]


def _installed(ruleset_id: str) -> Ruleset:
    try:
        return find_ruleset(ruleset_id)
    except BadInputError as error:
        raise Damage("ruleset", str(error), fix="Install the ruleset that it needs.") from error


def _events(record: Record, model: Json) -> list[Event]:
    if len(record.events) != record.last_event + 1:
        raise Damage("events", f"there should be {record.last_event + 1}, not {len(record.events)}")
    events: list[Event] = []
    for number, stored in enumerate(record.events):
        if stored.number != number:
            raise Damage(f"events.{number}.number", f"it should be {number}")
        check_values(f"events.{number}.changes", stored.changes, model, nulls=True)
        facts = stored.facts.model_dump(exclude_unset=True)
        check_values(f"events.{number}.facts", facts)
        event = Event(events[-1] if events else None, facts, stored.changes, stored.seen_by)
        if _widest(event.position, stored.changes) > MAX_POSITION_KEYS:
            raise Damage(f"events.{number}.changes", "the position is out of all proportion")
        if stored.ending is not None:
            if (stored.ending.back_to or 0) >= number:
                raise Damage(f"events.{number}.ending", "it should lead back to an earlier event")
            event.ending = stored.ending.model_dump(exclude_none=True)
        if stored.casts:
            event.casts = _casts(stored.casts)
        events.append(event)
    return events


def _widest(position: Json, changes: Json) -> int:
    inner = (_widest(position[k], part) for k, part in changes.items() if isinstance(part, dict))
    return max([len(position), *inner])


def _position(field: str, snapshot: Json, relative: State, model: Json) -> State:
    check_values(field, snapshot, model)
    with blamed_on(field):
        state = relative.restored(snapshot)
        faults = state.faults()
    if faults:
        raise Damage(field, f"the position is impossible: {faults[0]}")
    return state


def _tape(entries: list[TapeEntry]) -> list[Entry]:
    return [entry_from_json(entry.model_dump(exclude_none=True)) for entry in entries]


def _dice_at(dice: Generator, undone: list[Event]) -> Generator:
    """No undo crosses a roll, so the same dice are to come. Undone events give back their casts."""
    if not isinstance(dice, SealedDice):
        return dice
    casts = [cast for event in undone for cast in event.casts or []]
    return SealedDice(dice.seal, dice.counter, casts + dice.casts)


def _link_undo_points(moment: Moment, record: Record, events: list[Event], model: Json) -> None:
    """Undo reaches back as far as the stored points still fit the rules."""
    later = moment
    for at, point in enumerate(record.undo):
        field = f"undo.{at}"
        if point.last_event > later.log.number:
            raise Damage(f"{field}.last_event", "it is later than the moment that it precedes")
        check_values(f"{field}.checkpoint", point.checkpoint, model, nulls=True)
        snapshot = patched(record.checkpoint, point.checkpoint)
        checkpoint = _position(f"{field}.checkpoint", snapshot, moment.checkpoint, model)
        dice = _dice_at(moment.dice, events[point.last_event + 1 :])
        with blamed_on(field):
            try:
                earlier = resumed(checkpoint, _tape(point.tape), dice, events[point.last_event])
            except TapeMisfitError:
                return
        if earlier.decision is None:
            raise Damage(f"{field}.checkpoint", "the game is already over there")
        later.before = earlier
        later = earlier
