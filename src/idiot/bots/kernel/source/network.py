"""The expert's network: one hidden layer, which rates moves and judges positions."""

from __future__ import annotations

from idiot.bots.kernel.layout import FLIP, PLAY
from idiot.bots.kernel.source.compiling import (
    INPUTS,
    ONE,
    OUTPUTS,
    ROLES,
    UNITS,
    Scratch,
    Table,
    Weights,
    Zone,
    compiled,
    inline,
)
from idiot.bots.kernel.source.legal import most, other_moves, playable
from idiot.bots.kernel.source.policies import (
    cheapest,
    fits_after,
    in_turn,
    lowest_other_move,
    seen_of,
    to_burn,
)
from idiot.bots.kernel.source.table import (
    count_of,
    kind_of,
    least,
    move_of,
    next_in,
    rank_of,
    size,
    unseen_by,
)
from idiot.bots.kernel.source.vectors import LANES, add, dot, load, store_positive

# Where each group of inputs starts. Those for a zone have a few rows for each role.
(MY_HAND, MY_UP, NEXT_KNOWN, NEXT_UP, IN_PILE, AFTER_ZONES) = (n * 4 * ROLES for n in range(6))
# An option is rated by two outputs: its act, which is a role and how many or else a kind of move,
# and a tag for what follows.
NO_INPUT, ANY_OPTION, RISK = INPUTS - 1, 3 * ROLES, OUTPUTS - 1
BURNS, ANSWERED, UNANSWERED, MAY_BE_ANSWERED, NO_TAG = range(ANY_OPTION + 8, ANY_OPTION + 13)


@inline
def note(scratch: Scratch, n: int, start: int, value: int, values: int) -> int:
    """Set one of `values` inputs, the last standing for all beyond; return the next start."""
    scratch.rows[n] = start + min(value, values - 1)
    return start + values


@inline
def note_zone(
    t: Table, scratch: Scratch, n: int, start: int, ranks: int, zone: Zone, values: int
) -> int:
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        note(scratch, n, start + 4 * t.role[rank], zone[rank] - 1, values)
        n += 1
    return n


