"""The network's inputs for a position, and its outputs for each possible move.

An input is on or off, and has a row of weights. A group of inputs stands for one fact, with one
input on. The weights are stored by row number, so any change here means training again.
"""

from __future__ import annotations

from idiot.bots.kernel.layout import ANY_RANK, FLIP, PICKUP, PLAY, RANKS
from idiot.bots.kernel.source.compiling import (
    INPUTS,
    OUTPUTS,
    ROLES,
    STYLES,
    TRAITS,
    Scratch,
    Table,
    Zone,
    compiled,
    inline,
)
from idiot.bots.kernel.source.legal import fewest, most, other_moves, pickup_ranks, playable
from idiot.bots.kernel.source.policies import cheapest, fits_after, play_of, played_as, seen_of
from idiot.bots.kernel.source.table import (
    count_of,
    count_ranks,
    fitting,
    greatest,
    jokers_of,
    kind_of,
    least,
    move_of,
    next_in,
    rank_of,
    size,
    to_burn,
    unseen_by,
    with_jokers,
)
from idiot.engine import JOKER


class _Rows:
    """Allocates a layer's rows in groups. Each group is returned as (first row, size)."""

    def __init__(self, limit: int) -> None:
        self._used, self._limit = 0, limit

    def __call__(self, size: int) -> tuple[int, int]:
        self._used += size
        assert self._used <= self._limit
        return self._used - size, size


_input = _Rows(INPUTS)
# A zone has four inputs for each role, and one is on for each rank in it. "Their" is the next seat.
MY_HAND, MY_FACE_UP = _input(4 * ROLES), _input(4 * ROLES)
THEIR_KNOWN, THEIR_FACE_UP, IN_PILE = _input(4 * ROLES), _input(4 * ROLES), _input(4 * ROLES)
TO_BEAT = _input(2 * RANKS)
PHASE_BY_CARDS_TO_BURN = _input(5 * 5)
MY_HAND_SIZE, THEIR_HAND_SIZE = _input(16), _input(16)
MY_TABLE_BY_THEIRS = _input(7 * 7)
THEIR_UNKNOWN_BY_PLAYERS = _input(4 * 4)
STOCK_SIZE, PILE_SIZE = _input(24), _input(12)
UNSEEN_WILD_BY_HIGH = _input(6 * 6)
MAIN_RULES = _input(32)
# These inputs are used only while three or more players are still in.
MOST_CARDS_OF_A_RIVAL, CARDS_OF_SEAT_BEFORE, PLAYERS_LEFT = _input(20), _input(20), _input(12)
# These inputs compare the two hands. An ordinary rank is one that is not wild.
MY_ORDINARY_RANKS_BY_THEIRS = _input(10 * 10)
MY_WILD_CARDS_BY_THEIRS = _input(6 * 6)
MY_RANKS_UNDER_THEIRS_BY_OVER = _input(7 * 7)
MY_RANKS_THAT_FIT_BY_NOT = _input(6 * 6)
PILE_RANKS_NEW_TO_ME_BY_THEM = _input(6 * 6)
OTHER_RULES = _input(16)
# Only the network for naming has these inputs. The usual one takes an `any_rank` joker for a
# see-through card.
NAMING_RULES = _input(8)
MY_JOKERS_BY_THEIRS, MY_FACE_UP_JOKERS_BY_THEIRS = _input(3 * 3), _input(3 * 3)
JOKERS_IN_PILE_BY_UNSEEN = _input(3 * 3)

# A move is rated by the sum of `TRAITS` outputs.
_output = _Rows(OUTPUTS)
ROLE_BY_COPIES, KIND_OF_MOVE = _output(3 * ROLES), _output(8)
SEQUEL = _output(5)
BURNS, ANSWERED, UNANSWERED, MAY_BE_ANSWERED, NO_SEQUEL = range(5)
POSITION_IN_MY_RANKS = _output(4 * 4 * 3)
THEIR_ANSWER_BY_MINE = _output((ROLES + 1) * 3)
THEIR_RANKS_SHUT_OUT_BY_LET_IN = _output(5 * 4)
PILE_NEW_BY_WILD_BY_HIGH = _output(4 * 3 * 4)
NO_TRAIT = _output(1)
# The risk of the hat sums two outputs: a general one, and one for the weakest opponent's style.
RISK, RISK_AGAINST = _output(1), _output(STYLES)
THEIR_STYLE = _output(STYLES)
# Only the network for naming has these outputs.
JOKER_AS_ROLE, EMPTIES_HAND_WITH_JOKERS = _output(ROLES), _output(1)
GOES_AGAIN_BY_MY_ANSWER = _output(3)

