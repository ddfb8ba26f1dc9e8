"""One whole game for each preset, kept as text, so that any change of rules shows as a diff.

After a deliberate change, `python -m tests.engine.test_playthroughs` writes them again.
"""

import json
from pathlib import Path
from random import Random

import pytest

from idiot import Game, Rules, bots
from idiot.engine import PRESETS

FOLDER = Path(__file__).with_name("playthroughs")


def playthrough(preset):
    game, random = Game(3, Rules.preset(preset), seed=12), Random(1)
    lowest = bots.make("lowest", seed=1)
    lines = [repr(game.rules), json.dumps(game.position())]
    while game.idiot is None:
        # Whoever can jump in does.
        seat = max(range(3), key=lambda seat: (bool(game.legal_moves(seat)), seat != game.turn))
        view = game.view(seat)
        move = random.choice(view.moves) if random.random() < 0.1 else lowest.choose(view)
        lines.append(f"{seat}: {move}    of {', '.join(map(str, view.moves))}")
        lines += [f"     {event!r}" for event in game.play(move, seat)]
    return "\n".join([*lines, json.dumps(game.position()), ""])


@pytest.mark.parametrize("preset", PRESETS)
def test_the_recorded_game_is_unchanged(preset):
    assert playthrough(preset) == (FOLDER / f"{preset}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name in PRESETS:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8")
