"""Roster cards, gathered from names and files, and the page that prints them."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from wartable.formats.parts.forces import RosterCard
from wartable.formats.user_files.kinds import FORCE, PROFILES
from wartable.formats.user_files.profiles import forces_part
from wartable.formats.user_files.reading import read_file
from wartable.formats.user_files.sources import is_path
from wartable.formats.user_files.writing import write_file
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.registry import find_ruleset, is_ruleset, ruleset_ids
from wartable.kernel.ruleset import Ruleset

BY_HAND = "No rule here: resolve it by hand."


@dataclass(frozen=True)
class Roster:
    ruleset: str
    name: str
    subtitle: str
    cards: Sequence[RosterCard]
    broken: Sequence[str] = ()


def rosters_of(names: Sequence[str], ruleset_id: str | None) -> list[Roster]:
    """`names` are forces and files, perhaps after a ruleset."""
    if ruleset_id is None and is_ruleset(names[0]):
        ruleset_id, *names = names
    ruleset = None if ruleset_id is None else find_ruleset(ruleset_id)
    if ruleset is not None and not names:
        return [_of_profiles(ruleset, "Built-in profiles", forces_part(ruleset).profiles())]
    return [_of_file(name, ruleset) if is_path(name) else _named(name, ruleset) for name in names]


def write_page(rosters: Sequence[Roster], path: Path) -> None:
    """One file that needs no other. It has the styles of the builder's own cards."""
    from jinja2 import Environment, PackageLoader

    if path.suffix.lower() not in (".html", ".htm"):
        raise BadInputError(f"Cards are written as a web page, so {path} should end in .html.")
    pages = Environment(
        loader=PackageLoader("wartable.app.library"), autoescape=True, trim_blocks=True
    )
    styles = (files("wartable") / "web" / "css" / "roster-cards.css").read_text("utf-8")
    page = pages.get_template("cards.html").render(rosters=rosters, styles=styles, by_hand=BY_HAND)
    write_file(path, page.encode())


def _named(name: str, ruleset: Ruleset | None) -> Roster:
    if ruleset is None:
        owners: dict[str, list[str]] = {}
        for ruleset_id in ruleset_ids():
            for force in find_ruleset(ruleset_id).catalogue().forces:
                owners.setdefault(force.id, []).append(ruleset_id)
        if name not in owners:
            raise unknown_name("ruleset or force", name, [*ruleset_ids(), *owners])
        if len(owners[name]) > 1:
            raise BadInputError(f"Name the ruleset of {name!r} first: {', '.join(owners[name])}.")
        ruleset = find_ruleset(owners[name][0])
    return _of_force(ruleset, forces_part(ruleset).force_named(name))


def _of_file(name: str, ruleset: Ruleset | None) -> Roster:
    reading = read_file(Path(name).expanduser(), ruleset)
    document, ruleset = reading.sound(), find_ruleset(reading.ruleset)
    if reading.kind == FORCE:
        return _of_force(ruleset, document)
    if reading.kind != PROFILES:
        raise BadInputError(f"{name} is a {reading.kind}. Cards are made of forces or profiles.")
    return _of_profiles(ruleset, document["name"], reading.profiles)


def _of_force(ruleset: Ruleset, force: Json) -> Roster:
    part = forces_part(ruleset)
    tally = part.tally(force)
    subtitle = ruleset.name + f" · {tally.points} points" * bool(tally.points)
    return Roster(ruleset.id, force["name"], subtitle, part.cards(force), tally.broken)


def _of_profiles(ruleset: Ruleset, name: str, profiles: Sequence[Json]) -> Roster:
    cards = [forces_part(ruleset).card(profile) for profile in profiles]
    return Roster(ruleset.id, name, ruleset.name, cards)
