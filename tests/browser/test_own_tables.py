"""A device keeps every table and every finished game, and Play deals only at the player's own."""

import pytest
from playwright.sync_api import expect

from idiot.service.lesson import SCRIPT
from tests.browser.devices import DESKTOP, PHONE, at_home
from tests.browser.first_screen import (
    a_profile,
    a_result,
    expect_figures,
    go_home,
    load,
    save_profile,
    take_seat,
)
from tests.browser.looking import button, close_sheet, wait_until_drawn
from tests.browser.playing import NEARLY_OUT, action, make_move, room_of, sit_down
from tests.browser.remembered import put, saved, wait_for_results
from tests.browser.test_lesson import at_topic, follow
from tests.serving import serve, wait_for

ANN = {"name": "Ann"}
FIRST_OUT = {"seats": [{"hand": "K"}, {"hand": "3 4"}, {"hand": "5 6"}]}
# Writes ever smaller pieces to a database of its own, until not even the smallest fits.
FILL = """async () => {
    const opening = indexedDB.open("filling");
    opening.onupgradeneeded = () => opening.result.createObjectStore("all", {autoIncrement: true});
    await new Promise((resolve) => { opening.onsuccess = resolve });
    const fits = (size) => new Promise((resolve) => {
        const change = opening.result.transaction("all", "readwrite");
        change.objectStore("all").add(crypto.getRandomValues(new Uint8Array(size)));
        change.oncomplete = change.onabort = () => resolve(!change.error);
    });
    for (const size of [60_000, 4000, 100]) while (await fits(size));
}"""


def tokens(rooms):
    return {room.code: room.tokens["Ann"] for room in rooms}


def set_quota(page, **size):
    """The limit lasts as long as this connection to the browser's tools."""
    tools, origin = page.context.new_cdp_session(page), page.evaluate("origin")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, **size})


def test_a_21st_table_drops_none_and_only_the_player_forgets_one(server, device):
    rooms = [server.room_at(NEARLY_OUT, ["Ann", f"Friend {number}"]) for number in range(20)]
    page = device(server.url, stored={**ANN, "tickets": tokens(rooms)})
    button(page, "play").click()
    action(page, "ready").wait_for()
    go_home(page)
    page.reload()
    button(page, "your-tables.all", count=20).click()
    expect(page.locator(".home-table")).to_have_count(21)
    page.get_by_role("button", name="With Friend 0 Your turn!").click()
    make_move(page, "K")
    wait_for_results(page)

    go_home(page)
    button(page, "your-tables.all", count=20).click()
    button(page, "forget-table.which", name="With Friend 0").click()
    button(page, "forget-table").click()
    expect(page.locator(".home-table")).to_have_count(20)
    wait_for(lambda: rooms[0].code not in saved(page, "tables"))
    expect_figures(page, "Friends 1 0 1 1")


def test_an_empty_table_is_used_again_until_someone_has_come_to_it(server, device):
    page = device(server.url, stored=ANN)

    def gather():
        button(page, "play-with-friends").click()
        page.locator(".lobby").wait_for()
        code = room_of(page)
        go_home(page)
        return code

    first = gather()
    assert gather() == first
    server.join(first, "Ben")
    assert gather() != first


def test_play_never_deals_at_a_table_that_has_had_a_guest(server, device):
    room = server.room_at(NEARLY_OUT)
    page = sit_down(device, server, room, stored=ANN)
    make_move(page, "K")
    go_home(page)
    expect(page.locator(".home-table b")).to_have_text("Your table")
    server.join(room.code, "Ben").ask("leave")
    button(page, "play").click()
    action(page, "ready").wait_for()
    assert room_of(page) != room.code
    assert server.connect(room.code).room["game"] == 1


def test_a_real_game_after_the_guided_one_asks_before_it_ends_your_own(server, device):
    room, last = server.room_at(NEARLY_OUT), SCRIPT[-1].topic
    page = at_topic(
        device, server, last, stored={"tickets": tokens([room]), "own-table": room.code}
    )
    page.clock.install()
    follow(page, last)
    button(page, "lesson-end.play").click()
    button(page, "unfinished.carry-on").click()
    make_move(page, "K")
    assert room_of(page) == room.code


def test_the_first_screen_shows_the_bots_of_your_table(server, device):
    page = device(server.url, stored={"bot-count": 1, "bot-level": "tactician"})
    button(page, "play").click()
    seat = take_seat(server, page)
    seat.do("set_bot", player=seat.room["seats"][1], bot="lowest")
    for _ in range(2):
        seat.do("add_bot", bot="lowest")
    wait_for(lambda: saved(page)["bots"] == ["lowest"] * 3)
    go_home(page)
    expect(page.locator(".home-opponent")).to_contain_text("Dewi +2 Easy")


def test_a_game_counts_when_you_go_out_and_then_go_home(device, tmp_path):
    with serve(tmp_path, bot_delay=1000) as server:
        room = server.room_at(FIRST_OUT, ["Ann", "bot:lowest", "bot:lowest"])
        page = sit_down(device, server, room)
        make_move(page, "K")
        button(page, "skip-to-end").wait_for()
        go_home(page)
        expect_figures(page, "Easy 1 0 1 1")
        page.close()


