"""The questions out of turn that each ruleset names can be left to the computer by an order."""

import pytest

from wartable.bots.roster import make_bot
from wartable.bots.stand_ins import STAND_IN, topic_of
from wartable.kernel.generator import seeded
from wartable.kernel.match import start_match

# The default armies have too few shooters to be given a choice of targets often.
FORCES = {"hordes": ["wildwood", "wildwood"]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ruleset", "kind", "topic"),
    [
        ("age-of-magic", "reaction", "defences"),
        ("hordes", "target", "shots in the enemy's bound"),
        ("ninth-age", "reaction", "charge reactions"),
    ],
)
def test_a_reaction_that_is_no_yes_or_no_has_an_order(ruleset, kind, topic):
    assert topic in (found for seed in range(6) for found in topics_met(ruleset, kind, seed))


def topics_met(ruleset, kind, seed):
    match = start_match(ruleset, seed, forces=FORCES.get(ruleset))
    moment, presenter = match.moment, match.ruleset.presenter()
    bot = make_bot(STAND_IN, match.ruleset, seeded(seed, "bot"))
    while (decision := moment.decision) is not None:
        view = moment.state.seen_by(decision.seat)
        if decision.kind == kind:
            active = presenter.scene(view)["active"]
            yield topic_of(moment, presenter, presenter.prompt(view, decision), lambda a=active: a)
        moment = moment.after(bot.choose(view, decision).key)
