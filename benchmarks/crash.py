"""Kill servers and their database under players, and check that no move is lost or doubled.

    uv run --all-extras --group dev python -m benchmarks.crash [--store sqlite]

tests/crashing.py has the players and the checks. A check that fails ends the run with a traceback.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from tests.crashing import crash
from tests.databases import BACKENDS, Cluster


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", choices=BACKENDS, default="postgresql")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    faults, began = ["SIGKILL"] * given.kills, time.monotonic()

    def run(database, cluster=None):
        return asyncio.run(crash(Path(folder), database, cluster, faults, given.tables, given.seed))

    with tempfile.TemporaryDirectory(prefix="idiot-crash-") as folder:
        if given.store == "sqlite":
            counts = run(f"sqlite:///{folder}/rooms.sqlite")
        else:
            faults += ["PostgreSQL restart", "listener cut"] * max(1, given.kills // 10)
            with Cluster(durable=True) as cluster:
                counts = run(cluster.new_database(), cluster)
    for name, count in sorted(counts.items()):
        print(f"{count:8,} {name}")
    print(f"Every check passed, in {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
