"""Keeping, importing and exporting the library's documents. Workers read their content."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wartable.app.errors import StorageError
from wartable.app.library.builder import reading_reply
from wartable.app.library.profile_lists import save, sound_profiles
from wartable.app.library.store import Library, Stored
from wartable.formats.limits import check_extent
from wartable.formats.user_files.kinds import HOUSE_RULE, PROFILES, find_kind, kinds_of
from wartable.formats.user_files.reading import read_bytes
from wartable.formats.user_files.writing import written
from wartable.kernel.json_data import Json
from wartable.kernel.registry import find_ruleset
from wartable.kernel.ruleset import Ruleset
from wartable.workers import Workers


class Documents:
    def __init__(self, directory: Path, workers: Workers) -> None:
        self._library = Library(directory)
        self._workers = workers

    def get(self, ruleset_id: str, kind: str, key: str) -> Stored:
        return self._library.get(ruleset_with(ruleset_id, kind).id, kind, key)

    def save(self, ruleset_id: str, kind: str, document: Json, old: Stored | None = None) -> Stored:
        ruleset = ruleset_with(ruleset_id, kind)
        document = self._workers.run(_checked, ruleset.id, kind, document)
        with _storing():
            return save(self._library, ruleset, kind, document, old)

    def delete(self, ruleset_id: str, kind: str, key: str) -> None:
        with _storing():
            self._library.delete(ruleset_with(ruleset_id, kind).id, kind, key)

    def export(self, ruleset_id: str, kind: str, key: str, form: str) -> tuple[str, bytes]:
        """The file's name without its suffix, and its content."""
        stored = self.get(ruleset_id, kind, key)
        data = self._workers.run(_written, ruleset_id, kind, stored.document, form)
        return re.sub(r"\W+", "-", stored.name).strip("-").lower() or kind, data


@contextmanager
def _storing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"The library cannot be read or written: {error.strerror}."
        raise StorageError(f"{message} What it held is unharmed.") from error


def ruleset_with(ruleset_id: str, kind: str) -> Ruleset:
    """The ruleset, once it is known to have documents of this kind."""
    ruleset = find_ruleset(ruleset_id)
    find_kind(ruleset, kind)
    return ruleset


def reading(directory: Path, ruleset_id: str, name: str, data: bytes, kind: str) -> Json:
    ruleset = find_ruleset(ruleset_id)
    has_rules = HOUSE_RULE in kinds_of(ruleset)
    rules = Library(directory).list(ruleset.id, HOUSE_RULE) if has_rules else []
    own = [stored.document for stored in rules]
    return reading_reply(ruleset, read_bytes(name, data, ruleset, kind, own))


def listing(directory: Path, ruleset_id: str, kind: str) -> Json:
    sound, damaged = Library(directory).listing(ruleset_id, kind)
    return {"documents": [one.to_json() for one in sound], "damaged": damaged}


def _checked(ruleset_id: str, kind: str, document: Json) -> Json:
    if kind == PROFILES:
        return sound_profiles(find_ruleset(ruleset_id), document)
    check_extent(document)
    return document


def _written(ruleset_id: str, kind: str, document: Json, form: str) -> bytes:
    return written(find_ruleset(ruleset_id), kind, document, form)
