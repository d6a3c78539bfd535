"""Whole games between named bots, live and simulated."""

from wartable.bots.live import answer_of
from wartable.bots.roster import make_bot
from wartable.kernel.generator import seeded
from wartable.kernel.simulation import Simulation


def seat_bots(match, names, seed):
    return [
        make_bot(names[side], match.ruleset, seeded(seed, f"bot {seat}"))
        for seat, side in enumerate(match.moment.state.sides())
    ]


def moments(match, names=("scripted", "scripted"), seed=1):
    """Each moment of the game from here, the last one too."""
    moment, bots = match.moment, seat_bots(match, names, seed)
    while moment.decision is not None:
        yield moment
        moment = moment.after(answer_of(bots[moment.decision.seat], moment))
    yield moment


def finished(match, names=("scripted", "scripted"), seed=1):
    *_, last = moments(match, names, seed)
    return match.at(last)


def simulation(match, names, seed=1):
    """Of the game that `start_match` began with the same seed."""
    state = match.ruleset.start(match.setup)
    return Simulation(state, seeded(seed, "dice"), seat_bots(match, names, seed))
