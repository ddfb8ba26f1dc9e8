"""What a move does: the rulebook, as a pure function from one state to the next."""

from idiot.engine import opening
from idiot.engine.cards import Card, Cards, in_order, without
from idiot.engine.choice import check_seat, resolve
from idiot.engine.errors import IllegalMove
from idiot.engine.events import Event, EventType
from idiot.engine.moves import Move
from idiot.engine.opening import Step
from idiot.engine.pile import is_see_through, ranked, ranks_allowed, run_burns, topmost_opaque
from idiot.engine.powers import Power
from idiot.engine.repeats import pickup_key
from idiot.engine.rules import jokers_take_ranks
from idiot.engine.state import (
    NO_EFFECTS,
    Effects,
    Phase,
    Seat,
    State,
    others_in_turn,
    taken_in_sight,
)

_HOW_PLAYED = {"opening": "open", "cover": "cover", "add": "match"}


def apply(state: State, seat: int, move: Move | str) -> Step:
    """The state after `seat` makes `move`, and what happened. Raises `IllegalMove`."""
    return apply_legal(state, check_seat(state, seat), resolve(state, seat, move))


def apply_legal(state: State, seat: int, move: Move) -> Step:
    """`apply`, for a move that came from `legal_moves` or `resolve` for this state and seat."""
    if move.kind == "swap":
        return opening.swap(state, seat, *move.cards)
    if move.kind == "stack":
        return opening.stack(state, seat, move.cards[0], seat if move.onto is None else move.onto)
    if move.kind == "ready":
        return opening.ready(state, seat)
    if move.kind == "pass" and state.phase == "opening":
        return opening.pass_call(state)
    turn = _Turn(state, seat)
    turn.make(move)
    after = turn.result()
    if after.move_count >= state.rules.move_limit and after.phase != "over":
        after, ending = call_game(after)
        return after, turn.events + ending
    return after, turn.events


def call_game(state: State) -> Step:
    """End the game now. The idiot has most cards, or in a tie is first from the player to move."""
    if state.phase == "over":
        raise IllegalMove("game_over")
    order = (state.turn, *others_in_turn(len(state.seats), state.turn, state.direction))
    idiot = max(order, key=lambda seat: state.seats[seat].size)
    # A player who has laid a last card, and has yet to call its rank or to aim, is out.
    just_out = () if state.seats[state.turn].size or state.phase == "swap" else (state.turn,)
    seats = tuple(seat._replace(ready=False) for seat in state.seats)
    state = state._replace(phase="over", turn=idiot, seats=seats, calling=None, forced=False)
    state = state._replace(drawn=(), effects=NO_EFFECTS, leader=None, out=state.out + just_out)
    state = state._replace(covering=False, giving=False, choosing=False)
    return state, [*(Event("out", seat) for seat in just_out), Event("over", idiot, how="called")]


