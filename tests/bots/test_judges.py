"""The trained judge of each ruleset, and what the search and the levels do with it."""

from itertools import islice

import pytest

from tests.bots.games import moments, simulation
from wartable.bots.judges import evaluation_of
from wartable.bots.live import answer_of, guesser_at
from wartable.bots.roster import make_bot
from wartable.bots.search.future import NO_STAGE, Given
from wartable.bots.search.plans import nudged, planned
from wartable.bots.search.worlds import Budget, Worlds
from wartable.kernel.decision import Spot
from wartable.kernel.generator import seeded
from wartable.kernel.judge_features import IDLENESS
from wartable.kernel.match import start_match
from wartable.kernel.registry import find_ruleset
from wartable.sdk.judge import Judge, Slips

BUILT_IN = ["shieldbash", "hordes", "age-of-magic", "rounds", "ninth-age"]


def worlds_at(match, moment, work=1.0):
    ruleset, seat = match.ruleset, moment.decision.seat
    judge, source = evaluation_of(ruleset), seeded(1, "worlds")
    return Worlds(guesser_at(moment), seat, judge, ruleset.scripted_bot, source, Budget(work))


def in_battle(match):
    judge = evaluation_of(match.ruleset)
    return (one for one in moments(match) if not judge.is_setting_up(one.checkpoint))


@pytest.mark.parametrize("ruleset", BUILT_IN)
def test_the_weights_fit_the_features_and_call_the_default_battle_open(ruleset):
    match = start_match(ruleset, 1)
    judge, table = evaluation_of(match.ruleset), simulation(match, ("scripted", "scripted"))
    while judge.is_setting_up(table.state):
        table.play(1)
    features = judge.features(table.state)
    assert judge.network is not None
    assert {len(token.numbers) for token in features.tokens} == {len(judge.terms.of_pieces)}
    first, second = judge.weigh(features)
    assert abs(first - second) < 2


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["shieldbash", "hordes", "ninth-age"])
def test_it_finds_a_free_point_that_beats_the_menu_and_the_game_takes_it(ruleset):
    match = start_match(ruleset, 1)
    for moment in islice(in_battle(match), 60):
        worlds = worlds_at(match, moment)
        plan = planned(worlds, [])
        if plan.free_stage == NO_STAGE or plan.is_gamble:
            continue
        better = nudged(worlds, plan, 1.0)
        if better is not plan:
            break
    else:
        pytest.fail("No free point was ever better.")
    point = better.options[plan.free_stage].answer
    assert (better.score > plan.score, type(point)) == (True, Spot)
    for option in better.options[: plan.free_stage]:
        moment = moment.after(option.key)
    assert moment.after(point).log.number > moment.log.number


def test_a_point_that_the_rules_refuse_gives_way_to_the_scripted_answer():
    match = start_match("shieldbash", 1)
    moment = next(one for one in moments(match) if one.decision.takes_spots())
    worlds = worlds_at(match, moment, 0.01)
    assert planned(worlds, [Given(Spot(-500, -500))]).keys() == planned(worlds, []).keys()


def test_a_deployment_is_weighed_once_both_sides_are_on_the_table():
    match = start_match("shieldbash", 1)
    worlds = worlds_at(match, match.moment, 0.01)
    assert worlds.is_setting_up
    assert all(fighter.standing for fighter in planned(worlds, []).state.battle.fighters)


def test_closing_in_is_worth_more_as_time_runs_out():
    match = start_match("hordes", 1)
    judge, course = evaluation_of(match.ruleset), in_battle(match)
    far, near = (one.checkpoint.copy() for one in islice(course, 0, 21, 20))
    assert judge.features(near).measures[0][IDLENESS] < judge.features(far).measures[0][IDLENESS]

    def bonus(bound):
        far.battle.bound = near.battle.bound = bound
        return judge.pressing(far, 0).advantage(near) - judge.advantage(near)

    assert 0 < bonus(2) < bonus(12)


@pytest.mark.slow
def test_the_recruit_slips_but_always_does_the_kind_of_thing_that_is_sound():
    match, slips = start_match("shieldbash", 1), 0
    for number, moment in enumerate(islice(in_battle(match), 80)):
        sound, given = (
            moment.decision.resolve(answer_of(make_bot(name, match.ruleset, source), moment))
            for name in ("scripted", "recruit")
            for source in [seeded(number, "bot")]
        )
        assert given.verb == sound.verb
        slips += given.key != sound.key
    assert 0 < slips < 40


@pytest.mark.parametrize("slips", [Slips(share=0.0), Slips(worst=0.0)])
def test_the_recruit_slips_no_more_than_the_rulesets_judge_allows(monkeypatch, slips):
    monkeypatch.setattr(Judge, "slips", lambda _: slips)
    match = start_match("shieldbash", 1)
    for number, moment in enumerate(islice(in_battle(match), 30)):
        sound, given = (
            answer_of(make_bot(name, match.ruleset, seeded(number, "bot")), moment)
            for name in ("scripted", "recruit")
        )
        assert given == sound


@pytest.mark.parametrize("ruleset", BUILT_IN)
def test_each_trick_can_be_named(ruleset):
    rules = find_ruleset(ruleset)
    bots = [make_bot(name, rules, seeded(1, "bot")) for name in rules.tricks()]
    assert len({type(bot) for bot in bots}) > 1
    assert list(rules.tricks()) == ["stand-still", "shoot-and-wait", "rush", "kite", "hide"]
