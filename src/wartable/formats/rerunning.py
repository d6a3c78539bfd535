"""Runs a record's steps again under the installed rules, to see whether they ask for its dice."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from wartable.formats.record_code import PLUGIN_NOTICE, RULES_NOTICE, code_of
from wartable.formats.record_format import Record, SealedSource
from wartable.formats.recorded_steps import RecordedStep
from wartable.formats.restoring import MISFIT_NOTICE
from wartable.kernel.events import opening_event
from wartable.kernel.json_data import Json, difference
from wartable.kernel.registry import find_ruleset
from wartable.kernel.replay import Replay, TapeMisfitError
from wartable.kernel.state import State
from wartable.kernel.tape import entry_from_json

UNREADABLE = "the installed rules cannot read its position"


def has_todays_rules(record: Record, sealed: SealedSource) -> bool:
    """Whether the whole game was played under the installed code, so that every step must fit."""
    if record.code is None or sealed.rules != record.code.rules:
        return False
    changes = {MISFIT_NOTICE, RULES_NOTICE, *map(PLUGIN_NOTICE.format, record.code.plugins)}
    if any(event.facts.text in changes for event in record.events):
        return False
    # Anyone can install a ruleset, and one that is missing or broken has no rules to compare.
    with suppress(Exception):
        today = code_of(find_ruleset(record.ruleset))
        has_plugins = record.code.plugins.items() <= today["plugins"].items()
        return bool(today["rules"] == sealed.rules and has_plugins)
    return False


def misfits(
    record: Record, steps: list[RecordedStep], positions: dict[int, Json]
) -> Iterator[tuple[RecordedStep, str]]:
    """Each step that the rules do not play as it is recorded, and how they differ."""
    opening = None
    with suppress(Exception):
        opening = find_ruleset(record.ruleset).start(record.setup)
    for step in steps:
        try:
            cause = UNREADABLE if opening is None else _misfit(opening, step, positions)
        except TapeMisfitError as misfit:
            cause = str(misfit)
        except Exception:  # noqa: BLE001 - an old or forged position can hold anything
            cause = UNREADABLE
        if cause:
            yield step, cause


def _misfit(opening: State, step: RecordedStep, positions: dict[int, Json]) -> str:
    checkpoint = opening.restored(positions[step.start.number])
    if checkpoint.result() is not None:
        return "the game is already over" if step.tape or step.end else ""
    tape = [entry_from_json(entry.model_dump(exclude_none=True)) for entry in step.tape or []]
    table = Replay(checkpoint, tape, None, opening_event({}))
    table.run()
    if (table.waiting is None) == (step.end is None):
        return "the rules end it elsewhere"
    # After a take-back, the first draws may be an earlier step's.
    bags = [one.bag for one in reversed(step.cast) if not one.is_die]
    if any(ours != theirs for ours, theirs in zip(table.bags[::-1], bags, strict=False)):
        return "the rules draw from another bag"
    if step.end is not None and difference(positions[step.end.number], table.state.snapshot()):
        return "the rules lead to another position"
    return ""
