"""The search's judge, and the training of its network."""

import tomllib

import numpy as np
import pytest

from tests.age_of_magic.stage import Stage, ours, theirs
from tools.train_magic_judge.__main__ import as_toml, trained
from tools.train_magic_judge.fights import Collector, Positions
from tools.train_magic_judge.learner import Learner, targets_of
from wartable.kernel.evaluation import chance_of
from wartable.rules.age_of_magic.bot.features import FEATURES, features_of
from wartable.rules.age_of_magic.bot.network import Network
from wartable.rules.age_of_magic.model.figure import Status
from wartable.rules.age_of_magic.parts.judge import WEIGHTS, MagicJudge

JUDGE = MagicJudge().evaluation()
SWORDSMAN = {"weapon": "Short sword", "melee": 5, "strength": 2, "will": 1, "athletics": 4}


def duel(*others):
    stage = Stage(ours(**SWORDSMAN), theirs(**SWORDSMAN), *others)
    for figure in stage.fight.figures:
        figure.ap = 4
    return stage


@pytest.fixture(scope="module")
def positions():
    return Collector(1).collect(2000)


def test_every_figure_has_the_features_that_the_network_was_trained_on():
    party, enemies = features_of(duel(theirs("11")).fight)
    assert [len(row) for row in party + enemies] == [FEATURES] * 3
    assert party[0][-2] > 0
    units = tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))["figure"]
    assert {len(unit) for unit in units} == {FEATURES + 1}


@pytest.mark.parametrize(("field", "value"), [("wounds", [4]), ("prone", True), ("ap", 0)])
def test_a_setback_counts_against_whoever_has_it(field, value):
    stages = [duel(), duel(), duel()]
    setattr(stages[0][0], field, value)
    setattr(stages[2][1], field, value)
    worse, level, better = (JUDGE.advantage(stage.game) for stage in stages)
    assert worse < level < better


def test_the_fall_of_the_last_foe_is_a_win_and_a_hidden_one_is_not():
    stage = duel()
    stage[1].become(Status.DEAD)
    assert chance_of(JUDGE.advantage(stage.game)) > 0.999
    stage[1].become(Status.HIDDEN)
    assert chance_of(JUDGE.advantage(stage.game)) < 0.999


def test_a_lead_fades_as_the_draw_comes_near():
    stage = duel(ours("1", **SWORDSMAN))
    early = JUDGE.advantage(stage.game)
    stage.fight.turn = 19
    assert 0 < JUDGE.advantage(stage.game) < early / 2


def test_a_future_lasts_one_action():
    stage = duel().play("speak")
    assert JUDGE.turn(stage.game) - JUDGE.turn(duel().game) == JUDGE.horizon()


@pytest.mark.slow
def test_the_network_that_is_written_gives_the_chances_that_were_learnt(positions):
    learner = trained(positions, 2, 1)
    network, at = Network(tomllib.loads(as_toml(learner.document()))), 0
    for (party, enemies), chance in zip(positions.counts, learner.chances(positions), strict=True):
        rows = positions.rows[at : at + party + enemies].tolist()
        at += party + enemies
        assert chance_of(network.lead(rows[:party], rows[party:])) == pytest.approx(
            chance, abs=0.01
        )


@pytest.mark.slow
def test_training_learns_who_wins(positions):
    last = ~np.isnan(positions.scores)
    before, after = (
        np.mean((learner.chances(positions)[last] - positions.scores[last]) ** 2)
        for learner in (Learner(1), trained(positions, 30, 1))
    )
    assert after < before / 2


def test_a_target_does_not_look_past_a_random_answer():
    swerves, scores = np.array([False, True, False, False]), np.array([np.nan] * 3 + [1.0])
    targets = targets_of(
        Positions(None, None, swerves, scores), np.array([0.1, 0.2, 0.4, 0.6]), 0.5
    )
    assert targets == pytest.approx([0.2, 0.2, 0.8, 1.0])
