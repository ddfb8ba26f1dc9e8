"""Converts a state to and from a position: plain data that people can write by hand."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar, get_args

from idiot.engine.cards import JOKER, RANK_NAMES, SUITS, Card, Cards, in_order, read_cards, without
from idiot.engine.errors import nearest, shown, whole_number
from idiot.engine.opening import begin_opening, with_leader
from idiot.engine.pile import ranks_allowed
from idiot.engine.rules import Rules, all_cards, calling_order, jokers_take_ranks
from idiot.engine.state import Effects, Phase, Seat, State, known_first

Position = dict[str, Any]
_T = TypeVar("_T")

_KEYS = (
    *("phase", "turn", "stock", "pile", "seats", "dealer", "direction", "move_count"),
    *("calling", "forced", "declared", "drawn", "turned", "skips", "reverse", "again"),
    *("out", "leader", "joker_ranks", "covering", "giving", "choosing"),
)
_SEAT_KEYS = ("hand", "up", "down", "known", "ready")
_PHASES: tuple[Phase, ...] = get_args(Phase)
_LONGEST_ZONE = 5000


def write_position(state: State) -> Position:
    """The keys that every position has, and any others that differ from their defaults."""
    further = {
        "direction": state.direction if state.direction != 1 else None,
        "move_count": state.move_count,
        "calling": state.calling and RANK_NAMES[state.calling],
        "forced": state.forced,
        "declared": state.declared and RANK_NAMES[state.declared],
        "drawn": " ".join(state.drawn),
        "turned": state.turned,
        **state.effects._asdict(),
        "joker_ranks": " ".join(RANK_NAMES[rank] for rank in state.joker_ranks),
        "covering": state.covering,
        "giving": state.giving,
        "choosing": state.choosing,
        "out": list(state.out) if list(state.out) != sorted(state.out) else None,
    }
    usual_dealer = state.phase != "opening" and state.dealer == len(state.seats) - 1
    return {
        "phase": state.phase,
        "turn": state.turn,
        "stock": " ".join(state.stock),
        "pile": " ".join(state.pile),
        "seats": [_write_seat(seat) for seat in state.seats],
        **({} if usual_dealer else {"dealer": state.dealer}),
        **({} if state.leader is None else {"leader": state.leader}),
        **{key: value for key, value in further.items() if value},
    }


def _write_seat(seat: Seat) -> Position:
    zones: Position = {zone: " ".join(getattr(seat, zone)) for zone in ("hand", "up", "down")}
    if seat.known:
        zones["known"] = " ".join(seat.known)
    if seat.ready:
        zones["ready"] = True
    return zones


def read_position(position: Mapping[str, Any], rules: Rules) -> State:
    """Raises a `ValueError` that names what is wrong with a position that cannot be played."""
    _check_keys(position, _KEYS, "A position")
    listed = position.get("seats")
    if not isinstance(listed, list | tuple):
        raise ValueError("A position needs 'seats', a list with an entry for each player.")
    pack = all_cards(rules, len(listed))
    for number, seat in enumerate(listed):
        _check_keys(seat, _SEAT_KEYS, f"Seat {number}")
    zones = [_zone(position, "stock"), _zone(position, "pile")]
    zones += [_zone(seat, zone) for seat in listed for zone in ("hand", "up", "down")]
    (stock, pile, *held), burnt = _take_from_pack(zones, pack)
    phase = _choice(position, "phase", _PHASES, "play")
    seats = tuple(
        _read_seat(seat, *held[3 * number : 3 * number + 3], swapping=phase == "swap")
        for number, seat in enumerate(listed)
    )
    numbers = tuple(range(len(seats)))
    turn = _choice(position, "turn", numbers, 0)
    state = State(
        *(rules, seats, phase, turn),
        dealer=_choice(
            position, "dealer", numbers, numbers[turn - 1 if phase == "opening" else -1]
        ),
        stock=stock,
        pile=pile,
        burnt=burnt,
        direction=_choice(position, "direction", (1, -1), 1),
        move_count=_count(position, "move_count"),
        declared=_rank(position, "declared", rules),
        turned=_flag(position, "turned"),
        joker_ranks=_joker_ranks(position, pile, rules),
    )
    state = _checked(state._replace(out=_out(position, state)))
    return _with_face_up_in_hand(_enter_phase(state, position))


def _read_seat(data: Mapping[str, Any], *zones: Cards, swapping: bool) -> Seat:
    hand, up, down = zones
    known = _part_of(hand, data, "known")
    return Seat(known_first(hand, known), up, down, known, _flag(data, "ready") and swapping)


def _joker_ranks(position: Mapping[str, Any], pile: Cards, rules: Rules) -> tuple[int, ...]:
    jokers = pile.count("X") if jokers_take_ranks(rules) else 0
    ranks = tuple(card.rank for card in _zone(position, "joker_ranks"))
    if len(ranks) > jokers:
        raise ValueError(f"'joker_ranks' is too long: the pile has {jokers} any_rank jokers.")
    return ranks + (JOKER,) * (jokers - len(ranks))


def _still_in(state: State) -> list[int]:
    """The seats with cards, and one that has laid its last but must still call its rank or aim."""
    finishing = state.turn if state.phase == "aim" or state.joker_waits else None
    return [number for number, seat in enumerate(state.seats) if seat.size or number == finishing]


def _with_face_up_in_hand(state: State) -> State:
    if not state.rules.face_up_to_hand or state.stock or state.phase in ("swap", "over"):
        return state
    seats = (s if s.hand else s._replace(up=()).taking_in_sight(s.up) for s in state.seats)
    return state._replace(seats=tuple(seats))


def _out(position: Mapping[str, Any], state: State) -> tuple[int, ...]:
    empty = sorted(set(range(len(state.seats))) - set(_still_in(state)))
    given = position.get("out", empty)
    listed = [whole_number(seat) for seat in given] if isinstance(given, list | tuple) else None
    if listed is None or Counter(listed) != Counter(empty):
        raise ValueError(f"'out' must be the seats {empty} in some order, not {shown(given)}.")
    return tuple(seat for seat in listed if seat is not None)


def _checked(state: State) -> State:
    holders = _still_in(state)
    if state.phase != "over" and len(holders) < 2:
        raise ValueError("Two or more seats must have cards, unless the phase is 'over'.")
    if state.phase != "swap" and state.turn not in holders:
        raise ValueError(f"The turn is with seat {state.turn}, which has no cards.")
    if state.phase in ("swap", "opening"):
        if state.pile:
            raise ValueError(f"There is no pile yet in phase {state.phase!r}.")
        if not any(seat.hand for seat in state.seats):
            raise ValueError(f"Somebody must have a hand in phase {state.phase!r}.")
    if not state.pile and (
        state.phase in ("cover", "add", "declare") or state.turned or state.declared
    ):
        raise ValueError("This position needs a pile.")
    if state.declared and not (state.phase in ("play", "add", "aim", "over") or state.joker_waits):
        raise ValueError(f"No rank can have been declared in phase {state.phase!r}.")
    # A joker has no rank if it was turned from the stock, or if the game was called on it.
    laid = state.ranked_pile[state.turned : -1 if state.phase == "over" else None]
    if state.joker_ranks and "X" in laid:
        raise ValueError("'joker_ranks' must give the rank of each joker on the pile.")
    return state


def _enter_phase(state: State, position: Mapping[str, Any]) -> State:
    """Read the keys that belong to the position's phase."""
    rules, phase = state.rules, state.phase
    if phase == "swap":
        state = with_leader(state)
        if "leader" in position and rules.opening == "face_up":
            holders = tuple(number for number, seat in enumerate(state.seats) if seat.size)
            state = state._replace(leader=_choice(position, "leader", holders, 0))
        waiting = [number for number, seat in enumerate(state.seats) if not seat.ready]
        return state._replace(turn=waiting[0]) if waiting else begin_opening(state)[0]
    if phase == "opening":
        calling = _rank(position, "calling", rules)
        if calling is None and rules.opening != "call":
            return begin_opening(state)[0]
        calling = calling or calling_order(rules)[0]
        return state._replace(calling=calling, forced=_flag(position, "forced"))
    if phase in ("play", "over"):
        return state
    effects = _count(position, "skips"), _flag(position, "reverse"), _flag(position, "again")
    state = state._replace(effects=Effects(*effects), choosing=_flag(position, "choosing"))
    if phase == "aim":
        return _aiming(state._replace(giving=_flag(position, "giving")))
    if state.joker_waits:
        covering = _flag(position, "covering")
        if not (covering or ranks_allowed(rules, state.ranked_pile, state.declared)):
            raise ValueError("No rank fits for the joker on top of the pile.")
        return state._replace(covering=covering)
    top = state.ranked_pile[-1].rank
    if phase == "add":
        hand = state.seats[state.turn].hand
        unseen = without(hand, state.seats[state.turn].known)
        drawn = _part_of(unseen, position, "drawn") or tuple(c for c in unseen if c.rank == top)
        unranked = top == JOKER and jokers_take_ranks(rules)
        if not drawn or unranked or any(card.rank != top for card in drawn):
            raise ValueError("In phase 'add' the player must have drawn a match for the top card.")
        state = state._replace(drawn=drawn)
    else:
        two = "follow" if phase == "cover" else "declare"
        if rules.two != two or "reset" not in rules.powers_of(top):
            raise ValueError(f"Phase {phase!r} needs a reset card on top, and two={two!r}.")
    return state


