"""Games by link: joining, whose move it is, and what passes between the players."""

import random

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.server.scuffle import Scuffle, Yard
from wartable.app import limits
from wartable.formats.parts.forces import Forces
from wartable.formats.records import match_from
from wartable.formats.verifying import audit
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset, ruleset_ids


def error_of(reply):
    return reply.status_code, reply.json()["error"]


def heard(socket, kind):
    while (message := socket.receive_json())["type"] != kind:
        pass
    return message


def texts(game):
    return [event["text"] for event in game["events"]]


def test_a_game_waits_for_its_guest_and_then_begins(hosted):
    host = hosted.start(players=["person", "guest"], name="Ann")
    assert (host.question, host.game["log"], host.game["online"]["started"]) == (None, [], False)
    assert host.post("delegate").json()["message"] == "The game begins once everyone has joined."
    guest = host.invited()
    assert error_of(guest.request("GET")) == (403, "forbidden")
    invitation = guest.request("GET", "/invitation").json()
    assert invitation["commitment"] == host.game["online"]["commitment"]
    assert invitation["company"][0]["name"] == "Ann"

    guest.join(name=" Bo ", force="vandals")
    hosted.restart()
    assert host.refresh().question["seat"] == 0
    assert (guest.refresh().question, guest.game["deciding"]) == (None, 0)
    assert "injected" in host.game["scene"]["sides"][1]
    assert host.game["chat"][0]["text"].startswith("Bo has joined with")


def test_an_invitation_serves_one_browser_which_may_repeat_its_request(hosted):
    host = hosted.start(players=["person", "guest"])
    first, again, other = (host.invited() for _ in range(3))
    assert first.join().token == again.join().token
    assert error_of(other.request("POST", "/join", json={"entropy": "c" * 32})) == (
        403,
        "forbidden",
    )
    assert "guest:#1" not in host.links()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("recipe", "force", "words"),
    [
        ({"open_forces": False}, "reds", "The host has chosen"),
        ({}, "/etc/forces.toml", "no force called"),
        ({}, {"name": "Mine"}, "takes only its own forces"),
    ],
)
def test_a_force_that_is_not_allowed_leaves_the_invitation_open(hosted, recipe, force, words):
    guest = hosted.start(players=["person", "guest"], **recipe).invited()
    refusal = guest.request("POST", "/join", json={"entropy": "c" * 32, "force": force})
    assert words in refusal.json()["message"]
    assert guest.join().game["online"]["started"]


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_a_guest_brings_a_force_file_in_any_ruleset(hosted, ruleset):
    rules = find_ruleset(ruleset)
    document = part_of(rules, Forces).forces()[rules.catalogue().scenarios[0].forces[0]]
    guest = hosted.start(ruleset, players=["guest", "person"]).invited("guest:#0")
    file = {**document, "name": "The Uninvited"}
    force = guest.request("POST", "/force?name=mine.json", json=file).json()["force"]
    assert "a force of their own, The Uninvited" in guest.join(force=force).game["chat"][0]["text"]
    assert guest.game["online"]["started"]


@pytest.mark.slow
def test_a_force_over_the_limit_or_a_broken_file_is_refused_with_the_cause(hosted):
    guest = hosted.start("hordes", players=["person", "guest"]).invited()
    broken = guest.request("POST", "/force?name=mine.toml", content=b"name = ")
    assert (broken.status_code, "mine.toml" in broken.json()["message"]) == (400, True)
    part = part_of(find_ruleset("hordes"), Forces)
    army = part.forces()["realm"]
    extra = [{**entry, "general": False} for entry in army[part.entries]]
    double = {**army, part.entries: army[part.entries] + extra}
    for force in (double, {"name": 3}):
        refusal = guest.request("POST", "/join", json={"entropy": "c" * 32, "force": force})
        assert error_of(refusal) == (400, "malformed")


def test_only_the_seat_that_is_asked_may_move_or_look_ahead(pair):
    host, guest = pair
    spectator = host.spectator()
    for verb, body in [
        ("choose", {"answer": "pass"}),
        ("draft", {}),
        ("preview", {"answer": "pass"}),
    ]:
        assert guest.post(verb, **body).json()["message"] == "It is not your move."
        assert error_of(spectator.post(verb, **body)) == (403, "forbidden")
    assert guest.post("order", seat=0, kind="duck", order="never").status_code == 403
    assert guest.post("autopilot", seat=0, bot="random").status_code == 403
    assert host.post("hint").json()["message"] == "Hints are for games against the computer."
    host.choose("pick:0", "shift:0:1")
    assert guest.refresh().post("undo").status_code == 422
    for verb in ("resign", "rematch"):
        assert spectator.post(verb).status_code == 403


