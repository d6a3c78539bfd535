"""Tactical moves, made as the table makes them: by a point, or by a key of the menu."""

import pytest

from tests.hordes.stage import DOWN, EAST, UP, WEST, Stage, at, box, ours, theirs, upright
from wartable.geometry.frames import corner_travel
from wartable.kernel.errors import IllegalChoiceError
from wartable.rules.hordes.model.contact import enemy_ahead
from wartable.rules.hordes.model.passing import may_pass
from wartable.rules.hordes.movement.groups import group_of, is_column
from wartable.rules.hordes.movement.orders import may_be_ordered
from wartable.rules.hordes.movement.pips import move_cost
from wartable.rules.hordes.movement.zones import Zone


def line(*troops, y=1200):
    return [ours(troop, 1040 + 160 * file, y) for file, troop in enumerate(troops)]


def refused(stage, rule, *script, number=0):
    with pytest.raises(IllegalChoiceError, match=rule):
        stage.order(number, *script)
    return not stage[number].moved


@pytest.mark.parametrize(
    ("cast", "terrain", "cost"),
    [
        ([ours("spears"), ours("hero", 1400, general=True)], [], 1),
        ([ours("magician")], [], 2),
        ([ours("flyers")], [], 2),
        ([ours("spears"), ours("hero", None, general=True)], [], 2),
        ([ours("spears", 100), ours("hero", 1460, general=True)], [], 1),
        ([ours("spears", 100), ours("hero", 1461, general=True)], [], 2),
        ([ours("spears", 400), ours("hero", general=True)], [box("wood", 700, 1100, 900, 1400)], 2),
        (
            [ours("spears", 400), ours("hero", general=True)],
            [box("hill", 600, 1050, 1000, 1450)],
            2,
        ),
        (
            [ours("spears", 400), ours("hero", general=True)],
            [box("marsh", 700, 1100, 900, 1400)],
            1,
        ),
        ([ours("spears", 500), ours("hero", general=True)], [box("wood", 700, 1100, 900, 1400)], 1),
        (
            [ours("flyers", 100), ours("hero", 2000, general=True)],
            [box("wood", 700, 0, 900, 2000)],
            4,
        ),
    ],
)
def test_the_cost_of_a_move(cast, terrain, cost):
    stage = Stage(*cast, terrain=terrain)
    assert move_cost(stage.battle, [stage[0]]) == cost
    stage.order(0, "advance")
    assert stage.battle.pips == 6 - cost


def test_an_element_moves_once_and_only_if_it_can_be_paid_for():
    stage = Stage(ours("spears"), ours("flyers", 400), pips=2)
    stage.order(0, "advance")
    assert [may_be_ordered(stage.battle, element) for element in (stage[0], stage[1])] == [
        False
    ] * 2


@pytest.mark.parametrize(
    ("troop", "terrain", "distance"),
    [
        ("riders", [], 500),
        ("riders", [box("marsh", 1270, 1100, 1500, 1150)], 200),
        ("riders", [box("marsh", 1000, 500, 1400, 850)], 350),
        ("riders", [box("river", 0, 1050, 2400, 1150)], 100),
        (
            "riders",
            [box("river", 0, 1050, 2400, 1150), upright("ford", 1100, 1030, 1300, 1170)],
            500,
        ),
        ("riders", [box("lake", 1000, 800, 1400, 1050)], 150),
        ("flyers", [box("lake", 1000, 800, 1400, 1050), box("wood", 0, 0, 2400, 700)], 1200),
        ("spears", [box("wood", 0, 0, 2400, 2400), upright("road", 1150, 0, 1250, 2400)], 400),
        ("artillery", [box("brush", 1000, 500, 1400, 1150)], 50),
    ],
)
def test_the_longest_advance(troop, terrain, distance):
    stage = Stage(ours(troop), terrain=terrain)
    stage.order(0, "advance")
    assert stage.front(0) == (1200, 1200 - distance)


def test_each_further_pip_buys_100_paces_of_road():
    stage = Stage(ours("spears"), terrain=[upright("road", 1150, 0, 1250, 2400)], pips=3)
    assert refused(stage, "Move distance", at(1200, 500))
    stage.order(0, at(1220, 640))
    assert (stage.front(0), stage.battle.pips) == ((1200, 600), 0)


def test_a_move_is_measured_by_the_front_corner_that_goes_furthest():
    stage = Stage(ours("spears"))
    before = stage[0].base
    stage.order(0, at(1280, 1170, EAST))
    assert corner_travel(before, stage[0].base) == pytest.approx(200, abs=0.01)


