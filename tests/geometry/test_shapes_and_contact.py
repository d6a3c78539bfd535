import math

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely import affinity

from tests.geometry.figures import (
    MARGIN,
    TABLE,
    bases,
    depth_of_overlap,
    directions,
    measures,
    outline,
    points,
    shapes,
    swept,
)
from wartable.geometry import contact
from wartable.geometry.shapes import NEVER, TOLERANCE, strip

WHOLE_TABLE = shapely.box(0, 0, TABLE, TABLE)


def close_to(value):
    return pytest.approx(value, abs=1e-6)


@given(bases())
def test_a_base_is_a_turned_rectangle(base):
    upright = shapely.box(-base.half_depth, -base.half_width, base.half_depth, base.half_width)
    turned = affinity.rotate(upright, math.atan2(base.fy, base.fx), (0, 0), use_radians=True)
    assert outline(base).hausdorff_distance(affinity.translate(turned, base.x, base.y)) < 1e-9


@given(shapes, points)
def test_distance_and_containment(shape, point):
    theirs, spot = outline(shape), shapely.Point(point)
    assert shape.distance_to(*point) == close_to(theirs.distance(spot))
    assert theirs.distance(shapely.Point(shape.nearest_point(*point))) < 1e-9
    assert shape.is_near(*point, theirs.distance(spot) + 1e-9)
    if theirs.boundary.distance(spot) > 1e-9:
        assert shape.contains(*point) == theirs.contains(spot)


@given(shapes, directions)
def test_lowest(shape, way):
    assert shape.lowest(*way) == close_to(min(x * way[0] + y * way[1] for x, y in shape.corners()))


@given(bases(), points)
def test_a_base_is_within_the_table_if_all_its_corners_are(base, point):
    placed = base.posed(*point, base.fx, base.fy)
    room = WHOLE_TABLE.buffer(TOLERANCE, join_style="mitre")
    assert placed.is_within(TABLE, TABLE) == room.covers(outline(placed))


@given(bases(), st.integers(0, 3), measures(0.1, 0.9), measures(1, 4))
def test_a_point_off_a_side_lies_toward_that_side(base, side, along, out):
    x, y, ux, uy, length = base.edge(side)
    dx, dy = x + ux * length * along - base.x, y + uy * length * along - base.y
    assert base.side_toward(base.x + dx * out, base.y + dy * out) == side


@given(points, directions, measures(0.1, 5), measures(0.1, 2))
def test_a_strip_is_a_buffered_line(start, way, length, width):
    end = (start[0] + way[0] * length, start[1] + way[1] * length)
    expected = shapely.LineString([start, end]).buffer(width / 2, cap_style="flat")
    assert outline(strip(*start, *end, width)).hausdorff_distance(expected) < 1e-6


@pytest.mark.slow
@given(shapes, shapes, measures(0, 3))
def test_gap_and_contact(a, b, reach):
    distance = outline(a).distance(outline(b))
    assert contact.gap(a, b) == close_to(distance)
    assert contact.touches(a, b) == contact.touches(b, a) == (distance <= TOLERANCE)
    assert contact.within(a, b, reach) == (distance <= reach + TOLERANCE)


@pytest.mark.slow
@given(shapes, shapes)
def test_overlap(a, b):
    deep = depth_of_overlap(outline(a), outline(b)) > TOLERANCE
    assert contact.overlaps(a, b) == contact.overlaps(b, a) == deep


@pytest.mark.slow
@given(bases(), shapes, directions)
def test_the_throat_is_the_shortest_line(a, b, way):
    a = a.moved(12 * way[0], 12 * way[1])
    ax, ay, bx, by = contact.throat(a, b)
    assert math.dist((ax, ay), (bx, by)) == close_to(outline(a).distance(outline(b)))
    assert outline(a).distance(shapely.Point(ax, ay)) < 1e-9
    assert outline(b).distance(shapely.Point(bx, by)) < 1e-9


@pytest.mark.slow
@given(bases(), shapes, directions)
def test_a_slide_stops_in_contact_and_only_if_it_must(mover, other, way):
    ux, uy = way
    mover = mover.moved(-12 * ux, -12 * uy)
    distance = contact.slide(mover, ux, uy, other)
    depth = depth_of_overlap(swept(mover, ux, uy, 30), outline(other))
    if distance == NEVER:
        assert depth < MARGIN
    else:
        stopped = mover.moved(ux * distance, uy * distance)
        assert depth > TOLERANCE / 2
        assert contact.touches(stopped, other)
        assert depth_of_overlap(swept(mover, ux, uy, distance), outline(other)) < 1e-6


@given(bases(), directions)
def test_a_slide_to_the_tables_edge(mover, way):
    distance = contact.slide_to_table_edge(mover, *way, TABLE, TABLE)
    stopped = mover.moved(way[0] * distance, way[1] * distance)
    assert stopped.is_within(TABLE, TABLE)
    assert outline(stopped).distance(WHOLE_TABLE.boundary) < 1e-6


@given(bases(), bases(), st.integers(0, 3), measures(-0.2, 0.2))
def test_a_flush_base_touches_and_can_slide_along_or_away_but_not_in(mover, target, side, offset):
    flush = contact.flush_against(mover, target, side, offset)
    nx, ny = target.normal(side)
    assert contact.touches(flush, target)
    assert not contact.overlaps(flush, target)
    assert contact.slide(flush, -nx, -ny, target) == close_to(0)
    assert contact.slide(flush, nx, ny, target) == contact.slide(flush, -ny, nx, target) == NEVER
