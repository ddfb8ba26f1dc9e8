"""The lab's kernel is a second copy of the environment. These tests tie it to `lab.env`."""

import copy
import os
import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from idiot import Rules, bots, lab
from idiot.engine import PRESETS
from idiot.lab.kernel import layout
from tests.positions import random_rules

CROWDED = {
    "jokers": 2,
    "two": "declare",
    "try_stock": "always",
    "give_to": "chosen",
    "opening": "stock",
    "follows": {"J": "J Q 5"},
    "powers": {
        **{"2": "wild reset", "10": "wild burn", "3": "wild see_through", "X": "any_rank"},
        **{"5": "give", "8": "choose", "9": "skip", "Q": "reverse"},
    },
}


def episodes(envs, seed):
    """Play each game once, at random. Gives each game, its observations, and its last reward."""
    random, (seen, info) = np.random.default_rng(seed), envs.reset(seed=seed)
    told, ended = [[] for _ in range(envs.num_envs)], {}
    rewards = over = np.zeros(envs.num_envs)
    while len(ended) < envs.num_envs:
        masks = seen["action_mask"]
        # A player who picks up at random makes a game very long.
        sensible = masks * (1 + random.random(masks.shape))
        sensible[:, 0] *= 0.6
        actions = sensible.argmax(axis=1)
        for n in range(envs.num_envs):
            if n not in ended:
                told[n].append((info["seat"][n], seen["observation"][n], masks[n], actions[n]))
                if over[n]:
                    ended[n] = envs.game(n), told[n], rewards[n], info["idiot"][n]
                else:
                    assert (rewards[n], info["idiot"][n]) == (0, -1)
        seen, rewards, over, truncated, info = envs.step(actions)
        assert not truncated.any()
    return ended.values()


def check_against_env(game, told, reward, idiot):
    """Play the game again in `lab.env`, which must show the learner what the kernel showed."""
    table, told = lab.env(len(game.names), game.rules), iter(told)
    table.reset(options={"position": next(game.replay()).position()})
    for number, (seat, move) in enumerate(game.history):
        # Both environments say `ready` for a seat after its 20th swap.
        if move.kind == "ready" and len(table.game.history) > number:
            continue
        action = table.action(move)
        if game.names[seat] == "learner":
            viewer, observation, mask, action = next(told)
            wanted = table.observe(f"player_{seat}")
            assert viewer == seat
            assert not np.flatnonzero(observation != wanted["observation"]).tolist(), table.game
            assert (mask == wanted["action_mask"]).all(), table.game
        table.step(action)
    [(viewer, observation, mask, _)] = told
    wanted = table.observe(f"player_{viewer}")
    assert not np.flatnonzero(observation != wanted["observation"]).tolist(), table.game
    assert not mask.any()
    assert table.game.history == game.history
    assert (reward, idiot) == (table.rewards[f"player_{viewer}"], game.idiot)


def test_every_step_is_that_of_the_pettingzoo_environment_under_any_rules():
    random, happened = Random(1), Counter()
    tables = [(Rules.preset(name), random.randint(2, 4)) for name in PRESETS]
    tables += [(Rules(**CROWDED, private_swap=private), 3) for private in (False, True) * 2]
    sizes = [7, 12, 18, *(random.randint(2, 4) for _ in range(35))]
    tables += [(random_rules(random, players), players) for players in sizes]
    for seed, (rules, players) in enumerate(tables):
        rules = replace(rules, move_limit=1000)
        others = [random.choice([None, None, *bots.LADDER]) for _ in range(players - 1)]
        envs = lab.vector_env(1, players, rules, others, playouts=4, record=True)
        for game, *kernels in episodes(envs, seed):
            check_against_env(game, *kernels)
            mine = {seat for seat, name in enumerate(game.names) if name == "learner"}
            happened.update((e.type, e.how) for e in game.events(None) if e.seat in mine)
    assert set(happened) >= {
        *(("play", "jump"), ("play", "match"), ("play", "cover"), ("try", "fits")),
        *(("rearrange", None), ("stack", "own"), ("stack", "other"), ("over", "called")),
        *(("aim", "give"), ("aim", "choose"), ("declare", "joker"), ("declare", None)),
        ("face_up_to_hand", None),
    }


@pytest.mark.parametrize("limit", range(1, 41, 3))
def test_a_game_that_is_called_in_the_middle_of_a_turn_ends_as_in_the_engine(limit):
    rules = Rules(**CROWDED, swap=False, packs=2)
    # No real limit is this low, and so few games would otherwise be called at each kind of moment.
    object.__setattr__(rules, "move_limit", limit)
    for cached in "_values", "_hash":
        vars(rules).pop(cached, None)
    for ended in episodes(lab.vector_env(8, 3, rules, None, record=True), limit):
        check_against_env(*ended)


