"""The odds page's routes."""

from __future__ import annotations

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from wartable.analysis.lab.odds import odds_for_page
from wartable.app.bodies import Body, Name
from wartable.formats.parts.forces import Forces
from wartable.kernel.json_data import Json
from wartable.kernel.parts import part_of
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
        ruleset = find_ruleset(ruleset_id)
        part = part_of(ruleset, Forces)
        cards = [] if part is None else [part.card(profile) for profile in part.profiles()]
        return {
            "flags": [asdict(flag) for flag in ruleset.odds_flags],
            "examples": ruleset.odds_examples,
            "profiles": [
                {"name": card.name, "group": card.group, "stats": card.stats}
                | {"rules": [name for name, _ in card.rules]}
                for card in cards
            ],
        }

    @router.post("/{ruleset_id}")
    def odds(ruleset_id: str, body: Question) -> Json:
        arguments = (find_ruleset(ruleset_id).id, body.attacker, body.defender, body.flags)
        answer: Json = site.pools.analysis.run(odds_for_page, *arguments)
        return answer

    return router
