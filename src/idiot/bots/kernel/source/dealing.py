"""Dealing a game, and dealing again the cards that one seat cannot see."""

from __future__ import annotations

from idiot.bots.kernel.layout import ADDING, ANY_RANK, BEGINNER, RANKS, SWAPPING
from idiot.bots.kernel.source.compiling import Scratch, Table, Weights, compiled, inline
from idiot.bots.kernel.source.opening import begin_opening, settle_leader
from idiot.bots.kernel.source.table import (
    from_stock,
    next_in,
    random_below,
    size,
    to_face_up,
    to_hand,
    unseen_by,
)


@inline
def cards_in_pack(t: Table) -> int:
    return int(13 * t.pack[2] + t.pack[15])


@inline
def cards_dealt(t: Table) -> int:
    return int(t.players * (t.hand_size + 2 * t.stacks))


@compiled
def stock_stage(t: Table) -> int:
    """How much of the stock is left, from 0 for none to 7 for nearly all."""
    stock = max(1, cards_in_pack(t) - cards_dealt(t))
    return int(min(7, (7 * t.stock_size + stock - 1) // stock))


@compiled
def take_unseen(t: Table, seat: int, allowed: int, net: Weights, scratch: Scratch) -> int:
    """Draw an unseen card for a hand. Players keep their best cards, so those are likelier."""
    hoarding = net.hoarding[t.naming, max(0, scratch.policies[seat] - BEGINNER), stock_stage(t)]
    total = 0
    for rank in range(RANKS):
        total += scratch.unseen[rank] * hoarding[t.role[rank]] * (allowed >> rank & 1)
    if total == 0:
        return 0
    total = random_below(scratch, total)
    taken = 0
    for rank in range(RANKS):
        if scratch.unseen[rank] and allowed >> rank & 1 and total >= 0:
            total -= scratch.unseen[rank] * hoarding[t.role[rank]]
            taken = rank
    scratch.unseen[taken] -= 1
    return taken


@compiled
def shuffle_rest(t: Table, scratch: Scratch) -> None:
    """Make `scratch.unseen` the stock, and deal from it the face-down and any missing cards."""
    t.stock_size = 0
    for rank in range(RANKS):
        for _ in range(scratch.unseen[rank]):
            index = random_below(scratch, t.stock_size + 1)
            t.stock[t.stock_size] = t.stock[index]
            t.stock[index] = rank
            t.stock_size += 1
    for seat in range(t.players):
        for index in range(t.down_count[seat]):
            t.down[seat, index] = from_stock(t)
        if not t.hand_ranks[seat]:
            cards, t.hand_count[seat] = t.hand_count[seat], 0
            for _ in range(cards):
                to_hand(t, seat, from_stock(t), 1)
        if not t.up_ranks[seat]:
            cards, t.up_count[seat] = t.up_count[seat], 0
            for _ in range(cards):
                rank = from_stock(t)
                t.hidden[rank] -= 1
                to_face_up(t, seat, rank)


@compiled
def deal(t: Table, scratch: Scratch) -> None:
    """Shuffle and deal onto a table that holds only its rules."""
    for rank in range(RANKS):
        scratch.unseen[rank] = t.hidden[rank] = t.pack[rank]
    for seat in range(t.players):
        t.hand_count[seat], t.up_count[seat], t.down_count[seat] = t.hand_size, t.stacks, t.stacks
    spare = (cards_in_pack(t) - cards_dealt(t)) * t.deal_all
    for card in range(spare):
        t.hand_count[card % t.players] += 1
    t.dealer, t.direction, t.left = t.players - 1, 1, t.players
    shuffle_rest(t, scratch)
    settle_leader(t)
    if not (t.swap and t.stacks):
        begin_opening(t)


@compiled
def forget_face_up(t: Table, viewer: int) -> None:
    """Hide the other seats' face-up cards, so that they are dealt and swapped again."""
    for other in range(t.players):
        if other != viewer:
            for rank in range(RANKS):
                t.hidden[rank] += t.up[other, rank]
                t.up[other, rank] = 0
            t.up_ranks[other] = t.ready[other] = 0


@compiled
def redeal(t: Table, viewer: int, net: Weights, scratch: Scratch) -> None:
    """Deal again every card that `viewer` cannot see, as if to players of `scratch.policies`.

    It reads only counts that the viewer could work out, so it cannot depend on the true deal.
    """
    if t.phase == SWAPPING and t.private_swap:
        forget_face_up(t, viewer)
    for rank in range(RANKS):
        scratch.unseen[rank] = unseen_by(t, viewer, rank)
    # Everyone knows that the seat to move holds a drawn match, or the rank it must open with.
    shown = t.top if t.phase == ADDING else t.calling * t.forced * t.opening_lowest
    if t.turn == viewer or not scratch.unseen[shown]:
        shown = 0
    elif t.phase == ADDING:
        t.drawn = 1
    elif t.known[t.turn, shown] or t.hand_count[t.turn] == t.known_count[t.turn]:
        shown = 0
    scratch.unseen[shown] -= shown > 0
    # In a forced opening nobody holds a rank called earlier, and a seat that has passed lacks the
    # current one. Such seats are dealt first, as they have the fewest cards to choose from.
    allowed, calling, rank = ANY_RANK, t.forced << t.calling, t.first_call
    while t.forced and rank != t.calling:
        allowed &= ~(1 << rank)
        rank = t.next_call[rank]
    # A seat that has laid its last card counts as in until its turn ends, but has no hand to deal.
    seat = t.dealer
    for _ in range(t.left - (t.phase != SWAPPING and not size(t, t.turn))):
        seat = next_in(t, seat, 1)
        calling *= seat != t.turn
        if seat == viewer:
            continue
        unknown = t.hand_count[seat] - t.known_count[seat]
        t.hand_count[seat], t.hand_ranks[seat] = t.known_count[seat], t.known_ranks[seat]
        for rank in range(RANKS):
            t.hand[seat, rank] = t.known[seat, rank]
        if shown and seat == t.turn:
            to_hand(t, seat, shown, 1)
            unknown -= 1
        for _ in range(unknown):
            rank = take_unseen(t, seat, allowed & ~calling, net, scratch)
            to_hand(t, seat, rank or take_unseen(t, seat, ANY_RANK, net, scratch), 1)
    shuffle_rest(t, scratch)
    if t.phase == SWAPPING:
        settle_leader(t)
