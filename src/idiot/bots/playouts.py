"""The kernel's playouts from a view, for people who write their own search."""

from collections.abc import Iterable, Sequence
from random import Random

from idiot.bots.built_in import built_in_name
from idiot.bots.expert import usual_playouts
from idiot.bots.kernel import layout
from idiot.bots.kernel.packing import ask, code_of, pickups_seen, table_seen
from idiot.bots.kernel.runtime import run
from idiot.engine import Move, View, resolve, sample
from idiot.engine.errors import checked_seed, shown, whole_number

_MOST_DEALS = 10**9


def rollouts(
    view: View,
    deals: int = 200,
    policy: str | Sequence[str] = "easy",
    seed: int | None = 0,
    moves: Iterable[Move | str] | None = None,
) -> dict[Move, float]:
    """Each legal move's share of hats, or that of each of `moves`, in games played to the end.

    Every move is tried on the same `deals` of the cards that the view cannot see. Then `policy`
    plays every seat: it is a built-in bot's name, or a list with one for each seat. A swap or a
    stack is followed by `ready`.
    """
    if not isinstance(view, View):
        raise ValueError(f"view must be a View, such as game.view(0), not {type(view).__name__}.")
    if view.seat is None or not view.moves:
        raise ValueError("This view has no legal move to try.")
    count = whole_number(deals)
    if count is None or not 1 <= count <= _MOST_DEALS:
        raise ValueError(f"deals must be from 1 to {_MOST_DEALS:,}, not {shown(deals)}.")
    policies, random = (
        _policies(policy, len(view.seats)),
        Random(checked_seed(seed)).getrandbits(63),
    )
    tried = view.moves if moves is None else _resolved(view, view.seat, moves)
    table, shares = table_seen(view), dict[Move, float]()
    for first in range(0, len(tried), layout.MOST_MOVES):
        some = tried[first : first + layout.MOST_MOVES]
        search = ask(
            layout.ROLL_OUT, table, seat=view.seat, moves=tuple(map(code_of, some)),
            count=len(some), most_deals=count, policies=policies, random=random,
            playouts=usual_playouts(view.rules), pickups=pickups_seen(view),
        )  # fmt: skip
        hats = run(search).hats
        shares |= {move: hats[index] / count for index, move in enumerate(some)}
    return shares


def _policies(policy: str | Sequence[str], players: int) -> tuple[int, ...]:
    names = [policy] * players if isinstance(policy, str) else policy
    if not isinstance(names, Sequence) or len(names) != players:
        raise ValueError(
            f"policy must be a built-in bot's name, or one for each of the {players} seats, "
            f"not {shown(policy)}."
        )
    return tuple(layout.POLICIES[built_in_name(name)] for name in names)


def _resolved(view: View, seat: int, moves: Iterable[Move | str]) -> tuple[Move, ...]:
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise ValueError(f"moves must be a list of moves, not {shown(moves)}.")
    # Any deal that agrees with the view has the same legal moves.
    return tuple(
        move if move in view.moves else resolve(sample(view, Random(0)), seat, move)
        for move in moves
    )
