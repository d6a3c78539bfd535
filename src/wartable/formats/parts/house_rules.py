"""House rules that are made in a form, with no code, such as a modifier under a condition.

Each is a small document: `kind`, `name` and the values of its kind's form. A profile holds its own
in full, as a list under `house_rules`, so a force, a set-up and a record need nothing else.
"""

from abc import ABC, abstractmethod
from typing import ClassVar, TypedDict

from wartable.formats.parts.forms import Section
from wartable.formats.spec import Spec
from wartable.kernel.json_data import Json
from wartable.kernel.parts import Part


class RuleKind(TypedDict):
    # The document's `kind`, such as "ability".
    kind: str
    label: str
    help: str
    # The form, but for `name`.
    sections: list[Section]
    # A valid rule of this kind, which a new one starts as.
    example: Json


class HouseRules(Part, ABC):
    # The schema of a rule's document, to publish for text editors.
    spec: ClassVar[type[Spec] | None] = None

    @abstractmethod
    def kinds(self) -> list[RuleKind]: ...

    @abstractmethod
    def summary(self, rule: Json) -> str:
        """What it does, in a sentence or two for a card. Raises BadInputError if it is faulty."""
