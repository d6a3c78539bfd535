"""What the force builder asks as it goes. None of these routes changes anything."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from wartable.app.bodies import Body
from wartable.app.library import replies
from wartable.app.library.store import Library
from wartable.formats.limits import MAX_PROFILES, check_extent
from wartable.formats.parts.forces import Forces
from wartable.formats.user_files.kinds import PROFILES
from wartable.formats.user_files.profiles import ProfileReader, forces_part
from wartable.formats.user_files.writing import MEDIA_TYPES, written
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset, ruleset_ids
from wartable.kernel.ruleset import Ruleset
from wartable.server.site import Site, new_router

logger = logging.getLogger(__name__)

SAMPLE_ROWS = 3


class Profiles(Body):
    profiles: Annotated[list[Json], Field(max_length=MAX_PROFILES)]


class Force(Body):
    force: Json


class Recruiting(Force):
    profile: Json


class Equipping(Force):
    entry: Json


class Mustering(Profiles):
    name: Annotated[str, Field(max_length=80)]
    counts: Annotated[list[Annotated[int, Field(ge=1, le=1000)]], Field(max_length=200)]


def routes(site: Site) -> APIRouter:
    router = new_router()

    @router.get("/builder")
    def rulesets() -> Response:
        listed = [{"id": one.id, "name": one.name} for one in _rulesets() if part_of(one, Forces)]
        return JSONResponse({"rulesets": listed})

    router.include_router(_of_a_ruleset(site))
    return router


def _rulesets() -> Iterator[Ruleset]:
    """Those that teach come first, as in the lobby. One that is broken hides no other."""
    found: list[tuple[bool, int, str]] = []
    for name in ruleset_ids():
        try:
            scenarios = find_ruleset(name).catalogue().scenarios
            found.append((not any(one.guided for one in scenarios), len(found), name))
        except Exception:
            logger.exception("The ruleset %r cannot be loaded, and is left out.", name)
    return (find_ruleset(name) for _, _, name in sorted(found))


def _of_a_ruleset(site: Site) -> APIRouter:
    router = new_router("/library/{ruleset_id}/builder")

    @router.get("/kit")
    def kit(ruleset_id: str) -> Response:
        return JSONResponse(replies.kit(find_ruleset(ruleset_id)))

    @router.post("/profiles")
    def profiles(ruleset_id: str, body: Profiles) -> Response:
        return site.page_reply(_rows, ruleset_id, body)

    @router.post("/appraisal")
    def appraisal(ruleset_id: str, body: Force) -> Response:
        return site.page_reply(_appraisal, ruleset_id, body)

    @router.post("/entry")
    def entry(ruleset_id: str, body: Recruiting) -> Response:
        return site.page_reply(_entry, ruleset_id, body)

    @router.post("/choices")
    def choices(ruleset_id: str, body: Equipping) -> Response:
        return site.page_reply(_choices, ruleset_id, body, site.directory)

    @router.get("/sample.xlsx")
    def sample(ruleset_id: str) -> Response:
        ruleset = find_ruleset(ruleset_id)
        examples = {PROFILES: list(forces_part(ruleset).profiles()[:SAMPLE_ROWS])}
        data = written(ruleset, PROFILES, examples, "xlsx")
        return Response(data, media_type=MEDIA_TYPES["xlsx"])

    @router.post("/muster")
    def muster(ruleset_id: str, body: Mustering) -> Response:
        return site.page_reply(_mustered, ruleset_id, body)

    return router


def _rows(ruleset_id: str, body: Profiles) -> Json:
    check_extent(body.profiles)
    reader = ProfileReader(find_ruleset(ruleset_id))
    rows = [reader.from_table("", profile) for profile in body.profiles]
    return {"rows": [replies.row_reply(reader.part, row) for row in rows]}


def _appraisal(ruleset_id: str, body: Force) -> Json:
    return replies.appraisal(find_ruleset(ruleset_id), body.force)


def _entry(ruleset_id: str, body: Recruiting) -> Json:
    check_extent([body.force, body.profile])
    reader = ProfileReader(find_ruleset(ruleset_id))
    entries = body.force.get(reader.part.entries, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise BadInputError(f"The force's {reader.part.entries} must be a list of tables.")
    return reader.part.new_entry(body.force, _sound(reader, body.profile))


def _choices(ruleset_id: str, body: Equipping, directory: Path) -> Json:
    ruleset = find_ruleset(ruleset_id)
    lists = Library(directory).list(ruleset.id, PROFILES)
    spare = [profile for kept in lists for profile in kept.document[PROFILES]]
    return replies.choices(ruleset, body.force, body.entry, spare)


def _mustered(ruleset_id: str, body: Mustering) -> Json:
    check_extent([body.name, body.profiles])
    reader = ProfileReader(find_ruleset(ruleset_id))
    picks = [(_sound(reader, p), n) for p, n in zip(body.profiles, body.counts, strict=False)]
    return reader.part.muster(body.name, picks)


def _sound(reader: ProfileReader, profile: Json) -> Json:
    row = reader.from_table("", profile)
    if row.problems:
        raise BadInputError(" ".join(problem.message for problem in row.problems))
    return row.profile
