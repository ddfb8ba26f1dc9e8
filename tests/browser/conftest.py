import pytest
from playwright.sync_api import sync_playwright

from tests.browser.devices import Devices, launch


@pytest.fixture(scope="package")
def browser():
    # Playwright holds this thread's event loop, so it must stop before other packages' tests run.
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def device(browser):
    """Opens a page on a device of its own. The test fails if any page logs an error or strays."""
    devices = Devices(browser)
    yield devices.open
    faults = list(devices.faults)
    devices.close()
    assert faults == []
