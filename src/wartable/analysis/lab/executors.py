"""Where jobs run. The lab asks only for a `concurrent.futures.Executor`."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import closing, contextmanager
from typing import ParamSpec, TypeVar

from wartable.workers import WorkerDiedError, Workers

Arguments = ParamSpec("Arguments")
Job = TypeVar("Job")
Answer = TypeVar("Answer")


class InlineExecutor(Executor):
    """Runs each job in this process, as it is submitted."""

    def submit(
        self,
        function: Callable[Arguments, Answer],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Answer]:
        future: Future[Answer] = Future()
        future.set_result(function(*args, **kwargs))
        return future


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_executor(
    workers: int, warm_up: Callable[[], object] | None = None, apart: bool = False
) -> Iterator[Executor]:
    """An executor whose workers have all started and run `warm_up`. They are killed at the end.

    A lone worker is this process itself, unless it must be `apart`.
    """
    if workers == 1 and not apart:
        yield InlineExecutor()
        return
    with closing(Workers(workers, warm_up, is_batch=True)) as pool:
        pool.start_all()
        yield pool


def in_order(
    executor: Executor, work: Callable[[Job], Answer], jobs: Iterable[Job], ahead: int
) -> Iterator[tuple[Job, Answer | None]]:
    """Each job with its answer, or with None if its worker died. Only `ahead` jobs are held."""
    pending: deque[tuple[Job, Future[Answer]]] = deque()
    for job in jobs:
        pending.append((job, executor.submit(work, job)))
        while pending and (len(pending) >= ahead or pending[0][1].done()):
            first, future = pending.popleft()
            yield first, collected(future)
    for job, future in pending:
        yield job, collected(future)


def collected(future: Future[Answer]) -> Answer | None:
    """None if its worker died."""
    try:
        return future.result()
    except WorkerDiedError:
        return None
