"""Live play on the replay table: stages, events, undo, sampling and stored tapes."""

import subprocess
import sys
import textwrap

import pytest

from tests.toy.play import keys, kinds, race_after
from tests.toy.race import RaceState
from wartable.kernel.decision import Spot
from wartable.kernel.errors import IllegalChoiceError, RunawayRuleError
from wartable.kernel.generator import seeded
from wartable.kernel.moment import first_moment, resumed
from wartable.kernel.replay import TapeMisfitError
from wartable.kernel.tape import Answered, Drawn, Rolled, entry_from_json


def after(*answers, seed=1):
    return race_after(*answers, seed=seed).moment


def test_a_reaction_suspends_the_step_for_the_other_seat():
    moment = after("shove")
    assert (moment.decision.seat, keys(moment)) == (1, ["stand", "brace"])
    assert [entry.answer for entry in moment.tape] == ["shove"]


def test_events_are_published_once_however_often_a_step_is_rerun():
    moment = after("shove", "brace")
    told = [event for event in moment.log.since(0) if event.ending is None]
    assert [event.facts["kind"] for event in told] == [
        "start",
        "charm",
        "charm",
        "shove",
        "stumble",
    ]
    assert [event.number for event in moment.log.since(3)][:2] == [3, 4]
    assert len(told[-1].facts["dice"]) == 2


def test_a_secret_event_is_for_its_seat_alone():
    first_charm = after().log.since(1)[0]
    assert [first_charm.is_seen_by(seat) for seat in (0, 1, -3)] == [True, False, False]


def test_a_moment_never_changes():
    moment = after("shove")
    kept = (moment.state.snapshot(), moment.dice.words(), len(moment.tape))
    assert moment.after("stand").log.facts == moment.after("stand").log.facts
    assert (moment.state.snapshot(), moment.dice.words(), len(moment.tape)) == kept


def test_a_free_point_is_checked_by_the_rules():
    moment = after("walk")
    assert moment.after(Spot(1.25, 0.0)).state.places == [1.25, 0.0]
    with pytest.raises(IllegalChoiceError, match="two paces"):
        moment.after(Spot(3.0, 0.0))


def test_a_stage_is_a_draft_and_a_deed_is_not():
    assert after("walk").is_draft()
    assert not after("walk", "stride:0:1").is_draft()
    assert not after("shove").is_draft()


def test_undo_goes_back_through_one_seats_choices():
    moment = after("walk", "stride:0:2")
    assert (moment.undo_seat(), moment.before.decision.kind) == (0, "where")
    assert moment.before.before.decision.kind == "act"


def test_undo_stops_at_another_seats_choice():
    moment = after("walk", "stride:0:2", "walk")
    assert moment.undo_seat() == 1
    assert moment.before.before is None


@pytest.mark.parametrize("answers", [("shove", "stand"), ("show",)], ids=["roll", "reveal"])
def test_undo_stops_at(answers):
    assert after(*answers).before is None


def test_undo_stops_at_a_draw():
    assert first_moment(RaceState(8, [0.0, 0.0]), 1).after("redraw").before is None


def test_sampling_redraws_a_secret_in_the_state_and_the_dice_to_come():
    moment, source = after("walk"), seeded(0, "test")
    samples = [moment.sample(0, source) for _ in range(40)]
    assert {sample.state.charms[0] for sample in samples} == {moment.state.charms[0]}
    assert {sample.state.charms[1] for sample in samples} == {1, 2, 3}
    assert len({tuple(sample.dice.words()) for sample in samples}) == 40
    assert all(keys(sample) == keys(moment) and kinds(sample) == ["start"] for sample in samples)


def test_sampling_redraws_a_secret_on_the_tape():
    moment, source = first_moment(RaceState(8, [0.0, 0.0]), 1), seeded(0, "test")
    assert {moment.sample(1, source).state.charms[0] for _ in range(40)} == {1, 2, 3}
    assert {moment.sample(0, source).state.charms[0] for _ in range(9)} == {moment.state.charms[0]}


def test_a_stored_tape_finds_its_way_back_without_new_events():
    moment = after("shove")
    tape = [entry_from_json(entry.to_json()) for entry in moment.tape]
    again = resumed(moment.checkpoint, tape, moment.dice, moment.log)
    assert keys(again) == keys(moment)
    assert again.log is moment.log


SHOVE = Answered("act", 0, "shove")
STAND = Answered("react", 1, "stand")


@pytest.mark.parametrize(
    ("tape", "why"),
    [
        ([Rolled([1, 2])], "ask 'act'"),
        ([Answered("react", 0, "shove")], "ask 'act'"),
        ([Answered("act", 1, "shove")], "seat 0"),
        ([Answered("act", 0, "fly")], "not an option"),
        ([SHOVE, STAND], "more dice"),
        ([SHOVE, STAND, Rolled([1])], "roll 2 dice"),
        ([SHOVE, STAND, Drawn(1, 0)], "roll 2 dice"),
        ([SHOVE, STAND, Rolled([1, 2])], "no longer stops"),
        ([SHOVE, STAND, Rolled([1, 2]), Rolled([3])], "left over"),
    ],
)
def test_a_tape_that_does_not_fit(tape, why):
    moment = after()
    with pytest.raises(TapeMisfitError, match=why):
        resumed(moment.checkpoint, tape, moment.dice, moment.log)


def test_a_game_that_never_asks_anything_is_stopped():
    class Idle(RaceState):
        def step(self, table):
            pass

    with pytest.raises(RunawayRuleError, match="without asking"):
        first_moment(Idle(8, [0.0, 0.0]), 0)


@pytest.mark.slow
def test_a_very_long_log_and_undo_chain_are_freed_without_overflowing_the_stack():
    program = """
        import threading
        from tests.toy.play import race_after
        from wartable.kernel.moment import Moment

        def build_and_free():
            moment = race_after().moment
            for _ in range(100_000):
                log = moment.log.followed_by({}, {})
                later = Moment(moment.checkpoint, [], moment.state, None, moment.dice, log)
                later.before = moment
                moment = later
            del moment, later, log
            print("freed")

        threading.stack_size(512 * 1024)
        threading.Thread(target=build_and_free).start()
    """
    command = [sys.executable, "-c", f"import sys; sys.path = {sys.path}{textwrap.dedent(program)}"]
    assert subprocess.check_output(command, text=True) == "freed\n"
