"""A scenario's hexes, and the ways across them."""

from collections.abc import Collection, Sequence

from wartable.geometry.hexes import STEPS, hex_at
from wartable.kernel.names import unknown_name
from wartable.sdk.hex_games.documents import Scenario, Terrain


class Board:
    """A hex is one integer, which `hex_at(column, row)` gives."""

    def __init__(self, scenario: Scenario, kinds: Sequence[Terrain]) -> None:
        self.hexes = [hex_at(c, r) for c in range(scenario.columns) for r in range(scenario.rows)]
        self.terrain: dict[int, Terrain] = {}
        known = {kind.name: kind for kind in kinds}
        for patch in scenario.terrain:
            if patch.kind not in known:
                raise unknown_name("terrain", patch.kind, known)
            self.terrain |= {hex_at(*cell): known[patch.kind] for cell in patch.cells}
        closed = {place for place, kind in self.terrain.items() if not kind.passable}
        self.open = frozenset(self.hexes) - closed

    def ways_from(self, start: int, steps: int, barred: Collection[int]) -> dict[int, list[int]]:
        """A shortest way to each open hex within so many steps, nearest first, ends included."""
        ways = {start: [start]}
        waiting = [start]
        for place in waiting:
            if len(ways[place]) > steps:
                break
            for onward in (place + step for step in STEPS):
                if onward in self.open and onward not in ways and onward not in barred:
                    ways[onward] = [*ways[place], onward]
                    waiting.append(onward)
        return ways
