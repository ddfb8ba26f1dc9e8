"""Whether what each lesson teaches is true in whole games.

    uv run python benchmarks/lessons.py [--deals N] [--players N]

Easy bots play each deal. Wherever a seat first meets a lesson's choice, the game is played to its
end a second time, with that seat choosing the other way from then on. So each lesson has pairs of
games that differ only in following it. The benchmark fails unless following it saves hats, by
more than its 95% interval.
"""

import argparse
import sys
from collections.abc import Callable
from statistics import mean, stdev
from typing import NamedTuple

from idiot import Game, Move, SeatView, View, bots
from idiot.bots.simple import should_break_loop
from idiot.engine import Cards
from idiot.engine.moves import PICKUP, READY

# A habit is given the view and Easy's own move, and returns the move to make.
Habit = Callable[[View, Move], Move]
WILD, JACK, KING = (2, 10), 11, 13


def keeps_the_deal(view: View, usual: Move) -> Move:
    return READY if view.phase == "swap" else usual


def splits_pairs(view: View, usual: Move) -> Move:
    if usual.kind != "play":
        return usual
    return next(move for move in view.moves if move.cards[:1] == usual.cards[:1])


def spends_wild_cards(view: View, usual: Move) -> Move:
    return next((m for m in view.moves if m.kind == "play" and m.cards[0].rank in WILD), usual)


def reads_face_up(view: View, usual: Move) -> Move:
    following = _next_seat(view)
    return usual if following.hand_count else _cheap_stop(view, following.up, usual)


def remembers_hands(view: View, usual: Move) -> Move:
    following = _next_seat(view)
    seen_all = len(following.known) == following.hand_count
    return _cheap_stop(view, following.known, usual) if seen_all else usual


def takes_good_piles(view: View, usual: Move) -> Move:
    """Takes a pile of nothing but kings, aces and 2s, when it has a low card to lose."""
    good = all(card.rank >= KING or card.rank == 2 for card in view.pile)
    low = any(3 <= card.rank <= 9 for card in view.hand)
    return PICKUP if good and low and PICKUP in view.moves else usual


def _next_seat(view: View) -> SeatView:
    after = view.seats[view.turn + 1 :] + view.seats[: view.turn]
    return next(seat for seat in after if seat.hand_count or seat.up or seat.down_count)


def _cheap_stop(view: View, theirs: Cards, usual: Move) -> Move:
    """Every copy of the lowest rank that none of `theirs` can go on, if that is a jack or less."""
    if view.phase != "play" or not theirs or any(card.rank in WILD for card in theirs):
        return usual
    plays = {move.cards[0].rank: move for move in view.moves if move.kind == "play"}
    stops = [rank for rank in plays if max(theirs).rank < rank <= JACK and rank not in WILD]
    return plays[min(stops)] if stops else usual


# Easy follows the first three lessons by itself, so there the other way is the bad habit.
BAD_HABITS: dict[str, Habit] = {
    "face-up": keeps_the_deal,
    "pairs": splits_pairs,
    "saving": spends_wild_cards,
}
GOOD_HABITS: dict[str, Habit] = {
    "reading": reads_face_up,
    "leading": remembers_hands,
    "picking-up": takes_good_piles,
}
HABITS = BAD_HABITS | GOOD_HABITS


class Finding(NamedTuple):
    pairs: int
    following: float
    """The share of hats when the lesson was followed."""
    ignoring: float
    error: float
    """Half the width of the 95% interval of their difference."""

    @property
    def is_true(self) -> bool:
        return self.ignoring - self.following > self.error


def loses(game: Game, seat: int, habit: Habit) -> bool:
    easy = bots.make("easy", seed=0)
    while game.idiot is None and seat not in game.places:
        move = easy.choose(view := game.view(game.turn))
        game.play(habit(view, move) if view.seat == seat and not should_break_loop(view) else move)
    return game.idiot == seat


def findings(deals: int, players: int = 2, most_pairs: int = 10_000) -> dict[str, Finding]:
    hats: dict[str, list[tuple[bool, bool]]] = {lesson: [] for lesson in HABITS}
    for seed in range(deals):
        game, easy, branches = Game(players, seed=seed), bots.make("easy", seed=0), {}
        wanted = [lesson for lesson in HABITS if len(hats[lesson]) < most_pairs]
        while game.idiot is None:
            move = easy.choose(view := game.view(game.turn))
            for lesson in wanted:
                # One pair from each deal keeps the pairs independent.
                if lesson not in branches and HABITS[lesson](view, move) != move:
                    branches[lesson] = game.turn, loses(game.copy(), game.turn, HABITS[lesson])
            game.play(move)
        for lesson, (seat, with_habit) in branches.items():
            pair = with_habit, game.idiot == seat
            hats[lesson].append(pair if lesson in GOOD_HABITS else pair[::-1])
    return {lesson: _finding(pairs) for lesson, pairs in hats.items()}


def _finding(pairs: list[tuple[bool, bool]]) -> Finding:
    following, ignoring = (mean(hats) for hats in zip(*pairs, strict=True))
    error = 1.96 * stdev(a - b for a, b in pairs) / len(pairs) ** 0.5
    return Finding(len(pairs), following, ignoring, error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--players", type=int, default=2)
    given = parser.parse_args()
    found = findings(given.deals, given.players)
    for lesson, (pairs, following, ignoring, error) in found.items():
        print(
            f"{lesson:<11} {pairs:>6,} pairs: hats {following:.1%} following it, "
            f"{ignoring:.1%} ignoring it (difference ± {error:.1%})"
        )
    untrue = [lesson for lesson, finding in found.items() if not finding.is_true]
    sys.exit(f"Not shown to be true: {', '.join(untrue)}" if untrue else 0)


if __name__ == "__main__":
    main()