@pytest.mark.parametrize("name", ["burner", "easy", "hoarder", "medium", "dozer", "counter"])
def test_an_opponent_plays_as_the_bot_of_its_name(name):
    random, bot, compared = Random(name), bots.make(name), 0
    for seed, rules in enumerate([Rules(), *(random_rules(random, 3) for _ in range(3))]):
        [(game, *_)] = episodes(lab.vector_env(1, 3, rules, name, record=True), seed)
        for before, (seat, move) in zip(game.replay(), game.history[:150], strict=False):
            if game.names[seat] != "learner":
                assert bot.choose(before.view(seat)) == move, before
                compared += 1
    assert compared > 100


def test_opponents_sit_from_the_learners_left_and_the_learner_anywhere():
    envs = lab.vector_env(30, 3, opponents=["Medium", "rufus"], record=True)
    seats = envs.reset(seed=1)[1]["seat"]
    assert set(seats) == {0, 1, 2}
    for n, seat in enumerate(seats):
        names = envs.game(n).names
        assert names[seat:] + names[:seat] == ("learner", "tactician", "beginner")
        levels = envs.game(n).bots
        assert levels[seat:] + levels[:seat] == (None, "tactician", "beginner")


def test_the_swap_can_be_made_for_the_learner():
    envs, easy = lab.vector_env(5, opponents=None, swap="easy", record=True), bots.make("easy")
    seen, _ = envs.reset(seed=1)
    assert not seen["observation"][:, 0].any()
    for game in map(envs.game, range(5)):
        for before, (seat, move) in zip(game.replay(), game.history, strict=False):
            assert (before.phase, move) == ("swap", easy.choose(before.view(seat)))


def test_endless_swapping_is_cut_short():
    envs = lab.vector_env(3, opponents=None)
    seen, info = envs.reset(seed=1)
    for seat in [0] * 20 + [1] * 20:
        assert list(info["seat"]) == [seat] * 3
        swaps = 37 + seen["action_mask"][:, 37:].argmax(axis=1)
        seen, *_, info = envs.step(swaps)
    assert not seen["observation"][:, 0].any()


def test_a_game_that_ends_before_the_learners_first_choice_is_dealt_again():
    rules = Rules(stacks=0, hand_size=2, packs="fewest", deal_all=True, ending="first", swap=False)
    seen, info = lab.vector_env(300, 18, replace(rules, opening="left")).reset(seed=1)
    assert seen["action_mask"].any(axis=1).all()
    assert (info["idiot"] == -1).all()


def run(envs, steps, seed=1):
    """Everything that the environment says in some steps of its first legal actions."""
    seen, said = envs.reset(seed=seed)[0], []
    for _ in range(steps):
        said.append(envs.step(any_first(seen)))
        seen = said[-1][0]
    return said


def any_first(seen):
    """The lowest play if there is one, or else the first legal action."""
    masks = seen["action_mask"]
    return np.where(
        masks[:, 233:].any(axis=1), 233 + masks[:, 233:].argmax(axis=1), masks.argmax(1)
    )


def observations(said):
    return np.array([seen["observation"] for seen, *_ in said])


def test_a_seed_fixes_every_game_however_many_there_are():
    few, many = (observations(run(lab.vector_env(n, opponents="beginner"), 150)) for n in (2, 9))
    assert (few == many[:, :2]).all()
    firsts = [lab.vector_env(50).reset(seed=seed)[0]["observation"] for seed in (1, 2)]
    assert len(np.unique(np.concatenate(firsts), axis=0)) == 100
    listed = lab.vector_env(2).reset(seed=[2, 1])[0]["observation"]
    assert (listed == [firsts[1][0], firsts[0][0]]).all()


def test_two_learners_get_the_same_deals_whatever_they_play():
    def first_hands(choose):
        envs, hands = lab.vector_env(1, rules=Rules(move_limit=1000), record=True), []
        seen, _ = envs.reset(seed=3)
        while len(hands) < 3:
            seen, _, over, _, _ = envs.step(choose(seen))
            hands += [next(envs.game(0).replay()).position()] if over[0] else []
        return hands

    assert first_hands(any_first) == first_hands(lambda seen: seen["action_mask"].argmax(axis=1))