@pytest.mark.parametrize(
    ("cast", "terrain", "spot", "rule"),
    [
        (
            [ours("spears")],
            [],
            at(1200, 800),
            "would go 440 paces, and the limit in this going is 200",
        ),
        ([ours("spears", 100)], [], at(20, 1240, UP), "cannot leave the battlefield"),
        ([ours("riders")], [box("lake", 900, 1000, 1500, 1100)], at(1200, 850), "Impassable"),
        ([ours("artillery")], [box("wood", 900, 900, 1500, 1190)], at(1200, 1100), "Artillery"),
        (
            [ours("riders"), ours("knights", y=1000)],
            [],
            at(1200, 800),
            r"Passing through.*knights 1",
        ),
        ([ours("riders"), ours("hordes", 1500)], [], at(1480, 1250, UP), "no room"),
        ([ours("riders"), theirs("spears", y=1100)], [], at(1550, 1260, UP), "Zone of control"),
        (
            [ours("riders", 1000), theirs("spears", y=1100)],
            [],
            at(1450, 1260, UP),
            "Zone of control",
        ),
        (
            [ours("flyers", 1300), theirs("spears", y=900)],
            [],
            at(1340, 820, WEST),
            "must start on that side",
        ),
    ],
)
def test_an_illegal_move_is_refused_with_its_rule(cast, terrain, spot, rule):
    assert refused(Stage(*cast, terrain=terrain), rule, spot)


@pytest.mark.parametrize(
    ("mover", "other", "passes"),
    [
        (ours("sneakers"), theirs("spears", y=900), True),
        (ours("spears"), theirs("sneakers", y=900), True),
        (ours("magician"), ours("knights", y=900, facing=EAST), True),
        (ours("magician"), theirs("spears", y=900), False),
        (ours("god"), ours("dragons", y=900), True),
        (ours("flyers"), ours("dragons", y=900), False),
        (ours("flyers"), theirs("spears", y=900), True),
        (ours("spears"), ours("dragons", y=900), True),
        (ours("spears"), theirs("flyers", y=900), True),
        (ours("spears"), theirs("aerial-hero", y=900), True),
        (ours("spears"), theirs("dragons", y=900), False),
        (ours("riders"), ours("spears", y=900, facing=DOWN), True),
        (ours("riders"), ours("spears", y=900, facing=EAST), False),
        (ours("spears"), ours("riders", y=900), False),
    ],
)
def test_passing_through(mover, other, passes):
    stage = Stage(mover, other)
    assert may_pass(stage.battle, stage[0], stage[1]) == passes


def test_nobody_passes_under_aerials_that_are_fighting():
    stage = Stage(ours("spears"), ours("flyers", y=900), theirs("hordes", y=900))
    assert not may_pass(stage.battle, stage[0], stage[1])


def test_riders_ride_through_their_own_foot():
    stage = Stage(ours("riders"), ours("spears", y=1000))
    stage.order(0, "advance")
    assert stage.front(0) == (1200, 700)


def test_in_a_zone_of_control_it_may_line_up_or_retire():
    for spot, front in ((at(1200, 1240, UP), (1200, 1200)), (at(1260, 1400), (1260, 1360))):
        stage = Stage(ours("spears", 1260), theirs("spears", y=1100))
        stage.order(0, spot)
        assert stage.front(0) == front


def test_in_two_zones_it_answers_the_nearer():
    stage = Stage(ours("riders", 1230), theirs("spears", y=1100), theirs("spears", 1360, 1100))
    stage.order(0, "attack:1")
    assert "attack:2" not in stage.offered()


def test_a_dragged_element_snaps_into_line_and_into_contact():
    stage = Stage(
        ours("spears"), ours("knights", 1400, 1100), ours("riders", 600), theirs("hordes", 700, 900)
    )
    stage.order(0, at(1220, 1165))
    stage.order(2, at(730, 990))
    assert (stage.front(0), stage.front(2)) == ((1240, 1100), (700, 900))


def test_an_overlap_closes_on_to_the_flank():
    stage = Stage(ours("spears", 1360), ours("spears"), theirs("blades"))
    stage.order(0, "attack:2:3")
    assert (stage.front(0), stage.facing(0)) == ((1280, 1120), WEST)


def test_groups_are_in_rank_or_file_and_aerials_keep_to_their_own():
    rank = line("spears", "knights", "flyers", "spears")
    stage = Stage(*rank, ours("blades", 1040, 1280), ours("blades", 880, 1201))
    assert {element.number for element in group_of(stage.battle, stage[0])} == {0, 1, 4}


def test_a_group_goes_at_its_slowest_for_one_pip():
    stage = Stage(*line("riders", "spears", "knights"))
    stage.order(0, "group", "advance")
    assert ([stage.front(n)[1] for n in range(3)], stage.battle.pips) == ([1000] * 3, 5)


