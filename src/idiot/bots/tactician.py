"""`tactician`: weighted rules of thumb, with no search. The kernel has a copy of it."""

from typing import NamedTuple

from idiot.bots.simple import (
    Repeatable,
    lowest_move,
    should_break_loop,
    simple_plays,
    size_of,
    worth,
)
from idiot.engine import RANK_NAMES, Card, Move, Rules, View
from idiot.engine.pile import is_see_through, ranks_allowed, ranks_on, run_of
from idiot.engine.rules import DEFAULT_RULES, is_wild, run_needed


class Weights(NamedTuple):
    """Points for each thing that a move does. training/tune_tactician.py finds them."""

    height: int
    """Points for each rank above 10, and the opposite for each below. A wild card counts as 17."""
    wild: int
    wild_burn: int
    copy: int
    """Points for each card after the first."""
    copy_height: int
    every_copy: int
    worst_card: int
    """Points for playing the worst rank held."""
    burn: int
    stop: int
    """Points for making the next player pick up. The `stop` weights are scaled by its chance."""
    stop_junk: int
    stop_treasure: int
    stop_finisher: int
    """Extra points if that player has four cards or fewer."""
    decline: int
    pickup: int
    pickup_again: int
    """Extra points if the hand is already too full to draw."""
    pickup_wild: int
    pickup_treasure: int
    pickup_junk: int
    pickup_new_junk: int
    """Points for each low rank in the pile that is not in the hand already."""


# Each set has the weights for more than `LATE` cards in the stock, for fewer, and for none.
LATE = 6
WARY = (
    Weights(-10, -87, 21, 25, -14, -38, 57, 46, -37, 5, -6, 84, -32, -75, -102, -1, 18, -21, -37),
    Weights(-10, -69, 6, 19, -14, 10, 24, 7, -19, 8, -10, 38, -7, -199, 8, -26, 3, -33, -82),
    Weights(-10, 0, -67, 25, -15, 16, 125, 68, -40, 54, 5, 55, -17, -295, 27, 64, -14, -51, -85),
)
DUELLING = (
    Weights(
        -10, 59, -54, -25, -18, -6, 46, 74, -215, -32, -9, -69, -20, -47, -59, -36, 33, -15, -51
    ),
    Weights(-10, -46, -69, 15, -20, -9, 92, -25, -109, 5, 0, 70, -21, -131, -55, -56, 8, -45, -53),
    Weights(-10, 26, 8, 26, -15, -23, 55, -27, 23, 84, 3, 12, -93, -251, 19, 17, -8, -27, -62),
)
GREEDY = (
    Weights(-10, -18, 15, -13, -11, 7, 12, 121, 49, -33, -15, 38, -13, -33, -38, 73, 33, -13, -22),
    Weights(-10, -58, 109, 1, -14, 4, 37, -83, -80, 15, 2, -32, 20, -104, 12, 45, -10, -49, -20),
    Weights(-10, -41, 199, 33, -16, -1, 38, -91, -4, 75, -4, 27, 1, -177, 11, 141, -9, -20, -46),
)
_GOING_OUT = 100_000_000
_LAST_STAND = 10_000


def weights_for(rules: Rules, players: int) -> tuple[Weights, ...]:
    """Picking up good piles pays with few players and the usual powers, and seldom otherwise."""
    usual = rules.two == "follow" and rules.after_burn == "next" and not rules.jokers
    if usual and players <= 4 and rules.powers == DEFAULT_RULES.powers:
        return GREEDY
    return DUELLING if players == 2 else WARY


class Tactician(Repeatable):
    """Collects good cards while the stock lasts, and then plays what the next seat cannot beat."""

    def _choose(self, view: View) -> Move:
        if should_break_loop(view) and (random := self._random_for(view)).random() < 1 / 8:
            return random.choice(view.moves)
        plays = simple_plays(view)
        if not plays or view.phase == "opening" or view.seat != view.turn:
            return lowest_move(view)
        scorer = _Scorer(view, plays)
        one, every = {m.cards[0].rank: m for m in plays[::-1]}, {m.cards[0].rank: m for m in plays}
        scores = {move: scorer.play(move) for rank in every for move in (every[rank], one[rank])}
        for move in view.moves:
            if move.kind == "pass":
                scores[move] = 100 * scorer.weights.decline
            elif move.kind == "pickup" and view.hand:
                scores[move] = 100 * scorer.pickup()
        return max(scores, key=scores.__getitem__)


