"""Converts between the engine's objects and the kernel's structs."""

from collections.abc import Generator, Iterable
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import Any, TypeAlias, TypeVar

from idiot.bots.kernel import layout
from idiot.bots.kernel.layout import KINDS, LAYOUT, PHASES
from idiot.bots.tactician import LATE, weights_for
from idiot.engine import (
    JOKER,
    OPTIONS,
    POWERS,
    RANK_NAMES,
    RANKS,
    Card,
    Move,
    Rules,
    State,
    View,
    legal_moves,
    sample,
)
from idiot.engine.pile import (
    ToBeat,
    is_see_through,
    ranks_on,
    ranks_that_fit,
    run_of,
    shown_rank,
    to_beat,
    topmost_opaque,
)
from idiot.engine.rules import (
    all_cards,
    calling_order,
    can_aim,
    is_wild,
    jokers_take_ranks,
    run_needed,
)

_T = TypeVar("_T")
Search: TypeAlias = Generator[bytes, bytes, _T]
"""Yields requests for the kernel, is sent each one's answer, and returns its result."""
Table: TypeAlias = Any
Request: TypeAlias = Any

_NEVER = 127
_TAME_ROLES = {"lower": 17, "below": 17, "skip": 18, "again": 19}


def ask(job: int, table: Table, **fields: object) -> Search[Request]:
    """Have the kernel do one job, in as many short calls as that takes."""
    request = layout.Request(layout=LAYOUT, job=job, table=table, **fields)
    size = layout.FULL_SIZE if request.exploring else layout.SHORT_SIZE
    sent = memoryview(request).cast("B")[:size]
    while True:
        sent[:] = yield bytes(sent)
        if request.layout != LAYOUT:
            raise ImportError("kernel.wasm is from another version: run scripts/build_kernel.py.")
        if not request.unfinished:
            return request


def pause() -> Search[None]:
    """A request that does nothing, so that the caller of a search can do other work."""
    yield from ask(layout.NOTHING, layout.Table())


def has_naming(rules: Rules) -> bool:
    """True if players name a joker's rank or another player. Such rules have their own network."""
    return can_aim(rules) or (rules.jokers > 0 and jokers_take_ranks(rules))


def blank_table(rules: Rules, players: int) -> Table:
    """A table that holds the rules and no cards."""
    return layout.Table.from_buffer_copy(_blank_table(rules, players))


@lru_cache(maxsize=64)
def _blank_table(rules: Rules, players: int) -> bytes:
    calls = calling_order(rules)
    table = layout.Table(players=players, first_call=calls[0], late_from=LATE, style=_style(rules))
    for rank, following in pairwise((*calls, calls[0])):
        table.next_call[rank] = following
    for option in OPTIONS:
        for name, value in layout.option_fields(option, getattr(rules, option)).items():
            setattr(table, name, value)
    for power in POWERS:
        setattr(table, power, _mask(rank for rank in RANKS if power in rules.powers_of(rank)))
    table.wild = _mask(rank for rank in RANKS if is_wild(rules, rank))
    table.clear = _mask(rank for rank in RANKS if is_see_through(rules, rank))
    table.plain = _mask(rank for rank in RANKS if not rules.powers_of(rank))
    table.pack, table.run_needed[0] = _counts(all_cards(rules, players)), _NEVER
    table.early, table.late, table.last = weights_for(rules, players)
    table.fits_on[0], table.naming = layout.ANY_RANK, has_naming(rules)
    for rank in RANKS:
        table.run_needed[rank] = run_needed(rules, rank) or _NEVER
        table.role[rank] = _role(rules, rank)
        keeps_all = rules.runs_see_through and is_see_through(rules, rank)
        table.runs_kept[rank] = -1 if keeps_all else 15 << 4 * rank
        alone = (Card(RANK_NAMES[rank]),)
        if is_see_through(rules, rank) and shown_rank(rules, alone):
            table.lone_floor[rank] = layout.TURNED + rank
        target = to_beat(rules, alone, None)
        for floor in rank, layout.TURNED + rank:
            table.fits_on[floor] = _mask(ranks_on(rules, rank))
            table.to_beat[floor] = target.rank + layout.RANKS * target.lower if target else 0
        table.fits_on[layout.CALLED + rank] = _mask(ranks_that_fit(rules, ToBeat(rank)))
        table.to_beat[layout.CALLED + rank] = rank
    return bytes(table)


