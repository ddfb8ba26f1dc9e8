"""From the deal to the first card: swapping, stacking, and finding who opens."""

from collections.abc import Sequence

from idiot.engine.cards import JOKER, Card, without
from idiot.engine.errors import shown, whole_number
from idiot.engine.events import Event
from idiot.engine.rules import Rules, calling_order, has_swap, jokers_take_ranks
from idiot.engine.state import Seat, State

Step = tuple[State, list[Event]]


def deal(pack: Sequence[Card], players: int, rules: Rules, dealer: int | None = None) -> Step:
    """Deal a shuffled `new_pack`. The last seat deals unless told otherwise."""
    given, dealer = dealer, players - 1 if dealer is None else whole_number(dealer)
    if dealer is None or not 0 <= dealer < players:
        raise ValueError(f"The dealer must be a seat from 0 to {players - 1}, not {shown(given)}.")
    cards, stacks, share = tuple(pack), rules.stacks, 2 * rules.stacks + rules.hand_size
    stock, seats = cards[players * share :], []
    for seat in range(players):
        own = cards[seat * share : (seat + 1) * share]
        rest = stock[(seat - dealer - 1) % players :: players] if rules.deal_all else ()
        seats.append(Seat(own[2 * stacks :] + rest, own[stacks : 2 * stacks], own[:stacks]))
    state = State(rules, tuple(seats), "swap", 0, dealer, stock=() if rules.deal_all else stock)
    state, events = (with_leader(state), []) if has_swap(rules) else begin_opening(state)
    return state, [Event("deal", dealer), *events]


def with_leader(state: State) -> State:
    """Settle a face-up opening before the swap, unless the swap is private."""
    if state.rules.opening != "face_up" or state.rules.private_swap:
        return state
    return state._replace(leader=_lowest_face_up(state))


def swap(state: State, seat: int, held: Card, face_up: Card) -> Step:
    player, private = state.seats[seat], state.rules.private_swap
    index = player.up.index(face_up)
    player = _giving_up(player, held)._replace(
        up=(*player.up[:index], held, *player.up[index + 1 :])
    )
    if private:
        player = player._replace(hand=(*player.hand, face_up))
    else:
        player = player.taking_in_sight((face_up,))
    event = Event("swap", seat, (held, face_up), 2, "private" if private else None)
    return _seated(state, seat, player), [event]


def stack(state: State, seat: int, card: Card, onto: int) -> Step:
    rules, player = state.rules, _giving_up(state.seats[seat], card)
    drawn = state.stock[:-1][: max(0, rules.hand_size - len(player.hand))]
    state = _seated(state, seat, player._replace(hand=player.hand + drawn))
    up = state.seats[onto].up
    index = 1 + max(index for index, under in enumerate(up) if under.rank == card.rank)
    state = _seated(state, onto, state.seats[onto]._replace(up=(*up[:index], card, *up[index:])))
    how = "private" if rules.private_swap else "own" if onto == seat else "other"
    events = [Event("stack", seat, (card,), 1, how, onto=onto)]
    if drawn:
        events.append(Event("draw", seat, drawn, len(drawn)))
    return state._replace(stock=state.stock[len(drawn) :]), events


def ready(state: State, seat: int) -> Step:
    state = _seated(state, seat, state.seats[seat]._replace(ready=True))
    waiting = [other for other, player in enumerate(state.seats) if not player.ready]
    if waiting:
        return state._replace(turn=waiting[0]), [Event("ready", seat)]
    state, events = begin_opening(state)
    reveal = [Event("reveal")] if state.rules.private_swap else []
    return state, [Event("ready", seat), *reveal, *events]


def begin_opening(state: State) -> Step:
    leader, seats = state.leader, tuple(seat._replace(ready=False) for seat in state.seats)
    state = state._replace(seats=seats, leader=None)
    order, opening = _from_dealers_left(state), state.rules.opening
    if opening == "call":
        return _call(state, calling_order(state.rules)[0], order[0], forced=False)
    if opening == "lowest":
        return next(
            _call(state, rank, seat, forced=True)
            for rank in calling_order(state.rules)
            for seat in order
            if any(card.rank == rank for card in state.seats[seat].hand)
        )
    if opening == "face_up":
        leader = _lowest_face_up(state) if leader is None else leader
        return state._replace(phase="play", turn=leader), [Event("lead", leader)]
    state = state._replace(phase="play", turn=order[0])
    if opening == "left" or not state.stock:
        return state, []
    turned = state.stock[:1]
    state = state._replace(stock=state.stock[1:], pile=turned, turned=True)
    if turned[0].rank == JOKER and jokers_take_ranks(state.rules):
        state = state._replace(joker_ranks=(JOKER,))
    return state, [Event("turn_up", None, turned, 1)]


def pass_call(state: State) -> Step:
    passed, order = Event("pass", state.turn), _from_dealers_left(state)
    if state.turn != order[-1]:
        return state._replace(turn=order[order.index(state.turn) + 1]), [passed]
    calls = calling_order(state.rules)
    following = (calls.index(state.calling) + 1) % len(calls)
    state, events = _call(state, calls[following], order[0], state.forced or following == 0)
    return state, [passed, *events]


def _call(state: State, rank: int, seat: int, forced: bool) -> Step:
    state = state._replace(phase="opening", turn=seat, calling=rank, forced=forced)
    return state, [Event("calling", how="forced" if forced else "call", rank=rank)]


def _lowest_face_up(state: State) -> int:
    """The seat with the earliest rank in calling order. For each rank, face-up cards go first."""
    order = _from_dealers_left(state)
    zones = [(seat, state.seats[seat].up) for seat in order]
    zones += [(seat, state.seats[seat].hand) for seat in order]
    return next(
        seat
        for rank in calling_order(state.rules)
        for seat, cards in zones
        if any(card.rank == rank for card in cards)
    )


def _from_dealers_left(state: State) -> list[int]:
    players = len(state.seats)
    round_the_table = ((state.dealer + step) % players for step in range(1, players + 1))
    return [seat for seat in round_the_table if state.seats[seat].size]


def _giving_up(player: Seat, card: Card) -> Seat:
    return player._replace(hand=without(player.hand, [card]), known=without(player.known, [card]))


def _seated(state: State, seat: int, player: Seat) -> State:
    return state._replace(seats=(*state.seats[:seat], player, *state.seats[seat + 1 :]))
