"""Finds a Tale, and checks that each of its chapters can be played."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from wartable.formats.content import document_of
from wartable.formats.parts.tales import Chronicle, Member
from wartable.formats.spec import validated
from wartable.formats.tales.script import Chapter, Tale
from wartable.kernel.errors import BadInputError
from wartable.kernel.parts import part_of
from wartable.kernel.ruleset import Ruleset, Source

# Room for a number, within the longest name.
_NAME_STEM = 75


def chronicle_of(ruleset: Ruleset) -> Chronicle:
    chronicle = part_of(ruleset, Chronicle)
    if chronicle is None:
        raise BadInputError(f"{ruleset.name} has no Tales.")
    return chronicle


def read_tale(ruleset: Ruleset, source: Source) -> Tale:
    """Raises one BadInputError, with every problem and its field."""
    chronicle = chronicle_of(ruleset)
    tale = validated(Tale, document_of(source, "Tale", chronicle.tales()), "The Tale")
    problems: list[str] = []
    company: list[Member] = []
    name = ""
    with _noted(problems, "company"):
        name, company = chronicle.members(tale.company)
    rivals: Source | None = None
    if tale.rivals is not None:
        with _noted(problems, "rivals"):
            band, members = chronicle.members(tale.rivals)
            rivals = chronicle.force(band, told_apart(members))
    for at, chapter in enumerate(tale.chapters if not problems else ()):
        with _noted(problems, f"chapters.{at}"):
            # The player picks who fights, so the whole company need not be within the limits.
            few = chronicle.force(name, company[:1])
            forces = forces_for(ruleset, chapter, few, rivals)
            ruleset.start(ruleset.prepare(chapter.scenario, forces, chronicle.settings, 0))
        for verdict, sequel in chapter.sequels():
            if sequel.joining is not None:
                with _noted(problems, f"chapters.{at}.{verdict}.joining"):
                    chronicle.force(name, company + chronicle.members(sequel.joining)[1])
    if problems:
        raise BadInputError(f"The Tale: {'; '.join(problems)}")
    return tale


def told_apart(members: Sequence[Member], others: Iterable[str] = ()) -> list[Member]:
    """With a number after each name that another of them has too, or one of the `others`."""
    taken, alike = set(others), Counter(member.name for member in members)
    named = []
    for member in members:
        name, number = member.name, 0
        while name in taken or alike[name] > 1:
            number += 1
            name = f"{member.name[:_NAME_STEM]} {number}"
        taken.add(name)
        named.append(member.model_copy(update={"name": name}))
    return named


def forces_for(
    ruleset: Ruleset, chapter: Chapter, company: Source, rivals: Source | None
) -> list[Source]:
    """The two sides of a chapter, in order."""
    enemy = chapter.enemy or rivals or _default_force(ruleset, chapter.scenario, 1 - chapter.side)
    return [enemy, company] if chapter.side else [company, enemy]


def _default_force(ruleset: Ruleset, scenario: Source, side: int) -> Source:
    scenarios = ruleset.catalogue().scenarios
    if isinstance(scenario, str):
        listed = document_of(scenario, "scenario", {s.id: {"forces": s.forces} for s in scenarios})
    else:
        listed = {"forces": scenarios[0].forces, **scenario}
    forces = listed["forces"]
    if not isinstance(forces, list | tuple) or len(forces) != 2:
        raise BadInputError("Its scenario must have two forces, one a side.")
    force: Source = forces[side]
    return force


@contextmanager
def _noted(problems: list[str], field: str) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        problems.append(f"{field}: {error}")
