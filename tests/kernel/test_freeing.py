import os
import subprocess
import sys
from pathlib import Path

import pytest

import wartable

# Python puts off freeing what is 50 containers deep, and notes it in the object's GC header.
# mypyc does the same to a class that is marked acyclic, which has no such header.
PROGRAM = """
from wartable.kernel.decision import Option

for depth in range(40, 60):
    chain = Option("wait")
    for _ in range(depth):
        chain = [chain]
    del chain
"""


@pytest.mark.slow
def test_a_compiled_object_at_the_end_of_a_long_chain_is_freed_soundly():
    checking = os.environ | {"PYTHONMALLOC": "debug"}
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM], env=checking, capture_output=True, text=True, check=False
    )
    assert (run.returncode, run.stderr) == (0, "")


def test_no_class_is_marked_acyclic():
    sources = Path(wartable.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if b"acyclic=True" in path.read_bytes()] == []
