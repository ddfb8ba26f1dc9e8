"""How often `expert` loses to the first release's `expert`, with two players.

    uv run --group dev python benchmarks/against_release.py [--games 4000]

Each deal is played twice, with the seats changed. The release is taken from git, and needs half a
minute to compile. A game takes about half a second, and the figures so far are printed as it goes.
"""

import argparse
import io
import re
import subprocess
import sys
import tarfile
from importlib import import_module
from math import sqrt
from pathlib import Path
from statistics import mean, stdev
from tempfile import TemporaryDirectory
from types import ModuleType

from idiot import Game, bots

RELEASE = "2ee5634"


def released_bots(folder: Path) -> ModuleType:
    """The release's `idiot.bots`, under another name."""
    command = ["git", "archive", f"{RELEASE}:src/idiot"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / "released", filter="data")
    for path in folder.rglob("*.py"):
        source = path.read_text("utf-8")
        path.write_text(re.sub(r'(from |\(")idiot\b(?=[ .])', r"\1released", source), "utf-8")
    sys.path.insert(0, str(folder))
    return import_module("released.bots")


def play(deal: int, seat: int, released: ModuleType) -> Game:
    game = Game(2, seed=deal)
    seated = [(bots if n == seat else released).make("expert", seed=deal) for n in range(2)]
    while game.idiot is None:
        game.play(seated[game.turn].choose(game.view(game.turn)))
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=4000)
    deals, lost, lengths = parser.parse_args().games // 2, [], []
    with TemporaryDirectory() as folder:
        released = released_bots(Path(folder))
        for deal in range(1, deals + 1):
            games = [play(deal, seat, released) for seat in range(2)]
            lost.append(mean(game.idiot == seat for seat, game in enumerate(games)))
            lengths += [len(game.history) for game in games]
            if deal > 1 and (deal % 50 == 0 or deal == deals):
                print(
                    f"lost {mean(lost):.1%} ± {196 * stdev(lost) / sqrt(deal):.1f} "
                    f"of {2 * deal:,}; {mean(lengths):.0f} moves a game, {max(lengths)} at most",
                    flush=True,
                )


if __name__ == "__main__":
    main()
