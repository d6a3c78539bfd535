"""What follows from a declaration, beyond what Beacon uses."""

from typing import Annotated

import pytest

from wartable.analysis.conformance.suite import check_games, standard_trials
from wartable.kernel.generator import seeded
from wartable.sdk import (
    UNKNOWN,
    BadInputError,
    Fields,
    HexRuleset,
    Option,
    Piece,
    Position,
    Profile,
    Question,
    Scenario,
    Secret,
    Terrain,
    force,
    starts,
)

BID = Question("bid", "What do you bid?", {"low": "Low", "high": "High"})


class Purse(Fields):
    coins: list[int] = []
    owed_to: int | None = None


class Bidder(Piece):
    purses: dict[int, Purse] = {}


class Auction(Position[Bidder]):
    bids: Annotated[list[int], Secret((0, 1, 2))] = []

    def step(self, table):
        bid = BID.ask(table, self.side, [Option("low"), Option("high")])
        self.bids[self.side] = 1 + (bid.verb == "high")
        self.pieces[self.side].purses.setdefault(7, Purse()).coins.append(self.turn)
        self.end_turn(table)


class Auctions(HexRuleset[Auction]):
    id, name, summary = "auction", "Auction", ""
    questions = (BID,)
    profiles = (Profile(name="Buyer"),)
    forces = {"one": force("One", "", {"Buyer": 1})}
    scenarios = {
        "hall": Scenario(name="Hall", turns=2, forces=["one"] * 2, starts=starts((0, 0), (1, 1)))
    }


def test_nested_fields_are_copied_saved_and_loaded():
    rules = Auctions()
    findings = check_games(rules, standard_trials(rules, range(2)), scrutiny=1.0)
    assert [failure.problem for failure in findings.failures] == []


def test_no_two_objects_share_a_default():
    first, second = Purse(), Purse()
    first.coins.append(1)
    assert second.coins == []


def test_a_secret_number_is_shown_to_its_side_and_guessed_by_the_other():
    rules = Auctions()
    state = rules.start(rules.prepare(None, None, (), 0))
    state.position.bids = [2, 1]
    assert state.seen_by(0).to_json()["bids"] == [2, UNKNOWN]
    source = seeded(0, "guesses")
    guesses = {tuple(state.resampled(0, source).position.bids) for _ in range(30)}
    assert guesses == {(2, 0), (2, 1), (2, 2)}


def test_a_misspelt_or_missing_declaration_is_an_error():
    with pytest.raises(TypeError, match=r"'prefers'\. Did you mean 'prefer'"):
        type("Wrong", (Auctions,), {"prefers": None})
    with pytest.raises(TypeError, match="needs id, name, summary, questions"):

        class Empty(HexRuleset[Auction]):
            pass


def test_a_misspelt_rule_or_look_is_an_error():
    with pytest.raises(BadInputError, match="Did you mean 'result'"):
        type("Wrong", (Auction,), {"results": lambda self: None})
    with pytest.raises(BadInputError, match="The looks are woods"):
        Terrain("Kelp", "seaweed", "")


def test_an_undeclared_field_and_an_unlisted_secret_are_faults():
    rules = Auctions()
    state = rules.start(rules.prepare(None, None, (), 0))
    assert state.faults() == []
    state.position.tide, state.position.bids = 1, [3, 0]
    assert state.faults() == [
        "Auction needs a field for `tide`, with a default",
        "`bids` holds 3, which its `Secret` does not list",
    ]
