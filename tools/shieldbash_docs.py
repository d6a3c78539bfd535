"""Renew the generated parts of the Shieldbash pages: `python -m tools.shieldbash_docs`."""

import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from tools.shieldbash_points import ABILITY_PRICES
from wartable.formats.content import glossary_sections
from wartable.rules.shieldbash.reading import library
from wartable.rules.shieldbash.reading.battlefield import KINDS
from wartable.rules.shieldbash.reading.profiles import ProfileSpec

FOLDER = Path(__file__).parents[1] / "docs" / "rules"
PAGES = [FOLDER / "shieldbash.md", FOLDER / "shieldbash-content.md"]
_PART = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(heads: str, rows: Iterable[Iterable[object]]) -> str:
    lines = [f"| {heads} |", "|---" * (heads.count("|") + 1) + "|"]
    lines += [f"| {' | '.join(map(str, row))} |" for row in rows]
    return "\n".join(lines) + "\n"


def reference() -> str:
    return "\n".join(
        f"### {title}\n\n" + table("Rule | Summary", ((f"**{n}**", t) for n, t in rules.items()))
        for title, rules in glossary_sections(library.PACKAGE).items()
    )


def scenarios() -> str:
    rows = []
    for key, scenario in library.scenario_files().items():
        aims: dict[bool, dict[str, None]] = {True: {}, False: {}}
        for objective in scenario["objectives"]:
            aims[objective.get("primary", False)][objective["name"]] = None
        about = f"**{scenario['name']}.** {scenario['summary']}"
        rows.append([f"`{key}`", about, *map("; ".join, aims.values()), scenario["rounds"]])
    return table("Id | Scenario | Primary | Secondary | Rounds", rows)


def warbands() -> str:
    rows = []
    for key, force in library.force_files().items():
        entries = []
        for entry in force["fighters"]:
            text = " and ".join([entry["profile"], *entry.get("passengers", [])])
            text += f" on a {entry['riding']}" if "riding" in entry else ""
            entries.append(text + (f" ({entry['count']})" if "count" in entry else ""))
        rows.append([f"`{key}`", force["name"], ", ".join(entries), library.find_force(key).points])
    return table("Id | Warband | Fighters | Points", rows)


def profiles() -> str:
    heads = "Profile | Sk | Mt | T | MA | Shield | Abilities and notes | Points | Per 300 | Origin"
    listed = map(library.find_profile, library.profile_names())
    return "\n".join(
        f"### {people or 'Of no people'}\n\n" + table(heads, map(_profile_row, group))
        for people, group in groupby(listed, lambda profile: profile.people)
    )


def _profile_row(profile: ProfileSpec) -> list[object]:
    notes = [*profile.abilities, *(f"{trait} (no rule available)" for trait in profile.traits)]
    notes += ["shoots"] if profile.is_shooter() else []
    notes += [f"{profile.base} mm"] if profile.base > 20 else []
    if profile.rider is not None:
        bonuses = zip(("Sk", "Mt", "T", "MA"), profile.rider.model_dump().values(), strict=True)
        notes.append("rider " + " ".join(f"+{value:g} {stat}" for stat, value in bonuses if value))
    stats = [profile.skill, profile.might, profile.toughness, f"{profile.move:g}"]
    limits = [profile.points, profile.allowance or "any"]
    origin = "**printed**" if profile.printed else "ours"
    return [profile.name, *stats, profile.shield or "", ", ".join(notes), *limits, origin]


def prices() -> str:
    return table("Points | Abilities", ((n, ", ".join(a)) for n, a in ABILITY_PRICES.items()))


def terrain() -> str:
    rows = ((f"`{n}`", k.rule, f"{k.height:g}", f"`{k.look}`") for n, k in KINDS.items())
    return table("`kind` | Rule | Default `height` | Default `look`", rows)


def renewed(page: str) -> str:
    parts = {p.__name__: p for p in (reference, scenarios, warbands, profiles, prices, terrain)}
    return _PART.sub(lambda found: f"{found[1]}\n{parts[found[2]]()}\n{found[3]}", page)


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(renewed(path.read_text("utf-8")), "utf-8")
