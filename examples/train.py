"""Teach a policy to play Idiot with REINFORCE, using NumPy alone.

    uv run --extra lab python examples/train.py

The policy is one matrix: each action's score is a weighted sum of the observation. It learns
against the `random` bot, and is then measured on deals that it has never seen.
"""

import argparse
from math import sqrt

import numpy as np

from idiot import Rules, bots
from idiot.lab import env

LEARNER = "player_0"
BATCH, LEARNING_RATE = 10, 0.03
# Two aimless players can pass the pile to and fro for ages, so games are called early in training.
TRAINING_RULES = Rules(move_limit=1000)


def play(table, weights, opponent, chance):
    """One game: the learner's reward, and the gradient of the log-probability of its actions."""
    table.reset()
    gradient, outcome = np.zeros_like(weights), 0.0
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last(observe=agent == LEARNER)
        if over:
            outcome += reward if agent == LEARNER else 0
            table.step(None)
        elif agent == LEARNER:
            features = np.minimum(seen["observation"], 1)
            legal = np.flatnonzero(seen["action_mask"])
            scores = weights[legal] @ features
            odds = np.exp(scores - scores.max())
            odds /= odds.sum()
            action = chance.choice(legal, p=odds)
            gradient[legal] += np.outer((legal == action) - odds, features)
            table.step(action)
        else:
            table.step(table.action(opponent.choose(table.view(agent))))
    return outcome, gradient


def train(weights, games, seed):
    table, opponent = env(players=2, rules=TRAINING_RULES), bots.make("random", seed)
    table.reset(seed=seed)
    chance = np.random.default_rng(seed)
    for _ in range(games // BATCH):
        rewards, gradients = zip(
            *(play(table, weights, opponent, chance) for _ in range(BATCH)), strict=True
        )
        step = np.einsum("g,gaf->af", rewards - np.mean(rewards), gradients)
        weights = weights + LEARNING_RATE * np.clip(step, -1, 1)
    return weights


def measure(weights, games, seed):
    """The share of games lost to `random`, with Wilson's 95% interval."""
    table, opponent = env(players=2), bots.make("random", seed)
    table.reset(seed=seed)
    chance = np.random.default_rng(seed)
    lost = -sum(play(table, weights, opponent, chance)[0] for _ in range(games))
    z = 1.96
    middle = (lost + z * z / 2) / (games + z * z)
    reach = z * sqrt(lost * (games - lost) / games + z * z / 4) / (games + z * z)
    return f"lost {lost / games:.1%} of {games} ({middle - reach:.1%} to {middle + reach:.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--train", type=int, default=500, help="games to learn from")
    parser.add_argument("--test", type=int, default=1000, help="games to measure with")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    table = env(players=2)
    features = table.observation_space(LEARNER)["observation"].shape[0]
    weights = np.zeros((table.action_space(LEARNER).n, features))
    weights = train(weights, options.train, options.seed)
    print("Against random, where even is 50%, it", measure(weights, options.test, options.seed + 1))


if __name__ == "__main__":
    main()
