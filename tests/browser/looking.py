"""A look at a screen at every size. Set IDIOT_SCREENSHOTS to a folder to keep the pictures."""

import os
from pathlib import Path

from playwright.sync_api import expect

from idiot.locales import Words
from tests.browser.devices import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONES, TV, assert_fits, axe

SIZES = (PHONE, *SMALL_PHONES, SIDEWAYS, DESKTOP, TV)
ENGLISH = {"locale": "en-GB", "color_scheme": "light"}
WELSH = {"locale": "cy-GB", "color_scheme": "dark"}
NAMES = (
    "Ann", "Gwenllian Prydderch-Rhys", "WWWWWWWWWWWWWWWWWWWWWWWW", "محمد عبد الله", "Taid 🎩",
    "山田さくら", "Bartholomew", "<b>Mo</b>",
)  # fmt: skip

_TABLE_FAULTS = """() => {
    const board = document.querySelector(".table-board");
    if (!board || document.querySelector("dialog[open], .pass-device")) return [];
    const all = (selector) => [...board.querySelectorAll(selector)];
    const name = (part) => part.ariaLabel ?? part.textContent;
    const faults = [];
    const parts = all(".table-seat, .table-heap, .table-talk, .table-log-button, "
        + ".table-actions > *, button.table-held").filter((part) => !part.matches(".floating"));
    const boxes = parts.map((part) => part.getBoundingClientRect());
    boxes.forEach((a, i) => {
        if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1)
            faults.push(`${name(parts[i])} is off the screen`);
        boxes.slice(0, i).forEach((b, j) => {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 2 && down > 2) faults.push(`${name(parts[i])} lies on ${name(parts[j])}`);
        });
    });
    for (const words of all(".table-talk, .table-actions > *, .table-need"))
        if (words.scrollHeight > words.clientHeight + 2
            || words.scrollWidth > words.clientWidth + 2)
            faults.push(`${words.textContent} is clipped`);
    return faults;
}"""
_OUT_OF_REACH = """() => {
    if (document.querySelector("dialog[open]")) return [];
    return [...document.querySelectorAll(".button.gold.big, .game-bar .button, .ending .button")]
        .filter((button) => button.getBoundingClientRect().bottom + scrollY > innerHeight + 1)
        .map((button) => `${button.ariaLabel ?? button.textContent} is below the screen`);
}"""
_DRAWN = """async ({width, height}) => {
    const frame = () => new Promise(requestAnimationFrame);
    do await frame();
    while (innerWidth !== width || innerHeight !== height);
    await document.fonts.ready;
    await frame();
}"""
_IN_FRONT = "dialog[open], body:not(:has(dialog[open]))"


def words(page):
    # Until its first screen is drawn, the page is in the language of index.html.
    page.locator("main").wait_for()
    return Words(page.evaluate("document.documentElement.lang"))


def button(page, message, **args):
    """The button in front that is named by this message, in the page's language."""
    name = words(page)(message, **args)
    return page.locator(_IN_FRONT).last.get_by_role("button", name=name, exact=True)


def from_menu(page, message):
    button(page, "menu").click()
    button(page, message).click()


def close_sheet(page):
    page.locator("dialog[open]").last.wait_for()
    page.keyboard.press("Escape")
    # The browser closes the dialog at once, but tells the page a frame later.
    expect(page.locator("dialog")).to_have_count(0)


def wait_until_drawn(page):
    """Wait until the page has been drawn at its latest size, with its fonts loaded."""
    page.evaluate(_DRAWN, page.viewport_size)


def look(page, name, sizes=SIZES):
    """Fail on overlap, clipped text or a button out of reach. Run axe at the first size."""
    before, language = page.viewport_size, words(page).language
    failures = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        wait_until_drawn(page)
        picture = f"{name}-{language}-{width}x{height}"
        if folder := os.environ.get("IDIOT_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{picture}.png"))
        try:
            faults = page.evaluate(_TABLE_FAULTS) + page.evaluate(_OUT_OF_REACH)
            assert not faults, "\n".join(faults)
            assert_fits(page)
            if (width, height) == sizes[0]:
                axe(page)
        except AssertionError as fault:
            failures.append(f"{picture}: {fault}")
    page.set_viewport_size(before)
    wait_until_drawn(page)
    assert not failures, "\n".join(failures)
