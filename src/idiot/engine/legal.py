"""Which moves are legal. Nothing else in the project decides that."""

from functools import lru_cache

from idiot.engine.cards import RANKS, Card, Cards
from idiot.engine.moves import PASS, PICKUP, READY, TRY, Move
from idiot.engine.pile import fits, run_on_top, to_beat
from idiot.engine.rules import run_needed
from idiot.engine.state import Seat, State


def legal_moves(state: State, seat: int) -> list[Move]:
    """One move for each rank and count that `seat` may play now, then its other moves."""
    player, phase = state.seats[seat], state.phase
    if phase == "swap":
        return [] if player.ready else [*_swaps(player), READY]
    if seat != state.turn:
        return _jumps(state, player) if phase == "play" and state.rules.jump_in else []
    if phase == "play":
        return _turn(state, player)
    if phase == "cover":
        return _plays(state, player) or _flips(player)
    if phase == "add":
        return [*_counts(state, player, list(state.drawn)), PASS]
    if phase == "opening":
        plays = _counts(state, player, _by_rank(player).get(state.calling or 0, []))
        return plays if plays and state.forced else [*plays, PASS]
    if phase == "declare":
        return [Move("call", rank=r) for r in RANKS if "wild" not in state.rules.powers_of(r)]
    return []


def _turn(state: State, player: Seat) -> list[Move]:
    rules = state.rules
    moves = _plays(state, player) if player.hand or player.up else _flips(player)
    if not state.pile or (moves and rules.pickup == "stuck"):
        return moves
    if rules.pickup_takes_face_up and player.up and not player.hand:
        moves += [Move("pickup", tuple(cards)) for _, cards in sorted(_group(player.up).items())]
    else:
        moves.append(PICKUP)
    if rules.try_stock and state.stock:
        moves.append(TRY)
    return moves


def _plays(state: State, player: Seat) -> list[Move]:
    rules = state.rules
    target = to_beat(rules, state.pile, state.declared)
    groups = _by_rank(player) if player.hand else _group(player.up)
    moves: list[Move] = []
    for rank in sorted(groups):
        if fits(rules, rank, target):
            moves += _counts(state, player, groups[rank])
    return moves


def _counts(state: State, player: Seat, cards: list[Card]) -> list[Move]:
    """Play one of `cards`, or two, and so on; then with the face-up matches that may join."""
    if cards and len(cards) == len(player.hand) and not state.stock and state.rules.last_card_match:
        cards = cards + [card for card in player.up if card.rank == cards[0].rank]
    return list(_each_count(tuple(cards)))


@lru_cache(maxsize=8192)
def _each_count(cards: Cards) -> tuple[Move, ...]:
    return tuple(Move("play", cards[:count]) for count in range(1, len(cards) + 1))


def _flips(player: Seat) -> list[Move]:
    return [Move("flip", place=place) for place in range(1, len(player.down) + 1)]


def _jumps(state: State, player: Seat) -> list[Move]:
    run = run_on_top(state.pile, state.turned)
    if not run:
        return []
    rules, rank = state.rules, state.pile[-1].rank
    needed = run_needed(rules, rank)
    if not needed or not fits(rules, rank, to_beat(rules, state.pile, state.declared)):
        return []
    plays = _each_count(tuple(_by_rank(player).get(rank, ())))
    return [move for move in plays if run + len(move.cards) >= needed]


def _swaps(player: Seat) -> list[Move]:
    return [
        Move("swap", (held[0], shown[0]))
        for _, held in sorted(_by_rank(player).items())
        for _, shown in sorted(_group(player.up).items())
    ]


def _by_rank(player: Seat) -> dict[int, list[Card]]:
    """The hand by rank: first the copies that everyone knows of, then the longest held.

    Taking them in any order that depends on suit would tell the table what else is held.
    """
    if not player.known:
        return _group(player.hand)
    unknown = list(player.hand)
    for card in player.known:
        unknown.remove(card)
    return _group((*player.known, *unknown))


def _group(cards: Cards) -> dict[int, list[Card]]:
    groups: dict[int, list[Card]] = {}
    for card in cards:
        if card.rank in groups:
            groups[card.rank].append(card)
        else:
            groups[card.rank] = [card]
    return groups
