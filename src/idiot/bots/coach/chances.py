"""The chance of the hat after a move. Hints and reviews get every figure from here."""

from collections.abc import Sequence
from math import exp, sqrt
from random import Random
from typing import NamedTuple, TypeAlias

from idiot.bots.coach.results import Choice
from idiot.bots.kernel import layout
from idiot.bots.kernel.packing import Request, Search, ask, code_of, pickups_seen, table_seen
from idiot.bots.ladder import plays_like
from idiot.engine import Move, View, bot_named
from idiot.engine.errors import nearest, shown

Opponents: TypeAlias = str | Sequence[str | None] | None
"""A bot's name, or one for each seat. None is a person, who is taken to be an equal."""

STANDARD_ERRORS_FOR_95 = 1.96
# Playouts use no search, so they overstate the risk for a player who follows the hints. This is how
# much search lowers the log odds of the hat, over a whole game against each kind of opponent. It is
# an estimate, which benchmarks/calibration.py checks. Against equals it is zero.
SEARCH_EDGE = {"random": 0.7, "beginner": 0.7, "lowest": 0.7, "tactician": 0.7, "expert": 0.0}
# Half of that edge remains when each player has this many moves left.
_MOVES_FOR_HALF_THE_EDGE = 10
# In an ending for two the playouts search too, so there is no edge to add. This share of the effort
# goes on learning, and the playouts that are counted then explore far less.
_LEARNING_SHARE, _LEARNING_DEALS, _EXPLORING, _EXPLORING_LATER = 0.6, 5, 0.7, 0.2
# Two moves are told apart if they differ by this many standard errors, and by this much.
_BEYOND_NOISE, _WORTH_TELLING = 2.58, 0.01


class Effort(NamedTuple):
    deals: int
    moves: int
    """The most moves to simulate. A trial stops at this limit or at `deals`."""


class Trial(NamedTuple):
    """One move, played out on many deals."""

    deals: int
    hats: float
    squares: float | None
    """The summed squared differences from the first move tried, by deal. None for that move."""
    other_picks_up: float
    """The share of deals in which another player took the pile before the seat's next turn."""
    stuck_next: float
    """The share of deals in which the seat had nothing to play on its next turn."""
    edge: float
    batch: object
    """What the trials that were played on the same deals have in common."""
    goes_round: bool
    """True if play is going round in a circle, and this move could keep it so."""

    @property
    def chance(self) -> float:
        return self._with_edge(self.hats / self.deals)

    @property
    def noise(self) -> float:
        """The chance's standard error. It adds two of each outcome (Agresti and Coull), so that
        a run of identical outcomes is not taken for certainty."""
        share = (self.hats + 2) / (self.deals + 4)
        return self.slope * sqrt(share * (1 - share) / (self.deals + 4))

    @property
    def slope(self) -> float:
        """How fast the chance moves with the share of hats."""
        share, odds = self.hats / self.deals, exp(-self.edge)
        return odds / (1 - share + share * odds) ** 2

    def with_escapes_times(self, factor: float) -> "Trial":
        hats = max(0, self.deals - factor * (self.deals - self.hats))
        return self._replace(hats=hats, squares=self.squares and self.squares * factor**2)

    def choice(self, move: Move) -> Choice:
        return Choice(move, self.chance, STANDARD_ERRORS_FOR_95 * self.noise)

    def _with_edge(self, share: float) -> float:
        odds = exp(-self.edge)
        return share * odds / (1 - share + share * odds)


def levels_of(opponents: Opponents, players: int) -> tuple[str, ...]:
    """A bot's name for each seat."""
    given = [opponents] * players if opponents is None or isinstance(opponents, str) else opponents
    if not isinstance(given, Sequence) or len(given) != players:
        raise ValueError(
            f"opponents must be a bot's name, or one for each of the {players} seats, "
            f"not {shown(opponents)}."
        )
    levels = tuple("expert" if name is None else plays_like(bot_named(str(name))) for name in given)
    for level in levels:
        if level not in layout.POLICIES:
            meant = nearest(level, layout.POLICIES)
            raise ValueError(f"There is no bot called {shown(level)}. Did you mean {meant!r}?")
    return levels


