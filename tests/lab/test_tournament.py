"""`idiot.lab.tournament`, its ratings, and the command that calls it."""

import csv
import json
from collections import defaultdict
from itertools import combinations, pairwise
from math import log, log10
from random import Random

import pytest
from typer.testing import CliRunner

from idiot import Rules, bots
from idiot.cli import command_line
from idiot.lab import LADDER_RATINGS, simulate, tournament
from idiot.lab.matches import Match
from idiot.lab.ratings import rate
from idiot.lab.simulation import play_match


def run(*arguments, status=0):
    ran = CliRunner().invoke(command_line(), ["tournament", *map(str, arguments)])
    assert ran.exit_code == status, ran.output
    return ran.stderr if status else ran.stdout


def test_five_bots_are_ranked_although_one_hardly_ever_wins(tmp_path):
    arguments = "--bots", "easy,random,hard,beginner,medium", "--games", 100, "--playouts", 1
    data = json.loads(run(*arguments, "--seed", 1, "--json", "--plot", tmp_path / "ratings.svg"))
    best_first = ["hard", "medium", "easy", "beginner", "random"]
    assert [bot["name"] for bot in data["bots"]] == best_first
    assert all(bot["interval"][0] < bot["rating"] < bot["interval"][1] for bot in data["bots"])
    assert [tuple(pair["bots"]) for pair in data["pairs"]] == list(combinations(best_first, 2))
    alone = simulate(["lowest", "beginner"], 100, seed=1)
    assert data["pairs"][7]["losses"] == [bot.losses for bot in alone.bots]
    assert "medium" in (tmp_path / "ratings.svg").read_text(encoding="utf-8")


def test_every_pair_has_the_same_deals_in_the_kernel_and_out_of_it(tmp_path, monkeypatch):
    starts, pairs = defaultdict(set), defaultdict(set)

    def note_deal(match, number, game):
        starts[number // 2].add(json.dumps(next(game.replay()).position()))
        pairs[number // 2].add((match.names, match.in_kernel))

    def play_keeping_games(match, *arguments):
        return play_match(match._replace(games_folder=tmp_path), *arguments)

    monkeypatch.setattr(Match, "save", note_deal)
    monkeypatch.setattr("idiot.lab.tournaments.play_match", play_keeping_games)
    entered = ["beginner", "lowest", lambda seed: bots.make("lowest", seed)]
    tournament(entered, 22, rules="palace", seed=1, jobs=1)
    assert {len(each) for each in starts.values()} == {1}
    assert len(set.union(*starts.values())) == len(starts) > 10
    assert sorted(max(pairs.values(), key=len)) == [
        (("beginner", "<lambda>"), False),
        (("beginner", "lowest"), True),
        (("lowest", "<lambda>"), False),
    ]


def test_the_table_has_each_rating_and_each_pair():
    found = tournament(["lowest", "beginner", "lowest"], 20, seed=1)
    table = run("--bots", "lowest,beginner,lowest", "--games", 20, "--seed", 1)
    assert table.partition(" games for")[0] == str(found).partition(" games for")[0]
    assert f"{found.bots[2].rating:.0f}" in table.splitlines()[3]
    lost = f"{found.share_lost('beginner', 'lowest #1'):.1%}"
    assert table.splitlines()[9].split()[:3] == ["3", "beginner", lost]
    assert "2 to 64 bots" in run("--bots", "lowest", status=2)


def test_the_rows_have_every_game_of_every_pair(tmp_path):
    arguments = "--bots", "easy,beginner,medium", "--games", 30, "--rules", "palace", "--json"
    data = json.loads(run(*arguments, "--csv", tmp_path / "games.csv"))
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert (len(rows), {row["rules"] for row in rows}) == (90, {"palace"})
    for pair in data["pairs"]:
        idiots = [row["idiot"] for row in rows if {row["bot_0"], row["bot_1"]} == {*pair["bots"]}]
        assert [idiots.count(name) for name in pair["bots"]] == pair["losses"]


def test_anchored_tournaments_compare_whatever_their_fields():
    def rating(others, **options):
        found = tournament(["expert", *others], 400, seed=1, playouts=1, **options)
        return next(bot.rating for bot in found.bots if bot.name == "expert")

    # With one playout, expert is no rung of the ladder, but plays as counter does.
    fields = ["easy", "hoarder"], ["dozer", "counter"]
    assert rating(fields[0]) - rating(fields[1]) > 180
    for field in fields:
        assert rating(field, anchor=True) == pytest.approx(LADDER_RATINGS["counter"], abs=60)


def test_the_fixed_ratings_foretell_each_step_of_the_ladder():
    assert tuple(LADDER_RATINGS) == bots.LADDER
    assert list(LADDER_RATINGS.values()) == sorted(LADDER_RATINGS.values())
    for lower, upper in pairwise(bots.LADDER[:-1]):
        lost = simulate([upper, lower], 2000, seed=2).bots[0].share
        lead = LADDER_RATINGS[upper] - LADDER_RATINGS[lower]
        assert lost == pytest.approx(1 / (1 + 10 ** (lead / 400)), abs=0.08)


def test_anchors_are_shown_and_other_rules_fix_only_easy():
    arguments = "--bots", "Medium,easy,random", "--games", 50, "--anchor"
    rows = [line.split()[1:] for line in run(*arguments).splitlines()[1:3]]
    medium = str(LADDER_RATINGS["tactician"])
    assert rows == [["Medium", medium, "anchor"], ["easy", "1500", "anchor"]]
    assert json.loads(run(*arguments, "--rules", "pub", "--json"))["anchors"] == ["easy"]
    with pytest.raises(ValueError, match="must include easy"):
        tournament(["medium", "beginner"], rules=Rules(jokers=1), anchor=True)
    assert "must include one of beginner" in run("--bots", "random,random", "--anchor", status=2)


def test_an_anchor_stays_put_and_has_no_error():
    [(first, error), held] = rate(2, {(0, 1): 100, (1, 0): 900}, {1: 1200})
    assert held == pytest.approx((1200, 0))
    assert first == pytest.approx(1200 + 400 * log10(900.5 / 100.5))
    assert error == pytest.approx(1.96 * 400 / log(10) / (1001 * 0.1 * 0.9) ** 0.5, rel=0.01)


def test_two_ratings_differ_by_the_odds():
    (first, _), (second, _) = rate(2, {(0, 1): 100, (1, 0): 900})
    assert first - second == pytest.approx(400 * log10(900.5 / 100.5))
    assert (first + second) / 2 == pytest.approx(1500)


def test_a_ladder_of_whitewashes_is_rated_in_order():
    losses = {(a, b): 10**6 * (a > b) for a in range(12) for b in range(12)}
    ratings = [rating for rating, _ in rate(12, losses)]
    assert ratings == sorted(set(ratings), reverse=True)


def test_the_intervals_hold_the_true_rating_19_times_in_20():
    chance, true, held = Random(1), [1400, 1500, 1500, 1600], []
    for _ in range(150):
        losses = {}
        for a, b in combinations(range(4), 2):
            risk = 1 / (1 + 10 ** ((true[a] - true[b]) / 400))
            losses[a, b] = sum(chance.random() < risk for _ in range(100))
            losses[b, a] = 100 - losses[a, b]
        held += [abs(r - t) < reach for (r, reach), t in zip(rate(4, losses), true, strict=True)]
    assert 0.92 < sum(held) / len(held) < 0.98
