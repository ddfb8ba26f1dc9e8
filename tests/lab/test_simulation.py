"""`idiot.lab.simulate`, and the command that calls it."""

import json
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from idiot import Game, Rules
from idiot.bots import BotError
from idiot.cli import command_line
from idiot.engine import PRESETS
from idiot.lab import simulate
from idiot.lab.simulation import interval

BOTS = """
import os, random
from idiot import bots

class Chancy:
    def choose(self, view):
        print("thinking")
        return bots.make("beginner", random.getrandbits(32)).choose(view)

class Raises:
    def choose(self, view): raise KeyError("oops")

class Dies:
    def choose(self, view): os._exit(1)
"""
CHANCY = "./mine.py:Chancy"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def run(*arguments, status=0):
    ran = CliRunner().invoke(command_line(), ["simulate", *map(str, arguments)])
    assert ran.exit_code == status, ran.output
    return ran.stderr if status else ran.stdout


@pytest.mark.parametrize(
    ("seated", "games"),
    [
        (["tactician", "lowest", "beginner"], 10_001),
        (["expert", "lowest"], 9),
        ([CHANCY, "lowest", "tactician"], 13),
    ],
)
def test_a_seed_gives_the_same_result_on_any_number_of_cores(seated, games):
    def result(seed, jobs):
        rules = Rules.preset("pub")
        found = simulate(seated, games, rules=rules, seed=seed, jobs=jobs, playouts=32)
        return replace(found, seconds=0, seed=0)

    one = result(1, jobs=1)
    assert one == result(1, jobs=3) != result(2, jobs=1)
    assert sum(bot.losses for bot in one.bots) == games


def test_every_bot_takes_every_seat_of_the_same_deals():
    # Short games throw no dice, so like bots play a deal alike, and each loses it once.
    rules = Rules(stacks=1, hand_size=2, packs=1, after_burn="same", run_to_burn=3)
    results = simulate(["lowest"] * 3, 30, rules=rules, seed=1)
    assert [bot.losses for bot in results.bots] == [10, 10, 10]


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("beginner", "random"),
        ("lowest", "beginner"),
        ("tactician", "lowest"),
        ("expert", "tactician"),
    ],
)
def test_each_level_beats_the_one_below(better, worse):
    assert simulate([better, worse], 200, seed=1, playouts=48).bots[0].interval[1] < 0.5


@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", ["tactician", "expert"])
def test_the_thinking_bots_beat_the_baseline_under_every_preset(name, preset, players):
    seated = [name] + ["lowest"] * (players - 1)
    results = simulate(seated, 6000, rules=Rules.preset(preset), seed=1, playouts=1)
    assert results.bots[0].share < 1 / players


@pytest.mark.parametrize("first", ["beginner", "expert", CHANCY])
@pytest.mark.parametrize(
    "rules", [Rules(), Rules.preset("pub"), Rules(opening="stock", swap=False)]
)
def test_the_first_bots_losses_are_saved_as_records(first, rules, tmp_path):
    options = {"rules": rules, "seed": 1, "jobs": 1, "playouts": 1}
    seated, games = [first, "tactician", "lowest"], 12 if first == CHANCY else 30
    results = simulate(seated, games, save_losses=tmp_path / "new" / "losses", **options)
    lost = [Game.load(path) for path in (tmp_path / "new" / "losses").iterdir()]
    assert len(lost) == results.bots[0].losses > 0
    assert {(game.names[game.idiot], game.rules) for game in lost} == {(first, rules)}
    assert simulate(seated, games, **options).bots == results.bots


def test_progress_counts_up_to_the_number_of_games():
    told = []
    simulate(["lowest", "lowest"], 12_000, jobs=1, progress=told.append)
    assert told == [5000, 10_000, 12_000]


def test_the_interval_is_wilsons():
    assert interval(10, 100) == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(("name", "fault"), [("Raises", "oops"), ("Dies", "ended its process")])
def test_a_fault_in_another_process_is_reported_by_name(name, fault):
    with pytest.raises(BotError, match=f"(?s)mine.py:{name}.*{fault}"):
        simulate([f"./mine.py:{name}", "lowest"], 4, jobs=2)


def test_the_table_and_the_json_agree_and_a_bots_prints_stay_out_of_them():
    arguments = "--bots", f"{CHANCY}, Lowest", "--players", 3, "--games", 6, "--seed", 1
    data = json.loads(run(*arguments, "--jobs", 1, "--json"))
    assert [bot["name"] for bot in data["bots"]] == [CHANCY, "lowest", "lowest"]
    assert (data["games"], data["seed"], data["rules"]) == (6, 1, Rules().to_dict())
    assert data["seconds"] > 0
    table = run(*arguments, "--jobs", 1)
    rows = [line.split()[:2] for line in table.splitlines()[1:4]]
    assert rows == [[bot["name"], str(bot["losses"])] for bot in data["bots"]]
    assert f"6 games and {data['moves']:,} moves" in table


def test_the_command_plots_and_saves_losses(tmp_path):
    data = json.loads(run("--games", 8, "--json", "--plot", "a.svg", "--save-losses", "lost"))
    assert len(list((tmp_path / "lost").iterdir())) == data["bots"][0]["losses"]
    assert ElementTree.parse("a.svg").getroot().tag.endswith("svg")
    assert "tactician" in (tmp_path / "a.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("--bots lowest", 2, "a bot for each seat"),
        ("--bots lowest,exprt", 2, "Did you mean 'expert'"),
        ("--bots lowest,lowest,lowest --players 2", 2, "--players is 2"),
        ("--bots " + "lowest," * 19, 2, "2 to 18 players"),
        ("--playouts 0", 2, "playouts must be"),
        ("--plot results.doc", 2, ".png, .svg or .pdf"),
        ("--plot nowhere/results.png", 2, "no folder nowhere"),
        ("--save-losses mine.py", 2, "mine.py"),
        ("--bots ./mine.py:Raises,lowest --timeout 0", 2, "timeout must be"),
        ("--bots ./mine.py:Raises,lowest --jobs 1", 1, '"phase": "swap"'),
    ],
)
def test_a_bad_command_names_its_cause(arguments, status, cause):
    assert cause in run(*arguments.split(), status=status)


def test_bots_hints_and_simulations_need_neither_numba_nor_numpy():
    program = """
import sys
sys.modules.update(numba=None, numpy=None, llvmlite=None)
from idiot import Game, bots, lab
assert "wasmtime" not in sys.modules
view = Game(2, seed=1).view(0)
assert bots.hint(view).move in view.moves
print(lab.simulate(["expert", "lowest"], 2, jobs=1).games)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "2\n"
