"""A Hordes of the Things battlefield in the scenario editor."""

from copy import deepcopy

from wartable.formats.content import document_of
from wartable.formats.parts.forms import Input, Section, inputs_of, labelled, whole
from wartable.formats.parts.scenarios import Layer, ScenarioEditor, Tool
from wartable.kernel.json_data import Json
from wartable.kernel.ruleset import Source
from wartable.kernel.scene import Board
from wartable.rules.hordes.display.scene import TERRAIN
from wartable.rules.hordes.model.battlefields import CROSSING_WIDTH, RIVER_WIDTH, ROAD_WIDTH
from wartable.rules.hordes.model.terrain import BOARD
from wartable.rules.hordes.model.troops import BASE_WIDTH, TROOPS
from wartable.rules.hordes.reading.scenarios import (
    MOST_CORNERS,
    ScenarioFile,
    read_scenario,
    scenario_files,
)
from wartable.rules.hordes.reading.setups import layouts_of
from wartable.rules.hordes.reading.table_values import RulesSpec, TroopChange

_WIDTHS = {
    "road": ROAD_WIDTH,
    "river": RIVER_WIDTH,
    "ford": CROSSING_WIDTH,
    "bridge": ROAD_WIDTH + 30,
}
_AREA_WIDTH = 420.0


def _terrain_tool(kind: str) -> Tool:
    name, look, _, note = TERRAIN[kind]
    return {
        "label": name,
        "values": {"kind": kind},
        "look": look,
        "stroke": "line" if kind in _WIDTHS else "freehand",
        "size": _WIDTHS.get(kind, _AREA_WIDTH),
        "help": f"{note}.",
    }


class HordesScenarios(ScenarioEditor):
    spec = ScenarioFile

    def sections(self) -> list[Section]:
        battle: list[Input] = [
            Input(key="forces.0", label="First army", type="force"),
            Input(key="forces.1", label="Second army", type="force"),
            whole("bounds", "Bounds each until nightfall", 30, 1, 200),
        ]
        edges = "The table is 2,400 paces square. The dice settle who defends, and the edges."
        return [
            {"label": "Battle", "inputs": battle, "help": edges},
            {"label": "House rules", "inputs": inputs_of(RulesSpec, "rules."), "folded": True},
        ]

    def layers(self) -> list[Layer]:
        kinds = labelled({kind: name for kind, (name, *_) in TERRAIN.items()})
        troops = labelled({troop.id: troop.name for troop in TROOPS.values()})
        change = "Change a troop type's factors or moves for this battle."
        return [
            {
                "key": "features",
                "label": "Terrain",
                "form": "area",
                "at": "points",
                "convex": True,
                "most_corners": MOST_CORNERS,
                "tools": [_terrain_tool(kind) for kind in TERRAIN],
                "inputs": [Input(key="kind", label="Counts as", type="choice", picks=kinds)],
            },
            {
                "key": "rules.troops",
                "label": "Troop table",
                "form": "none",
                "at": "",
                "tools": [{"label": "Change a row", "values": {"troop": "spears"}, "help": change}],
                "inputs": [
                    Input(key="troop", label="Troop type", type="choice", picks=troops),
                    *inputs_of(TroopChange),
                ],
            },
        ]

    def blank(self) -> Json:
        return {
            "name": "New battlefield",
            "forces": list(ScenarioFile.model_fields["forces"].default),
            "features": [],
            "rules": {"terrain_limits": False},
        }

    def editable(self, scenario: Source) -> Json:
        """Terrain that a seed would lay out is laid out once, to be drawn on."""
        document = deepcopy(document_of(scenario, "scenario", scenario_files()))
        if document.get("terrain"):
            document["features"] = layouts_of(read_scenario(scenario), 1)[0]
        document.pop("terrain", None)
        return {"forces": self.blank()["forces"], **document}

    def board(self, document: Json) -> Board:
        return Board(
            width=BOARD, height=BOARD, unit=" paces", ground="grass", base=BASE_WIDTH / 1.5
        )
