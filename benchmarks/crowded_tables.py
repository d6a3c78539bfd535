"""Games at their rulesets' limits: `python -m benchmarks.crowded_tables [CASE ...]`.

Each case is played at a quarter of its limit and at the whole, between `random` and `scripted`. It
gives the CPU time of the set-up and of the slowest decision, with all that the table works out for
one: the scene, the prompt, the first stage of each option, a pointer's refusal and the bot's move.
A ratio of 4 is growth in step with the size.
"""

import argparse
import math
import random
import time
from collections.abc import Callable
from contextlib import suppress

from wartable.analysis.lab.batch import seated_bots
from wartable.bots.live import answer_of
from wartable.formats.parts.forces import Forces
from wartable.kernel.decision import Spot
from wartable.kernel.errors import IllegalChoiceError
from wartable.kernel.json_data import Json
from wartable.kernel.match import Match, start_match
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset

# A scenario, and the settings that it needs.
Case = tuple[Json, list[str]]


def outline(x: float, y: float, radius: float, corners: int, hollow: float = 1.0) -> list:
    """A regular polygon, or a star if every other corner is drawn in to `hollow` of the radius."""
    return [
        [
            round(x + reach * math.cos(math.tau * at / corners), 6),
            round(y + reach * math.sin(math.tau * at / corners), 6),
        ]
        for at in range(corners)
        for reach in [radius * (hollow if at % 2 else 1.0)]
    ]


def lattice(count: int, width: float, top: float, bottom: float) -> list[tuple[float, float]]:
    side = math.ceil(math.sqrt(count))
    cells = [divmod(at, side) for at in range(count)]
    return [(width * (c + 0.5) / side, top + (bottom - top) * (r + 0.5) / side) for r, c in cells]


def shieldbash(
    share: float, kinds: list[str], hollow: float = 0.6, radius: float = 1.1, fighters: int = 6
) -> Case:
    """400 pieces of 200 corners, and fighters who can reach half of the table."""
    terrain = [
        {"name": "t", "kind": kinds[at % len(kinds)], "shape": outline(x, y, radius, 200, hollow)}
        for at, (x, y) in enumerate(lattice(round(400 * share), 96, 7 + radius, 89 - radius))
    ]
    runner = {"name": "Runner", "skill": 12, "might": "2d6", "toughness": 6, "move": 48}
    force = {"name": "Host", "profiles": [runner]}
    force["fighters"] = [{"profile": "Runner", "count": fighters}]
    zones = [{"rect": [0, 90, 96, 6]}, {"rect": [0, 0, 96, 6]}]
    table = {"name": "Crowd", "width": 96, "height": 96, "points": 10_000, "zones": zones}
    return table | {"terrain": terrain, "forces": [force, force]}, []


def hordes(share: float) -> Case:
    """40 features of 40 corners, and 24 elements a side."""
    features = [
        {"kind": "wood", "points": outline(x, y, 90, 40)}
        for x, y in lattice(round(40 * share), 2400, 300, 2100)
    ]
    table = {"name": "Crowd", "features": features, "rules": {"terrain_limits": False}}
    return table | {"forces": [f"Hordes general + {round(24 * share) - 1} Hordes"] * 2}, []


