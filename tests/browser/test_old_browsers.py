"""Today's Chromium, with parts taken away. benchmarks/old_browser.py runs a really old one."""

from playwright.sync_api import expect

from tests.browser.looking import button
from tests.browser.playing import NEARLY_OUT, make_move, sit_down

AS_IOS_14 = """
    for (const name of ["showModal", "show", "close", "open"])
        delete HTMLDialogElement.prototype[name];
    delete window.HTMLDialogElement;
    delete Array.prototype.at;"""


def test_a_game_and_its_sheets_work_without_what_ios_14_lacks(server, device):
    page = sit_down(device, server, server.room_at(NEARLY_OUT))
    page.add_init_script(AS_IOS_14)
    page.reload()
    button(page, "menu").tap()
    expect(page.locator("dialog + .backdrop")).to_be_visible()
    expect(button(page, "go-home")).to_be_in_viewport()
    button(page, "preferences").tap()
    page.get_by_role("switch", name="Four-colour pack").check()
    button(page, "close").tap()
    expect(page.locator("dialog, .backdrop, ._dialog_overlay")).to_have_count(0)
    make_move(page, "K")
    expect(page.locator("#table-idiot")).to_be_visible()


def test_an_older_browser_is_told_what_it_needs(server, device):
    page = device(server.url)
    button(page, "play").wait_for()
    expect(page.locator("#too-old")).to_be_hidden()
    page.add_init_script("CSS.supports = () => false")
    page.reload()
    expect(page.locator("#too-old")).to_contain_text("Chrome 79, iOS 14")
    expect(page.locator("#too-old")).to_be_visible()
    expect(page.locator("#app")).to_be_hidden()