def test_a_game_counts_when_the_phone_sleeps_through_its_ending_and_the_next_deal(server, device):
    room = server.room_at(NEARLY_OUT, ["Ben", "Ann"])
    page = sit_down(device, server, room)
    asleep = page.context.new_page()
    page.close()
    ben = server.connect(room.code, room.tokens["Ben"])
    ben.move("K")
    ben.do("add_bot", bot="lowest")
    ben.do("start")
    asleep.goto(f"{server.url}#{room.code}")
    go_home(asleep)
    expect_figures(asleep, "Friends 1 1 0 0")


def test_a_game_counts_for_the_weakest_level_and_with_help_for_no_streak(server, device):
    room = server.room_at(NEARLY_OUT, ["Ann", "bot:beginner"])
    page = sit_down(device, server, room)
    seat = take_seat(server, page)
    seat.do("set_bot", player=seat.room["seats"][1], bot="expert")
    server.post(f"api/rooms/{room.code}/hint", token=seat.token)
    make_move(page, "K")
    go_home(page)
    expect_figures(page, "Beginner 1 0 0 0")


def test_with_storage_full_a_file_is_refused_and_a_result_waits_for_space(server, device):
    room = server.room_at(NEARLY_OUT)
    page = device(f"{server.url}health", stored={**ANN, "tickets": tokens([room])}, allow=["404"])
    # Chromium remembers how much space it had, so the limit is set before anything is saved.
    set_quota(page, quotaSize=500_000)
    page.goto(f"{server.url}#{room.code}")
    wait_for(lambda: saved(page, "tables").get(room.code, {}).get("status"))
    page.evaluate(FILL)
    make_move(page, "K")
    expect(page.locator("dialog")).to_contain_text("This device is full")
    button(page, "not-saving.play-on").click()
    go_home(page)
    button(page, "profile").click()
    load(page, a_profile("Ann", [a_result(1)]))
    button(page, "whose-file.merge", name="Ann").click()
    expect(page.get_by_role("alert")).to_contain_text("too full to load that file")
    close_sheet(page)
    expect_figures(page, "Easy 1 0 1 1")
    assert saved(page, "results/first") == {}

    page.goto("about:blank")
    page.goto(server.url)
    button(page, "not-saving.play-on").click()
    set_quota(page, quotaSize=100_000_000)
    assert [result["id"] for result in wait_for_results(page)] == [f"{room.code}-1"]
    expect(page.get_by_text("This device is full")).to_have_count(0)


@pytest.mark.parametrize("promised", [True, False])
def test_the_player_is_told_once_if_hats_may_be_lost(server, device, promised):
    # Over plain HTTP, a browser cannot be asked to promise.
    url = server.url if promised else at_home(server.url)
    page = device(f"{url}health", stored={**ANN, "results": [a_result(1)]}, allow=["404"])
    if promised:
        page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page.goto(url)
    note = page.get_by_text("might delete your games and hats")
    if promised:
        page.wait_for_function("() => window.asked")
    else:
        expect(note).to_be_visible()
        assert b"EARLY-1" in save_profile(page)
        wait_for(lambda: saved(page, "device").get("told_of_loss"))
        page.reload()
    expect_figures(page, "Beginner 1 0 1 1")
    expect(note).to_have_count(0)


@pytest.mark.parametrize("size", [PHONE, (412, 915), DESKTOP], ids=str)
def test_play_stays_where_it_is_when_the_tables_answer_late(server, device, size):
    rooms = [server.room_at(NEARLY_OUT, ["Ann", other]) for other in ("Ben", "bot:lowest")]
    stored = {**ANN, "tickets": tokens(rooms), "own-table": rooms[1].code}
    page = device(f"{server.url}health", size, stored=stored, allow=["404"])
    # This game ended while the page was closed, so its result and the note on storage come late.
    server.connect(rooms[0].code, rooms[0].tokens["Ann"]).move("K")
    page.add_init_script(
        """const [ask, answered] = [fetch, new Promise((resolve) => { window.answer = resolve })];
        fetch = async (url, how) => (url.endsWith("/status") && await answered, ask(url, how));"""
    )
    page.goto(server.url)
    expect(page.locator(".home-table").first).to_contain_text("Your table")
    wait_until_drawn(page)
    before = button(page, "play").bounding_box()
    page.evaluate("answer()")
    expect(page.locator(".home-table small")).to_have_text(["Your turn!", "Ready for another game"])
    button(page, "may-be-lost.ok").wait_for()
    assert button(page, "play").bounding_box() == before


def test_a_table_that_cannot_be_read_hides_no_other_and_is_left_as_it_is(server, device):
    room = server.room_at(NEARLY_OUT)
    page = sit_down(device, server, room)
    put(page, "tables", "BCDFGH", {"key": "BCDFGH", "purpose": "from a later release"})
    before = saved(page, "tables")["BCDFGH"]
    page.reload()
    make_move(page, "K")
    go_home(page)
    expect_figures(page, "Easy 1 0 1 1")
    expect(page.locator(".home-table")).to_have_count(1)
    assert saved(page, "tables")["BCDFGH"] == before
