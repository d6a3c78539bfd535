"""`wartable schema`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from wartable.cli.common import RulesetName
from wartable.kernel.errors import BadInputError
from wartable.kernel.registry import find_ruleset


def command(
    ruleset: RulesetName,
    kind: Annotated[
        str | None, typer.Argument(metavar="[KIND]", help="Such as profiles, force or scenario.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write RULESET-KIND.schema.json files.")
    ] = None,
) -> None:
    """Give the JSON Schema of a kind of file, for an editor to complete and check it by."""
    from wartable.formats.user_files.kinds import kinds_of, schema_of
    from wartable.formats.user_files.writing import write_file

    rules = find_ruleset(ruleset)
    kinds = [kind] if kind else [name for name, one in kinds_of(rules).items() if one.spec]
    if out is None and not kind:
        raise BadInputError(f"Name a kind ({', '.join(kinds)}), or write them all with --out DIR.")
    for name in kinds:
        text = json.dumps(schema_of(rules, name), indent=2)
        if out is None:
            typer.echo(text)
        else:
            path = out / f"{rules.id}-{name}.schema.json"
            write_file(path, f"{text}\n".encode())
            typer.echo(f"Wrote {path}.")
