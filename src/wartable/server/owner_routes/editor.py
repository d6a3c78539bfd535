"""The routes behind the scenario editor and the forms for house rules. They store nothing."""

from fastapi import APIRouter, Response

from wartable.app import editor
from wartable.app.request_bodies import Body, Name
from wartable.kernel.json_data import Json
from wartable.server.site import Site, new_router


class Opening(Body):
    # Without it, a blank one.
    scenario: Name | Json | None = None


class Draft(Body):
    document: Json


def routes(site: Site) -> APIRouter:
    router = new_router()

    @router.get("/editor")
    def editable_rulesets() -> Json:
        return editor.editable_rulesets()

    @router.post("/editor/{ruleset}/open")
    def open_scenario(ruleset: str, body: Opening) -> Response:
        return site.page_reply(editor.opened, ruleset, body.scenario)

    @router.post("/editor/{ruleset}/check")
    def check_scenario(ruleset: str, body: Draft) -> Response:
        """A draft's faults are an answer, and no error."""
        return site.page_reply(editor.checked_scenario, ruleset, body.document)

    @router.get("/house-rules/{ruleset}")
    def rule_kinds(ruleset: str) -> Json:
        return editor.rule_kinds(ruleset)

    @router.post("/house-rules/{ruleset}/check")
    def check_rule(ruleset: str, body: Draft) -> Response:
        return site.page_reply(editor.checked_rule, ruleset, body.document)

    return router
