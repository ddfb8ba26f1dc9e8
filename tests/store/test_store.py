import asyncio
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import Engine, event

from idiot.service.peers import Connected
from idiot.service.store import LogRow, Saved, Unavailable
from idiot.store import CannotOpen, SqlStore
from idiot.store.database import open_database
from idiot.store.schema import metadata
from tests.databases import execute


def row(version, device=None):
    return LogRow(version, device, b"entry\x00", b"outcome")


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture
def store(database, run):
    with closing(SqlStore(database)) as store:
        assert run(store.create("ROOM", b"first", row(1), 100))
        yield store


@pytest.fixture
def other(database):
    """Another process's store."""
    with closing(SqlStore(database)) as store:
        yield store


def test_a_room_and_its_log_are_read_back_by_another_process(store, other, run):
    for version, device in enumerate(["ann", None, "ann", "ann"], start=2):
        assert run(store.save("ROOM", b"later", row(version, device), 101))
    assert run(other.load("ROOM")) == Saved(5, b"later")
    assert run(other.load("NONE")) is None
    assert run(other.log("ROOM", 2, 3)) == [row(2, "ann"), row(3)]
    assert run(other.sent_by("ROOM", "ann", 5, 2)) == [row(4, "ann"), row(5, "ann")]
    assert run(other.versions(["NONE"] * 1200 + ["ROOM"])) == {"ROOM": 5}


def test_a_taken_code_is_left_as_it_is(store, run):
    assert not run(store.create("ROOM", b"second", row(1), 100))
    assert run(store.load("ROOM")) == Saved(1, b"first")


def test_of_many_saves_of_one_version_exactly_one_counts(store, other, run):
    async def race(version):
        saves = [
            s.save("ROOM", bytes([n]), row(version), 1) for n, s in enumerate([store, other] * 5)
        ]
        return await asyncio.gather(*saves)

    for version in range(2, 12):
        saved = run(race(version))
        assert saved.count(True) == 1
        assert run(store.load("ROOM")) == Saved(version, bytes([saved.index(True)]))
    assert len(run(store.log("ROOM", 1, 99))) == 11


def test_two_processes_save_many_rooms_at_once_and_each_learns_which_counted(store, other, run):
    codes = [f"ROOM{number}" for number in range(40)]

    async def race(version):
        ours = [store.save(code, b"ours", row(version), 1.5) for code in codes]
        theirs = [other.save(code, b"theirs", row(version), 1.5) for code in reversed(codes)]
        leases = [other.lease(code, version, 0, 1) for code in codes[::7]]
        counted = await asyncio.gather(*ours, *theirs, *leases)
        return zip(codes, counted[:40], counted[79:39:-1], strict=True)

    for code in codes:
        run(store.create(code, b"", row(1), 1))
    for version in range(2, 8):
        for code, ours, theirs in run(race(version)):
            assert ours != theirs
            assert run(store.load(code)) == Saved(version, b"ours" if ours else b"theirs")


def test_a_save_that_fails_half_way_leaves_nothing(store, database, run):
    execute(database, "ALTER TABLE log RENAME TO elsewhere")
    with pytest.raises(Unavailable) as error:
        run(store.save("ROOM", b"secret cards", row(2), 101))
    assert "secret" not in str(error.value)
    execute(database, "ALTER TABLE elsewhere RENAME TO log")
    assert run(store.load("ROOM")) == Saved(1, b"first")
    assert run(store.save("ROOM", b"second", row(2), 101))


def test_a_lease_is_held_until_it_expires_or_the_room_changes(store, other, run):
    assert run(store.lease("ROOM", 1, now=100, seconds=3))
    assert not run(other.lease("ROOM", 1, now=102, seconds=3))
    assert run(other.lease("ROOM", 1, now=103, seconds=3))
    run(other.save("ROOM", b"second", row(2), 103))
    assert not run(store.lease("ROOM", 1, now=103, seconds=3))
    assert run(store.lease("ROOM", 2, now=103, seconds=3))


def test_presence_ends_with_its_process(store, other, run):
    company = Connected(frozenset({"ann", "ben"}), 1)
    assert not run(other.renew(until=110))
    run(other.report("ROOM", company))
    assert run(store.elsewhere(["ROOM"], now=109)) == {"ROOM": company}
    assert run(other.elsewhere(["ROOM"], now=109)) == {}
    assert run(store.elsewhere(["ROOM"], now=110)) == {}


