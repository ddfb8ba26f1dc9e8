"""Finds the legal move that a written move means."""

from dataclasses import replace

from idiot.engine.cards import JOKER, Cards, without
from idiot.engine.errors import IllegalMove, shown, whole_number
from idiot.engine.legal import legal_moves
from idiot.engine.moves import Move
from idiot.engine.refusals import why_not
from idiot.engine.state import State
from idiot.engine.view import view_of


def resolve(state: State, seat: int, given: Move | str) -> Move:
    """The legal move that `given` stands for, with all its suits. Raises `IllegalMove`."""
    seat = check_seat(state, seat)
    # A Move built by hand may hold anything, so it goes through the notation too.
    wanted = Move.parse(str(given) if isinstance(given, Move) else given)
    if wanted.onto == seat:
        wanted = replace(wanted, onto=None)
    shape = _shape(wanted)
    for move in legal_moves(state, seat):
        if move.kind == wanted.kind and _shape(move) == shape:
            cards = _suits(state, seat, move, wanted.cards)
            if cards is not None:
                return move if cards == move.cards else replace(move, cards=cards)
            code = "not_drawn" if state.phase == "add" else "not_held"
            raise IllegalMove(code, cards=" ".join(wanted.cards))
    code, details = why_not(view_of(state, seat), wanted)
    raise IllegalMove(code, **details)


def check_seat(state: State, seat: int) -> int:
    """Check that the seat exists, and return it as a plain `int`."""
    number = whole_number(seat)
    if number is None or not 0 <= number < len(state.seats):
        raise IllegalMove("no_such_seat", seat=shown(seat if number is None else number))
    return number


def _shape(move: Move) -> tuple[object, ...]:
    ranks = [card.rank for card in move.cards]
    # Jokers may be written before or after the real cards that they go with.
    listed = sorted(ranks) if move.kind == "play" else ranks
    return listed, move.place, move.rank, move.onto, move.seat


def _suits(state: State, seat: int, legal: Move, named: Cards) -> Cards | None:
    """The cards of `legal`, in the suits that were named, or None if they are not there."""
    player = state.seats[seat]
    if legal.kind == "swap":
        held = _take(named[:1], legal.cards[:1], player.hand)
        face_up = _take(named[1:], legal.cards[1:], player.up)
        return held + face_up if held and face_up else None
    if legal.kind == "stack":
        return _take(named, legal.cards, player.hand)
    if legal.kind != "play" or not player.hand:
        return _take(named, legal.cards, player.up)
    source = state.drawn if state.phase == "add" else player.hand
    if len(named) <= len(player.hand):
        return _take(named, legal.cards, source)
    # Face-up matches join the play. The whole hand is played, so only their suits need choosing.
    whole_hand, joining = legal.cards[: len(player.hand)], legal.cards[len(player.hand) :]
    chosen = without(tuple(card for card in named if card.suit), whole_hand)
    room = sum(card.rank != JOKER for card in joining)
    joined = _take(chosen, joining, player.up) if len(chosen) <= room else None
    return None if joined is None else whole_hand + joined


def _take(named: Cards, usual: Cards, source: Cards) -> Cards | None:
    """As many cards as `usual`: first those that were named with a suit, then the usual ones."""
    suited = tuple(card for card in named if card.suit)
    if len(without(source, suited)) != len(source) - len(suited):
        return None
    jokers = tuple(card for card in usual if card.rank == JOKER)
    rest = without(usual, suited + jokers)
    return (*suited, *rest)[: len(usual) - len(jokers)] + jokers
