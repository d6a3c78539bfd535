"""A figure's sheet: all that the game master can change about it, and how."""

from copy import deepcopy
from functools import cache

from wartable.formats.spec import Spec, validated
from wartable.kernel.decision import NO_PIECE
from wartable.kernel.errors import IllegalChoiceError
from wartable.kernel.json_data import Json
from wartable.kernel.script import Script
from wartable.rules.rounds.actions.effects import lay_low
from wartable.rules.rounds.actions.lasting import ALL_FIGHT, bestow, let_lapse, set_against
from wartable.rules.rounds.model.action import Condition
from wartable.rules.rounds.model.fight import FIRST_HIDDEN, Fight
from wartable.rules.rounds.model.figure import ENEMIES, MASTER_SEAT, NO_SLOT, PARTY, Figure, Mark
from wartable.rules.rounds.model.profile import Profile
from wartable.rules.rounds.reading.actions import ActionSpec
from wartable.rules.rounds.reading.profiles import ProfileSpec, built_in_profiles
from wartable.sdk.game_master import Field, Value

NONE = "none"
_NEW_ACTION = "A new action"
_SIDES = ["the party", "the enemies"]
_PROFILE = {
    "health": "Full Health",
    "defence": "Defence",
    "will": "Will",
    "armour": "Armour",
    "speed": "Speed",
    "size": "Size",
    "band": "Band",
    "tells": "Declares",
    "glyph": "Emblem",
}
_ACTION = {
    "name": "Called",
    "timing": "Takes",
    "turns": "Turns, if multi-Turn",
    "spell_dice": "Spell Dice spent",
    "uses": "Uses (0: any)",
    "target": "Affects",
    "range": "Range",
    "area": "Area",
    "roll": "Rolls against",
    "bonus": "Bonus",
    "damage": "Damage",
    "half_on_miss": "Half on a miss",
    "heal": "Heals",
    "push": "Pushes",
    "duration": "Duration",
    "concentration": "Concentration",
}
_MOVE = {"name": "Called", "timing": "Takes", "uses": "Uses (0: any)", "move": "Times its Speed"}


def spec_fields(
    spec: type[Spec], document: Json, labels: dict[str, str], prefix: str, heading: str
) -> list[Field]:
    """Fields for some of a document's values, with the bounds and choices of its schema."""
    fields = []
    for key, label in labels.items():
        schema = _properties(spec)[key]
        value = float(document[key]) if schema["type"] == "number" else document[key]
        bounds = schema.get("minimum", 0), schema.get("maximum", 0)
        fields.append(
            Field(prefix + key, label, value, *bounds, 1, schema.get("enum", ()), heading)
        )
    return fields


@cache
def _properties(spec: type[Spec]) -> Json:
    properties: Json = spec.model_json_schema()["properties"]
    return properties


@cache
def _built_in_actions() -> dict[str, Json]:
    played = [ProfileSpec(**profile).played() for profile in built_in_profiles()]
    return {action["name"]: action for profile in played for action in profile["actions"]}


def _known_actions(fight: Fight) -> dict[str, Json]:
    profiles = fight.scenario.profiles + [figure.profile for figure in fight.figures]
    own = {action.name: action.document for profile in profiles for action in profile.actions}
    return _built_in_actions() | own


def _known_conditions(fight: Fight) -> dict[str, Json]:
    conditions = [action.get("condition") for action in _known_actions(fight).values()]
    return {c["name"]: c for c in conditions if c and not c["feud"]}


def _seats(fight: Fight) -> dict[str, int]:
    seats = enumerate(fight.scenario.seats)
    return {f"{name}'s player": seat for seat, name in seats if seat != MASTER_SEAT}


def sheet_of(fight: Fight, figure: Figure) -> list[Field]:
    profile, is_hidden = figure.profile, figure.number >= FIRST_HIDDEN
    fields = [
        Field("health", "Health", figure.health, int(is_hidden), profile.health),
        Field("spell_dice", "Spell Dice", figure.spell_dice),
        Field("name", "Name", figure.name),
    ]
    if is_hidden:
        fields.append(
            Field("springs", "Springs in Round (0: on your word)", figure.springs, 0, 200)
        )
    elif figure.standing:
        fields += _standing(fight, figure)
    fields += spec_fields(ProfileSpec, profile.document, _PROFILE, "profile.", "Profile")
    known = {action.name for action in profile.actions}
    learnable = [NONE, _NEW_ACTION, *sorted(set(_known_actions(fight)) - known)]
    fields.append(Field("learn", "Learns", NONE, choices=learnable, heading="Profile"))
    conditions = _known_conditions(fight)
    for slot, action in enumerate(profile.actions):
        prefix, heading = f"action.{slot}.", f"Action: {action.name}"
        labels = _MOVE if action.moves else _ACTION
        fields += spec_fields(ActionSpec, action.document, labels, prefix, heading)
        if not action.moves:
            name = NONE if action.condition is None else action.condition.name
            choices = list(dict.fromkeys([NONE, name, *sorted(conditions)]))
            fields.append(
                Field(f"{prefix}condition", "Leaves", name, choices=choices, heading=heading)
            )
        if action.uses:
            fields.append(Field(f"used.{slot}", "Used so far", figure.used[slot], heading=heading))
        fields.append(Field(f"{prefix}known", "Known", True, heading=heading))
    return fields


