"""From a point on the table to the route that leads there."""

from __future__ import annotations

import math
from typing import Final

from wartable.geometry.frames import local, point_at
from wartable.geometry.shapes import NEVER, Base, direction_of, length_of
from wartable.rules.ninth_age.model.angles import angle_between
from wartable.rules.ninth_age.movement.mover import Mover, Route, straight

# A point this near to dead ahead is taken as dead ahead.
STRAIGHT_ENOUGH: Final = 0.25


def aside(mover: Mover, ahead: float, right: float, distance: float) -> Route:
    """Backwards or sideways, which goes at half pace."""
    base = mover.start
    x, y = point_at(base, ahead, right)
    return straight(x - base.x, y - base.y, min(distance, mover.pace / 2.0), base.fx, base.fy)


def route_to(mover: Mover, x: float, y: float) -> Route:
    """The one wheel and stretch that take a regiment's centre to a point, or towards it."""
    base = mover.start
    ahead, right = local(base, x, y)
    if ahead < 0.3 * abs(right):
        if -ahead > abs(right):
            return aside(mover, -1.0, 0.0, -ahead)
        return aside(mover, 0.0, 1.0 if right > 0.0 else -1.0, abs(right))
    if abs(right) < STRAIGHT_ENOUGH:
        return Route(0.0, ahead)
    sign, half = 1.0 if right > 0.0 else -1.0, base.half_width
    # From the corner that it wheels on, mirrored to a wheel to the right.
    on, out = ahead - base.half_depth, abs(right) - half
    if on > 0.0 and on * on + out * out > half * half:
        tangent = math.sqrt(on * on + out * out - half * half)
        cosine, sine = direction_of(tangent * on - half * out, tangent * out + half * on)
        return Route(sign * angle_between(1.0, 0.0, cosine, sine), tangent + base.half_depth)
    distance = length_of(ahead, right)
    angle = angle_between(1.0, 0.0, ahead / distance, abs(right) / distance)
    angle = min(angle, distance / (2.0 * half))
    return Route(sign * angle, distance - mover.wheel_cost(angle))


def route_into(mover: Mover, end: Base) -> Route | None:
    """The shortest two wheels and stretch that end in a pose, if there are any."""
    start = mover.start
    best: Route | None = None
    least = NEVER
    for first_sign, last_sign in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]:
        px, py = point_at(start, start.half_depth, first_sign * start.half_width)
        qx, qy = point_at(end, end.half_depth, last_sign * end.half_width)
        dx, dy, across = qx - px, qy - py, (last_sign - first_sign) * start.half_width
        if dx * dx + dy * dy <= across * across:
            continue
        stretch = math.sqrt(dx * dx + dy * dy - across * across)
        fx, fy = direction_of(stretch * dx + across * dy, stretch * dy - across * dx)
        first = angle_between(start.fx, start.fy, fx, fy)
        last = angle_between(fx, fy, end.fx, end.fy)
        route = Route(first, stretch, last)
        if min(first * first_sign, last * last_sign) > -1e-4 and cost_of(mover, route) < least:
            best, least = route, cost_of(mover, route)
    return best


def cost_of(mover: Mover, route: Route) -> float:
    return mover.wheel_cost(route.first) + route.stretch + mover.wheel_cost(route.last)
