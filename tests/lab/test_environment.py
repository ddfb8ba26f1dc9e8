import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from idiot import Game, Move, Rules, bots
from idiot.lab import env, policy_bot, simulate
from idiot.lab.matches import mover
from tests.positions import NAMING

TABLES = {
    "default": (2, Rules(move_limit=1000)),
    "two packs": (5, Rules(move_limit=1000)),
    "pub": (3, replace(Rules.preset("pub"), move_limit=1000)),
    "odd": (4, Rules(two="declare", jokers=2, stacks=5, try_stock=True, move_limit=1000)),
    "new": (
        3,
        Rules(
            stacks=6,
            stack_face_up="any",
            pickup_takes_face_up="one",
            try_stock="always",
            follows={"J": "J Q"},
            move_limit=1000,
        ),
    ),
    "secret": (
        3,
        Rules(
            private_swap=True,
            stack_face_up="own",
            ending="first",
            powers={"7": "below", "3": "wild mirror"},
            move_limit=1000,
        ),
    ),
    "naming": (4, NAMING),
    "bare": (2, Rules(stacks=0, deal_all=True, set_on_anything=True, move_limit=1000)),
}


# PettingZoo warns of a Dict observation in any environment but its own, which it lists by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize("table", TABLES)
def test_pettingzoo_accepts_it(table):
    api_test(env(*TABLES[table]), num_cycles=100)
    seed_test(lambda: env(*TABLES[table]), num_cycles=100)


def test_masks_are_the_legal_moves_and_actions_make_them():
    kinds = set()
    for seed, (players, rules) in enumerate(TABLES.values()):
        table, bot = env(players, rules, render_mode="ansi"), bots.make("beginner", seed)
        table.reset(seed=seed)
        game = table.game
        while game.idiot is None:
            seat = mover(game)
            agent, legal = f"player_{seat}", game.legal_moves(seat)
            seen = table.observe(agent)
            assert table.agent_selection == agent
            assert table.observation_space(agent).contains(seen)
            assert sorted(map(table.action, legal)) == list(np.flatnonzero(seen["action_mask"]))
            assert not table.observe(f"player_{(seat + 1) % players}")["action_mask"].any()
            kinds |= {(move.kind, move.kind == "pickup" and bool(move.cards)) for move in legal}
            assert [table.move(table.action(move)) for move in legal] == legal
            assert table.state_space.contains(table.state())
            move = bot.choose(game.view(seat))
            table.step(table.action(move))
            game.play(move, seat)
            assert table.view(agent) == game.view(int(agent[-1]))
        rewards = {}
        for agent in table.agent_iter():
            _, rewards[agent], terminated, truncated, _ = table.last()
            assert terminated and not truncated
            table.step(None)
        assert rewards == {f"player_{seat}": -(seat == game.idiot) for seat in range(players)}
    assert len(kinds) == 11


def test_actions_are_numbered_as_the_docs_say():
    table = env()
    moves = "pickup, pass, ready, try, flip 1, call 2, pickup 2 2, swap 2 3, swap 3 2, 2, X, 2 2"
    numbers = [0, 1, 2, 3, 4, 9, 23, 38, 51, 233, 246, 247]
    assert [table.action(move) for move in moves.split(", ")] == numbers
    assert table.action_space("player_0").n == 289


def test_jokers_and_aims_have_their_actions_and_observations_at_the_end():
    table, usual = env(*TABLES["naming"]), env(4)
    seats = [{"hand": "X 3"}, {"hand": "4"}, {"hand": "5"}, {"hand": "6"}]
    table.reset(options={"position": {"seats": seats}})
    actions, first = range(table.action_space("player_0").n), usual.action_space("player_0").n
    assert [table.action(table.move(action)) for action in actions] == list(actions)
    moves = "X as 2", "X as A", "3 X", "X X as 2", "seat 1", "seat 3"
    assert [table.action(move) - first for move in moves] == [0, 12, 14, 13 * 9, 468, 470]
    table.step(table.action("X as 9"))
    added = table.observe("player_0")["observation"][115 + 33 * 4 :]
    assert (len(added), list(np.flatnonzero(added))) == (18, [7, 15, 17])


def test_every_action_has_its_move_and_new_rules_only_add_to_the_end():
    table = env(*TABLES["new"])
    table.reset(seed=1)
    actions = range(table.action_space("player_0").n)
    assert [table.action(table.move(action)) for action in actions] == list(actions)
    released = env(3).action_space("player_0").n
    added = [table.action(move) - released for move in ("flip 6", "stack 2", "stack 3 on 2")]
    assert added == [0, 1, 1 + 2 * 14 + 1]
    assert len(table.observe("player_0")["observation"]) == 115 + 33 * 3 + 15
    with pytest.raises(ValueError, match="from 0 to"):
        table.move(-1)


