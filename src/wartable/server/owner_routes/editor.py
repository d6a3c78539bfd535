"""The routes behind the scenario editor and the forms for house rules. They store nothing."""

from contextlib import suppress

from fastapi import APIRouter, Response

from wartable.app.bodies import Body, Name
from wartable.formats.limits import check_extent
from wartable.formats.parts.house_rules import HouseRules
from wartable.formats.parts.scenarios import ScenarioEditor
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.kernel.parts import part_of
from wartable.kernel.registry import find_ruleset, ruleset_ids
from wartable.server.site import Site, new_router


class Opening(Body):
    # Without it, a blank one.
    scenario: Name | Json | None = None


class Draft(Body):
    document: Json


def _editor(ruleset_id: str) -> ScenarioEditor:
    ruleset = find_ruleset(ruleset_id)
    editor = part_of(ruleset, ScenarioEditor)
    if editor is None:
        raise BadInputError(f"{ruleset.name} has no scenario editor.")
    return editor


def _house_rules(ruleset_id: str) -> HouseRules:
    ruleset = find_ruleset(ruleset_id)
    part = part_of(ruleset, HouseRules)
    if part is None:
        raise BadInputError(f"{ruleset.name} has no house rules that are made in a form.")
    return part


def _table(editor: ScenarioEditor, document: Json) -> Json:
    """Nothing, while the size that it gives is not allowed."""
    with suppress(BadInputError):
        return {"board": editor.board(document), "cells": editor.cells(document)}
    return {}


def routes(site: Site) -> APIRouter:
    router = new_router()

    @router.get("/editor")
    def editable_rulesets() -> Json:
        rulesets = map(find_ruleset, ruleset_ids())
        return {"rulesets": [r.id for r in rulesets if part_of(r, ScenarioEditor)]}

    @router.post("/editor/{ruleset}/open")
    def open_scenario(ruleset: str, body: Opening) -> Response:
        return site.page_reply(_opened, ruleset, body.scenario)

    @router.post("/editor/{ruleset}/check")
    def check_scenario(ruleset: str, body: Draft) -> Response:
        """A draft's faults are an answer, and no error."""
        return site.page_reply(_checked_scenario, ruleset, body.document)

    @router.get("/house-rules/{ruleset}")
    def rule_kinds(ruleset: str) -> Json:
        return {"kinds": _house_rules(ruleset).kinds()}

    @router.post("/house-rules/{ruleset}/check")
    def check_rule(ruleset: str, body: Draft) -> Response:
        return site.page_reply(_checked_rule, ruleset, body.document)

    return router


def _opened(ruleset: str, scenario: str | Json | None) -> Json:
    check_extent(scenario)
    editor = _editor(ruleset)
    document = editor.blank() if scenario is None else editor.editable(scenario)
    table = _table(editor, document) or _table(editor, editor.blank())
    forms = {"sections": editor.sections(), "layers": editor.layers()}
    return {"document": document, **forms, **table}


def _checked_scenario(ruleset: str, document: Json) -> Json:
    rules, editor = find_ruleset(ruleset), _editor(ruleset)
    reply: Json = {}
    try:
        check_extent(document)
        reply = _table(editor, document)
        rules.start(rules.prepare(document, None, (), 0))
    except BadInputError as error:
        reply["problem"] = str(error)
    return reply


def _checked_rule(ruleset: str, document: Json) -> Json:
    part = _house_rules(ruleset)
    try:
        check_extent(document)
        return {"summary": part.summary(document)}
    except BadInputError as error:
        return {"problem": str(error)}
