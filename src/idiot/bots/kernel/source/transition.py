"""What a move does: the kernel's copy of engine/transition.py."""

from __future__ import annotations

from idiot.bots.kernel.layout import (
    ADDING,
    AIM,
    AIMING,
    CALL,
    CALLED,
    COVERING,
    DECLARING,
    OPENING,
    OVER,
    PASS,
    PICKUP,
    PLAY,
    PLAYING,
    TRY,
)
from idiot.bots.kernel.source.compiling import Table, compiled, inline
from idiot.bots.kernel.source.opening import before_play
from idiot.bots.kernel.source.table import (
    clear_pile,
    count_as_jokers,
    count_of,
    draw,
    fitting,
    from_face_up,
    from_hand,
    from_pile,
    from_stock,
    jokers_of,
    kind_of,
    next_in,
    rank_of,
    size,
    take_pile,
    to_burn,
    to_hand_openly,
    to_pile,
)
from idiot.engine import JOKER


@compiled
def most_cards(t: Table, first: int) -> int:
    """The seat with most cards. In a tie, it is the first in the order of play from `first`."""
    seat = idiot = first
    for _ in range(t.left):
        seat = next_in(t, seat, t.direction)
        if size(t, seat) > size(t, idiot):
            idiot = seat
    return idiot


@compiled
def aim(t: Table, seat: int, named: int) -> None:
    """Carry out the naming of a seat, as skips that bring the turn to where it must go."""
    direction = -t.direction if t.reverses else t.direction
    passed, other = 0, next_in(t, seat, direction)
    while other != named:
        passed, other = passed + 1, next_in(t, other, direction)
    if t.giving and t.give_to_chosen:
        take_pile(t, named)
        t.skips, t.giving = t.skips + passed + 1, 0
    else:
        t.skips = passed - t.giving


@compiled
def asks_for_aim(t: Table, seat: int) -> bool:
    """True if `seat` must name another. Where there is only one to name, that is done here."""
    overridden = t.goes_again if size(t, seat) else t.ending_first
    if not ((t.giving and t.give_to_chosen) or (t.choosing and not overridden)):
        return False
    if t.left == 2:
        aim(t, seat, next_in(t, seat, 1))
    return bool(t.left > 2)


@compiled
def end_turn(t: Table, seat: int) -> None:
    giving = t.giving
    skips, again = t.skips + giving, t.goes_again
    t.direction = -t.direction if t.reverses else t.direction
    t.skips = t.reverses = t.goes_again = t.giving = t.choosing = 0
    t.phase = PLAYING
    t.turn = next_in(t, seat, t.direction)
    others, still_in = t.left - 1, size(t, seat) > 0
    if giving:
        take_pile(t, t.turn)
    if not still_in:
        t.left = others
        if others == 1 or t.ending_first:
            t.phase, t.turn = OVER, most_cards(t, t.turn)
            return
    if still_in and (again or skips >= others):
        t.turn = seat
    elif skips < others:
        for _ in range(skips):
            t.turn = next_in(t, t.turn, t.direction)


# What is left to do, once a move's cards have gone where they go.
GO_ON, FINISH_PLAY, END_TURN, AIMED, TAKE_PILE = range(5)


@inline
def add_effects(t: Table, rank: int, count: int) -> None:
    t.skips += count * (t.skip >> rank & 1)
    t.reverses ^= count & t.reverse >> rank & 1
    t.goes_again |= t.again >> rank & 1
    t.choosing |= t.choose >> rank & 1


@inline
def settle(t: Table, seat: int, rank: int, count: int, jokers: int) -> int:
    """Carry out what the cards just laid on the pile do."""
    bit = 1 << rank
    if not (t.finish_on_power or t.plain & bit or t.stock_size or size(t, seat)):  # noqa: SIM102
        if (t.pile_ranks | t.joker_ranks) & t.plain:
            return TAKE_PILE
    if t.burn & bit or to_burn(t, rank) <= 0:
        clear_pile(t)
        draw(t, seat, 0)
        t.skips = t.reverses = t.choosing = 0
        t.goes_again = t.after_burn_same | t.after_burn_same_on_card & t.burn >> rank
        return END_TURN
    if not t.plain & bit:
        if (t.skip | t.reverse | t.again | t.choose) & bit:
            add_effects(t, rank, count)
        if t.mirror & bit:
            # A called or turned floor is above every rank, so it matches no power and adds nothing.
            add_effects(t, t.floor, count)
        if t.give & bit:
            from_pile(t, rank, count - jokers)
            from_pile(t, JOKER, jokers)
            # Nothing more goes on this pile.
            t.giving, t.top, t.runs, t.floor, t.joker_ranks = 1, 0, 0, 0, 0
            draw(t, seat, 0)
            return END_TURN
        if t.reset & bit and t.two_follow:
            if not t.hand_count[seat]:
                draw(t, seat, 0)
            t.phase = COVERING
            return GO_ON if size(t, seat) else END_TURN
    t.drawn = draw(t, seat, rank) * t.drawn_match
    if t.drawn:
        t.phase = ADDING
        return GO_ON
    return FINISH_PLAY


