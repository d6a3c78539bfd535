"""What every schema for users' data has in common, and how its complaints are worded."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler, StringConstraints, ValidationError

from wartable.formats.documents import LABEL_KEYS, unlabelled
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.registry import find_ruleset, is_ruleset, ruleset_ids

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class Hint:
    """How a field is read and shown, as in `skill: Annotated[int, Hint("Sk")]`.

    `headers` are what a column or a stat line may call it, besides its name and its title. Case,
    spaces and punctuation do not matter. The first is the book's abbreviation.
    """

    def __init__(
        self,
        *headers: str,
        # Shown after the value, and dropped from one that is read, such as '"' or "mm".
        unit: str = "",
        # Its text, or each item of its list, is the name of one of these.
        names: Literal["ability", "profile", "glyph", ""] = "",
        # It is a list of copies of the library's documents of this kind, such as "house-rule".
        copies: str = "",
        # A form keeps it out of the way until it is wanted.
        rare: bool = False,
        # A form does not show it, and a user's copy of a built-in profile does not have it.
        internal: bool = False,
    ) -> None:
        given: Json = {"headers": list(headers), "unit": unit, "names": names, "copies": copies}
        given |= {"rare": rare, "internal": internal}
        self._keys = {f"x-{key}": value for key, value in given.items() if value}

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Json:
        return {**handler(schema), **self._keys}


AnySpec = TypeVar("AnySpec", bound=Spec)


def validated(spec: type[AnySpec], data: Any, source: str) -> AnySpec:
    """Read data as a spec, or raise an error that lists every problem with its field."""
    if isinstance(data, dict) and not data.keys().isdisjoint(LABEL_KEYS):
        data = _without_labels(spec, data, source)
    try:
        return spec.model_validate(data)
    except ValidationError as invalid:
        problems = []
        for error in invalid.errors():
            field = ".".join(str(part) for part in error["loc"])
            cause = error["msg"].removeprefix("Value error, ")
            if error["type"] not in ("missing", "value_error", "extra_forbidden"):
                cause += f", not {repr(error['input'])[:60]}"
            problems.append(f"{field}: {cause}" if field else cause)
        raise BadInputError(f"{source}: {'; '.join(problems)}") from None


def _without_labels(spec: type[Spec], data: Json, source: str) -> Json:
    """A document may say what it is wherever it is given, as it may in a file."""
    own = {key: value for key, value in data.items() if key in spec.model_fields}
    labels = {key: value for key, value in data.items() if key not in own}
    said = str(labels.get("ruleset", "")).strip().lower()[:80]
    if said and not (is_ruleset(said) and _is_part_of(said, spec)):
        for ruleset_id in ruleset_ids():
            if _is_part_of(ruleset_id, spec):
                raise BadInputError(
                    f"{source} says that it is for {said!r}, and not for {ruleset_id!r}."
                )
    return own | unlabelled(labels)


def _is_part_of(ruleset_id: str, spec: type[Spec]) -> bool:
    package = type(find_ruleset(ruleset_id)).__module__.rpartition(".")[0]
    return spec.__module__.startswith(f"{package}.")
