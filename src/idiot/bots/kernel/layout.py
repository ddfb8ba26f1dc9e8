"""The structs that pass in and out of the kernel, declared once for both sides.

Ranks are the engine's, 2 to 15. A set of ranks is a bit mask, and a zone is a count for each rank.
"""

from ctypes import (
    Structure,
    c_double,
    c_int8,
    c_int16,
    c_int32,
    c_int64,
    c_uint16,
    c_uint32,
    c_uint64,
    sizeof,
)
from typing import Any, get_args
from zlib import crc32

from idiot.bots.tactician import Weights
from idiot.engine import MAX_PLAYERS, OPTIONS, POWERS, Phase
from idiot.engine.moves import Kind
from idiot.engine.repeats import PICKUPS_KEPT

SEATS, RANKS, STACKS, MOST_CARDS, MOST_MOVES = MAX_PLAYERS, 16, 6, 9 * 54, 512
MOST_CANDIDATES, MOST_GAMES, MOST_EDGES = 6, 512, 32_768
ANY_RANK = 0xFFFC

# A floor is what the pile asks for: 0 for anything, or else the rank that it shows. `CALLED` is
# added if that rank was called, and `TURNED` if the card was turned from the stock or is a
# see-through one that stands alone.
CALLED, TURNED, FLOORS = RANKS, 2 * RANKS, 3 * RANKS

# A move is kind << 16 | rank << 8 | count. A flip's count is its place, from 0; a swap's is the
# face-up rank; an aim's is the seat named; and a stack's is 0 for one's own cards, or else the
# other seat plus 1. A play adds jokers << 24, for those of its cards that are `any_rank` jokers.
KINDS: tuple[Kind, ...] = get_args(Kind)
PLAY, PICKUP, FLIP, PASS, SWAP, READY, CALL, TRY, STACK = map(
    KINDS.index, ("play", "pickup", "flip", "pass", "swap", "ready", "call", "try", "stack")
)
AIM = KINDS.index("seat")
PHASES: tuple[Phase, ...] = get_args(Phase)
SWAPPING, OPENING, PLAYING, COVERING, ADDING, DECLARING, AIMING, OVER = map(
    PHASES.index, ("swap", "opening", "play", "cover", "add", "declare", "aim", "over")
)
# NETWORK is the expert's network without search. GUESS has the search infer a seat's policy.
GUESS, RANDOM, BEGINNER, LOWEST, TACTICIAN, NETWORK, EXPERT = range(7)
BURNER, HOARDER, DOZER, COUNTER = range(7, 11)
POLICIES = {
    "random": RANDOM,
    "beginner": BEGINNER,
    "lowest": LOWEST,
    "tactician": TACTICIAN,
    "expert": EXPERT,
    "burner": BURNER,
    "hoarder": HOARDER,
    "dozer": DOZER,
    "counter": COUNTER,
}
# What a request asks for: see source/jobs.py.
NOTHING, DEAL, REDEAL, LIST_MOVES, MAKE_MOVE, CHOOSE, TRY_MOVES, PLAY_GAMES, ROLL_OUT = range(9)
# A horizon that no playout reaches.
TO_THE_END = 1 << 40
# Trying this instead of a move plays on from the current position.
NO_MOVE = -1


def struct(name: str, *groups: tuple[Any, str]) -> Any:
    """A C struct. Each group is a type and the space-separated names of its fields."""
    fields = [(field, kind) for kind, names in groups for field in names.split()]
    return type(name, (Structure,), {"_fields_": fields, "__slots__": ()})


def option_fields(name: str, value: object) -> dict[str, int]:
    """An option's fields. A number or bool keeps its name, and a word adds a flag: `two_follow`."""
    if isinstance(value, str):
        return {name: 1, f"{name}_{value}": 1}
    return {name: value} if isinstance(value, int) else {}


def _option_fields() -> list[tuple[Any, str]]:
    fields: dict[str, Any] = {}
    for name, option in OPTIONS.items():
        if isinstance(option.values, range):
            fields[name] = c_int64
            continue
        for value in option.values:
            fields |= dict.fromkeys(option_fields(name, value), c_int8)
    return [(kind, name) for name, kind in fields.items()]


