"""A board of hexes, as the scenario editor draws it."""

from wartable.formats.parts.scenarios import Cell
from wartable.geometry.hexes import corners, hex_at
from wartable.sdk.display.marks import points_of


def hex_cells(columns: int, rows: int) -> list[Cell]:
    return [
        {"id": [column, row], "points": points_of(corners(hex_at(column, row)))}
        for column in range(columns)
        for row in range(rows)
    ]
