"""Ways over a square lattice, whose cost does not depend on how many corners the terrain has.

A way cuts straight across wherever it can (Theta*), so it is about as short as the true one. It
misses a gap that is narrower than the lattice.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from wartable.geometry.paths import Leg, Path, straight
from wartable.geometry.shapes import NEVER, Point, length_of

# The most steps that it has each way.
_STEPS: Final = 72
_NONE: Final = -1
_NEIGHBOURS: Final = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]


class Floor:
    """A table of some size, and whatever on it is in the way of a disc of some radius."""

    def __init__(self, width: float, height: float, radius: float) -> None:
        self.width: Final = width
        self.height: Final = height
        self.radius: Final = radius

    def blocks(self, x: float, y: float, ux: float, uy: float, length: float) -> bool:
        raise NotImplementedError


class Lattice:
    """Numbered points within `limit` of a start, which is one of them. It is searched once."""

    def __init__(self, floor: Floor, x: float, y: float, limit: float) -> None:
        self._floor: Final = floor
        self._limit: Final = limit
        edge = floor.radius
        left, right = max(0.0, min(limit, x - edge)), max(0.0, min(limit, floor.width - edge - x))
        up, down = max(0.0, min(limit, y - edge)), max(0.0, min(limit, floor.height - edge - y))
        step = max(edge / 4.0, max(left + right, up + down) / _STEPS)
        column, row = int(left / step), int(up / step)
        self._step: Final = step
        self._left: Final = x - column * step
        self._top: Final = y - row * step
        self._columns: Final = column + int(right / step) + 1
        self._rows: Final = row + int(down / step) + 1
        self._start: Final = row * self._columns + column
        count = self._columns * self._rows
        self._distance: Final = [NEVER] * count
        self._previous: Final = [_NONE] * count
        self._settled: Final = [False] * count

    def flood(self) -> list[int]:
        """Every point that can be reached, in order."""
        self._search(0.0, 0.0, False)
        return [point for point in range(len(self._settled)) if self._settled[point]]

    def route(self, x: float, y: float) -> Path | None:
        last = self._search(x, y, True)
        if last == _NONE:
            return None
        before = self._previous[last]
        if before != _NONE and self._sees(before, x, y):
            last = before
        from_x, from_y = self._place(last)
        legs = self._legs_to(last)
        legs.append(Leg(from_x, from_y, x, y, self._distance[last]))
        return Path(legs)

    def way(self, point: int) -> Path:
        x, y = self._place(point)
        return straight(x, y, x, y) if point == self._start else Path(self._legs_to(point))

    def tiles(self, points: list[int]) -> list[list[float]]:
        """Rectangles that cover the points, which are in order. Each is x, y, x, y and so on."""
        tiles: list[list[float]] = []
        # They overlap a little, so that no seam shows.
        half, first = 0.52 * self._step, 0
        for index, point in enumerate(points):
            is_last = index + 1 == len(points)
            if is_last or points[index + 1] != point + 1 or (point + 1) % self._columns == 0:
                x, y = self._place(points[first])
                left, right = x - half, x + (index - first) * self._step + half
                tiles.append([left, y - half, right, y - half, right, y + half, left, y + half])
                first = index + 1
        return tiles

    def _search(self, goal_x: float, goal_y: float, has_goal: bool) -> int:
        """A*. It gives the first point that is beside the goal and has a clear line to it."""
        distance, previous, settled = self._distance, self._previous, self._settled
        distance[self._start] = 0.0
        queue: list[tuple[float, int]] = [(0.0, self._start)]
        while queue:
            here = heappop(queue)[1]
            if settled[here]:
                continue
            settled[here] = True
            x, y = self._place(here)
            self._cut_corner(here, x, y)
            to_goal = length_of(goal_x - x, goal_y - y)
            if has_goal and to_goal <= 2.0 * self._step and distance[here] + to_goal <= self._limit:
                if self._sees(here, goal_x, goal_y):
                    return here
            for across, down in _NEIGHBOURS:
                column, row = here % self._columns + across, here // self._columns + down
                there = row * self._columns + column
                if not (0 <= column < self._columns and 0 <= row < self._rows) or settled[there]:
                    continue
                next_x, next_y = self._place(there)
                further = distance[here] + length_of(next_x - x, next_y - y)
                promise = further + (
                    length_of(goal_x - next_x, goal_y - next_y) if has_goal else 0.0
                )
                if further < distance[there] and promise <= self._limit:
                    if self._sees(here, next_x, next_y):
                        distance[there], previous[there] = further, here
                        heappush(queue, (promise, there))
        return _NONE

    def _cut_corner(self, point: int, x: float, y: float) -> None:
        before = self._previous[point]
        earlier = _NONE if before == _NONE else self._previous[before]
        if earlier != _NONE and self._sees(earlier, x, y):
            from_x, from_y = self._place(earlier)
            self._previous[point] = earlier
            self._distance[point] = self._distance[earlier] + length_of(x - from_x, y - from_y)

    def _sees(self, point: int, x: float, y: float) -> bool:
        from_x, from_y = self._place(point)
        dx, dy = x - from_x, y - from_y
        length = length_of(dx, dy)
        return length < 1e-9 or not self._floor.blocks(
            from_x, from_y, dx / length, dy / length, length
        )

    def _place(self, point: int) -> Point:
        column, row = point % self._columns, point // self._columns
        return (self._left + column * self._step, self._top + row * self._step)

    def _legs_to(self, point: int) -> list[Leg]:
        legs: list[Leg] = []
        while self._previous[point] != _NONE:
            end_x, end_y = self._place(point)
            point = self._previous[point]
            x, y = self._place(point)
            legs.append(Leg(x, y, end_x, end_y, self._distance[point]))
        legs.reverse()
        return legs
