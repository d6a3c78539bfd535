"""The conformance suite: random games of any ruleset, checked for what every ruleset promises.

    findings = check_games(ruleset, standard_trials(ruleset, range(100)))
    assert not findings.failures

To try set-ups of your own, such as random mixes of abilities, pass `Trial(setup, seed)`s.
"""

from __future__ import annotations

import json
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from wartable.analysis.conformance.comparison import ConformanceError
from wartable.analysis.conformance.playthrough import Playthrough
from wartable.analysis.lab.executors import in_order, local_executor
from wartable.formats.atomic import write_atomically
from wartable.formats.records import record_of
from wartable.kernel.decision import Spot
from wartable.kernel.errors import BadInputError
from wartable.kernel.generator import seeded
from wartable.kernel.json_data import Json
from wartable.kernel.parts import all_parts
from wartable.kernel.ruleset import Ruleset

# The share of decisions that get the costly checks.
SCRUTINY = 0.002
RECORDS_KEPT = 20

RANDOM_PLAY = ("random", "random")
# Purposeful play reaches positions that random play seldom does.
PAIRINGS = (*[RANDOM_PLAY] * 5, ("scripted", "random"), ("random", "scripted"), ("scripted",) * 2)


@dataclass(frozen=True)
class Trial:
    setup: Json
    seed: int
    # The bot of each side. If there are more sides than bots, the bots go round again.
    bots: tuple[str, ...] = RANDOM_PLAY


@dataclass
class Failure:
    seed: int
    problem: str
    # The game just before the fault, which `wartable.load` opens, with the details in "failure".
    record: Json = field(repr=False)
    path: Path | None = None


@dataclass
class Findings:
    games: int = 0
    decisions: int = 0
    verbs: Counter[str] = field(default_factory=Counter)
    event_kinds: Counter[str] = field(default_factory=Counter)
    failures: list[Failure] = field(default_factory=list)

    def add(self, other: Findings) -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.verbs += other.verbs
        self.event_kinds += other.event_kinds
        self.failures += other.failures


def variants(ruleset: Ruleset) -> list[tuple[str, tuple[str, ...]]]:
    """Every scenario with no setting, with each setting alone, and with them all."""
    catalogue = ruleset.catalogue()
    ids = tuple(setting.id for setting in catalogue.settings)
    mixes = dict.fromkeys([(), *((one,) for one in ids), ids])
    return [(scenario.id, mix) for mix in mixes for scenario in catalogue.scenarios]


def standard_trials(ruleset: Ruleset, seeds: Iterable[int]) -> Iterator[Trial]:
    """A trial depends on its seed alone. Consecutive seeds go through all the `variants`."""
    catalogue, choices = ruleset.catalogue(), variants(ruleset)
    people_only = {setting.id for setting in catalogue.settings if setting.people_only}
    for seed in seeds:
        scenario, settings = choices[seed % len(choices)]
        source = seeded(seed, "trial")
        setup = None
        if source.below(2) and catalogue.forces:
            own = next(one.forces for one in catalogue.scenarios if one.id == scenario)
            forces = [catalogue.forces[source.below(len(catalogue.forces))].id for _ in own]
            # A scenario may refuse forces other than its own.
            with suppress(BadInputError):
                setup = ruleset.prepare(scenario, forces, settings, seed)
        setup = setup or ruleset.prepare(scenario, None, settings, seed)
        bots = PAIRINGS[source.below(len(PAIRINGS))]
        yield Trial(setup, seed, RANDOM_PLAY if people_only.intersection(settings) else bots)


def check_games(
    ruleset: Ruleset,
    trials: Iterable[Trial],
    *,
    scrutiny: float = SCRUTINY,
    workers: int = 1,
    failures_to: Path | None = None,
    progress: Callable[[int], object] | None = None,
) -> Findings:
    """Play and check each trial. The first few failures leave records in `failures_to`."""
    all_parts(ruleset)
    total = Findings()
    with local_executor(workers) as executor:
        work = partial(_check_game, type(ruleset), scrutiny)
        for trial, found in in_order(executor, work, trials, 16 * workers):
            lost = Failure(trial.seed, "A worker process died", {"setup": trial.setup})
            total.add(found or Findings(games=1, failures=[lost]))
            if found is None or found.failures:
                _file(total.failures, ruleset, failures_to)
            if progress is not None:
                progress(total.games)
    return total


def _file(failures: list[Failure], ruleset: Ruleset, folder: Path | None) -> None:
    latest = failures[-1]
    if len(failures) > RECORDS_KEPT:
        latest.record = {}
    elif folder is not None:
        folder.mkdir(parents=True, exist_ok=True)
        latest.path = folder / f"{ruleset.id}-{latest.seed}.json"
        write_atomically(latest.path, json.dumps(latest.record, default=repr))


@cache
def _instance(kind: type[Ruleset]) -> Ruleset:
    return kind()


def _check_game(kind: type[Ruleset], scrutiny: float, trial: Trial) -> Findings:
    game = Playthrough(_instance(kind), trial.setup, trial.seed, trial.bots)
    failures = []
    try:
        game.run(scrutiny)
    except Exception as error:  # noqa: BLE001 - any error in a rule is a finding
        failures.append(_failure(game, trial, error))
    events = [] if game.match is None else game.match.moment.log.since(0)
    kinds = Counter(event.facts["kind"] for event in events)
    return Findings(1, game.decisions, game.verbs, kinds, failures)


def _failure(game: Playthrough, trial: Trial, error: Exception) -> Failure:
    problem = (
        str(error) if isinstance(error, ConformanceError) else f"{type(error).__name__}: {error}"
    )
    record = {"setup": trial.setup}
    # The fault may lie in the very snapshot that a record needs.
    with suppress(Exception):
        record = record if game.match is None else record_of(game.match)
    answer = game.trying
    spot = isinstance(answer, Spot) and [answer.x, answer.y, answer.facing_x, answer.facing_y]
    record["failure"] = {
        "problem": problem,
        "seed": trial.seed,
        "bots": list(trial.bots),
        "answer": spot or answer,
        "traceback": "".join(traceback.format_exception(error)).splitlines(),
    }
    return Failure(trial.seed, problem, record)
