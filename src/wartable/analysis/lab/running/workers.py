"""Whoever plays a study's games, and the job that they are given."""

from __future__ import annotations

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack, closing, contextmanager

from wartable.analysis.lab.batch import GameReport
from wartable.analysis.lab.executors import available_cores, collected, local_executor
from wartable.analysis.lab.studies.study import Study
from wartable.analysis.lab.study_code import bots_were_edited
from wartable.kernel.errors import BadInputError

# With quick bots and fewer games than this, starting another process costs more than it saves.
GAMES_A_WORKER = 200
QUICK_BOTS = {"random", "scripted"}

# The games, and how many seconds they took.
Played = tuple[list[GameReport], float]

# A cluster's workers may have several threads, and games share their set-up's caches.
_one_at_a_time = threading.Lock()


def play_job(study: Study, numbers: range) -> Played:
    with _one_at_a_time:
        started = time.perf_counter()
        return [study.play(number) for number in numbers], time.perf_counter() - started


class StudyWorkers(ABC):
    @abstractmethod
    def capacity(self) -> int:
        """How many jobs to have in hand, so that no worker waits."""

    @abstractmethod
    def submit(self, numbers: range) -> Future[Played]: ...

    @abstractmethod
    def collect(self, future: Future[Played]) -> Played | None:
        """What a job that is done gave, or None if its worker died."""

    @abstractmethod
    def recover(self) -> None:
        """Make ready for more jobs after a death."""


class LocalWorkers(StudyWorkers):
    def __init__(self, study: Study, count: int, apart: bool) -> None:
        self._study, self._count, self._apart = study, count, apart
        self._stack = ExitStack()
        self._executor = self._started()

    def capacity(self) -> int:
        return 4 * self._count if self._apart or self._count > 1 else 1

    def submit(self, numbers: range) -> Future[Played]:
        return self._executor.submit(play_job, self._study, numbers)

    def collect(self, future: Future[Played]) -> Played | None:
        return collected(future)

    def recover(self) -> None:
        self.close()
        self._executor = self._started()

    def close(self) -> None:
        self._stack.close()

    def _started(self) -> Executor:
        if (self._apart or self._count > 1) and bots_were_edited(self._study):
            raise BadInputError("A bot's code was edited while it was in use.")
        executor = local_executor(self._count, self._study.warm_up, self._apart)
        return self._stack.enter_context(executor)


@contextmanager
def local_workers(
    study: Study, count: int | None = None, apart: bool = False
) -> Iterator[StudyWorkers]:
    """A lone worker is this process itself, unless it must be `apart` so that it can be killed."""
    if count is None:
        is_quick = QUICK_BOTS.issuperset(study.batch.bots)
        count = min(available_cores(), study.games // (GAMES_A_WORKER if is_quick else 1))
    with closing(LocalWorkers(study, max(1, min(count, study.games)), apart)) as workers:
        yield workers