def table_of(state: State) -> Table:
    """A table with the whole of `state`, including hidden cards."""
    _check_fits(state)
    table = blank_table(state.rules, len(state.seats))
    table.phase, table.calling = PHASES.index(state.phase), state.calling or 0
    for name in ("turn", "dealer", "direction", "move_count", "forced", "giving", "choosing"):
        setattr(table, name, getattr(state, name))
    skips, table.reverses, table.goes_again = state.effects
    table.skips = min(skips, layout.SEATS)
    table.drawn, table.left = len(state.drawn), len(state.seats) - len(state.out)
    table.leader = state.leader or 0
    _lay_pile(table, state)
    table.stock_size = len(state.stock)
    table.stock[: len(state.stock)] = [card.rank for card in reversed(state.stock)]
    hidden = table.hidden
    for n, seat in enumerate(state.seats):
        table.hand[n], table.hand_count[n], table.hand_ranks[n] = _zone(seat.hand)
        table.up[n], table.up_count[n], table.up_ranks[n] = _zone(seat.up)
        table.known[n], table.known_count[n], table.known_ranks[n] = _zone(seat.known)
        table.down[n][: len(seat.down)] = [card.rank for card in seat.down]
        table.down_count[n], table.ready[n] = len(seat.down), seat.ready
        for card in seat.hand + seat.down:
            hidden[card.rank] += 1
        for card in seat.known:
            hidden[card.rank] -= 1
    for card in state.stock:
        hidden[card.rank] += 1
    return table


def _lay_pile(table: Table, state: State) -> None:
    pile = state.ranked_pile
    table.pile, table.pile_size, table.pile_ranks = _zone(state.pile[: len(pile)])
    if state.giving:
        return
    table.top, table.floor = pile[-1].rank if pile else 0, _floor(state)
    for rank in {card.rank for card in pile}:
        table.runs |= min(15, run_of(state.rules, pile, state.turned, rank)) << 4 * rank
    table.joker_ranks = _mask(set(state.joker_ranks) - {JOKER})
    if state.joker_waits:
        table.joker_fits = _mask(call.played_rank for call in legal_moves(state, state.turn))


def _check_fits(state: State) -> None:
    """The kernel checks no bounds, and a position written by hand can be larger than any deal."""
    if any(len(seat.down) > layout.STACKS for seat in state.seats):
        raise ValueError(
            f"This position cannot be searched: a seat has more than {layout.STACKS} cards "
            "face down."
        )


def table_seen(view: View) -> Table:
    """A table that agrees with `view`. The kernel deals its unseen cards again before any use."""
    return table_of(sample(view, Random(0)))


def pickups_seen(view: View) -> Any:
    return layout.Pickups(len(view.pickups.keys), view.pickups.keys)


def code_of(move: Move) -> int:
    if move.kind == "play":
        return move.stand_ins << 24 | layout.PLAY << 16 | move.played_rank << 8 | len(move.cards)
    rank = move.cards[0].rank if move.cards else move.rank or 0
    if move.kind == "swap":
        count = move.cards[1].rank
    elif move.kind == "stack":
        count = 0 if move.onto is None else move.onto + 1
    elif move.seat is not None:
        count = move.seat
    else:
        count = len(move.cards) if move.place is None else move.place - 1
    return KINDS.index(move.kind) << 16 | rank << 8 | count


def move_for(code: int, moves: Iterable[Move]) -> Move:
    return {code_of(move): move for move in moves}[code]


def _role(rules: Rules, rank: int) -> int:
    """A rank's role for the network: 0 to 12 for plain ranks, then one for each kind of power."""
    powers = rules.powers_of(rank)
    if "give" in powers:
        return 13
    if is_wild(rules, rank):
        # Almost anything goes on a plain wild 2 or 3, as it does on a reset card.
        resets = "reset" in powers or (powers == {"wild"} and rank <= 3)
        return 14 if resets else 15 if "burn" in powers else 16
    return next((role for power, role in _TAME_ROLES.items() if power in powers), rank - 2)


def _style(rules: Rules) -> int:
    """The house rules that change how best to play, a bit each, for the network."""
    traits = (
        rules.ending == "first",
        rules.try_stock,
        not rules.finish_on_power,
        rules.pickup_takes_face_up,
        rules.after_pickup == "previous",
        rules.after_burn == "same_on_card",
        rules.set_on_anything,
        not rules.burn_on_lower,
        rules.hand_size > 3,
        any({"lower", "below"} & rules.powers_of(rank) for rank in RANKS),
    )
    return _mask(bit for bit, present in enumerate(traits) if present)


def _floor(state: State) -> int:
    if state.declared:
        return layout.CALLED + state.declared
    if rank := topmost_opaque(state.rules, state.ranked_pile[state.turned :]):
        return rank
    rank = shown_rank(state.rules, state.ranked_pile)
    return layout.TURNED + rank if rank else 0


def _mask(ranks: Iterable[int]) -> int:
    return sum(1 << rank for rank in set(ranks))


def _counts(cards: Iterable[Card]) -> Any:
    counts = bytearray(layout.RANKS)
    for card in cards:
        counts[card.rank] += 1
    return layout.Zone.from_buffer_copy(counts)


def _zone(cards: tuple[Card, ...]) -> tuple[Any, int, int]:
    return _counts(cards), len(cards), _mask(card.rank for card in cards)
