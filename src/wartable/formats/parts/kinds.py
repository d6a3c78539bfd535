"""A kind of document that users bring, such as a force, a scenario or a Tale."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wartable.formats.spec import Spec
from wartable.kernel.json_data import Json


@dataclass(frozen=True)
class DocumentKind:
    """`check`, the library, import, export and the JSON Schemas work for every one of these."""

    # As in routes, and in a file's `document` key.
    name: str
    # Every document has a `name`, and may have a `summary`.
    spec: type[Spec] | None
    # Top-level keys that no other kind has, to tell a file that does not say what it is.
    marks: Sequence[str]
    # What the spec alone cannot check. It raises BadInputError, or gives warnings.
    check: Callable[[Json], Sequence[str]] = lambda _: ()
