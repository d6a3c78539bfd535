"""`new-ruleset` and `test-ruleset`, run as docs/adding-a-ruleset.md says."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sdk.conftest import BEACON
from wartable import sdk

DOCS = Path(__file__).parents[2] / "docs"


def wartable(*arguments, cwd):
    command = [sys.executable, "-m", "wartable", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)


def conformance(cwd):
    quick = ["--games", "2", "--workers", "1", "--scrutiny", "0.02"]
    return wartable("test-ruleset", "river-war", *quick, cwd=cwd)


@pytest.fixture
def rules_file(tmp_path, install):
    assert wartable("new-ruleset", "river-war", cwd=tmp_path).returncode == 0
    install(tmp_path / "river-war")
    return tmp_path / "river-war" / "wartable_river_war" / "rules.py"


@pytest.mark.slow
def test_a_new_ruleset_already_plays(rules_file, tmp_path):
    assert conformance(tmp_path).returncode == 0
    batch = wartable(
        "simulate", "river-war", "--games", "4", "--workers", "1", "--json", cwd=tmp_path
    )
    report = json.loads(batch.stdout)
    assert sum(report["wins"]) + report["draws"] == 4


@pytest.mark.slow
def test_a_fault_exits_with_1_and_is_named(rules_file, tmp_path):
    source = rules_file.read_text("utf-8")
    rules_file.write_text(source.replace("fighter, move.way)", "fighter, [own[0].piece])"), "utf-8")
    checked = conformance(tmp_path)
    assert checked.returncode == 1
    assert "stands on one that is closed" in checked.stdout


@pytest.mark.slow
def test_each_change_that_the_manual_shows_leaves_a_game_that_conforms(rules_file, tmp_path):
    page = (DOCS / "adding-a-ruleset.md").read_text("utf-8")
    hunks = [
        h for diff in re.findall(r"```diff\n(.*?)```", page, re.DOTALL) for h in diff.split("@@\n")
    ]
    assert len(hunks) > 5
    source = rules_file.read_text("utf-8")
    for hunk in hunks:
        lines = hunk.splitlines()
        old, new = ("\n".join(line[1:] for line in lines if line[:1] != sign) for sign in "+-")
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    rules_file.write_text(source, "utf-8")
    checked = conformance(tmp_path)
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert "play" in checked.stdout


def test_the_manual_quotes_beacon_as_it_is_and_lists_every_name():
    page = (DOCS / "adding-a-ruleset.md").read_text("utf-8")
    source = "".join(path.read_text("utf-8") for path in BEACON.rglob("*.py"))
    quoted = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert quoted
    assert [code for code in quoted if " ".join(code.split()) not in " ".join(source.split())] == []
    reference = (DOCS / "sdk.md").read_text("utf-8")
    assert [name for name in sdk.__all__ if not re.search(rf"`{name}\b", reference)] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["shieldbash", "3d", "my game", "a$b", "kept"])
def test_a_name_that_cannot_be_used_is_refused_and_nothing_is_written(tmp_path, name):
    (tmp_path / "kept").mkdir()
    (tmp_path / "kept" / "README.md").write_text("Mine.")
    made = wartable("new-ruleset", name, cwd=tmp_path)
    assert (made.returncode, "Traceback" in made.stderr) == (2, False)
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["Mine."]
