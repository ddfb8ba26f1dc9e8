import pytest

from tests.databases import BACKENDS, database, new_database
from tests.serving import no_error_is_logged, serve

__all__ = ["database", "no_error_is_logged"]


@pytest.fixture(scope="module", params=BACKENDS)
def _running(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with serve(folder, new_database(request.param, folder, request.config)) as running:
        yield running


@pytest.fixture
def server(_running):
    """A server on each kind of store, shared by a module's tests, each in rooms of its own."""
    yield _running
    _running.hang_up()
