"""Shares games out as jobs, and gives them back in order. Only a few jobs are ever in hand."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait

from wartable.analysis.lab.batch import WORKER_DIED, GameReport
from wartable.analysis.lab.running.workers import Played, StudyWorkers

# Long enough that sending it costs little, and short enough that an interruption loses little.
JOB_SECONDS = 0.2
MAX_GAMES_A_JOB = 500
STOP_CHECK_SECONDS = 0.1


def played_in_order(
    workers: StudyWorkers, numbers: range, should_stop: Callable[[], bool]
) -> Iterator[list[GameReport]]:
    """When a worker dies its games are played again, one at a time.

    So only a game that kills its worker while nothing else is being played becomes an error.
    """
    pending: deque[tuple[range, Future[Played]]] = deque()
    following, size, alone_until = numbers.start, 1, 0
    while (pending or following < numbers.stop) and not should_stop():
        is_alone = (pending[0][0].start if pending else following) < alone_until
        capacity = 1 if is_alone else workers.capacity()
        while following < numbers.stop and len(pending) < capacity:
            # The last jobs shrink, so that all the workers finish together.
            length = 1 if is_alone else max(1, min(size, (numbers.stop - following) // capacity))
            job = range(following, following + length)
            pending.append((job, workers.submit(job)))
            following = job.stop
        job, future = pending[0]
        if not future.done():
            wait([future], STOP_CHECK_SECONDS)
            continue
        pending.popleft()
        played = workers.collect(future)
        if played is not None:
            reports, seconds = played
            fitting = int(JOB_SECONDS * len(job) / max(seconds, 1e-6))
            size = max(1, min(fitting, 4 * size, MAX_GAMES_A_JOB))
            yield reports
        elif not should_stop():
            pending.clear()
            workers.recover()
            if is_alone:
                yield [GameReport(job.start, "error", error=WORKER_DIED)]
            else:
                following, alone_until = job.start, job.stop
