"""The structs of batch.wasm, declared once for both sides."""

from ctypes import c_float, c_int8, c_int32, c_int64, c_uint32, c_uint64
from zlib import crc32

from idiot.bots.kernel import layout as search
from idiot.bots.kernel.layout import MOST_CARDS, RANKS, SEATS, Pickups, Table, describe, struct
from idiot.bots.outside import MOST_SWAPS

# An order is an action, or one of these.
DEAL, WAIT = -1, -2
# The policy of a seat that the caller plays.
CALLER = 0
# The most moves of one game that a history holds.
MOST_RECORDED = 16_384
# Nine packs, with their `any_rank` jokers, have under 10,000 actions.
MOST_ACTIONS = 16_384
# This is added to a rank in `Game.pile`, for a joker that stands for that rank.
STANDS_IN = RANKS

Game = struct(
    "Game",
    # Each deal's seed is the next of `series`, so the deals do not depend on the play.
    (c_uint64, "series deal_seed random"),
    (c_int64, "length"),
    # `viewer` is the seat that the observation is for, and `swaps` counts its swaps.
    (c_int32, "viewer swaps"),
    (c_int8 * SEATS, "policies"),
    # A view shows more of the pile than a `Table` keeps. These are the rest, named as in a view.
    (c_int32, "declared turned covering joker_waits"),
    (Table, "table"),
    (c_int8 * MOST_CARDS, "pile"),
    (Pickups, "pickups"),
)
# This passes in and out for each game. `idiot` is -1 until the end.
Status = struct("Status", (c_int32, "order seat idiot"), (c_float, "reward"))
Batch = struct(
    "Batch",
    # The kernel replies with its own `LAYOUT`, and does nothing if the batch has another.
    (c_uint32, "layout"),
    (c_int32, "count playouts"),
    # The addresses of arrays that have a row for each game. `histories` is 0 if none are kept.
    (c_uint32, "games statuses observations masks histories"),
    (c_int32, "observation_size mask_size"),
    # The first action of each kind. `real_counts` is as in lab/encoding.py.
    (c_int32, "flips calls pickups swaps plays last_flips stacks jokers aims real_counts"),
    # The move that each action is for seat 0.
    (c_int32 * MOST_ACTIONS, "moves"),
    # Which of the parts that depend on house rules an observation has.
    (c_int32, "shows_only shows_jokers shows_aim"),
    # For each rank to beat: the set that `View.only` gives, with bit 0 set; or 0 for None.
    (c_int32 * RANKS, "only_on"),
    # The policies from the learner leftwards, and the one that makes the caller's swaps.
    (c_int8 * SEATS, "policies"),
    (c_int8, "swapper"),
    (Table, "blank"),
)
LAYOUT = crc32(repr((search.LAYOUT, MOST_SWAPS, *map(describe, (Game, Status, Batch)))).encode())
