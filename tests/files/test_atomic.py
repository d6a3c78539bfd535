from contextlib import nullcontext
from pathlib import Path

import pytest

from wartable.formats import atomic


@pytest.mark.parametrize(("refusals", "left"), [(2, "new"), (3, "old")])
def test_a_file_that_a_reader_holds_is_replaced_once_it_is_let_go(
    tmp_path, monkeypatch, refusals, left
):
    """As on Windows."""
    path, replace, answers = tmp_path / "status.json", Path.replace, iter([True] * refusals)
    path.write_text("old")

    def grudgingly(draft, target):
        if next(answers, False):
            raise PermissionError
        return replace(draft, target)

    monkeypatch.setattr(atomic, "PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", grudgingly)
    with nullcontext() if left == "new" else pytest.raises(PermissionError):
        atomic.write_atomically(path, "new")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(path.name, left)]
