"""The force builder's routes."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from wartable.app.library import builder
from wartable.formats.user_files.writing import MEDIA_TYPES
from wartable.kernel.registry import find_ruleset
from wartable.server.site import Site, new_router


def routes(site: Site) -> APIRouter:
    router, page = new_router(), "/library/{ruleset_id}/builder"

    @router.get("/builder")
    def rulesets() -> Response:
        return JSONResponse(builder.rulesets())

    @router.get(f"{page}/kit")
    def kit(ruleset_id: str) -> Response:
        return JSONResponse(builder.kit(find_ruleset(ruleset_id)))

    @router.post(f"{page}/profiles")
    def profiles(ruleset_id: str, body: builder.Profiles) -> Response:
        return site.page_reply(builder.profile_rows, ruleset_id, body)

    @router.post(f"{page}/appraisal")
    def appraisal(ruleset_id: str, body: builder.Force) -> Response:
        return site.page_reply(builder.appraisal, ruleset_id, body.force)

    @router.post(f"{page}/entry")
    def entry(ruleset_id: str, body: builder.Recruiting) -> Response:
        return site.page_reply(builder.new_entry, ruleset_id, body)

    @router.post(f"{page}/choices")
    def choices(ruleset_id: str, body: builder.Equipping) -> Response:
        return site.page_reply(builder.choices, ruleset_id, body.force, body.entry, site.directory)

    @router.get(f"{page}/sample.xlsx")
    def sample(ruleset_id: str) -> Response:
        data = builder.sample_workbook(find_ruleset(ruleset_id))
        return Response(data, media_type=MEDIA_TYPES["xlsx"])

    @router.post(f"{page}/muster")
    def muster(ruleset_id: str, body: builder.Mustering) -> Response:
        return site.page_reply(builder.mustered, ruleset_id, body)

    return router
