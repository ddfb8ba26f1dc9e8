"""The kernel's copies of the bots in simple.py and tactician.py."""

from __future__ import annotations

from idiot.bots.kernel.layout import (
    ADDING,
    AIM,
    AIMING,
    ANY_RANK,
    CALL,
    DECLARING,
    OPENING,
    PASS,
    PICKUP,
    PLAY,
    PLAYING,
    RANKS,
    READY,
    SWAP,
    SWAPPING,
    TRY,
)
from idiot.bots.kernel.source.compiling import Scratch, Table, compiled, inline
from idiot.bots.kernel.source.legal import (
    fewest,
    jumps,
    legal_moves,
    list_stacks,
    most,
    most_to_jump,
    other_moves,
    pickup_ranks,
    pickup_with,
    playable,
    swappable,
)
from idiot.bots.kernel.source.table import (
    count_of,
    count_ranks,
    fitting,
    floor_after,
    greatest,
    kind_of,
    least,
    move_of,
    next_in,
    random_below,
    rank_of,
    size,
    to_burn,
    with_jokers,
)
from idiot.engine import JOKER


@inline
def cheapest(t: Table, ranks: int) -> int:
    return least(ranks & ~t.wild or ranks & t.clear or ranks & ~t.burn or ranks)


@inline
def dearest(t: Table, ranks: int) -> int:
    wild = ranks & t.wild
    return greatest(wild & t.burn or wild & ~t.clear or wild or ranks)


@compiled
def rank_for_joker(t: Table, ranks: int) -> int:
    return greatest(ranks & t.plain or ranks)


@inline
def played_as(t: Table, rank: int) -> int:
    """The rank that a bot's cards of `rank` will have on the pile."""
    return rank_for_joker(t, fitting(t) & ~t.any_rank) if t.any_rank >> rank & 1 else rank


@inline
def play_of(t: Table, rank: int, count: int) -> int:
    if t.any_rank >> rank & 1:
        return with_jokers(move_of(PLAY, played_as(t, rank), count), count)
    return move_of(PLAY, rank, count)


@compiled
def usual_aim(t: Table, seat: int) -> int:
    """The pile goes to the seat with fewest cards, and the turn to the one with most."""
    best, sign = -1, 1 if t.giving and t.give_to_chosen else -1
    for other in range(t.players):
        better = best < 0 or sign * size(t, other) < sign * size(t, best)
        if better and other != seat and size(t, other):
            best = other
    return move_of(AIM, 0, best)


@compiled
def better_face_up(t: Table, seat: int) -> int:
    """The swap of the best hand card for the worst face-up card, or 0 if that gains nothing."""
    showing = swappable(t, seat)
    if not (t.hand_count[seat] and showing):
        return 0
    held, shown = dearest(t, t.hand_ranks[seat]), cheapest(t, showing)
    return move_of(SWAP, held, shown) * (dearest(t, 1 << held | 1 << shown) != shown)


@compiled
def useful_stack(t: Table, seat: int, scratch: Scratch) -> int:
    """A move that stacks any card on the seat's own, or a poor one on another's. 0 if none."""
    for index in range(list_stacks(t, seat, scratch, 0)):
        move = scratch.moves[index]
        if not count_of(move) or (rank_of(move) <= 9 and not t.wild >> rank_of(move) & 1):
            return int(move)
    return 0


@compiled
def lowest_other_move(t: Table, seat: int, scratch: Scratch) -> int:
    """The move of `lowest` when it is not playing cards in turn."""
    if t.phase == SWAPPING:
        return better_face_up(t, seat) or useful_stack(t, seat, scratch) or move_of(READY, 0, 0)
    if seat != t.turn:
        rank = cheapest(t, jumps(t, seat))
        count = max(1, to_burn(t, rank)) if t.wild >> rank & 1 else most_to_jump(t, seat, rank)
        return move_of(PLAY, rank, count)
    if t.phase == AIMING:
        return usual_aim(t, seat)
    if t.joker_fits:
        return move_of(CALL, rank_for_joker(t, t.joker_fits), 0)
    if t.phase == DECLARING:
        return move_of(CALL, least(ANY_RANK & ~t.wild), 0)
    n = other_moves(t, seat, False, scratch, 0)
    if kind_of(scratch.moves[n - 1]) == TRY:
        return move_of(TRY, 0, 0)
    if kind_of(scratch.moves[0]) == PICKUP and count_of(scratch.moves[0]):
        return pickup_with(t, seat, cheapest(t, pickup_ranks(t, seat)))
    return int(scratch.moves[0])


@inline
def in_turn(t: Table, seat: int) -> bool:
    return bool((seat == t.turn) & (t.phase != SWAPPING) & (t.phase < DECLARING))


