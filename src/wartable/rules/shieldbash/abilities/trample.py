"""Trample: a move straight over a smaller fighter."""

from __future__ import annotations

from typing import Final

from wartable.geometry.contact import slide
from wartable.geometry.maze import Maze
from wartable.geometry.paths import straight
from wartable.geometry.shapes import NEVER, Shape, centre_distance, heading, strip
from wartable.kernel.decision import NO_PIECE, Option
from wartable.kernel.table import Table
from wartable.rules.shieldbash.abilities.trample_table import Trampling
from wartable.rules.shieldbash.combat.prepared_shot import draw_fire
from wartable.rules.shieldbash.model.ability import Ability
from wartable.rules.shieldbash.model.action import Action, Category, Needs, Pick
from wartable.rules.shieldbash.model.battle import Battle
from wartable.rules.shieldbash.model.engagement import backs_turned
from wartable.rules.shieldbash.model.fighter import Fighter
from wartable.rules.shieldbash.model.gait import MOVE, movement_allowance
from wartable.rules.shieldbash.model.pairs import bits_of_pair, with_partner
from wartable.rules.shieldbash.model.profile import Profile
from wartable.rules.shieldbash.model.questions import Way
from wartable.rules.shieldbash.model.space import is_open
from wartable.rules.shieldbash.movement.barriers import maze_for
from wartable.rules.shieldbash.movement.planner import Planner
from wartable.rules.shieldbash.movement.travel import Journey

NAME: Final = "Trample"
# The bits of the enemies whom he was behind when he first acted during this Stone.
BEHIND: Final = "began behind"


class Trample(Ability):
    def equip(self, profile: Profile) -> None:
        profile.actions.append(RideDown())

    def on_action(self, battle: Battle, table: Table, owner: Fighter, action: Action) -> None:
        if not owner.has_used(BEHIND):
            owner.use(BEHIND)
            owner.set_mark(BEHIND, backs_turned(battle, owner))


def began_behind(trampler: Fighter, target: Fighter) -> bool:
    """Whether he started the turn behind the target, who then gets no check."""
    if trampler.has_used(BEHIND):
        return trampler.mark(BEHIND) & target.bit != 0
    return target.has_behind(trampler.base.x, trampler.base.y)


class RideDown(Action):
    def __init__(self) -> None:
        super().__init__("trample", NAME, Category.COMBAT, Needs.READY)
        self.moves = True
        self.nothing_to_do = "There is no smaller enemy whom a move would take him right over."

    def offer(self, battle: Battle, fighter: Fighter, options: list[Option]) -> None:
        allowance = movement_allowance(battle, fighter)
        for enemy in battle.enemies_of(fighter):
            pair = with_partner(battle, enemy)
            if all(one.profile.base_mm < fighter.profile.base_mm for one in pair):
                ux, uy = heading(fighter.base, enemy.base)
                way = _way_over(battle, fighter, enemy, ux, uy, allowance)
                if way is not None:
                    options.append(Pick(self, enemy.number).going(way))

    def area(self, battle: Battle, fighter: Fighter, pick: Pick) -> list[Shape]:
        start, end = fighter.base, pick.planned_way().end
        return [strip(start.x, start.y, end.x, end.y, 2.0 * start.half_width)]

    def perform(self, battle: Battle, table: Table, fighter: Fighter, pick: Pick) -> None:
        target, path = battle.fighters[pick.piece], pick.planned_way().path
        assert path is not None
        ux, uy = heading(fighter.base, target.base)
        journey = Journey(battle, fighter, MOVE, movement_allowance(battle, fighter))
        journey.excused = journey.quarry = bits_of_pair(battle, target)
        nearest_edge = min(
            centre_distance(fighter.base, one.base) - one.base.radius
            for one in with_partner(battle, target)
        )
        short = nearest_edge - fighter.base.half_depth
        run_up = Planner(battle, fighter, MOVE, journey.left).along(path, short, None, "go", 0)
        if run_up is None:
            draw_fire(battle, table, fighter)
        else:
            journey.go(table, run_up)
        if journey.halted or not fighter.able or not target.standing:
            return
        trampling = Trampling(fighter, fighter.profile.might, ux, uy)
        trampling.may_forestall = not journey.has_met(target)
        goes_on = trampling.meet(battle, table, target, began_behind(fighter, target))
        way = _way_over(battle, fighter, target, ux, uy, journey.left + 1.0)
        if goes_on and fighter.able and way is not None:
            journey.quarry, journey.overruns = 0, True
            journey.follow(table, way)
            journey.finish(table)


def _way_over(
    battle: Battle, fighter: Fighter, target: Fighter, ux: float, uy: float, allowance: float
) -> Way | None:
    """The straight move that ends just beyond the target, if nobody else is in its way."""
    start = fighter.base
    pair = with_partner(battle, target)
    distance = 0.0
    for one in pair:
        if one is target or slide(start.facing(ux, uy), ux, uy, one.base) != NEVER:
            beyond = -one.base.lowest(-ux, -uy) - (start.x * ux + start.y * uy)
            distance = max(distance, beyond + start.half_depth + 0.05)
    if distance > allowance or distance <= 0.0:
        return None
    maze = maze_for(battle, fighter, distance)
    others = [each for each in maze.barriers if all(each.shape is not one.base for one in pair)]
    lane = Maze(maze.width, maze.height, maze.radius, others)
    if lane.run(start.x, start.y, ux, uy, distance) < distance:
        return None
    end = start.posed(start.x + ux * distance, start.y + uy * distance, ux, uy)
    path = straight(start.x, start.y, end.x, end.y)
    passable = Planner(battle, fighter, MOVE, allowance).can_follow(path)
    return (
        Way("trample", NO_PIECE, 0, end, path)
        if passable and is_open(battle, fighter, end)
        else None
    )
