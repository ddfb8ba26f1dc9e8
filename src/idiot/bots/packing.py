"""Between the engine's objects and the kernel's records. Importing this loads the kernel."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from random import Random
from typing import Any, get_args

import numpy as np

from idiot.bots import kernel
from idiot.bots.tactician import LATE, thumbs_for
from idiot.engine import POWERS, RANK_NAMES, RANKS, Card, Move, Phase, Rules, State, View, sample
from idiot.engine.moves import Kind
from idiot.engine.pile import ToBeat, fits, run_on_top, to_beat
from idiot.engine.rules import all_cards, calling_order, run_needed

PHASES: tuple[Phase, ...] = get_args(Phase)
KINDS: tuple[Kind, ...] = get_args(Kind)
POLICIES = {
    "random": kernel.RANDOM,
    "beginner": kernel.BEGINNER,
    "lowest": kernel.LOWEST,
    "tactician": kernel.TACTICIAN,
    "expert": kernel.EXPERT,
}
_OPENINGS = ("call", "lowest", "left", "stock")
_NEVER = 127
_TAME_ROLES = {"lower": 17, "skip": 18, "again": 19}


def new_record(layout: np.dtype[np.void]) -> Any:
    return aligned(layout.itemsize).view(layout)[0]


def aligned(size: int) -> Any:
    """Zeroed bytes that start a cache line, where vector instructions are fastest."""
    space = np.zeros(size + 64, np.uint8)
    return space[-space.ctypes.data % 64 :][:size]


def new_desk(seed: int, playouts: int = 0) -> kernel.Desk:
    desk = new_record(kernel.DESK)
    desk["random"], desk["playouts"] = seed, playouts
    return desk


@cache
def network() -> kernel.Network:
    """The expert's weights, as benchmarks/train_expert.py wrote them."""
    with files("idiot.bots").joinpath("expert.npy").open("rb") as file:
        weights = aligned(kernel.NETWORK.itemsize).view(np.float32)
        weights[:] = np.load(file)
    return weights.view(kernel.NETWORK)[0]


@cache
def rehearse() -> None:
    """Numba spends a tenth of a second on its first call, which should be nobody's move."""
    none = np.zeros(0, np.int64)
    kernel.play_games(blank_table(Rules(), 2), none, none, none, network(), new_desk(0))


def blank_table(rules: Rules, players: int) -> kernel.Table:
    """A table that holds the rules and no cards."""
    return copy_of(_blank_table(rules, players))


def copy_of(table: kernel.Table) -> kernel.Table:
    return np.frombuffer(bytearray(table.data), kernel.TABLE)[0]


@lru_cache(maxsize=64)
def _blank_table(rules: Rules, players: int) -> kernel.Table:
    table = new_record(kernel.TABLE)
    for power in POWERS:
        table[power] = _mask(rank for rank in RANKS if power in rules.powers_of(rank))
    table["plain"] = _mask(rank for rank in RANKS if not rules.powers_of(rank))
    for name in (
        *("move_limit", "hand_size", "stacks", "swap", "drawn_match", "last_card_match"),
        *("try_stock", "finish_on_power", "jump_in"),
    ):
        table[name] = getattr(rules, name)
    table["players"], table["last_call"] = players, calling_order(rules)[-1]
    table["opening"] = _OPENINGS.index(rules.opening)
    table["cover"], table["declare"] = rules.two == "follow", rules.two == "declare"
    table["burner_leads"] = rules.after_burn == "same"
    table["must_be_stuck"] = rules.pickup == "stuck"
    table["takes_face_up"] = rules.pickup_takes_face_up
    table["pack"], table["run_needed"] = _counts(all_cards(rules, players)), _NEVER
    thumbs = thumbs_for(rules, players)
    (table["early"], table["late"], table["last"]), table["late_from"] = thumbs, LATE
    targets: list[ToBeat | None] = [None]
    for rank in RANKS:
        table["run_needed"][rank] = run_needed(rules, rank) or _NEVER
        table["role"][rank] = _role(rules, rank)
        table["floor_after"][rank] = _floor(to_beat(rules, (Card(RANK_NAMES[rank]),), None))
        targets += [ToBeat(rank), ToBeat(rank, lower=True)]
    for target in targets:
        table["fits_on"][_floor(target)] = _mask(r for r in RANKS if fits(rules, r, target))
    return table


