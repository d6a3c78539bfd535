"""Armies from one battle of a Tale to the next. If the general is lost, another takes command."""

from collections.abc import Sequence

from wartable.formats.parts.tales import Casualty, Chronicle, Member
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.ruleset import Source
from wartable.rules.hordes.display.pieces import GLYPHS
from wartable.rules.hordes.model.element import Status
from wartable.rules.hordes.model.troops import TROOPS
from wartable.rules.hordes.reading.armies import NEVER_GENERALS, read_army
from wartable.rules.hordes.sequence.game import HordesState

_FALLEN = (Status.DESTROYED, Status.ENSORCELLED)


class HordesChronicle(Chronicle[HordesState]):
    def members(self, force: Source) -> tuple[str, list[Member]]:
        army = read_army(force)
        members = []
        for entry in sorted(army.elements, key=lambda entry: not entry.general):
            troops = entry.model_dump(
                mode="json", exclude={"count", "general", "title"}, exclude_defaults=True
            )
            member = Member(
                name=entry.title[:80] or entry.standard.name,
                role=entry.standard.name,
                glyph=GLYPHS[entry.troop],
                points=entry.standard.ap,
                data={"people": army.people, "troops": troops},
            )
            members += [member] * entry.count
        return army.name, members

    def force(self, name: str, members: Sequence[Member]) -> Json:
        general = _general_of(name, members)
        return {
            "name": name,
            "people": members[0].data["people"],
            "elements": [
                {"troop": f"element {at}", "title": member.name, "general": at == general}
                for at, member in enumerate(members)
            ],
            "profiles": [
                {"name": f"element {at}", **member.data["troops"]}
                for at, member in enumerate(members)
            ],
        }

    def casualties(
        self, state: HordesState, side: int, members: Sequence[Member]
    ) -> list[Casualty]:
        # The stronghold is numbered first, and then the general.
        _, general, *others = (e for e in state.battle.elements if e.side == side)
        others.insert(_general_of("", members), general)
        return ["fallen" if element.status in _FALLEN else "unhurt" for element in others]


def _general_of(army: str, members: Sequence[Member]) -> int:
    for at, member in enumerate(members):
        if TROOPS[member.data["troops"]["troop"]].kind not in NEVER_GENERALS:
            return at
    raise BadInputError(f"None of these can be the general of {army}.")
