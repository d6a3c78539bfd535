"""Drop Offs, Water and Jumping: how far the ground under a path lets a fighter follow it."""

from __future__ import annotations

import math
from typing import Final

from wartable.geometry.paths import Path
from wartable.geometry.shapes import NEVER, TOLERANCE
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.gait import Gait
from wartable.rules.shieldbash.model.terrain import CHEST_DEEP, DEEP, Feature, Stretch, sheer_rise

FREE_GAP: Final = 1.0
FREE_DROP: Final = 1.0
LARGE_DROP: Final = 2.0
LONG_JUMP: Final = 2.0
HIGH_JUMP: Final = 1.0
WADING: Final = 1.0
SWIMMING: Final = 2.0
# A fighter's centre stops this short of ground that he cannot enter.
_BRINK: Final = 0.05


class Survey:
    def __init__(self, limit: float = NEVER, why: str = "") -> None:
        # How far along the path he can go, and what stops him there.
        self.limit = limit
        self.why = why
        # Where he lands from each drop that takes a Skill check.
        self.drops: Final[list[float]] = []
        self.swims = False

    def stopped(self, limit: float, why: str) -> Survey:
        self.limit = max(0.0, limit)
        self.why = why
        return self


PASSABLE: Final = Survey()


def survey(battle: Battle, fighter: Fighter, path: Path, gait: Gait) -> Survey:
    if not battle.field.is_broken or fighter.profile.flies:
        return PASSABLE
    stretches = battle.field.stretches(path)
    return _survey_jump(fighter, stretches) if gait.jumps else _survey_walk(fighter, stretches)


def jump_modifier(battle: Battle, fighter: Fighter, path: Path) -> int | None:
    """The modifier of the Skill check that a Jump takes, or None if it takes none."""
    stretches = battle.field.stretches(path)
    start, end, leap = stretches[0].ground, stretches[-1].ground, fighter.profile.leap
    gap = 0.0
    for stretch in stretches:
        ground = stretch.ground
        if _is_gap(start, ground) and (_is_gap(end, ground) or ground.depth >= CHEST_DEEP):
            gap += stretch.end - stretch.start
    drop = -sheer_rise(start, end)
    if gap > LONG_JUMP * leap + TOLERANCE:
        return -_inches_past(gap, LONG_JUMP * leap) - _inches_past(drop, FREE_DROP * leap)
    if drop > LARGE_DROP * leap:
        return -_inches_past(drop, LARGE_DROP * leap)
    return None


def is_in_mid_air(battle: Battle, fighter: Fighter, path: Path, distance: float) -> bool:
    """Whether so far along a path he is over a gap, between one side of it and the other."""
    field = battle.field
    if not field.is_broken or fighter.profile.flies:
        return False
    x, y = path.point_at(distance)
    end_x, end_y = path.point_at(path.length)
    below = field.ground_at(x, y)
    return _is_gap(fighter.ground, below) and _is_gap(field.ground_at(end_x, end_y), below)


def _inches_past(length: float, free: float) -> int:
    return max(0, math.ceil(length - free - TOLERANCE))


def _is_gap(level: Feature, ground: Feature) -> bool:
    return sheer_rise(level, ground) < 0.0 or (ground.depth >= CHEST_DEEP > level.depth)


def _survey_walk(fighter: Fighter, stretches: list[Stretch]) -> Survey:
    found, leap = Survey(), fighter.profile.leap
    level = stretches[0].ground
    # The share of one action's wading or swimming that is still left.
    breath = 1.0
    for index, stretch in enumerate(stretches):
        ground = stretch.ground
        if _is_hopped(level, stretches, index, leap):
            continue
        rise = sheer_rise(level, ground)
        if rise > 0.0:
            return found.stopped(stretch.start - _BRINK, f"{ground.name} is too high to walk onto")
        if -rise > LARGE_DROP * leap:
            return found.stopped(stretch.start - _BRINK, "the drop is too far without a Jump")
        if -rise > FREE_DROP * leap:
            found.drops.append(min(stretch.start + fighter.profile.half_size, stretch.end))
        if ground.depth == DEEP and fighter.profile.sinks:
            return found.stopped(stretch.start - _BRINK, f"he would drown in {ground.name}")
        if ground.depth >= CHEST_DEEP:
            found.swims = found.swims or ground.depth == DEEP
            pace = SWIMMING if ground.depth == DEEP else WADING
            if stretch.end - stretch.start > breath * pace + TOLERANCE:
                why = f'an action takes him only {pace:g}" through {ground.name}'
                return found.stopped(stretch.start + breath * pace, why)
            breath -= (stretch.end - stretch.start) / pace
        level = ground
    return found


def _is_hopped(level: Feature, stretches: list[Stretch], index: int, leap: float) -> bool:
    """Whether a stretch is part of a gap so narrow that he jumps it in his stride."""
    first = last = index
    while first > 0 and _is_gap(level, stretches[first - 1].ground):
        first -= 1
    while last < len(stretches) and _is_gap(level, stretches[last].ground):
        last += 1
    if last == index or last == len(stretches) or sheer_rise(level, stretches[last].ground) > 0.0:
        return False
    return stretches[last].start - stretches[first].start <= FREE_GAP * leap + TOLERANCE


def _survey_jump(fighter: Fighter, stretches: list[Stretch]) -> Survey:
    start, end = stretches[0].ground, stretches[-1].ground
    for stretch in stretches:
        if sheer_rise(start, stretch.ground) > HIGH_JUMP * fighter.profile.leap:
            return Survey(stretch.start - _BRINK, f"{stretch.ground.name} is too high to jump onto")
    if end.depth == DEEP and fighter.profile.sinks:
        return Survey(stretches[-1].start - _BRINK, f"he would drown in {end.name}")
    return PASSABLE
