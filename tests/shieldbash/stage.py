"""Sets a position up in a few lines, and plays it with scripted dice and answers.

    stage = Stage(terrain=[...])
    buck = stage.fighter(0, "Sk 14, Mt 2d6+2, T 6", at=(10, 10))
    bondee = stage.facing(buck, "Sk 12, Mt 2d6, T 6, Shield -2")
    stage.act(buck, "attack:1", 11, 7)      # the action's key, then every roll and answer in order

Side 0 is active, with no Froth and a Stone of 5, unless the stage is told otherwise.
"""

import re

from wartable.formats.spec import validated
from wartable.kernel.decision import Spot
from wartable.kernel.script import Script
from wartable.rules.shieldbash.model.battle import Phase
from wartable.rules.shieldbash.model.fighter import Status
from wartable.rules.shieldbash.reading.assembly import assemble
from wartable.rules.shieldbash.reading.scenarios import SetupSpec
from wartable.rules.shieldbash.reading.stat_line import read_stat_line
from wartable.rules.shieldbash.sequence.activation import actions_of, offered_actions
from wartable.rules.shieldbash.sequence.skirmish import opening

PLAIN = "Sk 12, Mt 2d6, T 6, MA 4"
NORTH, EAST, SOUTH, WEST = (0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)
SMALL, LARGE = 20 / 25.4, 40 / 25.4
ZONES = [{"rect": [0, 26, 30, 4]}, {"rect": [0, 0, 30, 4]}]


def terrain(kind, x, y, width, depth, **fields):
    """A rectangle of terrain, named after its kind."""
    return {"name": kind, "kind": kind, "shape": {"rect": [x, y, width, depth]}, **fields}


def band(kind, north, south, **fields):
    """Terrain from one side of the table to the other, so that there is no way round it."""
    return terrain(kind, -1, north, 32, south - north, **fields)


def to(x, y, facing=NORTH):
    """The answer to "where to?"."""
    return Spot(float(x), float(y), *facing)


def duel(mine=PLAIN, his=PLAIN, gap=0.0, **stage):
    """A stage, a fighter of side 0 at (15, 15) who faces north, and an enemy who faces him."""
    stage = Stage(**stage)
    fighter = stage.fighter(0, mine)
    return stage, fighter, stage.facing(fighter, his, gap)


def alone(profile=PLAIN, **stage):
    """A stage, and a fighter of side 0 at (15, 15) who faces north."""
    stage = Stage(**stage)
    return stage, stage.fighter(0, profile)


class Actor:
    """A fighter who has been listed. Once the battle is made, it reads and sets his attributes."""

    def __init__(self, stage, side, profile, at, facing, riding):
        self.__dict__.update(stage=stage, spec=(side, profile, at, facing, riding))

    def __getattr__(self, name):
        return getattr(self.stage.fighter_of(self), name)

    def __setattr__(self, name, value):
        setattr(self.stage.fighter_of(self), name, value)

    @property
    def at(self):
        return (round(self.base.x, 3), round(self.base.y, 3))

    @property
    def looks(self):
        return (round(self.base.fx, 3), round(self.base.fy, 3))

    @property
    def condition(self):
        """One of "fine", "discombobulated", "incapacitated" and "killed", while he is in play."""
        if not self.standing:
            return self.status.value
        return "discombobulated" if self.discombobulated else "fine"


