"""The site that needs no server: what a child can do with it, with and without a signal."""

import subprocess

import pytest
from playwright.sync_api import expect

from idiot import Game
from idiot.service.lesson import SCRIPT
from tests.browser import test_lesson
from tests.browser.devices import PHONE, at_home
from tests.browser.first_screen import type_name
from tests.browser.looking import WELSH, button, close_sheet, from_menu, look, words
from tests.browser.on_device import NO_SIGNAL, deal, empty_caches, stored, table, visit
from tests.browser.playing import (
    SHORT_GAME,
    action,
    make_move,
    moves_made,
    next_control,
    play_one_move,
    play_some_moves,
    play_to_the_hat,
    play_until,
    room_of,
)
from tests.browser.remembered import saved
from tests.qr_codes import read_code
from tests.serving import IDIOT, ServerProcess, wait_for
from tests.static_site import ROOT, built_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


def without_a_signal(device, files, **options):
    """The first screen, opened afresh after one visit and with its server gone."""
    first = visit(device, files, **options)
    files.stop()
    page = first.context.new_page()
    first.close()
    page.goto(f"{files.url}?from=a-chat-app")
    button(page, "play").wait_for()
    return page


def test_with_no_signal_a_game_against_hard_is_hinted_played_reviewed_and_saved(device, files):
    against_hard = SHORT_GAME | {"bot-level": "expert", "bot-count": 1}
    page = without_a_signal(device, files, stored=against_hard)
    assert [button(page, name).count() for name in ("join", "join-by-code")] == [1, 0]
    look(page, "site-home")
    deal(page)
    button(page, "hint").click()
    page.locator(".hint-move").wait_for()
    close_sheet(page)

    before = table(page)
    play_one_move(page)
    # An Undo that crosses with a bot's move is stale, and is dropped.
    next_control(page)
    button(page, "undo").click()
    expect(page.locator(".table")).to_have_attribute("data-moves", before[0])
    button(page, "menu").click()
    expect(button(page, "invite")).to_have_count(0)
    close_sheet(page)

    play_to_the_hat(page)
    assert '"bot":"expert"' in stored(page)["rooms"][0]["snapshot"]
    with page.expect_download() as download:
        from_menu(page, "save-record")
    close_sheet(page)
    game = Game.load(download.value.path())
    expect(page.locator("#table-idiot")).to_contain_text(game.names[game.idiot])
    button(page, "review").click()
    page.locator(".plot").wait_for()

    page.goto(f"{files.url}#replay")
    page.locator("input[type=file]").set_input_files(download.value.path())
    button(page, "replay.next").click()
    page.locator(".table-board").wait_for()


def test_with_no_signal_a_welsh_newcomer_finishes_the_guided_game_and_the_daily_deal(device, files):
    page = without_a_signal(device, files, **WELSH)
    look(page, "site-home", (PHONE,))
    button(page, "how-to-play").click()
    expect(page.locator("dialog")).to_contain_text(words(page)("sheet-face-down"))
    close_sheet(page)
    button(page, "lesson.offer").click()
    test_lesson.begin(page)
    for step in SCRIPT:
        test_lesson.follow(page, step.topic)
    expect(page.locator("#table-idiot")).to_contain_text("Rufus")

    page.go_back()
    button(page, "daily").click()
    button(page, "daily.play").click()
    make_move(page, "ready")
    next_control(page)


def test_two_people_pass_the_device_round_under_rules_from_a_file(device, files, tmp_path):
    page = without_a_signal(device, files, stored={})
    file = tmp_path / "ours.toml"
    file.write_text('# Règles\npreset = "palace"\nstacks = 1\n', "utf-16", newline="\r\n")
    page.get_by_role("button", name="Rules:").click()
    page.locator("dialog input[type=file]").set_input_files(file)
    expect(page.locator("dialog")).to_contain_text(words(page)("rules-loaded", name=file.name))
    button(page, "use-rules").click()
    expect(page.locator("dialog[open]")).to_have_count(0)

    type_name(page, "Ann")
    button(page, "pass-and-play").click()
    button(page, "add-person.add").wait_for()
    look(page, "site-lobby", (PHONE,))
    button(page, "add-person.add").click()
    page.locator("dialog").get_by_label("Name").fill("Ben")
    button(page, "add-person.add").click()
    button(page, "deal").click()
    holders = set()

    def pass_it_on():
        show = page.locator(".pass-device button")
        if show.count():
            holders.add(show.inner_text())
            show.click()
        return moves_made(page) > 10

    play_until(pass_it_on, page)
    assert holders == {"I’m Ann: show my cards", "I’m Ben: show my cards"}
    assert '"stacks":1' in stored(page)["rooms"][0]["snapshot"]


def test_a_download_that_breaks_says_so_and_can_be_tried_again(device, files):
    files.cut_short = ("interpreter",)
    page = device(files.url, stored=SHORT_GAME, allow=NO_SIGNAL)
    expect(page.locator("dialog")).to_contain_text("didn’t finish downloading")
    look(page, "site-download-broke", (PHONE,))
    # The break also stops the other downloads, wherever they have got to.
    stopped, files.sent = files.sent, []

    # The game itself arrives now, but not all that it needs to start again with no signal.
    files.cut_short = ("icon-512",)
    button(page, "try-again").click()
    page.get_by_role("progressbar").wait_for()
    page.get_by_text("still needs the internet").wait_for(timeout=120_000)
    files.cut_short = ()
    button(page, "try-again").click()
    page.locator('[data-offline="ready"]').wait_for()
    deal(page)
    before, since = (
        [path for path, size in sent if size == path.stat().st_size > 1_000_000]
        for sent in (stopped, files.sent)
    )
    assert len({*before, *since}) == 3
    assert len(since) == len(set(since)), "a large file was downloaded twice"


