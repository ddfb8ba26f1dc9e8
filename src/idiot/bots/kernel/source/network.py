"""The expert's network. Its one hidden layer rates moves, judges positions and guesses the
style of opponents. training/train_expert.py finds its weights."""

from __future__ import annotations

from idiot.bots.kernel.layout import BEGINNER, NETWORK
from idiot.bots.kernel.source.compiling import (
    INPUTS,
    ONE,
    OUTPUTS,
    STYLES,
    TRAITS,
    Scratch,
    Table,
    Weights,
    compiled,
    inline,
)
from idiot.bots.kernel.source.features import (
    RISK,
    RISK_AGAINST,
    THEIR_STYLE,
    describe,
    list_options,
)
from idiot.bots.kernel.source.policies import in_turn, lowest_other_move
from idiot.bots.kernel.source.table import random_fraction, size
from idiot.bots.kernel.source.vectors import add, dot, load, store_positive

# The most that `risk` can be: above 1, to leave room for `time_cost`.
MOST_RISK = 1.25


@inline
def exp(x: float) -> float:
    """An exponential that is good to three figures. WebAssembly has no instruction for it."""
    small = max(-20.0, min(x, 20.0)) / 256
    power = 1 + small * (1 + small * (1 / 2 + small * (1 / 6)))
    for _ in range(8):
        power *= power
    return power


@inline
def weight_set(t: Table) -> int:
    return int(2 * t.naming + (t.stock_size == 0))


@compiled
def run_network(t: Table, seat: int, net: Weights, scratch: Scratch) -> int:
    """Work out the hidden layer, and return how many inputs were on."""
    n, first = describe(t, seat, scratch), INPUTS * weight_set(t)
    total = load(net.inputs, first + scratch.rows[0])
    for row in range(1, n):
        total = add(total, load(net.inputs, first + scratch.rows[row]))
    store_positive(scratch.units, 0, total)
    return n


@compiled
def output(t: Table, row: int, net: Weights, scratch: Scratch) -> float:
    weights = load(net.outputs, OUTPUTS * weight_set(t) + row)
    return float(dot(load(scratch.units, 0), weights) / (ONE * ONE))


@inline
def weakest_style(t: Table, seat: int, scratch: Scratch) -> int:
    weakest = NETWORK
    for other in range(t.players):
        if other != seat and size(t, other):
            weakest = min(weakest, scratch.policies[other])
    return max(0, weakest - BEGINNER)


@compiled
def risk(t: Table, seat: int, net: Weights, scratch: Scratch) -> float:
    """After `run_network`: the chance that `seat` ends as the idiot, plus its `time_cost`."""
    against = RISK_AGAINST[0] + weakest_style(t, seat, scratch)
    logit = output(t, RISK[0], net, scratch) + output(t, against, net, scratch)
    return MOST_RISK / (1 + exp(-logit))


@inline
def time_cost(t: Table, since: int) -> float:
    """A small cost for time, without which the expert would drag games out for a tiny gain."""
    return float(0.001 * (t.move_count - since) / t.players)


@compiled
def guess_style(t: Table, net: Weights, scratch: Scratch) -> None:
    """After `run_network`: fill `scratch.odds` with the chance of each style for the next seat."""
    total = 0.0
    for style in range(STYLES):
        scratch.odds[style] = exp(output(t, THEIR_STYLE[0] + style, net, scratch))
        total += scratch.odds[style]
    for style in range(STYLES):
        scratch.odds[style] /= total


@compiled
def rate_options(t: Table, n: int, net: Weights, scratch: Scratch) -> int:
    """After `run_network`: fill `scratch.ratings`, and return the index of the best."""
    best, first = 0, OUTPUTS * weight_set(t)
    for index in range(n):
        weights = load(net.outputs, first + scratch.traits[index, 0])
        for trait in range(1, TRAITS):
            weights = add(weights, load(net.outputs, first + scratch.traits[index, trait]))
        scratch.ratings[index] = dot(load(scratch.units, 0), weights) * (1 / (ONE * ONE))
        best = index if scratch.ratings[index] > scratch.ratings[best] else best
    return best


@compiled
def network_move(t: Table, seat: int, net: Weights, scratch: Scratch) -> int:
    """The best-rated move or, at times, a close second, so that playouts vary."""
    if not in_turn(t, seat):
        return lowest_other_move(t, seat, scratch)
    n = list_options(t, seat, scratch)
    if n == 1:
        return int(scratch.options[0])
    run_network(t, seat, net, scratch)
    best = rate_options(t, n, net, scratch)
    second = int(best == 0)
    for index in range(n):
        second = (
            index if index != best and scratch.ratings[index] > scratch.ratings[second] else second
        )
    lead = scratch.ratings[best] - scratch.ratings[second]
    if lead < 3 and random_fraction(scratch) * (1 + exp(1.5 * lead)) < 1:
        return int(scratch.options[second])
    return int(scratch.options[best])