def _aiming(state: State) -> State:
    if len(_still_in(state)) < 3:
        raise ValueError("Phase 'aim' needs two or more other seats that have cards.")
    if state.giving and state.rules.give_to == "chosen":
        return state
    if state.effects.again and state.seats[state.turn].size:
        raise ValueError("In phase 'aim' a player with another turn can only name a taker.")
    return state._replace(choosing=True)


def _take_from_pack(zones: list[Cards], pack: Cards) -> tuple[list[Cards], Cards]:
    """The zones with a suit for every card, and the rest of the pack."""
    left = Counter(pack)
    left.subtract(card for zone in zones for card in zone if card.suit)

    def suited(card: Card) -> Card:
        if card.suit:
            return card
        copies = [card] if card == "X" else [Card(card + suit) for suit in SUITS]
        chosen = max(copies, key=left.__getitem__)
        left[chosen] -= 1
        if left[chosen] < 0:
            raise _too_many(card, sum(map(pack.count, copies)))
        return chosen

    for card, copies in left.items():
        if copies < 0:
            raise _too_many(card, pack.count(card))
    return [tuple(map(suited, zone)) for zone in zones], in_order(left.elements())


def _too_many(card: Card, most: int) -> ValueError:
    return ValueError(f"Too many of {card}: these rules and players have {most} in all.")


