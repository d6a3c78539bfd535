"""From a question such as `Spearman.skill=10..14` to the batches that answer it."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from typing import Any

from wartable.analysis.lab.batch import Batch, warm_up
from wartable.analysis.lab.studies.plans import Plan
from wartable.analysis.lab.studies.sweep import Sweep, Variant
from wartable.analysis.lab.studies.values import is_number, read_values
from wartable.formats.parts.forces import Forces, name_key
from wartable.formats.parts.scenarios import ScenarioEditor
from wartable.formats.user_files.profiles import forces_part
from wartable.formats.user_files.varying import standalone, with_value
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.names import unknown_name
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset
from wartable.kernel.ruleset import Source

AS_LISTED = "as listed"
MOST_OF_A_PROFILE = 200
# A force that spends this share of the limit is taken to have the whole limit to spend.
FULL_SIZE = 0.9


def plan_sweep(plan: Plan) -> Sweep:
    what, _, typed = (
        plan.vary.rpartition("=") if "." in plan.vary.rpartition("=")[0] else (plan.vary, "", "")
    )
    owner, _, field = (word.strip() for word in what.rpartition("."))
    if not owner or not field:
        raise BadInputError(
            f"{plan.vary[:80]!r} does not say what to vary. Write PROFILE.FIELD=VALUES,"
            " scenario.FIELD=VALUES or setting.NAME."
        )
    if owner == "setting":
        return _of_setting(plan, field, typed)
    if owner.partition(".")[0] == "scenario":
        return _of_scenario(plan, what.strip().split(".")[1:], read_values(typed))
    return _of_profile(plan.batch(), owner, field, read_values(typed))


def fielded(batch: Batch) -> list[Json]:
    """Each contender's force, with all its profiles written out."""
    part = forces_part(find_ruleset(batch.ruleset))
    return [standalone(part, force_document(part, force)) for force in batch.forces]


def force_document(part: Forces, force: Source) -> Json:
    return part.force_named(force) if isinstance(force, str) else force


def scenario_document(batch: Batch) -> Json:
    editor = part_of(find_ruleset(batch.ruleset), ScenarioEditor)
    if editor is not None:
        return editor.editable(batch.scenario)
    if isinstance(batch.scenario, str):
        raise BadInputError(f"The built-in scenarios of {batch.ruleset} cannot be changed.")
    return batch.scenario


def _of_setting(plan: Plan, setting: str, typed: str) -> Sweep:
    if typed and sorted(read_values(typed.lower())) != ["off", "on"]:
        raise BadInputError(f"A setting is tried off and on, so write just setting.{setting}.")
    others = [other for other in plan.settings if other != setting]
    off, on = (
        plan.model_copy(update={"settings": settings}).batch()
        for settings in (others, [*others, setting])
    )
    return Sweep(off, setting, [Variant("off", off), Variant("on", on)], 0, 0)


def _of_scenario(plan: Plan, path: list[str], values: list[str]) -> Sweep:
    batch = plan.batch()
    listed = scenario_document(batch)
    variants, baseline = [], 0
    for text in values:
        with _trying(text):
            scenario = deepcopy(listed)
            _put(scenario, path, text)
            update = {"scenario": scenario, "forces": list(batch.forces)}
            variants.append(Variant(text, plan.model_copy(update=update).batch()))
            baseline = len(variants) - 1 if scenario == listed else baseline
    return Sweep(batch, " ".join(path), variants, baseline, 0)


def _put(document: Json, path: list[str], text: str) -> None:
    holder: Any = document
    try:
        for key in path[:-1]:
            holder = holder[int(key)] if isinstance(holder, list) else holder.setdefault(key, {})
        value = json.loads(text) if text in ("true", "false") else text
        if is_number(text):
            value = float(text) if "." in text else int(text)
        holder[int(path[-1]) if isinstance(holder, list) else path[-1]] = value
    except (AttributeError, LookupError, TypeError, ValueError):
        raise BadInputError(f"The scenario has no place called {'.'.join(path)!r}.") from None


