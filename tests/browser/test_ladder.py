"""Climbing the ladder from the first screen, and the characters at the table."""

import re

import pytest
from playwright.sync_api import expect

from idiot.bots import LADDER
from tests.browser.devices import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONES
from tests.browser.first_screen import a_result, add_bots, go_home, open_ladder, take_seat
from tests.browser.looking import ENGLISH, WELSH, button, close_sheet, from_menu, look, words
from tests.browser.playing import NEARLY_OUT, action, make_move, sit_down
from tests.browser.remembered import put_entries
from tests.serving import serve

SIZES = (PHONE, *SMALL_PHONES, DESKTOP)
both_languages = pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])


def wins(count, level="beginner"):
    return [a_result(number, bots=[None, level]) for number in range(count)]


def back_of_the_stock(page):
    return page.locator(".table-board .art-back").first.get_attribute("src")


@both_languages
def test_a_fourth_star_wins_a_card_back_and_brings_the_next_opponent(server, device, visitor):
    room = server.room_at(NEARLY_OUT, ["Ann", "bot:beginner"])
    page = sit_down(device, server, room, stored={"name": "Ann", "results": wins(3)}, **visitor)
    say, plain = words(page), back_of_the_stock(page)
    make_move(page, "K")
    expect(page.locator(".table-verdict h2")).to_contain_text(say("escaped.first"))
    expect(page.locator(".step-up")).to_contain_text(say("climb.beaten", name="Rufus"))
    labels = [say(label) for label in ("deal-again", "review", "challenge")]
    expect(page.locator(".ending button")).to_have_text(labels)
    look(page, "step-up", SIZES)
    won = page.locator(".step-up img").get_attribute("src")

    button(page, "deal-again").click()
    action(page, "ready").wait_for()
    assert back_of_the_stock(page) == won != plain
    idris = take_seat(server, page).room["players"][1]
    assert [idris[key] for key in ("name", "bot", "hat", "losses")] == ["Idris", "burner", None, 0]

    go_home(page)
    page.reload()
    expect(page.locator(".home-opponent")).to_contain_text("Idris")
    open_ladder(page)
    look(page, "ladder", SMALL_PHONES)
    page.get_by_role("radio", name=say("card-back.plain"), exact=True).check()
    close_sheet(page)
    page.locator(".home-table").click()
    assert back_of_the_stock(page) == plain


_HOLD_RESULTS = """
const getAll = IDBObjectStore.prototype.getAll;
IDBObjectStore.prototype.getAll = function (...given) {
    const request = getAll.apply(this, given);
    if (this.name !== "games") return request;
    const released = new Promise((resolve) => { window.releaseResults = resolve });
    request.addEventListener("success", (event) => {
        event.stopImmediatePropagation();
        released.then(() => request.dispatchEvent(new Event("success")));
    }, {once: true});
    return request;
};
"""


def test_the_first_screen_does_not_wait_for_the_results_but_goes_by_them(server, device):
    page = device(server.url, stored={"results": wins(4)})
    opponent = page.locator(".home-match:not(.loading) .home-opponent")
    expect(opponent).to_contain_text("Idris")
    page.goto(f"{server.url}health")
    later = [a_result(number, bots=[None, "hoarder"]) for number in range(4, 8)]
    put_entries(page, [{"folder": "results/first", "name": r["id"], "value": r} for r in later])
    page.add_init_script(_HOLD_RESULTS)
    page.goto(server.url)
    expect(opponent).to_contain_text("Idris")
    page.evaluate("releaseResults()")
    expect(opponent).to_contain_text("Bryn")


def test_a_game_with_a_hint_says_that_it_wins_no_star(server, device):
    room = server.room_at(NEARLY_OUT, ["Ann", "bot:beginner"])
    page = sit_down(device, server, room, stored={"results": wins(3)})
    server.post(f"api/rooms/{room.code}/hint", token=room.tokens["Ann"])
    make_move(page, "K")
    expect(page.locator(".progress")).to_contain_text("doesn’t change your stars")
    expect(page.locator(".progress .won")).to_have_count(3)
    go_home(page)
    expect(page.locator(".home-opponent")).to_contain_text("Rufus")


def test_a_players_smiley_is_the_same_in_a_past_game(server, device):
    page = sit_down(device, server, server.room_at(NEARLY_OUT))
    make_move(page, "K")
    page.locator(".progress").wait_for()
    go_home(page)
    own = page.locator(".home-you .art").inner_html()
    button(page, "profile").click()
    page.locator(".recent-games button").click()
    expect(page.locator(".replay .table-seat")).to_have_count(2)
    assert own in page.locator(".replay .table-board").inner_html()


def test_a_newcomer_can_play_any_opponent_at_once(server, device):
    page = device(server.url)
    add_bots(page, 1)
    open_ladder(page)
    expect(page.get_by_role("radio")).to_have_count(len(LADDER))
    page.get_by_role("radio", name=re.compile("^Olwen")).check()
    button(page, "play").click()
    seated = [(each["name"], each["bot"]) for each in take_seat(server, page).room["players"]]
    assert seated == [("Player", None), ("Olwen", "counter"), ("Ffion", "counter")]


@both_languages
def test_the_first_screen_fits_a_short_phone_with_a_table_on_it(server, device, visitor):
    room = server.room_at(NEARLY_OUT)
    stored = {
        "name": "Ann",
        "tickets": {room.code: room.tokens["Ann"]},
        "results": wins(4, "dozer"),
    }
    page = device(server.url, (375, 553), stored=stored, **visitor)
    expect(page.locator(".home-opponent")).to_contain_text("Olwen")
    look(page, "home-returning", SMALL_PHONES)
    links = page.locator(".home-links").bounding_box()
    assert links["y"] + links["height"] <= 553


def test_a_bot_reacts_where_its_name_was_unless_that_is_turned_off(device, tmp_path):
    position = {"seats": [{"hand": "10 4 5"}, {"hand": "3 4", "up": "K Q J"}], "pile": "5 6"}
    with serve(tmp_path, bot_delay=1000) as server:
        page = sit_down(device, server, server.room_at({**position, "stock": "7"}))
        name, face = page.locator(".table-name").first, page.locator(".table-face .art").first
        calm = face.inner_html()
        make_move(page, "10")
        expect(name).to_have_text("Nice burn!")
        assert face.inner_html() != calm
        look(page, "remark", SIZES)
        from_menu(page, "preferences")
        page.get_by_role("switch", name="Opponents react").uncheck()
        expect(name).to_have_text("Dewi")
        assert face.inner_html() == calm
        page.close()


def test_a_player_who_is_out_is_told_so_beside_the_way_to_the_end(device, tmp_path):
    position = {"seats": [{"hand": "K"}, {"hand": "3 4"}, {"hand": "5 6"}]}
    with serve(tmp_path, bot_delay=1000) as server:
        room = server.room_at(position, ["Ann", "bot:lowest", "bot:expert"])
        page = sit_down(device, server, room, **WELSH)
        make_move(page, "K")
        told = [words(page)(message) for message in ("safe-now", "skip-to-end")]
        expect(page.locator(".table-actions > *")).to_have_text(told)
        look(page, "out-and-safe", (*SIZES, SIDEWAYS))
        page.close()


def test_the_first_screen_leads_to_the_puzzles(server, device):
    page = device(server.url)
    for message, address in ("home-puzzle", "#puzzle"), ("home-learn", "#learn"):
        button(page, message).click()
        expect(page).to_have_url(re.compile(address))
        page.go_back()
