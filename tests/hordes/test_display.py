"""What the table is told, above all at the questions that random play seldom reaches."""

import pytest

from tests.hordes.stage import DOWN, WEST, Stage, at, box, ours, theirs
from wartable.analysis.conformance.presentation import check_presenter
from wartable.analysis.conformance.previews import check_preview
from wartable.kernel.generator import seeded
from wartable.kernel.moment import first_moment
from wartable.rules.hordes.display.presenter import HordesPresenter
from wartable.rules.hordes.model.element import Status
from wartable.rules.hordes.model.values import Values
from wartable.sdk.display.previews import preview_at

PRESENTER = HordesPresenter()
MAGICIANS = [ours("magician"), ours("magician", 1360), theirs("hero", y=800)]
SHOOTERS = [ours("shooters"), ours("shooters", 1360)]
TARGETS = [theirs("shooters", y=1050), theirs("spears", 1520, 1050)]
BESET = [ours("riders", 1280, 1120, WEST), theirs("spears"), ours("riders", y=1120, facing=DOWN)]
WOOD = [box("wood", 1000, 900, 1400, 1130)]


def reached(stage, *answers):
    moment = first_moment(stage.game, 1)
    for answer in answers:
        moment = moment.after(answer)
    return moment


def preview(moment, answer):
    return preview_at(PRESENTER, moment, answer)


