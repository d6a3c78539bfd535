"""A live game at one decision. A moment never changes, so copies and undo simply share it."""

from __future__ import annotations

from typing import Final

from wartable.kernel.decision import Decision, Spot
from wartable.kernel.dice import TypedDice
from wartable.kernel.errors import IllegalChoiceError, RunawayRuleError
from wartable.kernel.events import Event, opening_event
from wartable.kernel.generator import Generator, seeded
from wartable.kernel.replay import Probe, Redraw, Replay, RollRequest, TapeMisfitError
from wartable.kernel.state import Result, State
from wartable.kernel.tape import Answered, Entry

MAX_STEPS_WITHOUT_A_DECISION: Final = 10_000
MAX_SAMPLE_TRIES: Final = 1000


class Moment:
    """The step in progress is (`checkpoint`, `tape`), and `state` is as far as it has got."""

    def __init__(
        self,
        checkpoint: State,
        tape: list[Entry],
        state: State,
        decision: Decision | None,
        dice: Generator,
        log: Event,
    ) -> None:
        self.checkpoint: Final = checkpoint
        self.tape: Final = tape
        self.state: Final = state
        # None once the game is over.
        self.decision: Final = decision
        self.dice: Final = dice
        self.log: Final = log
        # The moment that undo returns to. Set once, by whoever makes this one.
        self.before: Moment | None = None
        # The result of a game that was given up. Set likewise.
        self.concession: Result | None = None

    def result(self) -> Result | None:
        if self.decision is not None:
            return None
        return self.state.result() if self.concession is None else self.concession

    def after(self, answer: str | Spot) -> Moment:
        """The next moment, once the waiting decision has this answer."""
        decision, dice = self.waiting(), self.dice.copy()
        if isinstance(decision, RollRequest) and isinstance(dice, TypedDice):
            roll = decision.rolled(answer, dice)
            dice.unreported.extend([(face, roll.sides) for face in roll.faces])
            return _advance(self.checkpoint, [*self.tape, roll], dice, self.log, None)
        decision.resolve(answer)
        tape = [*self.tape, Answered(decision.kind, decision.seat, answer)]
        return _advance(self.checkpoint, tape, dice, self.log, self._as_undo_point())

    def stage_after(self, key: str) -> Moment | None:
        """What `after` gives if that is a draft, and else None. It rolls and reveals nothing."""
        decision = self.waiting()
        decision.resolve(key)
        if isinstance(decision, RollRequest):
            return None
        tape = [*self.tape, Answered(decision.kind, decision.seat, key)]
        table = Probe(self.checkpoint, tape, self.dice, self.log)
        table.run()
        if table.waiting is None or table.waiting.seat != decision.seat:
            return None
        stage = Moment(self.checkpoint, tape, table.state, table.waiting, self.dice, self.log)
        stage.before = self._as_undo_point()
        return stage

    def waiting(self) -> Decision:
        if self.decision is None:
            raise IllegalChoiceError("The game is over.")
        return self.decision

    def conceded(self, result: Result) -> Moment:
        """The game ended here by its players, whatever the rules say."""
        self.waiting()
        log = self.log.followed_by({"kind": "notice", "text": result.reason}, self.state.snapshot())
        moment = Moment(self.checkpoint, self.tape, self.state, None, self.dice, log)
        moment.concession = result
        return moment

    def undo_seat(self) -> int | None:
        """The seat whose last answer can be taken back, if there is one."""
        if self.before is None or self.before.decision is None:
            return None
        return self.before.decision.seat

    def is_draft(self) -> bool:
        """Whether the last answer was only a stage: nothing has happened, and the seat goes on."""
        before, decision = self.before, self.decision
        if before is None or decision is None:
            return False
        same_step = len(self.tape) == len(before.tape) + 1
        return same_step and self.log is before.log and decision.seat == self.undo_seat()

    def sample(self, seat: int, source: Generator) -> Moment:
        """A game that agrees with all the seat can see, with new secrets, new dice and no past."""
        seen = self.state.seen_by(seat).to_json()
        dice = seeded(source.next_word(), "dice")
        for _ in range(MAX_SAMPLE_TRIES):
            checkpoint = self.checkpoint.resampled(seat, source)
            table = Redraw(checkpoint, self.tape, self.log, seat, source)
            try:
                if self.decision is not None:
                    table.run()
            except TapeMisfitError:
                continue
            same_stage = (table.waiting is None) == (self.decision is None)
            if same_stage and table.state.seen_by(seat).to_json() == seen:
                log = opening_event(table.state.snapshot())
                return Moment(checkpoint, table.tape, table.state, table.waiting, dice, log)
        raise RunawayRuleError(f"No sampled game agrees with what seat {seat} has seen.")

    def _as_undo_point(self) -> Moment:
        """This moment, cut off from any earlier answers of another seat."""
        if self.decision is None or self.before is None or self.undo_seat() == self.decision.seat:
            return self
        return Moment(self.checkpoint, self.tape, self.state, self.decision, self.dice, self.log)


