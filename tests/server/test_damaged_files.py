"""One damaged file is listed as damaged, beside the sound ones, and is left as it is."""

import json

import pytest

from tests.builder.samples import BUCK, PATROL
from tests.files.test_damaged_records import JUNK, damaged, paths_in
from tests.server.conftest import Server

LABEL = {"kind": "simulate", "title": "Sound", "about": "", "total": 2, "started": 1.5}
UNREADABLE = [b"", b"{}", b"[]", b"7", b"\xff\xfe\x00", b"[" * 100_000]


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.close()


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return path


def test_lab_runs(server, tmp_path):
    write(tmp_path / "lab" / ("a" * 12) / "run.json", LABEL)
    folder = tmp_path / "lab" / ("b" * 12)
    for content in [*UNREADABLE, LABEL | {"started": "noon"}, LABEL | {"title": "\ud800"}]:
        write(folder / "run.json", content)
        sound, broken = server.request("GET", "lab/runs").json()["runs"]
        assert (sound["title"], broken["state"]) == ("Sound", "damaged")
        assert "run.json is damaged" in broken["problem"]
    assert server.request("POST", f"lab/runs/{folder.name}/resume", json={}).status_code == 400
    write(folder / "run.json", LABEL)
    for content in UNREADABLE:
        write(folder / "status.json", content)
        run = server.request("GET", f"lab/runs/{folder.name}").json()
        assert "status.json is damaged" in run["problem"]
    assert server.request("DELETE", f"lab/runs/{folder.name}").status_code == 200


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["profiles", "force"])
def test_library_documents(server, tmp_path, kind):
    document = PATROL if kind == "force" else {"name": "Mine", "profiles": [BUCK]}
    server.request("POST", f"library/shieldbash/{kind}", json={"document": document})
    changes = [{"profiles": 7}, {"profiles": [7]}, {"name": "\ud800"}, {"points": float("nan")}]
    kept = [{"version": 1, "revision": 1, "document": document | change} for change in changes]
    for content in [*UNREADABLE, *kept]:
        path = write(tmp_path / "library" / "shieldbash" / kind / "abc.json", content)
        listed = server.request("GET", f"library/shieldbash/{kind}").json()
        assert [one["document"] for one in listed["documents"]] == [document]
        (broken,) = listed["damaged"]
        assert (broken["id"], "abc.json is damaged" in broken["problem"]) == ("abc", True)
        body = {"force": PATROL, "entry": {"profile": "Buck"}}
        assert server.request("POST", "library/shieldbash/builder/choices", json=body).is_success
        assert path.exists()


@pytest.mark.slow
def test_tales(server, tmp_path):
    (built_in, *_) = server.request("GET", "tales").json()["rulesets"]
    body = {"ruleset": built_in["id"], "tale": built_in["tales"][0]["id"]}
    sound = server.request("POST", "tales", json=body).json()["id"]
    text = (tmp_path / "tales" / f"{sound}.json").read_text()
    paths = [path for path in paths_in(json.loads(text)) if len(path) < 4 and path[0] != "tale"]
    edits = [damaged(text, path, junk) for path in paths for junk in JUNK[::2]]
    problems = 0
    for content in [*UNREADABLE, *edits]:
        write(tmp_path / "tales" / f"{'0' * 16}.json", content)
        listed = {one["id"]: one for one in server.request("GET", "tales").json()["tellings"]}
        assert "problem" not in listed[sound]
        problems += "problem" in listed["0" * 16]
        assert server.request("GET", f"tales/{'0' * 16}").status_code in (200, 400, 422)
    assert problems > len(edits) / 2
