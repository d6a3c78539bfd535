"""Has threads do short pieces of work one at a time, though nothing depends on it but speed.

SQLite gives up the interpreter's lock some twenty times in a write. With other threads at work,
each time means a wait to get it back, and every move in the server waits behind that write.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

# Long work, such as a bot's whole turn, holds nobody up for more than this.
PATIENCE_SECONDS = 0.04

_lock = threading.Lock()


@contextmanager
def in_turn() -> Iterator[None]:
    is_held = _lock.acquire(timeout=PATIENCE_SECONDS)
    try:
        yield
    finally:
        if is_held:
            _lock.release()
