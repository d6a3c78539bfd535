"""What every ruleset does with the scenario, forces and settings that are picked for a game."""

from collections.abc import Mapping, Sequence

from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.ruleset import Source


def picked_scenario(picked: Source | None, built_in: Mapping[str, Json]) -> Source:
    """The first that is built in is the default."""
    return next(iter(built_in)) if picked is None else picked


def picked_forces(
    picked: Sequence[Source] | None, default: Sequence[Source], sides: int = 2
) -> Sequence[Source]:
    forces = default if picked is None else picked
    if len(forces) != sides:
        raise BadInputError(
            f"A game takes {spelt(sides)} forces, one a side, and not {len(forces)}."
        )
    return forces


def check_settings(picked: Sequence[str], known: Sequence[str]) -> None:
    for setting in picked:
        if setting not in known:
            raise unknown_name("setting", setting, known)


def told_apart(*names: str) -> list[str]:
    """The names of the sides, when a force may be facing its own doubles."""
    doubles = [names[:at].count(name) for at, name in enumerate(names)]
    return [
        name if double == 0 else f"{name} (rivals)" if double == 1 else f"{name} (rivals {double})"
        for name, double in zip(names, doubles, strict=True)
    ]


def spelt(sides: int) -> str:
    return {2: "two", 3: "three", 4: "four"}.get(sides, str(sides))
