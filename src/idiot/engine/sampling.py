"""A whole state that agrees with one view, for bots that search."""

from collections import Counter
from random import Random

from idiot.engine.cards import Cards, in_order
from idiot.engine.opening import with_leader
from idiot.engine.rules import all_cards, calling_order
from idiot.engine.state import Seat, State, known_first
from idiot.engine.view import View


def _unseen_cards(view: View) -> Cards:
    """Every card whose location the viewer does not know, in order."""
    left = Counter(all_cards(view.rules, len(view.seats)))
    left.subtract(view.pile + view.burnt)
    for number, seat in enumerate(view.seats):
        left.subtract(seat.up + (view.hand if number == view.seat else seat.known))
    return in_order(left.elements())


def sample(view: View, random: Random) -> State:
    """Deal the unseen cards at random, keeping to what the phase discloses of the hands."""
    unseen = list(_unseen_cards(view))
    random.shuffle(unseen)
    hands = [
        list(known_first(view.hand, seat.known) if number == view.seat else seat.known)
        for number, seat in enumerate(view.seats)
    ]
    hidden = sum(s.hand_count + s.down_count for s in view.seats) - sum(map(len, hands))
    if len(unseen) != hidden + sum(view.hidden_up) + view.stock_count:
        raise ValueError("The cards in this view do not add up to a whole pack.")

    def give(seat: int, ranks: set[int]) -> Cards:
        card = next((card for card in unseen if card.rank in ranks), None)
        if card is None or len(hands[seat]) >= view.seats[seat].hand_count:
            return ()
        unseen.remove(card)
        hands[seat].append(card)
        return (card,)

    drawn = view.drawn
    if view.phase == "add" and view.seat != view.turn:
        drawn = give(view.turn, {view.ranked_pile[-1].rank})
    if view.phase == "opening" and view.forced and view.calling is not None:
        holds = any(card.rank == view.calling for card in hands[view.turn])
        if view.rules.opening == "lowest" and not holds:
            give(view.turn, {view.calling})
        calls = calling_order(view.rules)
        called = calls.index(view.calling)
        players = len(view.seats)
        order = [(view.dealer + step) % players for step in range(1, players + 1)]
        for index, seat in enumerate(order):
            # Nobody holds a rank called earlier, and a seat that has passed lacks the current one.
            possible = set(calls[called + (index < order.index(view.turn)) :])
            while give(seat, possible):
                pass
    # Shuffle again, or the cards that `give` skipped would gather at one end.
    random.shuffle(unseen)

    def take(count: int) -> Cards:
        return tuple(unseen.pop() for _ in range(count))

    seats = []
    for number, (hand, s) in enumerate(zip(hands, view.seats, strict=True)):
        held, down = (*hand, *take(s.hand_count - len(hand))), take(s.down_count)
        up = s.up + take(view.hidden_up[number] if view.hidden_up else 0)
        seats.append(Seat(held, up, down, s.known, s.ready))
    same = {name: getattr(view, name) for name in State._fields if name not in _NOT_IN_A_VIEW}
    out = tuple(seat for seat in view.places if not seats[seat].size)
    state = State(seats=tuple(seats), stock=tuple(unseen), drawn=drawn, out=out, **same)
    return with_leader(state) if view.phase == "swap" else state


_NOT_IN_A_VIEW = ("seats", "stock", "drawn", "out", "leader")