@compiled
def describe(t: Table, seat: int, scratch: Scratch) -> int:
    """List in `scratch.rows` the inputs that are set, from what `seat` can see.

    The weights in weights.bin go by these places, so any change here means training again.
    """
    after, before = next_in(t, seat, t.direction), next_in(t, seat, -t.direction)
    mine, theirs, stock = t.hand_count[seat], t.hand_count[after], t.stock_size
    n = note_zone(t, scratch, 0, MY_HAND, t.hand_ranks[seat], t.hand[seat], 4)
    n = note_zone(t, scratch, n, MY_UP + 2 * (mine <= 1), t.up_ranks[seat], t.up[seat], 2)
    n = note_zone(t, scratch, n, NEXT_KNOWN, t.known_ranks[after], t.known[after], 4)
    n = note_zone(t, scratch, n, NEXT_UP + min(theirs, 3), t.up_ranks[after], t.up[after], 1)
    n = note_zone(t, scratch, n, IN_PILE, t.pile_ranks, t.pile[:], 4)
    unseen = t.stock_size - t.hand_count[seat] + t.known_count[seat]
    wild = high = rival = 0
    for other in range(t.players):
        unseen += t.hand_count[other] - t.known_count[other] + t.down_count[other]
        rival = max(rival, size(t, other) * (other != seat))
    ranks = t.wild
    while ranks:
        wild += unseen_by(t, seat, least(ranks))
        ranks &= ranks - 1
    for rank in range(12, 15):
        high += unseen_by(t, seat, rank)
    my_table = t.up_count[seat] + t.down_count[seat]
    their_table = t.up_count[after] + t.down_count[after]
    style = t.two_follow + 2 * t.after_burn_same + 4 * t.pickup_stuck + 8 * t.jump_in
    share = 1 / (unseen + 1)
    promise = 6 * min(int(12 * wild * share), 5) + min(int(8 * high * share), 5)
    # Small counts have an input each, and larger ones share one between three or four.
    at = note(scratch, n, AFTER_ZONES, t.floor, 32)
    at = note(
        scratch, n + 1, at, max(0, min(t.run_needed[t.top] - t.run, 4)) + 5 * (t.phase - 1), 25
    )
    at = note(scratch, n + 2, at, min(mine, 6 + mine // 3), 16)
    at = note(scratch, n + 3, at, min(theirs, 6 + theirs // 3), 16)
    at = note(scratch, n + 4, at, min(my_table, 6) * 7 + min(their_table, 6), 49)
    at = note(
        scratch, n + 5, at, 4 * min(theirs - t.known_count[after], 3) + min(t.left - 2, 3), 16
    )
    at = note(scratch, n + 6, at, min(stock, 6 + stock // 4), 24)
    at = note(scratch, n + 7, at, min(t.pile_size, 4 + t.pile_size // 3), 12)
    at = note(scratch, n + 8, at, promise, 36)
    at = note(scratch, n + 9, at, style + 16 * (t.pack[3] > 4), 32)
    if t.left == 2:
        return n + 10
    at = note(scratch, n + 10, at, min(rival, 8 + rival // 3), 20)
    at = note(scratch, n + 11, at, min(size(t, before), 8 + size(t, before) // 3), 20)
    note(scratch, n + 12, at, min(t.left, 4 + t.left // 3), 12)
    return n + 13


@compiled
def run_network(t: Table, seat: int, net: Weights, scratch: Scratch) -> int:
    """Work out the hidden layer, and return how many inputs were set."""
    n, first = describe(t, seat, scratch), INPUTS * (t.stock_size == 0)
    for unit in range(0, UNITS, LANES):
        total = load(net.inputs, UNITS * (first + scratch.rows[0]) + unit)
        for row in range(1, n):
            total = add(total, load(net.inputs, UNITS * (first + scratch.rows[row]) + unit))
        store_positive(scratch.units, unit, total)
    return n


@inline
def output(t: Table, act: int, tag: int, net: Weights, scratch: Scratch) -> float:
    first, total = OUTPUTS * (t.stock_size == 0), 0
    for unit in range(0, UNITS, LANES):
        for_act = load(net.outputs, UNITS * (first + act) + unit)
        for_tag = load(net.outputs, UNITS * (first + tag) + unit)
        total += dot(load(scratch.units, unit), add(for_act, for_tag))
    return total / (ONE * ONE)


@inline
def exp(x: float) -> float:
    """Good to five figures for the network's outputs. WebAssembly has none of its own."""
    small = max(-40.0, min(x, 40.0)) / 1024
    power = 1 + small * (1 + small / 2 * (1 + small / 3))
    for _ in range(10):
        power *= power
    return power


@inline
def risk(t: Table, net: Weights, scratch: Scratch) -> float:
    """After `run_network`: the chance that the seat ends as the idiot, plus its `time_cost`."""
    return 1.25 / (1 + exp(-output(t, RISK, RISK, net, scratch)))


@inline
def time_cost(t: Table, since: int) -> float:
    """A small cost for time, without which the expert would drag games out for a tiny gain."""
    return float(0.001 * (t.move_count - since) / t.players)


@inline
def offer(scratch: Scratch, n: int, move: int, act: int, tag: int) -> int:
    scratch.options[n], scratch.acts[n], scratch.tags[n] = move, act, tag
    return n + 1


@compiled
def list_options(t: Table, seat: int, scratch: Scratch) -> int:
    """The moves worth a thought: all of a rank, one, or all but one; and one flip."""
    after = next_in(t, seat, t.direction)
    seen = seen_of(t, after)
    sure = seen != 0 and t.hand_count[after] == t.known_count[after]
    n, ranks = 0, playable(t, seat)
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        tag = ANSWERED if seen & fits_after(t, rank) else UNANSWERED if sure else MAY_BE_ANSWERED
        count, act = most(t, seat, rank), 3 * t.role[rank]
        burning = to_burn(t, rank)
        n = offer(scratch, n, move_of(PLAY, rank, count), act, BURNS if count >= burning else tag)
        if count > 1:
            n = offer(scratch, n, move_of(PLAY, rank, 1), act + 1, BURNS if burning <= 1 else tag)
        if count > 2:
            tag = BURNS if count > burning else tag
            n = offer(scratch, n, move_of(PLAY, rank, count - 1), act + 2, tag)
    for index in range(other_moves(t, seat, n > 0, scratch, 0)):
        move = scratch.moves[index]
        kind, rank = kind_of(move), rank_of(move)
        another_flip = kind == FLIP and count_of(move) > 0
        dearer_pickup = rank != 0 and rank != cheapest(t, t.up_ranks[seat])
        if not (another_flip or dearer_pickup):
            n = offer(scratch, n, move, ANY_OPTION + kind, NO_TAG)
    return n


@compiled
def rate_options(t: Table, n: int, net: Weights, scratch: Scratch) -> int:
    """After `run_network`: fill `scratch.ratings`, and return the place of the best."""
    best = 0
    for index in range(n):
        scratch.ratings[index] = output(t, scratch.acts[index], scratch.tags[index], net, scratch)
        best = index if scratch.ratings[index] > scratch.ratings[best] else best
    return best


@compiled
def network_move(t: Table, seat: int, net: Weights, scratch: Scratch) -> int:
    if not in_turn(t, seat):
        return lowest_other_move(t, seat, scratch)
    n = list_options(t, seat, scratch)
    if n == 1:
        return int(scratch.options[0])
    run_network(t, seat, net, scratch)
    return int(scratch.options[rate_options(t, n, net, scratch)])
