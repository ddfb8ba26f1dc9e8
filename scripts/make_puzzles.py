"""Write src/idiot/puzzles/endings.py: `python scripts/make_puzzles.py`.

It deals a few cards, solves that ending, and looks for a puzzle among the positions that follow.
It takes a few minutes, and always makes the same puzzles.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from idiot import Rules, engine
from idiot.bots.simple import lowest_move
from idiot.engine import RANK_NAMES, RANKS, State
from idiot.puzzles.collection import open_position
from idiot.puzzles.solver import Key, Solution, TooLarge, idea_of, key_of, solve

TARGET = Path(__file__).parent.parent / "src" / "idiot" / "puzzles" / "endings.py"
HEADER = '''"""Written by scripts/make_puzzles.py. Do not edit.

Each has the moves needed, and then: pile | hand / face up | the opponent's hand / face up.
"""
'''
# How many puzzles need each number of moves.
WANTED = {1: 8, 2: 52, 3: 60, 4: 35, 5: 25, 6: 38, 7: 16, 8: 6}
# No idea may begin more than this share of the puzzles of one length.
MOST_ALIKE = 0.35
# A wrong first move is played out on the screen, so it must fail within this many moves.
LONGEST_FAILURE = 7
# The table shows only the top of the pile, and a puzzle should be seen at a glance.
LARGEST_PILE = 3


def solved(state: State) -> Solution | None:
    solving = solve(state)
    try:
        while True:
            next(solving)
    except StopIteration as done:
        return done.value
    except TooLarge:
        return None


def text_of(key: Key) -> str:
    """The position, with the player to move as seat 0."""

    def names(ranks: bytes) -> str:
        return " ".join(RANK_NAMES[rank] for rank in ranks)

    seats = [" / ".join(map(names, key.seats[seat])) for seat in (key.turn, 1 - key.turn)]
    return " ".join(" | ".join([names(key.pile), *seats]).split())


def state_of(key: Key) -> State:
    position = open_position(text_of(key))
    if key.turn:
        position["seats"].reverse()
    return engine.read_position({**position, "turn": key.turn}, Rules())


def deal(random: Random) -> State:
    """Eight or nine cards from a few ranks, so that there are pairs."""
    ranks = random.sample(RANKS[:-1], random.randint(4, 6))
    pack = [RANK_NAMES[rank] for rank in ranks for _ in range(4)]
    cards = random.sample(pack, random.randint(8, 9))
    half, seats = len(cards) // 2 + random.randint(0, 1), []
    for own in cards[:half], cards[half:]:
        up = random.randint(1, 3)
        seats.append({"hand": own[up:], "up": own[:up]})
    return engine.read_position({"seats": seats, "turn": random.randint(0, 1)}, Rules())


def is_interesting(state: State, solution: Solution) -> bool:
    """One of three or more moves wins. Beyond the first grade, `lowest` does not find it."""
    best, moves = solution.best(state), solution.outcome(state).moves
    others = [outcome for move, outcome in solution.outcomes(state).items() if move != best]
    if len(others) < 2 or any(other.first_out == state.turn for other in others):
        return False
    if any(other.moves > LONGEST_FAILURE for other in others):
        return False
    return moves < 3 or lowest_move(engine.view_of(state, state.turn)) != best


def has_no_draw(start: State, solution: Solution) -> bool:
    """True if every wrong move, at any point, lets the opponent out, so can be shown failing."""
    waiting, seen = [start], set()
    while waiting:
        state = waiting.pop()
        first_out = solution.outcome(state).first_out
        if first_out is None:
            return False
        if first_out != start.turn or state.phase == "over" or key_of(state) in seen:
            continue
        seen.add(key_of(state))
        moves = solution.outcomes(state) if state.turn == start.turn else [solution.best(state)]
        waiting += [engine.apply_legal(state, state.turn, move)[0] for move in moves]
    return True


def story_of(state: State, solution: Solution) -> tuple[tuple[bool, str, int], ...]:
    """Who does what with how many cards, in the best play. Puzzles with one story feel alike."""
    story, solver = [], state.turn
    while state.phase != "over":
        move = solution.best(state)
        story.append((state.turn == solver, idea_of(state, move), len(move.cards)))
        state, _ = engine.apply_legal(state, state.turn, move)
    return tuple(story)


def endings() -> Iterator[tuple[int, str]]:
    random = Random(1)
    lengths: Counter[int] = Counter()
    openings: Counter[tuple[int, str]] = Counter()
    seen = set()
    while lengths != Counter(WANTED):
        if not (solution := solved(deal(random))):
            continue
        won = [
            (moves, key)
            for key, (first_out, moves) in solution.table.items()
            if (key.phase, key.turn) == ("play", first_out)
            and lengths[moves] < WANTED.get(moves, 0)
        ]
        random.shuffle(won)
        # Long puzzles are the rarest, so each deal gives its longest.
        for moves, key in sorted(won, key=lambda each: -each[0]):
            state, text = state_of(key), text_of(key)
            if len(key.pile) > LARGEST_PILE or not is_interesting(state, solution):
                continue
            story = story_of(state, solution)
            # There are few short stories, so there a new layout is enough.
            layout = [len(z) for seat in (key.turn, 1 - key.turn) for z in key.seats[seat]]
            look, opening = (*story, *layout) if moves < 3 else story, (moves, story[0][1])
            if look in seen or (moves > 1 and openings[opening] >= MOST_ALIKE * WANTED[moves]):
                continue
            if not has_no_draw(state, solution):
                continue
            seen.add(look)
            lengths[moves] += 1
            openings[opening] += 1
            yield moves, text
            break


def main() -> None:
    found = list(endings())
    # The common ideas are found first, and would otherwise come all together.
    Random(1).shuffle(found)
    found.sort(key=lambda ending: ending[0])
    lines = "".join(f'    ({moves}, "{text}"),\n' for moves, text in found)
    TARGET.write_text(f"{HEADER}\nENDINGS = (\n{lines})\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
