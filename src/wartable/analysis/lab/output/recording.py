"""Plays one of a study's games again at a live table, which keeps a record of it."""

from __future__ import annotations

import json
import shlex
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from wartable.analysis.lab.batch import MAX_STEPS, WORKER_DIED, GameReport
from wartable.analysis.lab.studies.study import Study
from wartable.analysis.lab.study_code import bot_hash, own_bots
from wartable.bots.live import answer_of
from wartable.formats.atomic import write_atomically
from wartable.formats.records import record_of
from wartable.kernel.decision import Spot
from wartable.kernel.json_data import Json
from wartable.kernel.match import Match
from wartable.kernel.moment import first_moment
from wartable.kernel.registry import find_ruleset


def record_game(study: Study, report: GameReport) -> Json:
    """A failed game's record stops just before the fault, and has its details under `failure`."""
    batch, number = study.fixture(report.number)
    ruleset, seed = find_ruleset(batch.ruleset), batch.seed_of(number)
    failure: Json = {"problem": report.error, "seed": seed}
    failure["bots"] = [batch.bots[contender] for contender in batch.contenders(number)]
    record: Json = {}
    match, answer = None, None
    try:
        record["setup"] = batch.setup_of(number)
        state = ruleset.start(record["setup"])
        bots = batch.bots_of(number, state)
        match = Match(ruleset, record["setup"], first_moment(state, seed))
        # Playing on in a game that killed its worker would kill this process too.
        for _ in range(0 if report.error == WORKER_DIED else MAX_STEPS):
            if match.moment.decision is None:
                break
            answer = None
            answer = answer_of(bots[match.moment.decision.seat], match.moment)
            match = match.at(match.moment.after(answer))
    except Exception as error:  # noqa: BLE001 - the fault is what is being recorded
        spot = isinstance(answer, Spot) and [answer.x, answer.y, answer.facing_x, answer.facing_y]
        failure["problem"] = f"{type(error).__name__}: {error}"
        failure["answer"] = spot or answer
        failure["traceback"] = "".join(traceback.format_exception(error)).splitlines()
    # The fault may lie in the very snapshot that a record needs.
    with suppress(Exception):
        record = record if match is None else record_of(match)
    if bots_code := {bot: bot_hash(bot) for bot in own_bots(study)}:
        record["code"] = record.get("code", {}) | {"bots": bots_code}
    return record | {"failure": failure} if failure["problem"] else record


def replay_command(folder: Path) -> str:
    """What to type to watch one of a study's games, but for its number."""
    quoted = f'"{folder}"' if sys.platform == "win32" else shlex.quote(str(folder))
    return f"wartable replay {quoted} --game"


def users_traceback(record: Path) -> list[str]:
    """A failed game's traceback from where it enters the user's own code, if it does."""
    lines: list[str] = json.loads(record.read_bytes()).get("failure", {}).get("traceback", [])
    ours = Path(__file__).parents[3]
    for at, line in enumerate(lines):
        # Compiled modules give relative paths.
        source = Path(line.split('"')[1]) if line.startswith('  File "') else Path()
        if source.is_absolute() and not source.is_relative_to(ours):
            return lines[at:]
    return []


def record_path(folder: Path, number: int) -> Path:
    return folder / f"game-{number}.json"


def save_record(record: Json, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, json.dumps(record, separators=(",", ":"), default=repr) + "\n")


def save_failures(study: Study, failures: Sequence[GameReport], folder: Path) -> None:
    for report in failures:
        path = record_path(folder, report.number)
        if not path.exists():
            save_record(record_game(study, report), path)
