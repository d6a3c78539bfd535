"""The kinds of document that a ruleset takes, and their JSON Schemas."""

from functools import cache
from typing import Any

from pydantic import Field, create_model

from wartable.formats.columns import resolved
from wartable.formats.documents import VERSION
from wartable.formats.limits import MAX_PROFILES
from wartable.formats.parts.forces import Forces
from wartable.formats.parts.kinds import DocumentKind
from wartable.formats.spec import Name, Prose, Spec
from wartable.formats.tales import kinds as tale_kinds
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.parts import part_of
from wartable.kernel.ruleset import Ruleset

PROFILES = "profiles"
FORCE = "force"
SCENARIO = "scenario"


@cache
def kinds_of(ruleset: Ruleset) -> dict[str, DocumentKind]:
    kinds = list(tale_kinds.kinds(ruleset))
    part = part_of(ruleset, Forces)
    if part is not None:
        kinds += [
            DocumentKind(FORCE, part.force_spec, (part.entries,)),
            DocumentKind(PROFILES, _list_spec(part.profile_spec), ()),
        ]
    return {kind.name: kind for kind in kinds}


def find_kind(ruleset: Ruleset, name: str) -> DocumentKind:
    kinds = kinds_of(ruleset)
    if name not in kinds:
        raise unknown_name(f"kind of {ruleset.id} document", name, kinds)
    return kinds[name]


def schema_of(ruleset: Ruleset, kind: str) -> Json:
    """For editors. It describes a file as Wartable writes it; the readers take much more."""
    spec = find_kind(ruleset, kind).spec
    if spec is None:
        raise BadInputError(f"{ruleset.name} has no schema for a {kind}.")
    schema = spec.model_json_schema()
    labels = {
        "$schema": {"type": "string"},
        "ruleset": {"const": ruleset.id},
        "document": {"const": kind},
        "version": {"const": VERSION},
        "order": {"type": "number", "description": "Places a built-in file among its like."},
    }
    if kind == PROFILES:
        labels |= _shared_fields(schema)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **schema,
        "title": f"{ruleset.name}: {kind}",
        "properties": labels | schema.get("properties", {}),
    }


def _shared_fields(schema: Json) -> Json:
    """Beside a list, a field that a profile may leave out is the default for all of them."""
    profile = resolved(schema["properties"][PROFILES]["items"], schema["$defs"])
    fields = profile["properties"].items()
    return {key: field for key, field in fields if key not in profile.get("required", ())}


@cache
def _list_spec(profile: Any) -> type[Spec]:
    return create_model(
        "Profiles",
        __base__=Spec,
        __doc__="A list of profiles.",
        name=(Name, "Profiles"),
        summary=(Prose, ""),
        profiles=(list[profile], Field(max_length=MAX_PROFILES)),
    )
