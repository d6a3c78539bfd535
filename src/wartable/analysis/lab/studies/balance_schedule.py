"""Which forces meet in each game of `balance`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from wartable.analysis.lab.batch import Batch, GameReport, derived_seed, warm_up
from wartable.analysis.lab.studies.drafting import Draft
from wartable.analysis.lab.studies.study import Caption, Study
from wartable.kernel.ruleset import Source

# Drawing two forces and setting them out costs as much as a few games.
GAMES_A_PAIRING = 8
# Costs are first reviewed after this many pairings a profile, and then whenever the games double.
PAIRINGS_BEFORE_REVIEW = 20


@dataclass
class Schedule(Study):
    batch: Batch
    draft: Draft
    # The forces of the matrix, and the games that each pair of them plays.
    rivals: Sequence[Source]
    rival_names: Sequence[str]
    matchup_games: int
    rivals_are_themed: bool
    # The list as it is costed from each of these pairings on. The findings add to it.
    revisions: dict[int, Draft] = field(default_factory=dict)
    _latest: dict[int, Batch] = field(default_factory=dict, repr=False)

    @property
    def matchups(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.rivals)), 2))

    @property
    def matrix_games(self) -> int:
        return len(self.rivals) * (len(self.rivals) - 1) // 2 * self.matchup_games

    @property
    def games(self) -> int:
        return self.matrix_games + self.batch.games

    @property
    def title(self) -> str:
        return f"What {len(self.draft.candidates)} profiles are worth"

    def matchup_of(self, number: int) -> tuple[int, int] | None:
        return self.matchups[number // self.matchup_games] if number < self.matrix_games else None

    def pairing_of(self, number: int) -> int:
        return (number - self.matrix_games) // GAMES_A_PAIRING

    def draft_at(self, pairing: int) -> Draft:
        since = max((first for first in self.revisions if first <= pairing), default=0)
        return self.revisions.get(since, self.draft)

    def next_review(self, number: int) -> int:
        pairing = PAIRINGS_BEFORE_REVIEW * len(self.draft.candidates)
        while pairing <= self.pairing_of(number):
            pairing *= 2
        return self.matrix_games + pairing * GAMES_A_PAIRING

    def fixture(self, number: int) -> tuple[Batch, int]:
        matchup = self.matchup_of(number)
        if matchup is not None:
            forces = tuple(self.rivals[at] for at in matchup)
            return replace(self.batch, forces=forces), number % self.matchup_games
        pairing, place = divmod(number - self.matrix_games, GAMES_A_PAIRING)
        if pairing not in self._latest:
            self._latest = {pairing: self._pairing(pairing)}
        return self._latest[pairing], place

    def caption(self, report: GameReport) -> Caption:
        matchup = self.matchup_of(report.number)
        if matchup is not None:
            return Caption("matrix", [self.rival_names[at] for at in matchup])
        lineups: list[list[str]] = [[], []]
        for line in report.lines:
            lineups[line.contender].append(f"{line.pieces} {line.name}")
        return Caption("varied", [", ".join(lineup) for lineup in lineups])

    def warm_up(self) -> None:
        warm_up(self.batch)

    def _pairing(self, pairing: int) -> Batch:
        seed = derived_seed(self.batch.seed, f"pairing {pairing}")
        # The second force's first pick is drawn, or neighbours in the list would always meet.
        numbers = (pairing, derived_seed(seed, "rival") % 1_000_000_000)
        forces = [self.draft_at(pairing).force(seed, number) for number in numbers]
        named = (
            force | {"name": f"Force {side}"} for force, side in zip(forces, "AB", strict=True)
        )
        return replace(self.batch, forces=tuple(named), seed=seed)
