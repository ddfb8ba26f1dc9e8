"""PostgreSQL as people really have it."""

import pytest

from idiot.store import CannotOpen, SqlStore
from tests.databases import execute, free_port, new_database
from tests.serving import serve


@pytest.fixture
def postgresql(request, tmp_path):
    return new_database("postgresql", tmp_path, request.config)


def two_processes_share_a_room(folder, database):
    with serve(folder, database, poll=600) as one, serve(folder, database, poll=600) as two:
        sian = one.host("Siân 🎩")
        two.join(sian.code, "李")
        return [p["name"] for p in sian.until(lambda s: s["version"] == 2)["room"]["players"]]


def test_a_database_with_no_encoding_works(tmp_path, postgresql):
    execute(postgresql, "CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    plain = f"{postgresql.rpartition('/')[0]}/plain"
    assert two_processes_share_a_room(tmp_path, plain) == ["Siân 🎩", "李"]


def test_a_list_of_hosts_is_tried_in_turn(tmp_path, postgresql):
    listed = postgresql.replace("@", f"@127.0.0.1:{free_port()},") + "?application_name=cards"
    assert two_processes_share_a_room(tmp_path, listed) == ["Siân 🎩", "李"]


def test_a_user_with_no_rights_on_the_schema_is_told_so(postgresql):
    execute(postgresql, "CREATE USER guest", "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    with pytest.raises(CannotOpen, match="permission denied for schema public"):
        SqlStore(postgresql.replace("idiot@", "guest@"))
