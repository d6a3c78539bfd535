"""How often the search beats the scripted bot, and how the other designs that were tried do.

Games come in fours: the search leads each force from each side, with the same dice for a pair.
The design `scripted` is the scripted bot against itself, which shows how even the forces are.

    python benchmarks/strength.py shieldbash --games 200 --designs race,glance,tree
"""

import argparse
import math
import sys
import time
from collections import Counter

from scipy.stats import binomtest

from wartable.bots.roster import evaluation_of
from wartable.bots.search.bot import SearchBot
from wartable.bots.search.race import Style
from wartable.bots.search.worlds import Budget, Worlds
from wartable.kernel.bot import Searcher
from wartable.kernel.generator import seeded
from wartable.kernel.registry import find_ruleset
from wartable.kernel.simulation import Simulation

MAX_STEPS = 20_000
EXPLORATION = 0.1


class Tree(Searcher):
    """Information-set tree search over the stages of one action, with UCB1 at each.

    It has the same worlds, judge, futures and budget as the race, and also thinks once an action.
    """

    def __init__(self, evaluation, scripted, source, budget):
        self.evaluation, self.scripted, self.source = evaluation, scripted, source
        self.budget, self.routine, self.intended = budget, scripted(source), []

    def ponder(self, view, decision, guesser):
        if self.intended:
            return self.intended.pop(0).key
        if self.evaluation.is_routine(decision):
            return self.routine.choose(view, decision).key
        worlds = Worlds(
            guesser, decision.seat, self.evaluation, self.scripted, self.source, self.budget
        )
        root = Node(None)
        while worlds.spent() < 1:
            root.visit(worlds)
        while root.children:
            root = max(root.children.values(), key=lambda node: (node.visits, node.total))
            self.intended.append(root.option)
        return self.intended.pop(0).key


class Node:
    def __init__(self, option):
        self.option, self.visits, self.total = option, 0, 0.0
        self.menu, self.children = [], {}

    def visit(self, worlds):
        node, plan = self, []
        while node is not None and node.menu:
            plan.append(max(node.menu, key=node.promise))
            node = node.children.get(plan[-1].key)
        future = worlds.act(plan, self.visits)
        worlds.play_on(future, worlds.evaluation.horizon())
        chance, path = worlds.chance(future.state), [self]
        for option, menu in zip(future.taken, future.menus, strict=True):
            path[-1].menu = menu
            path.append(path[-1].children.setdefault(option.key, Node(option)))
        for node in path:
            node.visits, node.total = node.visits + 1, node.total + chance

    def promise(self, option):
        child = self.children.get(option.key)
        if child is None:
            return math.inf
        doubt = math.sqrt(math.log(self.visits) / child.visits)
        return child.total / child.visits + EXPLORATION * doubt


DESIGNS = {
    # The `search` bot.
    "race": lambda judge, *rest: SearchBot(judge, *rest, Style(judge.horizon())),
    # One action deep: expectimax over the judge, with no futures.
    "glance": lambda judge, *rest: SearchBot(judge, *rest, Style(0, surveying=1.0)),
    "tree": Tree,
    "scripted": lambda judge, scripted, source, budget: scripted(source),
}


class Timed(Searcher):
    def __init__(self, bot, times):
        self.bot, self.times = bot, times

    def ponder(self, view, decision, guesser):
        began = time.process_time()
        answer = self.bot.ponder(view, decision, guesser)
        self.times.append(time.process_time() - began)
        return answer


def duel(ruleset, scenario, design, options):
    """The force that it led and the ending of each game, and the CPU time of each decision."""
    judge, games, times = evaluation_of(ruleset), [], []
    for number in range(options.games):
        seed, side = options.seed + number // 2, number % 2
        forces = scenario.forces[:: 1 if (number // 2 + side) % 2 == 0 else -1]
        state = ruleset.start(ruleset.prepare(scenario.id, forces, (), seed))
        bots = []
        for seat, seats_side in enumerate(state.sides()):
            source = seeded(seed, f"bot {seat}")
            if seats_side == side:
                bot = DESIGNS[design](judge, ruleset.scripted_bot, source, Budget(options.work))
                bots.append(bot if design == "scripted" else Timed(bot, times))
            else:
                bots.append(ruleset.scripted_bot(source))
        result = Simulation(state, seeded(seed, "dice"), bots).play(MAX_STEPS)
        winner = None if result is None else result.winner
        ending = "drawn" if winner is None else "won" if winner == side else "lost"
        games.append((forces[side], ending))
        won = sum(ending == "won" for _, ending in games)
        print(f"{design}: {won} of {number + 1}", end="\r", file=sys.stderr)
    return games, times


def report(design, games, times):
    endings = Counter(ending for _, ending in games)
    low, high = binomtest(endings["won"], len(games)).proportion_ci(method="wilson")
    print(
        f"{design}: won {endings['won']}, lost {endings['lost']}, drew {endings['drawn']}:"
        f" {endings['won'] / len(games):.1%} ({low:.0%} to {high:.0%})."
    )
    for force, count in Counter(force for force, _ in games).items():
        print(f"  With {force}: won {games.count((force, 'won'))} of {count}.")
    # The later stages of a plan, and routine decisions, take next to no time.
    searches = [seconds for seconds in times if seconds > 0.002]
    if searches:
        print(
            f"  {1000 * sum(searches) / len(searches):.0f} ms a search,"
            f" {1000 * sum(times) / len(times):.0f} ms a decision.",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("ruleset")
    parser.add_argument("--scenario")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=5000)
    parser.add_argument("--work", type=float, default=1.0, help="a multiple of the usual budget")
    parser.add_argument("--designs", default="race", help=", ".join(DESIGNS))
    options = parser.parse_args()
    ruleset = find_ruleset(options.ruleset)
    scenarios = ruleset.catalogue().scenarios
    scenario = next(each for each in scenarios if options.scenario in (None, each.id))
    for design in options.designs.split(","):
        report(design, *duel(ruleset, scenario, design, options))


if __name__ == "__main__":
    main()
