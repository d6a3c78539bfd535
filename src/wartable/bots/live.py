"""Asking any bot for its answer in a live game."""

from wartable.kernel.bot import Bot, Searcher
from wartable.kernel.decision import Spot
from wartable.kernel.guesses import Guesser
from wartable.kernel.is_a import is_a
from wartable.kernel.moment import Moment


def answer_of(bot: Bot, moment: Moment) -> str | Spot:
    """The answer that it would give in a `Simulation` of the same game."""
    decision = moment.waiting()
    view = moment.state.seen_by(decision.seat)
    if is_a(bot, Searcher):
        return bot.ponder(view, decision, guesser_at(moment))
    return bot.choose(view, decision).key


def guesser_at(moment: Moment) -> Guesser:
    seat = moment.waiting().seat
    return Guesser(moment.checkpoint, moment.tape, seat, moment.state.seen_by(seat))
