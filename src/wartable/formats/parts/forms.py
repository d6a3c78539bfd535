"""The terms in which a ruleset describes a form over one of its documents.

The browser edits the document itself, so a form needs no code of the ruleset's own.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, NotRequired, TypedDict

from wartable.formats.spec import Spec

Value = str | int | float | bool

_TYPES: dict[str, Literal["flag", "integer", "number", "text"]] = {
    "boolean": "flag",
    "integer": "integer",
    "number": "number",
    "string": "text",
}


class Pick(TypedDict):
    value: Value
    label: str


class Input(TypedDict):
    """One value of a document."""

    # A path of keys and list places, as in "froth.0" or "rules.charge_bonus".
    key: str
    label: str
    # "choices" is a list of any of the picks. A "force" is a built-in force's id or a force's
    # document, and a "profile" is one of the picks or a profile's document: for both of those the
    # user's own are offered too.
    type: Literal[
        "text", "prose", "integer", "number", "flag", "choice", "choices", "force", "profile"
    ]
    # What the ruleset assumes when the key is absent. With none, the input may be left empty.
    default: NotRequired[Value]
    least: NotRequired[float]
    most: NotRequired[float]
    picks: NotRequired[list[Pick]]
    help: NotRequired[str]
    # It is shown only while each of these keys beside it has one of the values.
    when: NotRequired[dict[str, list[Value]]]
    # Its picks are the names of the items in these lists of a scenario, as "tasks.name".
    names: NotRequired[list[str]]


class Section(TypedDict):
    label: str
    inputs: list[Input]
    help: NotRequired[str]
    # It starts folded away, as a long table of house rules should.
    folded: NotRequired[bool]


def picks(values: Iterable[str]) -> list[Pick]:
    """Picks labelled by their values: "deep-water" shows as "Deep water"."""
    return [
        {"value": value, "label": value[:1].upper() + value[1:].replace("-", " ")}
        for value in values
    ]


def whole(key: str, label: str, default: int, least: int, most: int, note: str = "") -> Input:
    made = Input(key=key, label=label, type="integer", default=default, least=least, most=most)
    if note:
        made["help"] = note
    return made


def labelled(labels: Mapping[str, str]) -> list[Pick]:
    """Picks from the label of each value."""
    return [
        {"value": value, "label": label[:1].upper() + label[1:]} for value, label in labels.items()
    ]


def choice(key: str, label: str, among: list[Pick]) -> Input:
    """The first is the default."""
    return Input(key=key, label=label, type="choice", default=among[0]["value"], picks=among)


def inputs_of(spec: type[Spec], prefix: str = "") -> list[Input]:
    """An input for each flag, number and text of a spec that has been given a title."""
    inputs = []
    for key, schema in spec.model_json_schema()["properties"].items():
        field = spec.model_fields[key]
        plain = schema.get("anyOf", [schema])[0]
        if field.title and plain.get("type") in _TYPES:
            made = Input(key=prefix + key, label=field.title, type=_TYPES[plain["type"]])
            if "minimum" in plain:
                made["least"], made["most"] = plain["minimum"], plain["maximum"]
            if schema.get("default") is not None:
                made["default"] = schema["default"]
            inputs.append(made)
    return inputs
