"""Any built-in bot's move. The characters are the kernel's copies of ladder.py and habits.py."""

from __future__ import annotations

from idiot.bots.kernel.layout import (
    BURNER,
    DOZER,
    EXPERT,
    HOARDER,
    LOWEST,
    PICKUP,
    PLAY,
    PLAYING,
    READY,
    SWAP,
    SWAPPING,
    TACTICIAN,
)
from idiot.bots.kernel.source.compiling import Scratch, Table, Weights, compiled, inline
from idiot.bots.kernel.source.legal import legal_moves, playable
from idiot.bots.kernel.source.playouts import is_long, quick_move
from idiot.bots.kernel.source.policies import best_scored, cheapest, dearest, lowest
from idiot.bots.kernel.source.search import expert
from idiot.bots.kernel.source.table import count_of, jokers_of, kind_of, move_of, rank_of


@compiled
def burns_too_soon(t: Table, seat: int, scratch: Scratch) -> int:
    """The move of `burner`, or -1 where its habit has no say."""
    n, chosen, ranks = legal_moves(t, seat, scratch), -1, 0
    for index in range(n):
        move = scratch.moves[index]
        held, shown = rank_of(move), count_of(move)
        if kind_of(move) == SWAP and dearest(t, 1 << held | 1 << shown) != held:
            return int(move)
        ranks |= (kind_of(move) == PLAY and not jokers_of(move)) << rank_of(move) & t.burn
    if t.phase == SWAPPING:
        return move_of(READY, 0, 0)
    if t.phase != PLAYING or not t.pile_size or not ranks:
        return -1
    rank = cheapest(t, ranks)
    for index in range(n):
        move = scratch.moves[index]
        if move == move_of(PLAY, rank, count_of(move)) and (chosen < 0 or not t.wild >> rank & 1):
            chosen = move
    return int(chosen)


@compiled
def hoards_twos(t: Table, seat: int) -> int:
    """The move of `hoarder`, or -1 where its habit has no say."""
    if t.phase != PLAYING or seat != t.turn:
        return -1
    ranks, hoarding = playable(t, seat), t.hand_ranks[seat] & ~t.reset
    thought_of = ranks & ~t.reset if hoarding else ranks
    if thought_of:
        return best_scored(t, seat, thought_of, False)
    may_pick_up = t.pile_size and not (ranks and t.pickup_stuck)
    return move_of(PICKUP, 0, 0) if hoarding and may_pick_up else -1


@compiled
def slow_move(t: Table, seat: int, policy: int, net: Weights, scratch: Scratch) -> int:
    """The move of `expert`, or of a character."""
    if policy == EXPERT:
        return expert(t, seat, net, scratch)
    move = -1
    if policy == BURNER and not is_long(t):
        move = burns_too_soon(t, seat, scratch)
    elif policy == HOARDER and not is_long(t):
        move = hoards_twos(t, seat)
    elif policy == DOZER and not is_long(t) and t.stock_size:
        move = lowest(t, seat, scratch)
    if move >= 0:
        return move
    if policy <= HOARDER:
        return quick_move(t, seat, LOWEST if policy == BURNER else TACTICIAN, net, scratch)
    # One playout is too few for a search, so the move is the network's first choice.
    # A character has the usual network under any rules.
    playouts, naming, scratch.playouts, t.naming = scratch.playouts, t.naming, 1, 0
    move = expert(t, seat, net, scratch)
    scratch.playouts, t.naming = playouts, naming
    return move


@inline
def any_move(t: Table, seat: int, policy: int, net: Weights, scratch: Scratch) -> int:
    if policy < EXPERT:
        return quick_move(t, seat, policy, net, scratch)
    return slow_move(t, seat, policy, net, scratch)


@inline
def remembers_pickups(policy: int) -> bool:
    """True if the policy keeps out of circles, for which moves must be `step_and_remember`."""
    return policy == EXPERT or policy >= DOZER
