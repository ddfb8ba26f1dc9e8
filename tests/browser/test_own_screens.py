"""The screens for people, tables and shared deals, at every size and in both languages."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE, SMALL_PHONES
from tests.browser.first_screen import (
    FEW_TURNS,
    a_profile,
    a_result,
    add_bots,
    go_home,
    load,
    play_out,
    shared_by,
    type_name,
)
from tests.browser.looking import ENGLISH, NAMES, WELSH, button, close_sheet, look, words
from tests.browser.playing import NEARLY_OUT, make_move, sit_down
from tests.browser.remembered import put_entries

SIZES = (PHONE, *SMALL_PHONES, DESKTOP)
both_languages = pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])


@both_languages
def test_the_first_screen_of_a_family(server, device, visitor):
    rooms = [server.room_at(NEARLY_OUT, ["Ann", name]) for name in (*NAMES[1:3], "bot:lowest")]
    tokens = {room.code: room.tokens["Ann"] for room in rooms}
    days = [
        a_result(n, daily=f"2027-03-{n:02}", place=1 + n % 2, late=n == 9) for n in range(9, 14)
    ]
    results = [*days, a_result(20, helped=True), a_result(21, challenge=True)]
    stored = {"name": "Ann", "face": "owl", "tickets": tokens, "results": results}
    page = device(server.url, stored=stored, **visitor)
    page.clock.set_fixed_time("2027-03-14T12:00")
    expect(page.locator(".home-table.yours")).to_have_count(3)
    look(page, "home-one")
    page.locator(".home-table-row .round").last.click()
    look(page, "forget-table", SMALL_PHONES[1:])
    close_sheet(page)

    family = {
        "first": None,
        "b": ("Gwenllian", "fox"),
        "c": ("Taid", "bear"),
        "d": (NAMES[1], None),
    }
    added = [{"folder": "people", "name": id, "value": n} for n, id in enumerate(family)]
    for id, choices in list(family.items())[1:]:
        for name, value in zip(("name", "face"), choices, strict=True):
            added.append({"folder": f"choices/{id}", "name": name, "value": value})
    put_entries(page, added)
    page.reload()
    look(page, "home-four")
    type_name(page, NAMES[2])
    look(page, "new-name", SIZES)
    button(page, "close").click()
    look(page, "you", SIZES)
    close_sheet(page)
    button(page, "daily").click()
    page.locator(".calendar").wait_for()
    look(page, "calendar", SIZES)
    close_sheet(page)
    button(page, "profile").click()
    page.locator(".figures").wait_for()
    look(page, "results", SIZES)
    page.get_by_text(words(page)("household")).click()
    button(page, "delete-person").scroll_into_view_if_needed()
    look(page, "household", [PHONE])
    load(page, a_profile("Taid", results))
    button(page, "whose-file.new").wait_for()
    look(page, "whose-file", SIZES)
    page.reload()
    page.locator(".people button").last.click()
    button(page, "lesson.offer").wait_for()
    look(page, "home-four-newcomer", SMALL_PHONES)


@both_languages
def test_the_endings_alone_and_of_a_deal_from_a_link(server, device, visitor):
    seats = [{"hand": "K"}, {"hand": "3 4"}]
    room = server.room_at({"seats": seats}, ["Ann", "bot:beginner"])
    stored = {**FEW_TURNS, "name": NAMES[1], "results": [a_result(1), a_result(2)]}
    page = sit_down(device, server, room, stored=stored, **visitor)
    make_move(page, "K")
    page.locator(".progress").wait_for()
    look(page, "ending-alone")
    go_home(page)
    add_bots(page, 3)
    button(page, "play").click()
    play_out(server, page)
    page.goto(shared_by(page, "challenge").split("\n")[1])
    page.locator("dialog .scores").wait_for()
    look(page, "deal-link", SIZES)
    button(page, "challenge.again").click()
    play_out(server, page)
    expect(page.locator(".scores dt")).to_have_count(2)
    look(page, "ending-challenge")