def test_a_cache_that_another_app_has_emptied_is_filled_before_the_game_is_called_ready(
    device, files
):
    page = visit(device, files)
    ready = page.locator('[data-offline="ready"]')
    empty_caches(page)
    files.cut_short = ("Lesson",)
    page.reload()
    page.get_by_text("still needs the internet").wait_for()
    assert ready.count() == 0
    button(page, "lesson.offer").click()
    expect(page.locator("dialog")).to_contain_text("Part of the game didn’t download")
    files.stop()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("dialog .toast")).to_contain_text("There is no connection")
    page.keyboard.press("Escape")
    button(page, "play").wait_for()

    files.cut_short = ()
    files.start()
    page.reload()
    ready.wait_for()
    # An app on the home screen is woken, and not loaded again.
    files.stop()
    empty_caches(page)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_text("still needs the internet").wait_for()
    files.start()
    button(page, "try-again").click()
    ready.scroll_into_view_if_needed()
    wait_for(lambda: saved(page, "device").get("told_offline"))

    files.stop()
    page.reload()
    button(page, "lesson.offer").click()
    test_lesson.begin(page)
    page.go_back()
    button(page, "play").wait_for()
    assert page.locator(".device-notes [role=status]").inner_text() == "", "it is said only once"


def test_the_site_shows_its_address_to_the_next_device(device, files):
    address = at_home(files.url)
    page = device(f"{address}?from=a-chat-app#", allow=NO_SIGNAL)
    button(page, "site-address").click()
    assert read_code(page.locator("img.pair-code").screenshot()) == address
    look(page, "site-address")


_COUNT_WORKERS = """() => {
    window.workersMade = 0;
    window.Worker = class extends Worker {
        constructor(...given) { super(...given); workersMade++; }
    };
}"""


def test_a_table_that_cannot_start_leads_home_and_a_new_signal_tries_again(device, files):
    files.cut_short = ("interpreter",)
    own = {"device-rooms": ["BCDFGH"]}
    page = device(f"{files.url}#BCDFGH", token="any", stored=own, allow=NO_SIGNAL)
    button(page, "close").click()
    page.locator(".home-match").wait_for()
    page.evaluate(_COUNT_WORKERS)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    button(page, "profile").click()
    close_sheet(page)
    assert page.evaluate("workersMade") == 0, "asking after the table began the download again"

    page.context.set_offline(True)
    with page.expect_event("worker", lambda worker: "python" in worker.url):
        page.context.set_offline(False)


def too_old(page):
    """As Safari was before 16.4, which has no SIMD."""
    page.add_init_script("WebAssembly.validate = () => false")


def test_a_browser_that_is_too_old_is_told_what_it_needs(device, files):
    page = device(f"{files.url}licences.txt", allow=["404"])
    too_old(page)
    page.goto(files.url)
    expect(page.locator("dialog")).to_contain_text("Safari 16.4, Chrome 112, Firefox 114")
    look(page, "site-too-old", (PHONE,))
    close_sheet(page)
    button(page, "play").click()
    expect(page.locator(".panel").get_by_role("alert")).to_contain_text("Safari 16.4")
    assert [path for path, _size in files.sent if path.suffix == ".bin"] == []


def test_with_a_server_games_alone_stay_on_the_device_and_friends_meet_on_it(
    device, site, tmp_path
):
    with ServerProcess(tmp_path, "--site", str(site)) as server:
        ann = visit(device, server, stored=SHORT_GAME | {"name": "Ann"})
        look(ann, "site-home-with-server", (PHONE,))
        button(ann, "play-with-friends").click()
        ann.locator(".ways-in").wait_for()
        night = room_of(ann)

        ben = device(at_home(f"{server.url}#{night}"), stored={"name": "Ben"})
        ben.locator("form [type=submit]").click()
        expect(ann.locator(".plate")).to_have_count(2)
        button(ann, "deal").click()
        action(ben, "ready").wait_for()
        assert ben.workers == [], "a guest was made to download the runtime"
        ben.close()

        old = device(f"{server.url}licences.txt", stored=SHORT_GAME, allow=["404"])
        too_old(old)
        old.goto(server.url)
        deal(old)
        assert server.http.get(f"api/rooms/{room_of(old)}").status_code == 200
        old.close()

        from_menu(ann, "go-home")
        deal(ann)
        assert [room["code"] for room in stored(ann)["rooms"]] == [room_of(ann)] != [night]
        assert server.http.get(f"api/rooms/{room_of(ann)}").status_code == 404
    ann.reload()
    play_some_moves(10, ann)


def test_a_folder_that_is_not_a_site_is_neither_emptied_nor_served(tmp_path):
    (tmp_path / "homework.txt").write_text("Mine")
    for command, said in (
        ([ROOT / "scripts/build-site"], "Give a new or an empty folder"),
        ([*IDIOT, "serve", "--port", "0", "--site"], "scripts/build-site"),
    ):
        refused = subprocess.run([*command, tmp_path], capture_output=True, text=True, timeout=60)
        assert refused.returncode != 0
        assert said in refused.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["homework.txt"]
