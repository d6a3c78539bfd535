"""Training a judge, and playing with what was trained."""

import tomllib

import numpy as np
import pytest

from wartable.analysis.training.calibration import bands_of
from wartable.analysis.training.league import Job, play_job
from wartable.analysis.training.learner import Learner, chances_of, targets_of
from wartable.analysis.training.positions import NO_PEERS, WAYS, Positions, Recorder, joined
from wartable.analysis.training.train import as_toml
from wartable.bots.judges import evaluation_with, network_of, untrained
from wartable.bots.roster import make_bot
from wartable.kernel.errors import BadInputError
from wartable.kernel.evaluation import winning_chance
from wartable.kernel.generator import seeded
from wartable.kernel.registry import find_ruleset
from wartable.kernel.simulation import Simulation

pytestmark = pytest.mark.usefixtures("toy_rulesets")


def brawls(jobs, first=0, versions=()):
    return joined([play_job(Job("brawl", 1, first + n, 4, versions, ())) for n in range(jobs)])


def new_learner():
    return Learner(untrained(find_ruleset("brawl")).terms, 1)


@pytest.mark.slow
def test_a_fork_has_a_few_branches_and_no_part_in_the_calibration():
    learner = new_learner()
    positions = brawls(2, versions=[learner.document("brawl")])
    is_forked = positions.peers != NO_PEERS
    counts = np.unique(positions.peers[is_forked], return_counts=True)[1]
    assert 2 <= np.median(counts) <= counts.max() <= WAYS
    standings = learner.standings(positions)
    upset = np.where(is_forked[:, None], -standings, standings)
    assert bands_of(upset, positions) == bands_of(standings, positions)


def test_a_target_does_not_look_past_a_random_answer_or_into_the_next_game():
    positions = Positions(*[None] * len(Positions._fields))._replace(
        scores=np.array([[1.0]] * 4 + [[0.0]]),
        to_go=np.array([3, 2, 1, 0, 0]),
        swerves=np.array([False, True, False, False, False]),
    )
    targets = targets_of(positions, np.array([[0.1], [0.2], [0.4], [0.6], [0.5]]), 0.5)
    assert targets[:, 0] == pytest.approx([0.2, 0.2, 0.8, 1.0, 0.0])


@pytest.mark.slow
def test_training_learns_who_wins_in_games_that_it_has_not_seen():
    learner, studied, unseen = new_learner(), brawls(30), brawls(10, 30)

    def miss():
        chances = chances_of(learner.standings(unseen), unseen.present)
        return ((chances - unseen.scores) ** 2).mean()

    before = miss()
    for _ in range(10):
        learner.study(studied, 0.9, 0.01)
    assert miss() < 0.95 * before


@pytest.mark.slow
@pytest.mark.parametrize(("name", "scenario"), [("brawl", "three"), ("shieldbash", "first-game")])
def test_the_file_that_is_written_gives_the_chances_that_were_learnt(name, scenario):
    ruleset = find_ruleset(name)
    judge, state = untrained(ruleset), ruleset.start(ruleset.prepare(scenario, None, (), 1))
    sides, states, recorder = len(state.sides()), [], Recorder(judge.terms, 4)
    bots = [ruleset.scripted_bot(seeded(1, "bot"))] * sides
    table = Simulation(state, seeded(1, "dice"), bots)
    while table.play(1) is None:
        states.append(state.copy())
        recorder.keep(judge.features(state), False)
    recorder.end_game(state.result(), sides)
    learner, positions = Learner(judge.terms, 1), recorder.positions()
    for _ in range(5):
        learner.study(positions, 0.9, 0.01)
    written = tomllib.loads(as_toml(learner.document(name), ""))
    assert any(written["score"])
    trained = evaluation_with(ruleset, network_of(ruleset, written))
    learnt = chances_of(learner.standings(positions), positions.present)
    for each, chances in zip(states, learnt, strict=True):
        played = [winning_chance(trained, each, side, sides) for side in range(sides)]
        assert played == pytest.approx(chances[:sides], abs=0.003)


@pytest.mark.slow
def test_the_command_writes_a_judge_that_plays_and_never_replaces_one_unasked(
    command, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    report = command("train brawl --games 100 --workers 1 --json").json
    assert (report["out"], report["games"]) == ("brawl-judge.toml", 100)
    assert all(0 <= band["said"] <= 1 for band in report["calibration"])
    bots = "search@0.1x@brawl-judge.toml,scripted,random"
    assert command(f"simulate brawl --bots {bots} --games 3 --workers 1 --json").json["games"] == 3
    assert "is there already" in command("train brawl").err
    assert "its folder is missing" in command("train brawl --out nowhere/judge.toml").err


def test_a_ruleset_with_no_judge_to_train_is_told_what_it_needs(command):
    assert "`TrainedEvaluation`" in command("train race").err


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"ruleset": "hordes"}, "is for 'hordes'"),
        ({"of_sides": ["health"]}, "Train it again"),
        ({"score": [0.0]}, "too few weights"),
        ({"direct": ["much"]}, "direct.0"),
        ({"score": [float("nan")] * 8}, "finite"),
    ],
)
def test_weights_that_do_not_fit_are_refused(change, complaint):
    ruleset = find_ruleset("brawl")
    with pytest.raises(BadInputError, match=complaint):
        network_of(ruleset, new_learner().document("brawl") | change)


def test_a_missing_file_is_named():
    with pytest.raises(BadInputError, match=r"lost\.toml' cannot be read"):
        make_bot("search@lost.toml", find_ruleset("brawl"), seeded(1, "bot"))
