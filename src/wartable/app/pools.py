"""The server's worker processes, by the kind of work that they do."""

import os

from wartable.app import limits
from wartable.workers import Workers

LOW_PRIORITY = 10


class Pools:
    def __init__(self) -> None:
        # Games that cannot be trusted to be quick. Each has one job at a time.
        self.games = Workers(limits.GAME_PROCESSES)
        # The builder, the editors and Tales.
        self.pages = Workers(limits.PAGE_PROCESSES)
        self.bots = Workers(limits.BOT_PROCESSES, _lower_priority)
        # Hints, reviews, odds and the lab's records.
        self.analysis = Workers(limits.ANALYSIS_PROCESSES, _lower_priority)

    def close(self) -> None:
        for workers in (self.games, self.pages, self.bots, self.analysis):
            workers.close()


def _lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(LOW_PRIORITY)
