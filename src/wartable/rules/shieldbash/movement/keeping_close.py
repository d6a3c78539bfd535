"""The way by which one of a linked pair keeps up with the other."""

from __future__ import annotations

from wartable.geometry.paths import Path, straight, through
from wartable.geometry.shapes import REAR, Base
from wartable.kernel.decision import NO_PIECE
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.gait import Gait, movement_allowance
from wartable.rules.shieldbash.model.questions import Way
from wartable.rules.shieldbash.model.space import is_open, nearest_first, spots_beside
from wartable.rules.shieldbash.model.terrain import KNEE_DEEP, sheer_rise
from wartable.rules.shieldbash.movement.planner import Planner


def way_after(
    battle: Battle, follower: Fighter, leader: Fighter, path: Path, gait: Gait
) -> Way | None:
    """To a place against the leader, who has just come by `path`: behind him, if there is room."""
    nx, ny = leader.base.normal(REAR)
    spots = spots_beside(follower.base, leader.base)
    for spot in nearest_first(spots, leader.base.x + nx, leader.base.y + ny):
        ground = battle.field.ground_at(spot.x, spot.y)
        level = sheer_rise(leader.ground, ground) == 0.0 and ground.depth <= max(
            KNEE_DEEP, leader.ground.depth
        )
        if level and is_open(battle, follower, spot):
            if _moves_alike(follower, leader):
                return Way("follow", NO_PIECE, 0, spot, _in_his_steps(follower.base, path, spot))
            # He has no share in the other's mount, wings or legs. Falling in behind is free.
            falling_in = 2.0 * (leader.profile.half_size + follower.profile.half_size)
            allowance = movement_allowance(battle, follower, gait) + falling_in
            way = Planner(battle, follower, gait, allowance).way_to(spot, NO_PIECE)
            if way is not None:
                return way
    return None


def _moves_alike(one: Fighter, other: Fighter) -> bool:
    his, theirs = one.profile, other.profile
    if his.flies != theirs.flies or his.leap != theirs.leap or his.sinks != theirs.sinks:
        return False
    return his.base_mm == theirs.base_mm and one.form == other.form


def _in_his_steps(start: Base, path: Path, end: Base) -> Path:
    """The leader's path, less the base's length at each end in which the follower falls in."""
    margin = 2.0 * start.half_depth
    if path.length <= 2.0 * margin:
        return straight(start.x, start.y, end.x, end.y)
    shared = path.between(margin, path.length - margin).points()
    return through([(start.x, start.y), *shared, (end.x, end.y)])
