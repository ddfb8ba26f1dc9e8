"""Whole games against bots, from the first screen to the hat."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE
from tests.browser.first_screen import add_bots, choose_level, type_name
from tests.browser.looking import button, close_sheet, from_menu, words
from tests.browser.playing import (
    action,
    cards,
    make_move,
    moves_made,
    next_control,
    play_some_moves,
    play_to_the_hat,
    play_until,
    room_of,
    sit_down,
    skip_to_the_last_cards,
    tap_again,
)
from tests.databases import execute
from tests.serving import ServerProcess, serve

STOP_SAVING = "CREATE TRIGGER stop BEFORE INSERT ON log BEGIN SELECT * FROM missing; END"


def hand(page):
    return page.locator("button.table-held").evaluate_all("all => all.map((b) => b.dataset.key)")


@pytest.mark.parametrize(("size", "motion"), [(PHONE, False), (DESKTOP, True)], ids=str)
def test_a_game_to_the_hat_which_is_worn_through_the_next(server, device, size, motion):
    page = device(server.url, size, motion=motion)
    type_name(page, "Ann")
    button(page, "play").click()
    seats = page.locator(".table-seat")
    expect(seats.filter(has_text="This is a bot.")).to_have_count(1)
    if motion:
        play_some_moves(15, page)
        skip_to_the_last_cards(server.url, page)
    play_to_the_hat(page)
    idiot = page.locator("#table-idiot").inner_text().removesuffix(" is the idiot!")
    button(page, "deal-again").click()
    expect(seats.filter(has_text="Wearing the hat.")).to_contain_text(idiot)


@pytest.mark.parametrize("preset", ["Pub", "Vändtia"])
def test_a_preset_to_the_end(server, device, preset):
    page = device(server.url)
    page.get_by_role("button", name="Rules: Classic").click()
    page.get_by_role("radio", name=re.compile(f"^{preset}(?! with)")).check()
    button(page, "use-rules").click()
    page.get_by_role("button", name=f"Rules: {preset}").wait_for()
    button(page, "play").click()
    page.locator(".table-board").wait_for()
    play_to_the_hat(page)
    room = server.connect(room_of(page)).room
    assert (room["preset"], len(room["board"])) == (preset.lower().replace("ä", "a"), 1)


def test_a_game_by_keyboard_alone(server, device):
    page = device(server.url, DESKTOP)

    def reach(control):
        """Tab to it or, among one's own cards, go round with the arrows."""
        page.wait_for_function("() => document.querySelector('.table')?.dataset.busy !== 'true'")
        for _ in range(60):
            key = control.evaluate(
                """(wanted) => {
                    const here = document.activeElement;
                    if (here === wanted) return "Enter";
                    if (!wanted.isConnected) return "";
                    const ahead = here.compareDocumentPosition(wanted) & 4;
                    if (wanted.closest(".table-own")?.contains(here))
                        return ahead ? "ArrowRight" : "ArrowLeft";
                    return ahead ? "Tab" : "Shift+Tab";
                }"""
            )
            if key:
                page.keyboard.press(key)
            if key in ("Enter", ""):
                return
        pytest.fail(f"the keyboard cannot reach {control.inner_text()}")

    reach(page.get_by_role("button", name="Play", exact=True).element_handle())
    while control := next_control(page):
        reach(control)
    expect(page.locator("#table-outcome")).to_be_focused()
    reach(button(page, "deal-again").element_handle())
    expect(page.locator(".table")).to_have_attribute("data-phase", "swap")


def test_the_game_comes_back_after_a_reload_and_after_a_restart(tmp_path, device):
    with ServerProcess(tmp_path) as server:
        page = device(server.url, allow=["WebSocket"])
        button(page, "play").click()
        play_until(lambda: moves_made(page) > 12, page)
        next_control(page)
        before = moves_made(page), hand(page)
        page.reload()
        next_control(page)
        assert (moves_made(page), hand(page)) == before

        server.kill()
        expect(page.locator(".offline")).to_have_text("No connection. Trying again…")
        server.start()
        # `idiot` opens a new tab, at the bare address.
        tab = page.context.new_page()
        tab.goto(server.url)
        next_control(tab)
        assert (moves_made(tab), hand(tab)) == before
        expect(page.locator(".offline")).to_be_empty()


def test_the_page_explains_a_database_that_cannot_save_and_then_goes_on(tmp_path, device):
    with serve(tmp_path) as server:
        room = server.room_at({"seats": [{"hand": "5 9"}, {"hand": "3 4 K"}], "turn": 1})
        execute(server.database, STOP_SAVING)
        page = sit_down(device, server, room, allow=["WebSocket"])

        def it_explains_until_the_database_is_mended():
            expect(page.locator(".offline")).to_contain_text("can’t save just now")
            execute(server.database, "DROP TRIGGER stop")
            expect(page.locator(".offline")).to_be_empty()

        it_explains_until_the_database_is_mended()
        execute(server.database, STOP_SAVING)
        cards(page, "5").click()
        action(page, "play").click()
        it_explains_until_the_database_is_mended()
        expect(cards(page, "5")).to_have_count(0)


def test_the_first_screen_remembers(server, device):
    page = device(server.url)
    expect(page.locator(".home-opponent")).to_contain_text("Beginner")
    type_name(page, "Siân")
    add_bots(page, 2)
    choose_level(page, "Medium")
    page.reload()
    button(page, "play").click()
    page.locator(".table-board").wait_for()
    players = server.connect(room_of(page)).room["players"]
    assert [player["bot"] or player["name"] for player in players] == ["Siân", *["tactician"] * 3]


