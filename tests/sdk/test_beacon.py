"""The sixth game, and through it all that a hex game is given."""

import ast
import json
from fractions import Fraction

import pytest

import wartable
from tests.sdk.conftest import BEACON
from wartable.analysis.conformance.suite import check_games, standard_trials
from wartable.formats.parts.forces import Forces
from wartable.formats.parts.scenarios import ScenarioEditor
from wartable.kernel.decision import SPECTATOR
from wartable.kernel.generator import seeded
from wartable.kernel.parts import part_of
from wartable.sdk import UNKNOWN, BadInputError, Decision, Script, hex_at


def opening(rules, scenario="three-roads"):
    return rules.start(rules.prepare(scenario, None, (), 0))


def test_it_is_short_and_uses_only_the_public_names():
    sources = [path.read_text("utf-8") for path in BEACON.rglob("*.py")]
    assert sum(len(source.splitlines()) for source in sources) < 400
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name for name in modules if name.split(".")[0] == "wartable"} == {"wartable.sdk"}


@pytest.mark.slow
def test_it_conforms_with_two_three_and_four_sides(beacon):
    findings = check_games(beacon, standard_trials(beacon, range(3)), scrutiny=0.02)
    assert [failure.problem for failure in findings.failures] == []
    assert {"move", "strike", "play"} <= set(findings.verbs)


def test_both_cards_count_and_a_blow_five_over_its_mark_does_two_harm(beacon):
    battle = opening(beacon).position
    reaver, warden = battle.pieces[4], battle.pieces[0]
    reaver.at, warden.at = hex_at(0, 0), hex_at(0, 1)
    battle.deck.hands[:2] = [[0], [2]]
    # Might 3 and Fury's 4, against Guard 8 and Grit's 1, need a 2.
    for face, health in ((1, 3), (2, 2), (6, 2), (7, 1)):
        warden.health, battle.deck.hands[:2] = 3, [[0], [2]]
        table = Script(["play::3", "play::1", face])
        battle.attack(table, reaver, warden)
        table.finish()
        assert (warden.health, battle.deck.hands[:2]) == (health, [[], []])


def test_the_odds_are_those_of_a_ten_sided_die(beacon):
    odds = beacon.exchange("Reaver", "Ogre: Guard 5, Health 4", {}).odds
    tenths = {"unharmed": 1, "loses 1": 5, "loses 2": 4}
    assert odds.chances[1] == {fate: Fraction(count, 10) for fate, count in tenths.items()}


def test_a_hand_is_seen_by_its_holder_alone_and_is_dealt_afresh_for_a_rival(beacon):
    state = opening(beacon)
    for side, card in enumerate((2, 1, 0)):
        state.position.draw(Script([card]), side)
    assert state.seen_by(1).position.deck.hands == [[UNKNOWN], [1], [UNKNOWN]]
    assert set(state.seen_by(1).position.deck.stock) == {UNKNOWN}
    scenes = [beacon.presenter().scene(state.seen_by(seat)) for seat in (0, SPECTATOR)]
    assert [card["name"] for card in scenes[0]["hand"]] == ["Fury"]
    assert "hand" not in scenes[1]
    source = seeded(1, "guesses")
    decks = [state.resampled(1, source).position.deck for _ in range(40)]
    assert {deck.hands[1][0] for deck in decks} == {1}
    assert {deck.hands[0][0] for deck in decks} == {0, 1, 2}
    assert all(deck.every_card() == state.position.deck.every_card() for deck in decks)


@pytest.mark.parametrize(
    "damage",
    [
        lambda s: s.update(side=3),
        lambda s: s.update(turn="soon"),
        lambda s: s.update(flames=[0]),
        lambda s: s.update(surprise=1),
        lambda s: s["pieces"]["0"].update(at=1),
        lambda s: s["pieces"]["0"].update(health=-1),
        lambda s: s["pieces"]["0"].update(profile=99),
        lambda s: s["deck"]["hands"][0].append(2),
    ],
)
def test_a_damaged_position_is_refused(beacon, damage):
    state = opening(beacon)
    snapshot = json.loads(json.dumps(state.snapshot()))
    damage(snapshot)
    with pytest.raises(ValueError, match=r"\w"):
        state.restored(snapshot)


def test_a_force_of_ones_own_plays_and_its_record_needs_nothing_else(beacon, tmp_path):
    ogre = {"name": "Ogre", "health": 5, "might": 6, "points": 9}
    own = {"name": "Ogres", "fighters": [{"profile": "ogre", "count": 2}], "profiles": [ogre]}
    assert part_of(beacon, Forces).tally(own, 10).broken == [
        "It costs 18 points, which is over the limit of 10."
    ]
    game = wartable.new_game("beacon", seed=1, forces=[own, "watch", "watch"])
    game.save(tmp_path / "game.json")
    setup = json.loads((tmp_path / "game.json").read_text("utf-8"))["setup"]
    assert [p["name"] for f in setup["forces"][:2] for p in f["profiles"]] == [
        "Ogre",
        "Warden",
        "Slinger",
    ]
    assert wartable.load(tmp_path / "game.json").decision.seat == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"forces": ["watch"] * 4}, "The fourth side has no starting hex"),
        ({"columns": 4}, "off the board"),
        ({"terrain": [{"kind": "Crog", "cells": [[1, 1]]}]}, "Did you mean 'Crag'"),
        ({"terrain": [{"kind": "Crag", "cells": [[4, 0]]}]}, "must be open"),
        ({"terrain": [{"kind": "Crag", "cells": [[3, 0], [5, 0], [4, 1]]}]}, "no room"),
    ],
)
def test_a_faulty_scenario_is_refused_with_its_cause(beacon, change, cause):
    document = part_of(beacon, ScenarioEditor).blank()
    assert opening(beacon, document).sides() == [0, 1, 2]
    with pytest.raises(BadInputError, match=cause):
        opening(beacon, document | change)


def test_a_move_is_labelled_by_its_length_and_direction(beacon):
    state = opening(beacon)
    moves = state.position.moves("move", state.position.pieces[0], 2)
    decision, view = Decision("move", 0, moves, 0), state.seen_by(0)
    labels = {m.way[-1]: beacon.presenter().label(view, decision, m) for m in moves}
    assert labels[hex_at(3, 0)] == "Move 1 hex south-west"
    assert labels[hex_at(2, 0)] == "Move 2 hexes west"
