import gc

import pytest

from tests import last_state


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="run the protocol in process only, and fewer whole games",
    )


def pytest_collection_finish():
    # Otherwise each full garbage collection walks every module and every collected test.
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    last_state.clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(call):
    report = yield
    if report.failed and call.when != "teardown" and (states := last_state.report()):
        report.sections.append(("Last state", states))
    return report