def test_an_episode_starts_from_a_position_is_drawn_and_is_saved(tmp_path, capsys):
    start = {"pile": "4C", "stock": "", "seats": [{"hand": "AS"}, {"hand": "KH", "down": "9C"}]}
    table = env(rules="palace", render_mode="human")
    table.reset(options={"position": start})
    assert list(table.state()[2 * 181 :][6:8]) == [9, 0]
    table.step(table.action("A"))
    printed = capsys.readouterr().out
    assert printed.index("Seat 0 to play 4 or higher.") < printed.index("Seat 0 plays an ace.")
    table.save(tmp_path / "episode.json")
    assert Game.load(tmp_path / "episode.json").idiot == 1
    with pytest.raises(ValueError, match="2 seats, for 3 agents"):
        env(3).reset(options={"position": start})


@pytest.mark.parametrize(
    "use",
    [
        "last()",
        "step(0)",
        "observe('player_0')",
        "state()",
        "render()",
        "agents",
        "game",
        "save('x')",
    ],
)
def test_before_reset_the_error_says_so(use):
    with pytest.raises(AttributeError, match=r"Call reset\(\) first"):
        eval(f"table.{use}", {"table": env(render_mode="ansi")})


def test_a_policy_is_a_bot_that_sees_what_the_agent_saw():
    table, given = env(), []
    table.reset(seed=1)

    def first_legal(seen):
        given.append(seen)
        return seen["action_mask"].argmax()

    assert str(policy_bot(first_legal).choose(table.view("player_0"))) == "ready"
    assert all((given[0][key] == value).all() for key, value in table.observe("player_0").items())
    results = simulate([policy_bot(first_legal), "lowest"], 2, rules=TABLES["bare"][1], seed=1)
    assert results.bots[0].name == "first_legal"


def test_observations_are_laid_out_as_the_docs_say():
    table = env(players=3)
    table.reset(seed=3)
    view, seen = table.view("player_1"), table.observe("player_1")["observation"]

    def counts(cards):
        return [sum(card.rank == rank for card in cards) for rank in range(2, 16)]

    assert len(seen) == 115 + 33 * 3
    assert list(seen[:21]) == [1, 0, 0, 0, 0, 0, 0, *counts(view.hand)]
    assert seen[110] == 25
    for start, seat in (115, 1), (148, 2), (181, 0):
        flags = [3, 3, 0, seat == 0, seat == view.dealer]
        assert list(seen[start : start + 19]) == flags + counts(view.seats[seat].up)


def test_an_action_outside_the_mask_is_refused_and_changes_nothing():
    table = env(render_mode="ansi")
    table.reset(seed=1)
    before = table.render()
    for action in 0, -1, 10_000, None:
        with pytest.raises(ValueError, match=r"player_0 can't take action .* 2 \(ready\)"):
            table.step(action)
    assert table.render() == before


def test_endless_swapping_is_cut_short():
    table = env()
    table.reset(seed=1)
    for _ in range(20):
        assert table.agent_selection == "player_0"
        table.step(np.flatnonzero(table.observe("player_0")["action_mask"])[-1])
    assert table.agent_selection == "player_1"


def test_a_seat_that_can_jump_in_acts_first():
    start = {"pile": "5 5 5", "seats": [{"hand": "K"}, {"hand": "9"}, {"hand": "5S Q"}]}
    table = env(3, Rules(jump_in=True))
    table.reset(options={"position": start})
    assert table.agent_selection == "player_2"
    assert not table.observe("player_0")["action_mask"].any()
    [jump] = np.flatnonzero(table.observe("player_2")["action_mask"])
    assert str(table.move(jump)) == "5S"
    table.step(jump)
    assert table.game.events(None)[0].how == "jump"


def test_a_policy_can_have_its_swap_made():
    bot, game = policy_bot(lambda seen: seen["action_mask"].argmax(), swap="easy"), Game(seed=1)
    assert bot.choose(game.view(0)) == bots.make("easy").choose(game.view(0)) != Move("ready")


def test_the_training_example_learns_and_enters_a_tournament():
    example = Path(__file__).parents[2] / "examples/train.py"
    command = [sys.executable, example, "--updates", "200", "--games", "2"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    first, *_, last = map(float, re.findall(r"lost ([\d.]+)%", printed))
    assert first > 90 > 70 > last
    assert re.search(r"^\d policy +\d+ ", printed, re.M)
