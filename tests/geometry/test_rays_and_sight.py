import pytest
import shapely
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.geometry.figures import (
    MARGIN,
    directions,
    line,
    measures,
    outline,
    points,
    shapes,
    trace,
)
from wartable.geometry.rays import crosses, crossing, disc_entry
from wartable.geometry.shapes import NEVER
from wartable.geometry.sight import sees


def blocked(start, end, blockers):
    """Whether the line goes through a blocker, or None if it only grazes one."""
    sight = trace([start, end])
    if any(outline(shape).buffer(-MARGIN).intersection(sight).length > 0 for shape in blockers):
        return True
    return None if any(outline(shape).distance(sight) < MARGIN for shape in blockers) else False


@pytest.mark.slow
@given(shapes, directions, measures(-2, 2))
def test_a_crossing_spans_the_part_inside(shape, way, aside):
    ux, uy = way
    x, y = shape.x - 9 * ux - aside * uy, shape.y - 9 * uy + aside * ux
    ray = line(x, y, ux, uy, 18)
    assume(shapely.MultiPoint(shape.corners()).distance(ray) > 1e-6)
    inside = outline(shape).intersection(ray)
    expected = sorted(ray.project(shapely.Point(end)) for end in inside.coords) or [NEVER, NEVER]
    assert list(crossing(shape, x, y, ux, uy)) == pytest.approx(expected, abs=1e-6)


@given(shapes, points, points)
def test_crosses(shape, start, end):
    assume(start != end)
    assert blocked(start, end, [shape]) in {None, crosses(shape, *start, *end)}


@given(shapes, measures(0.1, 1.5), directions, measures(-3, 3), measures(3, 12))
def test_a_disc_goes_until_it_touches(shape, radius, way, aside, limit):
    ux, uy = way
    x, y = shape.x - 7 * ux - aside * uy, shape.y - 7 * uy + aside * ux
    distance = disc_entry(shape, radius, x, y, ux, uy, limit)
    assert line(x, y, ux, uy, min(distance, limit)).distance(outline(shape)) > radius - 1e-6
    if distance != NEVER:
        stop = shapely.Point(x + ux * distance, y + uy * distance)
        assert stop.distance(outline(shape)) == pytest.approx(radius, abs=1e-6)


@pytest.mark.slow
@given(points, shapes, st.lists(shapes, max_size=3))
def test_a_target_is_seen_if_its_centre_or_a_corner_is(eye, target, blockers):
    marks = [(target.x, target.y), *target.corners()]
    assume(eye not in marks)
    lines = {blocked(eye, mark, blockers) for mark in marks}
    assume(False in lines or None not in lines)
    assert sees(*eye, target, blockers) == (False in lines)
