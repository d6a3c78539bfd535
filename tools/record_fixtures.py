"""Adds the records that every later version must open, for any ruleset that lacks them.

    python -m tools.record_fixtures

They go in tests/files/records/version-N/. Once a version is released its files are never made
again: `--replace` is only for one that is not yet.
"""

import argparse
import gzip
import json
from pathlib import Path

from wartable.bots.roster import make_bot
from wartable.formats.record_format import VERSION
from wartable.formats.records import record_of
from wartable.kernel.dice import Seal, SealedDice, commitment_to
from wartable.kernel.generator import seeded
from wartable.kernel.match import Match
from wartable.kernel.moment import Moment, opened
from wartable.kernel.registry import find_ruleset, ruleset_ids
from wartable.kernel.tape import Answered

FOLDER = Path(__file__).parents[1] / "tests" / "files" / "records" / f"version-{VERSION}"
SEEDS_TRIED = 20


def is_mid_reaction(match: Match) -> bool:
    """A reaction, or another seat's question, within an action that is under way."""
    moment = match.moment
    decision = moment.waiting()
    answered = [entry.seat for entry in moment.tape if isinstance(entry, Answered)]
    if not answered:
        return False
    view = moment.state.seen_by(decision.seat)
    return answered[0] != decision.seat or "reaction" in match.ruleset.presenter().prompt(
        view, decision
    )


def played(ruleset_id: str, seed: int) -> list[Match]:
    """Every position of a game between scripted bots, with sealed dice."""
    ruleset = find_ruleset(ruleset_id)
    setup = ruleset.prepare(None, None, (), seed)
    secret = f"{seed:064x}"
    dice = SealedDice(Seal(commitment_to(secret, ""), secret, ["", "f" * 32]), 0, [])
    moments: list[Moment] = [opened(ruleset.start(setup), dice)]
    seats = range(len(moments[0].state.sides()))
    bots = [make_bot("scripted", ruleset, seeded(seed, f"bot/{seat}")) for seat in seats]
    while (decision := moments[-1].decision) is not None:
        view = moments[-1].state.seen_by(decision.seat)
        moments.append(moments[-1].after(bots[decision.seat].choose(view, decision).key))
    return [Match(ruleset, setup, moment) for moment in moments]


def fixtures_of(ruleset_id: str) -> dict[str, Match]:
    """A finished game, and one in mid-reaction or, where none comes up, in mid-action."""
    for seed in range(SEEDS_TRIED):
        *running, finished = played(ruleset_id, seed)
        reacting = next(filter(is_mid_reaction, running[len(running) // 4 :]), None)
        if reacting is not None:
            return {"finished": finished, "mid-reaction": reacting}
    acting = next(match for match in running[len(running) // 2 :] if match.moment.tape)
    return {"finished": finished, "mid-action": acting}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", help="by default, all")
    parser.add_argument("--replace", action="store_true")
    arguments = parser.parse_args()
    FOLDER.mkdir(parents=True, exist_ok=True)
    for ruleset in arguments.rulesets or ruleset_ids():
        kept = list(FOLDER.glob(f"{ruleset}.*"))
        if kept and not arguments.replace:
            continue
        fixtures = fixtures_of(ruleset)
        for path in kept:
            path.unlink()
        for name, match in fixtures.items():
            path = FOLDER / f"{ruleset}.{name}.json.gz"
            text = json.dumps(record_of(match), separators=(",", ":"))
            path.write_bytes(gzip.compress(text.encode(), mtime=0))
            print(f"{path.name}: {match.moment.log.number} events, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
