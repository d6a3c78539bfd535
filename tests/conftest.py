import os
from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from wartable._build import engine_name
from wartable.kernel import registry
from wartable.plugins import loading
from wartable.plugins import registry as plugin_registry

# The same examples on every run, and no clock: a test passes or fails on any machine alike.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption(
        "--engine",
        choices=("any", "compiled", "interpreted"),
        default="any",
        help="refuse to run on any other build of the engine",
    )


def pytest_configure(config):
    wanted = config.getoption("--engine")
    if wanted not in {"any", engine_name()}:
        raise pytest.UsageError(f"The engine should be {wanted}, but it is {engine_name()}.")


def pytest_report_header():
    return f"engine: {engine_name()}"


@pytest.fixture
def toy_rulesets(monkeypatch):
    """Installs the rulesets of tests/toy by entry point, as a stranger's package would."""
    monkeypatch.syspath_prepend(Path(__file__).parent / "toy" / "installed")
    registry._entry_points.cache_clear()
    yield
    registry._entry_points.cache_clear()
    registry.find_ruleset.cache_clear()


@pytest.fixture(autouse=True)
def no_plugins(monkeypatch):
    """Each test starts with none, and leaves none."""
    monkeypatch.setattr(plugin_registry, "_rules", defaultdict(dict))
    monkeypatch.setattr(loading, "_sources", {})
    monkeypatch.setattr(loading, "_standing_loaded", False)
    yield
    os.environ.pop(loading.VARIABLE, None)