def _standing(fight: Fight, figure: Figure) -> list[Field]:
    rules, rival = fight.rules, fight.rival_of(figure)
    conditions = [NONE, *sorted(_known_conditions(fight))]
    fields = [Field("bear", "Becomes", NONE, choices=conditions)]
    fields += [
        Field(f"mark.{at}", f"Rounds {mark.condition.name}", max(1, mark.left), 0, ALL_FIGHT)
        for at, mark in enumerate(figure.marks)
        if mark.rival == NO_PIECE
    ]
    turn = "This Turn"
    fields += [
        Field("waiting", "Still to take", figure.waiting, heading=turn),
        Field("instants", "Instants spent", figure.instants, 0, rules.instants, heading=turn),
        Field("saves", "Saves spent", figure.saves, 0, rules.saves, heading=turn),
        Field("whole_turn", "Whole Turn spent", figure.whole_turn, heading=turn),
    ]
    allies = [
        f.name for f in fight.figures if f.standing and f.side == figure.side and f is not figure
    ]
    foe, whose = NONE if rival == NO_PIECE else fight.figures[rival].name, "Allegiance"
    fields.append(Field("side", "Fights for", _SIDES[figure.side], choices=_SIDES, heading=whose))
    fields.append(
        Field("rival", "Is fighting its ally", foe, choices=[NONE, *allies], heading=whose)
    )
    if figure.side == PARTY:
        seats = _seats(fight)
        own = next(name for name, seat in seats.items() if seat == figure.seat)
        fields.append(Field("seat", "Run by", own, choices=list(seats), heading=whose))
    return fields


def change_sheet(fight: Fight, figure: Figure, field: str, value: Value) -> None:
    section, _, rest = field.partition(".")
    if section in ("profile", "action", "learn"):
        _rewrite(fight, figure, section, rest, value)
    elif section == "mark":
        old = figure.marks[int(rest)]
        marks = [mark.lasting(int(value)) if mark is old else mark for mark in figure.marks]
        figure.marks = marks if value else [mark for mark in figure.marks if mark is not old]
    elif section == "used":
        figure.used = [int(value) if at == int(rest) else n for at, n in enumerate(figure.used)]
    elif field == "bear":
        condition = Condition(_known_conditions(fight)[str(value)])
        bestow(figure, Mark(condition, figure.number, NO_SLOT, ALL_FIGHT, False, NO_PIECE))
    elif field in ("side", "rival", "seat"):
        _change_allegiance(fight, figure, field, str(value))
    elif field == "name":
        _rename(fight, figure, str(value))
    elif field == "health" and not value:
        fell(fight, figure)
    else:
        setattr(figure, field, value)


def fell(fight: Fight, figure: Figure) -> None:
    lay_low(figure)
    let_lapse(fight, Script([]), figure)


def _rename(fight: Fight, figure: Figure, name: str) -> None:
    if not 0 < len(name) <= 80:
        raise IllegalChoiceError("A name has from 1 to 80 characters.")
    if any(other.name == name and not other.gone for other in fight.figures):
        raise IllegalChoiceError(f"Someone is called {name} already.")
    figure.name = name


def _change_allegiance(fight: Fight, figure: Figure, field: str, value: str) -> None:
    if field == "seat":
        figure.seat = _seats(fight)[value]
        return
    _make_peace(fight, figure)
    if field == "side":
        figure.side = _SIDES.index(value)
        figure.seat = MASTER_SEAT if figure.side == ENEMIES else 0
        figure.forget_plans()
    elif value != NONE:
        rival = next(f for f in fight.figures if f.name == value and f.standing)
        _make_peace(fight, rival)
        set_against(figure, rival)


def _make_peace(fight: Fight, figure: Figure) -> None:
    figure.marks = [mark for mark in figure.marks if mark.rival == NO_PIECE]
    figure.follows = NO_PIECE
    for other in fight.figures:
        other.marks = [mark for mark in other.marks if mark.rival != figure.number]
        if other.follows == figure.number:
            other.follows = NO_PIECE


def _rewrite(fight: Fight, figure: Figure, section: str, path: str, value: Value) -> None:
    """Give the figure a changed profile of its own."""
    old, document = figure.profile, deepcopy(figure.profile.document)
    actions = document["actions"]
    if section == "profile":
        document[path] = value
    elif section == "learn":
        blank = {"name": f"Action {len(actions) + 1}", "roll": "defence", "damage": "1d6"}
        actions.append(blank if value == _NEW_ACTION else _known_actions(fight)[str(value)])
    else:
        slot, _, key = path.partition(".")
        _edit_action(fight, actions, int(slot), key, value)
    spec = validated(ProfileSpec, document, figure.name)
    # Not `played`, which would bring back a common action that has been taken away.
    figure.profile = profile = Profile(spec.model_dump(mode="json", exclude_none=True))
    if figure.standing:
        figure.health = min(profile.health, figure.health + max(0, profile.health - old.health))
    used = dict(zip((action.name for action in old.actions), figure.used, strict=True))
    figure.used = [used.get(action.name, 0) for action in profile.actions]
    if section == "action":
        _forget(fight, figure, int(path.partition(".")[0]), len(actions) < len(old.actions))


def _edit_action(fight: Fight, actions: list[Json], slot: int, key: str, value: Value) -> None:
    if key == "known":
        del actions[slot]
    elif key != "condition":
        actions[slot][key] = value
    elif value == NONE:
        actions[slot] |= {"condition": None, "concentration": False}
    else:
        actions[slot]["condition"] = _known_conditions(fight)[str(value)]


def _forget(fight: Fight, figure: Figure, slot: int, is_removed: bool) -> None:
    """Drop what the figure meant to do with an action that has changed, or with those after it."""
    figure.forget_plans()
    work = figure.work
    if work is not None and (work.slot == slot or (is_removed and work.slot > slot)):
        figure.work, figure.progress = None, 0
    for bearer in fight.figures if is_removed else ():
        bearer.marks = [m for m in bearer.marks if m.source != figure.number or m.slot < slot]
