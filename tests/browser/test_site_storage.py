"""On the site, nothing is lost: not to a reload, a dead worker, another tab or an update."""

import base64
import hashlib
import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.devices import PATIENCE_MS, PHONE, find_chromium, watch_pages
from tests.browser.looking import button, close_sheet, from_menu, look
from tests.browser.on_device import (
    NO_SIGNAL,
    before_visit,
    deal,
    empty_caches,
    put_rooms,
    python_worker,
    restore,
    stored,
    table,
    visit,
)
from tests.browser.playing import make_move, play_one_move, play_to_the_hat, room_of
from tests.browser.remembered import entries, put
from tests.serving import wait_for

RELEASED = Path(__file__).parent / "released/device-1.json"
# Long enough that a few moves never end it.
FULL_GAME = {}


def play_on(page):
    """One move, and then the table when it next asks for one."""
    play_one_move(page)
    return table(page)


def assert_log_is_whole(page):
    tables = stored(page)
    (room,), log = tables["rooms"], tables["log"]
    assert [row["version"] for row in log] == list(range(1, room["version"] + 1))


def test_the_game_comes_back_after_a_killed_worker_and_a_closed_tab(device, files):
    page = visit(device, files, FULL_GAME)
    files.stop()
    page.evaluate("() => { navigator.storage.persist = async () => { window.asked = true } }")
    deal(page)
    assert page.evaluate("window.asked"), "it did not ask for lasting storage"
    with page.expect_event("worker", lambda worker: "python" in worker.url):
        python_worker(page).evaluate("setTimeout(close)")
    # This move is made while there is no worker to take it.
    before = play_on(page)

    again = page.context.new_page()
    page.close()
    # With a worker that never starts, all that can be drawn is what the page remembers.
    again.add_init_script("if (!sessionStorage.started) Worker.prototype.postMessage = () => {}")
    again.goto(files.url)
    assert table(again) == before
    again.evaluate("sessionStorage.started = true")
    put(again, "device", "last_state", None)
    again.reload()
    assert table(again) == before
    assert_log_is_whole(again)


def test_two_tabs_play_one_game_and_neither_overwrites_the_other(device, files):
    one = visit(device, files)
    deal(one)
    two = one.context.new_page()
    two.goto(one.url)
    assert table(two) == table(one)
    play_to_the_hat(one, two)
    assert len({page.locator("#table-idiot").inner_text() for page in (one, two)}) == 1
    assert_log_is_whole(one)

    # A tab that has heard nothing, as after being frozen, is still refused an old version.
    python_worker(one).evaluate("BroadcastChannel.prototype.postMessage = () => {}")
    button(one, "deal-again").click()
    dealt = table(one)
    button(two, "deal-again").click()
    assert table(two) == dealt == table(one)
    assert_log_is_whole(one)


def test_when_storage_is_full_play_goes_on_and_is_saved_once_there_is_space(device, files):
    # Chromium remembers how much space it had, so the limit is set before anything is saved.
    page = before_visit(device, files, service_workers="block")
    put_rooms(page)
    tools, origin = page.context.new_cdp_session(page), page.evaluate("origin")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(files.url)
    expect(page.locator("dialog")).to_contain_text("This device is full")
    look(page, "site-storage-full", (PHONE,))
    button(page, "not-saving.play-on").click()
    button(page, "play").click()
    make_move(page, "ready")
    table(page)
    assert stored(page)["rooms"] == []
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    wait_for(lambda: stored(page)["rooms"] and entries(page, "tables"))
    play_on(page)

    # Now with part of the game saved. Chromium remembers that it had space, so the error is staged.
    saved = stored(page)["rooms"]
    python_worker(page).evaluate(
        """() => {
            self.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = () => {
                throw new DOMException("", "QuotaExceededError");
            };
        }"""
    )
    play_one_move(page)
    button(page, "not-saving.play-on").click()
    before = play_on(page)
    play_on(page)
    button(page, "undo").click()
    expect(page.locator(".table")).to_have_attribute("data-moves", before[0])
    assert table(page) == before
    assert stored(page)["rooms"] == saved

    python_worker(page).evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    wait_for(lambda: stored(page)["rooms"] != saved)
    before = play_on(page)
    put(page, "device", "last_state", None)
    page.reload()
    assert table(page) == before
    assert_log_is_whole(page)