def table_of(state: State) -> kernel.Table:
    """The whole of `state`, hidden cards too."""
    _check_fits(state)
    table = blank_table(state.rules, len(state.seats))
    table["phase"], table["calling"] = PHASES.index(state.phase), state.calling or 0
    for name in ("turn", "dealer", "direction", "move_count", "forced"):
        table[name] = getattr(state, name)
    skips, table["reverses"], table["goes_again"] = state.effects
    table["skips"] = min(skips, kernel.SEATS)
    table["drawn"], table["left"] = len(state.drawn), sum(seat.size > 0 for seat in state.seats)
    table["pile"], table["pile_size"] = _counts(state.pile), len(state.pile)
    table["pile_ranks"] = _mask(card.rank for card in state.pile)
    table["top"] = state.pile[-1].rank if state.pile else 0
    table["run"] = run_on_top(state.pile, state.turned)
    table["floor"] = _floor(to_beat(state.rules, state.pile, state.declared))
    table["stock_size"] = len(state.stock)
    table["stock"][: len(state.stock)] = [card.rank for card in reversed(state.stock)]
    seats, players = state.seats, len(state.seats)
    for zone in ("hand", "up", "known"):
        held = [getattr(seat, zone) for seat in seats]
        table[zone][:players] = [_counts(cards) for cards in held]
        table[f"{zone}_count"][:players] = [len(cards) for cards in held]
        table[f"{zone}_ranks"][:players] = [_mask(card.rank for card in cards) for cards in held]
    for number, seat in enumerate(seats):
        table["down"][number, : len(seat.down)] = [card.rank for card in seat.down]
        table["down_count"][number], table["ready"][number] = len(seat.down), seat.ready
    private = (card for seat in seats for card in seat.hand + seat.down)
    table["hidden"] = _counts((*state.stock, *private)) - table["known"].sum(axis=0)
    return table


def _check_fits(state: State) -> None:
    """The kernel checks no bounds, and a position written by hand can be larger than any deal."""
    for seat in state.seats:
        swappable = seat.hand if state.phase == "swap" else ()
        if max(len(seat.up), len(seat.down), len(swappable)) > kernel.STACKS:
            raise ValueError(
                f"This position cannot be searched: a seat has more than {kernel.STACKS} cards "
                "face up, face down, or in its hand during the swap."
            )


def table_seen(view: View) -> kernel.Table:
    """A table that agrees with `view`. The kernel deals its unseen cards again before any use."""
    return table_of(sample(view, Random(0)))


def code_of(move: Move) -> int:
    rank = move.cards[0].rank if move.cards else move.rank or 0
    if move.kind == "swap":
        count = move.cards[1].rank
    else:
        count = len(move.cards) if move.place is None else move.place - 1
    return KINDS.index(move.kind) << 16 | rank << 8 | count


def move_for(code: int, moves: Iterable[Move]) -> Move:
    return next(move for move in moves if code_of(move) == code)


def _role(rules: Rules, rank: int) -> int:
    """0 to 12 for the plain ranks, and then one for each kind of power."""
    powers = rules.powers_of(rank)
    if "give" in powers:
        return 13
    if "wild" in powers:
        return 14 if "reset" in powers else 15 if "burn" in powers else 16
    return next((role for power, role in _TAME_ROLES.items() if power in powers), rank - 2)


def _floor(target: ToBeat | None) -> int:
    return 0 if target is None else target.rank + kernel.RANKS * target.lower


def _mask(ranks: Iterable[int]) -> int:
    return sum(1 << rank for rank in set(ranks))


def _counts(cards: Iterable[Card]) -> list[int]:
    counts = [0] * kernel.RANKS
    for card in cards:
        counts[card.rank] += 1
    return counts
