"""Scenarios that users write or draw, and what each ruleset tells the editor."""

import json
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wartable.formats.parts.scenarios import ScenarioEditor
from wartable.kernel.errors import BadInputError
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset, ruleset_ids

EDITABLE = [key for key in ruleset_ids() if part_of(find_ruleset(key), ScenarioEditor)]


def parts(key):
    ruleset = find_ruleset(key)
    return ruleset, part_of(ruleset, ScenarioEditor)


def started(ruleset, document, seed=1):
    return ruleset.start(ruleset.prepare(document, None, (), seed))


def scene_of(ruleset, scenario):
    return ruleset.presenter().scene(started(ruleset, scenario).seen_by(0))


@pytest.mark.parametrize("key", EDITABLE)
def test_a_blank_scenario_can_be_played(key):
    ruleset, editor = parts(key)
    json.dumps([editor.blank(), editor.sections(), editor.layers()])
    assert (
        editor.board(editor.blank())["width"] == scene_of(ruleset, editor.blank())["board"]["width"]
    )


@pytest.mark.parametrize("key", EDITABLE)
def test_a_built_in_scenario_opens_as_the_same_battlefield(key):
    ruleset, editor = parts(key)
    for listing in ruleset.catalogue().scenarios:
        document = json.loads(json.dumps(editor.editable(listing.id)))
        assert editor.editable(document) == document
        opened, built_in = scene_of(ruleset, document), scene_of(ruleset, listing.id)
        assert opened["sides"] == built_in["sides"]
        assert sorted(t["look"] for t in opened["terrain"]) == sorted(
            t["look"] for t in built_in["terrain"]
        )


def test_every_shieldbash_tool_makes_something_that_can_be_played():
    ruleset, editor = parts("shieldbash")
    document = editor.blank()
    for layer in (layer for layer in editor.layers() if not layer.get("per_side")):
        for at, tool in enumerate(layer["tools"]):
            area = [[at, 5], [at + 0.9, 5], [at + 0.9, 6]]
            place = {layer["at"]: area if layer["form"] == "area" else [12, 10]}
            item = tool["values"] | (place if tool.get("placed", True) else {})
            document.setdefault(layer["key"], []).append(item)
    document["tasks"].append({"name": "Tame it", "effect": "tame"})
    battle = started(ruleset, document).battle
    assert (len(battle.field.features), battle.fighters[-1].name) == (20, "Stray Ylark")


WHOLE = {"name": "a cliff", "kind": "obstacle", "shape": {"rect": [0, 0, 8, 8]}}
CORNERS = [{"rect": [0, 0, 2, 2]}, {"rect": [6, 6, 2, 2]}]
LAKE = {"kind": "lake", "points": [[0, 0], [2400, 0], [2400, 700], [0, 700]]}


@pytest.mark.parametrize(
    ("key", "changes", "complaint"),
    [
        ("shieldbash", {"neutrals": [{"profile": "Stray Ylrk", "at": [9, 9]}]}, "Did you mean"),
        ("shieldbash", {"neutrals": "one"}, "neutrals"),
        ("shieldbash", {"width": "wide", "random": True}, "width"),
        ("shieldbash", {"forces": ["elvorix"]}, "forces"),
        ("shieldbash", {"terrain": [WHOLE] * 401}, "400"),
        ("shieldbash", {"width": 8, "height": 8, "zones": CORNERS, "terrain": [WHOLE]}, "no room"),
        ("hordes", {"features": [LAKE]}, "no room to deploy"),
        ("hordes", {"rules": {}}, "at least 4 features"),
        ("hordes", {"terrain": ["wood"]}, "No legal battlefield"),
        ("hordes", {"terrain": ["wood"], "features": [LAKE]}, "not both"),
        ("hordes", {"terrain": ["forest"]}, "terrain.0"),
    ],
)
def test_a_scenario_that_cannot_be_played_says_why(key, changes, complaint):
    ruleset, editor = parts(key)
    with pytest.raises(BadInputError, match=complaint):
        started(ruleset, editor.blank() | changes)


def test_scattered_terrain_never_buries_a_neutral():
    ruleset, editor = parts("shieldbash")
    beasts = [{"profile": "Stray Ylark", "at": [x, 8]} for x in (4, 9, 15, 20)]
    for seed in range(4):
        state = started(ruleset, editor.blank() | {"random": True, "neutrals": beasts}, seed)
        assert state.battle.field.features
        assert state.faults() == []


def places_in(value):
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in list(keys)[:12]:
        yield value, key
        yield from places_in(value[key])


ODD = st.sampled_from(
    [None, True, -1, 0, 0.001, 1e300, "", "x", [], [0], [[0, 0]], {}, {"rect": 1}]
)


@pytest.mark.parametrize(
    ("key", "source"), [("shieldbash", "stray-beast"), ("hordes", "river-crossing")]
)
@settings(max_examples=40)
@given(place=st.integers(0, 10**6), value=ODD)
def test_a_damaged_scenario_plays_or_is_refused_and_still_opens(key, source, place, value):
    ruleset, editor = parts(key)
    document = deepcopy(editor.editable(source))
    places = list(places_in(document))
    holder, at = places[place % len(places)]
    holder[at] = deepcopy(value)
    assert editor.editable(document)["name"] == document["name"]
    try:
        state = started(ruleset, document)
    except BadInputError:
        return
    assert state.faults() == []
