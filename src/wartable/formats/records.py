"""Records: a game as JSON-ready data, and as a file.

A record is `{**head_of(match), "setup": ..., "events": [...]}`, so a store can write the set-up
once, append events and replace the head. It shares data with its game: do not change it in place.
"""

from __future__ import annotations

import json
from pathlib import Path

from wartable.formats.atomic import write_atomically
from wartable.formats.damage import Damage
from wartable.formats.record_code import code_of
from wartable.formats.record_format import FORMAT, VERSION
from wartable.formats.restoring import check_fully, restore
from wartable.kernel.dice import SealedDice, TypedDice
from wartable.kernel.errors import BadInputError, DamagedRecordError
from wartable.kernel.events import Event, opening_event
from wartable.kernel.json_data import Json, difference
from wartable.kernel.match import Match
from wartable.kernel.moment import Moment
from wartable.kernel.ruleset import Ruleset


def record_of(match: Match) -> Json:
    events = [event_json(event) for event in match.moment.log.since(0)]
    return {**head_of(match), "setup": match.setup, "events": events}


def head_of(match: Match) -> Json:
    """The part of a record that each decision replaces. It does not grow with the game."""
    moment = match.moment
    snapshot = moment.checkpoint.snapshot()
    head = {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": match.ruleset.id,
        "checkpoint": snapshot,
        "tape": [entry.to_json() for entry in moment.tape],
        "generator": moment.dice.words(),
        "last_event": moment.log.number,
        "undo": _undo_points(moment, snapshot),
    }
    if code := code_of(match.ruleset) if match.code is None else match.code:
        head["code"] = code
    if isinstance(moment.dice, SealedDice | TypedDice):
        head["dice"] = moment.dice.to_json()
    if moment.concession is not None:
        head["concession"] = {
            "winner": moment.concession.winner,
            "reason": moment.concession.reason,
        }
    return head


def position_of(match: Match) -> Json:
    """A record of the game as it stands, with no past: all that a worker process needs."""
    moment = match.moment
    log = opening_event(moment.checkpoint.snapshot())
    bare = Moment(moment.checkpoint, moment.tape, moment.state, moment.decision, moment.dice, log)
    bare.concession = moment.concession
    return record_of(match.at(bare))


def event_json(event: Event) -> Json:
    stored = {
        "number": event.number,
        "facts": event.facts,
        "changes": event.changes,
        "seen_by": event.seen_by,
    }
    if event.ending is not None:
        stored["ending"] = event.ending
    if event.casts:
        stored["casts"] = event.casts
    return stored


def match_from(record: Json, source: str = "The record", ruleset: Ruleset | None = None) -> Match:
    """The game in a record, under `ruleset` or else the installed one that it names.

    If its code has changed or its tape no longer fits, the game has more events than the record,
    the first a "notice".
    `source` is what a DamagedRecordError calls the record.
    """
    try:
        return restore(record, ruleset)
    except Damage as damage:
        raise damage.of(source) from damage.__cause__


def imported_match(record: Json, source: str) -> Match:
    """As `match_from`, for a record that has been in someone's hands. Its past is checked too."""
    match = match_from(record, source)
    try:
        check_fully(match)
    except Damage as damage:
        raise damage.of(source) from damage.__cause__
    return match


def save_match(match: Match, path: Path) -> None:
    text = json.dumps(record_of(match), separators=(",", ":"), allow_nan=False)
    try:
        write_atomically(path, text + "\n")
    except OSError as error:
        raise BadInputError(f"{path} cannot be written: {error.strerror}.") from error


def load_match(path: Path) -> Match:
    return imported_match(read_record(path), str(path))


def read_record(path: Path) -> Json:
    """A file's JSON, which is yet to be checked."""
    try:
        return parsed_record(path.read_bytes(), str(path))
    except OSError as error:
        raise BadInputError(f"{path} cannot be read: {error.strerror}.") from error


def parsed_record(data: bytes, source: str) -> Json:
    try:
        record: Json = json.loads(data)
    except json.JSONDecodeError as error:
        place = f"Line {error.lineno}, column {error.colno}"
        cause = f"it is cut short or is not JSON ({error.msg})"
        raise Damage(place, cause).of(source) from error
    except (ValueError, RecursionError) as error:
        raise DamagedRecordError(
            f"{source} cannot be opened. It is not a record's JSON."
        ) from error
    return record


def _undo_points(moment: Moment, snapshot: Json) -> list[Json]:
    """The moments that undo returns to, latest first."""
    points: list[Json] = []
    checkpoint = moment.checkpoint
    patch: Json = {}
    earlier = moment.before
    while earlier is not None:
        if earlier.checkpoint is not checkpoint:
            checkpoint = earlier.checkpoint
            patch = difference(snapshot, checkpoint.snapshot())
        tape = [entry.to_json() for entry in earlier.tape]
        points.append({"checkpoint": patch, "tape": tape, "last_event": earlier.log.number})
        earlier = earlier.before
    return points
