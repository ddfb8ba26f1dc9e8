"""The same tests run against each way into the service."""

import pytest

from tests.databases import BACKENDS, new_database
from tests.in_process import InProcess
from tests.serving import no_error_is_logged, serve

__all__ = ["no_error_is_logged"]

WAYS = (*BACKENDS, "in_process")


@pytest.fixture(scope="module", params=WAYS)
def start(request, tmp_path_factory):
    """Makes a service of a test's own. It takes a `chance`, and the service's options."""

    def start(**options):
        if request.param == "in_process":
            return InProcess(**options)
        folder = tmp_path_factory.mktemp("server")
        return serve(folder, new_database(request.param, folder, request.config), **options)

    return start


@pytest.fixture(scope="module")
def _running(start):
    with start() as running:
        yield running


@pytest.fixture
def server(_running):
    """Shared by a module's tests, each in rooms of its own."""
    yield _running
    _running.hang_up()
