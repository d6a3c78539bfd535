"""Round Order, clause by clause."""

import pytest

from tests.rounds.stage import JAB, RULESET, Stage, at, someone
from wartable.kernel.generator import seeded
from wartable.rules.rounds.actions.targets import areas_over

SWORD = {"name": "Sword", "damage": "3"}
BLAST = {"name": "Blast", "timing": "1-turn", "range": 30, "area": 2, "damage": "4"}


def teller(name, x, band, y=10, **profile):
    return someone(name, x, y, band=band, tells="as-its-band", **profile)


def pair(**profile):
    return [someone("Ann", 5, **profile), someone("Bob", 5, 14, **profile)]


def test_fast_then_ordinary_then_slow_and_in_each_the_party_first():
    bands = ("slow", "fast", "ordinary")
    party = [someone(f"{band} hero", 2 + 2 * n, band=band) for n, band in enumerate(bands)]
    enemies = [someone(f"{band} orc", 20 + 2 * n, band=band) for n, band in enumerate(bands)]
    stage, order = Stage(party, enemies), []
    while stage.fight.round == 1:
        order.append(stage.actor)
        stage.end_turns()
    assert order == [f"{b} {who}" for b in ("fast", "ordinary", "slow") for who in ("hero", "orc")]


def test_each_character_has_a_seat_and_the_game_master_has_the_enemies():
    stage = Stage([someone("Ann", 3, band="fast"), someone("Bob", 5)])
    seats = [stage.question.seat, stage.end_turns().question.seat, stage.end_turns().question.seat]
    assert (seats, stage.state.sides()) == ([0, 2, 1], [0, 1, 0])


def test_the_overview_has_a_slow_turn_an_ordinary_target_and_nothing_of_the_fast():
    enemies = [
        teller("Ogre", 20, "slow"),
        teller("Orc", 23, "ordinary"),
        teller("Wolf", 26, "fast"),
    ]
    stage = Stage(pair(band="fast"), enemies)
    stage.do("Jab on Ann").do("Feint on Bob").do("That is all").do("Bob")
    assert stage.log[:3] == [
        "Round 1",
        "Ogre declares its Turn: Jab on Ann, then Feint on Bob.",
        "Orc means to go for Bob.",
    ]
    assert stage.question.kind == "order"
    assert (stage["Ann"].health, stage["Ogre"].instants) == (20, 0)


def test_a_declared_turn_keeps_to_the_budget():
    stage = Stage(enemies=[teller("Ogre", 20, "slow")]).do("Feint on Ann")
    assert not {"Feint on Ann", "Haymaker on Ann"} & set(stage.offered())


def test_the_game_master_may_change_what_a_band_declares():
    stage = Stage(pair(), [teller("Wolf", 20, "fast")], rules={"fast_tell": "target"})
    assert stage.question.kind == "target"


def test_a_bot_keeps_to_its_declared_turn_and_a_game_master_need_not():
    stage = Stage(enemies=[teller("Ogre", 20, "slow")])
    stage.do("Haymaker on Ann").do("That is all").end_turns()
    assert list(stage.offered()) == ["As declared: Haymaker on Ann"]
    assert stage.do("Jab on Ann").log[-3] == "Ogre changes its mind."


def test_a_declared_area_lands_where_it_was_aimed():
    stage = Stage(enemies=[teller("Ogre", 20, "slow", actions=[BLAST])]).do("Blast", at(5))
    stage.do("Move", at(9)).end_turns()
    stage.do("As declared: Blast")
    assert "Ogre uses Blast on empty ground." in stage.log
    assert stage["Ann"].health == 20


def test_the_scripted_bot_does_not_walk_into_its_own_sides_area():
    club, blast = {**JAB, "range": 1}, {**BLAST, "target": "anyone"}
    enemies = [teller("Ogre", 25, "slow", actions=[blast]), someone("Orc", 11, actions=[club])]
    stage = Stage(enemies=enemies).do("Blast", at(5)).end_turns()
    where = stage.match.moment.after(stage.offered()["Move"]).decision
    place = RULESET.scripted_bot(seeded(1, "bot")).choose(stage.state.seen_by(1), where)
    stage.do("Move", place.key)
    assert areas_over(stage.fight, stage["Orc"]) == []


def test_a_bot_is_free_once_it_cannot_do_as_it_declared():
    ogre = teller("Ogre", 6.2, "slow", actions=[SWORD])
    stage = Stage(enemies=[ogre]).do("Sword on Ann").do("That is all")
    stage.do("Move", at(1)).end_turns()
    assert "Move" in stage.offered()


def test_a_bot_attacks_only_its_declared_target_while_it_can():
    stage = Stage(pair(band="slow"), [teller("Orc", 20, "ordinary", actions=[JAB])]).do("Bob")
    assert [label for label in stage.offered() if "Jab" in label] == ["Jab on Bob"]
    assert "Jab on Ann" in stage.offered(for_people=True)
    stage["Bob"].health = 1
    assert "Jab on Ann" in stage.do("Jab on Bob").offered()


def test_a_side_takes_its_turns_in_any_order():
    stage = Stage(pair())
    assert list(stage.offered()) == ["Ann", "Bob", "All at once"]
    assert stage.do("Bob").actor == "Bob"
    assert stage.end_turns().actor == "Ann"


