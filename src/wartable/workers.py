"""The one pool of worker processes, for the server, the lab and the conformance suite.

Compiled code keeps the interpreter's lock and ignores Ctrl-C, so long work needs a process that can
be killed. A job can also ask for the process that has its game in memory, which the pools of the
standard library and of Pebble do not allow.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import ParamSpec, TypeVar

from wartable.kernel.errors import WartableError
from wartable.plugins import loading

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")

SPAWNING = multiprocessing.get_context("spawn")
# A plain fork would inherit the listening socket, the database and other threads' locks.
if sys.platform == "win32":
    CONTEXT = SPAWNING
else:
    CONTEXT = multiprocessing.get_context("forkserver")

# The longest that a job may take, unless it is part of a batch.
JOB_SECONDS = 60
# For each pool, while all its processes are busy.
WAITING_JOBS = 64
# How long a job waits for the process that has its game in memory, before it takes another.
PREFERENCE_SECONDS = 0.05
STOPPING = "The server is stopping."


class BusyError(WartableError):
    """A limit on rates or on work has been reached, and will pass."""


class OverrunError(WartableError):
    """A job ran out of time, and its process was killed."""


class WorkerError(RuntimeError):
    """A job failed in a way that no rule or check foresaw."""


class WorkerDiedError(WorkerError):
    """The process ended in mid-job."""


class Worker:
    """A process, started when it is needed and killed if a job overruns."""

    def __init__(self, prepare: Callable[[], object] | None, is_batch: bool) -> None:
        self._prepare, self._is_batch = prepare, is_batch
        self._started: tuple[BaseProcess, Connection] | None = None
        # Guards starting against stopping.
        self._lock = threading.Lock()
        self._is_stopped = False

    def run(
        self, function: Callable[..., Outcome], *arguments: object, seconds: float | None = None
    ) -> Outcome:
        """The function must be importable, and take and give plain data."""
        seconds, pipe = seconds or (None if self._is_batch else JOB_SECONDS), self.started()
        outcome: Outcome
        try:
            pipe.send((function, arguments))
            if not pipe.poll(seconds):
                self.reset()
                raise OverrunError(f"That took over {seconds:g} seconds, and was stopped.")
            kind, outcome = pipe.recv()
        except (OSError, EOFError) as failure:
            self.reset()
            if self._is_stopped:
                raise BusyError(STOPPING) from None
            raise WorkerDiedError(f"A worker process died: {failure!r}.") from failure
        if kind is not None:
            # Some errors word their own messages, so the constructor is passed by.
            error: Exception = kind.__new__(kind)
            error.args = (outcome,)
            raise error
        return outcome

    def stop(self) -> None:
        """For good, even in mid-job."""
        with self._lock:
            self._is_stopped = True
            if self._started is not None:
                self._started[0].kill()

    def reset(self) -> None:
        with self._lock:
            started, self._started = self._started, None
        if started is not None:
            process, pipe = started
            process.kill()
            process.join()
            pipe.close()

    def started(self) -> Connection:
        # A batch must hear of every death, since a new process may import code that was edited.
        if not self._is_batch and self._started is not None and not self._started[0].is_alive():
            self.reset()
        with self._lock:
            if self._is_stopped:
                raise BusyError(STOPPING)
            if self._started is None:
                # These are imported once, so that every process after the first starts at once.
                ours = [name for name in list(sys.modules) if name.startswith("wartable.")]
                CONTEXT.set_forkserver_preload(ours)
                pipe, theirs = CONTEXT.Pipe()
                arguments = [theirs, self._prepare, loading.plugin_sources()]
                # A user's bot gets today's environment, and may start processes of its own.
                make = SPAWNING.Process if self._is_batch else CONTEXT.Process
                process = make(target=_work, args=arguments, daemon=not self._is_batch)
                process.start()
                theirs.close()
                self._started = (process, pipe)
            return self._started[1]


class Workers(Executor):
    """So many processes for one kind of work, which no other kind can then crowd out.

    Each process calls `prepare` first. The jobs of a batch have no time limit.
    """

    def __init__(
        self, most: int, prepare: Callable[[], object] | None = None, is_batch: bool = False
    ) -> None:
        self._all = [Worker(prepare, is_batch) for _ in range(most)]
        self._threads = ThreadPoolExecutor(most)
        # The last is the one that was used last, so that no more are started than are needed.
        self._idle = list(self._all)
        self._waiting = 0
        self._change = threading.Condition()

    def run(
        self, function: Callable[..., Outcome], *arguments: object, seconds: float | None = None
    ) -> Outcome:
        with self.borrowed() as worker:
            return worker.run(function, *arguments, seconds=seconds)

    def submit(
        self,
        function: Callable[Arguments, Outcome],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Outcome]:
        return self._threads.submit(lambda: self.run(partial(function, *args, **kwargs)))

    def start_all(self) -> None:
        """Wait until every process is ready. One that dies now fails its first job too."""
        for worker in self._all:
            worker.started()
        for worker in self._all:
            with suppress(WorkerDiedError):
                worker.run(os.getpid)

    @contextmanager
    def borrowed(self, preferred: Worker | None = None) -> Iterator[Worker]:
        with self._change:
            if self._waiting >= WAITING_JOBS and not self._idle:
                raise BusyError("The computer has too much to work out. Try again in a moment.")
            self._waiting += 1
            if preferred is not None:
                self._change.wait_for(lambda: preferred in self._idle, PREFERENCE_SECONDS)
            self._change.wait_for(lambda: self._idle)
            self._waiting -= 1
            worker = preferred if preferred and preferred in self._idle else self._idle[-1]
            self._idle.remove(worker)
        try:
            yield worker
        finally:
            with self._change:
                self._idle.append(worker)
                self._change.notify_all()

    def close(self) -> None:
        for worker in self._all:
            worker.stop()
        self._threads.shutdown(cancel_futures=True)
        # Each that is at work is cleared up by the thread that waits for it.
        with self._change:
            for worker in self._idle:
                worker.reset()


def _work(
    pipe: Connection, prepare: Callable[[], object] | None, plugins: tuple[loading.Source, ...]
) -> None:
    # Ctrl-C is for the parent, which keeps what is finished and then ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Standard output is for the parent's answer, whatever a bot or a plug-in prints.
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # The plug-ins as the parent read them, whatever their files hold by now.
    os.environ.pop(loading.VARIABLE, None)
    loading.load_standing_plugins()
    loading.adopt_sources(plugins)
    if prepare is not None:
        prepare()
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send((None, function(*arguments)))
            except WartableError as error:
                pipe.send((type(error), str(error)))
            except Exception:  # noqa: BLE001 - the parent reports it
                pipe.send((WorkerError, traceback.format_exc()))


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)
