"""Writing a file so that a crash leaves the old one or the new one, never a part."""

import os
import secrets
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

# Windows refuses to replace a file for as long as anyone is reading it.
PAUSES = (0.01, 0.05, 0.2, 0.5, 1.0) if sys.platform == "win32" else ()


def write_atomically(path: Path, content: str | bytes) -> None:
    # Resolved so that a link is written through, not replaced.
    target = Path(os.path.realpath(path))
    draft = target.parent / f".wartable-{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def _replace(draft: Path, target: Path) -> None:
    for seconds in PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(seconds)
    draft.replace(target)
