"""Finding out whether a browser is the owner's, and making it so."""

import re
from urllib.parse import quote

from fastapi import APIRouter, Request, Response

from wartable.app.callers import is_same, require_owner
from wartable.app.errors import ForbiddenError
from wartable.app.request_bodies import OwnerKey
from wartable.server.hosting import Hosting
from wartable.server.owner import SESSION_SECONDS, new_session
from wartable.server.site import Caller, Site, json_reply, new_router

# The path of a page's address, up to its last slash.
FOLDER = re.compile(r"https?://[^/]+(/[^?#]*/)")


def routes(site: Site) -> APIRouter:
    router, hosting = new_router(), site.hosting

    @router.get("/owner")
    async def is_owner(caller: Caller, request: Request) -> Response:
        reply = json_reply({"owner": caller.is_owner})
        # Earlier releases left the key itself in a cookie, which the whole host is sent.
        for name, value in request.cookies.items():
            if re.fullmatch(r"wartable-[0-9a-f]{8}", name) and is_same(value, hosting.owner_key):
                reply.delete_cookie(name)
        return reply

    @router.post("/owner")
    async def become_owner(body: OwnerKey, request: Request) -> Response:
        key = body.key.strip()
        if not is_same(key, hosting.owner_key) and not hosting.tickets.spend(key):
            raise ForbiddenError("That is not the owner's key to this table.")
        address = _address_used(request, hosting)
        folder = FOLDER.match(address)
        reply = json_reply({"owner": True})
        reply.set_cookie(
            hosting.cookie_name,
            new_session(hosting.owner_key),
            max_age=SESSION_SECONDS,
            path=quote(folder[1], safe="/%!$&'()*+,=:@") if folder else "/",
            httponly=True,
            samesite="strict",
            secure=address.startswith("https:"),
        )
        return reply

    @router.post("/owner/ticket")
    async def ticket(caller: Caller) -> Response:
        require_owner(caller)
        return json_reply({"ticket": hosting.tickets.issue()})

    return router


def _address_used(request: Request, hosting: Hosting) -> str:
    """The table's address as the caller has it, which behind a proxy is not the server's own."""
    origin = request.headers.get("origin", "").lower()
    if hosting.public_origin is not None and origin in ("", hosting.public_origin):
        return hosting.addresses[0]
    return request.headers.get("referer", origin)