@inline
def lowest(t: Table, seat: int, scratch: Scratch) -> int:
    ranks = playable(t, seat) * in_turn(t, seat)
    if not ranks:
        return lowest_other_move(t, seat, scratch)
    rank = cheapest(t, ranks)
    sparing = t.wild >> rank & 1 & (t.phase != ADDING)
    return play_of(t, rank, fewest(t, rank) if sparing else most(t, seat, rank))


@compiled
def beginner(t: Table, seat: int, scratch: Scratch) -> int:
    if t.phase == SWAPPING:
        return move_of(READY, 0, 0)
    n, plays, ranks = legal_moves(t, seat, scratch), 0, 0
    while plays < n and kind_of(scratch.moves[plays]) == PLAY:
        ranks |= 1 << rank_of(scratch.moves[plays])
        plays += 1
    if not plays or random_below(scratch, 10) >= 6:
        return lowest(t, seat, scratch)
    wasteful = random_below(scratch, 2)
    while True:
        move = scratch.moves[random_below(scratch, plays)]
        if not wasteful or rank_of(move) == dearest(t, ranks):
            return int(move)


@inline
def seen_of(t: Table, seat: int) -> int:
    """The ranks that everyone knows `seat` could play from next."""
    return int(t.known_ranks[seat] if t.hand_count[seat] else t.up_ranks[seat])


@inline
def fits_after(t: Table, rank: int) -> int:
    return int(t.fits_on[floor_after(t, rank)])


@inline
def percent_stuck(t: Table, seat: int, fits: int) -> int:
    if seen_of(t, seat) & fits:
        return 0
    percent, misses = 100, count_ranks(~fits & ANY_RANK & ~(1 << JOKER))
    blind = not (t.hand_count[seat] or t.up_count[seat])
    for _ in range(t.hand_count[seat] - t.known_count[seat] + blind):
        percent = percent * misses // 13
    return percent


@inline
def best_scored(t: Table, seat: int, ranks: int, may_pick_up: bool) -> int:
    """The move that `tactician` scores highest, if it thinks only of playing `ranks`."""
    weights = t.early if t.stock_size > t.late_from else t.late if t.stock_size else t.last
    after = next_in(t, seat, t.direction)
    worst = cheapest(t, t.hand_ranks[seat] or t.up_ranks[seat])
    wilds = treasure = junk = new_junk = 0
    for rank in range(2, RANKS):
        wild = t.wild >> rank & 1
        wilds += t.pile[rank] * wild
        treasure += t.pile[rank] * max(0, rank - 10) * (1 - wild)
        low = (t.pile[rank] > 0) * (rank <= 10) * (1 - wild)
        junk += low
        new_junk += low * (t.hand[seat, rank] == 0)
    stop = weights.stop + weights.stop_junk * junk + weights.stop_treasure * (treasure + 5 * wilds)
    stop += weights.stop_finisher * (size(t, after) <= 4)
    if size(t, after) == 1 and seen_of(t, after) and not t.stock_size:
        stop += 10_000 * (next_in(t, after, t.direction) == seat)
    best, top = 0, -(1 << 40)
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        wild, burn, every = t.wild >> rank & 1, t.burn >> rank & 1, most(t, seat, rank)
        played = played_as(t, rank)
        height, stopping = 7 if wild else rank - 10, percent_stuck(t, after, fits_after(t, played))
        for count in (every, fewest(t, rank)):
            score = weights.height * height + wild * (weights.wild + burn * weights.wild_burn)
            score += (count - 1) * (weights.copy + weights.copy_height * height)
            score += (count == every) * weights.every_copy + (rank == worst) * weights.worst_card
            burns = t.burn >> played & 1 or count >= to_burn(t, played)
            score = 100 * score + (100 * weights.burn if burns else stopping * stop)
            if count == size(t, seat) and not t.stock_size:
                return play_of(t, rank, count)
            if score > top:
                best, top = move_of(PLAY, rank, count), score
    if t.phase == ADDING and 100 * weights.decline > top:
        return move_of(PASS, 0, 0)
    if t.phase == PLAYING and t.pile_size and t.hand_count[seat] and may_pick_up:
        score = weights.pickup + weights.pickup_again * (t.hand_count[seat] > t.hand_size)
        score += weights.pickup_wild * wilds + weights.pickup_treasure * treasure
        if 100 * (score + weights.pickup_junk * junk + weights.pickup_new_junk * new_junk) > top:
            return move_of(PICKUP, 0, 0)
    return play_of(t, rank_of(best), count_of(best))


@compiled
def tactician(t: Table, seat: int, scratch: Scratch) -> int:
    ranks = playable(t, seat) * in_turn(t, seat)
    if not ranks or t.phase == OPENING:
        return lowest(t, seat, scratch)
    return best_scored(t, seat, ranks, not t.pickup_stuck)
