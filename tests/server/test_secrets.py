import random
import re
from contextlib import ExitStack
from dataclasses import replace
from itertools import count

import pytest

from tests.server.fixtures import FIRST_SEED, OWNER_KEY
from tests.server.scuffle import Yard
from wartable.app import play, replies, starting
from wartable.app.request_bodies import NewGame
from wartable.kernel.generator import seeded
from wartable.kernel.moment import Moment
from wartable.kernel.registry import ruleset_ids


def play_out(seat):
    dice = random.Random(3)
    while seat.question:
        seat.play_one(dice)
        seat.fetch()
    seat.server.request("GET", f"{seat.path}/replay")
    seat.server.request("GET", "games")
    return "\n".join(seat.server.replies)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "known"),
    [
        (["person", "scripted"], {"omen-1"}),
        (["scripted", "person"], {"omen-2"}),
        (["person"] * 2, set()),
    ],
)
def test_only_a_lone_persons_own_secret_is_ever_sent(server, players, known):
    sent = play_out(server.start(players=players))
    assert set(re.findall(r"omen-\d", sent)) == known
    assert str(FIRST_SEED)[:-1] not in sent
    assert not re.search(r'"(changes|position|tape|checkpoint|setup|\w*seed)"', sent)


@pytest.mark.slow
def test_a_running_game_has_no_replay(server, solo):
    assert server.request("GET", f"{solo.path}/replay").status_code == 422


@pytest.mark.parametrize("verb", ["draft", "preview"])
def test_looking_ahead_cannot_pass_a_commit(shared, verb):
    shared.choose("pick:0", "strike:2")
    body = {"answer": "pass"} if verb == "preview" else {}
    reply = shared.post(verb, draft=["duck"], **body)
    assert reply.json() == {
        "error": "illegal",
        "message": "'duck' commits, so it cannot be part of a draft.",
    }


def test_a_fault_in_the_rules_tells_nothing_and_changes_nothing(solo, monkeypatch):
    def crash(yard, _table):
        raise ValueError(yard.omens)

    before = solo.fetch()
    with monkeypatch.context() as patch:
        patch.setattr(Yard, "end_turn", crash)
        reply = solo.post("choose", answer="pass")
    assert (reply.status_code, reply.json()["error"]) == (500, "fault")
    assert "omen-" not in reply.text
    assert solo.fetch() == before


@pytest.mark.slow
def test_no_question_changes_with_a_secret_in_any_installed_ruleset():
    """Above all, whether a choice commits must not tell what it would reveal."""
    for ruleset in ruleset_ids():
        game = starting.started(NewGame(ruleset=ruleset), count(1).__next__)
        viewer = game.viewer("person")
        dice, source = random.Random(4), seeded(5, "test")
        for _ in range(50):
            moment = game.moment
            if moment.decision is None:
                break
            twin = moment.sample(viewer.seat, source)
            assert replies.question(game, twin) == replies.question(game, moment)
            game = play.answered(game, viewer, [], dice.choice(moment.decision.options).key)


def pry(seat):
    """Ask for all there is, and for much that there should not be. Gives the replies."""
    start = len(seat.sent)
    seat.refresh()
    for tail in ("/summary", "/replay", "/record", "/invitation"):
        seat.request("GET", tail)
    seat.post("choose", answer="no such option")
    seat.post("choose", answer={"x": 0, "y": 0}, revision=0)
    seat.post("draft", draft=[])
    question, draft = seat.question, []
    while question:
        choices = question["choices"]
        for choice in (choices[0], choices[-1]):
            seat.post("preview", draft=draft, answer=choice["key"])
        draft.append(choices[0]["key"])
        question = seat.post("draft", draft=draft).json() if len(draft) < 3 else None
        question = None if question is None or "error" in question else question
    return seat.sent[start:]


def hear_all(seat, socket):
    socket.send_json({"type": "ping", "looking": True})
    while '"pong"' not in (text := socket.receive_text()):
        seat.sent.append(text)


def twin_of(seat, game, source):
    """The same seat at a copy of the game in which all that is hidden from it is drawn afresh."""
    moment = game.moment
    viewer = game.viewer(seat.game["online"]["player"])
    other = moment.sample(viewer.seat, source)
    twin = Moment(
        other.checkpoint, other.tape, other.state, other.decision, moment.dice, moment.log
    )
    twin.before = moment.before
    copy = replace(game.at(twin), id=f"{source.next_word():016x}")
    seat.server.store.add(copy, replies.summary(copy))
    differs = other.state.snapshot() != moment.state.snapshot()
    return type(seat)(seat.server, {"id": copy.id}, seat.token), differs


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["scuffle", *ruleset_ids()])
def test_nothing_that_a_seat_or_a_spectator_is_sent_holds_a_secret(hosted, ruleset):
    owner = hosted.start(ruleset, players=["person", "guest"], entropy="a" * 32)
    guest = owner.invited()
    guest.request("GET", "/invitation")
    host = type(owner)(hosted, owner.game, owner.links()["seat"])
    everyone = [host, guest.join(), owner.spectator()]
    dice, source, differing = random.Random(6), seeded(7, "test"), 0
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.socket()) for seat in everyone]
        for turn in range(16):
            mover = next((seat for seat in everyone if seat.refresh().question), None)
            game = hosted.game(owner.game["id"])
            for seat, socket in zip(everyone, sockets, strict=True):
                hear_all(seat, socket)
                if turn % 5 == 0:
                    twin, differs = twin_of(seat, game, source)
                    told = [text.replace(twin.path[6:], game.id) for text in pry(twin)]
                    assert told == pry(seat)
                    differing += differs
            if ruleset == "scuffle" and turn == 5:
                break
            mover.do("delegate") if mover.question["delegate"] else mover.play_one(dice)
    assert differing > 0 or ruleset != "shieldbash", "no Stone was hidden, so none was tested"

    seating, events = game.seating, game.moment.log.since(0)
    secrets = [seating.online.seed, game.moment.dice.seal.key.hex(), OWNER_KEY]
    secrets += [str(seating.bot_seed), str(seating.online.setup_seed)]
    for seat in everyone:
        viewer = game.viewer(seat.game["online"]["player"])
        if viewer.player:
            seat.links()
        others = [one for player, one in seating.people.items() if player != viewer.player]
        texts = {event.facts["text"] for event in events}
        hidden = texts - {event.facts["text"] for event in events if event.is_seen_by(viewer.seat)}
        keys = [key for one in others for key in (one.token, one.invitation)]
        sent = "\n".join(seat.sent)
        assert '"type":"game"' in sent
        assert [secret for secret in (*secrets, *hidden, *keys) if secret and secret in sent] == []
        assert not re.search(r'"(changes|position|tape|checkpoint|setup|casts|\w*seed)":', sent)
        if ruleset == "scuffle":
            assert set(re.findall(r"omen-\d", sent)) == {f"omen-{at + 1}" for at in viewer.seats}
