"""The cheap checks, made at every decision."""

from wartable.analysis.conformance.comparison import ConformanceError, require
from wartable.kernel.moment import Moment


def check_position(moment: Moment) -> None:
    for state in (moment.checkpoint, moment.state):
        if faults := state.faults():
            raise ConformanceError(f"The position is impossible: {'; '.join(faults)}")
    decision, sides = moment.decision, moment.state.sides()
    if decision is None:
        result = moment.state.result()
        require(result and result.winner in {None, *sides}, "The winner is not one of the sides")
        return
    require(0 <= decision.seat < len(sides), "The question is for a seat that does not exist")
    keys = [option.key for option in decision.options]
    if len(set(keys)) != len(keys):
        twice = next(key for key in keys if keys.count(key) > 1)
        raise ConformanceError(f"Two options of {decision.kind!r} have the key {twice!r}")


def check_undo(earlier: Moment, later: Moment) -> None:
    before = later.before
    if before is None:
        return
    require(later.dice.words() == earlier.dice.words(), "Undo goes back past a roll")
    same_place = before.decision is earlier.decision and before.log is earlier.log
    require(same_place, "Undo does not return to the decision before")
    same_seat = before.undo_seat() in {None, later.undo_seat()}
    require(same_seat, "Undo goes back past another seat's decision")
