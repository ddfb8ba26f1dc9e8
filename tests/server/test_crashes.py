"""A short crash test. benchmarks/crash.py is the long one."""

import asyncio

from tests.crashing import crash
from tests.databases import Cluster


def test_no_move_is_lost_or_doubled_on_sqlite(tmp_path):
    database = f"sqlite:///{tmp_path / 'rooms.sqlite'}"
    counts = asyncio.run(crash(tmp_path, database, None, ["SIGKILL"] * 2, tables=3, seed=1))
    assert counts["games ended"] >= 3


def test_no_move_is_lost_or_doubled_on_postgresql(tmp_path):
    faults = ["SIGKILL", "SIGKILL", "SIGKILL", "PostgreSQL restart", "listener cut"]
    with Cluster() as cluster:
        database = cluster.new_database()
        counts = asyncio.run(crash(tmp_path, database, cluster, faults, tables=4, seed=1))
    assert counts["games ended"] >= 4