def test_a_player_may_let_another_go_first_until_they_have_acted():
    stage = Stage(pair()).do("Bob").do("Ann")
    assert stage.actor == "Ann"
    assert "Bob" not in stage.do("Jab on Orc").offered(for_people=True)


def test_simultaneously_nothing_happens_until_all_have_declared():
    stage = Stage(pair()).do("All at once").do("Jab on Orc").do("That is all").do("Jab on Orc")
    assert stage["Orc"].health == 20
    assert stage.do("That is all")["Orc"].health == 18
    assert stage.actor == "Orc"


def test_simultaneous_actions_read_the_same_position():
    """Bob still reaches an orc whom Ann throws back, and misses the Defence that she takes off."""
    shove = {"name": "Shove", "push": 5, "condition": {"name": "Reeling", "defence": -5}}
    sword = {**SWORD, "roll": "defence"}
    party = [someone("Ann", 18.9, actions=[shove]), someone("Bob", 20, 11.1, actions=[sword])]
    stage = Stage(party).do("All at once").do("Shove on Orc").do("That is all")
    stage.do("Sword on Orc").do("Sword on Orc", 8, 9)
    assert (stage["Orc"].x, stage["Orc"].health) == (pytest.approx(25), 17)


def test_simultaneously_a_blow_at_the_fallen_is_wasted_and_the_fallen_still_strike():
    party = [
        someone("Ann", 5, actions=[{**BLAST, "target": "anyone"}]),
        someone("Bob", 18, health=1),
    ]
    stage = Stage(party, [someone("Orc", 20, health=4), someone("Imp", 28)]).do("All at once")
    stage.do("Blast", at(19)).do("Jab on Orc").do("Jab on Imp").do("That is all")
    assert [stage[name].health for name in ("Bob", "Orc", "Imp")] == [0, 0, 19]
    assert any("Orc takes 1" in line and "down already" in line for line in stage.log)


def test_simultaneously_a_figure_acts_from_where_it_moves_and_two_never_share_a_place():
    party = [someone("Ann", 15, actions=[SWORD]), someone("Bob", 15, 12, actions=[SWORD])]
    stage = Stage(party).do("All at once").do("Move", at(18.9)).do("Sword on Orc")
    stage.do("Move", at(18.9)).do("Sword on Orc")
    assert stage["Orc"].health == 14
    assert stage["Ann"].gap_to(stage["Bob"]) > -0.01


@pytest.mark.parametrize(("face", "first"), [(1, "Rat"), (3, "Rat"), (4, "Bat"), (6, "Bat")])
def test_a_d6_decides_between_allies_who_fight(face, first):
    rat = {"profile": someone("Rat", 0)[0], "at": [20, 4], "fights": "Bat"}
    bat = {"profile": someone("Bat", 0)[0], "at": [22, 4]}
    stage = Stage(figures=[rat, bat]).do("End Turn", face)
    assert list(stage.offered()) == ["Orc", first]
    second = "Bat" if first == "Rat" else "Rat"
    stage.do(first, "end")
    assert list(stage.offered()) == ["Orc", second, "All at once"]


def test_two_of_the_party_who_are_set_on_each_other_roll_too():
    strife = {"name": "Strife", "range": 30, "condition": {"name": "Maddened", "feud": True}}
    stage = Stage(pair(), [someone("Orc", 20, band="fast", actions=[strife])])
    stage.do("Strife on Ann").do("End Turn", 5)
    assert stage.actor == "Bob"
    assert [label for label in stage.offered() if "Jab" in label] == ["Jab on Ann"]


@pytest.mark.parametrize(("side", "ambusher"), [("party", "Ann"), ("enemies", "Orc")])
def test_in_a_surprise_round_only_the_ambushers_act(side, ambusher):
    stage = Stage(surprise=side)
    assert (stage.actor, stage.fight.surprise, stage.fight.round) == (ambusher, True, 0)
    assert (stage.end_turns().actor, stage.fight.surprise, stage.fight.round) == ("Ann", False, 1)


def test_the_hidden_have_a_surprise_round_to_themselves_when_they_spring():
    stage = Stage(figures=[{"profile": "Goblin", "at": [5, 10], "hidden": True, "springs": 2}])
    assert len(stage.fight.figures) == 2
    stage.end_turns(2)
    assert (stage.actor, stage.fight.surprise) == ("Goblin", True)
    assert stage["Goblin"].gap_to(stage["Ann"]) > -0.01


def test_the_hidden_spring_rather_than_lose_the_fight():
    lurker = {"profile": "Goblin", "at": [9, 4], "hidden": True}
    stage = Stage(enemies=[someone("Orc", 20, health=1)], figures=[lurker]).do("Jab on Orc")
    assert stage.end_turns().actor == "Goblin"


def test_the_fight_ends_when_a_side_is_down_or_the_rounds_run_out():
    assert Stage(enemies=[someone("Orc", 20, health=1)]).do("Jab on Orc").state.result().winner == 0
    lost = Stage([someone("Ann", 5, health=1)]).end_turns().do("Jab on Ann")
    assert lost.state.result().winner == 1
    assert Stage(rules={"rounds": 2}).end_turns(4).state.result().winner is None
