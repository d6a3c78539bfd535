"""Random legal set-ups: any scenario, with two warbands of made-up fighters."""

import random
import tomllib
from pathlib import Path

from wartable.analysis.conformance.suite import PAIRINGS, RANDOM_PLAY, Trial
from wartable.kernel.json_data import Json
from wartable.rules.shieldbash.abilities.roster import ABILITIES
from wartable.rules.shieldbash.reading.forces import MAX_HEROES, POINTS_A_HERO
from wartable.rules.shieldbash.reading.library import scenario_files
from wartable.rules.shieldbash.reading.scenarios import ScenarioSpec, SetupSpec
from wartable.rules.shieldbash.reading.setups import resolve

PROVING_GROUND = tomllib.loads(Path(__file__).with_name("proving_ground.toml").read_text("utf-8"))
PEOPLES = ("Elvorix", "Vidaar", "Jaarl", "Kuld", "Atronian", "Vorix", "")
THEMES_A_GAME = 5
# An ability that does nothing alone, and the one that goes with it.
COMPANIONS = {"Cavalry": "Mount", "Center of Magic": "Priest", "Pathfinder": "Infiltrate"}


def themes_of(seed: int) -> list[str]:
    """The abilities that many fighters of a game share, as a Pack or a Wave of Flesh needs."""
    return random.Random(f"{seed}/themes").sample(list(ABILITIES), THEMES_A_GAME)


def trial_of(seed: int) -> Trial:
    """It depends on the seed alone. Consecutive seeds go through the scenarios."""
    source = random.Random(f"{seed}/set-up")
    scenarios = [*scenario_files(), None]
    chosen = scenarios[seed % len(scenarios)]
    scenario = PROVING_GROUND if chosen is None else resolve(chosen, None, (), seed)["scenario"]
    points = ScenarioSpec.model_validate(scenario).points
    themes = themes_of(seed)
    themes += [COMPANIONS[name] for name in themes if name in COMPANIONS]
    forces = [_warband(source, name, themes, points) for name in ("Reds", "Blues")]
    haggling = source.random() < 0.25
    setup = SetupSpec(scenario=scenario, forces=forces, settings=["haggling"] if haggling else [])
    for force in setup.forces:
        assert not force.broken_limits(points), force.broken_limits(points)
    bots = RANDOM_PLAY if haggling else source.choice(PAIRINGS)
    return Trial(setup.model_dump(mode="json", exclude_none=True), seed, bots)


def setup_with_everything() -> Json:
    """One in which every action is on some fighter's list."""
    source = random.Random(0)
    rider = _profile(source, "Rider", [], 1) | {"base": 20}
    fighters = [rider, *(_profile(source, name, [name], 1) for name in ABILITIES)]
    force = {"name": "All", "fighters": [{"profile": p | {"shoots": True}} for p in fighters]}
    return {"scenario": PROVING_GROUND, "forces": [force, force]}


def _warband(source: random.Random, name: str, themes: list[str], points: int) -> Json:
    size = source.randint(3, 7)
    heroes_left = min(MAX_HEROES, points // POINTS_A_HERO)
    profiles = []
    for number in range(size):
        names = [theme for theme in themes if source.random() < 0.4]
        names += source.sample(list(ABILITIES), source.choice((0, 0, 1, 1, 2, 5)))
        names += ["Mount"] * (source.random() < 0.06)
        names = [name for name in dict.fromkeys(names) if name != "Hero" or heroes_left]
        heroes_left -= "Hero" in names
        profiles.append(_profile(source, f"{name[:-1]} {number + 1}", names, points // size))
    fighters = [{"profile": p, "riding": _seat(source, p, profiles)} for p in profiles]
    return {"name": name, "fighters": fighters}


def _profile(source: random.Random, name: str, abilities: list[str], points: int) -> Json:
    mount = "Mount" in abilities
    large = source.random() < (0.8 if mount or "Trample" in abilities else 0.15)
    profile = {
        "name": name,
        "people": source.choice(PEOPLES),
        "skill": source.randint(8, 16),
        "might": source.choice(("1d6+3", "2d6-1", "2d6", "2d6+2", "3d6")),
        "toughness": source.randint(4, 9),
        "move": source.choice((3, 4, 4.5, 5, 6, 8)),
        "shield": source.choice((0, 0, -1, -2, -3)),
        "base": 40 if large else 20,
        "shoots": source.random() < (0.8 if _for_shooters(abilities) else 0.2),
        "points": points,
        "abilities": [_written(source, ability) for ability in abilities],
    }
    if mount:
        bonuses = {stat: source.randint(0, 2) for stat in ("skill", "might", "toughness")}
        profile["rider"] = bonuses | {"move": source.randint(0, 4)}
    return profile


def _for_shooters(abilities: list[str]) -> bool:
    return not {"Dead-eye", "Rapid Shot", "Short Range"}.isdisjoint(abilities)


def _written(source: random.Random, ability: str) -> str:
    values = [str(source.randint(1, 4)) for _ in range(ABILITIES[ability][1])]
    return f"{ability} ({'/'.join(values)})" if values else ability


def _seat(source: random.Random, rider: Json, warband: list[Json]) -> int | None:
    """The mount that he starts on, if any. It may be overloaded, which the rules allow."""
    mounts = [at for at, p in enumerate(warband) if "rider" in p and p["base"] >= rider["base"]]
    can_ride = "rider" not in rider and "Dumb" not in rider["abilities"]
    return source.choice(mounts) if mounts and can_ride and source.random() < 0.5 else None
