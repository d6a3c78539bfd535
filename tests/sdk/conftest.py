import os
import sys
import tomllib
from pathlib import Path

import pytest

from wartable.kernel import registry

BEACON = Path(__file__).parents[2] / "examples" / "rulesets" / "beacon"


@pytest.fixture
def install(monkeypatch, tmp_path_factory):
    """Does what `pip install -e` does with a ruleset's folder, for this test and its children."""

    def installed(folder):
        project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
        site = tmp_path_factory.mktemp("site")
        info = site / f"{project['name'].replace('-', '_')}-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1\n")
        entries = [f"{k} = {v}" for k, v in project["entry-points"]["wartable.rulesets"].items()]
        (info / "entry_points.txt").write_text("\n".join(["[wartable.rulesets]", *entries]))
        for path in (site, folder):
            monkeypatch.syspath_prepend(path)
            monkeypatch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)
        registry._entry_points.cache_clear()

    yield installed
    registry._entry_points.cache_clear()
    registry.find_ruleset.cache_clear()
    for name in [name for name in sys.modules if name.startswith("wartable_")]:
        del sys.modules[name]


@pytest.fixture
def beacon(install):
    install(BEACON)
    return registry.find_ruleset("beacon")
