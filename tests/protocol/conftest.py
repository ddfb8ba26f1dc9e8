"""The same tests run against each way into the service."""

import pytest

from tests.databases import BACKENDS, new_database
from tests.in_process import InProcess
from tests.in_worker import Chromium, InWorker
from tests.serving import no_error_is_logged, serve
from tests.static_site import built_site

__all__ = ["no_error_is_logged"]

WAYS = (*BACKENDS, "in_process", "worker")


def pytest_collection_modifyitems(items):
    """The worker has a Python of its own, which a test can neither patch nor look into."""

    def possible(item):
        in_worker = hasattr(item, "callspec") and item.callspec.params.get("start") == "worker"
        patches = "monkeypatch" in item.fixturenames or item.get_closest_marker("not_in_worker")
        return not (in_worker and patches)

    items[:] = filter(possible, items)


@pytest.fixture(scope="session")
def _chromium(tmp_path_factory):
    with Chromium(built_site(tmp_path_factory)) as chromium:
        yield chromium


@pytest.fixture(scope="module", params=WAYS)
def start(request, tmp_path_factory):
    """Makes a service of a test's own. It takes a `chance`, and the service's options."""

    def start(**options):
        if request.param == "in_process":
            return InProcess(**options)
        if request.param == "worker":
            return InWorker(request.getfixturevalue("_chromium"), **options)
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
