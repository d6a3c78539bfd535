"""The mover is a disc, so a way is clear if its line keeps its radius from every barrier."""

import heapq
import itertools
import math
import random

import pytest
import shapely
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.geometry.figures import (
    MARGIN,
    TABLE,
    directions,
    line,
    measures,
    outline,
    points,
    shapes,
    trace,
)
from wartable.geometry.maze import Barrier, Maze
from wartable.geometry.paths import Leg, Path
from wartable.geometry.shapes import NEVER, Base

RADIUS = 0.4
FLOOR = shapely.box(RADIUS, RADIUS, TABLE - RADIUS, TABLE - RADIUS)

chains = st.lists(points, min_size=2, max_size=4, unique=True)


def path_through(corners):
    legs, before = [], 0.0
    for start, end in itertools.pairwise(corners):
        legs.append(Leg(*start, *end, before))
        before += legs[-1].length
    return Path(legs)


def maze_of(obstacles):
    return Maze(TABLE, TABLE, RADIUS, [Barrier(shape, RADIUS) for shape in obstacles])


def is_clear(way, obstacles):
    on_table = FLOOR.buffer(MARGIN).covers(way)
    return on_table and all(outline(shape).distance(way) > RADIUS - MARGIN for shape in obstacles)


def shortest_way(start, end, obstacles, radius):
    """Dijkstra over the corners of the floor that Shapely leaves free."""
    blocked = shapely.union_all([outline(shape).buffer(radius, 4) for shape in obstacles])
    free = FLOOR.difference(blocked)
    room = free.buffer(1e-7)
    shapely.prepare(room)
    unsettled = {start, end, *map(tuple, shapely.get_coordinates(free).tolist())}
    queue = [(0.0, start)]
    while queue:
        distance, here = heapq.heappop(queue)
        if here == end:
            return distance
        if here in unsettled:
            unsettled.remove(here)
            others = list(unsettled)
            in_sight = shapely.covers(room, shapely.linestrings([[here, to] for to in others]))
            for there, seen in zip(others, in_sight, strict=True):
                if seen:
                    heapq.heappush(queue, (distance + math.dist(here, there), there))
    return math.inf


@pytest.mark.slow
@given(chains, measures(0, 1), measures(0, 1))
def test_points_along_a_path(corners, one, other):
    path, theirs = path_through(corners), trace(corners)
    start, end = sorted([one * path.length, other * path.length])
    assert path.length == pytest.approx(theirs.length)
    assert path.at(end)[:2] == pytest.approx(theirs.interpolate(end).coords[0], abs=1e-9)
    assert path.between(start, end).length == pytest.approx(end - start, abs=1e-9)


@pytest.mark.slow
@given(chains, shapes, measures(0.1, 1))
def test_where_a_path_first_brings_a_disc_onto_a_shape(corners, shape, radius):
    path, theirs = path_through(corners), outline(shape)
    entry = path.entry(shape, radius)
    assume(abs(theirs.distance(shapely.Point(corners[0])) - radius) > 1e-9)
    if entry > 0:
        before = path.between(0.0, min(entry, path.length))
        assert trace(before.points()).distance(theirs) > radius - 1e-6
    if entry != NEVER:
        assert shapely.Point(path.at(entry)[:2]).distance(theirs) < radius + 1e-6


@given(chains, points, measures(0.1, 4))
def test_where_a_path_first_comes_near_a_point(corners, point, reach):
    assume(math.dist(corners[0], point) > reach)
    path = path_through(corners)
    along = path.approach(*point, reach)
    before = path.between(0.0, min(along, path.length))
    assert trace(before.points()).distance(shapely.Point(point)) > reach - 1e-6
    if along != NEVER:
        assert math.dist(path.at(along)[:2], point) == pytest.approx(reach)


@pytest.mark.slow
@given(st.lists(shapes, max_size=3), points, directions, measures(0, 12))
def test_a_straight_run_is_clear_and_ends_at_its_limit_or_in_contact(obstacles, start, way, limit):
    assume(is_clear(shapely.Point(start), obstacles))
    distance = maze_of(obstacles).run(*start, *way, limit)
    assert is_clear(line(*start, *way, distance), obstacles)
    assert distance == limit or not is_clear(line(*start, *way, distance + 0.2), obstacles)


def crowded_table(seed):
    """Some bases, with two clear points on opposite sides of them."""
    draw = random.Random(seed).uniform
    obstacles = [
        Base(draw(1, 9), draw(3.5, 6.5), math.cos(a), math.sin(a), draw(0.3, 1.6), draw(0.3, 0.8))
        for a in [draw(0, 7) for _ in range(5)]
    ]
    while True:
        ends = (draw(1, 9), draw(1, 4)), (draw(1, 9), draw(6, 9))
        if all(outline(s).distance(shapely.MultiPoint(ends)) > 1.1 * RADIUS for s in obstacles):
            return obstacles, *ends


@pytest.mark.parametrize("seed", range(40))
def test_a_route_is_clear_and_nearly_the_shortest(seed):
    obstacles, start, end = crowded_table(seed)
    route = maze_of(obstacles).route(*start, *end, 40.0)
    length = math.inf if route is None else route.length
    # Waypoints stand a little off the corners, so the measure is a slightly fatter disc's way.
    assert length <= 1.03 * shortest_way(start, end, obstacles, 1.1 * RADIUS)
    if route is not None:
        assert (route.points()[0], route.points()[-1]) == (start, end)
        assert is_clear(trace(route.points()), obstacles)
        assert maze_of(obstacles).route(*start, *end, length) is not None
        assert maze_of(obstacles).route(*start, *end, length - 0.01) is None


@pytest.mark.parametrize("seed", range(10))
def test_a_flood_reaches_only_what_a_clear_way_does(seed):
    obstacles, start, _ = crowded_table(seed)
    reached = maze_of(obstacles).flood(*start, 6.0)
    assert len(reached) > 1
    for point in reached[1:]:
        leg = trace([(point.previous.x, point.previous.y), (point.x, point.y)])
        assert is_clear(leg, obstacles)
        assert point.distance == pytest.approx(point.previous.distance + leg.length)
        assert point.distance <= 6.0


@pytest.mark.parametrize(("gap", "passes"), [(2 * RADIUS + 0.01, True), (2 * RADIUS - 0.01, False)])
def test_a_disc_passes_a_gap_wider_than_itself(gap, passes):
    walls = [Base(5 + way * (3 + gap / 2), 5.0, 0.0, -1.0, 3.0, 0.5) for way in (-1, 1)]
    assert (maze_of(walls).route(2.0, 2.0, 8.0, 8.0, 40.0) is not None) == passes