class _Turn:
    """The mutable working state of one move. The mover's cards are kept apart from `seats`."""

    def __init__(self, state: State, seat: int) -> None:
        self.before, self.rules, self.seat = state, state.rules, seat
        self.seats = list(state.seats)
        self.hand, self.up, self.down, self.known, _ = state.seats[seat]
        self.stock, self.pile, self.burnt = state.stock, state.pile, state.burnt
        self.direction, self.effects = state.direction, state.effects
        self.declared, self.turned, self.out = state.declared, state.turned, state.out
        self.joker_ranks, self.covering = state.joker_ranks, False
        self.giving, self.choosing = state.giving, state.choosing
        self.phase: Phase = "play"
        self.turn = seat
        self.drawn: Cards = ()
        self.picked_up = False
        self.events: list[Event] = []

    def result(self) -> State:
        self.seats[self.seat] = Seat(self.hand, self.up, self.down, self.known)
        move_count = self.before.move_count + (self.before.phase != "opening")
        pickups = self.before.pickups
        if self.picked_up:
            key = pickup_key(self.turn, self.direction, len(self.stock), self.seats)
            pickups = pickups.then(key)
        return State(
            self.rules, tuple(self.seats), self.phase, self.turn, self.before.dealer,
            self.stock, self.pile, self.burnt, self.direction, move_count,
            None, False, self.declared, self.drawn, self.turned, self.effects, self.out,
            None, pickups, self.joker_ranks, self.covering, self.giving, self.choosing,
        )  # fmt: skip

    def make(self, move: Move) -> None:
        if move.kind == "play":
            self.play(move.cards, move.played_rank)
        elif move.kind == "pickup":
            self.up = without(self.up, move.cards)
            self.pick_up("pickup", move.cards)
        elif move.place is not None:
            card = self.down[move.place - 1]
            self.down = self.down[: move.place - 1] + self.down[move.place :]
            self.play_blind("flip", card, move.place)
        elif move.kind == "try":
            card, self.stock = self.stock[0], self.stock[1:]
            self.play_blind("try", card, None)
        elif move.seat is not None:
            self.aim(move.seat)
        elif move.rank is not None and self.before.joker_waits:
            self.joker_ranks = (*self.joker_ranks[:-1], move.rank)
            self.events.append(Event("declare", self.seat, how="joker", rank=move.rank))
            self.settle(self.pile[-1:], move.rank)
        elif move.kind == "call":
            self.declared = move.rank
            self.events.append(Event("declare", self.seat, rank=move.rank))
            self.end_turn()
        else:
            self.events.append(Event("decline", self.seat))
            self.finish_play()

    def play(self, cards: Cards, rank: int) -> None:
        in_hand = len(self.hand)
        held, face_up = cards[:in_hand], cards[in_hand:]
        phase = self.before.phase
        if phase == "add":
            # Remove the newest copy: a drawn match is never the identical card that everyone knows.
            self.hand = without(self.hand[::-1], held)[::-1]
        else:
            self.hand = without(self.hand, held)
            if self.known:
                self.known = without(self.known, held)
        if face_up:
            self.up = without(self.up, face_up)
        how = _HOW_PLAYED.get(phase, "play") if self.seat == self.before.turn else "jump"
        named = rank if self.lay(cards, rank) else None
        self.events.append(Event("play", self.seat, cards, len(cards), how, named, len(face_up)))
        self.settle(cards, rank)

    def play_blind(self, source: EventType, card: Card, place: int | None) -> None:
        covers = self.before.phase == "cover"
        fit = covers or card.rank in ranks_allowed(self.rules, self.ranked_pile(), self.declared)
        how = "fits" if fit else "misses"
        self.events.append(Event(source, self.seat, (card,), 1, how, place=place))
        needs_rank = self.lay((card,), card.rank)
        if not fit:
            self.pick_up("blind")
        elif needs_rank:
            self.phase, self.covering = "declare", covers
        else:
            self.settle((card,), card.rank)

    def lay(self, cards: Cards, rank: int) -> bool:
        """Put `cards` on the pile as `rank`, and say whether any is an `any_rank` joker."""
        self.pile += cards
        if "X" not in cards or not jokers_take_ranks(self.rules):
            return False
        self.joker_ranks += (rank,) * cards.count("X")
        return True

    def ranked_pile(self) -> Cards:
        return ranked(self.pile, self.joker_ranks)

    def settle(self, cards: Cards, rank: int) -> None:
        """Carry out what `cards`, just laid on the pile as `rank`, do."""
        rules, powers = self.rules, self.rules.powers_of(rank)
        if self.declared and not is_see_through(rules, rank):
            self.declared = None
        if powers and not rules.finish_on_power and self.would_finish_on_plain_pile():
            self.pick_up("power")
            return
        if "burn" in powers or run_burns(rules, self.ranked_pile(), self.turned):
            self.burn("power" if "burn" in powers else "run", rank)
            return
        if powers:
            self.add_effects(powers, len(cards))
        if "mirror" in powers:
            self.add_effects(self.mirrored_powers(), len(cards))
        if "give" in powers:
            self.give(cards)
        elif "reset" in powers and rules.two == "follow":
            self.ask_for_cover()
        else:
            drawn = self.draw()
            matches = drawn and tuple(card for card in drawn if card.rank == rank)
            if matches and rules.drawn_match:
                self.phase, self.drawn = "add", matches
            else:
                self.finish_play()

    def add_effects(self, powers: frozenset[Power], count: int) -> None:
        self.effects = Effects(
            self.effects.skips + count * ("skip" in powers),
            self.effects.reverse != ("reverse" in powers and count % 2 == 1),
            self.effects.again or "again" in powers,
        )
        self.choosing |= "choose" in powers

    def mirrored_powers(self) -> frozenset[Power]:
        """The powers that a mirror repeats. A called rank or a card turned up has none."""
        rank = topmost_opaque(self.rules, self.ranked_pile()[self.turned :])
        return frozenset() if rank is None or self.declared else self.rules.powers_of(rank)

    def would_finish_on_plain_pile(self) -> bool:
        if self.stock or self.has_cards():
            return False
        return any(not self.rules.powers_of(card.rank) for card in self.ranked_pile())

    def ask_for_cover(self) -> None:
        if not self.hand:
            self.draw()
        if self.has_cards():
            self.phase = "cover"
        else:
            self.end_turn()

    def finish_play(self) -> None:
        resets = "reset" in self.rules.powers_of(self.ranked_pile()[-1].rank)
        if resets and self.rules.two == "declare" and self.has_cards():
            self.phase = "declare"
        else:
            self.end_turn()

    def draw(self) -> Cards:
        wanted = self.rules.hand_size - len(self.hand)
        if self.rules.face_up_to_hand and self.up and not (self.hand or self.stock):
            self.events.append(Event("face_up_to_hand", self.seat, self.up, len(self.up)))
            self.hand, self.known, self.up = self.up, self.up, ()
        if wanted <= 0 or not self.stock:
            return ()
        cards, self.stock = self.stock[:wanted], self.stock[wanted:]
        self.hand += cards
        self.events.append(Event("draw", self.seat, cards, len(cards)))
        return cards

    def clear_pile(self) -> Cards:
        cards, self.pile, self.declared, self.turned = self.pile, (), None, False
        self.joker_ranks = ()
        return cards

    def burn(self, how: str, rank: int) -> None:
        cards = self.clear_pile()
        self.burnt = in_order(self.burnt + cards)
        self.events.append(Event("burn", self.seat, cards, len(cards), how, rank))
        self.draw()
        leads = self.rules.after_burn
        self.effects = Effects(again=leads == "same" or (leads, how) == ("same_on_card", "power"))
        self.choosing = False
        self.end_turn()

    def pick_up(self, how: str, face_up: Cards = ()) -> None:
        cards = self.clear_pile() + face_up
        self.hand, self.known = taken_in_sight(self.hand, self.known, cards)
        self.events.append(Event("pickup", self.seat, cards, len(cards), how, None, len(face_up)))
        self.effects, self.choosing, self.picked_up = NO_EFFECTS, False, True
        if self.rules.after_pickup == "same":
            self.events.append(Event("again", self.seat))
        else:
            self.turn = self.others_in()[-1 if self.rules.after_pickup == "previous" else 0]

    def give(self, cards: Cards) -> None:
        self.pile = self.pile[: -len(cards)]
        self.joker_ranks = self.joker_ranks[: self.pile.count("X")]
        self.burnt = in_order(self.burnt + cards)
        self.events.append(Event("give", self.seat, cards, len(cards)))
        self.draw()
        self.giving = True
        self.end_turn()

    def has_cards(self) -> bool:
        return bool(self.hand or self.up or self.down)

    def others_in(self) -> list[int]:
        """The other seats that have cards, in the order of play."""
        seats, order = self.seats, others_in_turn(len(self.seats), self.seat, self.direction)
        return [seat for seat in order if seats[seat].hand or seats[seat].down or seats[seat].up]

    def names_taker(self) -> bool:
        return self.giving and self.rules.give_to == "chosen"

    def names_next(self) -> bool:
        """An extra turn overrides `choose`, and so does the end of the game."""
        if not self.choosing or self.names_taker():
            return False
        return not self.effects.again if self.has_cards() else self.rules.ending == "last"

    def end_turn(self) -> None:
        if (self.names_taker() or self.names_next()) and len(self.others_in()) > 1:
            self.phase = "aim"
        else:
            self.pass_turn(None)

    def aim(self, named: int) -> None:
        how = "give" if self.names_taker() else "choose"
        self.events.append(Event("aim", self.seat, how=how, onto=named))
        self.pass_turn(named)

    def pass_turn(self, named: int | None) -> None:
        """Carry out the turn's effects. `named` is the seat that was aimed at, if one was."""
        (skips, reverse, again), giving = self.effects, self.giving
        names_taker, names_next = self.names_taker(), self.names_next()
        self.effects, self.giving, self.choosing = NO_EFFECTS, False, False
        if reverse:
            self.direction = -self.direction
            self.events.append(Event("reverse", self.seat))
        others, still_in = self.others_in(), self.has_cards()
        aimed_at, waiting = others[0] if named is None else named, others
        if giving:
            taker = aimed_at if names_taker else others[0]
            self.hand_pile_to(taker)
            waiting = others[others.index(taker) + 1 :]
        if not still_in:
            self.events.append(Event("out", self.seat))
            self.out += (self.seat,)
            if len(others) == 1 or self.rules.ending == "first":
                self.phase, self.turn = "over", max(others, key=lambda seat: self.seats[seat].size)
                self.events.append(Event("over", self.turn, how=self.rules.ending))
                return
        if again and still_in:
            self.events.append(Event("again", self.seat))
        elif names_next:
            self.turn = aimed_at
        else:
            self.events += [Event("skip", seat) for seat in waiting[:skips]]
            if skips < len(waiting):
                self.turn = waiting[skips]
            elif not still_in:
                self.turn = others[0]

    def hand_pile_to(self, seat: int) -> None:
        cards = self.clear_pile()
        self.seats[seat] = self.seats[seat].taking_in_sight(cards)
        if cards:
            self.picked_up = True
            self.events.append(Event("pickup", seat, cards, len(cards), "give"))
        else:
            self.events.append(Event("skip", seat))