def age_of_magic(share: float) -> Case:
    """40 by 40 hexes, and 8 characters against 12."""
    side, source = round(40 * math.sqrt(share)), random.Random(0)
    cells = [[column, row] for column in range(side) for row in range(2, side - 2)]
    terrain = [
        {"kind": k, "cells": source.sample(cells, len(cells) // 6)} for k in ("rock", "brush")
    ]
    places = [{"side": 0, "at": [0, 0]}, {"side": 1, "at": [side - 1, side - 1]}]
    forces = [_of_one_profile("age-of-magic", round(most * share)) for most in (8, 12)]
    board = {"name": "Crowd", "columns": side, "rows": side}
    return board | {"terrain": terrain, "places": places, "forces": forces}, []


def rounds(share: float) -> Case:
    """120 patches of 40 corners, and 8 characters against 24."""
    side = 40 * math.sqrt(share)
    terrain = [
        {"kind": ("rock", "brush")[at % 4 == 0], "points": outline(x, y, 0.7, 40)}
        for at, (x, y) in enumerate(lattice(round(120 * share), side, 0, side))
    ]
    forces = [_of_one_profile("rounds", round(most * share)) for most in (8, 24)]
    return {
        "name": "Crowd",
        "width": side,
        "height": side,
        "terrain": terrain,
        "forces": forces,
    }, []


def ninth_age(share: float) -> Case:
    """40 features of 24 corners, and 40 regiments a side."""
    terrain = [
        {"kind": ("impassable", "woods", "hill")[at % 3], "points": outline(x, y, 1.5, 24)}
        for at, (x, y) in enumerate(lattice(round(40 * share), 200, 40, 60))
    ]
    part = part_of(find_ruleset("ninth-age"), Forces)
    regiment = next(u for u in part.force_named("bell-swarm")["units"] if u.get("count", 1) > 1)
    force = {"name": "Host", "units": [regiment] * round(40 * share)}
    table = {"name": "Crowd", "width": 200, "height": 100, "zone": 38, "terrain": terrain}
    return table | {"forces": [force, force]}, ["open-lists"]


def _of_one_profile(ruleset: str, count: int) -> Json:
    part = part_of(find_ruleset(ruleset), Forces)
    return part.muster("Host", [(part.profiles()[0], count)])


CASES: dict[str, tuple[str, Callable[[float], Case]]] = {
    "ragged-obstacles": ("shieldbash", lambda s: shieldbash(s, ["obstacle", "entanglement"])),
    "round-obstacles": ("shieldbash", lambda s: shieldbash(s, ["obstacle", "slope"], 1.0)),
    "ledges-and-water": ("shieldbash", lambda s: shieldbash(s, ["higher-ground", "deep-water"])),
    "piled-ground": ("shieldbash", lambda s: shieldbash(s, ["slope", "platform"], 1.0, 12)),
    "fighters": ("shieldbash", lambda s: shieldbash(0.02, ["obstacle"], 1.0, 3, round(60 * s))),
    "hordes": ("hordes", hordes),
    "age-of-magic": ("age-of-magic", age_of_magic),
    "rounds": ("rounds", rounds),
    "ninth-age": ("ninth-age", ninth_age),
}


def decided(match: Match, bots: list, source: random.Random) -> Match:
    moment, presenter = match.moment, match.ruleset.presenter()
    decision = moment.waiting()
    view = moment.state.seen_by(decision.seat)
    board = presenter.scene(view)["board"]
    prompt = presenter.prompt(view, decision)
    for choice in prompt["choices"]:
        if "placing" not in prompt or "pose" not in choice:
            moment.stage_after(choice["key"])
    if decision.takes_spots():
        with suppress(IllegalChoiceError):
            x, y = (source.uniform(0, board[size]) for size in ("width", "height"))
            decision.resolve(Spot(x, y, 0.0, 0.0))
    return match.at(moment.after(answer_of(bots[decision.seat], moment)))


def costs(ruleset: str, case: Case, decisions: int) -> tuple[float, float]:
    """Of the set-up, and of the slowest of so many decisions after deployment."""
    started = time.process_time()
    match = start_match(ruleset, 1, case[0], None, case[1])
    set_up, slowest, source = time.process_time() - started, 0.0, random.Random(0)
    names = [("random", "scripted")[side] for side in match.moment.state.sides()]
    bots = seated_bots(match.ruleset, names, 1)
    while decisions and (decision := match.moment.decision) is not None:
        if "deploy" in decision.kind and source.random() < 0.9:
            match = match.at(match.moment.after(answer_of(bots[decision.seat], match.moment)))
            continue
        started = time.process_time()
        match = decided(match, bots, source)
        slowest = max(slowest, time.process_time() - started)
        decisions -= "deploy" not in decision.kind
    return set_up, slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help="all of them, if none is named")
    parser.add_argument("--decisions", type=int, default=40)
    parser.add_argument("--share", type=float, default=1.0, help="of the limit, for the larger")
    arguments = parser.parse_args()
    print("seconds             set-up   at 4×  ratio  decision   at 4×  ratio")
    for name in arguments.cases or CASES:
        ruleset, make = CASES[name]
        # The first game pays for the imports. It has another name, as set-ups are cached.
        scenario, settings = make(arguments.share / 4)
        costs(ruleset, (scenario | {"name": "First"}, settings), 2)
        small, large = (
            costs(ruleset, make(arguments.share / part), arguments.decisions) for part in (4, 1)
        )
        cells = (f"{a:8.2f}{b:8.2f}{b / a:7.1f}" for a, b in zip(small, large, strict=True))
        print(f"{name:18}{'  '.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
