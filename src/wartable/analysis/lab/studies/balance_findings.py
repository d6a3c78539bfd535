"""What `balance` concludes, and how its report says so."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from wartable.analysis.lab.batch import GameReport
from wartable.analysis.lab.estimates import Estimate, Ratio, estimate_json
from wartable.analysis.lab.report import (
    UNKNOWN,
    Cell,
    Meter,
    Name,
    Number,
    Section,
    Table,
    Tone,
    amount,
    rate,
)
from wartable.analysis.lab.studies.balance_schedule import Schedule
from wartable.analysis.lab.studies.costing import FAIR, TOLERANCE, Costing, Trial, suggest_points
from wartable.analysis.lab.studies.drafting import NOMINAL_POINTS, Candidate
from wartable.analysis.lab.studies.profile_records import ProfileRecord, caveat
from wartable.analysis.lab.studies.study import Findings, scored
from wartable.formats.parts.forces import name_key
from wartable.kernel.json_data import Json

TONES: dict[str, Tone] = {"too cheap": "second", "too dear": "first"}
ACCUSED_NAMED = 4
# A review multiplies or divides a cost by no more than this.
LONGEST_STRIDE = 3


class BalanceFindings(Findings):
    def __init__(self, balance: Schedule) -> None:
        self._balance = balance
        self._candidates = balance.draft.candidates
        self._places = {name_key(one.name): at for at, one in enumerate(self._candidates)}
        self._matrix = {matchup: Ratio() for matchup in balance.matchups}
        self._records: dict[int, ProfileRecord] = {}
        # For each pairing: its first force's surplus of each profile, its score and its games.
        self._surplus, self._scores, self._games = array("h"), array("f"), array("f")
        self._pairing = -1
        self._trials: list[Trial] = []

    def add(self, pair: Sequence[GameReport]) -> None:
        score, games = scored(pair, 0)
        matchup = self._balance.matchup_of(pair[0].number)
        if matchup is not None:
            self._matrix[matchup].add(score, games)
            return
        if games:
            self._add_varied(pair, score, games)
        following = pair[-1].number + 1
        if following == self._balance.next_review(pair[0].number):
            self._review(self._balance.pairing_of(following))

    def _add_varied(self, pair: Sequence[GameReport], score: float, games: int) -> None:
        finished = [report for report in pair if report.is_finished]
        surplus = [0] * len(self._candidates)
        for report in finished:
            for line in report.lines:
                at = self._places.get(name_key(line.name))
                if at is not None:
                    if at not in self._records:
                        self._records[at] = ProfileRecord(line)
                    self._records[at].add([line])
                    if report is finished[0]:
                        surplus[at] += -line.pieces if line.contender else line.pieces
        pairing = self._balance.pairing_of(pair[0].number)
        if pairing != self._pairing:
            self._pairing = pairing
            self._surplus.extend(surplus)
            self._scores.append(0)
            self._games.append(0)
        self._scores[-1] += score
        self._games[-1] += games

    def _review(self, pairing: int) -> None:
        """From this pairing on, each profile whose cost is surely wrong is played at a better."""
        draft = self._balance.draft_at(pairing - 1)
        for at, costing in enumerate(self._fit()):
            cost = draft.candidates[at].points
            if costing is None or not costing.is_far_out or costing.tried != cost:
                continue
            # It must still leave room for a force around it.
            most = max(cost, min(cost * LONGEST_STRIDE, draft.limit // 2))
            better = round(min(max(costing.points.value, cost / LONGEST_STRIDE, 1), most))
            if better != cost and (revised := draft.repriced(at, better)):
                draft = self._balance.revisions[pairing] = revised
                self._trials.append(Trial(len(self._games), at, better))

    def corrections(self) -> list[tuple[Json, Json]]:
        draft, pairs = self._balance.draft, []
        for at, costing in enumerate(self._costings):
            if costing is not None and costing.verdict in TONES:
                old, cost = draft.candidates[at], costing.whole_points
                if cost != old.points and (revised := draft.repriced(at, cost)):
                    pairs.append((old.profile, revised.candidates[at].profile))
        return pairs

    def to_json(self) -> Json:
        profiles = []
        for at, (candidate, costing) in enumerate(
            zip(self._candidates, self._costings, strict=True)
        ):
            record = self._records.get(at)
            profiles.append(
                {
                    "name": candidate.name,
                    "points": candidate.points,
                    "suggested": None if costing is None else estimate_json(costing.points),
                    "tried": candidate.points if costing is None else costing.tried,
                    "verdict": "unclear" if costing is None else costing.verdict,
                    "fielded": 0 if record is None else record.survival.groups,
                    "unused": [] if record is None else record.unused,
                    "unimplemented": [] if record is None else record.unimplemented,
                }
            )
        rivals = range(len(self._balance.rivals))
        rates = [[estimate_json(self._matchup(row, other)) for other in rivals] for row in rivals]
        matrix = {"forces": list(self._balance.rival_names), "win_rates": rates}
        return {"points": self._balance.draft.limit, "profiles": profiles, "matrix": matrix}

    def sections(self) -> list[Section]:
        has_matrix = any(ratio.groups for ratio in self._matrix.values())
        return [self._points_section(), *([self._matrix_section()] if has_matrix else [])]

    @cached_property
    def _costings(self) -> list[Costing | None]:
        return self._fit()

    def _fit(self) -> list[Costing | None]:
        surplus = np.array(self._surplus).reshape(-1, len(self._candidates))
        listed = [candidate.points for candidate in self._candidates]
        return suggest_points(
            surplus, self._scores, self._games, listed, NOMINAL_POINTS, self._trials
        )

    def _matchup(self, row: int, other: int) -> Estimate | None:
        if row == other:
            return None
        score = self._matrix[min(row, other), max(row, other)].share()
        return score if score is None or row < other else score.complement()

    def _points_section(self) -> Section:
        rows: list[list[Cell]] = []
        for at, (candidate, costing) in enumerate(
            zip(self._candidates, self._costings, strict=True)
        ):
            record = self._records.get(at)
            warning = "" if record is None else caveat(record.unused, record.unimplemented)
            if costing is not None and _is_rough(costing):
                warning = "; ".join(
                    filter(None, [f"rough: last tried at {costing.tried}", warning])
                )
            row: list[Cell] = [Name(candidate.name, warning if record else "never fielded")]
            row.append(Number(str(candidate.points or UNKNOWN)))
            rows.append(row + _suggestion(candidate, costing))
        bot = self._balance.batch.bots[0]
        note = (
            f"These figures hold for the {bot} bot in this scenario, from {len(self._games):,}"
            f" pairings of random legal forces of up to {self._balance.draft.limit:,} points. A"
            " player may get more from a profile, above all from an ability that the bot never"
            " used. Small figures are 95% intervals, and a bar shows worth against the listed cost."
            f" A cost is called wrong only if it is out by over {TOLERANCE:.0%}, and by more than"
            " chance explains in a list of this length."
        )
        if self._trials:
            note += (
                " A wrong cost bends the games that measure it, so the run went on with a better"
                " one wherever it was sure. A figure is rough if it is still far from the cost that"
                " was tried, and more games refine it."
            )
        table = Table(["Profile", "Listed", "Suggested", "", "Verdict"], rows)
        return Section("Suggested points", self._lead(), [table], note)

    def _lead(self) -> str:
        costed = [
            (candidate, costing)
            for candidate, costing in zip(self._candidates, self._costings, strict=True)
            if costing is not None
        ]
        if not costed:
            return "These games are too few to cost the profiles. Allow about 1,000 for each."
        if not any(candidate.points for candidate in self._candidates):
            return f"No profile has a cost, so the middling one is given {NOMINAL_POINTS} points."
        accused = [
            (candidate, costing) for candidate, costing in costed if costing.verdict in TONES
        ]
        accused.sort(key=lambda one: -abs(one[1].points.value / one[0].points - 1))
        sentences = [
            f"{candidate.name} is {costing.verdict} at {candidate.points}:"
            f" try {costing.whole_points}."
            for candidate, costing in accused[:ACCUSED_NAMED]
        ]
        if len(accused) > ACCUSED_NAMED:
            sentences.append(f"In all, {len(accused)} costs are wrong.")
        sentences = sentences or ["These games do not show that any cost is wrong."]
        if any(costing.verdict == "unclear" and one.points for one, costing in costed):
            sentences.append("More games would settle those that are unclear.")
        return " ".join(sentences)

    def _matrix_section(self) -> Section:
        balance = self._balance
        rows: list[list[Cell]] = []
        for row, name in enumerate(balance.rival_names):
            scores = [self._matchup(row, other) for other in range(len(balance.rivals))]
            rows.append([name, *(_heated(score) for score in scores)])
        note = (
            "The win rate of each row against each column, with a draw as half a win, from"
            f" {balance.matchup_games:,} games a pair."
        )
        if balance.rivals_are_themed:
            note += " Each force has as many of its profile as is legal, and others for the rest."
        return Section("Match-ups", "", [Table(["", *balance.rival_names], rows)], note)


def _is_rough(costing: Costing) -> bool:
    gap = abs(costing.points.value - costing.tried)
    return costing.verdict in TONES and gap > FAIR * costing.tried


def _suggestion(candidate: Candidate, costing: Costing | None) -> list[Cell]:
    if costing is None:
        return [Number(UNKNOWN), "", "unclear"]
    points = amount(costing.points, 0 if candidate.price >= 15 else 1)
    if not candidate.points:
        return [points, "", ""]
    tone = TONES.get(costing.verdict, "plain")
    return [
        points,
        Meter(costing.points, 2 * candidate.points, tone, candidate.points),
        costing.verdict,
    ]


def _heated(score: Estimate | None) -> Number:
    if score is None:
        return Number("")
    shown = rate(score)
    return Number(shown.text, shown.detail, score.value)
