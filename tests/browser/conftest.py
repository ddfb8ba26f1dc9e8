import pytest
from playwright.sync_api import sync_playwright

from idiot.bots.coach import hints
from tests.browser.devices import Devices, launch
from tests.serving import serve
from tests.static_site import FileServer, built_site


@pytest.fixture(scope="package")
def browser():
    # Playwright holds this thread's event loop, so it must stop before other packages' tests run.
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def device(browser):
    """Opens a page on a new device. The test fails if it logs an error or asks another host."""
    devices = Devices(browser)
    yield devices.open
    faults = list(devices.faults)
    devices.close()
    assert faults == []


@pytest.fixture(autouse=True)
def _quick_reviews(monkeypatch):
    """These tests check how a review is shown. tests/bots checks its figures."""
    monkeypatch.setattr(hints, "EFFORT", hints.EFFORT._replace(moves=20_000))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One server for all of a file's tests. Its bots do not pause."""
    with serve(tmp_path_factory.mktemp("server"), rooms_per_hour=10_000) as served:
        yield served


@pytest.fixture
def files(tmp_path_factory):
    """A plain file server of the built site."""
    with FileServer(built_site(tmp_path_factory)) as server:
        yield server
