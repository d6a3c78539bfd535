"""A party from one fight of a Tale to the next. Whoever fights on is at full Health."""

from collections.abc import Sequence

from wartable.formats.parts.tales import Casualty, Chronicle, Member
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.ruleset import Source
from wartable.rules.rounds.reading.forces import find_force
from wartable.rules.rounds.sequence.game import RoundsState


class RoundsChronicle(Chronicle[RoundsState]):
    game = "fight"

    def members(self, force: Source) -> tuple[str, list[Member]]:
        spec = find_force(force)
        if broken := spec.broken_limits():
            raise BadInputError(" ".join(broken))
        return spec.name, [
            Member(
                name=profile.name,
                role=profile.name,
                glyph=profile.glyph,
                data=profile.model_dump(mode="json", exclude_none=True),
            )
            for profile in spec.members()
        ]

    def force(self, name: str, members: Sequence[Member]) -> Json:
        """A figure is named after its profile, so each has a profile to itself."""
        return {
            "name": name,
            "characters": [{"profile": member.name} for member in members],
            "profiles": [member.data | {"name": member.name} for member in members],
        }

    def casualties(
        self, state: RoundsState, side: int, members: Sequence[Member]
    ) -> list[Casualty]:
        # The party comes first, with a seat each beside the game master's, and then its enemies.
        fight = state.fight
        figures = fight.figures[side * (len(fight.scenario.seats) - 1) :]
        return ["unhurt" if figure.health > 0 else "fallen" for figure in figures[: len(members)]]
