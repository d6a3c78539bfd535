from __future__ import annotations

from enum import Enum
from pathlib import Path
from typing import Annotated, Final

import pytest

from wartable.kernel.field_source import with_copies_written_out
from wartable.kernel.fields import (
    LAST,
    ByHand,
    Fresh,
    Owned,
    Pieces,
    Saved,
    Secret,
    Sparse,
    copied,
    saved,
    sparse,
    without_secrets,
)
from wartable.kernel.snapshot_format import SnapshotFormat

NOBODY: Final = -1


class Gait(Enum):
    WALK = "walk"
    RUN = "run"


class Plan:
    def __init__(self, target: int, pace: float) -> None:
        self.target: Final[Annotated[int, saved(0, LAST)]] = target
        self.pace: Final[Saved[float]] = pace


class Runner:
    def __init__(self, number: int) -> None:
        self.number: Final = number
        self.place: Annotated[int, saved(0, lambda _, race: race.length, key="at")] = 0
        self.gait: Annotated[Gait, sparse(usual=Gait.RUN)] = Gait.WALK
        self.rival: Annotated[int, sparse(NOBODY, LAST)] = NOBODY
        self.plan: Annotated[Plan | None, sparse(form="row")] = None
        self.notes: Sparse[dict[str, int]] = {}

    def copy(self) -> Runner:
        return copied(self)


class Race:
    def __init__(self, length: int, runners: list[Runner]) -> None:
        self.length: Final = length
        self.scores: Owned[Annotated[list[int], saved(length=2)]] = [0, 0]
        self.wind: ByHand[int] = 0
        self.runners: Final[Pieces[Runner]] = runners
        self.trap: Secret[Sparse[bool]] = False
        self.leader_cache: Fresh[int] = NOBODY

    def copy(self) -> Race:
        return copied(self)

    def public(self) -> Race:
        return without_secrets(self)


FORMAT = SnapshotFormat(
    {
        "Race.wind": (
            lambda race, _, data: data.update(gusts=[race.wind]),
            lambda race, _, data: setattr(race, "wind", data["gusts"][0]),
        )
    }
)
SNAPSHOT = {
    "scores": [3, 0],
    "gusts": [2],
    "runners": {
        "0": {"at": 9, "rival": 1, "plan": [1, 0.5], "notes": {"laps": 2}},
        "1": {"at": 0, "gait": "walk"},
    },
    "trap": True,
}


def loaded(snapshot=SNAPSHOT):
    race = Race(9, [Runner(0), Runner(1)])
    FORMAT.load(race, snapshot)
    return race


def test_a_snapshot_has_the_marked_fields_in_order_and_loads_again():
    race = loaded()
    first = race.runners[0]
    assert (first.place, first.gait, first.plan.pace, race.wind) == (9, Gait.RUN, 0.5, 2)
    assert repr(FORMAT.save(race)) == repr(SNAPSHOT)


@pytest.mark.parametrize(
    ("runner", "message"),
    [
        ({"at": 10}, "10 is not from 0 to 9"),
        ({"at": True}, "not a whole number"),
        ({}, "'at'"),
        ([], "not an object"),
        ({"at": 0, "rival": 2}, "2 is not from -1 to 1"),
        ({"at": 0, "gait": "fly"}, "not a valid Gait"),
        ({"at": 0, "plan": [1]}, "not a list of 2"),
        ({"at": 0, "plan": [2, 0.5]}, "2 is not from 0 to 1"),
        ({"at": 0, "notes": {"laps": "2"}}, "not a whole number"),
    ],
)
def test_damage_is_refused(runner, message):
    with pytest.raises((KeyError, TypeError, ValueError), match=message):
        loaded(SNAPSHOT | {"runners": SNAPSHOT["runners"] | {"1": runner}})


def test_a_copy_has_its_own_pieces_and_owned_lists():
    race = loaded()
    race.leader_cache = 0
    twin = race.copy()
    assert (FORMAT.save(twin), twin.leader_cache) == (SNAPSHOT, NOBODY)
    twin.scores[0] = twin.runners[0].place = 1
    assert FORMAT.save(race) == SNAPSHOT


def test_a_public_view_lacks_only_the_secrets():
    assert FORMAT.save(loaded().public()) == {k: v for k, v in SNAPSHOT.items() if k != "trap"}


def test_the_build_writes_out_each_copy_on_its_own_line():
    before = Path(__file__).read_text("utf-8")
    pairs = zip(before.split("\n"), with_copies_written_out(before).split("\n"), strict=True)
    changed = [new.strip() for old, new in pairs if old != new]
    assert len(changed) == 3
    assert changed[1] == (
        "twin = Race(self.length, [piece.copy() for piece in self.runners]); "
        "twin.scores = self.scores.copy(); twin.wind = self.wind; twin.trap = self.trap; "
        "return twin"
    )


def test_a_parameter_that_is_not_kept_cannot_be_copied():
    source = "class A:\n def __init__(self, n): self.m = n\n def copy(self): return copied(self)"
    with pytest.raises(TypeError, match="must keep `n`"):
        with_copies_written_out(source)