def test_where_the_browser_blocks_storage_a_game_is_still_played(browser, files, tmp_path):
    (tmp_path / "Default").mkdir()
    no_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(no_site_data))
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=find_chromium(whole=True), reduced_motion="reduce", locale="en-GB"
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        watch_pages(context)
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        page = context.new_page()
        page.goto(files.url)
        expect(page.locator("dialog")).to_contain_text("isn’t letting the game")
        button(page, "not-saving.play-on").click()
        button(page, "play").click()
        make_move(page, "ready")
        play_on(page)
        assert errors == []


def next_version(site, folder):
    """The same site with a mark on its page, as a later build would list it."""
    shutil.copytree(site, folder)
    old = (site / "index.html").read_bytes()
    new = old.replace(b"<body", b'<body data-version="2"')
    (folder / "index.html").write_bytes(new)
    listing = (site / "sw.js").read_text()
    for digest in (
        lambda page: hashlib.md5(page).hexdigest(),
        lambda page: base64.b64encode(hashlib.sha256(page).digest()).decode(),
    ):
        assert digest(old) in listing
        listing = listing.replace(digest(old), digest(new))
    (folder / "sw.js").write_text(listing)
    return folder


def look_for_update(page):
    """How the installing of a new version ends."""
    return page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            // The browser also looks by itself, and may have got there first.
            const worker = registration.installing ?? registration.waiting;
            while (worker.state === "installing")
                await new Promise((changed) => { worker.onstatechange = changed; });
            return worker.state;
        }"""
    )


def test_an_update_installs_whole_never_in_mid_game_and_keeps_the_game(device, files, tmp_path):
    playing = visit(device, files, FULL_GAME)
    home = playing.context.new_page()
    home.goto(files.url)
    deal(playing)
    site, files.folder = files.folder, next_version(files.folder, tmp_path / "next")

    files.replaced["index.html"] = (site / "index.html").read_bytes()
    assert look_for_update(playing) == "redundant", "half of a new version was installed"
    del files.replaced["index.html"]
    assert look_for_update(playing) == "installed"
    files.stop()

    button(home, "update").click()
    expect(home.locator(".toast")).to_contain_text("another tab")
    before = play_on(playing)
    assert [page.locator("[data-version]").count() for page in (playing, home)] == [0, 0]

    from_menu(playing, "go-home")
    look(playing, "site-update", (PHONE,))
    button(playing, "update").click()
    for page in (playing, home):
        page.locator('[data-version="2"]').wait_for()
    home.close()
    put(playing, "device", "last_state", None)
    playing.reload()
    playing.locator(".home-table").click()
    assert table(playing) == before


def test_an_old_version_whose_files_are_gone_gives_way_to_the_new_one(device, files, tmp_path):
    page = visit(device, files)
    files.folder = next_version(files.folder, tmp_path / "next")
    empty_caches(page)
    page.reload()
    page.locator('[data-version="2"]').wait_for()
    with page.expect_event("load"):
        button(page, "update").click()
    page.locator('[data-offline="ready"]').wait_for()
    files.stop()
    page.reload()
    deal(page)


def test_a_kept_store_of_the_first_format_opens_with_its_game_and_its_hats(device, files):
    page = device(f"{files.url}licences.txt", allow=("404", *NO_SIGNAL))
    restore(page, RELEASED)
    page.goto(files.url)
    page.locator(".table-board").wait_for(timeout=120_000)
    kept = json.loads(RELEASED.read_text(encoding="utf-8"))
    assert [room_of(page), table(page)] == [kept["tables"]["rooms"][0]["code"], kept["shown"]]
    button(page, "undo").click()
    expect(page.locator(".table")).not_to_have_attribute("data-moves", kept["shown"][0])
    from_menu(page, "board")
    expect(page.locator(".results li")).to_have_count(1)
    close_sheet(page)
    from_menu(page, "review.last")
    page.locator(".plot").wait_for()
