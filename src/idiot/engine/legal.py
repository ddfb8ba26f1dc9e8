"""Which moves are legal. Nothing else in the project decides that."""

from functools import lru_cache
from itertools import groupby, product

from idiot.engine.cards import PACK, RANKS, Card, Cards, rank_of
from idiot.engine.moves import PASS, PICKUP, READY, TRY, Move
from idiot.engine.pile import fits, ranks_that_fit, run_on_top, to_beat
from idiot.engine.rules import run_needed
from idiot.engine.state import Seat, State

_PLAY_ONE = {card: Move("play", (card,)) for card in (*PACK, Card("X"))}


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
        return [*_counts(state, player, state.drawn), PASS]
    if phase == "opening":
        plays = _counts(state, player, _of_rank(player.hand, state.calling))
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
        moves += [Move("pickup", cards) for cards in _by_rank(player.up)]
    else:
        moves.append(PICKUP)
    if rules.try_stock and state.stock:
        moves.append(TRY)
    return moves


def _plays(state: State, player: Seat) -> list[Move]:
    fitting = ranks_that_fit(state.rules, to_beat(state.rules, state.pile, state.declared))
    moves: list[Move] = []
    run: Cards = ()
    rank = 0
    for card in sorted(player.hand or player.up, key=rank_of):
        if card.rank == rank:
            run += (card,)
            moves.append(_play(run))
        elif card.rank in fitting:
            run, rank = (card,), card.rank
            moves.append(_PLAY_ONE[card])
    return moves + _joined(state, player, run) if len(run) == len(player.hand) else moves


def _counts(state: State, player: Seat, cards: Cards) -> list[Move]:
    """Play one of `cards`, or two, and so on; then with the face-up matches that may join."""
    moves = [_play(cards[:count]) for count in range(1, len(cards) + 1)]
    return moves + _joined(state, player, cards) if len(cards) == len(player.hand) else moves


def _joined(state: State, player: Seat, whole_hand: Cards) -> list[Move]:
    if not whole_hand or state.stock or not state.rules.last_card_match:
        return []
    matches = _of_rank(player.up, whole_hand[0].rank)
    return [_play(whole_hand + matches[:count]) for count in range(1, len(matches) + 1)]


@lru_cache(maxsize=8192)
def _play(cards: Cards) -> Move:
    return Move("play", cards)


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
    held = _of_rank(player.hand, rank)
    return [_play(held[:count]) for count in range(max(1, needed - run), len(held) + 1)]


def _swaps(player: Seat) -> list[Move]:
    pairs = product(_by_rank(player.hand), _by_rank(player.up))
    return [Move("swap", (held[0], face_up[0])) for held, face_up in pairs]


def _by_rank(cards: Cards) -> list[Cards]:
    return [tuple(same) for _, same in groupby(sorted(cards, key=rank_of), rank_of)]


def _of_rank(cards: Cards, rank: int | None) -> Cards:
    return tuple(card for card in cards if card.rank == rank)
