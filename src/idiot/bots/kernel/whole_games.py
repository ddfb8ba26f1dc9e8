"""Games among the built-in bots, from deal to hat in the kernel."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from idiot.bots.kernel import layout
from idiot.bots.kernel.packing import Search, Table, ask, blank_table, move_for
from idiot.engine import RANK_NAMES, Rules
from idiot.game import Game

# Any odd stride works, except the increment of the kernel's own random number generator.
STRIDE = 0x2545F4914F6CDD1D


class Played(NamedTuple):
    players: int
    seats_by_place: bytes
    """Each game's seats in finishing order, one game after another."""
    lengths: list[int]
    """The number of moves in each game."""
    called: int
    """How many games reached the move limit."""
    longest: int
    """The most moves in one game, from its opening."""

    @property
    def idiots(self) -> bytes:
        """The idiot's seat in each game."""
        return self.seats_by_place[self.players - 1 :: self.players]

    @property
    def places(self) -> list[bytes]:
        """Each game's seats, as `Game.places` has them."""
        starts = range(0, len(self.seats_by_place), self.players)
        return [self.seats_by_place[start : start + self.players] for start in starts]

    @property
    def moves(self) -> int:
        return sum(self.lengths)


def deal_seed(series: int, deal: int) -> int:
    """The seed of one deal in a series. `series` may be any 64-bit number."""
    return (series + deal * STRIDE) % 2**64 >> 1


def play_games(
    seated: Sequence[str], rules: Rules, series: int, deals: range, playouts: int = 0
) -> Search[Played]:
    return play_at(blank_table(rules, len(seated)), seated, series, deals, playouts)


def play_at(
    blank: Table, seated: Sequence[str], series: int, deals: range, playouts: int = 0
) -> Search[Played]:
    """Play a game on each of a series' `deals`."""
    places, lengths, called, longest = bytearray(), [], 0, 0
    for start in range(0, len(deals), layout.MOST_GAMES):
        some = deals[start : start + layout.MOST_GAMES]
        answer = yield from ask(
            layout.PLAY_GAMES, blank, policies=_policies(seated), playouts=playouts,
            random=series + some.start * STRIDE, stride=some.step * STRIDE, count=len(some),
        )  # fmt: skip
        places += bytes(answer.places)[: len(some) * len(seated)]
        lengths += answer.lengths[: len(some)]
        called, longest = called + answer.called, max(longest, answer.longest)
    return Played(len(seated), bytes(places), lengths, called, longest)


def dealt_game(names: Sequence[str], rules: Rules, seed: int) -> Search[Game]:
    """The deal that `play_games` makes for a `deal_seed`, before any move."""
    answer = yield from ask(layout.DEAL, blank_table(rules, len(names)), random=seed)
    return _dealt(answer.table, rules, names)


def recorded_game(seated: Sequence[str], rules: Rules, seed: int, playouts: int) -> Search[Game]:
    """The game that `play_games` plays for a `deal_seed`, made again move by move in the engine."""
    now = yield from ask(layout.DEAL, blank_table(rules, len(seated)), random=seed)
    game = _dealt(now.table, rules, seated)
    while game.idiot is None:
        seat = now.seat
        now = yield from ask(
            layout.CHOOSE, now.table, seat=seat, random=now.random,
            policies=_policies(seated), playouts=playouts, pickups=now.pickups,
        )  # fmt: skip
        game.play(move_for(now.move, game.legal_moves(seat)), seat)
        now = yield from ask(
            layout.MAKE_MOVE, now.table, seat=seat, move=now.move, random=now.random,
            pickups=now.pickups,
        )  # fmt: skip
    return game


def _policies(seated: Sequence[str]) -> tuple[int, ...]:
    return tuple(layout.POLICIES[name] for name in seated)


def _dealt(table: Table, rules: Rules, names: Sequence[str]) -> Game:
    def listed(ranks: Iterable[int]) -> str:
        return " ".join(RANK_NAMES[rank] for rank in ranks)

    def counted(zone: Iterable[int]) -> str:
        return listed(rank for rank, count in enumerate(zone) for _ in range(count))

    seats = [
        {
            "hand": counted(table.hand[seat]),
            "up": counted(table.up[seat]),
            "down": listed(table.down[seat][: rules.stacks]),
        }
        for seat in range(len(names))
    ]
    position = {
        "phase": layout.PHASES[table.phase],
        "turn": table.turn,
        "dealer": table.dealer,
        "stock": listed(reversed(table.stock[: table.stock_size])),
        "pile": counted(table.pile),
        "turned": bool(table.pile_size),
        "seats": seats,
    }
    if table.calling:
        position |= {"calling": RANK_NAMES[table.calling], "forced": bool(table.forced)}
    return Game.from_position(position, rules, names)