def is_ending(view: View) -> bool:
    """True once two players are left, and the stock is gone."""
    return not view.stock_count and len(view.seats) - len(view.places) == 2 and view.phase != "swap"


class Trials:
    """Plays moves out from one view. In an ending, each trial builds on what the last learnt."""

    def __init__(self, view: View, levels: Sequence[str], seed: int) -> None:
        self._view, self._levels, self._random = view, levels, Random(f"{seed} trials")
        self._table, self._memory = table_seen(view), layout.Memory()

    def of(self, moves: Sequence[Move | None], effort: Effort) -> Search[list[Trial]]:
        """Play each move out on the same deals. A move of None plays on from the position."""
        if len(moves) > layout.MOST_MOVES:
            # A large hand with `any_rank` jokers has more moves than a request holds.
            half, share = len(moves) // 2, effort._replace(moves=effort.moves // 2)
            first = yield from self.of(moves[:half], share)
            return first + (yield from self.of(moves[half:], share))
        codes = [layout.NO_MOVE if move is None else code_of(move) for move in moves]
        exploring, budget = 0.0, effort.moves
        if is_ending(self._view):
            learning = Effort(_LEARNING_DEALS * effort.deals, round(_LEARNING_SHARE * budget))
            # Among several moves, the playouts choose for themselves which deserve the effort.
            yield from self._play([layout.NO_MOVE] if codes[1:] else codes, learning, _EXPLORING)
            exploring, budget = _EXPLORING_LATER, budget - learning.moves
        answer = yield from self._play(codes, Effort(effort.deals, budget), exploring)
        deals, batch = answer.deals, object()
        edge = 0 if exploring else self._edge(answer.simulated / deals / len(moves))
        return [
            Trial(
                deals, answer.hats[n], answer.squares[n] if n else None,
                answer.other_picks_up[n] / deals, answer.stuck_next[n] / deals, edge,
                batch, bool(answer.goes_round[n]),
            )
            for n in range(len(moves))
        ]  # fmt: skip

    def _play(self, codes: Sequence[int], effort: Effort, exploring: float) -> Search[Request]:
        answer = yield from ask(
            layout.TRY_MOVES, self._table, seat=self._view.seat, pickups=pickups_seen(self._view),
            assumed=tuple(layout.POLICIES[level] for level in self._levels),
            random=self._random.getrandbits(63), moves=tuple(codes), count=len(codes),
            most_deals=effort.deals, budget=effort.moves, memory=self._memory,
            exploring=exploring, hurried=exploring == _EXPLORING,
        )  # fmt: skip
        self._memory = answer.memory
        return answer

    def _edge(self, moves_to_come: float) -> float:
        view = self._view
        still_in = [n for n in range(len(view.seats)) if n != view.seat and n not in view.places]
        rivals = [self._levels[n] for n in still_in] or ["expert"]
        each = moves_to_come / (len(rivals) + 1)
        edge = sum(SEARCH_EDGE[level] for level in rivals) / len(rivals)
        return edge * each / (each + _MOVES_FOR_HALF_THE_EDGE)


def cost(trial: Trial, instead_of: Trial) -> tuple[float, float]:
    """How much `trial` adds to the chance of `instead_of`, and the standard error of that.

    If either was the first move tried, they are compared deal by deal, which has less variance.
    """
    added = trial.chance - instead_of.chance
    squares = [each.squares for each in (trial, instead_of) if each.squares is not None]
    if len(squares) != 1 or trial.batch is not instead_of.batch:
        return added, sqrt(trial.noise**2 + instead_of.noise**2)
    spread = squares[0] - (trial.hats - instead_of.hats) ** 2 / trial.deals
    return added, (trial.slope + instead_of.slope) / 2 * sqrt(max(0, spread) + 2) / trial.deals


def is_clearly_worse(trial: Trial, other: Trial) -> bool:
    added, noise = cost(trial, other)
    return added > max(_WORTH_TELLING, _BEYOND_NOISE * noise)


def canonical_move(move: Move, view: View) -> Move:
    """The first legal move that differs from `move` only in suits, or in which card is flipped."""

    def shape(move: Move) -> object:
        ranks = [card.rank for card in move.cards]
        return move.kind, move.rank, move.onto, move.seat, ranks

    return next(legal for legal in view.moves if shape(legal) == shape(move))
