"""Takes a study from its first game to its report, or as far as it gets."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager

from wartable.analysis.lab.batch import GameReport
from wartable.analysis.lab.output.folder import OutFolder
from wartable.analysis.lab.output.results import Results
from wartable.analysis.lab.running.dispatch import played_in_order
from wartable.analysis.lab.running.workers import StudyWorkers
from wartable.analysis.lab.studies.study import Study
from wartable.kernel.errors import WartableError

Progress = Callable[[int], object]


def run_study(
    study: Study,
    pool: AbstractContextManager[StudyWorkers],
    folder: OutFolder | None = None,
    progress: Progress | None = None,
    should_stop: Callable[[], bool] = lambda: False,
) -> Results:
    """Play the games that the folder does not hold yet. `progress` is told how many are done."""
    results = Results(study)

    def take(reports: Sequence[GameReport], seconds: float) -> None:
        results.add(reports, seconds)
        if folder is not None:
            folder.add_rows(reports)
        if progress is not None:
            progress(results.totals.games)

    for reports, seconds in () if folder is None else folder.earlier_games():
        take(reports, seconds)
    results.resumed = results.totals.games
    try:
        if not results.is_complete:
            with pool as workers:
                last = time.perf_counter()
                for reports in _played(study, workers, results.resumed, should_stop):
                    now = time.perf_counter()
                    if folder is not None:
                        folder.keep(reports, now - last)
                    take(reports, now - last)
                    last = now
    except WartableError as error:
        if results.totals.games == results.resumed:
            raise
        results.fault = str(error)
    results.close()
    if folder is not None:
        folder.finish(results)
    return results


def _played(
    study: Study, workers: StudyWorkers, first: int, should_stop: Callable[[], bool]
) -> Iterator[list[GameReport]]:
    """No game is sent out ahead of a review that may change it."""
    while first < study.games and not should_stop():
        end = min(study.next_review(first) or study.games, study.games)
        yield from played_in_order(workers, range(first, end), should_stop)
        first = end