class Stage:
    """Fighters are numbered side 0 first. List them all before reading or playing anything.

    Each side also gets a bystander in a far corner, so that felling a fighter ends no game, unless
    `bystanders` is off. They are numbered after every other fighter.
    """

    def __init__(self, froth=(0, 0), stone=5, settings=(), bystanders=True, **scenario):
        self.scenario = {
            "name": "Test",
            "width": 30,
            "height": 30,
            "zones": ZONES,
            "froth": froth,
            **scenario,
        }
        self.settings, self.stone, self.bystanders = list(settings), stone, bystanders
        self.actors, self.log, self.asked = [], [], []
        self._state = None

    def fighter(self, side, profile=PLAIN, at=(15, 15), facing=None, riding=None, **fields):
        """`profile` is a stat line or only abilities; `fields` are more of a ProfileSpec.

        With `at=None` he is off the table: in reserve, or a mount or passenger.
        """
        assert self._state is None, "list every fighter before the battle is used"
        line = profile if profile.startswith("Sk") else f"{PLAIN}, {profile}"
        spec = read_stat_line(line, fields.pop("name", "ABCDEFGHIJKLMNOP"[len(self.actors)]))
        facing = facing or (NORTH, SOUTH)[side]
        actor = Actor(self, side, {**spec.model_dump(), **fields}, at, facing, riding)
        self.actors.append(actor)
        return actor

    def facing(self, other, profile=PLAIN, gap=0.0, **fields):
        """An enemy straight ahead of another fighter, looking back at him."""
        side, theirs, (x, y), (fx, fy), _ = other.spec
        apart = (theirs["base"] + fields.get("base", 20)) / 25.4 / 2 + gap
        fields.setdefault("facing", (-fx, -fy))
        return self.fighter(1 - side, profile, (x + fx * apart, y + fy * apart), **fields)

    @property
    def state(self):
        if self._state is None:
            self._state = self._made()
        return self._state

    @property
    def battle(self):
        return self.state.battle

    @property
    def froth(self):
        return tuple(self.battle.froth[:2])

    @property
    def targets(self):
        """The Target number of every 3d6 check so far, as the log gives it."""
        return [int(n) for line in self.log for n in re.findall(r": \d+ against (-?\d+)", line)]

    def fighter_of(self, actor):
        return self.battle.fighters[self._ordered().index(actor)]

    def play(self, *lines, steps=1):
        """Run some steps of the game on a script, which must be used up exactly."""
        table = Script(list(lines))
        for _ in range(steps):
            table.begin_step()
            self.state.step(table)
        table.finish()
        self.log += table.log
        self.asked += table.asked
        assert self.state.faults() == []
        return table

    def act(self, actor, key, *lines, steps=1):
        """Activate a fighter and take the action with this key, even if it is his only one."""
        offered = self.options(actor)
        assert key in offered, f"{key} is not among {offered}"
        choice = [key] if len(offered) > 1 else []
        return self.play(f"activate:{actor.number}", *choice, *lines, steps=steps)

    def options(self, actor):
        """The keys of the actions that he is offered now."""
        return [
            o.key
            for o in offered_actions(
                self.battle, self.fighter_of(actor), actions_of(self.battle, self.fighter_of(actor))
            )
        ]

    def pass_turn(self, stone=5, *lines):
        """End the turn and draw the other side's Stone. `lines` follow the draw."""
        self.play("end-turn", stone, *lines, steps=2)

    def _ordered(self):
        return sorted(self.actors, key=lambda actor: actor.spec[0])

    def _made(self):
        actors = self._ordered()
        forces = []
        for side, name in enumerate(("Reds", "Blues")):
            own = [actor for actor in actors if actor.spec[0] == side]
            fighters = [
                {"profile": a.spec[1], "riding": a.spec[4] and own.index(a.spec[4])} for a in own
            ]
            forces.append({"name": name, "fighters": fighters})
        extras = (
            [read_stat_line(PLAIN, f"Bystander {n}") for n in (0, 1)] if self.bystanders else []
        )
        forces[1]["fighters"] += [{"profile": extra} for extra in extras]
        setup = {"scenario": self.scenario, "forces": forces, "settings": self.settings}
        spec = validated(SetupSpec, setup, "test")
        self.setup = spec.model_dump(mode="json", exclude_none=True)
        scenario = assemble(spec)
        state = opening(scenario)
        battle = state.battle
        poses = [actor.spec[2:4] for actor in actors] + [
            ((0.5, 29.5), SOUTH),
            ((29.5, 0.5), NORTH),
        ][: len(extras)]
        for fighter, (at, facing) in zip(battle.fighters, poses, strict=False):
            if at is not None:
                battle.place(fighter, fighter.base.posed(*map(float, (*at, *facing))))
            elif fighter.status is Status.UNDEPLOYED:
                fighter.status = Status.RESERVE
        if extras:
            battle.fighters[len(actors)].side = 0
        battle.phase, state.stone = Phase.TURN, self.stone
        return state
