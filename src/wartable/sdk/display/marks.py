"""The rules' shapes as the browser's marks."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice

import numpy as np
import shapely

from wartable.geometry.shapes import Base, Point
from wartable.geometry.shapes import Shape as Convex
from wartable.kernel.scene import Pose, Shape, Style


def points_of(points: Iterable[Point]) -> list[list[float]]:
    return [[round(x, 3), round(y, 3)] for x, y in points]


def pose_of(base: Base) -> Pose:
    return pose_at(base.x, base.y, base.fx, base.fy)


def pose_at(x: float, y: float, fx: float, fy: float) -> Pose:
    return {"x": round(x, 3), "y": round(y, 3), "facing": [round(fx, 4), round(fy, 4)]}


def area(shape: Convex, style: Style) -> Shape:
    return {"form": "area", "rings": [points_of(shape.corners())], "style": style}


def patches(outlines: Sequence[Sequence[float]], style: Style) -> Shape:
    """Each is x, y, x, y and so on. The browser unites them, which here would take milliseconds."""
    points = iter(np.fromiter(chain(*outlines), float).round(2).reshape(-1, 2).tolist())
    rings = [list(islice(points, len(outline) // 2)) for outline in outlines]
    return {"form": "patches", "rings": rings, "style": style}


def arrow(points: Iterable[Point], style: Style) -> Shape:
    return {"form": "arrow", "rings": [points_of(points)], "style": style}


def around(shape: Convex, distance: float) -> shapely.Polygon:
    """All that is within a distance of a shape."""
    return shapely.Polygon(shape.corners()).buffer(distance, quad_segs=6)


def areas(region: shapely.Geometry, style: Style) -> list[Shape]:
    return [
        {
            "form": "area",
            "rings": [
                shapely.get_coordinates(ring)[:-1].round(3).tolist()
                for ring in (part.exterior, *part.interiors)
            ],
            "style": style,
        }
        for part in shapely.get_parts(region)
        if isinstance(part, shapely.Polygon) and part.area > 0.01
    ]
