"""The same tests run against each way into the service."""

import pytest

from tests.databases import BACKENDS, new_database
from tests.in_process import InProcess
from tests.in_worker import Chromium, InWorker, OverChannels
from tests.serving import no_error_is_logged, serve
from tests.static_site import built_site

__all__ = ["no_error_is_logged"]

WAYS = (*BACKENDS, "in_process", "worker", "data_channel")
_IN_CHROMIUM = {"worker": InWorker, "data_channel": OverChannels}
# These files' tests ask nothing of the store that the others do not, so one database is enough.
_SQLITE_ONLY = (
    "test_bots.py",
    "test_coach.py",
    "test_exercises.py",
    "test_lesson.py",
    "test_rules.py",
)
# These files' tests name no room, so nothing in them would go over a data channel.
_NO_ROOM = ("test_exercises.py", "test_lesson.py", "test_rules.py")


def pytest_collection_modifyitems(config, items):
    def should_run(item):
        way = item.callspec.params.get("start") if hasattr(item, "callspec") else None
        if config.getoption("quick"):
            return way in (None, "in_process")
        if item.path.name == "test_guests.py" and way not in (None, "in_process", "data_channel"):
            return False
        if way == "data_channel" and item.path.name in _NO_ROOM:
            return False
        if way in _IN_CHROMIUM:
            # The worker has a Python of its own, which a test can neither patch nor look into.
            patches = "monkeypatch" in item.fixturenames
            return not (patches or item.get_closest_marker("not_in_worker"))
        return not (way == "postgresql" and item.path.name in _SQLITE_ONLY)

    items[:] = filter(should_run, items)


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
        if way := _IN_CHROMIUM.get(request.param):
            return way(request.getfixturevalue("_chromium"), **options)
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
