"""The faults of iPhones and iPads, staged in Chromium as their makers describe them."""

import json
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.devices import PHONE
from tests.browser.first_screen import go_home, shown_name, type_name
from tests.browser.looking import button, look
from tests.browser.on_device import before_visit, deal, python_worker, table, visit
from tests.browser.playing import play_a_move, play_one_move
from tests.browser.remembered import saved
from tests.browser.test_puzzles import says, solve_by_hints
from tests.serving import wait_for

FULL_GAME = {}
AS_A_MAC = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
)
LOSE_STORAGE = """() => {
    IDBDatabase.prototype.transaction = () => {
        throw new DOMException("The database connection is closing.", "InvalidStateError");
    };
    const {open} = IDBFactory.prototype;
    IDBFactory.prototype.open = () => {
        const request = open.call(indexedDB, "lost");
        request.addEventListener("upgradeneeded", (event) => {
            event.stopImmediatePropagation();
            request.transaction.abort();
        });
        const value = new DOMException("Connection to the server lost.", "UnknownError");
        return Object.defineProperty(request, "error", {value});
    };
}"""
# It notes every count of moves that the table shows.
WATCH_MOVES = """new MutationObserver(() => {
    localStorage.shown = document.querySelector(".table")?.dataset.moves ?? localStorage.shown;
}).observe(document.body, {subtree: true, attributes: true, childList: true})"""
# The bytes of every wasm-gc instruction begin with 0xfb. Pyodide's modules that use it are small.
CRASH_ON_WASM_GC = """{
    const checked = (bytes) => {
        if (bytes.length < 1000 && bytes.includes(0xfb)) postMessage(
            {type: "failed", fault: "device_stopped"});
        return bytes;
    };
    const {compile} = WebAssembly;
    WebAssembly.compile = (bytes) => compile(checked(bytes));
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct: (Module, [bytes]) => new Module(checked(bytes)),
    });
}"""
# The wake lock and the share sheet only note what they are asked.
HOME_SCREEN_APP = """
    navigator.standalone = true;
    window.locks = [];
    navigator.wakeLock.request = async () => {
        const lock = {released: false, release: () => { lock.released = true; }};
        return locks.push(lock), lock;
    };
    navigator.canShare = () => true;
    navigator.share = async ({files: [file]}) => {
        if (window.tooLate) throw new DOMException("", "NotAllowedError");
        window.shared = [file.name, await file.text()];
    };"""


def test_when_storage_is_lost_the_page_reloads_with_all_that_it_has_shown(device, files):
    page = visit(device, files, FULL_GAME)
    files.stop()
    deal(page)
    play_one_move(page)
    before = table(page)
    page.evaluate(WATCH_MOVES)
    # Newer Safaris bring the page's link back, but not the worker's.
    python_worker(page).evaluate(LOSE_STORAGE)
    # The reload may come while the table is being looked at after the tap.
    with page.expect_event("load"), suppress(Error):
        play_a_move(page)
    assert table(page) == before
    assert page.evaluate("localStorage.shown") == before[0]

    go_home(page)
    page.evaluate(LOSE_STORAGE)
    with page.expect_event("load"):
        type_name(page, "Ann")
    expect(shown_name(page)).to_have_text("Ann")
    wait_for(lambda: saved(page).get("name") == "Ann")
    assert page.evaluate("history.state.carried") is None


def test_a_lesson_whose_last_move_meets_the_loss_comes_back_solved(device, server):
    page = device(f"{server.url}#puzzle/leading")
    says(page, "learn-leading.text")
    page.evaluate(LOSE_STORAGE)
    with page.expect_event("load"), suppress(Error):
        solve_by_hints(page)
    says(page, "puzzle-met")
    expect(page.locator(".toast")).to_contain_text("The game had to reload")
    wait_for(lambda: saved(page).get("solved") == ["leading"])


def test_when_reloading_does_not_help_it_stops_and_the_player_is_told(device, server):
    page, starts = device(server.url), []
    page.expose_function("started", lambda: starts.append(1))
    page.add_init_script(f"started(); ({LOSE_STORAGE})()")
    page.reload(wait_until="commit")
    expect(page.locator("dialog")).to_contain_text("isn’t being saved")
    button(page, "not-saving.play-on").click()
    deal(page)
    assert len(starts) == 3


def test_an_ipad_app_starts_without_wasm_gc_stays_awake_and_shares_its_files(device, files):
    [script] = files.folder.glob("assets/python.worker-*.js")
    files.replaced[f"assets/{script.name}"] = CRASH_ON_WASM_GC.encode() + script.read_bytes()
    page = before_visit(device, files, user_agent=AS_A_MAC, service_workers="block")
    page.add_init_script(HOME_SCREEN_APP)
    downloads = []
    page.on("download", downloads.append)
    page.goto(files.url)
    deal(page)
    assert page.evaluate("locks.map((lock) => lock.released)") == [False]
    go_home(page)
    page.wait_for_function("locks.every((lock) => lock.released)")

    button(page, "profile").click()
    button(page, "profile-file.save").click()
    name, text = page.wait_for_function("window.shared").json_value()
    assert name == "idiot-profile.json"
    assert "version" in json.loads(text)

    page.evaluate("window.shared = null; window.tooLate = true")
    button(page, "profile-file.save").click()
    button(page, "file-ready").wait_for()
    look(page, "file-ready", (PHONE,))
    page.evaluate("window.tooLate = false")
    button(page, "file-ready").click()
    assert page.wait_for_function("window.shared").json_value()[0] == name
    expect(page.locator("dialog[open]")).to_have_count(1)
    assert downloads == []


def test_an_app_with_no_working_wake_lock_plays_its_video_with_no_signal(device, files):
    page = visit(device, files, {"keep-awake": True})
    files.stop()
    page.add_init_script(f"{HOME_SCREEN_APP} delete window.Iterator;")
    page.reload()
    deal(page)
    page.wait_for_function("document.querySelector('video.awake')?.currentTime")
    assert page.evaluate("locks") == []
