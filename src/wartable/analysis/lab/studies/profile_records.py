"""How each profile has fared over many games."""

from __future__ import annotations

from collections.abc import Sequence

from wartable.analysis.lab.accounts import Line
from wartable.analysis.lab.batch import GameReport
from wartable.analysis.lab.estimates import Ratio, estimate_json
from wartable.kernel.json_data import Json


class ProfileRecord:
    def __init__(self, line: Line) -> None:
        self.contender, self.name, self.pieces = line.contender, line.name, line.pieces
        self.points = line.points / line.pieces
        self.survival, self.damage, self.worth = Ratio(), Ratio(), Ratio()
        # The abilities that no game has used yet.
        self.unused = list(line.unused)
        self.unimplemented = list(line.unimplemented)

    def add(self, lines: Sequence[Line]) -> None:
        """Its lines from one pair of games."""
        pieces = points = survivors = damage = worth = 0.0
        for line in lines:
            pieces += line.pieces
            points += line.points
            survivors += line.survivors
            damage += line.damage
            worth += line.worth
            if self.unused:
                self.unused = [ability for ability in self.unused if ability in line.unused]
        self.survival.add(survivors, pieces)
        self.damage.add(damage, pieces)
        self.worth.add(worth, points)

    def to_json(self) -> Json:
        return {
            "contender": self.contender,
            "name": self.name,
            "count": self.pieces,
            "points": self.points,
            "survival": estimate_json(self.survival.share()),
            "damage": estimate_json(self.damage.mean()),
            "worth_per_point": estimate_json(self.worth.mean()),
            "unused": self.unused,
            "unimplemented": self.unimplemented,
        }


class ProfileRecords:
    def __init__(self) -> None:
        self._records: dict[tuple[int, str], ProfileRecord] = {}

    def add(self, pair: Sequence[GameReport]) -> None:
        grouped: dict[tuple[int, str], list[Line]] = {}
        for report in pair:
            for line in report.lines:
                grouped.setdefault((line.contender, line.name), []).append(line)
        for key, lines in grouped.items():
            if key not in self._records:
                self._records[key] = ProfileRecord(lines[0])
            self._records[key].add(lines)

    def of(self, contender: int) -> list[ProfileRecord]:
        return [record for record in self._records.values() if record.contender == contender]


def caveat(unused: Sequence[str], unimplemented: Sequence[str]) -> str:
    """Why a profile's figures may understate it, or nothing."""
    causes = (("never used", unused), ("not implemented", unimplemented))
    return "; ".join(f"{cause}: {', '.join(names)}" for cause, names in causes if names)
