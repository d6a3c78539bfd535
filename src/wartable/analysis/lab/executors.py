"""Where jobs run. The lab asks only for a `concurrent.futures.Executor`."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing.synchronize import Barrier
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Job = TypeVar("Job")
Answer = TypeVar("Answer")

STARTUP_SECONDS = 120
# A pool there cannot wait on more.
MAX_WORKERS_ON_WINDOWS = 61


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
    if sys.platform == "win32":
        workers = min(workers, MAX_WORKERS_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, context, _start_worker, (warm_up, context.Barrier(workers)))
    processes = set()
    try:
        # The pool starts a process for each job that finds none idle.
        starting = [pool.submit(os.getpid) for _ in range(workers)]
        processes = set(multiprocessing.active_children()) - others
        wait(starting)
        yield pool
    finally:
        # Compiled code cannot be interrupted, and a thinking bot's game may take minutes.
        for process in processes:
            process.kill()
        pool.shutdown()


def in_order(
    executor: Executor, work: Callable[[Job], Answer], jobs: Iterable[Job], ahead: int
) -> Iterator[tuple[Job, Answer | None]]:
    """Each job with its answer, or with None if its worker died. Only `ahead` jobs are held."""
    pending: deque[tuple[Job, Future[Answer] | None]] = deque()
    for job in jobs:
        try:
            pending.append((job, executor.submit(work, job)))
        except BrokenExecutor:
            pending.append((job, None))
        while pending and (len(pending) >= ahead or pending[0][1] is None or pending[0][1].done()):
            yield _collected(*pending.popleft())
    while pending:
        yield _collected(*pending.popleft())


def _collected(job: Job, future: Future[Answer] | None) -> tuple[Job, Answer | None]:
    try:
        return job, None if future is None else future.result()
    except BrokenExecutor:
        return job, None


def _start_worker(warm_up: Callable[[], object] | None, everyone: Barrier) -> None:
    # Ctrl-C is for the parent, which keeps what is finished and then ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Standard output is for the parent's answer, whatever a bot or a plug-in prints.
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if warm_up is not None:
        warm_up()
    everyone.wait(STARTUP_SECONDS)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)
