"""`idiot.lab.simulate`, and the command that calls it."""

import csv
import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import permutations
from xml.etree import ElementTree

import numpy as np
import pytest
from typer.testing import CliRunner

from idiot import Game, Rules, bots
from idiot.bots import BotError
from idiot.cli import command_line
from idiot.engine import PRESETS
from idiot.lab import compare, simulate
from idiot.lab.results import interval

BOTS = """
import os, random
from idiot import bots

class Chancy:
    def choose(self, view):
        print("thinking")
        return bots.make("beginner", random.getrandbits(32)).choose(view)

class Raises:
    def choose(self, view): raise KeyError("oops")

class Tuned:
    def __init__(self, level, seed=None): self.choose = bots.make(level, seed).choose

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
        (["burner", "hoarder", "dozer", "counter"] * 2, 50),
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


def test_the_result_does_not_depend_on_how_the_bots_were_listed():
    def shares(listed, **options):
        return {bot.name: bot.share for bot in simulate(listed, 6000, seed=1, **options).bots}

    names = "lowest", "tactician", "beginner"
    first, *others = map(shares, permutations(names))
    assert others == [first] * 5
    after_beginner = shares(names, keep_order=True)["lowest"]
    after_tactician = shares(["lowest", "beginner", "tactician"], keep_order=True)["lowest"]
    assert after_beginner + 0.03 < first["lowest"] < after_tactician - 0.03
    assert first["lowest"] == pytest.approx((after_beginner + after_tactician) / 2, abs=0.015)


@pytest.mark.parametrize(
    ("listed", "games", "within"),
    [
        (["easy", "medium", "beginner"], 6, 0),
        (["easy", "easy", "medium", "beginner", "medium"], 120, 0),
        (["medium", "easy", CHANCY], 6, 0),
        (["easy"] * 8 + ["medium"], 72, 0),
        (["easy", "medium"] * 4, 5600, 0.4),
    ],
)
def test_each_bot_sits_at_each_distance_from_the_others_equally_often(
    listed, games, within, tmp_path
):
    named = {
        f"{'odd' if listed.count(bot) == 1 else 'one'} {n}": bot for n, bot in enumerate(listed)
    }
    rules = Rules(stacks=1, move_limit=1000)
    simulate(named, games, rules=rules, seed=1, jobs=1, csv="games.csv")
    players, first = len(listed), min(named)
    rows = csv.DictReader((tmp_path / "games.csv").read_text().splitlines())
    tables = [[row[f"bot_{n}"] for n in range(players)] for row in rows]
    seats = Counter((bot, seat) for table in tables for seat, bot in enumerate(table))
    assert set(seats.values()) == {games // players}
    gaps = Counter(
        (bot, (seat - table.index(first)) % players)
        for table in tables
        for seat, bot in enumerate(table)
        if bot != first
    )
    even = [games / (players - 1)] * (players - 1) ** 2
    assert list(gaps.values()) == pytest.approx(even, rel=within)


def test_the_order_can_be_kept(tmp_path):
    run("--bots", "medium,easy,beginner", "--games", 12, "--keep-order", "--csv", "games.csv")
    rows = csv.DictReader((tmp_path / "games.csv").read_text().splitlines())
    tables = [" ".join(row[f"bot_{n}"] for n in range(3)) for row in rows]
    assert tables == ["medium easy beginner", "beginner medium easy", "easy beginner medium"] * 4


@pytest.mark.parametrize("first", ["Olwen", "hoarder", CHANCY])
def test_every_game_can_be_kept_under_the_names_that_were_asked_for(first, tmp_path):
    arguments = "--bots", f"{first},easy,Medium", "--games", 7, "--seed", 1, "--jobs", 1
    kept = "--save-games", "all", "--save-losses", "lost", "--csv", "games.csv"
    data = json.loads(run(*arguments, "--json", *kept))
    assert [bot["name"] for bot in data["bots"]] == [first, "easy", "Medium"]
    assert len(list((tmp_path / "all").iterdir())) == 7
    for row in csv.DictReader((tmp_path / "games.csv").read_text().splitlines()):
        file = f"seed-1-game-{row['game']}.json"
        game = Game.load(f"all/{file}")
        assert game.names == tuple(row[f"bot_{n}"] for n in range(3))
        assert (game.idiot, len(game.history)) == (int(row["idiot_seat"]), int(row["moves"]))
        assert game.bots[game.names.index("easy")] == "lowest"
        assert (tmp_path / "lost" / file).exists() == (row["idiot"] == first)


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


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    ("name", "players", "games", "playouts"),
    [
        *(("tactician", players, 6000, None) for players in (2, 3, 5)),
        ("expert", 2, 200, 1),
        # At a big table where the first out ends the game, the network gains only by searching.
        ("expert", 5, 100, 100),
    ],
)
def test_the_thinking_bots_beat_the_baseline_under_every_preset(
    name, players, games, playouts, preset
):
    seated = [name] + ["lowest"] * (players - 1)
    results = simulate(seated, games, rules=Rules.preset(preset), seed=1, playouts=playouts)
    assert results.bots[0].share < 1 / players


@pytest.mark.parametrize("first", ["beginner", "expert", CHANCY])
@pytest.mark.parametrize(
    "rules", [Rules(), Rules.preset("pub"), Rules(opening="stock", swap=False)]
)
def test_the_first_bots_losses_are_saved_as_records(first, rules, tmp_path):
    options = {"rules": rules, "seed": 1, "jobs": 1, "playouts": 1}
    # However well it has been trained, expert must lose some.
    seated, games = [first, "tactician", "lowest"], {CHANCY: 12, "expert": 210}.get(first, 30)
    results = simulate(seated, games, save_losses=tmp_path / "new" / "losses", **options)
    lost = [Game.load(path) for path in (tmp_path / "new" / "losses").iterdir()]
    assert len(lost) == results.bots[0].losses > 0
    assert {(game.names[game.idiot], game.rules) for game in lost} == {(first, rules)}
    assert simulate(seated, games, **options).bots == results.bots


class Like:
    def __init__(self, level="lowest", seed=None):
        self.choose = bots.make(level, seed).choose


def test_bots_come_as_names_objects_classes_factories_and_functions():
    def by_view(view):
        return bots.make("lowest").choose(view)

    forms = [
        Like(),
        Like,
        partial(Like, level="easy"),
        lambda seed: Like(seed=seed),
        by_view,
        "./mine.py:Tuned(lowest)",
    ]
    found = [
        simulate([form, "Medium"], np.int64(2), rules="palace", seed=np.int64(1), jobs=1)
        for form in forms
    ]
    assert len({(each.moves, each.bots[0].places) for each in found}) == 1
    names = ["Like", "Like", "Like(level='easy')", "<lambda>", "by_view", "./mine.py:Tuned(lowest)"]
    assert [each.bots[0].name for each in found] == names
    assert [bot.name for bot in simulate({"mine": Like, "theirs": "hard"}, 1, playouts=1).bots] == [
        "mine",
        "theirs",
    ]


@pytest.mark.parametrize(
    ("seated", "options", "cause"),
    [
        ([7, "lowest"], {}, "7 is not a name, a class, or anything with choose"),
        ([lambda position: "pass", "lowest"], {}, "calls its argument view"),
        ([lambda: Like(), "lowest"], {"jobs": 2}, "cannot be sent to another process"),
        (["lowest", "lowest"], {"rules": "pbu"}, "pub"),
        (["lowest", "lowest"], {"rules": 3}, "a preset's name"),
        (["./mine.py:Tuned(depth=2)", "lowest"], {}, "arguments do not fit.*depth"),
        (["./mine.py:Tuned(print(1))", "lowest"], {}, "write its arguments as"),
        (["harf", "lowest"], {}, "Did you mean 'hard'"),
    ],
)
def test_a_bad_call_names_its_cause(seated, options, cause):
    with pytest.raises((ValueError, BotError), match=cause):
        simulate(seated, 2, **options)


def test_a_bot_that_asks_for_events_gets_all_that_its_seat_saw(tmp_path):
    told = []

    def watchful(view, events):
        told[:] = events
        return bots.make("random", len(events)).choose(view)

    simulate(
        [watchful, "lowest"], 1, rules=Rules(move_limit=1000), seed=1, save_losses=tmp_path / "lost"
    )
    game = Game.load(next((tmp_path / "lost").iterdir()))
    last = max(number for number, (seat, _) in enumerate(game.history) if seat == 0)
    assert [*told, *game.events(0, since=last)] == game.events(0)
    assert {bool(event.cards) for event in told if event.type == "draw" and event.seat == 1} == {
        False
    }


@pytest.mark.parametrize("first", ["beginner", "./mine.py:Tuned(beginner)"])
def test_the_rows_agree_with_the_places_the_seats_the_lengths_and_the_records(first, tmp_path):
    seated = [first, "lowest", "tactician"]
    results = simulate(seated, 21, seed=1, jobs=1, csv="games.csv", save_losses="lost")
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert [int(row["game"]) for row in rows] == list(range(1, 22))
    placed = [(row[f"bot_{n}"], n, int(row[f"place_{n}"])) for row in rows for n in range(3)]
    for n in range(3):
        for standing, wanted in (results.bots[n], seated[n]), (results.seats[n], n):
            places = [place for *who, place in placed if wanted in who]
            assert standing.places == tuple(places.count(place) for place in (1, 2, 3))
            assert standing.mean_place == pytest.approx(sum(places) / 21)
    lengths, spread = sorted(int(row["moves"]) for row in rows), results.lengths
    assert (spread.shortest, spread.median, spread.longest) == tuple(lengths[::10])
    for row in filter(lambda row: row["idiot"] == first, rows):
        game = Game.load(f"lost/seed-1-game-{row['game']}.json")
        assert (len(game.history), game.view(None).dealer) == (int(row["moves"]), 2)
        assert [int(row[f"place_{seat}"]) for seat in game.places] == [1, 2, 3]


def test_the_seats_show_an_advantage_that_rotation_hides():
    rules = Rules(stacks=0, deal_all=True, opening="left")
    results = simulate(["tactician"] * 4, 20_000, rules=rules, seed=1)
    assert all(bot.interval[0] < 0.25 < bot.interval[1] for bot in results.bots)
    assert results.seats[0].interval[1] < results.seats[3].interval[0]
    assert results.seats[0].interval == pytest.approx(interval(results.seats[0].losses / 4, 5000))


def test_several_rule_sets_in_one_run(tmp_path):
    arguments = "--rules", "idiot,Pub", "--rules", "palace", "--games", 10, "--seed", 1
    data = json.loads(run(*arguments, "--json", "--csv", "all.csv"))
    alone = simulate(["tactician", "lowest"], 10, rules="pub", seed=1)
    assert [each["name"] for each in data] == ["idiot", "Pub", "palace"]
    assert data[1]["moves"] == alone.moves != data[0]["moves"]
    assert len((tmp_path / "all.csv").read_text().splitlines()) == 31
    assert run(*arguments).split()[:5] == ["games", "lost", "idiot", "Pub", "palace"]
    assert list(compare(["lowest"] * 2, [Rules(), Rules(jokers=1), "pub"], 1)) == [
        "idiot",
        "rules 2",
        "pub",
    ]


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
    assert [bot["name"] for bot in data["bots"]] == [CHANCY, "Lowest", "Lowest"]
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
