"""The owner's library of documents: keeping, importing and exporting them."""

import re
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from wartable.app.bodies import Body
from wartable.app.errors import StorageError
from wartable.app.library.profile_lists import save, sound_profiles
from wartable.app.library.replies import reading_reply
from wartable.app.library.store import Library, MissingDocumentError, StaleDocumentError, Stored
from wartable.formats.limits import check_extent
from wartable.formats.user_files.kinds import PROFILES, find_kind, kinds_of, schema_of
from wartable.formats.user_files.reading import read_bytes
from wartable.formats.user_files.writing import MEDIA_TYPES, written
from wartable.kernel.json_data import Json
from wartable.kernel.registry import find_ruleset
from wartable.kernel.ruleset import Ruleset
from wartable.server.guard import error_reply
from wartable.server.json_bodies import JsonRoute
from wartable.server.site import Site

HOUSE_RULE = "house-rule"
Form = Annotated[str, Query(alias="format")]


class NewDocument(Body):
    document: Json


class ChangedDocument(NewDocument):
    revision: int


class _LibraryRoute(JsonRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handled(request: Request) -> Response:
            try:
                return await handle(request)
            except MissingDocumentError as error:
                return error_reply(404, "missing", str(error))
            except StaleDocumentError as error:
                return error_reply(409, "stale", str(error))
            except OSError as error:
                message = f"The library cannot be read or written: {error.strerror}."
                raise StorageError(f"{message} What it held is unharmed.") from error

        return handled


def routes(site: Site) -> APIRouter:
    router = APIRouter(route_class=_LibraryRoute)
    library = Library(site.directory)

    def saved(ruleset_id: str, kind: str, document: Json, old: Stored | None) -> Json:
        ruleset = _owner(ruleset_id, kind)
        document = site.pools.pages.run(_checked, ruleset.id, kind, document)
        return save(library, ruleset, kind, document, old).to_json()

    @router.post("/library/{ruleset_id}/read")
    async def read(ruleset_id: str, request: Request, name: str = "", kind: str = "") -> Response:
        arguments = (site.directory, ruleset_id, name[-200:], await request.body(), kind)
        return await run_in_threadpool(site.page_reply, _reading, *arguments)

    @router.get("/library/{ruleset_id}/{kind}")
    def documents(ruleset_id: str, kind: str) -> Response:
        return site.page_reply(_listing, site.directory, _owner(ruleset_id, kind).id, kind)

    @router.post("/library/{ruleset_id}/{kind}")
    def add(ruleset_id: str, kind: str, body: NewDocument) -> Response:
        return JSONResponse(saved(ruleset_id, kind, body.document, None), 201)

    @router.get("/library/{ruleset_id}/{kind}/{key}")
    def show(ruleset_id: str, kind: str, key: str) -> Response:
        return JSONResponse(library.get(_owner(ruleset_id, kind).id, kind, key).to_json())

    @router.put("/library/{ruleset_id}/{kind}/{key}")
    def change(ruleset_id: str, kind: str, key: str, body: ChangedDocument) -> Response:
        old = Stored(key, body.revision, {})
        return JSONResponse(saved(ruleset_id, kind, body.document, old))

    @router.delete("/library/{ruleset_id}/{kind}/{key}")
    def delete(ruleset_id: str, kind: str, key: str) -> Response:
        library.delete(_owner(ruleset_id, kind).id, kind, key)
        return JSONResponse({})

    @router.get("/library/{ruleset_id}/{kind}/{key}/file")
    def export(ruleset_id: str, kind: str, key: str, form: Form = "toml") -> Response:
        ruleset = _owner(ruleset_id, kind)
        stored = library.get(ruleset.id, kind, key)
        data = site.pools.pages.run(_written, ruleset.id, kind, stored.document, form)
        stem = re.sub(r"\W+", "-", stored.name).strip("-").lower() or kind
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{form}"}
        return Response(data, media_type=MEDIA_TYPES[form], headers=headers)

    @router.get("/schemas/{ruleset_id}/{kind}")
    def schema(ruleset_id: str, kind: str) -> Response:
        return JSONResponse(schema_of(find_ruleset(ruleset_id), kind))

    return router


def _owner(ruleset_id: str, kind: str) -> Ruleset:
    """The ruleset, once it is known to have documents of this kind."""
    ruleset = find_ruleset(ruleset_id)
    find_kind(ruleset, kind)
    return ruleset


def _reading(directory: Path, ruleset_id: str, name: str, data: bytes, kind: str) -> Json:
    ruleset = find_ruleset(ruleset_id)
    has_rules = HOUSE_RULE in kinds_of(ruleset)
    rules = Library(directory).list(ruleset.id, HOUSE_RULE) if has_rules else []
    own = [stored.document for stored in rules]
    return reading_reply(ruleset, read_bytes(name, data, ruleset, kind, own))


def _listing(directory: Path, ruleset_id: str, kind: str) -> Json:
    sound, damaged = Library(directory).listing(ruleset_id, kind)
    return {"documents": [one.to_json() for one in sound], "damaged": damaged}


def _checked(ruleset_id: str, kind: str, document: Json) -> Json:
    check_extent(document)
    return sound_profiles(find_ruleset(ruleset_id), document) if kind == PROFILES else document


def _written(ruleset_id: str, kind: str, document: Json, form: str) -> bytes:
    return written(find_ruleset(ruleset_id), kind, document, form)