@pytest.mark.parametrize(
    ("kind", "cast", "lost", "answers"),
    [
        ("arrive-edge", [ours("dragons", None), theirs("spears")], None, ["bring-on:0"]),
        ("arrive-half", [ours("god", None), theirs("spears")], None, ["bring-on:0"]),
        (
            "arrive-home",
            [ours("hordes"), ours("stronghold", y=2160)],
            Status.DESTROYED,
            ["bring-on:0"],
        ),
        ("ambush", [ours("lurkers", None), theirs("spears")], None, ["bring-on:0"]),
        (
            "desorcel",
            [ours("hero"), theirs("stronghold", y=240)],
            Status.ENSORCELLED,
            ["bring-on:0"],
        ),
        ("move", [ours("riders"), theirs("spears")], None, ["element:0"]),
        ("wheel", SHOOTERS, None, ["element:0", "group", "wheel-right"]),
        ("face", BESET, None, ["end"]),
        ("spell", MAGICIANS, None, ["end"]),
        ("caster", MAGICIANS, None, ["end", "bespell:2"]),
        ("aid-spell", MAGICIANS, None, ["end", "bespell:2", "choose:0"]),
        ("target", SHOOTERS + TARGETS, None, ["end"]),
        ("shooter", SHOOTERS + TARGETS, None, ["end", "shoot:2"]),
        ("aid-shot", SHOOTERS + TARGETS, None, ["end", "shoot:2", "choose:0"]),
        ("pursue", [ours("riders"), theirs("knights")], None, ["element:0", "break-off"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_question_offers_and_previews_all_its_options(kind, cast, lost, answers):
    stage = Stage(*cast, terrain=WOOD if kind == "ambush" else [])
    if lost:
        stage.lose(0, lost)
    moment = reached(stage, *answers)
    assert moment.decision.kind == kind
    check_presenter(moment, PRESENTER, stage.game, seeded(1, "test"))
    previews = [preview(moment, option.key) for option in moment.decision.options]
    assert all(shown is None or shown["title"] for shown in previews)
    check_preview(moment, PRESENTER, moment.decision.options[0].key, seeded(1, "test"))


def checked(moment, answer):
    check_preview(moment, PRESENTER, answer, seeded(1, "test"))
    return preview(moment, answer)


def notes(shown):
    return {note["text"]: note.get("fraction") for note in shown["notes"]}


def test_closing_on_a_flank_tells_the_chance_of_a_kill_for_want_of_room():
    stage = Stage(ours("spears"), theirs("spears"), ours("spears", 1360))
    shown = checked(reached(stage, "element:2"), "attack:1:3")
    assert notes(shown) == {
        "spears 1 is lost: it cannot recoil, as an enemy is on its flank or rear.": "17/36",
    }


def test_a_flight_into_a_river_is_foretold():
    cast = [ours("blades", y=1300), theirs("sneakers"), ours("spears", 400, general=True)]
    stage = Stage(*cast, terrain=[box("river", 0, 700, 2400, 800)])
    shown = checked(reached(stage, "element:0"), "attack:1")
    assert notes(shown)["sneakers 1 is lost: it flees into a river."] == "5/12"


def test_a_fights_odds_count_a_shot_that_may_first_drive_off_the_overlap():
    cast = [ours("spears", y=1300), theirs("hordes"), theirs("hordes", 1360)]
    shown = checked(reached(Stage(*cast, ours("shooters", 1440, 1380)), "element:0"), "attack:1")
    assert "hangs_on" not in shown["bars"][1]
    # With the overlap it is 1/6, and without it 1/4. The shot wins 21 times in 36.
    assert shown["bars"][1]["shares"][-1]["fraction"] == "31/144"


def test_after_much_shooting_the_odds_stay_exact_and_say_what_they_hang_on():
    bows = [ours("shooters", 300), theirs("spears", 300, 1050)]
    bows += [ours("shooters", 2000), theirs("spears", 2000, 1050)]
    stage = Stage(ours("spears", y=1300), theirs("hordes"), *bows)
    bar = checked(reached(stage, "element:0"), "attack:1")["bars"][1]
    assert bar["hangs_on"] == "unless the shooting changes it"
    assert bar["shares"][-1]["fraction"] == "1/4"


def test_ending_the_moves_gives_each_combat_a_line():
    cast = [ours("blades"), theirs("hordes"), ours("hordes", 400), theirs("blades", 400)]
    moment = reached(Stage(*cast, ours("spears", 2000)))
    lines = [(note["text"], note["tone"]) for note in checked(moment, "end")["notes"]]
    assert lines[1:3] == [
        ("blades 0 v hordes 1, +5 against +2: 33% to kill, 0% to be lost.", "good"),
        ("hordes 2 v blades 3, +2 against +5: 0% to kill, 33% to be lost.", "warning"),
    ]
    assert checked(moment.after("end"), "fight:2:4")["bars"][0]["label"] == "hordes 2"


def test_a_spell_warns_of_self_ensorcellment():
    stage = Stage(ours("magician"), theirs("hordes", y=800))
    stage[0].ones = 1
    shown = checked(reached(stage, "end"), "bespell:1")
    assert list(notes(shown).values()) == ["1/6"]
    assert shown["bars"][0]["shares"][-1]["outcome"] == "ensorcelled"


def test_the_warning_of_bad_going_follows_a_house_rule():
    stage = Stage(ours("spears"), theirs("spears", y=200), terrain=WOOD)
    stage.battle.scenario.values = Values()
    stage.battle.scenario.values.hindered = -3
    shown = checked(reached(stage, "element:0"), "advance")
    assert list(notes(shown)) == ["Bad going: −3 in any combat here."]


def test_a_groups_preview_has_every_ghost_and_the_cost():
    moment = reached(Stage(ours("magician"), ours("spears", 1360)), "element:0", "group")
    shown = preview(moment, at(1200, 1180))
    assert shown["title"] == "Move 100 paces · 2 PIPs"
    assert (shown["pose"]["y"], shown["others"]["1"]["y"]) == (1180, 1140)


def test_an_attack_shows_the_factors_and_odds_that_the_fight_will_have():
    stage = Stage(ours("spears", y=1300), theirs("hordes"), theirs("hordes", 1360))
    shown = preview(reached(stage, "element:0"), "attack:1")
    assert shown["notes"] == []
    assert [term["value"] for term in shown["terms"]] == ["+4", "−1", "+2", "+3 against +2"]
    assert [share["fraction"] for share in shown["bars"][1]["shares"]] == ["5/12", "5/12", "1/6"]


def test_zones_of_control_and_arcs_of_fire_are_marked():
    moment = reached(Stage(ours("spears"), theirs("shooters", y=900)), "element:0")
    prompt = PRESENTER.prompt(moment.state.seen_by(0), moment.decision)
    assert [shape["style"] for shape in prompt["shapes"]] == ["reach", "control", "aura"]


def test_what_cannot_move_or_arrive_is_listed_with_the_reason():
    stage = Stage(ours("spears"), theirs("blades"), ours("god", None), ours("riders", 400), pips=2)
    moment = reached(stage)
    lines = PRESENTER.prompt(moment.state.seen_by(0), moment.decision)["unavailable"]
    assert [line["reason"] for line in lines] == [
        "Breaking off: it must be faster than its enemy in this going.",
        "Arrivals: it needs 6 PIPs.",
    ]
