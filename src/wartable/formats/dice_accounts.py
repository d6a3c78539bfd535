"""Ties every number that was cast to a roll or a draw on its step's tape.

A number that nothing asked for is how a host would throw away a die that they did not like.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, takewhile

from wartable.formats.recorded_steps import RULINGS, Number, RecordedStep
from wartable.formats.restoring import MISFIT_NOTICE
from wartable.kernel.decision import EVERYONE


def unaccounted(steps: list[RecordedStep], has_master: bool) -> Iterator[str]:
    """A sentence for each step whose dice cannot be as an honest server would have cast them."""
    places = {step.start.number: at for at, step in enumerate(steps)}
    for at, step in enumerate(steps):
        if step.back_to is not None and places.get(step.back_to, at) >= at:
            yield f"{step.name} goes back to no earlier step."
        elif step.back_to is not None and not _is_announced(step):
            yield f"{step.name} follows a take-back that the players were not told of."
        elif step.tape is None:
            yield from _broken_off(step, _left_over(steps, at), has_master)
        else:
            yield from _against_tape(step, _left_over(steps, at), _standing(steps, places, at))


def _is_announced(step: RecordedStep) -> bool:
    return any(one.facts.kind == "notice" and one.seen_by == EVERYONE for one in step.events[:1])


def _left_over(steps: list[RecordedStep], at: int) -> list[Number]:
    """What may be left from a step that was broken off, since no event had yet taken it."""
    if at == 0 or steps[at - 1].tape is not None or not steps[at].cast:
        return []
    first = steps[at].cast[0].event
    return list(takewhile(lambda one: one.event == first and not one.is_shown, steps[at].cast))


def _standing(steps: list[RecordedStep], places: dict[int, int], at: int) -> list[Number]:
    """What was cast before the answer that was taken back still stands. It is among these."""
    numbers: list[Number] = []
    while (start := steps[at].back_to) is not None and places.get(start, at) < at:
        at = places[start]
        if steps[at].tape is not None:
            return steps[at].asked() + numbers
        later = next((n for n in range(at + 1, len(steps)) if steps[n].cast), 0)
        numbers = steps[at].cast + _left_over(steps, later) + numbers
    return numbers


def _broken_off(step: RecordedStep, left_over: list[Number], has_master: bool) -> Iterator[str]:
    """It has no tape, so its dice count for nothing, and the players must have been told why."""
    if step.end is not None and step.end.ending is not None and step.end.ending.back_to is not None:
        return
    if any(one.facts.text == MISFIT_NOTICE and one.seen_by == EVERYONE for one in step.events):
        return
    if not has_master or not any(one.facts.kind in RULINGS for one in step.events):
        yield f"{step.name} is broken off for no reason."
    elif len(step.cast) > len(left_over):
        yield f"{step.name} has dice, and a game master cannot break off a step that has."


def _against_tape(
    step: RecordedStep, left_over: list[Number], standing: list[Number]
) -> Iterator[str]:
    cast, asked = step.cast, step.asked()
    pairs = list(
        takewhile(lambda two: two[0] == two[1], zip(cast[::-1], asked[::-1], strict=False))
    )
    earlier = iter(standing)
    if len(cast) - len(pairs) > len(left_over):
        yield (
            f"{step.name} used the numbers {_listed(cast)}, and its rolls and draws account for"
            f" {_listed(asked)}."
        )
    elif not all(one in earlier for one in asked[: len(asked) - len(pairs)]):
        yield f"{step.name} has the rolls and draws {_listed(asked)}, but cast {_listed(cast)}."
    else:
        yield from _hidden_dice(step, pairs[::-1], len(cast) - len(pairs), len(left_over))


def _hidden_dice(
    step: RecordedStep, pairs: list[tuple[Number, Number]], skipped: int, left_over: int
) -> Iterator[str]:
    """An event shows every die since the last question, so only a question hides any."""
    tape = step.tape or []
    own = pairs[max(0, left_over - skipped) :]
    ends = {None if step.end is None else step.end.number}
    events = {event.number for event in step.events} - ends
    for event, taken in groupby(own, lambda two: two[0].event):
        dice = [two for two in taken if two[0].is_die]
        hidden = [asked.entry for cast, asked in dice if not cast.is_shown]
        shown = [asked.entry for cast, asked in dice if cast.is_shown]
        if hidden and event in events:
            later = (asked.entry for cast, asked in pairs if cast.event > event)
            between = tape[hidden[-1] : shown[0] if shown else next(later, len(tape))]
            is_waiting = step.end is None and not shown and hidden[-1] == pairs[-1][1].entry
            if not is_waiting and not any(entry.kind == "answer" for entry in between):
                yield f"Event {event} does not show {len(hidden)} of the dice that were rolled."


def _listed(numbers: list[Number]) -> str:
    values = [str(one.value) if one.is_die else f"draw {one.value}" for one in numbers]
    return f"[{', '.join(values[:30] + ['…'] * (len(values) > 30))}]"
