"""Processes for work that would hold up the server: compiled code keeps the interpreter's lock."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar

from wartable.app import limits
from wartable.app.errors import BusyError, OverrunError, WorkerError
from wartable.kernel.errors import WartableError
from wartable.plugins import loading

Outcome = TypeVar("Outcome")

# A plain fork would inherit the listening socket, the database and other threads' locks.
if sys.platform == "win32":
    CONTEXT = multiprocessing.get_context("spawn")
else:
    CONTEXT = multiprocessing.get_context("forkserver")

LOW_PRIORITY = 10
# How long a job waits for the process that has its game in memory, before it takes another.
PREFERENCE_SECONDS = 0.05
STOPPING = "The server is stopping."


class Worker:
    """A process, started when it is needed and killed if a job overruns."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._started: tuple[BaseProcess, Connection] | None = None
        # Guards starting against stopping.
        self._lock = threading.Lock()
        self._is_stopped = False

    def run(
        self, function: Callable[..., Outcome], *arguments: object, seconds: float | None = None
    ) -> Outcome:
        """The function must be importable, and take and give plain data."""
        seconds, pipe = seconds or limits.JOB_SECONDS, self._pipe()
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
            raise WorkerError(f"A worker process died: {failure!r}.") from failure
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

    def _pipe(self) -> Connection:
        if self._started is not None and not self._started[0].is_alive():
            self.reset()
        with self._lock:
            if self._is_stopped:
                raise BusyError(STOPPING)
            if self._started is None:
                # These are imported once, so that every process after the first starts at once.
                ours = [name for name in list(sys.modules) if name.startswith("wartable.")]
                CONTEXT.set_forkserver_preload(ours)
                pipe, theirs = CONTEXT.Pipe()
                arguments = [theirs, self._niceness, loading.plugin_sources()]
                process = CONTEXT.Process(target=_work, args=arguments, daemon=True)
                process.start()
                theirs.close()
                self._started = (process, pipe)
            return self._started[1]


class Workers:
    """So many processes for one kind of work, which no other kind can then crowd out."""

    def __init__(self, most: int, niceness: int = 0) -> None:
        self._all = [Worker(niceness) for _ in range(most)]
        # The last is the one that was used last, so that no more are started than are needed.
        self._idle = list(self._all)
        self._waiting = 0
        self._change = threading.Condition()

    def run(
        self, function: Callable[..., Outcome], *arguments: object, seconds: float | None = None
    ) -> Outcome:
        with self.borrowed() as worker:
            return worker.run(function, *arguments, seconds=seconds)

    @contextmanager
    def borrowed(self, preferred: Worker | None = None) -> Iterator[Worker]:
        with self._change:
            if self._waiting >= limits.WAITING_JOBS and not self._idle:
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
        # Each that is at work is cleared up by the thread that waits for it.
        with self._change:
            for worker in self._idle:
                worker.reset()


class Pools:
    def __init__(self) -> None:
        # Games that cannot be trusted to be quick. Each has one job at a time.
        self.games = Workers(limits.GAME_PROCESSES)
        # The builder, the editors and Tales.
        self.pages = Workers(limits.PAGE_PROCESSES)
        self.bots = Workers(limits.BOT_PROCESSES, LOW_PRIORITY)
        # Hints, reviews, odds and the lab's records.
        self.analysis = Workers(limits.ANALYSIS_PROCESSES, LOW_PRIORITY)

    def close(self) -> None:
        for workers in (self.games, self.pages, self.bots, self.analysis):
            workers.close()


def _work(pipe: Connection, niceness: int, plugins: tuple[loading.Source, ...]) -> None:
    """It ends when the server does, even a killed one, since the pipe then closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # The plug-ins as the server read them, whatever their files hold by now.
    os.environ.pop(loading.VARIABLE, None)
    loading.load_standing_plugins()
    loading.adopt_sources(plugins)
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send((None, function(*arguments)))
            except WartableError as error:
                pipe.send((type(error), str(error)))
            except Exception:  # noqa: BLE001 - the server logs it
                pipe.send((WorkerError, traceback.format_exc()))
