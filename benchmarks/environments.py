"""A learner's steps a second on one core: `lab.vector_env` beside the other ways to get them.

    uv run --extra lab --with open-spiel==2.0.2 python benchmarks/environments.py

A step gives the learner an observation as an array, and its legal actions, and takes one of them at
random. There are two players, and deals, resets and the choosing are all timed. With `easy` as the
opponent only the learner's moves count; in self-play every move does, as in OpenSpiel's
`crazy_eights`, whose chance moves do not. A step that only resets a game does not count. All take
turns, so that a busy moment slows them alike, and are timed by processor time.
"""

import argparse
import time
from collections.abc import Callable
from random import Random
from statistics import median

import gymnasium
import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

from idiot import bots, lab

Batch = Callable[[], int]
"""Takes some steps, and says how many."""


def vector_env(games: int, opponents: str | None) -> Batch:
    envs, random = lab.vector_env(games, opponents=opponents), np.random.default_rng(0)
    seen, _ = envs.reset(seed=0)
    # The legal action with the highest lot is taken. The lots are drawn ahead, and taken in turn.
    lots = random.integers(1, 128, (games + 997, envs.single_action_space.n), np.int8)
    over = np.zeros(games, bool)

    def play() -> int:
        nonlocal seen, over
        steps = 0
        for first in random.integers(997, size=20):
            steps += games - np.count_nonzero(over)
            actions = (seen["action_mask"] * lots[first : first + games]).argmax(axis=1)
            seen, _, over, _, _ = envs.step(actions)
        return steps

    return play


def single_env() -> Batch:
    env, random = gymnasium.make("idiot/Idiot-v0"), Random(0)

    def play() -> int:
        (seen, _), over, steps = env.reset(seed=random.getrandbits(32)), False, 0
        while not over:
            seen, _, over, _, _ = env.step(random.choice(seen["action_mask"].nonzero()[0]))
            steps += 1
        return steps

    return play


def pettingzoo_env(opponent: str | None) -> Batch:
    table, random, bot = lab.env(), Random(0), opponent and bots.make(opponent, 0)

    def play() -> int:
        table.reset(seed=random.getrandbits(32))
        steps = 0
        while not table.terminations[agent := table.agent_selection]:
            if bot and agent == "player_1":
                table.step(table.action(bot.choose(table.view(agent))))
            else:
                table.step(random.choice(table.observe(agent)["action_mask"].nonzero()[0]))
                steps += 1
        return steps

    return play


def open_spiel(in_place: bool) -> Batch:
    """Its quickest observation fills one array in place. The usual one is a list of its own."""
    game, random = pyspiel.load_game("crazy_eights", {"players": 2}), Random(0)
    seen = make_observation(game)

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            # Its chance outcomes are equally likely, so they are drawn as its actions are.
            if not state.is_chance_node():
                if in_place:
                    seen.set_from(state, state.current_player())
                else:
                    np.array(state.observation_tensor(), np.float32)
                steps += 1
            state.apply_action(random.choice(state.legal_actions()))
        return steps

    return play


def rate(play: Batch, seconds: float) -> float:
    started, steps = time.process_time(), 0
    while (spent := time.process_time() - started) < seconds:
        steps += play()
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1024)
    parser.add_argument("--rounds", type=int, default=7)
    given = parser.parse_args()
    ways = {
        "vector_env, easy": vector_env(given.games, "easy"),
        "vector_env, self-play": vector_env(given.games, None),
        "vector_env, counter": vector_env(given.games, "counter"),
        "Idiot-v0, easy": single_env(),
        "env, easy": pettingzoo_env("easy"),
        "env, self-play": pettingzoo_env(None),
        "crazy_eights, usual": open_spiel(in_place=False),
        "crazy_eights, in place": open_spiel(in_place=True),
    }
    rates: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(given.rounds):
        for name, play in ways.items():
            rates[name].append(rate(play, 0.4))
    for name, measured in rates.items():
        print(f"{name:<24}{median(measured):>12,.0f} steps a second")
    for how in "easy", "self-play":
        for other in f"env, {how}", "crazy_eights, usual", "crazy_eights, in place":
            ours = f"vector_env, {how}"
            ratios = [a / b for a, b in zip(rates[ours], rates[other], strict=True)]
            spread = f"{min(ratios):.1f} to {max(ratios):.1f}"
            print(f"{ours}: {median(ratios):.1f} times {other} ({spread})")


if __name__ == "__main__":
    main()
