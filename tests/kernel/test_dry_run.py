"""A dry run plays the real step, and knows no more than its viewer."""

from fractions import Fraction

from tests.toy.play import race_after
from tests.toy.race import RacePresenter
from wartable.kernel.decision import SPECTATOR
from wartable.kernel.dry_run import DryRun, Watch
from wartable.sdk.display.previews import preview_at

BOTH_WALK = ("walk", "stride:0:2", "walk", "stride:1:2")


def place_of(runner):
    return lambda run: {"place": f"{run.state.places[runner]:g}"}


def test_a_preview_has_the_odds_the_warnings_and_the_assumptions_of_the_step():
    preview = preview_at(RacePresenter(), race_after(*BOTH_WALK).moment, "shove")
    assert [share["fraction"] for share in preview["bars"][0]["shares"]] == ["7/12", "5/12"]
    assert preview["notes"] == [
        {"text": "The rival falls.", "tone": "good", "chance": 1 / 36, "fraction": "1/36"},
        {"text": "Assumes that the rival does not brace.", "tone": "neutral"},
    ]


def test_it_goes_on_from_the_middle_of_a_step_and_leaves_the_game_alone():
    moment = race_after(*BOTH_WALK, "shove").moment
    before = moment.checkpoint.snapshot()
    forecast = DryRun(moment, "brace", 1).forecast(Watch(place_of(1)))
    assert forecast.chance("place", "2") == Fraction(5, 6)
    assert moment.checkpoint.snapshot() == before


def test_it_weighs_each_way_that_a_secret_may_lie():
    moment = race_after("walk", "stride:0:1").moment
    own = DryRun(moment, "show", 1).forecast(Watch(place_of(1)))
    assert own.chances["place"] == {str(moment.state.charms[1]): 1}
    walking = race_after("walk").moment
    watch = Watch(
        place_of(1), until=lambda run: run.steps == 2, answer=lambda _, asked: asked.options[-1]
    )
    rival = DryRun(walking, "stride:0:1", 0).forecast(watch)
    assert rival.exact
    assert rival.chances["place"] == dict.fromkeys("123", Fraction(1, 3))


def test_it_can_stop_at_a_question_and_be_made_for_a_spectator():
    watch = Watch(lambda run: {"next": run.waiting.kind}, until=lambda run: bool(run.waiting))
    forecast = DryRun(race_after().moment, "shove", SPECTATOR).forecast(watch)
    assert forecast.chances == {"next": {"react": 1}}


def test_too_many_paths_are_sampled():
    dry_run = DryRun(race_after(*BOTH_WALK).moment, "shove", 0)
    forecast = dry_run.forecast(Watch(place_of(1)), max_paths=1)
    assert not forecast.exact
    assert abs(forecast.chance("place", "2") - 7 / 12) < forecast.margin


def test_a_run_ends_at_a_last_mark():
    watch = Watch(lambda run: {"steps": str(run.steps)}, last_marks={("fall", 1)})
    forecast = DryRun(race_after(*BOTH_WALK).moment, "shove", 0).forecast(watch)
    assert forecast.chances["steps"] == {"0": Fraction(1, 36), "1": Fraction(35, 36)}


def test_rolls_that_are_not_heeded_add_no_paths():
    dry_run = DryRun(race_after(*BOTH_WALK, "shove").moment, "brace", 1)
    assert len(dry_run.forecast(Watch(place_of(1))).chances["place"]) > 1
    assert len(dry_run.forecast(Watch(place_of(1), heeds=lambda _: False)).chances["place"]) == 1
