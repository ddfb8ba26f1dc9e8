"""Real databases for tests: a SQLite file, or a database in a throwaway PostgreSQL cluster."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from sqlalchemy import NullPool, create_engine, text

BACKENDS = ("sqlite", "postgresql")
_CLUSTER = pytest.StashKey()


def free_port():
    """A port that the system will not give to anyone else for about a minute.

    The port is left in TIME_WAIT, where only a server that asks for it by number can bind it.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()
    return address[1]


def missing(what):
    """A test that cannot run is skipped on a developer's machine, and fails in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def execute(database, *statements):
    """Run SQL on a connection of its own, and return the last statement's rows."""
    url = database.replace("postgresql://", "postgresql+psycopg://")
    with create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect() as db:
        for statement in statements:
            result = db.execute(text(statement))
        return [tuple(row) for row in result] if result.returns_rows else None


class Cluster:
    """PostgreSQL on a free loopback port. Unless `durable`, it does not wait for the disk."""

    def __init__(self, durable=False):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=_major_version)
        initdb = debian[-1] if debian else shutil.which("initdb")
        if not initdb:
            missing("PostgreSQL")
        self._programs = Path(initdb).resolve().parent
        self._durable = durable
        self._names = (f"idiot{number}" for number in itertools.count())
        self.port = free_port()

    def __enter__(self):
        # PostgreSQL may run as another user, who cannot enter pytest's own folder.
        self._folder = Path(tempfile.mkdtemp(prefix="idiot-postgresql-"))
        self._as_user = {}
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            shutil.chown(self._folder, "nobody")
            self._as_user = {"user": "nobody", "extra_groups": []}
        self._run("initdb", "--no-sync", "--auth=trust", "--username=idiot", "--locale=C", "-EUTF8")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\nshared_buffers = 32MB\n"
                f"unix_socket_directories = ''\nfsync = {self._durable}\n"
            )
        self.start()
        return self

    def __exit__(self, *_error):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--timeout=120", "--log=log")

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def new_database(self):
        name, base = next(self._names), f"postgresql://idiot@127.0.0.1:{self.port}"
        execute(f"{base}/postgres", f"CREATE DATABASE {name}")
        return f"{base}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "--pgdata=data"]
        done = subprocess.run(
            command, cwd=self._folder, capture_output=True, text=True, **self._as_user
        )
        assert done.returncode == 0, done.stdout + done.stderr


def _major_version(initdb):
    return float(initdb.parents[1].name)


def new_database(backend, folder, config):
    """The URL of an empty database. Each test process starts one cluster and keeps it."""
    if backend == "sqlite":
        return f"sqlite:///{folder / 'rooms.sqlite'}"
    if _CLUSTER not in config.stash:
        cluster = config.stash[_CLUSTER] = Cluster().__enter__()
        config.add_cleanup(cluster.__exit__)
    return config.stash[_CLUSTER].new_database()


@pytest.fixture(params=BACKENDS)
def database(request, tmp_path):
    return new_database(request.param, tmp_path, request.config)