def test_idle_rooms_go_with_their_logs_unless_someone_is_there(store, run):
    run(store.create("BUSY", b"", row(1), 300))
    run(store.create("SEEN", b"", row(1), 100))
    run(store.renew(until=500))
    run(store.report("SEEN", Connected(watchers=1)))
    assert run(store.sweep(before=200, now=400)) == 1
    assert run(store.versions(["ROOM", "BUSY", "SEEN"])) == {"BUSY": 1, "SEEN": 1}
    assert run(store.log("ROOM", 1, 9)) == []


def test_the_migrations_make_the_tables_that_the_code_expects(database):
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_several_processes_can_start_together_on_an_empty_database(database):
    program = (
        "import sys, alembic.command, idiot.store as s; "
        "print(flush=True); input(); s.SqlStore(sys.argv[1]).close()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", program, database]
    starting = [subprocess.Popen(command, bufsize=0, **pipes) for _ in range(3)]
    for process in starting:
        process.stdout.readline()
    for process in starting:
        process.stdin.write(b"\n")
    assert [(p.communicate()[1], p.returncode) for p in starting] == [(b"", 0)] * 3


@pytest.fixture
def rival(tmp_path):
    """A connection that holds the write lock of a migrated file that is not yet in WAL mode."""
    file = tmp_path / "rooms.sqlite"
    open_database(f"sqlite:///{file}").dispose()
    with closing(sqlite3.connect(file, isolation_level=None)) as rival:
        rival.execute("PRAGMA journal_mode=DELETE")
        rival.execute("BEGIN IMMEDIATE")
        yield rival


def test_switching_to_wal_waits_for_another_writer(rival, tmp_path, request):
    refusals = []

    def release_the_lock(context):
        refusals.append(str(context.original_exception))
        rival.commit()

    event.listen(Engine, "handle_error", release_the_lock)
    request.addfinalizer(lambda: event.remove(Engine, "handle_error", release_the_lock))
    database = f"sqlite:///{tmp_path}/rooms.sqlite"
    SqlStore(database).close()
    assert refusals == ["database is locked"]
    assert execute(database, "PRAGMA journal_mode") == [("wal",)]


def test_switching_to_wal_gives_up_on_a_writer_that_never_finishes(rival, tmp_path, monkeypatch):
    monkeypatch.setattr("idiot.store.database.TIMEOUT", 0.05)
    with pytest.raises(CannotOpen, match="database is locked"):
        SqlStore(f"sqlite:///{tmp_path}/rooms.sqlite")


def test_a_database_from_a_newer_release_is_refused_untouched(database, tmp_path):
    execute(
        database,
        "CREATE TABLE alembic_version (version_num VARCHAR(32))",
        "INSERT INTO alembic_version VALUES ('9999')",
    )
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(CannotOpen, match="newer release"):
        SqlStore(database)
    assert execute(database, "SELECT * FROM alembic_version") == [("9999",)]
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files


@pytest.mark.parametrize("url", ["rooms.db", "mysql://ann:secret@db/x", "sqlite://", "x://:y"])
def test_a_url_of_another_kind_is_explained(url):
    with pytest.raises(CannotOpen, match="must be sqlite:///PATH or postgresql://"):
        SqlStore(url)


@pytest.mark.parametrize("url", ["ann:secret@127.0.0.1:{}/x", "ann@127.0.0.1:{}/x?password=secret"])
def test_a_database_that_is_not_there_is_named_without_its_password(url):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with pytest.raises(CannotOpen, match=r"127\.0\.0\.1") as error:
            SqlStore("postgresql://" + url.format(not_listening.getsockname()[1]))
    assert "secret" not in str(error.value)


def test_a_file_that_is_not_a_database_is_named_and_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("shopping list\n" * 100)
    with pytest.raises(CannotOpen, match=r"notes\.txt: file is not a database"):
        SqlStore(f"sqlite:///{notes}")
    assert notes.read_text() == "shopping list\n" * 100


def test_no_other_user_can_read_a_new_database_unless_its_owner_allows_it(tmp_path):
    def modes():
        with closing(SqlStore(f"sqlite:///{tmp_path}/rooms.sqlite")) as store:
            asyncio.run(store.create("BCDFGH", b"hands", row(1), 0))
            return [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()]

    assert modes() == [0o600] * 3
    (tmp_path / "rooms.sqlite").chmod(0o640)
    assert modes() == [0o640] * 3


def test_sqlite_waits_for_the_disk(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/new folder/rooms.sqlite")
    with engine.connect() as db:
        pragmas = [
            db.exec_driver_sql(f"PRAGMA {p}").scalar()
            for p in ("journal_mode", "synchronous", "fullfsync")
        ]
    engine.dispose()
    assert pragmas == ["wal", 2, 1]
