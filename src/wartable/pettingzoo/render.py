"""A plain picture of a scene, for `render`."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from wartable.kernel.scene import Piece, Pose, Scene

LONGEST_SIDE = 640
# Drawn this many times too large and shrunk, to smooth the edges.
SMOOTHING = 2

GROUNDS = {"snow": "#dbe3e8", "earth": "#93805d", "sea": "#2c5f7e", "stone": "#77746c"}
GRASS = "#6b8349"
LOOKS = {
    "#35552f": ("woods", "tree", "brush", "marsh"),
    "#3f7fa8": ("shallows", "water", "deep-water", "ice"),
    "#a27b4b": ("hut", "fence", "railing", "crates", "cart", "ladder", "bridge", "deck", "village"),
    "#a8976b": ("mud", "field", "road", "hill", "steep-hill"),
    "#e2662a": ("fire",),
}
STONE = "#8a8982"
# A side's base, and the marks on it.
SIDES = {
    0: ("#1f4c96", "#ffffff"),
    1: ("#f6e8cb", "#9c2015"),
    2: ("#f2b705", "#201a05"),
    3: ("#5b2a86", "#f3e6ff"),
}
NEUTRAL = ("#55524b", "#f0dfa4")


def picture_of(scene: Scene) -> NDArray[np.uint8]:
    board = scene["board"]
    scale = SMOOTHING * LONGEST_SIDE / max(board["width"], board["height"])
    size = (round(board["width"] * scale), round(board["height"] * scale))
    image = Image.new("RGB", size, GROUNDS.get(board["ground"], GRASS))
    pen = ImageDraw.Draw(image, "RGBA")

    def pixels(points: Iterable[Sequence[float]]) -> list[tuple[float, float]]:
        return [(x * scale, y * scale) for x, y in points]

    for terrain in scene["terrain"]:
        colour = next((c for c, looks in LOOKS.items() if terrain["look"] in looks), STONE)
        pen.polygon(pixels(terrain["points"]), colour, "#00000055", SMOOTHING)
    for shape in scene["shapes"]:
        if shape["style"] == "objective" and shape["form"] == "area" and shape["rings"]:
            pen.polygon(pixels(shape["rings"][0]), "#ffd75e33", "#ffd75e", SMOOTHING)
    for piece in sorted(scene["pieces"].values(), key=lambda piece: piece["state"] != "fallen"):
        if "pose" not in piece:
            continue
        base, mark = SIDES.get(piece["side"], NEUTRAL)
        corners = pixels(_corners(piece, piece["pose"]))
        if piece["state"] == "fallen":
            pen.polygon(corners, f"{base}55")
            continue
        pen.polygon(corners, base, "#000000", SMOOTHING)
        pen.line(corners[:2], mark, 3 * SMOOTHING)
        (middle,) = pixels([(piece["pose"]["x"], piece["pose"]["y"])])
        pen.text(middle, piece["tag"], mark, anchor="mm", font_size=10 * SMOOTHING)
    return np.array(image.reduce(SMOOTHING))


def _corners(piece: Piece, pose: Pose) -> list[tuple[float, float]]:
    """The two front ones first."""
    facing_x, facing_y = pose["facing"]
    half_depth, half_width = piece["depth"] / 2, piece["width"] / 2
    return [
        (
            pose["x"] + facing_x * ahead * half_depth - facing_y * right * half_width,
            pose["y"] + facing_y * ahead * half_depth + facing_x * right * half_width,
        )
        for ahead, right in ((1, -1), (1, 1), (-1, 1), (-1, -1))
    ]
