"""A Skirmish as data: the table, its terrain, and what is fought for."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, model_validator

from wartable.formats.spec import Name, Prose, Spec
from wartable.geometry.shapes import COMPASS, strip
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.scene import Look
from wartable.rules.shieldbash.reading.forces import ForceSpec
from wartable.rules.shieldbash.reading.library import find_profile
from wartable.rules.shieldbash.reading.outlines import is_convex, rounded, twice_area
from wartable.rules.shieldbash.reading.profiles import ProfileSpec
from wartable.rules.shieldbash.reading.table_values import RulesSpec

FENCE_THICKNESS = 0.2
MOST_CORNERS = 200
_SHORT_FORMS = (
    "{rect = [x, y, width, height]}, {circle = [x, y, radius]}, {line = [x, y, x, y]} "
    "or {rounded = [corners]}"
)

Inches = Annotated[float, Field(ge=-200, le=200)]
Place = tuple[Inches, Inches]
Side = Literal[0, 1]

TerrainKind = Literal[
    "solid", "entanglement", "slope", "higher-ground", "platform", "stairs", "steep-stairs",
    "obstacle", "barricade", "ladder", "shallow-water", "chest-deep-water", "deep-water", "pit",
]  # fmt: skip


def as_points(shape: Any) -> Any:
    """Corners, as they are given or from one of the short forms."""
    try:
        match shape:
            case {"rect": [x, y, width, height]}:
                return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
            case {"circle": [x, y, radius]}:
                return [
                    (round(x + ux * radius, 3), round(y + uy * radius, 3)) for ux, uy in COMPASS
                ]
            case {"line": [ax, ay, bx, by]}:
                fence = strip(float(ax), float(ay), float(bx), float(by), FENCE_THICKNESS)
                return [(round(x, 3), round(y, 3)) for x, y in fence.corners()]
            case {"rounded": [_, _, _, *_] as corners}:
                return rounded(corners)
    except (TypeError, ValueError):
        raise BadInputError("A shape's measures must be numbers.") from None
    if isinstance(shape, dict):
        raise BadInputError(f"A shape is a list of corners, {_SHORT_FORMS}.")
    return shape


def _with_area(points: list[Place]) -> list[Place]:
    if len(set(points)) < len(points) or abs(twice_area(points)) < 0.002:
        raise BadInputError("A shape needs some area, and no corner twice.")
    return points


def _convex(points: list[Place]) -> list[Place]:
    if not is_convex(points):
        raise BadInputError("A zone must be convex.")
    return points


_NUMBERS = {"type": "array", "items": {"type": "number"}}
_CORNERS = {"type": "array", "items": _NUMBERS | {"minItems": 2, "maxItems": 2}, "minItems": 3}
_SHORT = {"rect": _NUMBERS, "circle": _NUMBERS, "line": _NUMBERS, "rounded": _CORNERS}

Outline = Annotated[
    list[Place],
    Field(min_length=3, max_length=MOST_CORNERS),
    BeforeValidator(as_points),
    AfterValidator(_with_area),
    WithJsonSchema(
        {"anyOf": [_CORNERS, {"type": "object", "properties": _SHORT, "maxProperties": 1}]}
    ),
]
Zone = Annotated[Outline, AfterValidator(_convex)]


class TerrainSpec(Spec):
    """Ground that is listed later lies on top, as a bridge does on a river."""

    name: Name
    kind: TerrainKind
    shape: Outline
    look: Look | None = None
    # Of its surface, or of an obstacle's top. Each kind has a default.
    height: float | None = Field(None, ge=-50, le=50)
    climbable: bool = False
    flammable: bool = False
    burning: bool = False
    baggage: bool = False
    ship: bool = False
    missiles: Literal["dirt", "stones"] | None = None


class ObjectiveSpec(Spec):
    """`count` is Rounds to hold, prizes or fighters to bring, or per cent of points to fell."""

    name: Name
    kind: Literal["rout", "slay", "hold", "reach", "deliver", "task", "herd", "capture"]
    primary: bool = False
    # Without a side, each side has it.
    side: Side | None = None
    count: int = Field(1, ge=1, le=100)
    # Without a zone, a kind that needs one uses the side's own deployment zone.
    zone: Zone | None = None
    # The prize to deliver, or the task to do.
    subject: Prose = ""


class TaskSpec(Spec):
    name: Name
    effect: Literal["none", "find", "ignite", "tame"] = "none"
    at: Place = (0, 0)
    modifier: int = Field(0, ge=-10, le=10)
    surges: Literal[1, 2] = 1
    side: Side | None = None
    # The prize that is found, or the terrain that is set alight.
    subject: Prose = ""


class PrizeSpec(Spec):
    name: Name
    at: Place = (0, 0)
    # The side whose fastest fighter starts with it.
    carried_by: Side | None = None


class NeutralSpec(Spec):
    # A built-in profile's name, or a profile in full. A set-up holds it in full.
    profile: Annotated[
        ProfileSpec,
        BeforeValidator(lambda given: find_profile(given) if isinstance(given, str) else given),
        WithJsonSchema({"type": ["string", "object"]}),
    ]
    at: Place


class TableSpec(Spec):
    width: float = Field(24, ge=8, le=96)
    height: float = Field(24, ge=8, le=96)
    ground: Literal["grass", "snow", "earth", "sea"] = "grass"


class ScenarioSpec(TableSpec):
    name: Name
    summary: Prose = ""
    points: int = Field(300, ge=1, le=10_000)
    rounds: int = Field(6, ge=1, le=100)
    froth: tuple[Annotated[int, Field(ge=0, le=99)], Annotated[int, Field(ge=0, le=99)]] = (2, 2)
    first: Side = 0
    # The side that wins if the last Round ends with nothing settled.
    holdout: Side | None = None
    # A teaching scenario.
    guided: bool = False
    zones: tuple[Zone, Zone]
    terrain: list[TerrainSpec] = Field([], max_length=400)
    objectives: list[ObjectiveSpec] = Field([], max_length=40)
    tasks: list[TaskSpec] = Field([], max_length=40)
    prizes: list[PrizeSpec] = Field([], max_length=40)
    neutrals: list[NeutralSpec] = Field([], max_length=20)
    rules: RulesSpec | None = None

    @model_validator(mode="after")
    def _check_subjects(self) -> Self:
        found = [task.subject for task in self.tasks if task.effect == "find"]
        subjects = {
            "deliver": ("prize", [prize.name for prize in self.prizes] + found),
            "task": ("task", [task.name for task in self.tasks]),
            "ignite": ("terrain", [terrain.name for terrain in self.terrain]),
        }
        wanted: dict[str, tuple[str, str]] = {
            f"objectives.{i}": (o.kind, o.subject) for i, o in enumerate(self.objectives)
        }
        wanted |= {f"tasks.{i}": (task.effect, task.subject) for i, task in enumerate(self.tasks)}
        for field, (kind, subject) in wanted.items():
            if kind == "find" and not subject:
                raise BadInputError(f"{field}.subject: Name the prize that is found.")
            if kind in subjects and subject not in subjects[kind][1]:
                unknown = unknown_name(subjects[kind][0], subject, subjects[kind][1])
                raise BadInputError(f"{field}.subject: {unknown}")
        return self

    @model_validator(mode="after")
    def _check_herding(self) -> Self:
        tamable = bool(self.neutrals) and any(task.effect == "tame" for task in self.tasks)
        for index, objective in enumerate(self.objectives):
            if objective.kind == "herd" and not tamable:
                raise BadInputError(
                    f"objectives.{index}: Herding needs a neutral, and a task to tame it."
                )
        return self

    @model_validator(mode="after")
    def _check_places(self) -> Self:
        """Terrain may run over the table's edge. What a fighter must get to may not."""
        places = {f"zones.{index}": zone for index, zone in enumerate(self.zones)}
        places |= {f"objectives.{i}.zone": o.zone or [] for i, o in enumerate(self.objectives)}
        places |= {f"tasks.{i}.at": [task.at] for i, task in enumerate(self.tasks)}
        places |= {f"prizes.{i}.at": [prize.at] for i, prize in enumerate(self.prizes)}
        places |= {f"neutrals.{i}.at": [beast.at] for i, beast in enumerate(self.neutrals)}
        for field, points in places.items():
            for x, y in points:
                if not (0 <= x <= self.width and 0 <= y <= self.height):
                    size = f'{self.width:g}" by {self.height:g}"'
                    raise BadInputError(f"{field}: ({x:g}, {y:g}) is off the {size} table.")
        return self


class ScenarioFile(ScenarioSpec):
    """A scenario as it is written."""

    # The default warbands: each the id of a built-in one, or a warband in full.
    forces: tuple[str | Json, str | Json] = ("elvorix", "vidaar")
    # More terrain is scattered by the game's seed.
    random: bool = False


class SetupSpec(Spec):
    """All that a game is set up from. It is part of the record format."""

    scenario: ScenarioSpec
    forces: tuple[ForceSpec, ForceSpec]
    settings: list[Literal["haggling"]] = []