def first_moment(state: State, seed: int) -> Moment:
    return opened(state, seeded(seed, "dice"))


def opened(state: State, dice: Generator) -> Moment:
    return _advance(state, [], dice.copy(), opening_event(state.snapshot()), None)


def reseeded(moment: Moment, seed: int) -> Moment:
    """The same game with plain dice to come, which nobody has seen. Undo stops here."""
    if moment.decision is None:
        return moment
    dice = seeded(seed, "dice")
    if isinstance(moment.decision, RollRequest):
        tape = [*moment.tape, moment.decision.rolled("roll", dice)]
        return _advance(moment.checkpoint, tape, dice, moment.log, None)
    return Moment(moment.checkpoint, moment.tape, moment.state, moment.decision, dice, moment.log)


def from_checkpoint(checkpoint: State, dice: Generator, log: Event) -> Moment:
    """Play on from the start of a step."""
    snapshot = checkpoint.snapshot()
    if not log.begins_step() or log.position != snapshot:
        log = log.closed({}, snapshot)
    return _advance(checkpoint, [], dice.copy(), log, None)


def resumed(checkpoint: State, tape: list[Entry], dice: Generator, log: Event) -> Moment:
    """The moment that was stored as these. Raises TapeMisfitError if the rules have changed."""
    if checkpoint.result() is not None:
        return Moment(checkpoint, [], checkpoint, None, dice, log)
    table = Replay(checkpoint, tape, None, log)
    table.asks_for_rolls = isinstance(dice, TypedDice)
    table.run()
    if table.waiting is None:
        raise TapeMisfitError("the step no longer stops for a decision")
    return Moment(checkpoint, table.tape, table.state, table.waiting, dice, log)


def _advance(
    checkpoint: State, tape: list[Entry], dice: Generator, log: Event, before: Moment | None
) -> Moment:
    """`dice` must be the caller's own copy, since they are rolled in place."""
    for _ in range(MAX_STEPS_WITHOUT_A_DECISION):
        if checkpoint.result() is not None:
            return Moment(checkpoint, [], checkpoint, None, dice, log)
        table = Replay(checkpoint, tape, dice, log)
        if isinstance(dice, TypedDice):
            table.asks_for_rolls = True
            table.unreported, dice.unreported = dice.unreported, []
        table.run()
        if table.waiting is None:
            table.close()
        elif isinstance(dice, TypedDice) and isinstance(table.waiting, RollRequest):
            dice.unreported = table.unreported
        log = table.log
        if table.irreversible:
            before = None
        if table.waiting is not None:
            moment = Moment(checkpoint, table.tape, table.state, table.waiting, dice, log)
            moment.before = before
            return moment
        checkpoint, tape = table.state, []
    raise RunawayRuleError("The game goes on and on without asking anyone anything.")
