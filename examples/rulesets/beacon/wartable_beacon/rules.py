"""The rules of Beacon."""

from typing import Annotated

from pydantic import Field

from wartable.sdk import (
    BySide,
    Move,
    Option,
    Piece,
    Play,
    Position,
    Profile,
    Question,
    Result,
    Table,
    Terrain,
    distance,
)

FLAMES_TO_WIN = 6
HAND_LIMIT = 3
# A blow that beats its mark by this much does 2 harm.
HEAVY_BLOW = 5

BEACON = Terrain("Beacon", "hill", "A side that holds it at the start of its turn gains a flame.")
THICKET = Terrain("Thicket", "woods", "A fighter in a thicket has 2 more Guard against shots.")
CRAG = Terrain("Crag", "rock", "Nobody can enter a crag.", passable=False)

PICK = Question("pick", "Choose a fighter.", {"pick": "{piece}"})
MOVE = Question("move", "Where does {piece} go?", {"stay": "Stay here", "move": "Move"})
STRIKE = Question(
    "strike", "Whom does {piece} attack?", {"hold": "Hold", "strike": "Attack {piece}"}
)
PRESS = Question(
    "press",
    "Add a card to the attack of {piece}?",
    {"pass": "No card", "play": "Play {card}"},
    assumed="the attacker plays no card",
)
GUARD = Question(
    "guard",
    "{piece} is attacked. Add a card to the Guard?",
    {"pass": "No card", "play": "Play {card}"},
    assumed="the defender plays no card",
)


class Warrior(Profile):
    pace: Annotated[int, Field(ge=0, le=10)] = 2
    reach: Annotated[int, Field(ge=1, le=10)] = 1
    might: Annotated[int, Field(ge=0, le=10)] = 2
    guard: Annotated[int, Field(ge=2, le=15)] = 7


class Fighter(Piece):
    profile: Warrior


class Battle(Position[Fighter]):
    flames: Annotated[list[int], BySide()] = []
    # Whether the side whose turn it is has had its card and its flame.
    begun: bool = False

    def step(self, table: Table) -> None:
        if self.begun:
            self.act(table)
            self.end_turn(table)
        else:
            self.begin_turn(table)
        self.begun = not self.begun

    def begin_turn(self, table: Table) -> None:
        if len(self.hand(self.side)) < HAND_LIMIT:
            self.draw(table, self.side)
        if self.holder() == self.side:
            self.flames[self.side] += 1
            table.report("flame", f"{self.sides[self.side]} feed the beacon.")

    def act(self, table: Table) -> None:
        own = [Option("pick", each.number) for each in self.standing(self.side)]
        fighter = self.pieces[PICK.ask(table, self.side, own).piece]
        moves = [Option("stay"), *self.moves("move", fighter, fighter.profile.pace)]
        if isinstance(move := MOVE.ask(table, self.side, moves, fighter.number), Move):
            self.move(table, fighter, move.way)
        targets = [Option("strike", enemy.number) for enemy in self.in_reach(fighter, fighter.at)]
        strike = STRIKE.ask(table, self.side, [Option("hold"), *targets], fighter.number)
        if strike.verb == "strike":
            self.attack(table, fighter, self.pieces[strike.piece])

    def attack(self, table: Table, attacker: Fighter, defender: Fighter) -> None:
        might = attacker.profile.might + self.card_played(table, PRESS, attacker)
        guard = defender.profile.guard + self.card_played(table, GUARD, defender)
        is_shot = distance(attacker.at, defender.at) > 1
        if is_shot and self.board.terrain.get(defender.at) is THICKET:
            guard += 2
        if is_shot and "Shield" in defender.profile.abilities:
            guard += 1
        needed = guard - might
        harm = table.roll(1, [needed - 1, needed + HEAVY_BLOW - 1], sides=10)
        told = f"{attacker.name} {'hits' if harm else 'misses'} {defender.name}, needing {needed}."
        table.report("shot" if is_shot else "strike", told, attacker.number, defender.number)
        self.harm(table, defender, harm, by=attacker)

    def card_played(self, table: Table, question: Question, fighter: Fighter) -> int:
        # Any card can be played here, so being asked tells nothing of what is in the hand.
        options = [Option("pass"), *self.plays("play", fighter.side)]
        play = question.ask(table, fighter.side, options, fighter.number)
        if not isinstance(play, Play):
            return 0
        self.discard(table, fighter.side, play)
        return play.card.value

    def in_reach(self, fighter: Fighter, at: int) -> list[Fighter]:
        reach = fighter.profile.reach
        return [each for each in self.enemies(fighter.side) if distance(at, each.at) <= reach]

    def beacon(self) -> list[int]:
        return [at for at, kind in self.board.terrain.items() if kind is BEACON]

    def holder(self) -> int | None:
        """The side that has fighters on the beacon, if no other has."""
        there = {each.side for each in self.standing() if self.board.terrain.get(each.at) is BEACON}
        return there.pop() if len(there) == 1 else None

    def result(self) -> Result | None:
        for side, flames in enumerate(self.flames):
            if flames >= FLAMES_TO_WIN:
                return Result(side, f"{self.sides[side]} have lit the beacon.")
        return super().result()

    def score(self, side: int) -> float:
        return super().score(side) + self.flames[side] / FLAMES_TO_WIN

    def facts(self, side: int) -> dict[str, str]:
        return {"Flames": f"{self.flames[side]} of {FLAMES_TO_WIN}"}
