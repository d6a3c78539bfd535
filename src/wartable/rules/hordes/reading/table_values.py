"""The rule options and table values that a scenario may change under `rules`."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from wartable.formats.changes import changes_in
from wartable.formats.spec import Name, Spec
from wartable.rules.hordes.model.editions import Edition
from wartable.rules.hordes.model.troops import TROOPS, Pace, Troop
from wartable.rules.hordes.model.values import SHEET_VALUES, Values
from wartable.rules.hordes.reading.profiles import find_troop


def _modifier(default: int, title: str) -> Any:
    return Field(default, ge=-6, le=6, title=title)


def _pace(title: str, least: int = 100) -> Any:
    return Field(None, ge=least, le=2400, title=title)


class TroopChange(Spec):
    """What is left out stays as the troop table has it."""

    troop: Annotated[Name, AfterValidator(lambda name: find_troop(name).id)]
    v_foot: int | None = Field(None, ge=0, le=12, title="Factor against foot")
    v_others: int | None = Field(None, ge=0, le=12, title="Factor against others")
    road: int | None = _pace("Move by road")
    good: int | None = _pace("Move in good going")
    bad: int | None = _pace("Move in bad going", 0)
    river: int | None = _pace("Move in a river")

    def applied(self, troop: Troop) -> Troop:
        was = troop.pace
        paces = [(self.road, was.road), (self.good, was.good), (self.bad, was.bad)]
        paces.append((self.river, was.river))
        pace = Pace(*(int(old) if new is None else new for new, old in paces))
        v_foot = troop.factors[0] if self.v_foot is None else self.v_foot
        v_others = troop.factors[1] if self.v_others is None else self.v_others
        return troop.amended(was if troop.stronghold else pace, None, (v_foot, v_others))

    def text(self) -> str:
        fields = type(self).model_fields
        changed = [f"{fields[k].title} {v}".lower() for k, v in self if isinstance(v, int)]
        return f"House rule. {TROOPS[self.troop].name}: {', '.join(changed) or 'no change'}."


class RulesSpec(Spec):
    rulebook: bool = Field(False, title="Rulebook corrections")
    terrain_limits: bool = Field(True, title="The limits on a battlefield's terrain")

    general: int = _modifier(SHEET_VALUES.general, "For the general")
    rear_support: int = _modifier(SHEET_VALUES.rear_support, "For rear support")
    uphill: int = _modifier(SHEET_VALUES.uphill, "For being uphill")
    river_bank: int = _modifier(SHEET_VALUES.river_bank, "For defending a river bank")
    outflanked: int = _modifier(SHEET_VALUES.outflanked, "For each overlap, flank or rear")
    hindered: int = _modifier(SHEET_VALUES.hindered, "For bad going and its like")
    cover: int = _modifier(SHEET_VALUES.cover, "For cover")
    warded: int = _modifier(SHEET_VALUES.warded, "For a ward against spells")
    command_range: float = Field(
        SHEET_VALUES.command_range, ge=100, le=4000, title="Command range in paces"
    )
    hidden_command_range: float = Field(
        SHEET_VALUES.hidden_command_range, ge=100, le=4000, title="Command range out of sight"
    )
    troops: list[TroopChange] = Field([], max_length=2 * len(TROOPS))

    def made(self) -> Values:
        values = Values()
        for key, value in self:
            if hasattr(values, key):
                setattr(values, key, value)
        values.hidden_command_range = min(values.hidden_command_range, values.command_range)
        return values

    def over(self, edition: Edition) -> Edition:
        troops = dict(edition.troops)
        for change in self.troops:
            troops[change.troop] = change.applied(troops[change.troop])
        return type(edition)(troops)

    def changes(self) -> list[str]:
        return [*changes_in(self), *(change.text() for change in self.troops)]
