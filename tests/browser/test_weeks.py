"""One family's table over several weeks, with a different cast each time."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE, TV, at_home
from tests.browser.first_screen import save_profile, type_name
from tests.browser.looking import NAMES, WELSH, button, close_sheet, from_menu, look
from tests.browser.playing import action, room_of, sit_down
from tests.browser.remembered import wait_for_results
from tests.home_computer import address, home, running
from tests.serving import serve

__all__ = ["home"]

SIZES = (PHONE, (320, 568), DESKTOP)
HANDS = [{"hand": "4S 9S"}, {"hand": "5H 6H QH"}, {"hand": "7D 8D"}, {"hand": "3C JC"}]


def dealt(page):
    return page.locator(".table-seat")


def call_the_game(page):
    from_menu(page, "call-game")
    button(page, "call-game").click()
    page.locator(".table-crowning").wait_for()


def new_game(page):
    button(page, "lapsed.deal").click()
    button(page, "afresh").click()


def come_back(page, link):
    again = page.context.new_page()
    again.goto(link)
    return again


def test_only_those_who_are_there_play_and_the_board_counts_only_their_games(tmp_path, device):
    with serve(tmp_path, host_grace=0.05) as server:
        room = server.room_at({"seats": HANDS}, ["Ann", "Poo", "Cai", "bot:lowest"])
        ann, ben = (sit_down(device, server, room, name) for name in ("Ann", "Poo"))
        cai, link = sit_down(device, server, room, "Cai", **WELSH), ann.url
        call_the_game(ann)
        button(ann, "deal-again").click()
        expect(dealt(cai)).to_have_count(4)
        for page in ann, ben, cai:
            page.close()

        # Midweek, one child looks in on Sunday's unfinished game. It takes two to replace it.
        server.let_days_pass(3)
        cai = come_back(cai, link)
        expect(cai.locator(".game-note")).to_contain_text(re.compile("Ann.*Poo"))
        expect(cai.locator(".table-actions button")).to_have_count(0)
        look(cai, "lapsed", SIZES)
        ben = come_back(ben, link)
        new_game(cai)
        expect(dealt(ben)).to_have_count(3)
        for page in ben, cai:
            page.close()

        # The next Sunday Cai is missing, and Ben comes late.
        server.let_days_pass(4)
        ann = come_back(ann, link)
        expect(ann.locator(".game-note")).to_contain_text(re.compile("Poo.*Cai"))
        look(ann, "lapsed-for-the-host", SIZES)
        new_game(ann)
        action(ann, "ready").wait_for()
        ben = come_back(ben, link)
        expect(ben.get_by_text("You get a seat at the next deal.")).to_be_visible()
        call_the_game(ann)
        expect(ann.get_by_text("Of those with most cards, the next to play loses.")).to_be_visible()
        expect(ann.locator(".not-dealt-in")).to_contain_text("Cai")
        look(ann, "not-dealt-in")
        button(ann, "deal-again").click()
        expect(dealt(ben)).to_have_count(3)
        call_the_game(ann)

        from_menu(ann, "players")
        ann.locator("button.plate", has_text="Poo").click()
        ann.get_by_label("Name", exact=True).fill("Ben")
        button(ann, "rename").click()
        ann.locator("button.plate", has_text="Ben").wait_for()
        close_sheet(ann)
        button(ann, "board").click()
        button(ann, "strike.which", number=2).click()
        button(ann, "strike").click()
        expect(ann.locator(".results li")).to_have_count(2)
        ann.get_by_role("radio", name="All time").click()
        look(ann, "board-for-the-host", SIZES)
        for name, games in ("Ann", "2 games"), ("Ben", "2 games"), ("Cai", "1 game"):
            expect(ann.locator(".company li", has_text=name)).to_contain_text(games)
        expect(ann.locator("dialog")).not_to_contain_text("Poo")
        ann.locator(".results button", has_text="Game 1").click()
        expect(ann.locator(".replay .table-seat", has_text="Ben")).to_be_visible()


def test_a_tv_that_is_left_on_does_not_show_last_weeks_hats_as_tonights(tmp_path, device):
    with serve(tmp_path) as server:
        room = server.room_at({"seats": HANDS[:2]}, ["Ann", "Ben"])
        server.connect(room.code, room.tokens["Ann"]).do("call_game")
        tv = device(f"{server.url}#{room.code}/tv", TV)
        tv.locator(".table-crowning").wait_for()
        tv.clock.install()
        tv.reload()
        expect(tv.locator(".tv-aside")).to_contain_text("1 hat")
        server.let_days_pass(7)
        tv.clock.fast_forward("11:00")
        expect(tv.locator(".tv-aside")).not_to_contain_text("1 hat")


def test_striking_the_game_that_has_just_ended_takes_its_idiot_off_every_screen(server, device):
    room = server.room_at({"seats": HANDS[:2]}, ["Ann", "Ben"])
    ann, ben = (sit_down(device, server, room, name) for name in ("Ann", "Ben"))
    call_the_game(ann)
    expect(ann.locator(".table-verdict h2")).to_have_text("You escaped the hat! Ben is the idiot!")
    button(ann, "board").click()
    button(ann, "strike.which", number=1).click()
    ann.get_by_role("heading", name="Strike the game that Ben lost?").wait_for()
    button(ann, "strike").click()
    expect(ben.locator(".lobby")).not_to_contain_text("Wears the hat")
    button(ann, "deal").click()
    action(ben, "ready").wait_for()


def test_a_devices_own_results_follow_a_mended_name_and_a_struck_game(server, device):
    room = server.room_at({"seats": HANDS[:3]}, ["Ann", "Poo", "Cai"])
    ann, poo = (server.connect(room.code, room.tokens[name]) for name in ("Ann", "Poo"))
    cai = sit_down(device, server, room, "Cai")
    for command in "call_game", "start", "call_game":
        ann.do(command)
    wait_for_results(cai, 2)
    cai.goto(server.url)
    button(cai, "profile").click()
    expect(cai.locator(".recent-games li")).to_have_count(2)
    before = save_profile(cai)

    ann.do("strike", number=1)
    ann.do("rename", player=poo.room["seats"][1], name="Ben")
    cai.reload()
    button(cai, "profile").click()
    expect(cai.locator(".recent-games li")).to_have_count(1)
    assert b"Poo" in before
    assert b"Poo" not in save_profile(cai)
    cai.locator(".recent-games button").click()
    expect(cai.locator(".replay .table-seat", has_text="Ben")).to_be_visible()


def test_a_tv_shows_every_place_at_a_full_table(server, device):
    names = [*NAMES, *(f"Gwenllian {number}" for number in range(10))]
    ann = server.host(names[0])
    for name in names[1:]:
        ann.do("add_player", name=name)
    ann.do("start")
    ann.do("call_game")
    tv = device(f"{server.url}#{ann.code}/tv", TV)
    summary = tv.locator(".table-summary")
    expect(summary.locator("li")).to_have_count(17)
    for size in TV, (1280, 720):
        tv.set_viewport_size({"width": size[0], "height": size[1]})
        look(tv, "tv-crowning-of-18", [size])
        assert summary.evaluate("(box) => box.scrollHeight - box.clientHeight") <= 1


@pytest.mark.skipif(sys.platform != "linux", reason="moves the XDG data folder")
def test_idiot_host_keeps_a_table_for_its_owner_and_gives_its_computer_no_hand(home, device):
    arguments, lost_line = ("host", "--no-browser"), ["WebSocket", "ERR_CONNECTION"]
    with running(home, *arguments) as printed:
        url = address(printed)
        ann = device(url, DESKTOP, allow=lost_line)
        type_name(ann, "Ann")
        button(ann, "play-with-friends").click()
        ann.locator(".lobby").wait_for()
        ben = device(at_home(url), allow=lost_line)
        button(ben, "door", name="Ann").click()
        ben.get_by_label("Your name").fill("Ben")
        button(ben, "join").click()
        button(ann, "deal").click()
        action(ben, "ready").wait_for()
        link = f"{url}#{room_of(ann)}"
        ann.close()
        ben.close()

    with running(home, *arguments):
        laptop = device(link, DESKTOP, allow=lost_line)
        button(laptop, "claim.as", name="Ben").click()
        expect(laptop.get_by_text("Nobody can answer just now")).to_be_visible()
        button(laptop, "cancel").click()
        button(laptop, "claim.as", name="Ann").click()
        expect(laptop.get_by_text("You get a seat at the next deal.")).to_be_visible()
        expect(laptop.locator(".table-held")).to_have_count(0)
        from_menu(laptop, "table-settings")
        expect(button(laptop, "delete-room")).to_be_visible()
