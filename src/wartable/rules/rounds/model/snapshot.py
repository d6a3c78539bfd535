"""A fight as JSON and back. This is part of the record format.

A map or rules that are the scenario's are left out, as is most that is false, 0 or empty.
"""

from __future__ import annotations

from typing import Final

from wartable.kernel.checked import measure, whole
from wartable.kernel.json_data import Json
from wartable.kernel.snapshot_format import SnapshotFormat
from wartable.kernel.state import put_result, result_in
from wartable.rules.rounds.model.fight import FIRST_HIDDEN, Fight
from wartable.rules.rounds.model.figure import Figure
from wartable.rules.rounds.model.profile import Profile
from wartable.rules.rounds.model.scenario import Scenario


def fight_to_json(fight: Fight) -> Json:
    snapshot = _FORMAT.save(fight)
    put_result(snapshot, fight.result)
    return snapshot


def fight_from_json(scenario: Scenario, snapshot: Json) -> Fight:
    """Raises KeyError, TypeError or ValueError if the snapshot is damaged."""
    stored: Json = snapshot["figures"]
    fight = Fight(scenario, [_blank(scenario, stored[str(n)], n) for n in range(len(stored))])
    _FORMAT.load(fight, snapshot)
    fight.result = result_in(snapshot)
    return fight


def _blank(scenario: Scenario, data: Json, number: int) -> Figure:
    """A figure with only its profile and its place, ready for the rest to be loaded."""
    if "own_profile" in data:
        profile = Profile(data["own_profile"])
    else:
        profile = scenario.profiles[whole(data["profile"], 0, len(scenario.profiles) - 1)]
    x, y = [measure(value) for value in data["at"]]
    return Figure(number, "", 0, profile, x, y)


def _save_place(figure: Figure, fight: Fight, data: Json) -> None:
    data["at"] = [figure.x, figure.y]


def _save_profile(figure: Figure, fight: Fight, data: Json) -> None:
    if figure.profile in fight.scenario.profiles:
        data["profile"] = fight.scenario.profiles.index(figure.profile)
    else:
        data["own_profile"] = figure.profile.document


def _save_hiding(figure: Figure, fight: Fight, data: Json) -> None:
    if figure.number >= FIRST_HIDDEN:
        data["number"], data["springs"] = figure.number, figure.springs


def _load_hiding(figure: Figure, fight: Fight, data: Json) -> None:
    figure.springs = whole(data.get("springs", 0))


def _save_hidden(fight: Fight, position: Fight, data: Json) -> None:
    if fight.hidden:
        data["hidden"] = [_FORMAT.save(figure, fight) for figure in fight.hidden]


def _load_hidden(fight: Fight, position: Fight, data: Json) -> None:
    for stored in data.get("hidden", []):
        figure = _blank(fight.scenario, stored, whole(stored["number"], FIRST_HIDDEN))
        _FORMAT.load(figure, stored, fight)
        fight.hidden = [*fight.hidden, figure]


_FORMAT: Final = SnapshotFormat(
    {
        "Fight.hidden": (_save_hidden, _load_hidden),
        "Figure.x": (_save_place, None),
        "Figure.profile": (_save_profile, None),
        "Figure.number": (_save_hiding, _load_hiding),
    }
)
