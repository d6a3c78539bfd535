"""What the table is told, above all at the questions that random play seldom reaches."""

import pytest

from tests.hordes.stage import DOWN, WEST, Stage, at, box, ours, theirs
from wartable.display.previews import preview_at
from wartable.kernel.generator import seeded
from wartable.kernel.moment import first_moment
from wartable.lab.checks.presentation import check_presenter
from wartable.rules.hordes.display.presenter import HordesPresenter
from wartable.rules.hordes.model.element import Status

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


def test_a_groups_preview_has_every_ghost_and_the_cost():
    moment = reached(Stage(ours("magician"), ours("spears", 1360)), "element:0", "group")
    shown = preview(moment, at(1200, 1180))
    assert shown["title"] == "Move 100 paces · 2 PIPs"
    assert (shown["pose"]["y"], shown["others"]["1"]["y"]) == (1180, 1140)


def test_an_attack_shows_the_factors_and_odds_that_the_fight_will_have():
    stage = Stage(ours("spears", y=1300), theirs("hordes"), theirs("hordes", 1360))
    shown = preview(reached(stage, "element:0"), "attack:1")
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