def _part_of(hand: Cards, data: Mapping[str, Any], key: str) -> Cards:
    left, found = list(hand), []
    for card in _zone(data, key):
        if card not in left:
            card = next((held for held in left if not card.suit and held.rank == card.rank), card)
        if card not in left:
            raise ValueError(f"{key!r} has {card}, which is not in that hand.")
        left.remove(card)
        found.append(card)
    return tuple(found)


def _check_keys(data: object, keys: tuple[str, ...], what: str) -> None:
    if not isinstance(data, Mapping):
        raise ValueError(f"{what} must be a mapping, not {shown(data)}.")
    for key in data:
        if key not in keys:
            meant = nearest(str(key), keys)
            raise ValueError(f"{what} has no key {shown(key)}. Did you mean {meant!r}?")


def _zone(data: Mapping[str, Any], key: str) -> Cards:
    text = data.get(key, "")
    if isinstance(text, list | tuple) and all(isinstance(card, str) for card in text):
        text = " ".join(text)
    if not isinstance(text, str) or len(text) > _LONGEST_ZONE:
        raise ValueError(f"{key!r} must be cards such as '7H 10S', not {shown(text)}.")
    try:
        return read_cards(text)
    except ValueError as cause:
        raise ValueError(f"In {key!r}, {cause}") from None


def _choice(data: Mapping[str, Any], key: str, choices: tuple[_T, ...], default: _T) -> _T:
    value = data.get(key, default)
    if isinstance(value, str):
        value = value.lower()
    elif (number := whole_number(value)) is not None:
        value = number
    if type(value) is not type(default) or value not in choices:
        raise ValueError(f"{key!r} can't be {shown(value)}. Use one of {list(choices)}.")
    return choices[choices.index(value)]


def _flag(data: Mapping[str, Any], key: str) -> bool:
    return _choice(data, key, (False, True), False)


def _count(data: Mapping[str, Any], key: str) -> int:
    value = whole_number(data.get(key, 0))
    if value is None or not 0 <= value < 2**53:
        raise ValueError(f"{key!r} must be a whole number from 0 up, not {shown(data[key])}.")
    return value


def _rank(data: Mapping[str, Any], key: str, rules: Rules) -> int | None:
    cards = _zone(data, key)
    if len(cards) > 1 or (cards and cards[0].rank not in calling_order(rules)):
        raise ValueError(f"{key!r} must be one rank in play, not {shown(data[key])}.")
    return cards[0].rank if cards else None