def test_a_repeated_or_stale_move_does_no_harm_and_chat_makes_none_stale(pair):
    host, guest = pair
    guest.do("chat", text="Your move.")
    assert [host.post("choose", answer="pass").status_code for _ in range(2)] == [200, 409]
    assert error_of(guest.post("choose", answer="pass")) == (409, "stale")
    assert guest.refresh().question["seat"] == 1


def test_whoever_is_behind_is_sent_what_they_missed_or_else_the_whole_game(hosted, pair):
    host, guest = pair
    since = guest.game["version"]
    host.choose("pick:0", "shift:0:1")
    host.choose("pass")
    missed = guest.request("GET", f"?since={since}").json()
    assert (missed["since"], texts(missed)) == (since, ["Reds 1 moves.", "Side 2 is up."])
    hosted.restart()
    assert guest.request("GET", f"?since={since}").json()["log"][-1]["text"] == "Side 2 is up."


def test_a_socket_tells_of_moves_presence_and_pointers(pair):
    host, guest = pair
    with guest.socket(guest.game["version"]) as theirs, host.socket() as ours:
        assert "log" in heard(ours, "game")["game"]
        while len(heard(theirs, "presence")["players"]) < 2:
            pass
        host.choose("pass")
        assert heard(theirs, "game")["game"]["question"]["seat"] == 1
        ours.send_json({"type": "pointer", "at": [1.0, 2.0]})
        pointer = heard(theirs, "pointer")
        assert (pointer["player"], pointer["at"], pointer["ruler"]) == ("person", [1, 2], None)


def test_chat_is_kept_and_is_for_the_players_alone(hosted, pair):
    host, guest = pair
    spectator = host.spectator()
    assert guest.do("chat", text=" <b>Hello</b> ")["chat"][0]["text"] == "<b>Hello</b>"
    hosted.restart()
    assert [line["player"] for line in host.fetch()["chat"]] == [None, "guest:#1"]
    assert spectator.fetch()["chat"] == []
    assert spectator.post("chat", text="Hello").status_code == 403
    for text in (" ", "x" * (limits.CHAT_CHARACTERS + 1)):
        assert guest.post("chat", text=text).status_code == 400


def test_a_take_back_needs_consent_and_lapses_with_the_next_move(pair):
    host, guest = pair
    host.choose("pass")
    host.do("take-back", move="ask")
    assert host.post("take-back", move="accept").status_code == 422
    assert guest.refresh().do("take-back", move="decline")["online"]["take_back"] is None
    host.do("take-back", move="ask")
    assert guest.choose("pick:2", "shift:2:1")["online"]["take_back"] is None
    assert guest.post("take-back", move="accept").status_code == 422


def test_take_backs_go_back_move_by_move_and_outlast_a_restart(hosted, pair):
    host, guest = pair
    scenes = []
    for answers in (("pick:0", "shift:0:1"), ("pick:0", "strike:2")):
        scenes.append(host.game["scene"])
        host.choose(*answers)
    guest.refresh().choose("duck")
    for scene in reversed(scenes):
        host.refresh().do("take-back", move="ask")
        hosted.restart()
        assert texts(guest.refresh().do("take-back", move="accept")) == [
            "Ann takes back a move, and Bo agrees."
        ]
        assert (host.refresh().game["scene"], host.question["text"]) == (scene, "Reds: who?")


def test_a_take_back_rolls_new_dice_and_every_roll_still_verifies(pair):
    host, guest = pair
    guest.do("order", seat=1, kind="duck", order="never")
    faces = []
    for _ in range(12):
        events = host.refresh().choose("pick:0", "strike:2")["events"]
        faces += next(event["dice"] for event in events if "dice" in event)
        host.do("take-back", move="ask")
        guest.refresh().do("take-back", move="accept")
    assert len(set(faces)) > 2
    assert guest.game["online"]["reveal"] is None
    online = guest.do("resign")["online"]
    assert online["reveal"]["entropy"] == ["a" * 32, "b" * 32]
    found = audit(guest.request("GET", "/record").json(), "it", online["commitment"], "b" * 32)
    assert (found.problems, found.shown, found.draws) == ([], 12, 2)


@pytest.mark.slow
def test_resigning_in_mid_reaction_ends_the_game_for_good(hosted, pair):
    host, guest = pair
    host.choose("pick:0", "strike:2")
    result = host.do("resign")["result"]
    assert result == {"winner": 1, "reason": "Ann resigned."}
    hosted.restart()
    assert (guest.refresh().game["result"], guest.question) == (result, None)
    assert [guest.post(verb).status_code for verb in ("resign", "undo")] == [422, 422]
    assert match_from(guest.request("GET", "/record").json()).moment.result().winner == 1
    spectator = host.spectator()
    assert spectator.request("GET", "/replay").json()["events"][-1]["text"] == "Ann resigned."
    assert spectator.request("GET", "/record").status_code == 403