def _of_profile(batch: Batch, wanted: str, field: str, values: list[str]) -> Sweep:
    part, forces = forces_part(find_ruleset(batch.ruleset)), fielded(batch)
    holders = [
        (contender, profile["name"])
        for contender, force in enumerate(forces)
        for profile in force["profiles"]
    ]
    matching = [holder for holder in holders if name_key(holder[1]) == name_key(wanted)]
    if not matching:
        raise unknown_name("profile in these forces", wanted, [name for _, name in holders])
    contender, name = matching[0]
    listed = forces[contender]
    change, note = _changer(part, listed, name, field)
    variants, baseline = [], None
    for text in values:
        with _trying(text):
            force, remark, is_listed = change(text)
            pair = (force, batch.forces[1]) if contender == 0 else (batch.forces[0], force)
            variants.append(Variant(text, replace(batch, forces=pair), remark))
            warm_up(variants[-1].batch)
            baseline = len(variants) - 1 if is_listed else baseline
    if baseline is None and (len(values) == 1 or not all(map(is_number, values))):
        variants.insert(0, Variant(AS_LISTED, batch))
    if len(matching) > 1:
        note += f" Only the first force's {name} is changed."
    followed = 0 if batch.has_party else contender
    return Sweep(batch, f"{name} {field}", variants, baseline or 0, followed, name, note.strip())


# From a value to the force, a remark on it, and whether the value is the listed one.
Change = Callable[[str], tuple[Json, str, bool]]


def _changer(part: Forces, listed: Json, name: str, field: str) -> tuple[Change, str]:
    """How a field is changed, and what the report must say of that."""

    def recount(text: str) -> tuple[Json, str, bool]:
        if not text.isdecimal() or len(text) > 4:
            raise BadInputError("A count is a whole number.")
        return (
            _with_count(part, listed, name, int(text)),
            "",
            int(text) == count_of(part, listed, name),
        )

    def restat(text: str) -> tuple[Json, str, bool]:
        force = with_value(part, listed, name, field, text)
        return force, "", force == listed

    def reprice(text: str) -> tuple[Json, str, bool]:
        force, _, is_listed = restat(text)
        count = _affordable(part, listed, force, name)
        return _with_count(part, force, name, count), f"fields {count}", is_listed

    if field.lower() == "count":
        return recount, ""
    if field.lower() in ("points", "pts", "cost", "ap"):
        return reprice, f"At each cost the force has as many of {name} as it can legally afford."
    return restat, ""


def can_be_tried(part: Forces, force: Json, name: str, field: str, text: str) -> bool:
    """Whether the field takes the value, and the force then breaks no more limits than it did."""
    try:
        changed = _changer(part, force, name, field)[0](text)[0]
        return len(part.tally(changed).broken) <= len(part.tally(force).broken)
    except BadInputError:
        return False


def _entries_of(part: Forces, force: Json, name: str) -> list[Json]:
    entries: list[Json] = force[part.entries]
    return [entry for entry in entries if name_key(entry[part.entry_profile]) == name_key(name)]


def count_of(part: Forces, force: Json, name: str) -> int:
    return sum(entry.get("count", 1) for entry in _entries_of(part, force, name))


def _with_count(part: Forces, force: Json, name: str, count: int) -> Json:
    """The profile's last entries give way first, and its last takes any increase."""
    changed = deepcopy(force)
    entries = _entries_of(part, changed, name)
    if not entries:
        raise BadInputError(f"{name} only comes with another profile, so its number is fixed.")
    for entry in entries:
        had = entry.get("count", 1)
        kept = count if entry is entries[-1] else min(count, had)
        count -= kept
        if kept != had:
            entry["count"] = kept
    changed[part.entries] = [entry for entry in changed[part.entries] if entry.get("count", 1)]
    return changed


def _affordable(part: Forces, listed: Json, repriced: Json, name: str) -> int:
    """The most of the profile that the force's old budget buys."""
    before = part.tally(listed)
    is_full = before.limit is not None and FULL_SIZE * before.limit <= before.points <= before.limit
    budget = before.limit if is_full and before.limit else before.points
    best = 0
    for count in range(1, MOST_OF_A_PROFILE):
        try:
            tally = part.tally(
                _with_count(part, repriced, name, count), max(budget, before.limit or 0)
            )
        except BadInputError:
            # A unit may have a least size, and a force a greatest.
            continue
        if tally.points > budget:
            break
        best = best if tally.broken else count
    return best


@contextmanager
def _trying(value: str) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"With the value {value[:40]!r}: {error}") from error
