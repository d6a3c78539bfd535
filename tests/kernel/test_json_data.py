import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wartable.kernel.json_data import difference, patched

leaves = st.integers(0, 3) | st.sampled_from(["x", "y"]) | st.lists(st.integers(0, 1), max_size=2)
names = st.sampled_from("abc")
objects = st.dictionaries(names, st.recursive(leaves, lambda inner: st.dictionaries(names, inner)))


@pytest.mark.slow
@given(objects, objects)
def test_a_patch_turns_one_version_into_the_other_and_harms_neither(before, after):
    kept = copy.deepcopy([before, after])
    assert patched(before, difference(before, after)) == after
    assert [before, after] == kept


def test_a_patch_names_only_what_changed():
    before, after = {"a": {"x": 1, "y": 2}, "b": 3, "c": 4}, {"a": {"x": 1, "y": 5}, "b": 3}
    assert difference(before, after) == {"a": {"y": 5}, "c": None}
