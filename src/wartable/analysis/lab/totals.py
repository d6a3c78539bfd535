"""The account that every study keeps of its games."""

from __future__ import annotations

from hashlib import blake2b

from wartable.analysis.lab.batch import GameReport
from wartable.kernel.json_data import Json

ERRORS_KEPT = 100


class Totals:
    def __init__(self, sides: int = 2) -> None:
        self.games = 0
        self.wins = [0] * sides
        self.draws = 0
        self.unfinished = 0
        self.errors = 0
        self.actions = 0
        self.seconds = 0.0
        self.first_errors: list[GameReport] = []
        self._digest = blake2b(digest_size=16)

    @property
    def digest(self) -> str:
        return self._digest.hexdigest()

    def add(self, report: GameReport) -> None:
        """Reports are added in the order of their games, which the digest depends on."""
        self.games += 1
        self.actions += report.actions
        self._digest.update(f"{report.ending} {report.fingerprint}\n".encode())
        if report.winner is not None:
            self.wins[report.winner] += 1
        elif report.ending == "draw":
            self.draws += 1
        elif report.ending == "unfinished":
            self.unfinished += 1
        else:
            self.errors += 1
            if len(self.first_errors) < ERRORS_KEPT:
                self.first_errors.append(report)

    def to_json(self) -> Json:
        return {
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws,
            "unfinished": self.unfinished,
            "errors": self.errors,
            "actions": self.actions,
            "seconds": round(self.seconds, 6),
            "digest": self.digest,
        }
