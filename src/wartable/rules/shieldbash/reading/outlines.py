"""Terrain outlines: their area, their convexity and their softened corners."""

from collections.abc import Sequence
from itertools import pairwise

from wartable.geometry.shapes import Point


def twice_area(points: Sequence[Point]) -> float:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*points, points[0]]))


def is_convex(points: Sequence[Point]) -> bool:
    """Whether every corner is on the inner side of every edge."""
    sign = 1 if twice_area(points) > 0 else -1
    edges = list(pairwise([*points, points[0]]))

    def is_inside(edge: tuple[Point, Point], point: Point) -> bool:
        (ax, ay), (bx, by) = edge
        return sign * ((bx - ax) * (point[1] - ay) - (by - ay) * (point[0] - ax)) >= -1e-9

    if not all(is_inside(edge, after[1]) for edge, after in pairwise([*edges, edges[0]])):
        return False
    # One that always turns the same way is convex if it goes round only once.
    rightward = [b[0] > a[0] for a, b in edges if b[0] != a[0]]
    if sum(one != other for one, other in pairwise([*rightward, *rightward[:1]])) <= 2:
        return True
    return all(is_inside(edge, point) for edge in edges for point in points)


def rounded(corners: Sequence[Point]) -> list[Point]:
    """The outline with each corner cut off a quarter of the way along its edges."""
    return [
        (round(ax + (bx - ax) * share, 3), round(ay + (by - ay) * share, 3))
        for (ax, ay), (bx, by) in pairwise([*corners, corners[0]])
        for share in (0.25, 0.75)
    ]