def test_each_way_to_begin_the_next_game():
    later = run(lab.vector_env(1), 200)
    end = next(step for step, said in enumerate(later) if said[2][0])
    assert not later[end][0]["action_mask"].any()
    assert (later[end + 1][1], later[end + 1][2]) == (0, False)

    at_once = run(lab.vector_env(1, autoreset_mode="SameStep"), end + 2)
    _, reward, over, _, info = at_once[end]
    assert (observations(at_once[end:]) == observations(later[end + 1 : end + 3])).all()
    assert (info["final_obs"][0]["observation"] == later[end][0]["observation"][0]).all()
    assert (reward, over) == later[end][1:3]
    assert info["final_info"]["idiot"] == info["idiot"] == later[end][4]["idiot"]

    envs = lab.vector_env(2, autoreset_mode=gymnasium.vector.AutoresetMode.DISABLED)
    seen, over = envs.reset(seed=1)[0], np.zeros(2, bool)
    while not over.any():
        seen, _, over, _, _ = envs.step(any_first(seen))
    with pytest.raises(ResetNeeded, match=f"Game {over.argmax()} is over"):
        envs.step(any_first(seen))
    again, _ = envs.reset(options={"reset_mask": over})
    assert (again["observation"][~over] == seen["observation"][~over]).all()
    assert list(again["observation"][over, 0]) == [1]


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_gymnasium_makes_it_and_wraps_it(mode):
    envs = gymnasium.make_vec("idiot/Idiot-v0", 8, players=3, autoreset_mode=mode)
    assert isinstance(envs, type(lab.vector_env(1)))
    said = run(DictInfoToList(RecordEpisodeStatistics(envs)), 120)
    assert all(envs.observation_space.contains(seen) for seen, *_ in said)
    assert envs.single_observation_space == lab.env(3).observation_space("player_0")
    assert envs.single_action_space == lab.env(3).action_space("player_0")
    assert (envs.action_masks() == said[-1][0]["action_mask"]).all()
    assert {info["episode"]["r"] for *_, infos in said for info in infos if "episode" in info} == {
        0,
        -1,
    }


@pytest.mark.parametrize("action", [0, -1, -2, 289, 2**40])
def test_an_illegal_action_names_its_game_and_changes_none(action):
    envs, twin = lab.vector_env(4), lab.vector_env(4)
    envs.reset(seed=1)
    with pytest.raises(ValueError, match=rf"Game 2 can't take action {action}\. Use 2 \(ready\)"):
        envs.step([2, 2, action, 2])
    assert (envs.step([2] * 4)[0]["observation"] == observations(run(twin, 1))).all()


def test_a_copy_plays_on_by_itself():
    envs = lab.vector_env(3, opponents="beginner")
    seen = run(envs, 5)[-1][0]
    twins = envs, copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))
    first, *others = (each.step(any_first(seen))[0]["observation"] for each in twins)
    assert (first == others).all()
    assert (first != seen["observation"]).any()


@pytest.mark.parametrize(
    ("use", "cause"),
    [
        (lambda _: lab.vector_env(0), "num_envs must be"),
        (lambda _: lab.vector_env(10**7), "num_envs can be .* at most"),
        (lambda _: lab.vector_env(1, players=1), "2 to 18"),
        (lambda _: lab.vector_env(1, 9, Rules(packs=1)), "cards"),
        (lambda _: lab.vector_env(1, opponents="esay"), "Did you mean 'easy'"),
        (lambda _: lab.vector_env(1, opponents="self"), "None for self-play"),
        (lambda _: lab.vector_env(1, opponents=bots.make("easy")), "a built-in bot's name"),
        (lambda _: lab.vector_env(1, 3, opponents=["easy"]), "a list of 2"),
        (lambda _: lab.vector_env(1, swap=True), "Only a built-in bot can be swap="),
        (lambda _: lab.vector_env(1, autoreset_mode="soon"), "NextStep"),
        (lambda _: lab.vector_env(1).step([2]), r"Call reset\(\) first"),
        (lambda envs: envs.step([2]), "2 whole numbers"),
        (lambda envs: envs.step([2.0, 2.0]), "not float64"),
        (lambda envs: envs.step([0, 0]), "Game 0 .* 1 more"),
        (lambda envs: envs.reset(seed=-1), "from 0 up"),
        (lambda envs: envs.reset(seed=[1]), "2 of them"),
        (lambda envs: envs.reset(options={"position": {}}), "only option"),
        (lambda envs: envs.reset(options={"reset_mask": [1, 0]}), "2 booleans"),
        (lambda envs: envs.game(0), "record=True"),
    ],
)
def test_a_bad_call_names_its_cause(use, cause):
    envs = lab.vector_env(2)
    envs.reset()
    with pytest.raises((ValueError, ResetNeeded), match=cause):
        use(envs)


def test_a_kernel_of_another_version_is_refused(monkeypatch):
    monkeypatch.setattr(layout, "LAYOUT", layout.LAYOUT ^ 1)
    with pytest.raises(ImportError, match="another version"):
        lab.vector_env(1)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit.")
def test_many_kernels_run_at_once_under_a_limit_on_address_space():
    program = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (4_000_000 * 1024,) * 2)
from concurrent.futures import ThreadPoolExecutor
from idiot import Game, Rules, bots, lab
view = Game(2, Rules(swap=False, opening="left"), seed=1).view(0)
assert bots.hint(view).move in view.moves
with ThreadPoolExecutor(4) as threads:
    assert set(threads.map(bots.make("expert").choose, [view] * 8)) <= set(view.moves)
for envs in [lab.vector_env(2) for _ in range(100)]:
    envs.step(envs.reset()[0]["action_mask"].argmax(axis=1))
"""
    # NumPy's own threads would take address space for each of the machine's cores.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    subprocess.run([sys.executable, "-c", program], env=environment, check=True)
