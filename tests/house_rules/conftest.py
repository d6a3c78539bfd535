from pathlib import Path

import pytest

from wartable.plugins import load_plugin

EXAMPLES = Path(__file__).parents[2] / "examples" / "plugins"


@pytest.fixture
def examples():
    files = [*EXAMPLES.glob("shieldbash_*.py"), *EXAMPLES.glob("hordes_*.py")]
    for file in files:
        load_plugin(file)
    return EXAMPLES
