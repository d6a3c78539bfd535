"""The odds page's routes."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from wartable.analysis.lab.odds import odds_for_page
from wartable.app import lab
from wartable.app.request_bodies import Body, Name
from wartable.kernel.json_data import Json
from wartable.kernel.registry import find_ruleset
from wartable.server.site import Site, new_router

Combatant = Annotated[str, Field(min_length=1, max_length=2000)] | Json


class Question(Body):
    attacker: Combatant
    defender: Combatant
    flags: dict[Name, Name] = {}  # noqa: RUF012 - pydantic copies it


def routes(site: Site) -> APIRouter:
    router = new_router("/odds")

    @router.get("/{ruleset_id}")
    def choices(ruleset_id: str) -> Json:
        return lab.odds_choices(ruleset_id)

    @router.post("/{ruleset_id}")
    def odds(ruleset_id: str, body: Question) -> Json:
        arguments = (find_ruleset(ruleset_id).id, body.attacker, body.defender, body.flags)
        answer: Json = site.pools.analysis.run(odds_for_page, *arguments)
        return answer

    return router
