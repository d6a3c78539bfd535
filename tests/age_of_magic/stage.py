"""Positions for rule tests. A place is written as its steps from the middle: "01" is one hex north
and then one north-east. Side 0 faces north and side 1 south, unless they are told otherwise."""

from wartable.geometry.hexes import hex_at, step
from wartable.kernel.script import Script
from wartable.rules.age_of_magic.model.field import Field
from wartable.rules.age_of_magic.model.fight import muster
from wartable.rules.age_of_magic.model.figure import Figure
from wartable.rules.age_of_magic.model.scenario import Scenario
from wartable.rules.age_of_magic.reading.profiles import ProfileSpec, armoury_of, profile_of
from wartable.rules.age_of_magic.reading.scenarios import RulesSpec
from wartable.rules.age_of_magic.reading.setups import profile_reader
from wartable.rules.age_of_magic.sequence.game import AgeOfMagicState
from wartable.rules.age_of_magic.sequence.phase import phase_options

MIDDLE = hex_at(12, 12)
# So stout that pain and knock-back need no dice.
PLAIN = {"combat": 4, "will": 15, "athletics": 20, "riding": 20, "dice": 0}
# Lines of a script: no dice; at the chest with none; and no reaction with none.
SAFE = "dice"
AT_THE_CHEST = ("aim", SAFE)
UNGUARDED = ("no-reaction", SAFE)


def at(steps):
    return MIDDLE + sum(step(int(way)) for way in steps)


def places(steps):
    return {at(way) for way in steps.split()}


def ours(place="", facing=0, **sheet):
    return 0, place, facing, sheet


def theirs(place="0", facing=3, **sheet):
    return 1, place, facing, sheet


class Stage:
    """The first figure's phase. Everyone has 10 AP. Nobody can Soak, but with a `soak_cost`."""

    def __init__(self, *cast, ground=None, every_roll=False, **rules):
        specs = [ProfileSpec(name=f"F{n}", **PLAIN | c[3]) for n, c in enumerate(cast)]
        armoury, figures = armoury_of(specs), []
        for number, ((side, place, facing, _), spec) in enumerate(zip(cast, specs, strict=True)):
            figure = Figure(number, spec.name, side, side, profile_of(spec, armoury))
            figure.hex, figure.facing, figure.rolled = at(place), facing, True
            figure.ap, figure.mount_ap = 10, 10 * (figure.steed is not None)
            figures.append(figure)
        field = Field(25, 25, {at(place): kind for place, kind in (ground or {}).items()})
        numbers = RulesSpec(**{"soak_cost": 0} | rules).rules(every_roll)
        reader = profile_reader(armoury)
        self.fight = muster(
            Scenario("Test", ["Us", "Them"], field, figures, numbers, armoury, reader)
        )
        self.fight.turn, self.fight.phasing, self.fight.order = 1, 0, list(range(len(cast)))
        self.game, self.table = AgeOfMagicState(self.fight), Script([])
        assert self.game.faults() == []

    def __getitem__(self, number):
        return self.fight.figures[number]

    def play(self, *script):
        """Step until the script is used up."""
        self.table = Script(list(script))
        while self.table.lines:
            self.game.step(self.table)
            assert self.game.faults() == []
        return self

    def menu(self, number=0):
        return [option.key for option in phase_options(self.fight, self[number])]

    def asked(self, kind):
        """The keys that the last script was offered in its first question of a kind."""
        question = next(q for q in self.table.asked if q.kind == kind)
        return [option.key for option in question.options]

    def next_question(self):
        """Its kind, seat and keys. The position is left as it is."""
        game, table = self.game.copy(), Script([])
        while not table.asked:
            try:
                game.step(table)
            except AssertionError:
                assert table.asked, "The rules roll before they ask."
        question = table.asked[0]
        return question.kind, question.seat, [option.key for option in question.options]

    @property
    def log(self):
        return "\n".join(self.table.log)


def new_turn(stage, *script):
    """Ends the turn in hand, and plays as far as the first phase of the next."""
    stage.fight.phasing = -1
    for figure in stage.fight.figures:
        figure.done = True
    stage.table = Script(list(script))
    while stage.fight.phasing < 0 and stage.game.result() is None:
        stage.game.step(stage.table)
    stage.table.finish()
    return stage


def targets_of(verb, attacker, candidates):
    """Those of some places at which a lone enemy could be attacked so."""
    reached = set()
    for place in candidates:
        stage = Stage(attacker, theirs("3333333"))
        if not stage[0].covers(place):
            stage[1].hex = place
            if any(key.split(":")[0] == verb for key in stage.menu()):
                reached.add(place)
    return reached


NEARBY = {at(f"{a}{b}{c}{d}") for a in "012345" for b in "012345" for c in "012345" for d in "0135"}
