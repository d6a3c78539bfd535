"""A tree of circles round shapes, so that a search among thousands can pass most of them by."""

from __future__ import annotations

from typing import Final

from wartable.geometry.shapes import NEVER, TOLERANCE, Shape, length_of

# Up to so many shapes are quicker to look at one by one.
FEW: Final = 64
_MOST_IN_A_LEAF: Final = 8
_DEEPEST: Final = 40


class Bundle:
    """A circle round smaller bundles, or else round the shapes from `start` up to `end`."""

    def __init__(self, x: float, y: float, radius: float, start: int, end: int) -> None:
        self.x: Final = x
        self.y: Final = y
        self.radius: Final = radius
        self.start: Final = start
        self.end: Final = end
        self.parts: list[Bundle] = []

    def is_near(self, x: float, y: float, distance: float) -> bool:
        dx, dy, reach = self.x - x, self.y - y, self.radius + distance
        return dx * dx + dy * dy <= reach * reach

    def is_near_line(
        self, x: float, y: float, ux: float, uy: float, length: float, distance: float
    ) -> bool:
        """False only if all of it is further than `distance` from the line. Cheap."""
        dx, dy, reach = self.x - x, self.y - y, self.radius + distance
        return abs(dx * uy - dy * ux) <= reach and -reach <= dx * ux + dy * uy <= length + reach

    def along(
        self, x: float, y: float, ux: float, uy: float, length: float, distance: float
    ) -> list[int]:
        """The places in their list of the shapes that may be so near to a line, in order."""
        found: list[int] = []
        waiting: list[Bundle] = [self]
        while waiting:
            bundle = waiting.pop()
            if bundle.is_near_line(x, y, ux, uy, length, distance):
                waiting.extend(bundle.parts)
                for index in range(bundle.start, bundle.end):
                    found.append(index)
        found.sort()
        return found


def bundle_of(shapes: list[Shape]) -> Bundle:
    # The parts of a piece of terrain are listed together, so neighbours in the list share a leaf.
    leaves: list[Bundle] = []
    start = 0
    for index in range(1, len(shapes)):
        first, shape = shapes[start], shapes[index]
        is_near = first.is_near(shape.x, shape.y, first.radius + shape.radius)
        if index - start == _MOST_IN_A_LEAF or not is_near:
            leaves.append(_leaf(shapes, start, index))
            start = index
    leaves.append(_leaf(shapes, start, len(shapes)))
    return _tree(leaves, 0)


def _leaf(shapes: list[Shape], start: int, end: int) -> Bundle:
    middle, radius = shapes[(start + end) // 2], 0.0
    for index in range(start, end):
        shape = shapes[index]
        radius = max(radius, length_of(shape.x - middle.x, shape.y - middle.y) + shape.radius)
    return Bundle(middle.x, middle.y, radius + 2.0 * TOLERANCE, start, end)


def _tree(leaves: list[Bundle], depth: int) -> Bundle:
    if len(leaves) == 1:
        return leaves[0]
    left, top, right, bottom = NEVER, NEVER, -NEVER, -NEVER
    for leaf in leaves:
        left, right = min(left, leaf.x), max(right, leaf.x)
        top, bottom = min(top, leaf.y), max(bottom, leaf.y)
    x, y, radius = (left + right) / 2.0, (top + bottom) / 2.0, 0.0
    is_wide = right - left > bottom - top
    one: list[Bundle] = []
    other: list[Bundle] = []
    for leaf in leaves:
        radius = max(radius, length_of(leaf.x - x, leaf.y - y) + leaf.radius)
        if (leaf.x < x) if is_wide else (leaf.y < y):
            one.append(leaf)
        else:
            other.append(leaf)
    tree = Bundle(x, y, radius, 0, 0)
    if len(leaves) > 4 and one and other and depth < _DEEPEST:
        tree.parts = [_tree(one, depth + 1), _tree(other, depth + 1)]
    else:
        tree.parts = leaves
    return tree
