"""A ruleset that is made from its declarations."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar, get_args

from wartable.formats.picks import check_settings
from wartable.formats.spec import validated
from wartable.formats.stat_lines import read_stat_line
from wartable.geometry.hexes import distance
from wartable.kernel.bot import Bot
from wartable.kernel.decision import NO_PIECE, Decision, Option
from wartable.kernel.enumeration import solve
from wartable.kernel.generator import Generator
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.ruleset import (
    Catalogue,
    Exchange,
    Listing,
    Presenter,
    Ruleset,
    ScenarioListing,
    Source,
)
from wartable.kernel.state import State, View
from wartable.kernel.table import Table
from wartable.sdk.display.primer import how_to_play
from wartable.sdk.hex_games.cards import Card
from wartable.sdk.hex_games.documents import Force, Profile, Scenario, Terrain
from wartable.sdk.hex_games.parts import DEFAULT_PARTS, DefaultPart
from wartable.sdk.hex_games.position import AnyPosition
from wartable.sdk.hex_games.presenter import HexPresenter, fate_of, tones_of
from wartable.sdk.hex_games.questions import Move, Play, Question
from wartable.sdk.hex_games.setups import Content
from wartable.sdk.hex_games.state import position_of

Played = TypeVar("Played", bound=AnyPosition)


class HexRuleset(Ruleset, Generic[Played]):
    """Subclass `HexRuleset[YourPosition]`, and list the content. Any method may be replaced.

    A public name that is none of these is taken for a misspelling, so begin your own with "_".
    """

    position: ClassVar[type[AnyPosition]]
    questions: ClassVar[Sequence[Question]]
    profiles: ClassVar[Sequence[Profile]]
    # By their ids. The first scenario is the default.
    forces: ClassVar[Mapping[str, Force[Any]]]
    scenarios: ClassVar[Mapping[str, Scenario]]
    terrain: ClassVar[Sequence[Terrain]] = ()
    cards: ClassVar[Sequence[Card]] = ()
    # A short summary of each, by the name that profiles give it.
    abilities: ClassVar[Mapping[str, str]] = {}
    # What the game is played for, and how it is played. Each is a sentence or two.
    goals: ClassVar[Sequence[str]] = ("Be the last side standing.",)
    primer: ClassVar[Sequence[str]] = ()

    content: ClassVar[Content]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        known = {name for name in (*dir(HexRuleset), *_REQUIRED) if not name.startswith("_")}
        for name in vars(cls):
            if not name.startswith("_") and name not in known:
                raise TypeError(unknown_name(f"setting of {cls.__name__}", name, known))
        for base in vars(cls).get("__orig_bases__", ()):
            for position in get_args(base):
                cls.position = position
        if missing := [name for name in _REQUIRED if not hasattr(cls, name)]:
            raise TypeError(f"{cls.__name__} needs {', '.join(missing)}.")
        if isinstance(cls.goals, str) or isinstance(cls.primer, str):
            raise TypeError(
                '`goals` and `primer` are lists of sentences, such as ["Hold the hill."].'
            )
        cls.content = Content(
            cls.position,
            cls.profiles,
            cls.forces,
            cls.scenarios,
            cls.terrain,
            cls.cards,
            cls.abilities,
        )
        own = [p for p in cls.parts if not (isinstance(p, type) and issubclass(p, DefaultPart))]
        cls.parts = (*own, *(part.made_for(cls.content, cls.questions) for part in DEFAULT_PARTS))
        if not any(cls.odds_examples):
            cls.odds_examples = (cls.profiles[0].name, cls.profiles[-1].name)

    def prefer(self, position: Played, decision: Decision, option: Option) -> float:
        """The `scripted` bot takes the option that this rates highest, and settles ties by chance.

        By default it closes in, attacks the weakest enemy that it can, and plays its cards.
        """
        enemies = position.enemies(decision.seat)
        if isinstance(option, Move) and decision.piece != NO_PIECE and enemies:
            here, there = position.pieces[decision.piece].at, option.way[-1]
            gaps = [min(distance(at, enemy.at) for enemy in enemies) for at in (here, there)]
            return gaps[0] - gaps[1] - 0.5
        if option.piece != NO_PIECE and position.pieces[option.piece].side != decision.seat:
            return 100.0 / (1 + int(position.pieces[option.piece].health))
        return float(isinstance(option, Play))

    def catalogue(self) -> Catalogue:
        return Catalogue(
            [
                ScenarioListing(
                    key, each.name, each.summary, tuple(map(str, each.forces)), fixed=True
                )
                for key, each in self.scenarios.items()
            ],
            [Listing(key, each.name, each.summary) for key, each in self.forces.items()],
            list(self.abilities),
        )

    def prepare(
        self,
        scenario: Source | None,
        forces: Sequence[Source] | None,
        settings: Sequence[str],
        seed: int,
    ) -> Json:
        check_settings(settings, ())
        return self.content.setup(scenario, forces)

    def start(self, setup: Json) -> State:
        return self.content.opening(setup)

    def scripted_bot(self, source: Generator) -> Bot:
        return PreferringBot(self, source)

    def presenter(self) -> Presenter:
        glossary = {kind.name: kind.summary for kind in self.terrain} | dict(self.abilities)
        glossary |= {card.name: card.text for card in self.cards}
        glossary |= how_to_play(*self.primer) if self.primer else {}
        return HexPresenter(self.questions, self.goals, glossary)

    def exchange(self, attacker: Source, defender: Source, flags: Mapping[str, str]) -> Exchange:
        profiles = [self._profile(given) for given in (attacker, defender)]
        opening = self.content.duel(*profiles)

        def run(table: Table) -> list[str]:
            position = opening.copy().position
            position.attack(table, *position.pieces)
            return [fate_of(piece.profile.health, piece.health) for piece in position.pieces]

        subjects = [("attacker", profiles[0].name), ("defender", profiles[1].name)]
        outcomes = list(tones_of(max(profile.health for profile in profiles)))
        notes = ["The two stand side by side on open ground, unharmed and with no cards."]
        return Exchange(subjects, outcomes, solve(run), notes)

    def _profile(self, given: Source) -> Profile:
        spec = self.content.profile_spec
        if isinstance(given, str) and not any(letter.isdigit() for letter in given):
            return self.content.profile(given, ())
        if isinstance(given, str):
            given = {"name": "Typed profile"} | read_stat_line(spec, given, list(self.abilities))
        return self.content.checked(validated(spec, given, "The profile"))


_REQUIRED = ("id", "name", "summary", "position", "questions", "profiles", "forces", "scenarios")


class PreferringBot(Bot):
    def __init__(self, rules: HexRuleset[Any], source: Generator) -> None:
        self._rules, self._source = rules, source

    def choose(self, view: View, decision: Decision) -> Option:
        position = position_of(view)
        ratings = [self._rules.prefer(position, decision, option) for option in decision.options]
        top = max(ratings)
        best = [
            each for each, rating in zip(decision.options, ratings, strict=True) if rating == top
        ]
        return best[self._source.below(len(best))]
