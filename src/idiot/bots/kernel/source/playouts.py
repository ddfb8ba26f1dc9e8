"""Playing on from a deal that one seat thinks possible."""

from __future__ import annotations

from idiot.bots.kernel.layout import (
    BEGINNER,
    LOWEST,
    NETWORK,
    OVER,
    RANDOM,
    READY,
    SWAP,
    TACTICIAN,
    TO_THE_END,
)
from idiot.bots.kernel.source.compiling import Scratch, Table, Weights, compiled, inline
from idiot.bots.kernel.source.dealing import redeal
from idiot.bots.kernel.source.legal import legal_moves, mover
from idiot.bots.kernel.source.network import (
    list_options,
    network_move,
    risk,
    run_network,
    time_cost,
)
from idiot.bots.kernel.source.policies import beginner, in_turn, lowest, tactician
from idiot.bots.kernel.source.table import kind_of, move_of, random_below, size
from idiot.bots.kernel.source.transition import step

# Of a hundred imagined opponents. The rest play by the network.
LOWEST_RIVALS, TACTICIAN_RIVALS = 40, 25


@inline
def should_break_loop(t: Table, scratch: Scratch) -> bool:
    """The same few cards can go round for ever, and a little chance breaks the loop."""
    return bool(t.move_count > max(300, 50 * t.players) and random_below(scratch, 8) == 0)


@compiled
def quick_move(t: Table, seat: int, policy: int, net: Weights, scratch: Scratch) -> int:
    """The move of any policy that does not search."""
    if policy == RANDOM or should_break_loop(t, scratch):
        return int(scratch.moves[random_below(scratch, legal_moves(t, seat, scratch))])
    if policy == LOWEST:
        return lowest(t, seat, scratch)
    if policy == TACTICIAN:
        return tactician(t, seat, scratch)
    return beginner(t, seat, scratch) if policy == BEGINNER else network_move(t, seat, net, scratch)


@inline
def cut_short(t: Table) -> None:
    """Have an imagined game called if it goes on far longer than games do."""
    t.move_limit = min(t.move_limit, t.move_count + 400 + 100 * t.players)


@compiled
def play_out(t: Table, viewer: int, horizon: int, net: Weights, scratch: Scratch) -> float:
    """Play on with `scratch.policies`, and return the chance that `viewer` ends as the idiot.

    At the viewer's first real choice after `horizon` moves, the network's estimate stands in for
    the rest of the game.
    """
    start, stop, hurried = t.move_count, t.move_count + horizon, horizon != TO_THE_END
    cut_short(t)
    while t.phase != OVER and size(t, viewer):
        seat = mover(t)
        due = seat == viewer and t.move_count >= stop and in_turn(t, seat)
        if due and list_options(t, seat, scratch) > 1:
            run_network(t, seat, net, scratch)
            return risk(t, net, scratch) + time_cost(t, start)
        step(t, seat, quick_move(t, seat, scratch.policies[seat], net, scratch))
        scratch.simulated += 1
    return float((t.phase == OVER and t.turn == viewer) + hurried * time_cost(t, start))


@compiled
def sample_deal(t: Table, viewer: int, net: Weights, scratch: Scratch) -> None:
    """Put in `scratch.sample` a deal that `viewer` thinks possible, with players of mixed skill."""
    scratch.sample = t
    redeal(scratch.sample, viewer, net, scratch)
    for seat in range(t.players):
        lot = random_below(scratch, 100) - LOWEST_RIVALS
        scratch.policies[seat] = (
            LOWEST if lot < 0 else TACTICIAN if lot < TACTICIAN_RIVALS else NETWORK
        )
    scratch.policies[viewer] = NETWORK


@compiled
def try_move(viewer: int, move: int, horizon: int, net: Weights, scratch: Scratch) -> float:
    """Play `move` out on `scratch.sample`, leaving the same luck for the next move."""
    random, scratch.trial = scratch.random, scratch.sample
    step(scratch.trial, viewer, move)
    if kind_of(move) == SWAP:
        step(scratch.trial, viewer, move_of(READY, 0, 0))
    chance = play_out(scratch.trial, viewer, horizon, net, scratch)
    scratch.random = random
    return chance
