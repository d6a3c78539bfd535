"""How one bot scores against others, with equal forces.

Games come in pairs that share a force and their dice, with the bots changing sides. Every other
pair has a force that is freshly drafted, and the rest go through the ready forces. A draw counts
half. A bot's budget is counted in work, so the games are the same on any machine.

    python -m benchmarks.strength shieldbash --bot search --against scripted,tricks --games 200
"""

import argparse
import math
import time
from collections import Counter
from functools import cache, partial
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.luck import play_for_luck
from wartable.analysis.lab.batch import MAX_STEPS
from wartable.analysis.lab.executors import available_cores, in_order, local_executor
from wartable.analysis.lab.studies.drafting import draft_of
from wartable.bots.roster import make_bot
from wartable.kernel.bot import Searcher
from wartable.kernel.generator import seeded
from wartable.kernel.is_a import is_a
from wartable.kernel.registry import find_ruleset

# The later stages of a plan, and routine decisions, take less than this many seconds.
A_SEARCH = 0.002

_draft = cache(partial(draft_of, given=None, limit=None))


class Game(NamedTuple):
    score: float
    luck: float
    # The CPU time of each of the bot's searches.
    times: list[float]


class Timed(Searcher):
    def __init__(self, bot: Searcher, times: list[float]) -> None:
        self.bot, self.times = bot, times

    def ponder(self, view, decision, guesser):
        began = time.process_time()
        answer = self.bot.ponder(view, decision, guesser)
        self.times.append(time.process_time() - began)
        return answer


def play(options: argparse.Namespace, rival: str, number: int) -> Game:
    ruleset, (pair, side) = find_ruleset(options.ruleset), divmod(number, 2)
    seed, scenarios = options.seed + pair, ruleset.catalogue().scenarios
    ready = sorted({force for one in scenarios if not one.guided for force in one.forces})
    draft = _draft(ruleset.id)
    force = draft.force(seed, pair, draft.limit) if pair % 2 else ready[pair // 2 % len(ready)]
    state = ruleset.start(ruleset.prepare(options.scenario, [force, force], (), seed))
    bots, times = [], []
    for seat, its_side in enumerate(state.sides()):
        name = options.bot if its_side == side else rival
        bot = make_bot(name, ruleset, seeded(seed, f"bot {seat}"))
        bots.append(Timed(bot, times) if its_side == side and is_a(bot, Searcher) else bot)
    luck, result = play_for_luck(ruleset, state, bots, side, seed, MAX_STEPS), state.result()
    winner = None if result is None else result.winner
    score = 0.5 if winner is None else float(winner == side)
    return Game(score, luck, [t for t in times if t > A_SEARCH])


def with_margin(scores: list[float]) -> str:
    pairs = [fmean(scores[at : at + 2]) for at in range(0, len(scores), 2)]
    return f"{fmean(scores):.1%} ± {1.96 * stdev(pairs) / math.sqrt(len(pairs)):.1%}"


def report(rival: str, games: list[Game]) -> None:
    scores, times = [game.score for game in games], [t for game in games for t in game.times]
    counts, skill = Counter(scores), [game.score - game.luck for game in games]
    line = f"Against {rival}: {with_margin(scores)}, or {with_margin(skill)} without luck."
    line += f" Won {counts[1.0]}, drew {counts[0.5]}, lost {counts[0.0]}."
    if times:
        line += f" {len(times) / len(games):.0f} searches a game, of {1000 * fmean(times):.0f} ms."
    print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("ruleset")
    parser.add_argument("--bot", default="search")
    parser.add_argument("--against", default="scripted", help="bots; `tricks` stands for them all")
    parser.add_argument("--scenario")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=5000)
    parser.add_argument("--workers", type=int, default=available_cores())
    options = parser.parse_args()
    tricks = ",".join(find_ruleset(options.ruleset).tricks())
    with local_executor(options.workers) as executor:
        for rival in options.against.replace("tricks", tricks).split(","):
            played = in_order(executor, partial(play, options, rival), range(options.games), 8)
            report(rival, [game for _, game in played])


if __name__ == "__main__":
    main()
