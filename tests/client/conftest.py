import pytest

from idiot.client import Connection
from tests import last_state


@pytest.fixture(autouse=True)
def _watch_connections(monkeypatch):
    enter = Connection.__aenter__

    def watch_and_enter(connection):
        last_state.watch("A connection", lambda: repr(connection.state))
        return enter(connection)

    monkeypatch.setattr(Connection, "__aenter__", watch_and_enter)
