"""`expert`'s search. The network's best moves race: each is played out, and losers drop out."""

from __future__ import annotations

import math

from idiot.bots.kernel.layout import (
    AIMING,
    DECLARING,
    MOST_CANDIDATES,
    RANDOM,
    RANKS,
    READY,
    SWAP,
    SWAPPING,
)
from idiot.bots.kernel.source.compiling import Scratch, Table, Weights, compiled
from idiot.bots.kernel.source.dealing import forget_face_up
from idiot.bots.kernel.source.features import list_options
from idiot.bots.kernel.source.legal import legal_moves
from idiot.bots.kernel.source.network import rate_options, run_network
from idiot.bots.kernel.source.playouts import quick_move, sample_deal, should_break_loop, try_move
from idiot.bots.kernel.source.policies import better_face_up, cheapest, dearest, lowest_other_move
from idiot.bots.kernel.source.repeats import goes_round
from idiot.bots.kernel.source.table import kind_of, move_of, rank_of
from idiot.bots.kernel.source.transition import step

# The most moves to simulate for one decision. This bounds its time for any number of players.
MOST_SIMULATED = 1_000_000
# How far a playout goes before the network judges it.
ROUNDS_AHEAD = 6
# The worth in hats of a point of the network's rating: a fixed part, and a part for each deal.
TRUST_AT_FIRST, TRUST_A_DEAL = 0.03, 0.0005
# Under rules with naming the network is often sure and wrong, and its favourite would outlast
# moves that the playouts show to be better. So there its ratings do little more than break ties.
TRUST_WITH_NAMING = 0.02
# The penalty, in rating points, for a layout other than "best cards face up".
ODD_LAYOUT = -8
# After each `DEALS_A_LAP` deals, a candidate drops out if it is this many standard errors behind.
DEALS_A_LAP, CLEARLY_BEHIND = 8, 2.5


# A search that has paused returns this instead of a move.
PAUSED = -1


@compiled
def leader_of(running: int, leader: int, n: int, deals: int, scratch: Scratch) -> int:
    """Fill `scratch.scores` and return the lowest. With fewer deals, the network counts more."""
    for one in range(n):
        scratch.scores[one] = (
            scratch.race.sums[one] - (TRUST_A_DEAL * deals + TRUST_AT_FIRST) * scratch.prior[one]
        )
    for one in range(n):
        if running >> one & 1 and scratch.scores[one] < scratch.scores[leader]:
            leader = one
    return leader


@compiled
def clearly_behind(one: int, leader: int, deals: int, scratch: Scratch) -> bool:
    """True if `one` clearly trails. Differences deal by deal are far less noisy than totals."""
    shared = scratch.race.products[max(one, leader), min(one, leader)]
    squares = scratch.race.products[one, one] + scratch.race.products[leader, leader] - 2 * shared
    spread = squares - (scratch.race.sums[one] - scratch.race.sums[leader]) ** 2 / deals
    noise = math.sqrt(max(spread, 0) + 0.1)
    return bool(scratch.scores[one] - scratch.scores[leader] > CLEARLY_BEHIND * noise)


@compiled
def run_race(t: Table, seat: int, n: int, horizon: int, net: Weights, scratch: Scratch) -> int:
    """The best of `scratch.candidates`, tried on the same deals; clear losers drop out early.

    A race that has `PAUSED` goes on from `scratch.race` when it is asked for again.
    """
    race = scratch.race
    if race.deals:
        scratch.random = race.random
    else:
        race.running, race.leader, race.playouts, race.simulated = (1 << n) - 1, 0, 0, 0
        for one in range(n):
            race.sums[one] = 0
            for other in range(n):
                race.products[one, other] = 0
    while race.running != 1 << race.leader and race.playouts + n <= scratch.playouts:
        if race.simulated >= MOST_SIMULATED:
            break
        if scratch.simulated >= scratch.pause_at:
            race.random = scratch.random
            return PAUSED
        sample_deal(t, seat, net, scratch)
        race.deals += 1
        race.simulated -= scratch.simulated
        for one in range(n):
            if race.running >> one & 1:
                scratch.latest[one] = try_move(seat, scratch.candidates[one], horizon, net, scratch)
                race.sums[one] += scratch.latest[one]
                race.playouts += 1
                for other in range(one + 1):
                    race.products[one, other] += scratch.latest[one] * scratch.latest[other]
        race.simulated += scratch.simulated
        if race.deals % DEALS_A_LAP == 0:
            race.leader = leader_of(race.running, race.leader, n, race.deals, scratch)
            for one in range(n):
                race.running &= ~(clearly_behind(one, race.leader, race.deals, scratch) << one)
    race.deals = 0
    return int(scratch.candidates[race.leader])


@compiled
def forget_others(t: Table, seat: int) -> None:
    """Reset the table to what `seat` knew before it saw any other seat's cards."""
    t.turn = 0
    forget_face_up(t, seat)
    for other in range(t.players):
        for rank in range(RANKS):
            t.hidden[rank] += t.known[other, rank]
            t.known[other, rank] = 0
        t.known_ranks[other] = t.known_count[other] = 0


