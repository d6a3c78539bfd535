"""One digest for each ruleset's behaviour, so that a speed-up can prove it changed nothing.

`make signature` renews the file that the tests compare with.
"""

import json
import sys
from hashlib import blake2b
from pathlib import Path

from wartable.analysis.lab.batch import plan_batch
from wartable.analysis.lab.simulate import simulate
from wartable.kernel.registry import find_ruleset, ruleset_ids

PAIRINGS = (("random", "random"), ("scripted", "random"), ("scripted", "scripted"))
GAMES_A_PAIRING = 4


def signature(ruleset_id: str) -> str:
    digest = blake2b(digest_size=8)
    for scenario in find_ruleset(ruleset_id).catalogue().scenarios:
        for bots in PAIRINGS:
            batch = plan_batch(ruleset_id, scenario=scenario.id, bots=bots, games=GAMES_A_PAIRING)
            totals = simulate(batch)
            if totals.errors:
                raise RuntimeError(f"{scenario.id}, {bots}: {totals.first_errors[0].error}")
            digest.update(totals.digest.encode())
    return digest.hexdigest()


if __name__ == "__main__":
    text = json.dumps({name: signature(name) for name in sorted(ruleset_ids())}, indent=2) + "\n"
    Path(sys.argv[1]).write_text(text, encoding="utf-8")
    sys.stdout.write(text)
