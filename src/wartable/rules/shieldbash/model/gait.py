"""The ways of moving. All go through `movement/travel.py`, and differ only in what is set here."""

from __future__ import annotations

from typing import Final

from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.space import is_entangled


class Gait:
    def __init__(
        self,
        words: str,
        ready_range: float = 0.0,
        guard_range: float = 0.0,
        pace: float = 1.0,
        careful: bool = False,
        reckless: bool = False,
        jumps: bool = False,
        hops: bool = False,
        short: bool = False,
        slips_away: bool = False,
        keeps_guard: bool = False,
        fireproof: bool = False,
    ) -> None:
        # In a short step's words, {} is the other fighter whom it concerns.
        self.words: Final = words
        # How far an enemy who is Ready, or On Guard, may go to intercept it.
        self.ready_range: Final = ready_range
        self.guard_range: Final = guard_range
        # Its length, in Movement Allowances.
        self.pace: Final = pace
        # Entanglements and bottlenecks need no check.
        self.careful: Final = careful
        # Any enemy whom it passes or runs into attacks for free.
        self.reckless: Final = reckless
        self.jumps: Final = jumps
        # It goes over, up or down something in one piece, so only where it lands counts.
        self.hops: Final = hops
        # A step to a place that a rule has picked. It is never taken by another way.
        self.short: Final = short or hops
        # The enemies whom it leaves get no parting strike.
        self.slips_away: Final = slips_away
        self.keeps_guard: Final = keeps_guard
        self.fireproof: Final = fireproof


def _reflex(words: str) -> Gait:
    """A step that a combat result grants. It is no action, and no Disengagement."""
    return Gait(words, short=True, slips_away=True, keeps_guard=True)


MOVE: Final = Gait("moves", 1.0, 2.0)
DISENGAGED: Final = Gait("moves", 1.0, 2.0, slips_away=True)
CAREFUL: Final = Gait("picks his way", 1.0, careful=True)
SPRINT: Final = Gait("sprints", 2.0, 2.0, pace=2.0, reckless=True)
SURE_SPRINT: Final = Gait("sprints", pace=2.0)
CHARGE: Final = Gait("charges", guard_range=2.0, pace=2.0)
JUMP: Final = Gait("jumps", 1.0, 2.0, careful=True, jumps=True)
STEP: Final = Gait("steps away", slips_away=True)
RAGE: Final = Gait("storms", slips_away=True)
BOLTING: Final = Gait("bolts", pace=2.0)
CREEP: Final = Gait("creeps", 1.0, 2.0)
RAMPAGING: Final = Gait("rampages", careful=True, fireproof=True)

SHIFT: Final = Gait("makes a Shift round {}", short=True)
SAFE_SHIFT: Final = Gait("makes a Shift round {}", short=True, slips_away=True)
TURN_ABOUT: Final = Gait("turns on {}", short=True)
STEP_ASIDE: Final = Gait("makes room for {}", short=True)
INTERCEPT: Final = Gait("steps in for an Interception of {}", short=True)
APPEAR: Final = Gait("appears", hops=True)
GET_DOWN: Final = Gait("gets down from {}", hops=True)

FOLLOW_UP: Final = _reflex("follows {}")
DRAW_BACK: Final = _reflex("backs away, drawing {} on")
KEEP_UP: Final = _reflex("moves with the fight")
CLOSE_IN: Final = _reflex("steps in on {}")
SLIP_AWAY: Final = _reflex("slips away from {} like a true Skirmisher")
JUMP_ASIDE: Final = _reflex("jumps aside")


def movement_allowance(battle: Battle, fighter: Fighter, gait: Gait = MOVE) -> float:
    profile = fighter.profile
    bogged = profile.bogs_down and is_entangled(battle, fighter)
    return gait.pace * (profile.move / 2.0 if bogged else profile.move)
