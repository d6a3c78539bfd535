"""Checks the dice of an online game's record. docs/online.md says what that proves."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from math import lgamma, log

from wartable.formats.damage import Damage, blamed_on
from wartable.formats.dice_accounts import unaccounted
from wartable.formats.record_format import Cast, Record, SealedSource, StoredEvent, validated
from wartable.formats.recorded_steps import RecordedStep, is_improvised, steps_of
from wartable.formats.rerunning import has_todays_rules, misfits
from wartable.kernel.decision import EVERYONE, NOBODY
from wartable.kernel.dice import Seal, SealedDice, commitment_to
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json, patched

# Fair dice look this uneven in one game out of so many, at most.
UNEVEN_ODDS = 10**9
# A corrected rule may add a roll to a step or two of a short game that had none.
STEPS_WANTING_DICE = 3


@dataclass
class Audit:
    commitment: str
    entropy: list[str]
    # How many six-sided dice came up with each face, and the same for each other size of die.
    faces: list[int] = field(default_factory=lambda: [0] * 6)
    other_faces: dict[int, list[int]] = field(default_factory=dict)
    # The dice that the log shows beside an event, and those of them that only one seat saw.
    shown: int = 0
    secret: int = 0
    draws: int = 0
    # The dice that a game master chose to roll.
    improvised: int = 0
    # The dice and draws of steps that were broken off, as by a take-back.
    discarded: int = 0
    # The other steps, and those of them that the installed rules play just as they are recorded.
    steps: int = 0
    confirmed: int = 0
    problems: list[str] = field(default_factory=list)

    @property
    def dice(self) -> int:
        return sum(self.faces) + sum(map(sum, self.other_faces.values()))

    def count(self, face: int, sides: int) -> None:
        counts = self.faces if sides == 6 else self.other_faces.setdefault(sides, [0] * sides)
        counts[face - 1] += 1


def audit(
    data: Json,
    source: str,
    commitment: str | None,
    entropy: str | None,
    guests: int | None = None,
    has_master: bool = True,
) -> Audit:
    """`commitment`, `entropy` and `guests` are what a player noted before the game began.

    `has_master` is whether its ruleset may have a game master, who can roll at will.
    """
    try:
        record = validated(data)
        with blamed_on("events"):
            positions = _positions(record)
    except Damage as damage:
        raise damage.of(source) from damage.__cause__
    sealed = record.dice
    if not isinstance(sealed, SealedSource):
        raise BadInputError(
            f"{source} has no sealed dice to check. Only a game that was played by link has them."
        )
    found = Audit(sealed.commitment, sealed.entropy)
    _check_seal(found, sealed, commitment, entropy)
    # A host who adds randomness of their own after the guests' can try one key after another.
    if guests is not None and len(sealed.entropy) != guests + 1:
        found.problems.append(
            f"The dice mix in randomness from {len(sealed.entropy) - 1} guests, and not {guests}."
            " If that many joined, say so with --guests."
        )
    _check_numbers(found, record, sealed)
    if [event.number for event in record.events] != list(range(len(record.events))) or (
        len(record.events) != record.last_event + 1
    ):
        found.problems.append("Some of the record's events are missing, or out of order.")
        return found
    if found.improvised and not has_master:
        found.problems.append("It has a game master's rolls, in a game with no game master.")
    steps = steps_of(record, sealed.casts)
    found.problems += unaccounted(steps, has_master)
    _check_positions(found, record, steps, positions)
    _check_rules(found, record, sealed, steps, positions)
    return found


def _positions(record: Record) -> dict[int, Json]:
    """Of the events that steps begin from."""
    position: Json = {}
    positions = {}
    for at, event in enumerate(record.events):
        position = patched(position, event.changes)
        if at == 0 or event.ending is not None:
            positions[at] = position
    return positions


def _check_seal(
    found: Audit, sealed: SealedSource, commitment: str | None, entropy: str | None
) -> None:
    if commitment_to(sealed.seed, sealed.entropy[0]) != sealed.commitment:
        found.problems.append("The seed is not the one that the record's commitment is to.")
    if commitment is not None and commitment.strip().lower() != sealed.commitment:
        found.problems.append("The record's commitment is not the one that you were shown.")
    if entropy is not None and entropy.strip().lower() not in filter(None, sealed.entropy):
        found.problems.append("Your browser's randomness was not mixed into the dice.")


def _check_numbers(found: Audit, record: Record, sealed: SealedSource) -> None:
    """Every number follows from the seed, in order, with none left out."""
    dice = SealedDice(Seal(sealed.commitment, sealed.seed, sealed.entropy), 0, [])
    for event in record.events:
        _check_casts(found, dice, event.casts or [], f"Event {event.number}")
        _check_shown(found, event)
    _check_casts(found, dice, sealed.casts, "After the last event")
    for used in sorted({sealed.used, record.generator[3]} - {dice.counter}):
        found.problems.append(
            f"The record accounts for {dice.counter} random numbers, and says that the game used"
            f" {used}."
        )
    if any(event.casts for event in record.events[:1]):
        found.problems.append("Numbers were used before the game began.")


def _check_casts(found: Audit, dice: SealedDice, casts: list[Cast], where: str) -> None:
    for cast in casts:
        if cast.faces is not None:
            due = []
            for face in cast.faces:
                due.append(dice.face(cast.sides or 6))
                # Left there, a run would be copied at each die.
                dice.take_casts()
                found.count(face, cast.sides or 6)
            if due != cast.faces:
                found.problems.append(
                    f"{where}: {cast.faces} was rolled, and the seed gives {due}."
                )
        else:
            found.draws += 1
            value = dice.pick(cast.bag) if cast.bag else dice.below(cast.below or 1)
            if not cast.bag:
                found.problems.append(f"{where}: a number was used for neither a die nor a bag.")
            elif value != cast.value:
                found.problems.append(
                    f"{where}: {cast.value} was drawn, and the seed gives {value}."
                )
        dice.take_casts()


def _check_shown(found: Audit, event: StoredEvent) -> None:
    """An event shows the latest dice: any before them were rolled ahead of a question."""
    shown = event.facts.dice
    rolled = [face for cast in event.casts or [] for face in cast.faces or []]
    found.shown += len(shown)
    found.secret += len(shown) if event.seen_by != EVERYONE else 0
    found.improvised += len(shown) if is_improvised(event) else 0
    if shown and (event.seen_by == NOBODY or event.ending is not None):
        found.problems.append(f"Event {event.number} shows its dice to nobody.")
    if shown and rolled[-len(shown) :] != shown:
        found.problems.append(f"Event {event.number}: the log shows {shown}, not {rolled}.")
    sizes = [cast.sides or 6 for cast in event.casts or [] for _ in cast.faces or []]
    if 0 < len(shown) <= len(sizes) and sizes[-len(shown) :] != (
        event.facts.sides or [6] * len(shown)
    ):
        found.problems.append(f"Event {event.number}: the log shows dice of another size.")


def _check_positions(
    found: Audit, record: Record, steps: list[RecordedStep], positions: dict[int, Json]
) -> None:
    for step in steps:
        if step.back_to in positions and positions[step.back_to] != positions[step.start.number]:
            found.problems.append(f"{step.name} does not begin where the take-back leads.")
    if not _agree(positions[steps[-1].start.number], record.checkpoint):
        found.problems.append("The events do not lead to the record's last position.")


def _agree(one: object, other: object) -> bool:
    """In all that both have, since a later release may add to a position as it saves it again."""
    if isinstance(one, dict) and isinstance(other, dict):
        return all(_agree(one[key], other[key]) for key in one.keys() & other.keys())
    if isinstance(one, list) and isinstance(other, list):
        return all(map(_agree, one, other))
    return one == other or type(one) is not type(other)


def _check_rules(
    found: Audit,
    record: Record,
    sealed: SealedSource,
    steps: list[RecordedStep],
    positions: dict[int, Json],
) -> None:
    """Rules get corrected, so a step that goes otherwise is a fault only under the same code."""
    whole = [step for step in steps if step.tape is not None]
    causes = list(misfits(record, whole, positions))
    found.discarded = sum(len(step.cast) for step in steps if step.tape is None)
    found.steps, found.confirmed = len(whole), len(whole) - len(causes)
    if has_todays_rules(record, sealed):
        found.problems += [f"{step.name} breaks the rules: {cause}." for step, cause in causes]
        return
    wanting = sum("dice" in cause for _, cause in causes)
    if not found.dice and wanting >= STEPS_WANTING_DICE:
        found.problems.append(f"It has no dice, though the rules roll in {wanting} of its steps.")
    shown = Counter((one.sides, one.value) for step in whole for one in step.cast if one.is_shown)
    counts = [[shown[sides, face + 1] for face in range(sides)] for sides in {s for s, _ in shown}]
    if causes and _is_uneven(counts):
        found.problems.append(
            f"The dice in the log are more uneven than fair ones are in 1 game of {UNEVEN_ODDS:,}."
        )


def _is_uneven(by_size: list[list[int]]) -> bool:
    """Whether dice of unknown weighting are that much likelier to give them than fair ones.

    By Markov's inequality fair ones do so no more often than the odds, however the game ends.
    """
    likelier = 0.0
    for counts in by_size:
        sides, total = len(counts), sum(counts)
        weighted = lgamma(sides) - lgamma(total + sides) + sum(lgamma(n + 1) for n in counts)
        likelier += weighted + total * log(sides)
    return likelier > log(UNEVEN_ODDS)
