"""The simple bots: `random`, `lowest` and `beginner`."""

from collections.abc import Iterable
from random import Random

from idiot.engine import Move, Rules, SeatView, View
from idiot.engine.errors import checked_seed
from idiot.engine.pile import is_see_through
from idiot.engine.rules import is_wild


class RandomBot:
    """Chooses uniformly among the legal moves."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(checked_seed(seed))

    def choose(self, view: View) -> Move:
        if not view.moves:
            raise ValueError("This view has no legal move to choose.")
        return self._choose(view)

    def _choose(self, view: View) -> Move:
        return self._random.choice(view.moves)


class Lowest(RandomBot):
    """The fixed baseline. It plays every copy of its lowest ordinary rank that fits."""

    def _choose(self, view: View) -> Move:
        if should_break_loop(view) and self._random.random() < 1 / 8:
            return super()._choose(view)
        return lowest_move(view)


class Beginner(Lowest):
    """Plays whenever it can, but keeps the cards it was dealt and squanders its best ones."""

    def _choose(self, view: View) -> Move:
        if view.phase == "swap":
            return view.moves[-1]
        plays = [move for move in view.moves if move.kind == "play"]
        if plays and self._random.random() < 0.6:
            best = max(worth(view.rules, move.played_rank) for move in plays)
            wasteful = [move for move in plays if worth(view.rules, move.played_rank) == best]
            return self._random.choice(wasteful if self._random.random() < 0.5 else plays)
        return super()._choose(view)


class Repeatable(RandomBot):
    """A base for bots whose move depends only on the view and the seed, not on earlier calls."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._seed = self._random.getrandbits(64)

    def _random_for(self, view: View) -> Random:
        return Random(f"{self._seed} {view.move_count} {view.seat}")


def should_break_loop(view: View) -> bool:
    """True in a long game, which needs some random moves to stop cards cycling for ever."""
    return view.move_count > max(300, 50 * len(view.seats))


def worth(rules: Rules, rank: int) -> tuple[int, int]:
    """A sort key: ordinary ranks, then see-through wild cards, other wild cards, and wild burns."""
    if not is_wild(rules, rank):
        return 0, rank
    return 1 if is_see_through(rules, rank) else 3 if "burn" in rules.powers_of(rank) else 2, rank


def simple_plays(view: View) -> list[Move]:
    """The plays of one kind of card. `any_rank` jokers go by themselves, as their usual rank."""
    plays = [move for move in view.moves if move.kind == "play"]
    real = [move for move in plays if not move.stand_ins]
    jokers = [move for move in plays if move.rank]
    usual = jokers and _rank_for_joker(view.rules, jokers)
    return real + [move for move in jokers if move.rank == usual]


def _rank_for_joker(rules: Rules, moves: Iterable[Move]) -> int:
    """The highest rank that has no power, or failing that the highest."""
    ranks = (move.played_rank for move in moves)
    return max(ranks, key=lambda rank: (not rules.powers_of(rank), rank))


def lowest_move(view: View) -> Move:
    rules, moves = view.rules, view.moves
    if view.phase == "swap":
        return _better_card_face_up(view) or _useful_stack(view) or moves[-1]
    if view.phase == "aim":
        return _usual_aim(view)
    if view.joker_waits:
        return Move("call", rank=_rank_for_joker(rules, moves))
    if plays := simple_plays(view):
        rank = min((move.cards[0].rank for move in plays), key=lambda rank: worth(rules, rank))
        counts = [move for move in plays if move.cards[0].rank == rank]
        sparing = is_wild(rules, rank) and view.phase != "add"
        return counts[0] if sparing else counts[-1]
    if moves[-1].kind == "try":
        return moves[-1]
    if moves[0].kind == "pickup" and moves[0].cards:
        return min(moves, key=lambda move: worth(rules, move.cards[0].rank))
    return moves[0]


def size_of(seat: SeatView) -> int:
    return seat.hand_count + len(seat.up) + seat.down_count


def _usual_aim(view: View) -> Move:
    """The pile goes to the seat with fewest cards, and the turn to the one with most."""
    best = min if view.aim == "give" else max
    return best(view.moves, key=lambda move: size_of(view.seats[move.seat or 0]))


def _better_card_face_up(view: View) -> Move | None:
    swaps = [move for move in view.moves if move.kind == "swap"]
    if not swaps:
        return None
    held = max((move.cards[0] for move in swaps), key=lambda card: worth(view.rules, card.rank))
    shown = min((move.cards[1] for move in swaps), key=lambda card: worth(view.rules, card.rank))
    if worth(view.rules, held.rank) <= worth(view.rules, shown.rank):
        return None
    return next(move for move in swaps if move.cards == (held, shown))


def _useful_stack(view: View) -> Move | None:
    """A move that stacks any card on the seat's own cards, or a poor one on another player's."""
    for move in view.moves:
        if move.kind == "stack":
            poor = worth(view.rules, move.cards[0].rank) <= (0, 9)
            if poor or move.onto is None:
                return move
    return None
