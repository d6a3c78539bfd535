"""Taking the luck out of a game's result, so that fewer games tell two bots apart.

Each step is played again with its own dice and with fresh ones, and its luck is how much better the
judge likes the first. That has a mean of exactly 0 whatever the judge, so a score less its luck has
the same mean as the score, and less spread.
"""

from statistics import fmean

from wartable.bots.judges import evaluation_of
from wartable.kernel.bot import Bot, Searcher
from wartable.kernel.evaluation import winning_chance
from wartable.kernel.generator import Generator, seeded
from wartable.kernel.is_a import is_a
from wartable.kernel.ruleset import Ruleset
from wartable.kernel.simulation import Simulation
from wartable.kernel.state import State, side_count

RETRIES = 12


class _Witness(Searcher):
    """Asks each seat's bot, and notes the answers that are given before a step's first die."""

    def __init__(self, bots: list[Bot], dice: Generator) -> None:
        self.bots, self.dice, self.unrolled, self.answers = bots, dice, dice.copy(), []

    def has_rolled(self) -> bool:
        return self.dice.words() != self.unrolled.words()

    def ponder(self, view, decision, guesser):
        bot = self.bots[decision.seat]
        if is_a(bot, Searcher):
            answer = bot.ponder(view, decision, guesser)
        else:
            answer = bot.choose(view, decision).key
        if not self.has_rolled():
            self.answers.append(answer)
        return answer


class _Repeater(Bot):
    """Later answers would depend on the real dice, so the scripted bot gives them."""

    def __init__(self, answers: list, scripted: Bot) -> None:
        self.answers, self.scripted = answers, scripted

    def choose(self, view, decision):
        if self.answers:
            return decision.resolve(self.answers.pop(0))
        return self.scripted.choose(view, decision)


def play_for_luck(
    ruleset: Ruleset, state: State, bots: list[Bot], side: int, seed: int, max_steps: int
) -> float:
    """Plays the game out, and gives how much chance of winning the dice gave to that side."""
    judge, dice, fresh = evaluation_of(ruleset), seeded(seed, "dice"), seeded(seed, "retries")

    def chance_after(before: State, answers: list, its_dice: Generator) -> float:
        after, left = before.copy(), list(answers)
        repeaters = [_Repeater(left, ruleset.scripted_bot(seeded(seed, "whims"))) for _ in bots]
        Simulation(after, its_dice, repeaters).play(1)
        return winning_chance(judge, after, side, side_count(after))

    luck = 0.0
    for _ in range(max_steps):
        if state.result() is not None:
            break
        before, witness = state.copy(), _Witness(bots, dice)
        Simulation(state, dice, [witness] * len(bots)).play(1)
        if witness.has_rolled():
            luck += chance_after(before, witness.answers, witness.unrolled)
            luck -= fmean(chance_after(before, witness.answers, fresh) for _ in range(RETRIES))
    return luck
