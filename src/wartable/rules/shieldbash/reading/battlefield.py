"""A scenario's terrain, made into the field that the rules use."""

from typing import NamedTuple

from wartable.geometry.shapes import Shape
from wartable.kernel.scene import Look
from wartable.rules.shieldbash.model.terrain import (
    CHEST_DEEP,
    DEEP,
    DRY,
    KERB,
    KNEE_DEEP,
    Feature,
    Field,
    is_ground,
)
from wartable.rules.shieldbash.reading.cutting import Cutter
from wartable.rules.shieldbash.reading.scenarios import ScenarioSpec, TerrainKind, TerrainSpec


class Kind(NamedTuple):
    look: Look
    # Its entry in the glossary.
    rule: str
    height: float = 0.0
    entangling: bool = False
    sheer: bool = False
    stairs: bool = False
    depth: int = DRY


KINDS: dict[TerrainKind, Kind] = {
    "solid": Kind("road", "Solid Ground"),
    "entanglement": Kind("brush", "Entanglement", entangling=True),
    "slope": Kind("hill", "Higher Ground", 1.0),
    "higher-ground": Kind("ledge", "Higher Ground", 1.0, sheer=True),
    "platform": Kind("cart", "Platform", 1.0, entangling=True, sheer=True),
    "stairs": Kind("stairs", "Stairs", 0.5, stairs=True),
    "steep-stairs": Kind("stairs", "Stairs", 0.5, entangling=True, stairs=True),
    "obstacle": Kind("rock", "Obstacle", 4.0),
    "barricade": Kind("fence", "Barricade"),
    "ladder": Kind("ladder", "Climbing"),
    "shallow-water": Kind("shallows", "Water", entangling=True, depth=KNEE_DEEP),
    "chest-deep-water": Kind("water", "Water", depth=CHEST_DEEP),
    "deep-water": Kind("deep-water", "Water", depth=DEEP),
    "pit": Kind("pit", "Drop Off", -3.0, sheer=True),
}


def build_field(spec: ScenarioSpec) -> Field:
    features = [_feature(number, terrain) for number, terrain in enumerate(spec.terrain, 1)]
    grounds = [feature for feature in features if is_ground(feature.kind)]
    cutter = Cutter(grounds)
    edges: list[Shape] = []
    for feature in features:
        near = cutter.grounds_near(feature) if is_ground(feature.kind) else []
        feature.parts = cutter.convex_parts(feature, [g for g in near if g.number > feature.number])
        if feature.sheer:
            edges += cutter.rims(feature, [g for g in near if _joins(feature, g)])
    return Field(float(spec.width), float(spec.height), features, edges)


def _joins(feature: Feature, other: Feature) -> bool:
    return other.stairs or abs(other.height - feature.height) <= KERB


def _feature(number: int, terrain: TerrainSpec) -> Feature:
    kind = KINDS[terrain.kind]
    outline = [(float(x), float(y)) for x, y in terrain.shape]
    feature = Feature(number, terrain.name, terrain.kind, outline)
    feature.height = kind.height if terrain.height is None else float(terrain.height)
    feature.depth = kind.depth
    feature.entangling = kind.entangling
    feature.sheer = kind.sheer
    feature.stairs = kind.stairs
    feature.climbable = terrain.climbable
    feature.flammable = terrain.flammable or terrain.burning
    feature.baggage = terrain.baggage
    feature.ship = terrain.ship
    feature.missiles = terrain.missiles or ""
    return feature
