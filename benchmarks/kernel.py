"""What the compiled kernel costs: a fresh process's first hint, and its speed beside native code.

    uv run --group dev python benchmarks/kernel.py

Numba compiles the same source for this processor, which takes a minute. The two then answer the
same requests in turn, and each is given its best processor time. Their answers must be the same.
"""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import numba
import numpy as np

from idiot import Rules
from idiot.bots.kernel import layout, runtime
from idiot.bots.kernel.source import compiling, jobs
from idiot.bots.kernel.whole_games import play_games

FIRST_HINT = "from idiot import Game, bots; bots.hint(Game(2, seed=1).view(0))"
WEIGHTS = np.fromfile(Path(compiling.__file__).with_name("weights.bin"), compiling.WEIGHTS)[0]
SCRATCH = np.zeros(1, compiling.SCRATCH)[0]


@numba.njit
def run_natively(request, weights, scratch):
    jobs.run(request, weights, scratch)


def native(request: bytes) -> bytes:
    answer = np.frombuffer(bytearray(request.ljust(layout.FULL_SIZE)), compiling.REQUEST)
    run_natively(answer[0], WEIGHTS, SCRATCH)
    return answer.tobytes()[: len(request)]


def first_hint() -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", FIRST_HINT], check=True)
    return time.perf_counter() - started


def main() -> None:
    print(f"A fresh process's first hint: {median(first_hint() for _ in range(5)):.2f} s")
    for bot, games, rounds in ("lowest", layout.MOST_GAMES, 200), ("expert", 1, 10):
        request = next(play_games([bot, "lowest"], Rules(), 1, range(games), 1000))
        assert native(request) == runtime.call(request)
        moves = sum(
            layout.Request.from_buffer_copy(native(request).ljust(layout.FULL_SIZE)).lengths
        )
        times = {runtime.call: [], native: []}
        for _ in range(rounds):
            for call, taken in times.items():
                started = time.thread_time()
                call(request)
                taken.append(time.thread_time() - started)
        shipped, natively = map(min, times.values())
        print(
            f"{bot}: {moves / shipped:,.0f} moves a second, "
            f"in {shipped / natively:.2f} times the native time"
        )


if __name__ == "__main__":
    main()