def test_there_is_one_rematch_with_a_new_seed_and_it_waits_for_both(pair):
    host, guest = pair
    assert guest.post("rematch").status_code == 422
    guest.do("resign")
    again = guest.ask("rematch")
    assert host.ask("rematch") == again
    assert host.fetch()["online"]["rematch"] == {**again, "by": "guest:#1"}
    seats = [type(seat)(seat.server, again, seat.token) for seat in (guest, host)]
    assert [seat.join().game["online"]["started"] for seat in seats] == [False, True]
    assert seats[1].game["online"]["commitment"] != host.game["online"]["commitment"]


def test_standing_orders_answer_for_a_guest_who_is_not_there(pair):
    host, guest = pair
    guest.do("order", seat=1, kind="duck", order="always")
    assert "Blues 1 chose to duck." in texts(host.choose("pick:0", "strike:2"))
    assert host.game["people"] == [{"seat": 0, "side": 0, "orders": {}}]


def test_a_stand_in_reacts_only_once_its_player_is_away_and_never_moves(pair, monkeypatch):
    host, guest = pair
    guest.do("stand-in", wanted=True)
    assert host.choose("pick:0", "strike:2")["deciding"] == 1
    with host.socket(host.game["version"]) as socket:
        socket.send_json({"type": "ping", "looking": True})
        assert heard(socket, "pong")["version"] == host.game["version"]
        monkeypatch.setattr(limits, "AWAY_SECONDS", -1)
        socket.send_json({"type": "ping", "looking": True})
        assert "Blues 1 chose to duck." in texts(heard(socket, "game")["game"])
    assert guest.refresh().question["text"] == "Blues: who?"


def test_a_new_link_voids_the_old_one_and_leaves_the_dice_alone(hosted, pair):
    host, guest = pair
    owner = type(host)(hosted, host.game)
    assert guest.post("reinvite", player="guest:#1").status_code == 403
    with guest.socket() as socket:
        heard(socket, "game")
        owner.do("reinvite", player="guest:#1")
        with pytest.raises(WebSocketDisconnect):
            heard(socket, "game")
    assert guest.fetch()["error"] == "forbidden"
    back = owner.invited().join(entropy="d" * 32)
    assert "new link" in back.game["chat"][-1]["text"]
    assert back.do("resign")["online"]["reveal"]["entropy"][1] == "b" * 32


def test_a_side_may_have_several_seats_and_is_beaten_when_its_last_person_resigns(
    hosted, monkeypatch
):
    monkeypatch.setattr(Yard, "sides", lambda _: [0, 1, 0, 0])
    host = hosted.start(players=["guest:x", "person", "guest", "guest:x"])
    assert [seat["name"] for seat in host.game["seats"]] == ["Reds 1", "Blues", "Reds 2", "Reds 3"]
    one, other = host.invited("guest:x"), host.invited("guest:#2")
    assert one.request("GET", "/invitation").json()["open_side"] is None
    assert not one.join().game["online"]["started"]
    other.join(entropy="c" * 32)
    assert [person["seat"] for person in one.refresh().game["people"]] == [0, 3]
    assert (one.do("resign")["result"], one.game["deciding"]) == (None, 1)
    assert other.do("resign")["result"]["winner"] == 1
    assert hosted.start(Scuffle.id).game["recipe"]["players"] == [
        "person",
        "scripted",
        "person",
        "person",
    ]


@pytest.mark.slow
def test_two_guests_play_a_whole_game_that_the_owner_only_watches(hosted):
    owner = hosted.start(players=["guest", "guest"])
    guests = [owner.invited(f"guest:#{seat}").join(entropy=f"{seat}" * 32) for seat in (0, 1)]
    dice = random.Random(1)
    while mover := next((guest for guest in guests if guest.refresh().question), None):
        mover.play_one(dice)
    assert "omen" not in str(owner.fetch())
    assert audit(owner.request("GET", "/record").json(), "it", None, "1" * 32).problems == []


@pytest.mark.slow
def test_a_guest_cannot_set_the_size_of_the_game(hosted):
    guest = hosted.start("shieldbash", players=["person", "guest"]).invited()
    band = {"name": "Many", "points": 2000, "fighters": [{"profile": "Linebuck", "count": 12}]}
    refusal = guest.request("POST", "/join", json={"entropy": "c" * 32, "force": band})
    assert "300" in refusal.json()["message"]


def test_an_invitation_gives_no_token_once_the_entropy_is_public(hosted):
    host = hosted.start(players=["person", "guest"])
    guest, joining = host.invited(), {"entropy": "c" * 32}
    assert guest.request("POST", "/join", json=joining).status_code == 200
    assert host.refresh().post("resign").status_code == 200
    assert error_of(guest.request("POST", "/join", json=joining)) == (403, "forbidden")
