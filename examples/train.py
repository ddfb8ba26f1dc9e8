"""Teach a policy to play Idiot with REINFORCE, using NumPy alone.

    uv run --extra lab python examples/train.py

The policy is one matrix: each action's score is a weighted sum of the observation. It learns
against the `random` bot, and then enters a tournament, on deals that it has never seen.
"""

import argparse

import numpy as np

from idiot import Rules, bots
from idiot.lab import env, policy_bot, tournament

LEARNER = "player_0"
BATCH, LEARNING_RATE = 10, 0.03
# Two aimless players can pass the pile to and fro for ages, so games are called early in training.
TRAINING_RULES = Rules(move_limit=1000)


def sample(weights, seen, rng):
    """An action, the legal ones, and the gradient of its log-probability in their rows."""
    features = np.minimum(seen["observation"], 1)
    legal = np.flatnonzero(seen["action_mask"])
    scores = weights[legal] @ features
    odds = np.exp(scores - scores.max())
    odds /= odds.sum()
    action = rng.choice(legal, p=odds)
    return action, legal, np.outer((legal == action) - odds, features)


def play(environment, weights, opponent, rng):
    """One game: the learner's reward, and the gradient of the log-probability of its actions."""
    environment.reset()
    gradient, outcome = np.zeros_like(weights), 0.0
    for agent in environment.agent_iter():
        seen, reward, over, _, _ = environment.last(observe=agent == LEARNER)
        if over:
            outcome += reward if agent == LEARNER else 0
            environment.step(None)
        elif agent == LEARNER:
            action, legal, rows = sample(weights, seen, rng)
            gradient[legal] += rows
            environment.step(action)
        else:
            environment.step(environment.action(opponent.choose(environment.view(agent))))
    return outcome, gradient


def train(weights, games, seed):
    environment, opponent = env(players=2, rules=TRAINING_RULES), bots.make("random", seed)
    environment.reset(seed=seed)
    rng = np.random.default_rng(seed)
    for _ in range(games // BATCH):
        rewards, gradients = zip(
            *(play(environment, weights, opponent, rng) for _ in range(BATCH)), strict=True
        )
        step = np.einsum("g,gaf->af", rewards - np.mean(rewards), gradients)
        weights = weights + LEARNING_RATE * np.clip(step, -1, 1)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--train", type=int, default=500, help="games to learn from")
    parser.add_argument("--test", type=int, default=200, help="games against each other bot")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    environment = env(players=2)
    features = environment.observation_space(LEARNER)["observation"].shape[0]
    weights = np.zeros((environment.action_space(LEARNER).n, features))
    weights = train(weights, options.train, options.seed)

    rng = np.random.default_rng(options.seed + 1)
    learner = policy_bot(lambda seen: sample(weights, seen, rng)[0])
    print(
        tournament([learner, "random", "beginner", "lowest"], options.test, seed=options.seed + 1)
    )


if __name__ == "__main__":
    main()
