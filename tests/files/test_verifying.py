import json
import sys
from collections import Counter
from hashlib import blake2b, sha256

import pytest

from tests.toy.play import race_after
from wartable.cli.main import main
from wartable.formats.records import match_from, record_of, save_match
from wartable.formats.verifying import audit
from wartable.kernel.dice import Seal, SealedDice, commitment_to
from wartable.kernel.moment import opened

pytestmark = pytest.mark.usefixtures("toy_rulesets")

SEED, HOST, GUEST = "5" * 64, "a" * 32, "b" * 32
COMMITMENT = commitment_to(SEED, HOST)


def sealed(seed=SEED, guest=GUEST):
    return SealedDice(Seal(commitment_to(seed, HOST), seed, [HOST, guest]), 0, [])


def faces(dice, count):
    return [dice.face() for _ in range(count)]


@pytest.fixture
def record():
    """A race with shoves, which was saved and loaded before every answer."""
    match = race_after()
    match = match.at(opened(match.ruleset.start(match.setup), sealed()))
    for answer in ("keep", "keep", *["shove", "brace"] * 3):
        match = match_from(json.loads(json.dumps(record_of(match))))
        match = match.at(match.moment.after(answer))
    return json.loads(json.dumps(record_of(match)))


def first(record, kind):
    return next(event for event in record["events"] if kind in event.get("casts", [{}])[0])


def test_the_dice_are_as_the_manual_defines_them():
    assert sha256(f"{SEED}:{HOST}".encode()).hexdigest() == COMMITMENT
    key = sha256(f"{SEED}:{HOST}:{GUEST}".encode()).digest()
    words = [int.from_bytes(blake2b(b"%d" % at, key=key).digest()[:4], "big") for at in range(40)]
    assert faces(sealed(), 40) == [word % 6 + 1 for word in words]


def test_the_faces_are_even_and_depend_on_the_seed_and_on_the_guest():
    counts = Counter(faces(sealed(), 6000))
    assert sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 20.5
    runs = [faces(dice, 30) for dice in (sealed(), sealed(seed="6" * 64), sealed(guest="c" * 32))]
    assert len({tuple(run) for run in runs}) == 3


def test_an_honest_record_verifies(record):
    found = audit(record, "it", COMMITMENT.upper(), GUEST)
    assert (found.problems, sum(found.faces), found.shown, found.draws) == ([], 6, 6, 2)


def change_a_roll(record):
    event = first(record, "faces")
    event["facts"]["dice"][0] = event["casts"][0]["faces"][0] = event["facts"]["dice"][0] % 6 + 1


def skip_a_roll(record):
    event = first(record, "faces")
    del event["casts"], event["facts"]["dice"]


@pytest.mark.parametrize(
    ("cheat", "words"),
    [
        (change_a_roll, "was rolled, and the seed gives"),
        (skip_a_roll, "random numbers"),
        (lambda record: first(record, "faces")["facts"].update(dice=[6, 6, 6]), "the log shows"),
        (lambda record: first(record, "bag")["casts"][0].update(value=99), "99 was drawn"),
        (lambda record: record["dice"].update(seed="6" * 64), "The seed is not the one"),
        (
            lambda record: record["dice"].update(entropy=["c" * 32, GUEST]),
            "The seed is not the one",
        ),
        (lambda record: record["dice"].update(entropy=[HOST]), "was not mixed in"),
        (
            lambda record: record["dice"].update(commitment="6" * 64),
            "not the one that you were shown",
        ),
    ],
)
def test_cheating_is_found(record, cheat, words):
    cheat(record)
    assert words in " ".join(audit(record, "it", COMMITMENT, GUEST).problems)


def test_the_command_tells_sound_dice_from_false_ones_and_from_bad_input(
    record, tmp_path, monkeypatch, capsys
):
    path = tmp_path / "game.json"

    def verify():
        monkeypatch.setattr(sys, "argv", ["wartable", "verify", str(path)])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, "".join(capsys.readouterr()).splitlines()[0]

    path.write_text(json.dumps(record))
    assert verify() == (0, "All 6 dice and 2 draws follow from the seed.")
    change_a_roll(record)
    path.write_text(json.dumps(record))
    assert verify() == (1, "The dice do not check out.")
    save_match(race_after(), path)
    status, message = verify()
    assert (status, "has no sealed dice" in message) == (2, True)


def test_randomness_from_more_guests_than_joined_is_a_problem(record):
    assert audit(record, "it", COMMITMENT, GUEST, guests=1).problems == []
    record["dice"]["entropy"].append("d" * 32)
    assert "from 2 guests" in audit(record, "it", COMMITMENT, GUEST, guests=1).problems[0]
