"""A Skirmish in the scenario editor."""

from contextlib import suppress
from copy import deepcopy
from typing import Any

from wartable.formats.content import document_of
from wartable.formats.parts.forms import Input, Section, inputs_of, picks, whole
from wartable.formats.parts.scenarios import Layer, ScenarioEditor
from wartable.formats.spec import validated
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.ruleset import Source
from wartable.kernel.scene import Board
from wartable.rules.shieldbash.parts.scenario_layers import LAYERS, SIDES, neutrals_layer
from wartable.rules.shieldbash.reading.battlefield import KINDS
from wartable.rules.shieldbash.reading.library import scenario_files
from wartable.rules.shieldbash.reading.scenarios import ScenarioFile, TableSpec, as_points
from wartable.rules.shieldbash.reading.table_values import RulesSpec

_SMALL_BASE = 20 / 25.4


class ShieldbashScenarios(ScenarioEditor):
    spec = ScenarioFile

    def sections(self) -> list[Section]:
        grounds = picks(("grass", "snow", "earth", "sea"))
        table: list[Input] = [
            Input(key="width", label='Width (")', type="number", default=24, least=8, most=96),
            Input(key="height", label='Depth (")', type="number", default=24, least=8, most=96),
            Input(key="ground", label="Ground", type="choice", default="grass", picks=grounds),
            Input(key="random", label="Scatter more terrain in each game", type="flag"),
        ]
        sides: list[Input] = [
            Input(key="forces.0", label="First side", type="force"),
            Input(key="forces.1", label="Second side", type="force"),
            whole("froth.0", "First side's Froth", 2, 0, 99),
            whole("froth.1", "Second side's Froth", 2, 0, 99),
            whole("points", "Points a side", 300, 1, 10_000),
            whole("rounds", "Rounds", 6, 1, 100),
            Input(key="first", label="Goes first", type="choice", default=0, picks=SIDES),
            Input(key="holdout", label="Wins if time runs out", type="choice", picks=SIDES),
        ]
        return [
            {"label": "Table", "inputs": table},
            {"label": "Sides", "inputs": sides},
            {"label": "House rules", "inputs": inputs_of(RulesSpec, "rules."), "folded": True},
        ]

    def layers(self) -> list[Layer]:
        return [*LAYERS, neutrals_layer()]

    def blank(self) -> Json:
        return self.editable(
            {
                "name": "New Skirmish",
                "width": 24,
                "height": 18,
                "zones": [{"rect": [4, 14.5, 16, 3.5]}, {"rect": [4, 0, 16, 3.5]}],
            }
        )

    def editable(self, scenario: Source) -> Json:
        document = deepcopy(document_of(scenario, "scenario", scenario_files()))
        document.pop("guided", None)
        for key in ("forces", "froth"):
            document.setdefault(key, list(ScenarioFile.model_fields[key].default))
        if isinstance(document.get("zones"), list):
            document["zones"] = [_corners(zone) for zone in document["zones"]]
        for key, at in (("terrain", "shape"), ("objectives", "zone")):
            for item in document[key] if isinstance(document.get(key), list) else ():
                if isinstance(item, dict) and at in item:
                    item[at] = _corners(item[at])
                if key == "terrain" and isinstance(item, dict):
                    _give_a_look(item)
        return document

    def board(self, document: Json) -> Board:
        given = {key: document[key] for key in TableSpec.model_fields if key in document}
        table = validated(TableSpec, given, "The table")
        return Board(
            width=table.width, height=table.height, unit='"', ground=table.ground, base=_SMALL_BASE
        )


def _give_a_look(terrain: Json) -> None:
    for kind, facts in KINDS.items():
        if terrain.get("kind") == kind:
            terrain.setdefault("look", facts.look)


def _corners(shape: Any) -> Any:
    """A faulty shape is left as it is, to be reported."""
    with suppress(BadInputError, TypeError):
        return [[round(measure, 3) for measure in corner] for corner in as_points(shape)]
    return shape
