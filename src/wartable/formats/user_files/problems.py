"""What is wrong with a document, worded for the person who wrote it."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from difflib import get_close_matches
from functools import cache

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from wartable.formats.columns import columns_of
from wartable.formats.limits import MAX_PROBLEMS
from wartable.formats.spec import Spec
from wartable.kernel.json_data import Json

TOO_MANY = f"There are over {MAX_PROBLEMS:,} problems, so the rest were not looked into."
_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "yes or no",
    "list": "a list",
    "tuple": "a list",
    "dict": "a table of fields",
    "model": "a table of fields",
}
_BOUNDS = {
    "string_type": "text",
    "greater_than_equal": "at least {ge:g}",
    "greater_than": "more than {gt:g}",
    "less_than_equal": "at most {le:g}",
    "less_than": "less than {lt:g}",
    "literal_error": "{expected}",
    "enum": "{expected}",
}
_SIZES = {
    "missing": "is missing",
    "string_too_short": "is empty",
    "string_too_long": "is longer than the limit of {max_length:,} characters",
    "too_short": "needs at least {min_length}",
    "too_long": "has {actual_length} items, and the limit is {max_length:,}",
}


@dataclass(frozen=True)
class Problem:
    message: str
    # Such as "row 4". Empty for the file as a whole.
    where: str = ""
    # The path of keys to the value at fault, such as "abilities.1".
    field: str = ""
    # For an unknown name: the nearest that is known.
    likely: str = ""
    # It is an unknown ability, which could be kept as a trait.
    keepable: bool = False

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message

    def to_json(self) -> Json:
        return {key: value for key, value in asdict(self).items() if value or key == "where"}


def problems_in(spec: type[Spec], invalid: ValidationError) -> list[Problem]:
    errors = invalid.errors(include_url=False)
    problems = [_problem(spec, error) for error in errors[:MAX_PROBLEMS]]
    return problems + [Problem(TOO_MANY)] * (len(errors) > MAX_PROBLEMS)


def did_you_mean(word: str, known: Iterable[str], cutoff: float = 0.7) -> str:
    """A sentence to add to a message, or nothing."""
    by_lowercase = {name.lower(): name for name in known}
    close = get_close_matches(word.lower()[:80], by_lowercase, n=1, cutoff=cutoff)
    return f" Did you mean {by_lowercase[close[0]]!r}?" if close else ""


@cache
def vocabulary(spec: type[Spec]) -> frozenset[str]:
    """The names of its fields, at any depth."""
    schema = spec.model_json_schema()
    tables = [schema, *schema.get("$defs", {}).values()]
    return frozenset(key for table in tables for key in table.get("properties", ()))


def _problem(spec: type[Spec], error: ErrorDetails) -> Problem:
    field = ".".join(map(str, error["loc"]))
    label = next((column.label for column in columns_of(spec) if column.key == field), field)
    kind, context = error["type"], error.get("ctx", {})
    if kind == "value_error":
        cause = error["msg"].removeprefix("Value error, ")
        cause = cause[:1].upper() + cause[1:] + "." * (cause[-1:] not in ".?")
        raised = context.get("error")
        is_named = hasattr(raised, "likely") or label.lower() in cause.lower()
        message = cause if is_named or field.startswith("abilities") else f"{label}: {cause}"
        keepable = getattr(raised, "what", "") == "ability" and "traits" in spec.model_fields
        return Problem(message, "", field, getattr(raised, "likely", ""), keepable)
    if kind == "extra_forbidden":
        key = str(error["loc"][-1])
        hint = did_you_mean(key, sorted(vocabulary(spec) - {key}))
        return Problem(f"There is no field called {field[:80]!r}.{hint}", field=field)
    label = label or "It"
    if kind in _SIZES:
        return Problem(f"{label} {_SIZES[kind].format(**context)}.", field=field)
    given = repr(error["input"])[:60]
    wanted = _BOUNDS[kind].format(**context) if kind in _BOUNDS else _WANTED.get(kind.split("_")[0])
    if wanted is None:
        return Problem(f"{label}: {error['msg']}, not {given}.", field=field)
    return Problem(f"{label} must be {wanted[:200]}, not {given}.", field=field)
