"""Other people's bots: loading them, and reporting them."""

import json
import pickle
import sys

import pytest

from idiot import Game, Move, View, bots
from idiot.bots.finding import split_names
from tests.positions import position

BOTS = """
import sys, threading

class Text:
    def choose(self, view): return "k"

class Seeded:
    def __init__(self, seed): self.seed = seed
    def choose(self, view): return view.moves[self.seed]

class Raises:
    def choose(self, view): return 1 / 0

class Exits:
    def choose(self, view): sys.exit()

class Hangs:
    def choose(self, view): threading.Event().wait()

class Cheats:
    def choose(self, view): return "A"

class Forgets:
    def choose(self, view): pass

class First:
    def choose(self, view): return view.moves[0]

class Mute:
    pass
"""
VIEW = position("4H KS", "5", pile="3").view(0)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "broken.py").write_text("import a_library_that_is_missing")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("mine", None)


@pytest.mark.parametrize("name", ["mine:Text", "./mine.py:Text", "mine.py:Text"])
def test_a_bot_comes_from_a_module_or_a_file_and_may_answer_in_text(name):
    assert bots.load(name).choose(VIEW) == Move.parse("KS")


def test_a_class_that_takes_a_seed_is_given_it():
    assert bots.load("mine:Seeded", seed=2).choose(VIEW) == Move.parse("pickup")


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("Raises", "return 1 / 0"),
        ("Exits", "SystemExit"),
        ("Cheats", "played 'A' illegally: You don't have A"),
        ("Forgets", "played None illegally"),
    ],
)
def test_a_fault_is_reported_by_name_with_the_position(name, fault):
    with pytest.raises(bots.BotError) as raised:
        bots.load(f"mine:{name}").choose(VIEW)
    report = str(pickle.loads(pickle.dumps(raised.value)))
    assert report.startswith(f"The bot mine:{name} ")
    assert fault in report and "outside.py" not in report
    assert View.from_dict(json.loads(report.splitlines()[-1])) == VIEW == raised.value.view


def test_a_bot_that_hangs_is_not_asked_again():
    bot = bots.load("mine:Hangs", timeout=1)
    for fault in "hung: no answer in 1 s", "hung earlier":
        with pytest.raises(bots.BotError, match=fault):
            bot.choose(VIEW)


def test_a_bot_that_would_swap_for_ever_is_made_ready_in_every_game():
    bot = bots.load("mine:First")
    for game in Game(seed=1), Game(seed=2):
        for _ in range(21):
            game.play(bot.choose(game.view(0)))
        assert [move.kind for _, move in game.history] == ["swap"] * 20 + ["ready"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mine.py", "module:Class or ./file.py:Class"),
        ("mine:Txet", "Did you mean Text"),
        ("mine:Mute", r"no method choose\(view\)"),
        ("yours:Text", "no module called yours"),
        ("./yours.py:Text", "no file yours.py"),
        ("~nobody_here/yours.py:Text", "no file ~nobody_here"),
        ("./mine:Text", "neither a module's name nor a file"),
        ("broken:Text", "a_library_that_is_missing"),
    ],
)
def test_a_bot_that_cannot_be_loaded_names_the_cause(name, cause):
    with pytest.raises(bots.BotError, match=cause):
        bots.load(name)


def test_a_name_can_carry_arguments_and_a_list_of_names_is_split_around_them():
    assert bots.load("mine:Seeded(seed=1)", seed=2).choose(VIEW) == Move.parse("KS")
    assert bots.load("Hard(playouts=5)").choose(VIEW) in VIEW.moves
    listed = "easy, ./Ann's/a.py:A(1, b='x,)'),m:B(c=[1, 2]),"
    assert split_names(listed) == ["easy", "./Ann's/a.py:A(1, b='x,)')", "m:B(c=[1, 2])"]


def test_a_built_in_bot_answers_to_its_level():
    assert [type(bots.make(name)) for name in ("hard", "Easy", "canolig")] == [
        type(bots.make(name)) for name in ("expert", "lowest", "tactician")
    ]
