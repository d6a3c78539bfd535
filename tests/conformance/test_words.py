"""What players read in each built-in game: moves, real dice and the log."""

import pytest

from tests.toy.race import Race, RacePresenter, RaceState
from wartable.analysis.conformance.suite import check_games, standard_trials
from wartable.analysis.conformance.words import check_log, fault_in
from wartable.bots.roster import make_bot
from wartable.kernel.decision import SPECTATOR
from wartable.kernel.dice import TypedDice
from wartable.kernel.generator import seeded
from wartable.kernel.moment import opened
from wartable.kernel.registry import find_ruleset
from wartable.kernel.replay import RollRequest
from wartable.kernel.ruleset import Deed
from wartable.kernel.words import agreeing, sounds_plural
from wartable.sdk.display.rolls import roll_prompt
from wartable.sdk.display.sentences import deed_of, sentence_of

GAMES = ("shieldbash", "hordes", "age-of-magic", "rounds")
DECISIONS = 400


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Charge → To a chosen spot", "has an arrow"),
        ("Narrow to 1 files", "counts one as many"),
        ("Roll 1 dice.", "counts one as many"),
        ("Multiple Shots (2) (2) (3D6)", "repeats itself"),
        ("It is hidden, hidden.", "repeats itself"),
        ("Shoot with Cannon. Cannon: pick a target.", "repeats itself"),
        ("He moves to the to the wall.", "repeats itself"),
        ("He moves, then then strikes.", "repeats itself"),
        ("Orc 1 declares its Turn: Strike, then Move, then Move.", ""),
        ("Damage  less resistance 4", "has a gap or a stray mark"),
        ("They gain 1 Froth: a War Cry!.", "has a gap or a stray mark"),
        ("Where does {me} go?", "has a gap or a stray mark"),
        ("Orc 1 attacks Bam Bam. Bam Bam falls.", ""),
        ("Round 1 ends. A 1 hits, and 11 files or 0.1 inches are fine.", ""),
    ],
)
def test_machine_words_are_told_from_a_persons(text, fault):
    assert fault_in(text, ["Cannon", "Orc 1", "Bam Bam"]) == fault


def test_the_stages_of_an_action_make_one_sentence():
    scene = {"pieces": {"0": {"name": "Ann"}, "1": {"name": "The Twins"}}}
    stages = [
        Deed("act next", 0, picks=True),
        Deed("ask The Twins for room", 0),
        Deed("step aside", 1),
        Deed("charge", 0),
        Deed("charge Bo", 0, refines=True),
        Deed("rest", 0),
    ]
    assert sentence_of(scene, stages) == (
        "Have Ann ask The Twins for room, then have The Twins step aside,"
        " then have Ann charge Bo, then rest."
    )
    assert sentence_of(scene, stages[:1]) == "Have Ann act next."
    assert sentence_of(scene, [Deed("end the turn")]) == "End the turn."


class Chained(Race):
    class Words(RacePresenter):
        def deed(self, view, decision, option):
            return Deed(f"pick → {option.verb}")

    def presenter(self):
        return self.Words()


class Aimless(Race):
    class State(RaceState):
        def step(self, table):
            super().step(table)
            table.roll(1, [3])
            table.report("roll", "A die is cast.")

    state_class = State


class Stammering(Race):
    class State(RaceState):
        def step(self, table):
            table.report("note", "Now the the race goes on.")
            super().step(table)

    state_class = State


@pytest.mark.parametrize(
    ("ruleset", "problem"),
    [(Chained, "has an arrow"), (Aimless, "has no purpose"), (Stammering, "repeats itself")],
)
def test_the_suite_finds_machine_words(ruleset, problem):
    found = check_games(ruleset(), standard_trials(ruleset(), range(1)), scrutiny=1.0)
    assert problem in found.failures[0].problem


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_move_has_a_sentence_and_every_real_roll_is_announced(name):
    ruleset = find_ruleset(name)
    presenter, rolls = ruleset.presenter(), 0
    state = ruleset.start(ruleset.prepare(None, None, (), 3))
    moment = opened(state, TypedDice(seeded(3, "dice"), []))
    bots = [make_bot(bot, ruleset, seeded(3, bot)) for bot in ("scripted", "random")]
    for _ in range(DECISIONS):
        if (decision := moment.decision) is None:
            break
        scene = presenter.scene(moment.state.seen_by(SPECTATOR))
        names = [piece["name"] for piece in scene["pieces"].values()] + scene["sides"]
        if isinstance(decision, RollRequest):
            text, key, rolls = roll_prompt(scene, moment)[0]["text"], "roll", rolls + 1
            assert decision.purpose is not None, text
            assert any(f" for {each} " in text for each in names), text
        else:
            view = moment.state.seen_by(decision.seat)
            option = bots[decision.seat % 2].choose(view, decision)
            deed = deed_of(presenter, scene, view, decision, option)
            text, key = sentence_of(scene, [deed]), option.key
        assert (fault_in(text, names), text[-1] in ".!") == ("", True), text
        moment = moment.after(key)
    assert rolls > 0
    check_log(moment, presenter)


@pytest.mark.parametrize(
    ("name", "words", "told"),
    [
        ("Steam Copters", "marches on.", "Steam Copters march on."),
        ("Beasts", "is lost: it has lost its way.", "Beasts are lost: they have lost their way."),
        ("Riders", "flees.", "Riders flee."),
        ("Riders 2", "flees.", "Riders 2 flees."),
        ("Master of Assassins", "is lost.", "Master of Assassins is lost."),
    ],
)
def test_a_verb_agrees_with_a_name(name, words, told):
    assert agreeing(name, words, sounds_plural(name)) == told
