"""The Lab page's routes."""

from __future__ import annotations

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Response
from fastapi.responses import FileResponse

from wartable.analysis.lab.output.folder import read_plan
from wartable.analysis.lab.replays import recorded_game
from wartable.analysis.lab.runs import Runs, check_bots, check_documents
from wartable.analysis.lab.studies.plans import MAX_GAMES, Plan
from wartable.analysis.lab.studies.variables import variables_of
from wartable.app.bodies import Origin
from wartable.formats.records import load_match
from wartable.kernel.errors import BadInputError
from wartable.kernel.json_data import Json
from wartable.server.site import Site, new_router

# A game between thinking bots takes as long to record as it took to play.
RECORDING_SECONDS = 600


def routes(site: Site) -> APIRouter:
    router = new_router("/lab")
    runs = Runs(site.directory / "lab", site.pools.pages.run)

    @router.post("/variables")
    def variables(plan: Plan) -> Response:
        return site.page_reply(_variables, plan)

    @router.get("/runs")
    def listed() -> Json:
        return {"runs": runs.listed()}

    @router.post("/runs", status_code=201)
    def start(plan: Plan) -> Json:
        return runs.start(plan)

    @router.get("/runs/{run_id}")
    def show(run_id: str) -> Json:
        return runs.summary(run_id) | {"article": runs.article(run_id)}

    @router.delete("/runs/{run_id}")
    def delete(run_id: str) -> Json:
        runs.delete(run_id)
        return {}

    @router.post("/runs/{run_id}/cancel")
    def cancel(run_id: str) -> Json:
        return runs.cancel(run_id)

    @router.post("/runs/{run_id}/resume")
    def resume(run_id: str) -> Json:
        return runs.resume(run_id)

    @router.get("/runs/{run_id}/files/{name}")
    def download(run_id: str, name: Literal["report.html", "games.csv"]) -> FileResponse:
        path = runs.folder(run_id) / name
        if not path.is_file():
            raise BadInputError(f"The run has no {name} yet.")
        return FileResponse(path, filename=name)

    @router.post("/runs/{run_id}/games/{number}", status_code=201)
    def watch(run_id: str, number: Annotated[int, Path(ge=0, le=MAX_GAMES)]) -> Json:
        folder = runs.folder(run_id)
        check_bots(read_plan(folder)[0])
        path = site.pools.analysis.run(recorded_game, folder, number, seconds=RECORDING_SECONDS)
        origin = Origin(label="Back to the Lab", page=f"lab/run/{run_id}")
        # With no bot seated, a failed game stays where it stopped.
        return {"id": site.games.adopt(partial(load_match, path), None, origin).key.game_id}

    return router


def _variables(plan: Plan) -> Json:
    check_bots(plan)
    check_documents(plan)
    return {"variables": [variable._asdict() for variable in variables_of(plan.batch())]}
