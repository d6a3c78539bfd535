"""A ruleset's judge, with its own weights or those of a file that `wartable train` wrote."""

import tomllib
from functools import cache
from pathlib import Path

from wartable.bots.search.bot import Unjudged
from wartable.formats.spec import Spec, validated
from wartable.kernel.errors import BadInputError
from wartable.kernel.evaluation import Evaluation
from wartable.kernel.is_a import is_a
from wartable.kernel.json_data import Json
from wartable.kernel.judge_network import Network
from wartable.kernel.parts import part_of
from wartable.kernel.ruleset import Ruleset
from wartable.kernel.trained_evaluation import TrainedEvaluation
from wartable.sdk.judge import Judge, Slips


class Weights(Spec):
    ruleset: str
    of_pieces: list[str]
    of_sides: list[str]
    pieces: list[list[float]]
    sides: list[list[float]]
    score: list[float]
    direct: list[float]


def evaluation_of(ruleset: Ruleset) -> Evaluation:
    judge = part_of(ruleset, Judge)
    evaluation = Unjudged() if judge is None else judge.evaluation()
    if is_a(evaluation, TrainedEvaluation):
        evaluation.network = _own_network(ruleset)
    return evaluation


def slips_of(ruleset: Ruleset) -> Slips:
    judge = part_of(ruleset, Judge)
    return Slips() if judge is None else judge.slips()


def untrained(ruleset: Ruleset) -> TrainedEvaluation:
    judge = part_of(ruleset, Judge)
    evaluation = None if judge is None else judge.evaluation()
    if not is_a(evaluation, TrainedEvaluation):
        raise BadInputError(
            f"{ruleset.name} has no judge that can be trained. Its `Judge` must hand out a"
            " `TrainedEvaluation`, which says what is on the table."
        )
    return evaluation


def evaluation_with(ruleset: Ruleset, network: Network) -> TrainedEvaluation:
    evaluation = untrained(ruleset)
    evaluation.network = network
    return evaluation


def network_of(ruleset: Ruleset, document: Json) -> Network:
    weights, terms = validated(Weights, document, "The judge"), untrained(ruleset).terms
    if weights.ruleset != ruleset.id:
        raise BadInputError(f"The judge is for {weights.ruleset!r}, and not for {ruleset.id}.")
    if (weights.of_pieces, weights.of_sides) != (terms.of_pieces, terms.of_sides):
        raise BadInputError(
            f"The judge was trained on other features than {ruleset.name} now has."
            f" Train it again with `wartable train {ruleset.id}`."
        )
    width, measures = terms.width, len(terms.of_sides)
    wanted = [len(terms.of_pieces) + 1] * width + [2 * (width + measures) + 1] * width
    rows = [*weights.pieces, *weights.sides, weights.score, weights.direct]
    if [len(row) for row in rows] != [*wanted, width, measures]:
        raise BadInputError("The judge has too few weights, or too many.")
    return Network(weights.model_dump())


@cache
def network_in(ruleset: Ruleset, path: Path) -> Network:
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise BadInputError(f"The judge {str(path)!r} cannot be read: {error}") from None
    return network_of(ruleset, document)


@cache
def _own_network(ruleset: Ruleset) -> Network | None:
    document = ruleset.judge_weights()
    return None if document is None else network_of(ruleset, document)
