"""Teach a policy to beat Easy, with an actor-critic method and NumPy alone.

    uv run --extra lab python examples/train.py

A small network learns from its results, in 512 games at once against Easy, which also makes its
swap. That takes about five minutes on one core. It then enters a tournament, on new deals.
"""

import argparse
import os
from itertools import pairwise

# Matrices this small gain nothing from more threads. NumPy reads this when it is imported.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np

from idiot import lab

GAMES, STEPS, UNITS = 512, 8, 128
LEARNING_RATE, LAMBDA, ENTROPY_BONUS = 0.003, 0.9, 0.003
# Without a cost for each step, it learns to drag games out until Easy begins to move at random.
STEP_COST = 0.002
# The network needs no outputs for the swaps, which are actions 37 to 232.
ACTIONS = np.r_[0:37, 233:289]


class Network:
    """Two hidden layers. The outputs are a score for each action, and then the expected reward."""

    def __init__(self, inputs, rng):
        sizes = list(pairwise([inputs, UNITS, UNITS, len(ACTIONS) + 1]))
        self.weights = [rng.normal(0, (2 / n) ** 0.5, (n, m)).astype(np.float32) for n, m in sizes]
        self.weights[-1] *= 0.01
        self.biases = [np.zeros(m, np.float32) for _, m in sizes]

    def forward(self, seen):
        """Each layer's input, each action's probability, and the expected reward."""
        layers = [np.sqrt(seen["observation"])]
        for weights, biases in zip(self.weights[:-1], self.biases, strict=False):
            layers.append(np.maximum(layers[-1] @ weights + biases, 0))
        outputs = layers[-1] @ self.weights[-1] + self.biases[-1]
        scores = np.where(seen["action_mask"][..., ACTIONS], outputs[..., :-1], -np.inf)
        odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return layers, odds / odds.sum(axis=-1, keepdims=True), outputs[..., -1]

    def gradients(self, layers, slope):
        """The gradients of the weights and then of the biases, given that of the outputs."""
        for_weights, for_biases = [], []
        for depth in reversed(range(len(layers))):
            for_weights.insert(0, layers[depth].T @ slope)
            for_biases.insert(0, slope.sum(axis=0))
            if depth:
                slope = (slope @ self.weights[depth].T) * (layers[depth] > 0)
        return for_weights + for_biases


class Adam:
    def __init__(self, parameters):
        self.parameters, self.steps = parameters, 0
        self.moments = [np.zeros((2, *each.shape), np.float32) for each in parameters]

    def climb(self, gradients, rate):
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for parameter, (mean, square), gradient in zip(
            self.parameters, self.moments, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            parameter += rate * mean / (np.sqrt(square) + 1e-6)


def advantages(rewards, ended, values, last_value):
    """How much better each step turned out than expected: generalised advantage estimation."""
    found, ahead = np.zeros_like(values), 0
    for step in reversed(range(STEPS)):
        outcome = rewards[step] - STEP_COST + ~ended[step] * (last_value + LAMBDA * ahead)
        found[step] = ahead = outcome - values[step]
        last_value = values[step]
    return found.ravel()


def output_slope(chances, choices, advantage):
    """Favour the choices that did well, keep some variety, and correct the expected reward."""
    surprise = -np.log(chances + 1e-9)
    entropy = (chances * surprise).sum(axis=1, keepdims=True)
    slope = chances * (ENTROPY_BONUS * (surprise - entropy) - advantage[:, None])
    slope[np.arange(len(choices)), choices] += advantage
    return np.column_stack([slope, 0.5 * advantage])


def train(updates, seed):
    envs = lab.vector_env(GAMES, opponents="easy", swap="easy", autoreset_mode="SameStep")
    seen, _ = envs.reset(seed=seed)
    rng = np.random.default_rng(seed)
    network = Network(seen["observation"].shape[1], rng)
    optimiser, games, hats = Adam(network.weights + network.biases), 0, 0
    for update in range(updates):
        steps = []
        for _ in range(STEPS):
            layers, chances, values = network.forward(seen)
            totals = chances.cumsum(axis=1)
            choices = (totals > 0.99999 * rng.random((GAMES, 1), np.float32)).argmax(axis=1)
            seen, rewards, ended, _, _ = envs.step(ACTIONS[choices])
            steps.append((layers, chances, values, choices, rewards, ended))
        layers, chances, values, choices, rewards, ended = zip(*steps, strict=True)
        advantage = advantages(rewards, ended, np.array(values), network.forward(seen)[2])
        slope = output_slope(np.concatenate(chances), np.concatenate(choices), advantage)
        inputs = [np.concatenate(layer) for layer in zip(*layers, strict=True)]
        optimiser.climb(network.gradients(inputs, slope), LEARNING_RATE * (1 - update / updates))
        games, hats = games + np.sum(ended), hats - np.sum(rewards)
        if (update + 1) % max(1, updates // 10) == 0 and games:
            print(f"Update {update + 1:,}: lost {hats / games:.1%} of {games:,} games", flush=True)
            games = hats = 0
    return network


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--updates", type=int, default=8000, help="of 4,096 steps each")
    parser.add_argument("--games", type=int, default=1000, help="against each other bot")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    network = train(options.updates, options.seed)

    def policy(seen):
        return ACTIONS[network.forward(seen)[1].argmax()]

    entered = [lab.policy_bot(policy, swap="easy"), "easy", "medium"]
    print(lab.tournament(entered, options.games, seed=options.seed, jobs=1, anchor=True))


if __name__ == "__main__":
    main()
