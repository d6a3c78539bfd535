"""What is this game's own in the game master's part. tests/mastering has the rest."""

import pytest

from tests.age_of_magic.stage import Stage, at, ours, theirs
from wartable.analysis.conformance.comparison import require_same, through_json
from wartable.geometry.hexes import centre
from wartable.kernel.decision import NO_PIECE, Spot
from wartable.kernel.errors import IllegalChoiceError
from wartable.rules.age_of_magic.model.figure import Status
from wartable.rules.age_of_magic.parts.mastering import MagicMastering
from wartable.rules.age_of_magic.parts.tales import MagicChronicle
from wartable.rules.age_of_magic.ruleset import AgeOfMagic

MASTER = MagicMastering()


def survives_a_save(game):
    require_same(game, game.restored(through_json(game.snapshot(), "It")), "It differs")
    return True


def test_every_field_of_a_sheet_can_be_changed_and_is_saved():
    stage = Stage(
        ours(), theirs("00", weapon="Axe", will=2, athletics=2, riding=2, specialisms={"axes": 1})
    )
    for field in MASTER.sheet(stage.game, 1):
        game = stage.game.copy()
        value = next((c for c in field.choices if c != field.value), None)
        if value is None:
            changes = {bool: lambda v: not v, str: lambda v: v + "!"}
            value = changes.get(type(field.value), lambda v: v + 1)(field.value)
        MASTER.change(game, 1, field.id, value)
        assert {f.id: f.value for f in MASTER.sheet(game, 1)}[field.id] == value
        assert survives_a_save(game)
    assert stage.game.snapshot() == Stage(ours(), theirs("00", weapon="Axe")).game.snapshot()


def test_a_monster_brings_a_weapon_of_its_own_and_rolls_before_the_next_phase():
    stage = Stage(ours(), theirs("000"))
    troll = {"name": "Troll", "weapon": "Log", "gear": [{"name": "Log", "damage": 12}], "dice": 0}
    piece = MASTER.add_own(stage.game, troll | {"tactics": 9}, 1, Spot(*centre(at("33"))), False)
    assert (stage[piece].hex, stage[piece].weapon.damage) == (at("33"), 24)
    assert stage.play("end", "end").table.asked[1].piece == piece
    stage.fight.dropped, stage[piece].weapon = [(at("3"), stage[piece].weapon)], None
    assert survives_a_save(stage.game)
    MASTER.change(stage.game, NO_PIECE, "dropped.0", False)
    assert stage.fight.dropped == []


def test_a_painted_wall_stops_a_move():
    stage = Stage(ours(), theirs("000"))
    spot = Spot(*centre(at("3")))
    MASTER.paint(stage.game, "wall", spot, spot)
    assert "move::8" not in stage.menu()
    assert survives_a_save(stage.game)
    with pytest.raises(IllegalChoiceError, match="Nobody can stand there"):
        MASTER.place(stage.game, 0, spot)


def test_an_improvised_action_costs_ap():
    stage = Stage(ours(), theirs())
    MASTER.spend(stage.game, 0, "4")
    MASTER.spend(stage.game, 0, "4")
    with pytest.raises(IllegalChoiceError, match="only 2 AP"):
        MASTER.spend(stage.game, 0, "3")


def add(game, place, hidden, kind="Guard"):
    return MASTER.add(game, kind, 1, Spot(*centre(at(place))), hidden)


def with_lurkers(count, removed=False):
    game = Stage(ours(), theirs()).game
    for _ in range(count):
        piece = add(game, "3333", True, "Jenna")
        if removed:
            MASTER.remove(game, piece)
    return game


@pytest.mark.parametrize(("count", "removed"), [(1, False), (3, False), (2, True)])
def test_an_open_newcomer_looks_the_same_however_many_are_hidden(count, removed):
    games = [with_lurkers(0), with_lurkers(count, removed)]
    assert [add(game, "11", False) for game in games] == [2, 2]
    assert games[0].seen_by(0).to_json() == games[1].seen_by(0).to_json()
    assert sum(f.hidden for f in MASTER.figures(games[1])) == (0 if removed else count)
    assert survives_a_save(games[1])


def test_so_does_one_who_is_revealed():
    games = [with_lurkers(0), with_lurkers(2)]
    for game in games:
        MASTER.hide(game, add(game, "11", True), False)
    assert games[0].seen_by(0).to_json() == games[1].seen_by(0).to_json()
    assert [figure.number for figure in games[1].fight.figures] == list(range(5))


def test_one_who_hides_in_mid_turn_keeps_his_number_and_his_place_in_the_order():
    stage = Stage(ours(), theirs(), theirs("11"))
    MASTER.hide(stage.game, 1, True)
    assert add(stage.game, "33", False) == 3
    MASTER.hide(stage.game, 1, False)
    assert (stage[1].name, stage[1].active, stage.fight.order) == ("F1", True, [0, 1, 2])


def test_a_tale_does_not_take_a_newcomers_death_for_that_of_the_ambusher_he_displaced():
    rules, chronicle = AgeOfMagic(), MagicChronicle()
    game = rules.start(rules.prepare("ruined-shrine", None, (), 1))
    lurker = next(figure for figure in game.fight.figures if figure.status is Status.HIDDEN)
    piece = MASTER.add(game, "Guard", 1, Spot(*centre(lurker.hex)), False)
    assert piece == lurker.first_number != lurker.number
    MASTER.change(game, piece, "status", "dead")
    _, members = chronicle.members("bandits")
    assert set(chronicle.casualties(game, 1, members)) == {"unhurt"}
    MASTER.change(game, lurker.number, "status", "dead")
    assert chronicle.casualties(game.restored(game.snapshot()), 1, members).count("killed") == 1


def test_a_save_in_which_two_figures_began_as_one_is_refused():
    game = with_lurkers(1)
    snapshot = game.snapshot()
    snapshot["figures"]["2"]["was"] = 1
    with pytest.raises(ValueError, match="same number"):
        game.restored(snapshot)