_UNDER_QUEENS = (1 << 12) - 1


@inline
def note(scratch: Scratch, n: int, group: tuple[int, int], value: int) -> int:
    """Turn on a group's input, or its last if `value` is too large. Returns how many are on."""
    scratch.rows[n] = group[0] + min(value, group[1] - 1)
    return n + 1


@inline
def pair(one: int, other: int, values: int) -> int:
    """Combine two counts into one number, capping each at `values - 1`."""
    return min(one, values - 1) * values + min(other, values - 1)


@inline
def coarse(count: int, exact: int, step: int) -> int:
    """Small counts have an input each, and larger ones share one between `step` of them."""
    return min(count, exact + count // step)


@inline
def note_zone(
    t: Table, scratch: Scratch, n: int, start: int, ranks: int, zone: Zone, values: int
) -> int:
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        scratch.rows[n] = start + 4 * t.role[rank] + min(zone[rank], values) - 1
        n += 1
    return n


@inline
def count_in(zone: Zone, ranks: int) -> int:
    cards = 0
    while ranks:
        cards += zone[least(ranks)]
        ranks &= ranks - 1
    return cards


@inline
def note_unseen(t: Table, seat: int, scratch: Scratch, n: int) -> int:
    """Note the shares of wild cards and of queens to aces among the cards unseen by `seat`."""
    unseen = t.stock_size - t.hand_count[seat] + t.known_count[seat] + 1
    for other in range(t.players):
        unseen += t.hand_count[other] - t.known_count[other] + t.down_count[other]
    wild = high = 0
    ranks = t.wild
    while ranks:
        wild += unseen_by(t, seat, least(ranks))
        ranks &= ranks - 1
    for rank in range(12, 15):
        high += unseen_by(t, seat, rank)
    share = 1 / unseen
    return note(
        scratch, n, UNSEEN_WILD_BY_HIGH, pair(int(12 * wild * share), int(8 * high * share), 6)
    )


@inline
def note_hands(t: Table, seat: int, after: int, scratch: Scratch, n: int) -> int:
    mine, theirs = (t.hand_ranks[seat] or t.up_ranks[seat]) & ~t.wild, seen_of(t, after) & ~t.wild
    n = note(
        scratch, n, MY_ORDINARY_RANKS_BY_THEIRS, pair(count_ranks(mine), count_ranks(theirs), 10)
    )
    my_wild, their_wild = count_in(t.hand[seat], t.wild), count_in(t.known[after], t.wild)
    n = note(scratch, n, MY_WILD_CARDS_BY_THEIRS, pair(my_wild, their_wild, 6))
    if mine and theirs:
        under = count_ranks(mine & (1 << least(theirs)) - 1)
        under -= count_ranks(theirs & (1 << least(mine)) - 1)
        over = count_ranks(mine >> greatest(theirs) + 1) - count_ranks(theirs >> greatest(mine) + 1)
        n = note(
            scratch, n, MY_RANKS_UNDER_THEIRS_BY_OVER, pair(max(0, under + 3), max(0, over + 3), 7)
        )
    fit, misfit = count_ranks(mine & fitting(t)), count_ranks(mine & ~fitting(t))
    n = note(scratch, n, MY_RANKS_THAT_FIT_BY_NOT, pair(fit, misfit, 6))
    piled = t.pile_ranks & ~t.wild
    new = pair(count_ranks(piled & ~mine), count_ranks(piled & ~theirs), 6)
    return note(scratch, n, PILE_RANKS_NEW_TO_ME_BY_THEM, new)


@inline
def note_rules(t: Table, scratch: Scratch, n: int) -> int:
    main = t.two_follow + 2 * (1 - t.after_burn_next) + 4 * t.pickup_stuck + 8 * t.jump_in
    n = note(scratch, n, MAIN_RULES, main + 16 * (t.pack[3] > 4))
    others = t.style
    while others:
        n = note(scratch, n, OTHER_RULES, least(others))
        others &= others - 1
    return n


@compiled
def note_naming(t: Table, seat: int, after: int, scratch: Scratch, n: int) -> int:
    gives_and_leads = (t.give & t.again & ~((t.jokers == 0) << JOKER)) != 0
    n = note(scratch, n, NAMING_RULES, t.swap + 2 * gives_and_leads + 4 * (t.skip != 0))
    if not t.any_rank:
        return n
    n = note(scratch, n, MY_JOKERS_BY_THEIRS, pair(t.hand[seat, JOKER], t.known[after, JOKER], 3))
    face_up = pair(t.up[seat, JOKER], t.up[after, JOKER], 3)
    n = note(scratch, n, MY_FACE_UP_JOKERS_BY_THEIRS, face_up)
    elsewhere = pair(t.pile[JOKER], unseen_by(t, seat, JOKER), 3)
    return note(scratch, n, JOKERS_IN_PILE_BY_UNSEEN, elsewhere)


@compiled
def describe(t: Table, seat: int, scratch: Scratch) -> int:
    """List in `scratch.rows` the inputs that are on, from what `seat` can see, and count them."""
    after = next_in(t, seat, t.direction)
    mine, theirs = t.hand_count[seat], t.hand_count[after]
    # Face-up cards matter more as the hand above them runs out.
    my_up, their_up = MY_FACE_UP[0] + 2 * (mine <= 1), THEIR_FACE_UP[0] + min(theirs, 3)
    n = note_zone(t, scratch, 0, MY_HAND[0], t.hand_ranks[seat], t.hand[seat], 4)
    n = note_zone(t, scratch, n, my_up, t.up_ranks[seat], t.up[seat], 2)
    n = note_zone(t, scratch, n, THEIR_KNOWN[0], t.known_ranks[after], t.known[after], 4)
    n = note_zone(t, scratch, n, their_up, t.up_ranks[after], t.up[after], 1)
    n = note_zone(t, scratch, n, IN_PILE[0], t.pile_ranks, t.pile[:], 4)
    n = note(scratch, n, TO_BEAT, t.to_beat[t.floor])
    n = note(scratch, n, PHASE_BY_CARDS_TO_BURN, pair(t.phase - 1, max(0, to_burn(t, t.top)), 5))
    n = note(scratch, n, MY_HAND_SIZE, coarse(mine, 6, 3))
    n = note(scratch, n, THEIR_HAND_SIZE, coarse(theirs, 6, 3))
    n = note(scratch, n, MY_TABLE_BY_THEIRS, pair(size(t, seat) - mine, size(t, after) - theirs, 7))
    n = note(
        scratch, n, THEIR_UNKNOWN_BY_PLAYERS, pair(theirs - t.known_count[after], t.left - 2, 4)
    )
    n = note(scratch, n, STOCK_SIZE, coarse(t.stock_size, 6, 4))
    n = note(scratch, n, PILE_SIZE, coarse(t.pile_size, 4, 3))
    n = note_unseen(t, seat, scratch, n)
    n = note_hands(t, seat, after, scratch, n)
    n = note_rules(t, scratch, n)
    if t.naming:
        n = note_naming(t, seat, after, scratch, n)
    if t.left == 2:
        return n
    rival = 0
    for other in range(t.players):
        rival = max(rival, size(t, other) * (other != seat))
    before = next_in(t, seat, -t.direction)
    n = note(scratch, n, MOST_CARDS_OF_A_RIVAL, coarse(rival, 8, 3))
    n = note(scratch, n, CARDS_OF_SEAT_BEFORE, coarse(size(t, before), 8, 3))
    return note(scratch, n, PLAYERS_LEFT, coarse(t.left, 4, 3))


@inline
def offer_plays(
    t: Table, seat: int, after: int, rank: int, played: int, scratch: Scratch, n: int
) -> int:
    """List up to three plays of a rank: every copy, the fewest allowed, and all but one."""
    mine = t.hand_ranks[seat] or t.up_ranks[seat]
    seen, fits = seen_of(t, after), fits_after(t, played)
    sure = seen != 0 and t.hand_count[after] == t.known_count[after]
    sequel = ANSWERED if seen & fits else UNANSWERED if sure else MAY_BE_ANSWERED
    ordinary, lower = mine & ~t.wild, (1 << rank) - 1 if ~t.wild >> rank & 1 else ANY_RANK
    passed_over, higher = (
        count_ranks(ordinary & fitting(t) & lower),
        ordinary & ~lower & ~(1 << rank),
    )
    position = 3 * pair(passed_over, count_ranks(higher), 4) + min(
        count_ranks(ordinary & ~fitting(t)), 2
    )
    answer, comeback = ROLES, ANY_RANK
    if seen & fits:
        theirs = cheapest(t, seen & fits)
        answer, comeback = t.role[theirs], t.fits_on[theirs]
    shut_out, let_in = count_ranks(seen & ~t.wild & ~fits), count_ranks(seen & ~t.wild & fits)
    every, few, burning = most(t, seat, rank), fewest(t, rank), to_burn(t, played)
    for copies in range(min(every - few + 1, 3)):
        count = every if copies == 0 else few if copies == 1 else every - 1
        kept = mine & ~((copies == 0) << rank) & comeback
        scratch.options[n] = play_of(t, rank, count)
        scratch.traits[n, 0] = ROLE_BY_COPIES[0] + 3 * t.role[rank] + copies
        scratch.traits[n, 1] = SEQUEL[0] + (BURNS if count >= burning else sequel)
        scratch.traits[n, 2] = POSITION_IN_MY_RANKS[0] + position
        scratch.traits[n, 3] = (
            THEIR_ANSWER_BY_MINE[0] + 3 * answer + (kept != 0) + (kept & ~t.wild != 0)
        )
        scratch.traits[n, 4] = (
            THEIR_RANKS_SHUT_OUT_BY_LET_IN[0] + 4 * min(shut_out, 4) + min(let_in, 3)
        )
        if count >= burning or t.burn >> rank & 1 or (t.reset >> rank & t.two_follow):
            scratch.traits[n, 3] = scratch.traits[n, 4] = NO_TRAIT[0]
        n += 1
    return n


@compiled
def offer_joker_plays(t: Table, seat: int, scratch: Scratch, n: int) -> int:
    """List a joker that burns the pile, and jokers that empty the hand with one other rank.

    The usual network was not trained on these. It rates each as the same play of real cards.
    """
    held = t.hand[seat] if t.hand_count[seat] else t.up[seat]
    ranks = (t.hand_ranks[seat] or t.up_ranks[seat]) & ~t.any_rank
    if count_ranks(ranks) == 1 and ranks & playable(t, seat) & fitting(t) and not t.stock_size:
        real = held[least(ranks)]
        play = move_of(PLAY, least(ranks), real + held[JOKER])
        scratch.options[n] = with_jokers(play, held[JOKER])
        for trait in range(TRAITS):
            scratch.traits[n, trait] = scratch.traits[0, trait]
        if t.naming:
            scratch.traits[n, 0] = EMPTIES_HAND_WITH_JOKERS[0]
        n += 1
    burns = t.burn & fitting(t) & ~(1 << played_as(t, JOKER))
    if burns and t.pile_size:
        scratch.options[n] = with_jokers(move_of(PLAY, least(burns), 1), 1)
        scratch.traits[n, 0] = ROLE_BY_COPIES[0] + 3 * t.role[least(burns)]
        scratch.traits[n, 1], scratch.traits[n, 2] = SEQUEL[0] + BURNS, scratch.traits[n - 1, 2]
        scratch.traits[n, 3] = scratch.traits[n, 4] = NO_TRAIT[0]
        n += 1
    return n


@compiled
def offer_joker_powers(t: Table, seat: int, after: int, scratch: Scratch, n: int) -> int:
    """List one joker as each rank with a power other than `burn`, and as the last card of a run."""
    ranks = (~t.plain | (to_burn(t, t.top) == 1) << t.top) & fitting(t)
    ranks &= ~(t.any_rank | t.burn | 1 << played_as(t, JOKER))
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        # Of the plays that this lists, the second has one joker if the first has several.
        single = min(n + 1, offer_plays(t, seat, after, JOKER, rank, scratch, n) - 1)
        for trait in range(1, TRAITS):
            scratch.traits[n, trait] = scratch.traits[single, trait]
        scratch.traits[n, 0] = JOKER_AS_ROLE[0] + t.role[rank]
        scratch.options[n] = with_jokers(move_of(PLAY, rank, 1), 1)
        n += 1
    return n


@inline
def ranks_after(t: Table, seat: int, play: int) -> int:
    """The ranks that `seat` is sure to play from after `play`."""
    held = t.hand[seat] if t.hand_count[seat] else t.up[seat]
    rank, jokers = rank_of(play), jokers_of(play)
    spent = (count_of(play) - jokers >= held[rank]) << rank | (jokers >= held[JOKER]) << JOKER
    if not t.hand_count[seat]:
        return int(t.up_ranks[seat] & ~spent)
    return int(t.hand_ranks[seat] & ~spent or t.up_ranks[seat] * (t.stock_size == 0))


@compiled
def foresee_powers(t: Table, seat: int, after: int, index: int, scratch: Scratch) -> None:
    """Correct the forecast for a turn that is kept, a see-through answer or an emptied hand."""
    play = scratch.options[index]
    rank, seen = rank_of(play), seen_of(t, after)
    if scratch.traits[index, 3] == NO_TRAIT[0]:
        return
    fits = ANY_RANK if t.give >> rank & 1 else fits_after(t, rank)
    if (t.again | (t.skip | t.give) * (t.left == 2)) >> rank & 1:
        group = GOES_AGAIN_BY_MY_ANSWER[0]
    elif seen & fits:
        theirs = cheapest(t, seen & fits)
        group = THEIR_ANSWER_BY_MINE[0] + 3 * t.role[theirs]
        fits = fits if t.clear >> theirs & 1 else t.fits_on[played_as(t, theirs)]
    else:
        return
    kept = ranks_after(t, seat, play) & fits
    scratch.traits[index, 3] = group + (kept != 0) + (kept & ~t.wild != 0)


@inline
def offer_other(t: Table, seat: int, move: int, scratch: Scratch, n: int) -> int:
    scratch.options[n] = move
    scratch.traits[n, 0] = KIND_OF_MOVE[0] + kind_of(move)
    scratch.traits[n, 1] = SEQUEL[0] + NO_SEQUEL
    scratch.traits[n, 2] = scratch.traits[n, 3] = scratch.traits[n, 4] = NO_TRAIT[0]
    if kind_of(move) == PICKUP:
        new = min(count_ranks(t.pile_ranks & ~t.wild & ~t.hand_ranks[seat] & _UNDER_QUEENS), 3)
        wild = min(count_in(t.pile[:], t.wild), 2)
        high = min(count_in(t.pile[:], t.pile_ranks & ~t.wild & ~_UNDER_QUEENS), 3)
        scratch.traits[n, 2] = PILE_NEW_BY_WILD_BY_HIGH[0] + 12 * new + 4 * wild + high
    return n + 1


@compiled
def list_options(t: Table, seat: int, scratch: Scratch) -> int:
    """List the plausible moves in `scratch.options`, with their traits, and count them."""
    after = next_in(t, seat, t.direction)
    n, ranks = 0, playable(t, seat)
    has_joker = ranks & t.any_rank
    while ranks:
        n = offer_plays(t, seat, after, least(ranks), played_as(t, least(ranks)), scratch, n)
        ranks &= ranks - 1
    if has_joker:
        n = offer_joker_plays(t, seat, scratch, n)
    if t.naming:
        n = offer_joker_powers(t, seat, after, scratch, n) if has_joker else n
        for index in range(n):
            foresee_powers(t, seat, after, index, scratch)
    for index in range(other_moves(t, seat, n > 0, scratch, 0)):
        move = scratch.moves[index]
        another_flip = kind_of(move) == FLIP and count_of(move) > 0
        dearer_pickup = rank_of(move) != 0 and rank_of(move) != cheapest(t, pickup_ranks(t, seat))
        if not (another_flip or dearer_pickup):
            n = offer_other(t, seat, move, scratch, n)
    return n
