"""How plug-ins are found, and that nothing else runs code."""

import json
import subprocess
import sys
from fractions import Fraction

import pytest

from tests.server.conftest import Server
from wartable.kernel.errors import BadInputError
from wartable.kernel.registry import find_ruleset
from wartable.plugins import load_plugin
from wartable.plugins.loading import adopt_sources, plugin_sources

HEAD = """
from wartable.plugins import house_rule
from wartable.rules.shieldbash.plugin_api import Ability
"""
KEEN = f'''{HEAD}
@house_rule("shieldbash", "Keen")
class Keen(Ability):
    """+X Skill."""

    numbers = 1

    def adjust_attack(self, battle, attack):
        attack.add(self.name, self.value)
'''
LINE = "Sk {}, Mt 2d6, T 6"
FLAGS = {"action": "attack", "defender-status": "ready"}


@pytest.fixture
def plugin(tmp_path):
    def write(text, name="rules.py"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def unharmed(attacker, defender=None):
    """The defender's chance."""
    exchange = find_ruleset("shieldbash").exchange(attacker, defender or LINE.format(12), FLAGS)
    return exchange.odds.chances[1].get("unharmed", 0)


def wartable(*arguments):
    command = [sys.executable, "-m", "wartable", *map(str, arguments), "--json"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_an_ability_from_a_file_counts_in_the_odds(plugin):
    load_plugin(plugin(KEEN))
    assert unharmed(LINE.format(10) + ", keen(2)") == unharmed(LINE.format(12))
    assert "Keen" in find_ruleset("shieldbash").catalogue().abilities


def test_an_installed_plugin_is_found_by_its_entry_point(plugin, tmp_path, monkeypatch):
    plugin(KEEN, "club_rules.py")
    info = tmp_path / "club_rules-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: club-rules\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[wartable.plugins]\nclub = club_rules\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert unharmed(LINE.format(11) + ", Keen (1)") == unharmed(LINE.format(12))
    del sys.modules["club_rules"]


def test_a_worker_with_no_file_adopts_the_source():
    adopt_sources([("/on/another/machine.py", KEEN)])
    assert plugin_sources() == (("/on/another/machine.py", KEEN),)
    assert unharmed(LINE.format(11) + ", Keen (1)") == unharmed(LINE.format(12))


def test_what_a_hook_returns_is_made_into_its_type(plugin):
    text = f"""{HEAD}
@house_rule("shieldbash", "Loose")
class Loose(Ability):
    def aid_skill(self, battle, owner, fighter):
        if fighter is owner:
            return 2.0

    def soften(self, owner, harm):
        pass

    def adjust_defence(self, battle, attack):
        return "nothing"
"""
    load_plugin(plugin(text))
    assert unharmed(LINE.format(10) + ", Loose", LINE.format(12) + ", Loose") == unharmed(
        LINE.format(12)
    )


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("\n\ndef broken(:\n", r"rules.py, line 3, failed: SyntaxError"),
        ("x = 1\ny = x / 0\n", r"rules.py, line 2, failed: ZeroDivisionError"),
        (KEEN.replace('("shieldbash"', '("shieldbsh"'), "Did you mean 'shieldbash'"),
        (KEEN.replace("Keen(Ability)", "Keen"), "Keen must extend .*plugin_api.Ability"),
        (KEEN.replace('"Keen"', '"Elite"'), "Elite, which is the book's"),
    ],
)
def test_a_faulty_plugin_is_refused_with_the_cause(plugin, text, complaint):
    def use():
        load_plugin(plugin(text))
        find_ruleset("shieldbash").catalogue()

    with pytest.raises(BadInputError, match=complaint):
        use()


def test_two_plugins_cannot_define_one_name(plugin):
    load_plugin(plugin(KEEN))
    load_plugin(plugin(KEEN))
    with pytest.raises(BadInputError, match="already defined Keen"):
        load_plugin(plugin(KEEN, "more.py"))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInputError, match=r"absent\.py cannot be read"):
        load_plugin(tmp_path / "absent.py")


def test_no_document_can_name_code_to_run(plugin, tmp_path):
    file = plugin(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    profile = {"name": "X", "skill": 12, "might": "2d6", "toughness": 6}
    shieldbash = find_ruleset("shieldbash")
    for extra in (
        {"abilities": [str(file)]},
        {"plugin": str(file)},
        {"house_rules": [{"kind": "plugin", "name": str(file)[-80:]}]},
    ):
        force = {"name": "F", "fighters": [{"profile": "X"}], "profiles": [profile | extra]}
        with pytest.raises(BadInputError):
            shieldbash.prepare(None, [force, "elvorix"], (), 0)
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
def test_a_plugin_reaches_the_table_and_the_servers_workers(plugin, tmp_path):
    load_plugin(plugin(KEEN))
    profile = {"name": "X", "skill": 9, "might": "2d6", "toughness": 6, "abilities": ["Keen (3)"]}
    force = {"name": "Xs", "fighters": [{"profile": "X"}], "profiles": [profile]}
    server = Server(tmp_path)
    try:
        seat = server.start("shieldbash", forces=[force, force])
        assert seat.game["scene"]["pieces"]["0"]["card"]["traits"][0]["label"] == "Keen (3)"
        assert seat.ask("hint")["keys"]
    finally:
        server.close()


@pytest.mark.slow
def test_the_flag_reaches_odds(plugin):
    file, defender = plugin(KEEN), LINE.format(12)
    attacker = LINE.format(10) + ", Keen (2)"
    done = wartable(
        "odds", "shieldbash", "--attacker", attacker, "--defender", defender, "--plugin", file
    )
    assert Fraction(json.loads(done.stdout)["defender"]["unharmed"]) == unharmed(defender)


@pytest.mark.slow
def test_the_flag_reaches_the_labs_workers(plugin, tmp_path):
    def force(skill, *abilities):
        profile = {"name": "X", "skill": skill, "might": "2d6+2", "toughness": 6, "points": 25}
        document = {"name": "Xs", "fighters": [{"profile": "X", "count": 2}]}
        path = tmp_path / f"force{skill}.json"
        path.write_text(json.dumps(document | {"profiles": [profile | {"abilities": abilities}]}))
        return f"{path},foragers"

    batch = ["simulate", "shieldbash", "--scenario", "first-game", "--games", 4, "--seed", 1]
    batch += ["--forces", force(6, "Keen (6)")]
    played = json.loads(wartable(*batch, "--plugin", plugin(KEEN), "--workers", 2).stdout)
    # A worker without the plug-in could not read the force, and would count an error.
    assert (played["errors"], played["games"]) == (0, 4)


def test_a_misspelt_hook_is_refused_with_the_likely_name(plugin):
    with pytest.raises(BadInputError, match="Did you mean 'adjust_attack'"):
        load_plugin(plugin(KEEN.replace("adjust_attack", "adjust_atack")))
