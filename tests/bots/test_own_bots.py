import re
import sys
from pathlib import Path

import pytest

import wartable
from tests.bots.games import finished, simulation
from tests.toy.play import race_after
from wartable.bots.live import answer_of
from wartable.bots.roster import make_bot
from wartable.kernel.generator import seeded
from wartable.kernel.match import start_match

pytestmark = pytest.mark.usefixtures("toy_rulesets")

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"
BOTS = """
import wartable

class Idler(wartable.Bot):
    def choose(self, view, decision):
        return self.random.choice(decision.options)

class Strider(wartable.Bot):
    def choose(self, view, decision):
        here = view["state"]["places"][decision.side]
        return wartable.Point(here + 1.5, 0) if decision.takes_point else decision.options[0].key

class Spy(wartable.Bot):
    seen = []
    def choose(self, view, decision):
        self.seen.append((view, [self.imagine().view(1)["state"]["charm"] for _ in range(30)]))
        return decision.options[0]

class Cheat(wartable.Bot):
    def choose(self, view, decision):
        return "win"

class Mute(wartable.Bot):
    def choose(self, view, decision):
        pass

class Needy(Idler):
    def __init__(self, depth): ...

class Stranger: ...
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working directory, with a user's bots in it."""
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "broken.py").write_text("import no_such_library")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    for name in ("mine", "my_bots"):
        sys.modules.pop(name, None)


def answer(name, match):
    return answer_of(make_bot(name, match.ruleset, seeded(1, "bot")), match.moment)


@pytest.mark.parametrize("name", ["mine:Idler", "mine:Strider"])
def test_a_bot_in_the_working_directory_plays_alike_live_and_in_a_batch(name):
    match, names = start_match("race", 4), (name, "search@0.1x")
    table = simulation(match, names, 4)
    table.play(100)
    assert table.state.snapshot() == finished(match, names, 4).moment.state.snapshot()


def test_a_bot_may_answer_with_a_point():
    game = finished(start_match("race", 1), ("mine:Strider", "scripted"))
    assert game.moment.state.places == [6.0, 8.0]


def test_a_bot_sees_its_own_view_and_imagines_the_rest():
    match = race_after()
    answer("mine:Spy", match)
    ((view, charms),) = sys.modules["mine"].Spy.seen
    assert view == wartable.Game(match).view(0)
    assert set(charms) == {1, 2, 3}


def test_the_manuals_bot_plays_a_game(folder):
    (source,) = re.findall(r"```python\n(# my_bots.py.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    (folder / "my_bots.py").write_text(source)
    game = finished(start_match("race", 1), ("my_bots:Gambler", "random"))
    assert game.moment.result().winner == 0


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("mine:Idle", "Did you mean 'Idler'"),
        ("mine.py:Idler", "write my_bots:Bold"),
        ("../mine:Idler", "is not a module and a class"),
        ("yours:Idler", "There is no module 'yours'"),
        ("broken:Idler", "failed: ModuleNotFoundError: No module named 'no_such_library'"),
        ("mine:Stranger", "must be a subclass of wartable.Bot"),
        ("mine:Needy", "cannot be made with no arguments"),
        ("mine:Mute", "not NoneType"),
        ("serch", "Did you mean 'search'"),
    ],
)
def test_a_bot_that_cannot_play_is_refused_with_the_cause(name, message):
    with pytest.raises(wartable.BadInputError, match=re.escape(message)):
        answer(name, race_after())


def test_an_illegal_answer_is_refused_with_the_options():
    with pytest.raises(wartable.IllegalChoiceError, match="'win' is not an option now"):
        simulation(start_match("race", 1), ("mine:Cheat", "scripted")).play(100)
