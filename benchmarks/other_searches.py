"""Whether a tree search, or solving endgames, would make a stronger expert.

    uv run python benchmarks/other_searches.py [--games N] [--players N]

Each search takes the same deals against the same field, with the expert's network, imagined
opponents and number of playouts. The difference from the expert is taken deal by deal.
"""

import argparse
import math
from concurrent.futures import ThreadPoolExecutor

import numba
import numpy as np

from idiot import Rules
from idiot.bots import kernel as k
from idiot.bots import packing
from idiot.bots.expert import DEFAULT_PLAYOUTS

SEARCHES = ("expert", "tree", "solver")
EXPERT, TREE, SOLVER = range(3)
FIELD = np.array([k.LOWEST, k.TACTICIAN, k.INSTINCT])
# A solver's endgame has two players and so many cards. It looks this far, on so many deals.
ENDGAME, DEPTH, POSITIONS, DEALS = 12, 14, 3000, 24
NODE = np.dtype([("key", "u8"), ("visits", "f8", k.WIDTH), ("losses", "f8", k.WIDTH)])
compiled = numba.njit(nogil=True)


@compiled
def mixed(key, value):
    return (key ^ np.uint64(value)) * np.uint64(0x100000001B3)


@compiled
def node_for(t, seat, key, nodes):
    """The place of the information set: the moves since the root, and this seat's cards."""
    for rank in range(k.RANKS):
        key = mixed(mixed(key, t.hand[seat, rank]), t.pile[rank])
    place = np.int64((key >> np.uint64(20)) % np.uint64(len(nodes)))
    while nodes[place].key not in (key, np.uint64(0)):
        place = (place + 1) % len(nodes)
    nodes[place].key = key
    return place


@compiled
def most_promising(node, n, curiosity, desk):
    """By PUCT, with the network's liking as the prior. An untried move counts as average."""
    visits = node.visits.sum()
    average, total = node.losses.sum() / max(visits, 1), np.exp(desk.prior[:n] / 2).sum()
    best, least = 0, math.inf
    for one in range(n):
        loss = (node.losses[one] + average) / (node.visits[one] + 1)
        prior = math.exp(desk.prior[one] / 2) / total
        score = loss - curiosity * prior * math.sqrt(visits + 1) / (node.visits[one] + 1)
        if score < least:
            best, least = one, score
    return best


@compiled
def tree(t, seat, curiosity, net, desk):
    """Information-set tree search over this seat's choices, with a fresh deal for each playout."""
    nodes, trial = np.zeros(4 * desk.playouts, NODE), desk.sample
    horizon = t.move_count + k.ROUNDS_AHEAD * t.left
    for _ in range(desk.playouts):
        k.imagine(t, seat, net, desk)
        key, path = np.uint64(1), [(0, 0)][:0]
        while trial.phase != k.OVER and k.size(trial, seat) and trial.move_count < horizon:
            mover, known = trial.turn, True
            if mover == seat and k.list_options(trial, seat, desk) > 1:
                n, place = (
                    k.shortlist_options(trial, seat, net, desk),
                    node_for(trial, seat, key, nodes),
                )
                known = nodes[place].visits.sum() > 0
                path.append((place, most_promising(nodes[place], n, curiosity, desk)))
                move = desk.candidates[path[-1][1]]
            else:
                move = k.quick_move(trial, mover, desk.policies[mover], net, desk)
            k.step(trial, mover, move)
            key = mixed(key, move)
            if not known:
                break
        loss = k.delay(trial, t.move_count)
        loss += k.play_out(trial, seat, horizon - trial.move_count, net, desk)
        for place, choice in path:
            nodes[place].visits[choice] += 1
            nodes[place].losses[choice] += loss
    k.shortlist_options(t, seat, net, desk)
    return desk.candidates[nodes[node_for(t, seat, np.uint64(1), nodes)].visits.argmax()]


@compiled
def sure_escape(tables, depth, move, seat, desk):
    """Whether `move` keeps the hat off `seat`, whatever the rival plays and whatever is flipped."""
    t, after = tables[depth], tables[depth + 1]
    flips = k.kind_of(move) == k.FLIP
    for holder in range(t.players if flips else 1):
        for place in range(t.down_count[holder] if flips else 1):
            tables[depth + 1] = t
            if flips:
                after.down[t.turn, 0], after.down[holder, place] = (
                    t.down[holder, place],
                    t.down[t.turn, 0],
                )
            k.step(after, t.turn, move)
            desk.simulated += 1
            if after.phase == k.OVER:
                safe = after.turn != seat
            elif depth + 1 == DEPTH or desk.simulated > POSITIONS:
                safe = False
            else:
                mine = after.turn == seat
                safe = not mine
                for reply in desk.moves[: k.legal_moves(after, after.turn, desk)].copy():
                    if sure_escape(tables, depth + 1, reply, seat, desk) == mine:
                        safe = mine
                        break
            if not safe:
                return False
    return True


@compiled
def solver(t, seat, net, desk):
    """The expert's move, unless another is proved to escape on every deal and it is not."""
    liked = k.expert(t, seat, net, desk)
    cards = (t.hand_count + t.up_count + t.down_count).sum()
    if t.left > 2 or t.stock_size or cards > ENDGAME:
        return liked
    tables, random = np.zeros(DEPTH + 1, k.TABLE), desk.random
    n, chosen = k.shortlist_options(t, seat, net, desk), liked
    for move in np.append(liked, desk.candidates[:n]):
        proved = 0
        for _ in range(DEALS):
            tables[0], desk.simulated = t, 0
            k.redeal(tables[0], seat, net, desk)
            if not sure_escape(tables, 0, np.int32(move), seat, desk):
                break
            proved += 1
        if proved == DEALS:
            chosen = move
            break
    desk.random = random
    return chosen


@compiled
def lost(blank, search, seed, curiosity, net, desk):
    t, me = desk.game, seed % blank.players
    desk.random, desk.game = seed, blank
    k.deal(t, desk)
    rivals = [FIELD[k.below(desk, len(FIELD))] for _ in range(t.players)]
    while t.phase != k.OVER and k.size(t, me):
        seat = t.turn
        if seat != me:
            move = k.quick_move(t, seat, rivals[seat], net, desk)
        elif search == EXPERT or not k.in_turn(t, me) or k.list_options(t, me, desk) == 1:
            move = k.expert(t, me, net, desk)
        elif search == SOLVER:
            move = solver(t, me, net, desk)
        elif k.restless(t, desk):
            move = k.quick_move(t, me, k.RANDOM, net, desk)
        else:
            move = tree(t, me, curiosity, net, desk)
        k.step(t, seat, move)
    return t.phase == k.OVER and t.turn == me


def losses(search, players, seeds, curiosity):
    blank, net = packing.blank_table(Rules(), players), packing.network()

    def play(seed):
        return lost(blank, search, seed, curiosity, net, packing.new_desk(0, DEFAULT_PLAYOUTS))

    with ThreadPoolExecutor() as threads:
        return np.array(list(threads.map(play, seeds)), float)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--curiosity", type=float, default=1.5, help="the tree's PUCT constant")
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.games)
    results = [losses(search, given.players, seeds, given.curiosity) for search in range(3)]
    for name, result in zip(SEARCHES, results, strict=True):
        more = result - results[EXPERT]
        margin = 1.96 * more.std(ddof=1) / math.sqrt(given.games)
        print(
            f"{name:<6} lost {result.mean():.2%} of {given.games:,}: "
            f"{100 * more.mean():+.2f} ± {100 * margin:.2f} points"
        )


if __name__ == "__main__":
    main()