def test_part_of_a_group_takes_all_between():
    stage = Stage(*line("spears", "spears", "spears", "spears"))
    stage.order(0, "join:2", at(1050, 1100))
    assert [stage.front(n)[1] for n in range(4)] == [1060, 1060, 1060, 1200]


def test_a_wheel_turns_on_the_inner_front_corner():
    stage = Stage(*line("spears", "spears", "spears"))
    outer = stage[2].base
    stage.order(0, "group", "wheel-left", "wheel::3")
    assert stage[0].base.corners()[0] == pytest.approx((960, 1200))
    assert corner_travel(outer, stage[2].base) == pytest.approx(200)
    stage[0].halted = stage[1].halted = stage[2].halted = False
    assert len(group_of(stage.battle, stage[0])) == 3


def test_a_group_dragged_aside_wheels_and_goes_on_to_the_point():
    stage = Stage(*line("riders", "riders"))
    stage.order(0, "group", at(1200, 900))
    assert (stage[0].base.x, stage[0].base.y) == pytest.approx((1200, 900))
    assert stage.facing(0) == stage.facing(1) != UP


def test_a_group_cannot_go_back_or_enter_bad_going_in_line():
    assert refused(Stage(*line("spears", "spears")), "Groups", "group", at(1040, 1400))
    marsh = [box("marsh", 900, 900, 1400, 1190)]
    stage = Stage(*line("warband", "warband"), terrain=marsh)
    assert refused(stage, "only a column", "group", at(1040, 1050))


def test_a_line_forms_column_and_a_column_crosses_bad_going():
    stage = Stage(*line("spears", "spears", "spears"), terrain=[box("marsh", 900, 500, 1400, 1190)])
    stage.order(1, "group", "column")
    assert is_column([stage[n].base for n in range(3)])
    for number in range(3):
        stage[number].halted = False
    stage.order(1, "group", "advance")
    assert stage.front(1) == (1200, 800)


def test_a_group_slides_into_line_with_an_enemy_group():
    stage = Stage(
        *line("spears", "spears"), theirs("hordes", 1100, 1050), theirs("hordes", 1260, 1050)
    )
    stage.order(0, "group", "charge:2")
    assert (stage.front(0), stage.front(1)) == ((1100, 1050), (1260, 1050))


def test_a_lone_element_lines_up_with_a_group():
    stage = Stage(*line("spears", "spears"), theirs("hordes", 1070, 1050, (0.3, 1.0)))
    stage.order(0, "group", "charge:2")
    assert (stage.facing(0), stage.facing(2)) == (UP, DOWN)
    assert enemy_ahead(stage.battle, stage[0]) is stage[2]


def test_breaking_off():
    stage = Stage(ours("riders"), theirs("knights"))
    assert refused(stage, "at least 200", at(1200, 1360))
    assert refused(stage, "straight back", at(1500, 1260))
    stage.order(0, "break-off", "yes")
    assert (stage.front(0), stage.front(1)) == ((1200, 1400), (1200, 1320))


@pytest.mark.parametrize(
    ("cast", "terrain"),
    [
        ([ours("spears"), theirs("blades")], []),
        ([ours("riders"), theirs("spears")], [box("marsh", 0, 0, 2400, 2400)]),
        ([ours("riders"), theirs("spears"), theirs("spears", 1280, 1280, WEST)], []),
    ],
)
def test_no_breaking_off_unless_faster_and_unflanked(cast, terrain):
    stage = Stage(*cast, terrain=terrain)
    assert not may_be_ordered(stage.battle, stage[0])


@pytest.mark.parametrize(
    "other",
    [ours("spears", 1200, 1100), theirs("blades", 1200, 1160)],
    ids=["fighting", "rear rank"],
)
def test_some_enemies_have_no_zone_of_control(other):
    stage = Stage(ours("riders", 1000), theirs("spears", y=1100), other)
    assert not Zone(stage[1]).binds(stage.battle, stage[0])


def test_one_on_a_road_does_not_hold_up_its_line_by_brushing_a_wood():
    terrain = [upright("road", 1000, 0, 1090, 2400), box("wood", 700, 900, 980, 1400)]
    stage = Stage(*line("spears", "spears"), terrain=terrain)
    stage.order(0, "group", "advance")
    assert (stage.front(0), stage.front(1)) == ((1040, 1000), (1200, 1000))


def test_it_can_stop_just_short_of_an_enemy_that_is_out_of_reach():
    stage = Stage(ours("spears"), theirs("spears", y=940))
    stage.order(0, at(1200, 1040))
    assert stage.front(0) == (1200, 1000)
