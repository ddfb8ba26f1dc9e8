"""Playouts: games played on from a deal that agrees with what one seat can see."""

from __future__ import annotations

from idiot.bots.kernel.layout import (
    BEGINNER,
    GUESS,
    LOWEST,
    NETWORK,
    NO_MOVE,
    OVER,
    RANDOM,
    READY,
    STACK,
    SWAP,
    SWAPPING,
    TACTICIAN,
    TO_THE_END,
)
from idiot.bots.kernel.source.compiling import STYLES, Scratch, Table, Weights, compiled, inline
from idiot.bots.kernel.source.dealing import redeal
from idiot.bots.kernel.source.features import list_options
from idiot.bots.kernel.source.legal import legal_moves, mover
from idiot.bots.kernel.source.network import (
    guess_style,
    network_move,
    rate_options,
    risk,
    run_network,
    time_cost,
)
from idiot.bots.kernel.source.policies import beginner, in_turn, lowest, tactician
from idiot.bots.kernel.source.table import kind_of, move_of, random_below, random_fraction, size
from idiot.bots.kernel.source.transition import step

# The prior probability of each style of opponent, before anybody has played.
_ODDS_AT_FIRST = (0.05, 0.45, 0.15, 0.35)
# Far more is at stake against a strong opponent, so even a small chance of one would decide every
# move, and lose games against the others. This factor scales that chance down.
_HEED_OF_THE_STRONG = 0.3


@inline
def is_long(t: Table) -> bool:
    return bool(t.move_count > max(300, 50 * t.players))


@inline
def should_break_loop(t: Table, scratch: Scratch) -> bool:
    """True now and then in a long game, where a random move stops cards cycling for ever."""
    return is_long(t) and random_below(scratch, 8) == 0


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
    """Lower the move limit, so that a playout is called if it runs far longer than games do."""
    t.move_limit = min(t.move_limit, t.move_count + 400 + 100 * t.players)


@compiled
def play_out(t: Table, viewer: int, horizon: int, net: Weights, scratch: Scratch) -> float:
    """Play on with `scratch.policies`, and return the chance that `viewer` ends as the idiot.

    With a `horizon`, the viewer always takes the network's best move, which reduces noise. At the
    viewer's first real choice after `horizon` moves, the network's estimate is returned.
    """
    start, stop, hurried = t.move_count, t.move_count + horizon, horizon != TO_THE_END
    cut_short(t)
    while t.phase != OVER and size(t, viewer):
        seat = mover(t)
        n = list_options(t, seat, scratch) if hurried and seat == viewer and in_turn(t, seat) else 0
        if n > 1:
            run_network(t, seat, net, scratch)
            if t.move_count >= stop:
                return risk(t, seat, net, scratch) + time_cost(t, start)
            move = scratch.options[rate_options(t, n, net, scratch)]
        elif n:
            move = scratch.options[0]
        else:
            move = quick_move(t, seat, scratch.policies[seat], net, scratch)
        step(t, seat, move)
        scratch.simulated += 1
    return float((t.phase == OVER and t.turn == viewer) + hurried * time_cost(t, start))


@compiled
def sample_deal(t: Table, viewer: int, net: Weights, scratch: Scratch) -> None:
    """Fill `scratch.sample` with a deal that agrees with `viewer`, and pick each seat's policy.

    Where `scratch.assumed` has `GUESS`, the network infers the policy from the position.
    """
    # With no swap, everyone's face-up cards look like a beginner's, which misleads the network.
    if t.phase == SWAPPING or (t.stacks and not t.swap):
        for style in range(STYLES):
            scratch.odds[style] = _ODDS_AT_FIRST[style]
    else:
        run_network(t, viewer, net, scratch)
        guess_style(t, net, scratch)
    in_all = 1 - (1 - _HEED_OF_THE_STRONG) * scratch.odds[NETWORK - BEGINNER]
    for seat in range(t.players):
        policy = scratch.assumed[seat]
        if policy == GUESS:
            policy, lot = BEGINNER, in_all * random_fraction(scratch) - scratch.odds[0]
            while lot > 0 and policy < NETWORK:
                policy += 1
                lot -= scratch.odds[policy - BEGINNER]
        scratch.policies[seat] = min(policy, NETWORK)
    scratch.policies[viewer] = NETWORK
    scratch.sample = t
    redeal(scratch.sample, viewer, net, scratch)


@inline
def begin_trial(viewer: int, move: int, scratch: Scratch) -> None:
    """Make `move` on a copy of `scratch.sample`. A swap or a stack is followed by ready."""
    scratch.trial = scratch.sample
    if move != NO_MOVE:
        step(scratch.trial, viewer, move)
    if kind_of(move) in (SWAP, STACK):
        step(scratch.trial, viewer, move_of(READY, 0, 0))


@compiled
def try_move(viewer: int, move: int, horizon: int, net: Weights, scratch: Scratch) -> float:
    """Play `move` out on `scratch.sample`, and restore the random state for the next move."""
    random = scratch.random
    begin_trial(viewer, move, scratch)
    chance = play_out(scratch.trial, viewer, horizon, net, scratch)
    scratch.random = random
    return chance