Zone = c_int8 * RANKS
TacticianWeights = struct("TacticianWeights", (c_int16, " ".join(Weights._fields)))
Table = struct(
    "Table",
    # The rules. Each power is a set of ranks, as are `plain` (no power) and `clear` (see-through).
    # `runs_kept` masks the parts of `runs` that survive when a card of each rank is played.
    # `lone_floor` is the floor that a see-through rank makes where the pile has none.
    *_option_fields(),
    (c_int32, " ".join(POWERS)),
    (c_int32, "plain clear players first_call style"),
    (Zone, "pack run_needed role next_call lone_floor"),
    (c_int64 * RANKS, "runs_kept"),
    (c_int32 * FLOORS, "fits_on"),
    (c_int8 * FLOORS, "to_beat"),
    (TacticianWeights, "early late last"),
    # `naming` is 1 where the second network plays: see `has_naming` in packing.py.
    (c_int16, "late_from naming"),
    # The turn. `floor` indexes `fits_on`; `drawn` counts matches; `left` counts players still in.
    # `runs` has four bits for each rank: how many of it lie together on top of the pile.
    (c_int64, "move_count runs"),
    (c_int32, "phase turn dealer direction left calling forced drawn skips reverses goes_again"),
    (c_int32, "leader top floor pile_size pile_ranks stock_size"),
    # `joker_ranks` has the ranks that jokers on the pile stand for. A joker that waits for its
    # rank is not on the pile yet, and `joker_fits` has the ranks that may be called for it.
    (c_int32, "giving choosing joker_ranks joker_fits"),
    # `hidden` counts the cards whose location is not known to everyone.
    (Zone, "pile hidden"),
    (c_int32 * SEATS, "hand_count up_count down_count known_count"),
    (c_int32 * SEATS, "hand_ranks up_ranks known_ranks"),
    (c_int8 * SEATS, "ready"),
    (Zone * SEATS, "hand up known"),
    (c_int8 * STACKS * SEATS, "down"),
    # The stock's last card is drawn first.
    (c_int8 * MOST_CARDS, "stock"),
)
# The progress of the expert's search for one decision. `running` is a bit mask of candidates.
Race = struct(
    "Race",
    (c_uint64, "random"),
    (c_int64, "deals playouts simulated running leader"),
    (c_double * MOST_CANDIDATES, "sums"),
    (c_double * MOST_CANDIDATES * MOST_CANDIDATES, "products"),
)
# The keys of the positions after the last pick-ups. Past `PICKUPS_KEPT`, they wrap round.
Pickups = struct("Pickups", (c_int32, "count"), (c_int32 * PICKUPS_KEPT, "keys"))
# How each move has fared in each position of an ending, as a hash table: see source/endings.py.
Memory = struct("Memory", (c_int32 * MOST_EDGES, "keys"), (c_uint16 * MOST_EDGES, "visits hats"))
Request = struct(
    "Request",
    # The kernel replies with its own `LAYOUT`, and does nothing if the request has another.
    (c_uint32, "layout"),
    # If the reply has `unfinished` set, send it back as the next request.
    (c_int32, "job unfinished seat move count"),
    (c_uint64, "random stride"),
    (c_int64, "playouts most_deals deals budget simulated called longest"),
    # The policy that each seat plays, and the one that a search assumes for it.
    (c_int8 * SEATS, "policies assumed"),
    (Table, "table"),
    (Pickups, "pickups"),
    (Race, "race"),
    (c_int32 * MOST_MOVES, "moves"),
    # For each move: its hats, and its summed squared differences from the first move.
    (c_double * MOST_MOVES, "hats squares"),
    # For each move: the deals in which another seat picked up, or the mover was stuck next turn.
    (c_int32 * MOST_MOVES, "other_picks_up stuck_next"),
    (c_int8 * MOST_MOVES, "goes_round"),
    # For each game: its length, and its `players` seats from the first out to the idiot.
    (c_int32 * MOST_GAMES, "lengths"),
    (c_int8 * (MOST_GAMES * SEATS), "places"),
    # Trials learn if `exploring` is above 0. It is how readily they try moves that look worse.
    (c_int32, "hurried"),
    (c_double, "exploring"),
    # This is most of a request, so it comes last, and is sent only if it is used.
    (Memory, "memory"),
)
SHORT_SIZE, FULL_SIZE = Request.memory.offset, sizeof(Request)


def describe(kind: Any) -> object:
    if issubclass(kind, Structure):
        return [
            (name, getattr(kind, name).offset, describe(inner)) for name, inner, *_ in kind._fields_
        ]
    return getattr(kind, "_length_", 1)


LAYOUT = crc32(repr((KINDS, PHASES, describe(Request))).encode())
