"""What the computer works out in a worker process. These import no more of the server."""

from __future__ import annotations

from wartable.bots.hints import hint
from wartable.bots.live import answer_of
from wartable.bots.roster import make_bot
from wartable.formats.records import match_from
from wartable.kernel.decision import Spot
from wartable.kernel.generator import seeded
from wartable.kernel.json_data import Json

# A key, or the four numbers of a point.
PlainAnswer = str | list[float]


def decide(position: Json, bot_name: str, seed: int, stream: str) -> list[PlainAnswer]:
    """The bot's answer at each stage of the decision that is waiting."""
    match = match_from(position)
    bot = make_bot(bot_name, match.ruleset, seeded(seed, stream))
    answers: list[PlainAnswer] = []
    moment = match.moment
    while not answers or moment.is_draft():
        answer = answer_of(bot, moment)
        moment = moment.after(answer)
        answers.append(answer if isinstance(answer, str) else _numbers(answer))
    return answers


def advise(position: Json, seed: int) -> Json:
    return dict(hint(match_from(position), seed))


def as_given(answer: PlainAnswer) -> str | Spot:
    return answer if isinstance(answer, str) else Spot(*answer)


def _numbers(spot: Spot) -> list[float]:
    return [spot.x, spot.y, spot.facing_x, spot.facing_y]
