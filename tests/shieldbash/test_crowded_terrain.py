"""Battlefields at the limits. `benchmarks/crowded_tables.py` shows what they cost."""

import json
import random

import pytest
import shapely

from benchmarks.crowded_tables import outline, shieldbash
from wartable.formats.records import imported_match, record_of
from wartable.kernel.errors import BadInputError
from wartable.kernel.match import start_match
from wartable.rules.shieldbash.reading.battlefield import build_field
from wartable.rules.shieldbash.reading.outlines import is_convex
from wartable.rules.shieldbash.reading.scenarios import ScenarioSpec

ZONES = [{"rect": [0, 21, 24, 3]}, {"rect": [0, 0, 24, 3]}]


def field_of(kind, outlines):
    terrain = [{"name": "t", "kind": kind, "shape": shape} for shape in outlines]
    return build_field(ScenarioSpec(name="Crowd", zones=ZONES, terrain=terrain))


@pytest.mark.slow
def test_ragged_ground_that_overlaps_is_cut_into_convex_parts_of_just_what_shows():
    source = random.Random(0)
    stars = [outline(source.uniform(2, 22), source.uniform(2, 22), 2, 60, 0.6) for _ in range(40)]
    outlines = [[[0, 0], [24, 0], [24, 24], [0, 24]], *stars]
    field, whole = field_of("entanglement", outlines), list(map(shapely.Polygon, outlines))
    for at, feature in enumerate(field.features):
        assert all(is_convex(part.corners()) for part in feature.parts)
        area = sum(shapely.Polygon(part.corners()).area for part in feature.parts)
        shown = whole[at].difference(shapely.union_all(whole[at + 1 :]))
        assert area == pytest.approx(shown.area, abs=1e-3)
    for _ in range(200):
        point = shapely.Point(source.uniform(0, 24), source.uniform(0, 24))
        top = max(at for at, area in enumerate(whole) if area.contains(point))
        assert field.ground_at(point.x, point.y) is field.features[top]


def test_a_round_outline_is_one_part_and_a_star_that_winds_twice_is_refused():
    assert len(field_of("obstacle", [outline(12, 12, 5, 200)]).patches) == 1
    corners = outline(12, 12, 5, 5)
    with pytest.raises(BadInputError, match="crosses itself"):
        field_of("obstacle", [corners[::2] + corners[1::2]])


def test_outlines_that_cross_without_end_are_refused(monkeypatch):
    monkeypatch.setattr("wartable.rules.shieldbash.reading.cutting.MOST_CORNERS_CUT", 2000)
    combs = [outline(12 + at / 7, 12 + at / 9, 9, 200, 0.1) for at in range(8)]
    with pytest.raises(BadInputError, match=r"terrain\.\d\.shape: .* cross each other too often"):
        field_of("entanglement", combs)


def test_a_game_with_the_last_of_400_features_alight_opens_again():
    scenario, _ = shieldbash(1.0, ["entanglement"], 1.0)
    for terrain in scenario["terrain"]:
        terrain["shape"] = terrain["shape"][::50]
    scenario["terrain"][-1]["burning"] = True
    match = start_match("shieldbash", 1, scenario)
    loaded = imported_match(json.loads(json.dumps(record_of(match))), "The record")
    assert loaded.moment.state.snapshot()["burning"] == 1 << 400
