"""From the deal to the first card: swapping, and calling for the opening."""

from collections.abc import Sequence

from idiot.engine.cards import Card, without
from idiot.engine.errors import shown
from idiot.engine.events import Event
from idiot.engine.rules import Rules, calling_order
from idiot.engine.state import Seat, State

Outcome = tuple[State, list[Event]]


def deal(pack: Sequence[Card], players: int, rules: Rules, dealer: int | None = None) -> Outcome:
    """Deal a shuffled `new_pack`. The last seat deals unless told otherwise."""
    if dealer is None:
        dealer = players - 1
    if type(dealer) is not int or not 0 <= dealer < players:
        raise ValueError(f"The dealer must be a seat from 0 to {players - 1}, not {shown(dealer)}.")
    cards, stacks, share = tuple(pack), rules.stacks, 2 * rules.stacks + rules.hand_size
    shares = (cards[seat * share : (seat + 1) * share] for seat in range(players))
    seats = tuple(Seat(own[2 * stacks :], own[stacks : 2 * stacks], own[:stacks]) for own in shares)
    state = State(rules, seats, "swap", 0, dealer, stock=cards[players * share :])
    state, events = (state, []) if rules.swap else begin_opening(state)
    return state, [Event("deal", dealer), *events]


def swap(state: State, seat: int, held: Card, face_up: Card) -> Outcome:
    player = state.seats[seat]
    place = player.up.index(face_up)
    player = player._replace(
        hand=without(player.hand, [held]),
        up=(*player.up[:place], held, *player.up[place + 1 :]),
        known=without(player.known, [held]),
    ).taking_in_sight((face_up,))
    return _seated(state, seat, player), [Event("swap", seat, (held, face_up), 2)]


def ready(state: State, seat: int) -> Outcome:
    state = _seated(state, seat, state.seats[seat]._replace(ready=True))
    waiting = [other for other, player in enumerate(state.seats) if not player.ready]
    state, events = (state._replace(turn=waiting[0]), []) if waiting else begin_opening(state)
    return state, [Event("ready", seat), *events]


def begin_opening(state: State) -> Outcome:
    state = state._replace(seats=tuple(seat._replace(ready=False) for seat in state.seats))
    order, opening = _from_dealers_left(state), state.rules.opening
    if opening == "call":
        return _call(state, 3, order[0], forced=False)
    if opening == "lowest":
        return next(
            _call(state, rank, seat, forced=True)
            for rank in calling_order(state.rules)
            for seat in order
            if any(card.rank == rank for card in state.seats[seat].hand)
        )
    state = state._replace(phase="play", turn=order[0])
    if opening == "left" or not state.stock:
        return state, []
    turned = state.stock[:1]
    state = state._replace(stock=state.stock[1:], pile=turned, turned=True)
    return state, [Event("turn_up", None, turned, 1)]


def pass_call(state: State) -> Outcome:
    passed, order = Event("pass", state.turn), _from_dealers_left(state)
    if state.turn != order[-1]:
        return state._replace(turn=order[order.index(state.turn) + 1]), [passed]
    calls = calling_order(state.rules)
    following = (calls.index(state.calling) + 1) % len(calls)
    state, events = _call(state, calls[following], order[0], state.forced or following == 0)
    return state, [passed, *events]


def _call(state: State, rank: int, seat: int, forced: bool) -> Outcome:
    state = state._replace(phase="opening", turn=seat, calling=rank, forced=forced)
    return state, [Event("calling", how="forced" if forced else "call", rank=rank)]


def _from_dealers_left(state: State) -> list[int]:
    players = len(state.seats)
    round_the_table = ((state.dealer + step) % players for step in range(1, players + 1))
    return [seat for seat in round_the_table if state.seats[seat].size]


def _seated(state: State, seat: int, player: Seat) -> State:
    return state._replace(seats=(*state.seats[:seat], player, *state.seats[seat + 1 :]))