@compiled
def call_game(t: Table) -> None:
    t.left -= not size(t, t.turn)
    t.phase, t.turn = OVER, most_cards(t, t.turn)
    t.drawn = t.skips = t.reverses = t.goes_again = t.giving = t.choosing = t.joker_fits = 0


@compiled
def take_jokers(t: Table, seat: int, rank: int, count: int, jokers: int) -> None:
    """Take the cards of a play that has jokers in it, from the hand first."""
    for kind, wanted in ((rank, count - jokers), (JOKER, jokers)):
        held = min(wanted, t.hand[seat, kind])
        from_hand(t, seat, kind, held)
        from_face_up(t, seat, kind, wanted - held)


@compiled
def step(t: Table, seat: int, move: int) -> None:
    """Make a legal move."""
    kind, rank, count = kind_of(move), rank_of(move), count_of(move)
    if t.phase <= OPENING:
        if kind != PLAY:
            before_play(t, seat, kind, rank, count)
            return
        t.calling = t.forced = 0
    else:
        t.move_count += 1
    t.turn, t.drawn = seat, 0
    then, jokers = FINISH_PLAY, jokers_of(move)
    if jokers:
        take_jokers(t, seat, rank, count, jokers)
    elif kind == PLAY:
        held = min(count, t.hand_count[seat])
        from_hand(t, seat, rank, held)
        if count > held:
            from_face_up(t, seat, rank, count - held)
    elif kind == PICKUP:
        if count:
            from_face_up(t, seat, rank, count)
            to_hand_openly(t, seat, rank, count)
        count, then = 0, TAKE_PILE
    elif kind == AIM:
        aim(t, seat, count)
        count, then = 0, AIMED
    elif kind == CALL and t.joker_fits:
        count, jokers, t.joker_fits = 1, 1, 0
    elif kind == CALL:
        t.floor, then = CALLED + rank, END_TURN
    elif kind != PASS:
        if kind == TRY:
            rank = from_stock(t)
        else:
            rank = t.down[seat, count]
            t.down_count[seat] -= 1
            for index in range(count, t.down_count[seat]):
                t.down[seat, index] = t.down[seat, index + 1]
        t.hidden[rank] -= 1
        count = 1
        if not fitting(t) >> rank & 1:
            then = TAKE_PILE
        elif t.any_rank >> rank & 1:
            t.joker_fits = fitting(t) & ~t.any_rank
            t.phase, count, then = DECLARING, 0, GO_ON
    if count:
        to_pile(t, rank, count)
        if jokers:
            count_as_jokers(t, rank, jokers)
        if then != TAKE_PILE:
            then = settle(t, seat, rank, count, jokers)
    if then == TAKE_PILE:
        take_pile(t, seat)
        t.skips = t.reverses = t.goes_again = t.choosing = 0
        t.phase = PLAYING
        if not t.after_pickup_same:
            t.turn = next_in(t, seat, -t.direction if t.after_pickup_previous else t.direction)
    elif t.two_declare and then == FINISH_PLAY and t.reset >> t.top & 1 and size(t, seat):
        t.phase = DECLARING
    elif then != GO_ON:
        # Most turns have no effects, and take this quicker way.
        if size(t, seat) and not t.skips | t.reverses | t.goes_again | t.giving | t.choosing:
            t.phase, t.turn = PLAYING, next_in(t, seat, t.direction)
        elif t.giving | t.choosing and then != AIMED and asks_for_aim(t, seat):
            t.phase = AIMING
        else:
            end_turn(t, seat)
    if t.move_count >= t.move_limit and t.phase != OVER:
        call_game(t)
