from copy import deepcopy
from random import Random

import jsonpatch
from hypothesis import given, settings
from hypothesis import strategies as st

from lotcast_protocol.patches import apply, diff, patched

documents = st.recursive(
    st.none() | st.integers(0, 3) | st.just("text"),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text("a/~0", max_size=2), inner, max_size=3)
    ),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(documents, documents)
def test_a_diff_leads_from_old_to_new_with_our_code_and_with_a_stock_library(old, new):
    ops = diff(old, new)
    assert jsonpatch.apply_patch(old, ops) == new
    assert apply(deepcopy(old), ops) == new
    kept = deepcopy(old)
    assert (patched(old, ops), old) == (new, kept)


def test_patched_copies_only_what_it_changes():
    old = {"changed": {"list": [1], "same": {}}, "same": []}
    ops = [{"op": "add", "path": "/changed/list/-", "value": number} for number in (2, 3)]
    new = patched(old, ops)
    assert (old["changed"]["list"], new["changed"]["list"]) == ([1], [1, 2, 3])
    assert new["same"] is old["same"]
    assert new["changed"]["same"] is old["changed"]["same"]


def test_a_value_that_only_changes_its_type_is_patched_at_any_depth():
    old, new = ({"a": {"b": {"c": value}}} for value in (1, True))
    assert diff(old, new) == [{"op": "replace", "path": "/a/b/c", "value": True}]


def test_paths_may_lead_into_lists():
    document = {"a": [{"n": 1}, 2, 3]}
    ops = [
        {"op": "replace", "path": "/a/0/n", "value": 5},
        {"op": "add", "path": "/a/1", "value": "x"},
        {"op": "add", "path": "/a/-", "value": "y"},
        {"op": "remove", "path": "/a/2"},
    ]
    assert apply(deepcopy(document), ops) == jsonpatch.apply_patch(document, ops)


def test_a_patch_within_lists_is_right_for_any_two_lists():
    rng = Random(1)
    for _ in range(300):
        old, new = ({"a": rng.choices([0, 1, True, "x", [1]], k=rng.randrange(6))} for _ in range(2))
        assert repr(jsonpatch.apply_patch(old, diff(old, new, in_lists=True))) == repr(new)