def test_the_browsers_language_and_the_switch(server, device):
    position = {"seats": [{"hand": "3"}, {"hand": "4"}], "pile": "5 K"}
    page = sit_down(device, server, server.room_at(position), locale="cy-GB")
    expect(action(page, "pickup")).to_have_text("Codi 2 gerdyn")
    from_menu(page, "preferences")
    page.get_by_role("radio", name="English").click()
    expect(action(page, "pickup")).to_have_text("Pick up 2 cards")
    page.reload()
    expect(action(page, "pickup")).to_have_text("Pick up 2 cards")
    assert page.locator("html").get_attribute("lang") == "en"


def test_undo_takes_back_the_bots_answer_too(server, device):
    seats = [{"hand": "4S 9S K"}, {"hand": "5 6 7"}]
    page = sit_down(device, server, server.room_at({"seats": seats}))
    before = hand(page)
    make_move(page, "4")
    expect(page.locator(".table-need")).to_have_text("5 or higher")
    button(page, "undo").click()
    expect(page.locator(".table-need")).to_have_text("Anything goes")
    assert hand(page) == before
    toast = page.get_by_text("Your move was taken back.")
    assert toast.bounding_box()["y"] >= 44, "it hides the Undo button"


def log_lines(page):
    button(page, "table-log").click()
    return page.locator(".table-log li")


def expect_log(page, *lines):
    expect(log_lines(page)).to_have_text([re.compile(line) for line in lines])
    close_sheet(page)


def test_the_log_is_the_game_as_it_stands_through_undo_redo_and_reloads(server, device):
    seats = [{"hand": "4 9 K"}, {"hand": "5 Q 7"}]
    page = sit_down(device, server, server.room_at({"seats": seats}))
    make_move(page, "4")
    make_move(page, "9")
    expect(page.locator(".table-need")).to_have_text("Q or higher")
    page.reload()
    button(page, "undo").click()
    expect_log(page, "Ann plays a 4", "plays a 5")
    page.reload()
    expect_log(page, "Ann plays a 4", "plays a 5")
    button(page, "redo").click()
    expect_log(page, "Ann plays a 4", "plays a 5", "Ann plays a 9", "plays a queen")


def test_undoing_a_swap_keeps_earlier_ones_and_a_double_tap_takes_back_one(server, device):
    seats = [{"hand": "K A 5", "up": "3 4 7"}, {"hand": "6", "up": "A", "ready": True}]
    page = sit_down(device, server, server.room_at({"seats": seats, "phase": "swap"}))
    make_move(page, "swap K 3")
    make_move(page, "swap A 4")
    tap_again(page, button(page, "undo"), then=cards(page, "A", "hand"))
    expect(button(page, "redo")).to_have_attribute("aria-disabled", "false")
    expect_log(page, "Ann puts a king face up")


def test_a_reload_keeps_a_long_log(server, device):
    seats = [{"hand": "3", "up": "4"}, {"hand": "6", "up": "A"}]
    room = server.room_at({"seats": seats, "phase": "swap"}, ["Ann", "Ben"])
    ben = server.connect(room.code, room.tokens["Ben"])
    for swap in ["swap 6 A", "swap A 6"] * 35:
        ben.move(swap)
        ben.settle()
    expect(log_lines(sit_down(device, server, room))).to_have_count(70)


def test_the_settings_for_my_turn(server, device):
    room = server.room_at({"seats": [{"hand": "2 3 10 J"}, {"hand": "4"}]})
    page = sit_down(device, server, room)
    ranks = "all => all.map((card) => card.dataset.rank).join(' ')"
    assert page.locator(".table-held").evaluate_all(ranks) == "2 3 10 J"
    from_menu(page, "preferences")
    for setting in ("vibrate", "only-move", "wild-last"):
        switch = page.get_by_role("switch", name=words(page)(setting))
        expect(switch).not_to_be_checked()
        switch.check()
    assert page.locator(".table-held").evaluate_all(ranks) == "3 J 2 10"

    room = server.room_at({"seats": [{"hand": "3"}, {"hand": "K 4"}], "turn": 1}, ["Ann", "Ben"])
    page = sit_down(device, server, room, stored={"vibrate": True, "only-move": True})
    page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => buzzes++ }")
    server.connect(room.code, room.tokens["Ben"]).move("K")
    expect(cards(page, "K")).to_be_visible()
    assert page.evaluate("buzzes") == 1


def test_skipping_to_the_end_the_speed_and_starting_afresh(tmp_path, device):
    seats = [{"hand": "K"}, {"hand": "3 4 5"}, {"hand": "6 7 8"}]
    with ServerProcess(tmp_path, bot_delay=100) as server:
        room = server.room_at({"seats": seats}, ["Ann", "bot:lowest", "bot:lowest"])
        page = sit_down(device, server, room, allow=["WebSocket"])
        make_move(page, "K")
        button(page, "skip-to-end").click()
        button(page, "deal-again").click()
        page.locator(".table-board").wait_for()
        watcher = server.connect(room.code)
        button(page, "menu").click()
        page.get_by_role("radio", name="Slow").click()
        watcher.until(lambda state: state["room"]["settings"]["speed"] == "slow")
        button(page, "afresh").click()
        button(page, "afresh").click()
        watcher.until(lambda state: state["room"]["game"] == 3)
        assert len(watcher.room["board"]) == 1