@compiled
def swap_for_layout(t: Table, seat: int, net: Weights, scratch: Scratch) -> int:
    """The next swap towards the best layout near "best cards face up", or 0 once it is reached.

    Every step must aim at the same layout. So the search has a fixed seed, and sees only which
    cards this seat has, which does not change during the swap.
    """
    scratch.root = t
    root = scratch.root
    while better_face_up(root, seat):
        step(root, seat, better_face_up(root, seat))
    forget_others(root, seat)
    n, scratch.candidates[0], scratch.prior[0] = 1, move_of(READY, 0, 0), 0
    shown_ranks = root.up_ranks[seat]
    while shown_ranks and root.hand_ranks[seat] and n < MOST_CANDIDATES:
        shown, held = cheapest(t, shown_ranks), dearest(t, root.hand_ranks[seat])
        shown_ranks &= ~(1 << shown)
        if shown != held:
            scratch.candidates[n], scratch.prior[n] = move_of(SWAP, held, shown), ODD_LAYOUT
            n += 1
    random, scratch.random = scratch.random, 0
    best = run_race(root, seat, n, ROUNDS_AHEAD * t.players, net, scratch)
    scratch.random = random
    if best == PAUSED:
        return PAUSED
    if kind_of(best) == SWAP:
        step(root, seat, best)
    wanted = unwanted = 0
    for rank in range(RANKS):
        wanted |= (root.up[seat, rank] > t.up[seat, rank]) << rank
        unwanted |= (root.up[seat, rank] < t.up[seat, rank]) << rank
    return move_of(SWAP, dearest(t, wanted), cheapest(t, unwanted)) if wanted else 0


@compiled
def expert_swap(t: Table, seat: int, net: Weights, scratch: Scratch) -> int:
    """The move in the swap. Rules with stacking get no search, as each stack draws a new card."""
    if t.stack_face_up:
        return lowest_other_move(t, seat, scratch)
    return swap_for_layout(t, seat, net, scratch) or move_of(READY, 0, 0)


@compiled
def shortlist_calls(t: Table, seat: int, scratch: Scratch) -> int:
    """Shortlist the highest calls, to stop the next player, and the lowest, to keep play low."""
    calls = legal_moves(t, seat, scratch)
    n = min(calls, MOST_CANDIDATES)
    for slot in range(n):
        scratch.candidates[slot], scratch.prior[slot] = scratch.moves[calls - 1 - slot], 0
    scratch.candidates[n - 1] = scratch.moves[0]
    return n


@compiled
def shortlist_names(t: Table, seat: int, scratch: Scratch) -> int:
    """Shortlist the usual aim or joker's rank, and then other seats, or ranks that do something."""
    n, usual = 1, lowest_other_move(t, seat, scratch)
    scratch.candidates[0], scratch.prior[0] = usual, 0
    for index in range(legal_moves(t, seat, scratch)):
        move = scratch.moves[index]
        dull = index > 0 and t.plain >> rank_of(move) & 1
        if move != usual and not dull and n < MOST_CANDIDATES:
            scratch.candidates[n], scratch.prior[n] = move, 0
            n += 1
    return n


@compiled
def shortlist_options(t: Table, seat: int, net: Weights, scratch: Scratch) -> int:
    """The options that the network likes best, favourite first, without any that go round."""
    options = n = list_options(t, seat, scratch)
    run_network(t, seat, net, scratch)
    rate_options(t, options, net, scratch)
    for index in range(options):
        if goes_round(t, seat, scratch.options[index], scratch):
            scratch.ratings[index] -= 1e6
            n -= 1
    n, favourite = min(n or options, MOST_CANDIDATES), 0.0
    trust = TRUST_WITH_NAMING if t.naming else 1.0
    for slot in range(n):
        best = 0
        for index in range(options):
            best = index if scratch.ratings[index] > scratch.ratings[best] else best
        favourite = favourite if slot else scratch.ratings[best]
        scratch.candidates[slot] = scratch.options[best]
        scratch.prior[slot] = trust * (scratch.ratings[best] - favourite)
        scratch.ratings[best] = -1e9
    return n


@compiled
def expert(t: Table, seat: int, net: Weights, scratch: Scratch) -> int:
    if t.phase == SWAPPING:
        return expert_swap(t, seat, net, scratch)
    if should_break_loop(t, scratch):
        return quick_move(t, seat, RANDOM, net, scratch)
    if seat != t.turn:
        return lowest_other_move(t, seat, scratch)
    if t.phase == AIMING or t.joker_fits:
        n = shortlist_names(t, seat, scratch)
    elif t.phase == DECLARING:
        n = shortlist_calls(t, seat, scratch)
    else:
        n = shortlist_options(t, seat, net, scratch)
    return run_race(t, seat, n, ROUNDS_AHEAD * t.left, net, scratch)
