"""Tales on a server: what is stored, and what cannot change it."""

import json

import pytest

from tests.server.conftest import Server
from tests.tales.short import short_tale
from wartable.app.tales import store as shelf
from wartable.kernel.registry import find_ruleset

PROFILE = {"name": "Guard", "skill": 12, "might": "2d6", "toughness": 6, "points": 20}


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.close()


def post(server, path, **body):
    reply = server.request("POST", path, json=body)
    assert reply.is_success, reply.text
    return reply.json()


def begin(server, **changes):
    return post(server, "tales", ruleset="shieldbash", tale=short_tale(**changes))


def play(server, telling, chapter="One"):
    return post(
        server, f"tales/{telling['id']}/play", revision=telling["revision"], chapter=chapter
    )


def shown(server, telling):
    return server.request("GET", f"tales/{telling['id']}").json()


def resign(server, game_id):
    game = server.request("GET", f"games/{game_id}").json()
    post(server, f"games/{game_id}/resign", revision=game["revision"], seat=0)


@pytest.mark.slow
def test_a_finished_game_is_taken_in_once_across_a_restart(server):
    telling = play(server, begin(server))
    resign(server, telling["game"])
    server.restart()
    after = shown(server, telling)
    assert (after["verdicts"], after["next"], "game" in after) == (["lost"], ["One"], False)
    server.restart()
    assert shown(server, telling) == after


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["hordes", "age-of-magic", "rounds", "ninth-age"])
def test_a_tale_of_each_ruleset_goes_on_to_its_second_game(server, ruleset):
    scenario = next(s for s in find_ruleset(ruleset).catalogue().scenarios if not s.guided)
    chapter = {"name": "One", "scenario": scenario.id, "lost": {"next": ["One"]}}
    own = scenario.forces[0]
    tale = {"name": "Civil War", "company": own, "rivals": own, "chapters": [chapter]}
    telling = play(server, post(server, "tales", ruleset=ruleset, tale=tale))
    resign(server, telling["game"])
    after = shown(server, telling)
    assert (after["verdicts"], after["episodes"][0]["fates"]) == (["lost"], [])
    assert play(server, after)["game"] != telling["game"]


@pytest.mark.slow
def test_a_second_click_starts_no_second_game(server):
    telling = begin(server)
    play(server, telling)
    body = {"revision": telling["revision"], "chapter": "One"}
    assert server.request("POST", f"tales/{telling['id']}/play", json=body).status_code == 409
    assert len(server.request("GET", "games").json()["games"]) == 1


@pytest.mark.slow
def test_a_chapter_whose_game_was_deleted_can_be_begun_again(server):
    telling = play(server, begin(server))
    server.request("DELETE", f"games/{telling['game']}")
    assert play(server, shown(server, telling))["game"] != telling["game"]


@pytest.mark.slow
def test_a_tale_finds_its_game_again_after_a_start_without_the_database(server):
    telling = play(server, begin(server))
    server.close()
    aside = server.store.path.rename(server.folder / "aside")
    server.restart()
    without = shown(server, telling)
    assert "game" not in without
    post(server, f"tales/{telling['id']}/rename", revision=without["revision"], place=0, name="Ug")
    server.close()
    aside.replace(server.store.path)
    server.restart()
    assert shown(server, telling)["game"] == telling["game"]


@pytest.mark.slow
def test_editing_or_deleting_a_profile_never_changes_a_tale(server):
    path = "library/shieldbash"
    profiles = post(server, f"{path}/profiles", document={"name": "Mine", "profiles": [PROFILE]})
    guards = {"name": "Guards", "fighters": [{"profile": "Guard"}]}
    force = post(
        server, f"{path}/force", document=guards | {"profiles": profiles["document"]["profiles"]}
    )
    telling = begin(server, company=force["document"])

    edited = {"name": "Mine", "profiles": [PROFILE | {"skill": 3}]}
    body = {"document": edited, "revision": profiles["revision"]}
    assert server.request("PUT", f"{path}/profiles/{profiles['id']}", json=body).is_success
    for kind, stored in (("profiles", profiles), ("force", force)):
        assert server.request("DELETE", f"{path}/{kind}/{stored['id']}").is_success
    server.restart()

    game = server.request("GET", f"games/{play(server, telling)['game']}").json()
    assert game["scene"]["pieces"]["0"]["card"]["stats"][0]["value"] == "12"


@pytest.mark.slow
def test_no_reply_gives_away_the_seed_or_the_chapters_ahead(server, tmp_path):
    telling = begin(server)
    stored = json.loads((tmp_path / "tales" / f"{telling['id']}.json").read_text("utf-8"))
    assert str(stored["seed"]) not in "".join(server.replies)
    assert "Onward" not in "".join(server.replies)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:40], "damaged"),
        (lambda t: t.replace('"format":1', '"format":2'), "newer"),
    ],
)
def test_a_file_that_cannot_be_read_is_listed_and_left_alone(server, tmp_path, damage, cause):
    broken, sound = begin(server), begin(server)
    file = tmp_path / "tales" / f"{broken['id']}.json"
    file.write_text(text := damage(file.read_text("utf-8")), "utf-8")
    listed = {t["id"]: t for t in server.request("GET", "tales").json()["tellings"]}
    assert cause in listed[broken["id"]]["problem"]
    assert (listed[sound["id"]]["name"], file.read_text("utf-8")) == ("Short", text)


@pytest.mark.slow
def test_a_full_disk_changes_nothing(server, monkeypatch):
    def full(path, text):
        raise OSError(28, "No space left on device")

    telling = begin(server)
    monkeypatch.setattr(shelf, "write_atomically", full)
    body = {"revision": telling["revision"], "place": 0, "name": "Zed"}
    reply = server.request("POST", f"tales/{telling['id']}/rename", json=body)
    assert "No space left" in reply.json()["message"]
    assert shown(server, telling) == telling


def test_an_opponent_must_be_one_of_the_known_bots(server):
    body = {"ruleset": "shieldbash", "tale": "bell", "opponent": "some.module:Bot"}
    assert "no opponent called" in server.request("POST", "tales", json=body).json()["message"]
