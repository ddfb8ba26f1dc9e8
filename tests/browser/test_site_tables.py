"""On the site, the rooms and the page's memory of them stay in step, whatever is interrupted."""

import json
import os
import signal
from contextlib import contextmanager, suppress

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.devices import PATIENCE_MS, QUICK_START, find_chromium, watch_pages
from tests.browser.first_screen import FEW_TURNS, expect_figures, go_home, shared_by
from tests.browser.looking import button, words
from tests.browser.on_device import (
    before_visit,
    put_rooms,
    python_worker,
    stored,
    table,
    visit,
    visit_at,
)
from tests.browser.playing import NEARLY_OUT, make_move, play_to_the_hat, room_of
from tests.browser.remembered import saved, wait_for_results
from tests.serving import opened_at, wait_for

A_YEAR = 365 * 24 * 3600


def codes(page):
    return {room["code"] for room in stored(page)["rooms"]}


@contextmanager
def until_killed(browser, profile):
    """A page of a browser with a profile on disk. At the end, all its processes are killed."""
    context = browser.browser_type.launch_persistent_context(
        profile,
        executable_path=find_chromium(),
        args=[QUICK_START],
        reduced_motion="reduce",
        locale="en-GB",
        service_workers="block",
    )
    context.set_default_timeout(PATIENCE_MS)
    watch_pages(context)
    tools = context.browser.new_browser_cdp_session()
    yield context.pages[0]
    processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
    with context.expect_event("close"):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)


def test_a_new_table_and_a_result_outlast_killing_the_whole_browser(browser, files, tmp_path):
    change, tokens = opened_at(NEARLY_OUT, ["Ann", "bot:lowest"])
    own = change.room.code
    earlier = {"name": "Ann", "tickets": {own: tokens["Ann"]}, "device-rooms": [own]}
    with until_killed(browser, tmp_path) as page:
        page.goto(f"{files.url}licences.txt")
        put_rooms(page, change)
        items = {f"idiot.{key}": json.dumps(value) for key, value in earlier.items()}
        page.evaluate("(items) => void Object.assign(localStorage, items)", items)
        page.goto(files.url)
        button(page, "pass-and-play").click()
        page.locator(".lobby").wait_for()
        opened = room_of(page)
    with until_killed(browser, tmp_path) as page:
        page.goto(f"{files.url}#{opened}")
        button(page, "add-person.add").wait_for()
        page.goto(f"{files.url}#{own}")
        make_move(page, "K")
        page.locator(".table-crowning").wait_for()
    with until_killed(browser, tmp_path) as page:
        page.goto(files.url)
        wait_for_results(page)
        page.goto(f"{files.url}#")
        expect_figures(page, "Easy 1 0 1 1")
        expect(page.locator(".home-table")).to_have_count(2)


def test_a_room_with_no_token_comes_back_and_a_forgotten_one_is_deleted(device, files):
    alone, shared = (opened_at(NEARLY_OUT, ["Ann", other])[0] for other in ("bot:lowest", "+Ben"))
    # A server would have deleted a room that had been idle for so long.
    for change in alone, shared:
        change.entry = replace(change.entry, at=change.entry.at - A_YEAR)
    page = before_visit(device, files, stored={"name": "Ann"})
    put_rooms(page, alone, shared)
    page.goto(files.url)
    page.get_by_role("button", name="Your table Your turn!").click()
    make_move(page, "K")
    wait_for_results(page)
    go_home(page)
    button(page, "forget-table.which", name="Your table").click()
    button(page, "forget-table").click()
    wait_for(lambda: set(saved(page, "tables")) == {shared.room.code})
    assert {row["code"] for rows in stored(page).values() for row in rows} == {shared.room.code}
    expect(page.locator(".home-table")).to_have_text(["With Ben Your turn!"])
    expect_figures(page, "Easy 1 0 1 1")

    for _ in range(2):
        button(page, "pass-and-play").click()
        page.locator(".lobby").wait_for()
        go_home(page)
    assert len(codes(page)) == 2

    button(page, "profile").click()
    page.get_by_text("People on this device").click()
    for _ in range(2):
        button(page, "delete-person").click()
    wait_for(lambda: not codes(page) and not saved(page, "tables"))


def test_moves_that_wait_for_space_are_saved_though_another_tab_has_played(device, files):
    position = {"seats": [{"hand": "4 9 K A"}, {"hand": "3 3 3 5"}]}
    one = visit_at(device, files, position, ["Ann", "bot:lowest"])
    one.locator(".home-table").click()
    two = one.context.new_page()
    two.goto(one.url)
    assert table(one) == table(two)
    # Chromium remembers that it had space, so the error is staged.
    python_worker(one).evaluate(
        """() => {
            self.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = () => {
                throw new DOMException("", "QuotaExceededError");
            };
        }"""
    )
    make_move(one, "4")
    button(one, "not-saving.play-on").click()
    waiting = table(one)
    two.locator('button.table-held[data-rank="A"]').click()
    two.locator('[data-action="play"]').click()
    button(two, "not-saving.play-on").wait_for()

    python_worker(one).evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    expect(two.locator(".table")).to_have_attribute("data-moves", waiting[0])
    expect(two.locator("dialog")).to_have_count(0)
    assert table(two) == table(one) == waiting


def test_after_a_reload_the_log_never_says_that_nothing_has_happened(device, files):
    position = {"seats": [{"hand": "4 9 K A"}, {"hand": "3 3 3 5"}]}
    page = visit_at(device, files, position, ["Ann", "bot:lowest"])
    page.locator(".home-table").click()
    make_move(page, "4")
    moves = table(page)[0]
    wait_for(lambda: saved(page, "device")["last_state"]["state"]["views"][0]["turn"] == 0)
    page.add_init_script(
        """const post = Worker.prototype.postMessage;
        const started = new Promise((resolve) => { window.start = resolve });
        Worker.prototype.postMessage = function (message) {
            started.then(() => post.call(this, message));
        };"""
    )
    page.reload()
    button(page, "table-log").click()
    expect(page.locator("dialog")).to_contain_text("Fetching the game so far")
    page.evaluate("start()")
    expect(page.locator(".table-log")).to_contain_text("4")
    expect(page.locator(".table")).to_have_attribute("data-moves", moves)


def test_a_friend_plays_my_deal_from_a_link_with_no_server(device, files):
    ann = visit(device, files, {**FEW_TURNS, "name": "Ann"})
    button(ann, "play").click()
    play_to_the_hat(ann)
    link = shared_by(ann, "challenge").split("\n")[1]

    ben = device(link, stored={"name": "Ben"})
    expect(ben.locator(".scores dt")).to_have_text(["Ann"])
    button(ben, "daily.play-this").click()
    play_to_the_hat(ben)
    places = [wait_for_results(page)[0]["place"] for page in (ann, ben)]
    say = words(ben)
    expect(ben.locator(".scores dd")).to_have_text(
        [say("challenge.hat" if n == 5 else "profile.place", place=n, players=5) for n in places]
    )
    anns, bens = (json.loads(*saved(page, "records/first").values()) for page in (ann, ben))
    for key in "start", "bots", "rules":
        assert anns[key] == bens[key]
