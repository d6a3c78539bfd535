"""From a game's declared content and a player's picks to its opening position."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, get_args, get_type_hints

from wartable.formats.content import document_of
from wartable.formats.parts.forces import name_key
from wartable.formats.picks import picked_scenario
from wartable.formats.spec import validated
from wartable.geometry.hexes import hex_at
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.ruleset import Source
from wartable.sdk.hex_games.board import Board
from wartable.sdk.hex_games.cards import Card, new_deck
from wartable.sdk.hex_games.documents import Force, Profile, Scenario, Terrain, starts
from wartable.sdk.hex_games.fields import BySide, Secret, marked
from wartable.sdk.hex_games.position import AnyPosition, Piece
from wartable.sdk.hex_games.state import HexState


class Content:
    """The kinds of piece, profile and scenario are read from the position's declaration."""

    def __init__(
        self,
        position: type[AnyPosition],
        profiles: Sequence[Profile],
        forces: Mapping[str, Force[Any]],
        scenarios: Mapping[str, Scenario],
        terrain: Sequence[Terrain],
        cards: Sequence[Card],
        abilities: Mapping[str, str],
    ) -> None:
        self.position, self.profiles = position, profiles
        self.terrain, self.cards, self.abilities = terrain, cards, abilities
        self.forces = {key: _document(each) for key, each in forces.items()}
        self.scenarios = {key: _document(each) for key, each in scenarios.items()}
        (piece,) = get_args(get_type_hints(position)["pieces"])
        self.piece: type[Piece] = piece if isinstance(piece, type) else Piece
        self.profile_spec: type[Profile] = get_type_hints(self.piece)["profile"]
        self.force_spec: type[Force[Any]] = Force.__class_getitem__(self.profile_spec)  # type: ignore[assignment]
        self.scenario_spec: type[Scenario] = type(next(iter(scenarios.values())))

    def profile(self, name: str, own: Iterable[Profile]) -> Profile:
        known = [*own, *self.profiles]
        for profile in known:
            if name_key(profile.name) == name_key(name):
                return profile
        raise unknown_name("profile", name, [profile.name for profile in known])

    def force(self, source: Source) -> Force[Any]:
        return validated(self.force_spec, document_of(source, "force", self.forces), "The force")

    def members(self, force: Force[Any]) -> list[Profile]:
        for problem in force.broken():
            raise BadInputError(problem)
        picked = [self.checked(self.profile(e.profile, force.profiles)) for e in force.fighters]
        return [
            p for p, entry in zip(picked, force.fighters, strict=True) for _ in range(entry.count)
        ]

    def checked(self, profile: Profile) -> Profile:
        for name in profile.abilities:
            if name not in self.abilities:
                raise unknown_name("ability", name, self.abilities)
        return profile

    def setup(self, picked: Source | None, forces: Sequence[Source] | None) -> Json:
        """Each force carries every profile that it uses, so that a record needs nothing else."""
        given = picked_scenario(picked, self.scenarios)
        scenario = self._scenario(document_of(given, "scenario", self.scenarios))
        documents = []
        for force in map(self.force, scenario.forces if forces is None else forces):
            used = {profile.name: profile for profile in self.members(force)}
            whole = [
                profile.model_dump(mode="json", exclude_none=True) for profile in used.values()
            ]
            documents.append(_document(force) | {"profiles": whole})
        return {
            "scenario": scenario.model_dump(mode="json", exclude_none=True),
            "forces": documents,
        }

    def opening(self, setup: Json) -> HexState:
        scenario, forces = self._scenario(setup.get("scenario")), setup.get("forces")
        sides = len(scenario.forces)
        if not isinstance(forces, list) or len(forces) != sides:
            raise BadInputError(f"{scenario.name} takes {sides} forces, one for each side.")
        read = [self.force(force) for force in forces]
        return self._opening(scenario, [each.name for each in read], list(map(self.members, read)))

    def duel(self, attacker: Profile, defender: Profile) -> HexState:
        bare = {"terrain": [], "starts": starts((0, 0), (0, 1))}
        scenario = self._scenario(next(iter(self.scenarios.values()))).model_copy(update=bare)
        return self._opening(scenario, [attacker.name, defender.name], [[attacker], [defender]])

    def _scenario(self, document: object) -> Scenario:
        return validated(self.scenario_spec, document, "The scenario")

    def _opening(
        self, scenario: Scenario, names: list[str], members: list[list[Profile]]
    ) -> HexState:
        board, pieces = Board(scenario, self.terrain), list[Piece]()
        taken = {hex_at(*start.at) for start in scenario.starts}
        if len(taken) < len(scenario.starts) or not taken <= board.open:
            raise BadInputError("starts: Each starting hex must be open, and be used only once.")
        for side, profiles in enumerate(members):
            places = [hex_at(*start.at) for start in scenario.starts if start.side == side]
            places += [
                p for p in board.ways_from(places[0], len(board.hexes), ()) if p not in taken
            ]
            if len(places) < len(profiles):
                raise BadInputError(f"starts: There is no room for all of {names[side]}.")
            taken.update(places[: len(profiles)])
            called = _told_apart([profile.name for profile in profiles])
            pieces += [
                self.piece(
                    number=len(pieces) + at,
                    name=called[at],
                    side=side,
                    profile=profile,
                    at=places[at],
                    health=profile.health,
                )
                for at, profile in enumerate(profiles)
            ]
        position = self.position(
            scenario=scenario,
            board=board,
            cards=self.cards,
            sides=tuple(_told_apart(names)),
            pieces=pieces,
            deck=new_deck(self.cards, len(names)),
        )
        for name, mark in marked(self.position, BySide).items():
            setattr(position, name, [mark.among[0] if isinstance(mark, Secret) else 0] * len(names))
        position.set_up()
        return HexState(position, [*(piece.profile for piece in pieces), *self.profiles])


def _document(spec: Force[Any] | Scenario) -> Json:
    return spec.model_dump(mode="json", exclude_defaults=True)


def _told_apart(names: list[str]) -> list[str]:
    counts, seen = Counter(names), Counter[str]()
    called = []
    for name in names:
        seen[name] += 1
        called.append(f"{name} {seen[name]}" if counts[name] > 1 else name)
    return called
