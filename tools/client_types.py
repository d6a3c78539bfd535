"""Writes the browser's types from the server's OpenAPI document.

    PYTHONPATH=src python -m tools.client_types [--check]

With --check it writes nothing, and fails if the file is out of date.
"""

import argparse
import json
import re
import sys
import textwrap
from dataclasses import is_dataclass
from functools import cache, reduce
from operator import or_
from pathlib import Path
from tempfile import TemporaryDirectory
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import typing_extensions
from pydantic import ConfigDict, TypeAdapter

from wartable.app.games import Games
from wartable.app.store import Store
from wartable.server.app import create_app
from wartable.server.hosting import Hosting
from wartable.server.reply_types import REPLY_TYPES

TARGET = Path(__file__).parents[1] / "src" / "wartable" / "web" / "js" / "api-types.d.ts"
HEADING = "// Made by `make types` from the server's OpenAPI document. Do not edit it.\n"
# The requests' bodies that the browser builds.
BODIES = ("Recipe", "Plan")
# It keeps a reply's type apart from a body of the same name.
REPLY = "reply."
PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}

Schema = dict[str, Any]


def describable(kind: Any) -> Any:
    """The same type as pydantic takes it: before Python 3.12, it refuses typing's TypedDict."""
    if isinstance(kind, dict):
        return _table("Wrapper", kind)
    if is_typeddict(kind) or is_dataclass(kind):
        return _named_table(kind)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal or not arguments:
        return kind
    inner = tuple(map(describable, arguments))
    if origin in (Union, UnionType):
        return reduce(or_, inner)
    return origin[inner if len(inner) > 1 else inner[0]]


@cache
def _named_table(kind: type) -> Any:
    return _table(kind.__name__, get_type_hints(kind, include_extras=True))


def _table(name: str, fields: dict[str, Any]) -> Any:
    table = typing_extensions.TypedDict(name, {k: describable(v) for k, v in fields.items()})
    table.__pydantic_config__ = ConfigDict(extra="forbid")
    return table


def openapi() -> Schema:
    """What FastAPI knows of the routes, with the type of each one's reply."""
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        document = create_app(Games(store), Hosting("no key")).openapi()
        store.close()
    for route, kind in REPLY_TYPES.items():
        template = f"#/components/schemas/{REPLY}{{model}}"
        schema = TypeAdapter(describable(kind)).json_schema(ref_template=template)
        tables = schema.pop("$defs", {})
        if is_typeddict(kind):
            tables[kind.__name__], schema = schema, {"$ref": template.format(model=kind.__name__)}
        for name, table in tables.items():
            if document["components"]["schemas"].setdefault(REPLY + name, table) != table:
                raise SystemExit(f"Two different reply types are named {name}.")
        method, path = route.split()
        operation = (
            document["paths"].setdefault(f"/api/v1/{path}", {}).setdefault(method.lower(), {})
        )
        responses = operation.setdefault("responses", {})
        responses["201" if "201" in responses else "200"] = {
            "description": "Success",
            "content": {"application/json": {"schema": schema}},
        }
    return document


def type_name(component: str) -> str:
    return component.removeprefix(REPLY) if component.startswith(REPLY) else f"{component}Body"


def typescript(schema: Schema) -> str:
    if "$ref" in schema:
        return type_name(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " | ".join(dict.fromkeys(map(typescript, schema["anyOf"])))
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(typescript, schema['prefixItems']))}]"
    if "items" in schema:
        item = typescript(schema["items"])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if "properties" in schema:
        required = schema.get("required", ())
        fields = (
            f"{key}{'' if key in required else '?'}: {typescript(field)}"
            for key, field in schema["properties"].items()
        )
        return f"{{ {'; '.join(fields)} }}"
    if schema.get("type") == "object":
        values = schema.get("additionalProperties")
        return f"Record<string, {typescript(values) if isinstance(values, dict) else 'any'}>"
    return "null" if schema.get("type") == "null" else PLAIN.get(schema.get("type", ""), "any")


def declarations(document: Schema) -> str:
    schemas = document["components"]["schemas"]
    wanted = [*BODIES, *(name for name in schemas if name.startswith(REPLY))]
    for name in wanted:
        used = re.findall(r"/schemas/([\w.]+)", json.dumps(schemas[name]))
        wanted += [one for one in dict.fromkeys(used) if one not in wanted]
    lines = sorted(f"export type {type_name(n)} = {typescript(schemas[n])};" for n in wanted)
    wrapper = textwrap.TextWrapper(100, subsequent_indent="  ", break_on_hyphens=False)
    return HEADING + "".join(f"{wrapper.fill(line)}\n" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    text = declarations(openapi())
    if not parser.parse_args().check:
        TARGET.write_text(text, "utf-8", newline="\n")
    elif TARGET.read_text("utf-8") != text:
        sys.exit(f"{TARGET.name} is out of date. Run `make types`.")


if __name__ == "__main__":
    main()
