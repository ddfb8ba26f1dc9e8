"""Which moves are legal. Nothing else in the project decides that."""

from functools import lru_cache
from itertools import groupby, product

from idiot.engine.cards import JOKER, PACK, RANKS, Card, Cards, rank_of
from idiot.engine.moves import PASS, PICKUP, READY, TRY, Move
from idiot.engine.pile import ANY_RANK, ranks_allowed, run_of
from idiot.engine.rules import calling_order, is_wild, jokers_take_ranks, run_needed
from idiot.engine.state import Seat, State

_PLAY_ONE = {card: Move("play", (card,)) for card in (*PACK, Card("X"))}


def legal_moves(state: State, seat: int) -> list[Move]:
    """One move for each rank and count that `seat` may play now, then its other moves."""
    player, phase = state.seats[seat], state.phase
    if phase == "swap":
        return [] if player.ready else [*_swaps(state, player), *_stacks(state, seat), READY]
    if seat != state.turn:
        return _jumps(state, player) if phase == "play" and state.rules.jump_in else []
    if phase == "play":
        return _turn(state, player)
    if phase == "cover":
        return _plays(state, player, ANY_RANK) or _flips(player)
    if phase == "add":
        return [*_counts(state, player, state.drawn), PASS]
    if phase == "opening":
        plays = _openings(state, player)
        return plays if plays and state.forced else [*plays, PASS]
    if phase == "declare":
        return [Move("call", rank=rank) for rank in _calls(state)]
    if phase == "aim":
        return [Move("seat", seat=n) for n, s in enumerate(state.seats) if s.size and n != seat]
    return []


def _openings(state: State, player: Seat) -> list[Move]:
    """A joker may go with the rank being called, but does not answer the call by itself."""
    if not _of_rank(player.hand, state.calling):
        return []
    return [move for move in _plays(state, player, ANY_RANK) if move.cards[0].rank == state.calling]


def _calls(state: State) -> list[int]:
    if not state.joker_waits:
        return [rank for rank in RANKS if not is_wild(state.rules, rank)]
    return sorted((ANY_RANK if state.covering else _fitting(state)) - {JOKER})


def _fitting(state: State) -> frozenset[int]:
    return ranks_allowed(state.rules, state.ranked_pile, state.declared)


def _turn(state: State, player: Seat) -> list[Move]:
    rules, fitting = state.rules, _fitting(state)
    moves = _plays(state, player, fitting) if player.hand or player.up else _flips(player)
    if rules.set_on_anything and (sets := _sets(state, player, fitting)):
        moves = sorted(moves + sets, key=lambda move: move.played_rank)
    may_pick_up = bool(state.pile) and not (moves and rules.pickup == "stuck")
    if may_pick_up:
        moves += _pickups(state, player)
    if rules.try_stock and state.stock and (may_pick_up or rules.try_stock == "always"):
        moves.append(TRY)
    return moves


def _pickups(state: State, player: Seat) -> list[Move]:
    takes = state.rules.pickup_takes_face_up
    if not takes or player.hand or not player.up:
        return [PICKUP]
    if takes == "lowest":
        order = calling_order(state.rules)
        return [Move("pickup", (min(player.up, key=lambda card: order.index(card.rank)),))]
    return [Move("pickup", cards[:1] if takes == "one" else cards) for cards in _by_rank(player.up)]


def _sets(state: State, player: Seat, fitting: frozenset[int]) -> list[Move]:
    """Plays of ranks that do not fit, with enough cards to burn by themselves."""
    misfits = ANY_RANK - fitting - ({JOKER} if jokers_take_ranks(state.rules) else set())
    return [
        move
        for move in _natural_plays(state, player, misfits)
        if 0 < run_needed(state.rules, move.cards[0].rank) <= len(move.cards)
    ]


def _plays(state: State, player: Seat, fitting: frozenset[int]) -> list[Move]:
    if not jokers_take_ranks(state.rules):
        return _natural_plays(state, player, fitting)
    ranks = fitting - {JOKER}
    moves = _natural_plays(state, player, ranks)
    moves += [move for rank in ranks for move in _joker_plays(state, player, rank)]
    return sorted(moves, key=lambda m: (m.played_rank, m.cards.count("X"), len(m.cards)))


def _joker_plays(state: State, player: Seat, rank: int) -> list[Move]:
    """The plays in which jokers stand for `rank`, by themselves or with real cards of it."""
    held = player.hand or player.up
    plays = _mixtures(held, rank)
    if player.hand and len(plays[-1]) == len(player.hand) and _face_up_may_join(state):
        plays += [plays[-1] + joining for joining in _mixtures(player.up, rank)[1:]]
    return [
        Move("play", cards, rank=rank if set(cards) == {"X"} else None)
        for cards in plays
        if "X" in cards
    ]


def _mixtures(cards: Cards, rank: int) -> list[Cards]:
    """Each number of the cards of `rank` with each number of the jokers, from none to all."""
    real, jokers = _of_rank(cards, rank), _of_rank(cards, JOKER)
    return [real[:r] + jokers[:j] for r in range(len(real) + 1) for j in range(len(jokers) + 1)]


def _natural_plays(state: State, player: Seat, fitting: frozenset[int]) -> list[Move]:
    """The plays in which every card has its own rank."""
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
    if not whole_hand or not _face_up_may_join(state):
        return []
    matches = _of_rank(player.up, whole_hand[0].rank)
    return [_play(whole_hand + matches[:count]) for count in range(1, len(matches) + 1)]


def _face_up_may_join(state: State) -> bool:
    return state.rules.last_card_match and not state.stock


@lru_cache(maxsize=8192)
def _play(cards: Cards) -> Move:
    return Move("play", cards)


def _flips(player: Seat) -> list[Move]:
    return [Move("flip", place=place) for place in range(1, len(player.down) + 1)]


def _jumps(state: State, player: Seat) -> list[Move]:
    rules, pile, moves = state.rules, state.ranked_pile, []
    for held in _by_rank(player.hand or (player.up if rules.jump_in == "any" else ())):
        rank = held[0].rank
        run, needed = run_of(rules, pile, state.turned, rank), run_needed(rules, rank)
        if run and needed and rank in _fitting(state):
            moves += [_play(held[:count]) for count in range(max(1, needed - run), len(held) + 1)]
    return moves


def _swaps(state: State, player: Seat) -> list[Move]:
    showing = _by_rank(player.up)
    if state.rules.stack_face_up and len(player.up) > state.rules.stacks:
        showing = [cards for cards in showing if len(cards) == 1]
    pairs = product(_by_rank(player.hand), showing)
    return [Move("swap", (held[0], face_up[0])) for held, face_up in pairs]


def _stacks(state: State, seat: int) -> list[Move]:
    whose = state.rules.stack_face_up
    if not whose or len(state.stock) < 2:
        return []
    others = [other for other in range(len(state.seats)) if other != seat and whose == "any"]
    return [
        Move("stack", held[:1], onto=None if onto == seat else onto)
        for held in _by_rank(state.seats[seat].hand)
        for onto in (seat, *others)
        if _of_rank(state.seats[onto].up, held[0].rank)
    ]


def _by_rank(cards: Cards) -> list[Cards]:
    return [tuple(same) for _, same in groupby(sorted(cards, key=rank_of), rank_of)]


def _of_rank(cards: Cards, rank: int | None) -> Cards:
    return tuple(card for card in cards if card.rank == rank)
