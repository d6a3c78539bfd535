"""Shieldbash with random mixes of abilities, through the conformance suite.

    python -m tools.soak_shieldbash --games 10000

It fails if a game does, or if some action or ability never took effect. `soak/census.py` says what
counts as an effect.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from tools.soak.census import Census, action_names, take_census, twins_without
from tools.soak.mixes import setup_with_everything, themes_of, trial_of
from wartable._build import engine_name
from wartable.analysis.conformance.playthrough import Playthrough
from wartable.analysis.conformance.suite import RECORDS_KEPT, SCRUTINY, check_games
from wartable.analysis.lab.executors import available_cores, in_order, local_executor
from wartable.kernel.registry import find_ruleset
from wartable.rules.shieldbash.abilities.roster import ABILITIES
from wartable.rules.shieldbash.reading.setups import scenario_of


@dataclass
class Tally:
    games: int = 0
    failed_seeds: list[int] = field(default_factory=list)
    # Times that each action took effect.
    actions: Counter[str] = field(default_factory=Counter)
    # Games in which each ability was examined, and those in which it took effect.
    examined: Counter[str] = field(default_factory=Counter)
    effective: Counter[str] = field(default_factory=Counter)

    def add(self, seed: int, census: Census | None) -> None:
        self.games += 1
        if census is None:
            self.failed_seeds.append(seed)
            return
        self.actions.update(census.actions)
        self.examined.update(list(census.abilities))
        self.effective.update(name for name, found in census.abilities.items() if found)

    def never_took_effect(self) -> list[str]:
        idle = [name for name in every_action() if not self.actions[name]]
        return idle + [name for name in ABILITIES if not self.effective[name]]


def every_action() -> list[str]:
    return sorted(action_names(scenario_of(setup_with_everything())))


def play(scrutiny: float, seed: int) -> Census | None:
    """None if the game fails. The suite's Playthrough lets the census follow that very game."""
    trial = trial_of(seed)
    game = Playthrough(find_ruleset("shieldbash"), trial.setup, seed, trial.bots)
    try:
        game.run(scrutiny)
    except Exception:  # noqa: BLE001 - `show_failures` plays it again for the details
        return None
    return take_census(game, twins_without(game, themes_of(seed)))


def soak(seeds: Iterable[int], workers: int = 1, scrutiny: float = SCRUTINY) -> Tally:
    tally = Tally()
    with local_executor(workers) as executor:
        for seed, census in in_order(executor, partial(play, scrutiny), seeds, 16 * workers):
            tally.add(seed, census)
            if tally.games % 500 == 0:
                print(f"{tally.games:,} played, {len(tally.failed_seeds)} failed", file=sys.stderr)
    return tally


def show_counts(tally: Tally) -> None:
    print("Times that each action took effect")
    _in_columns([f"{tally.actions[name]:>9,} {name}" for name in every_action()])
    print("\nGames in which each ability took effect, of those in which it was examined")
    _in_columns([f"{tally.effective[n]:>5}/{tally.examined[n]:<5} {n}" for n in ABILITIES])
    print()


def show_failures(seeds: list[int], scrutiny: float, folder: Path) -> None:
    trials = map(trial_of, seeds[:RECORDS_KEPT])
    found = check_games(find_ruleset("shieldbash"), trials, scrutiny=scrutiny, failures_to=folder)
    for failure in found.failures:
        print(f"Seed {failure.seed}: {failure.problem}\n  {failure.path}")
    print(f"Failed seeds: {' '.join(map(str, seeds))}")


def _in_columns(cells: list[str]) -> None:
    for at in range(0, len(cells), 3):
        print("".join(cell.ljust(30) for cell in cells[at : at + 3]).rstrip())


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's; the rest follow on")
    parser.add_argument("--workers", type=int, default=available_cores())
    parser.add_argument(
        "--scrutiny", type=float, default=SCRUTINY, help="the share of decisions examined in depth"
    )
    parser.add_argument(
        "--out", type=Path, default=Path("soak-failures"), help="for records of failures"
    )
    given = parser.parse_args(arguments)
    if given.games < 1 or given.workers < 1:
        parser.error("--games and --workers must be at least 1")
    started = time.perf_counter()
    seeds = range(given.seed, given.seed + given.games)
    tally = soak(seeds, min(given.workers, given.games), given.scrutiny)
    seconds = time.perf_counter() - started
    show_counts(tally)
    if tally.failed_seeds:
        show_failures(tally.failed_seeds, given.scrutiny, given.out)
    idle = tally.never_took_effect()
    if idle:
        print(f"Never took effect: {', '.join(idle)}")
    failed = len(tally.failed_seeds)
    print(f"{engine_name()}: {tally.games:,} games in {seconds:.0f} s. {failed:,} failed.")
    return 1 if failed or idle else 0


if __name__ == "__main__":
    sys.exit(main())
