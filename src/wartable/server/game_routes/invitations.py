"""The links that lead to a game, and joining by one.

A token is in a link's fragment, which browsers never send, so it reaches no log on the way.
"""

from dataclasses import asdict
from functools import partial

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from wartable.app import courtesies, limits, replies, starting
from wartable.app.bodies import Joining, Reinviting
from wartable.app.callers import Caller, player_of, require_owner
from wartable.app.catalogue import battle_forces
from wartable.app.hosted_game import Game, Online, Viewer
from wartable.app.scenes import scene
from wartable.app.seats import is_guest
from wartable.kernel.decision import SPECTATOR
from wartable.kernel.dice import commitment_to
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.server.site import Site, json_reply, new_router


def routes(site: Site) -> APIRouter:
    router, games = new_router("/games/{game_id}"), site.games

    @router.get("/links")
    def links(game_id: str, caller: Caller, base: str, choice: int = 0) -> Response:
        """`base` is the address that the browser itself is using."""
        read = partial(_links_reply, list(site.hosting.addresses), base[:500], choice)
        return json_reply(games.ask(game_id, caller, read, cost=limits.HEAVY))

    @router.get("/invitation")
    def invitation(game_id: str, caller: Caller) -> Response:
        return json_reply(games.invitation(game_id, caller, _invitation))

    @router.post("/force")
    async def force(game_id: str, caller: Caller, name: str, request: Request) -> Response:
        """Reads a guest's file into the document that they may join with."""
        data = await request.body()
        force = await run_in_threadpool(games.read_force, game_id, caller, name[-200:], data)
        return json_reply({"force": force})

    @router.post("/join")
    def join(game_id: str, caller: Caller, body: Joining) -> Response:
        return json_reply(games.join(game_id, caller, body))

    @router.post("/reinvite")
    def reinvite(game_id: str, caller: Caller, body: Reinviting) -> Response:
        require_owner(caller)
        return json_reply(games.change(game_id, caller, partial(_reinvited, body.player)))

    return router


def _reinvited(player: str, game: Game, _viewer: Viewer) -> Game:
    return courtesies.reinvited(game, player)


def _links_reply(addresses: list[str], base: str, choice: int, game: Game, viewer: Viewer) -> Json:
    addresses = addresses if viewer.is_owner else []
    address = addresses[choice % len(addresses)] if addresses else base
    found = [
        {**link, "url": f"{address}#/{page}", "qr": _qr_code(f"{address}#/{page}")}
        for page, link in _links(game, viewer)
    ]
    return {"links": found, "addresses": addresses}


def _online(game: Game) -> Online:
    if game.seating.online is None:
        raise BadInputError("This game is not played by link.")
    return game.seating.online


def _links(game: Game, viewer: Viewer) -> list[tuple[str, Json]]:
    online, people = _online(game), game.seating.people
    links: list[tuple[str, Json]] = []
    if viewer.is_owner:
        links += [
            (f"join/{game.id}/{person.invitation}", {"kind": "invitation", "player": player})
            for player, person in people.items()
            if is_guest(player) and person.invitation and not person.joined
        ]
    if viewer.player is not None or not viewer.is_owner:
        player = player_of(viewer)
        links.append((f"seat/{game.id}/{people[player].token}", {"kind": "seat", "player": player}))
    return [*links, (f"watch/{game.id}/{online.spectators_token}", {"kind": "watch"})]


def _qr_code(text: str) -> str:
    import segno

    return segno.make_qr(text, error="l").svg_data_uri(light="#fff", border=3, omitsize=True)


def _invitation(player: str, game: Game) -> Json:
    online, ruleset = _online(game), game.match.ruleset
    side = starting.open_side(game, player)
    forces = [] if side is None else battle_forces(ruleset.catalogue())
    return {
        "ruleset": {"id": ruleset.id, "name": ruleset.name, "summary": ruleset.summary},
        "scene": scene(game, SPECTATOR),
        "player": player,
        "name": game.seating.people[player].name,
        "seats": replies.seats(game, game.viewer(player)),
        "company": replies.company(game),
        "started": online.started,
        "commitment": commitment_to(online.seed, online.host_entropy),
        "open_side": side,
        "forces": [asdict(force) for force in forces],
    }