class _Scorer:
    """Scores moves. It uses whole numbers, so that the kernel's copy agrees exactly."""

    def __init__(self, view: View, plays: list[Move]) -> None:
        self.plays, self.pile = plays, view.ranked_pile
        self.view, self.rules, self.me = view, view.rules, view.seats[view.turn]
        by_stage = weights_for(view.rules, len(view.seats))
        self.weights = by_stage[(view.stock_count <= LATE) + (view.stock_count == 0)]
        around = (view.turn + step * view.direction for step in range(1, len(view.seats)))
        self.next = next(s for n in around if size_of(s := view.seats[n % len(view.seats)]))
        ordinary = [card.rank for card in view.pile if not self.is_wild(card.rank)]
        self.wilds = len(view.pile) - len(ordinary)
        self.treasure = sum(rank - 10 for rank in ordinary if rank > 10)
        self.junk = {rank for rank in ordinary if rank <= 10}
        held = {card.rank for card in view.hand or self.me.up}
        self.worst = min(held, key=lambda rank: worth(self.rules, rank))

    def is_wild(self, rank: int) -> bool:
        return is_wild(self.rules, rank)

    def play(self, move: Move) -> int:
        view, weights, rank, count = self.view, self.weights, move.cards[0].rank, len(move.cards)
        if count == size_of(self.me) and not view.stock_count:
            return _GOING_OUT
        wild, burn = self.is_wild(rank), "burn" in self.rules.powers_of(rank)
        height = 7 if wild else rank - 10
        more = any(m.cards[0].rank == rank and len(m.cards) > count for m in self.plays)
        points = weights.height * height + wild * (weights.wild + burn * weights.wild_burn)
        points += (count - 1) * (weights.copy + weights.copy_height * height)
        points += (not more) * weights.every_copy + (rank == self.worst) * weights.worst_card
        played = move.played_rank
        run = count + run_of(self.rules, self.pile, view.turned, played)
        if "burn" in self.rules.powers_of(played) or 0 < run_needed(self.rules, played) <= run:
            return 100 * (points + weights.burn)
        stop = weights.stop + weights.stop_junk * len(self.junk)
        stop += weights.stop_treasure * (self.treasure + 5 * self.wilds)
        stop += weights.stop_finisher * (size_of(self.next) <= 4)
        stop += _LAST_STAND * self.faces_a_last_card_in_sight()
        return 100 * points + self.percent_stuck(move) * stop

    def faces_a_last_card_in_sight(self) -> bool:
        """True if the only opponent has one card, in sight. Letting it be played then loses."""
        others_hold = sum(map(size_of, self.view.seats)) - size_of(self.me)
        in_sight = bool(self.next.known or self.next.up)
        return others_hold == 1 and in_sight and not self.view.stock_count

    def percent_stuck(self, move: Move) -> int:
        """The chance that the next seat cannot follow, from its known hand or its face-up cards."""
        view, seat, played = self.view, self.next, move.played_rank
        if is_see_through(self.rules, played):
            pile = (*self.pile, Card(RANK_NAMES[played]))
            fitting = ranks_allowed(self.rules, pile, view.declared)
        else:
            fitting = ranks_on(self.rules, played)
        if any(card.rank in fitting for card in (seat.known if seat.hand_count else seat.up)):
            return 0
        percent, misses = 100, sum(rank not in fitting for rank in range(2, 15))
        for _ in range(seat.hand_count - len(seat.known) if seat.hand_count else not seat.up):
            percent = percent * misses // 13
        return percent

    def pickup(self) -> int:
        weights, hand = self.weights, self.view.hand
        new_junk = self.junk - {card.rank for card in hand}
        points = weights.pickup + weights.pickup_again * (len(hand) > self.rules.hand_size)
        points += weights.pickup_wild * self.wilds + weights.pickup_treasure * self.treasure
        return (
            points + weights.pickup_junk * len(self.junk) + weights.pickup_new_junk * len(new_junk)
        )
