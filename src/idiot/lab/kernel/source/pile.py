"""What a view shows of the pile and a `Table` forgets: above all, the order of its cards."""

from __future__ import annotations

from idiot.bots.kernel.layout import CALL, COVERING, FLIP, OPENING, OVER, PLAY, TRY
from idiot.bots.kernel.source.compiling import Scratch, compiled, inline
from idiot.bots.kernel.source.repeats import step_and_remember
from idiot.bots.kernel.source.table import count_of, fitting, jokers_of, kind_of, rank_of
from idiot.bots.kernel.source.transition import step
from idiot.engine import JOKER
from idiot.lab.kernel.layout import STANDS_IN
from idiot.lab.kernel.source.memory import Game


@inline
def note_turned_card(game: Game) -> None:
    """Before play begins, a pile can only be the card that was turned from the stock."""
    t = game.table
    game.turned, game.pile[0] = t.pile_size, t.top + STANDS_IN * (t.any_rank >> t.top & 1)


@compiled
def step_game(game: Game, seat: int, move: int, remembering: bool, scratch: Scratch) -> None:
    """Make a legal move. The cards that it lays are noted first, whether or not they stay."""
    t, kind, rank = game.table, kind_of(move), rank_of(move)
    count, jokers, waits, phase = count_of(move) * (kind == PLAY), jokers_of(move), 0, t.phase
    if kind in (FLIP, TRY):
        rank = t.down[seat, count_of(move)] if kind == FLIP else t.stock[t.stock_size - 1]
        count, jokers = 1, t.any_rank >> rank & 1
        waits = jokers & fitting(t) >> rank
    elif kind == CALL and game.joker_waits:
        count = jokers = 1
    elif kind == CALL:
        game.declared = rank
    for index in range(count):
        game.pile[t.pile_size + index] = rank + STANDS_IN * (index < jokers)
    if remembering:
        step_and_remember(t, seat, move, scratch)
    else:
        step(t, seat, move)
    game.joker_waits, game.covering = waits, waits & (phase == COVERING) & (t.phase != OVER)
    game.declared *= (t.pile_size > 0) & ((count == 0) | waits | t.clear >> rank & 1)
    game.turned *= t.pile_size > 0
    if phase <= OPENING and kind != PLAY:
        note_turned_card(game)


@inline
def ranked_size(game: Game) -> int:
    """The length of `View.ranked_pile`. A joker still waiting when the game is called is in it."""
    return int(game.table.pile_size + (game.joker_waits & (game.table.phase == OVER)))


@inline
def rank_at(game: Game, index: int) -> int:
    return int(game.pile[index] & STANDS_IN - 1)


@inline
def shown_rank(game: Game) -> int:
    """The rank of the card to beat, or 0."""
    t, size = game.table, ranked_size(game)
    for index in range(size - 1, -1, -1):
        if not t.clear >> rank_at(game, index) & 1:
            return rank_at(game, index)
    for index in range(size * t.lone_see_through_own_rank):
        if rank_at(game, index) != JOKER:
            return rank_at(game, index)
    return 0


@inline
def run_on_top(game: Game) -> int:
    t, size, run = game.table, ranked_size(game), 0
    if game.joker_waits and t.phase != OVER:
        return 0
    for index in range(size - 1, game.turned - 1, -1):
        if rank_at(game, index) == rank_at(game, size - 1):
            run += 1
        elif not t.runs_see_through & t.clear >> rank_at(game, index):
            break
    return run
