"""Positions for rule tests. Side 0 faces up the table, where y falls, and side 1 faces down."""

from wartable.geometry.frames import fronted
from wartable.geometry.shapes import direction_of
from wartable.kernel.decision import Spot
from wartable.kernel.script import Script
from wartable.rules.hordes.combat.close import fight
from wartable.rules.hordes.combat.factors import close_combat
from wartable.rules.hordes.model.battle import Phase, muster
from wartable.rules.hordes.model.editions import SHEET
from wartable.rules.hordes.model.element import Status
from wartable.rules.hordes.model.scenario import Recruit, Scenario
from wartable.rules.hordes.model.terrain import Feature, Field
from wartable.rules.hordes.movement.orders import give_order
from wartable.rules.hordes.sequence.game import HordesState

UP, DOWN, EAST, WEST = (0.0, -1.0), (0.0, 1.0), (1.0, 0.0), (-1.0, 0.0)


def ours(troop, x=1200, y=1200, facing=UP, general=False):
    """An element of side 0, by the middle of its front edge. An x of None is off the table."""
    return 0, troop, x, y, facing, general


def theirs(troop, x=1200, y=1200, facing=DOWN, general=False):
    return 1, troop, x, y, facing, general


def box(kind, left, top, right, bottom):
    """A road, river or crossing runs from left to right."""
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return Feature(kind, [(float(x), float(y)) for x, y in corners])


def upright(kind, left, top, right, bottom):
    """One that runs from top to bottom."""
    corners = [(left, top), (left, bottom), (right, bottom), (right, top)]
    return Feature(kind, [(float(x), float(y)) for x, y in corners])


def at(x, y, facing=(0.0, 0.0)):
    return Spot(float(x), float(y), *facing)


class Stage:
    """Side 0's first bound, with its PIPs rolled."""

    def __init__(self, *cast, terrain=(), edition=SHEET, pips=6, nightfall=60):
        recruits = [
            Recruit(f"{troop} {number}", side, edition.troops[troop], general)
            for number, (side, troop, _, _, _, general) in enumerate(cast)
        ]
        field = Field(list(terrain))
        self.battle = muster(
            Scenario("Test", ["Us", "Them"], recruits, [field], edition, nightfall)
        )
        self.game = HordesState(self.battle)
        self.battle.phase, self.battle.bound = Phase.ARRIVALS, 1
        self.battle.pips = self.battle.rolled = pips
        for element, (_, _, x, y, facing, _) in zip(self.battle.elements, cast, strict=True):
            if x is not None:
                base = fronted(element.base, float(x), float(y), *direction_of(*facing))
                self.battle.place(element, base)
        assert self.game.faults() == []
        self.table = Script([])

    def __getitem__(self, number):
        return self.battle.elements[number]

    def front(self, number):
        base = self[number].base
        x, y = base.x + base.fx * base.half_depth, base.y + base.fy * base.half_depth
        return round(x, 2), round(y, 2)

    def facing(self, number):
        return round(self[number].base.fx, 3), round(self[number].base.fy, 3)

    def lose(self, number, status=Status.DESTROYED):
        self[number].become(status)

    def run(self, rule, *script):
        self.table = Script(list(script))
        result = rule(self.table)
        self.table.finish()
        assert self.game.faults() == []
        return result

    def steps(self, count, *script):
        self.run(lambda table: [self.game.step(table) for _ in range(count)], *script)

    def order(self, number, *script):
        self.run(lambda table: give_order(self.battle, table, self[number]), *script)

    def fight(self, *script, first=0, second=1):
        """Gives what became of each."""
        done = self.run(lambda table: fight(self.battle, table, self[first], self[second]), *script)
        return done.first.value, done.second.value

    def modifiers(self, first=0, second=1):
        return dict(close_combat(self.battle, self[first], self[second]).first.modifiers)

    def offered(self, asked=-1):
        return [option.key for option in self.table.asked[asked].options]
