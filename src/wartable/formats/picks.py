"""What every ruleset does with the scenario, forces and settings that are picked for a game."""

from collections.abc import Mapping, Sequence

from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.ruleset import Source


def picked_scenario(picked: Source | None, built_in: Mapping[str, Json]) -> Source:
    """The first that is built in is the default."""
    return next(iter(built_in)) if picked is None else picked


def picked_forces(picked: Sequence[Source] | None, default: Sequence[Source]) -> Sequence[Source]:
    forces = default if picked is None else picked
    if len(forces) != 2:
        raise BadInputError(f"A game takes two forces, one a side, and not {len(forces)}.")
    return forces


def check_settings(picked: Sequence[str], known: Sequence[str]) -> None:
    for setting in picked:
        if setting not in known:
            raise unknown_name("setting", setting, known)


def told_apart(first: str, second: str) -> list[str]:
    """The names of the two sides, when a force may be facing its own double."""
    return [first, f"{second} (rivals)" if first == second else second]
