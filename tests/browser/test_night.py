"""Game night, as a home network has it: plain HTTP, under a name that is not localhost."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, TV, at_home
from tests.browser.first_screen import type_name
from tests.browser.looking import button, close_sheet, from_menu, look
from tests.browser.playing import (
    NEARLY_OUT,
    SHORT_GAME,
    action,
    crowned,
    make_move,
    moves_made,
    play_a_move,
    play_some_moves,
    play_to_the_hat,
    play_until,
    room_of,
    sit_down,
    skip_to_the_last_cards,
)
from tests.serving import serve

LOST_LINE = ["WebSocket", "ERR_CONNECTION", "ERR_INTERNET_DISCONNECTED"]
TWO_HANDS = {"seats": [{"hand": "4S 9S KS"}, {"hand": "5H 6H QH"}]}


def open_a_lobby(device, url, name="Ann", **options):
    page = device(url, **options)
    type_name(page, name)
    button(page, "play-with-friends").click()
    page.locator(".lobby").wait_for()
    return page


def join(page, name):
    page.locator("form", has_text="’s table").get_by_label("Your name").fill(name)
    button(page, "join").click()
    page.locator(".lobby, .table-board").wait_for()
    return page


def seat(page, name):
    return page.locator(".table-seat", has_text=f"{name}.")


def open_player(page, name):
    page.locator("button.plate", has_text=name).click()


def test_two_games_survive_a_dropout_a_restart_and_the_host_leaving(tmp_path, device):
    with serve(tmp_path) as server:
        home = at_home(server.url)
        ann = open_a_lobby(device, home, stored=SHORT_GAME, allow=LOST_LINE)
        assert ann.evaluate("isSecureContext") is False
        link, code = ann.url, room_of(ann)
        expect(ann.get_by_alt_text("QR code")).to_be_visible()
        ben = join(device(link, allow=LOST_LINE), "Ben")
        cai = device(home, allow=LOST_LINE)
        button(cai, "join-by-code").click()
        cai.get_by_label("Table code").fill(f"{code[:3]} {code[3:]}".lower())
        button(cai, "find-room").click()
        join(cai, "Cai")
        tv = device(f"{link}/tv", TV, allow=LOST_LINE)
        button(ann, "add-bot").click()
        expect(tv.locator(".plate")).to_have_count(4)
        button(ann, "deal").click()

        play_until(lambda: moves_made(ann) > 3, ann, ben, cai)
        expect(tv.locator(".table-seat")).to_have_count(4)
        expect(tv.locator(".table-held")).to_have_count(0)
        for screen in (ben, tv):
            screen.wait_for_function("() => document.querySelector('video.awake')?.currentTime")
        phone = ben.context
        ben.close()
        expect(seat(tv, "Ben")).to_contain_text("Away just now.")
        ben = phone.new_page()
        ben.goto(link)
        expect(ben.locator(".table-seat.own")).to_contain_text("Ben")
        expect(seat(tv, "Ben")).not_to_contain_text("Away just now.")

        play_until(lambda: moves_made(ann) > 8, ann, ben, cai)
        assert not crowned(ann)
        server.stop()
        expect(cai.locator(".offline")).to_contain_text("No connection")
        server.start()
        play_some_moves(6, ann, ben, cai)
        skip_to_the_last_cards(server.url, ann, ben, cai)
        play_to_the_hat(ann, ben, cai)
        expect(tv.locator("#table-idiot")).to_have_text(ann.locator("#table-idiot").inner_text())

        button(ann, "deal-again").click()
        expect(ben.locator(".table")).to_have_attribute("data-phase", "swap")
        from_menu(ann, "leave")
        expect(ann.get_by_text("The table stays yours")).to_be_visible()
        button(ann, "leave").click()
        button(ann, "play").wait_for()
        play_some_moves(6, ben, cai)
        skip_to_the_last_cards(server.url, ben, cai)
        play_to_the_hat(ben, cai)
        expect(button(ben, "deal-again")).to_be_visible()
        button(cai, "board").click()
        expect(cai.locator(".results li")).to_have_count(2)
        expect(tv.locator(".tv-aside")).to_contain_text("Hat board")
        ann.get_by_text("You left, but it’s still yours").click()
        button(ann, "join").click()
        expect(button(ann, "deal-again")).to_be_visible()
        expect(button(ben, "deal-again")).to_have_count(0)


def test_pass_and_play_beside_someone_on_their_own_phone(server, device):
    shared = open_a_lobby(device, at_home(server.url), stored=SHORT_GAME)
    button(shared, "add-person").click()
    shared.get_by_label("Name", exact=True).fill("Ben")
    shared.keyboard.press("Enter")
    cai = join(device(shared.url), "Cai")
    expect(shared.locator(".plate")).to_have_count(3)
    button(shared, "deal").click()
    covers = []

    def pass_it_on():
        if shared.locator(".pass-device").count():
            assert shared.locator(".table-held").count() == 0
            covers.append(shared.locator(".pass-device h2").inner_text())
            shared.locator(".pass-device button").click()
            own = shared.locator(".table-seat.own")
            expect(own).to_contain_text(covers[-1].removeprefix("Pass it to "))
        return crowned(shared)

    play_until(pass_it_on, shared, cai)
    assert covers[:2] == ["Pass it to Ann", "Pass it to Ben"]
    assert len(covers) > 3


def test_a_shared_device_shows_a_flip_and_its_fire_before_the_cover(server, device):
    position = {"seats": [{"down": "10 4"}, {"hand": "8 Q"}], "pile": "7 9"}
    page = sit_down(device, server, server.room_at(position, ["Ann", "+Ben"]), motion=True)
    page.locator(".pass-device button").press("Enter")
    expect(page.locator("button.table-held").first).to_be_focused()
    page.evaluate(
        """() => {
            window.seen = [];
            new MutationObserver(() => {
                const parts = [".table-ghost.fits", ".table-fire", ".pass-device"];
                const now = parts.filter((part) => document.querySelector(part)).join();
                if (now && now !== seen.at(-1)) seen.push(now);
            }).observe(document.body, {subtree: true, childList: true});
        }"""
    )
    make_move(page, "flip 1")
    page.get_by_text("Pass it to Ben").wait_for()
    assert page.evaluate("seen") == [".table-ghost.fits", ".table-fire", ".pass-device"]


def test_the_host_arranges_the_table(server, device):
    ann = open_a_lobby(device, server.url, allow=["404"])
    link = ann.url
    ben, twin = join(device(link), "Ben"), device(link, allow=["400"])
    twin.get_by_label("Your name").fill("Ben")
    button(twin, "join").click()
    button(twin, "namesake.other", name="Ben").click()
    twin.locator(".lobby").wait_for()
    watcher = server.connect(room_of(ann))
    first, second = (player["name"] for player in watcher.room["players"][1:])
    assert first != second

    def names():
        return ben.locator(".plate b")

    open_player(ann, second)
    button(ann, "seat-order.up").click()
    expect(names()).to_have_text(["Ann", second, first])
    button(ann, "remove").click()
    button(ann, "remove").click()
    expect(twin.get_by_text("The host removed you")).to_be_visible()
    button(ann, "add-bot").click()
    open_player(ann, "Bot · Beginner")
    ann.get_by_role("radio", name="Medium").click()
    expect(ben.locator(".plate").last).to_contain_text("Bot · Medium")
    button(ann, "remove").click()
    expect(names()).to_have_text(["Ann", first])

    button(ann, "table-settings").click()
    ann.get_by_role("radio", name="Stays all night").click()
    ann.get_by_role("switch", name="Lock the table").click()
    watcher.until(lambda state: state["room"]["settings"]["locked"])
    assert watcher.room["settings"]["hat"] == "stays"
    stranger = device(link)
    expect(stranger.get_by_text("This table is locked.")).to_be_visible()
    expect(button(stranger, "just-watch")).to_have_count(0)
    expect(button(ben, "deal")).to_have_count(0)


def test_invite_opens_this_computer_to_the_network_and_then_offers_help(tmp_path, device):
    with serve(tmp_path, personal=True) as server:
        page = open_a_lobby(device, server.url, size=DESKTOP, allow=LOST_LINE)
        expect(page.get_by_text("only this computer can reach the game")).to_be_visible()
        look(page, "lobby-closed", [DESKTOP])
        button(page, "invite.open").click()
        expect(page.get_by_text("only this computer can reach the game")).to_have_count(0)
        assert not server.http.get(f"api/rooms/{room_of(page)}/invite").json()["can_open"]

        guestless = open_a_lobby(device, at_home(server.url), allow=LOST_LINE)
        guestless.clock.install()
        guestless.reload()
        guestless.get_by_alt_text("QR code").wait_for()
        expect(guestless.get_by_text("Can’t they get in?")).to_have_count(0)
        guestless.clock.run_for(31_000)
        expect(guestless.get_by_text("Turn off any VPN")).to_be_visible()


def test_a_guest_with_only_the_address_is_shown_the_table(tmp_path, device):
    with serve(tmp_path, personal=True) as server:
        ann = server.host("Ann")
        guest = device(at_home(server.url), allow=LOST_LINE)
        button(guest, "door", name="Ann").wait_for()
        look(guest, "home-of-a-guest")
        button(guest, "door", name="Ann").click()
        join(guest, "Ben")
        ann.until(lambda state: len(state["room"]["players"]) == 2)


def test_a_late_arrival_watches_and_is_dealt_in_next_time(server, device):
    room = server.room_at(NEARLY_OUT)
    ann = sit_down(device, server, room)
    ben = join(device(ann.url), "Ben")
    expect(ben.get_by_text("You get a seat at the next deal.")).to_be_visible()
    expect(ben.locator(".table-held")).to_have_count(0)
    make_move(ann, "K")
    button(ann, "deal-again").click()
    expect(ben.locator("button.table-held.hand")).to_have_count(3)


def test_a_dead_phones_seat_is_claimed_with_the_hosts_approval(server, device):
    room = server.room_at(TWO_HANDS, ["Ann", "Ben"])
    ann = sit_down(device, server, room)
    borrowed = device(ann.url)
    button(borrowed, "claim.as", name="Ben").click()
    borrowed.get_by_text("Asking the host…").wait_for()
    look(borrowed, "claiming")
    ann.get_by_text("Is this Ben?").wait_for()
    look(ann, "claim")
    button(ann, "claim-asked.yes").click()
    expect(ann.get_by_text("Ben is now playing on another device.")).to_be_visible()
    server.connect(room.code, room.tokens["Ann"]).do("start", afresh=True)
    expect(borrowed.locator("button.table-held.hand")).to_have_count(3)


def test_someone_who_has_wandered_off(server, device):
    room = server.room_at({**TWO_HANDS, "turn": 1}, ["Ann", "Ben"])
    ann, ben = sit_down(device, server, room), sit_down(device, server, room, "Ben")
    expect(ben).to_have_title(re.compile("Your turn"))
    assert "Your turn" not in ann.title()
    seat(ann, "Ben").click()
    button(ann, "nudge").click()
    expect(ben.get_by_text("Ann gives Ben a nudge.")).to_be_visible()
    button(ann, "play-for").click()
    expect(ben.locator(".table-need")).to_have_text("5 or higher")
    close_sheet(ann)
    ben.locator(".table-log-button").click()
    expect(ben.get_by_text("A bot chose this for Ben.")).to_be_visible()
    close_sheet(ben)

    button(ben, "react").click()
    button(ben, "react.oops").click()
    expect(seat(ann, "Ben").locator(".table-reaction")).to_have_text("🙈")
    from_menu(ann, "pause")
    for page in (ann, ben):
        expect(page.locator(".table-prompt")).to_have_text("The game is paused.")
    assert not play_a_move(ann)
    button(ann, "resume").click()
    from_menu(ann, "call-game")
    button(ann, "call-game").click()
    expect(ben.locator("#table-idiot")).to_have_text("Ann is the idiot!")


def test_the_table_says_that_i_am_safe_and_why_the_game_waits(server, device):
    room = server.room_at({"seats": [{"hand": "K"}, *TWO_HANDS["seats"]]}, ["Ann", "Ben", "Cai"])
    ann = sit_down(device, server, room)
    make_move(ann, "K")
    expect(ann.locator(".table-actions")).to_have_text("You’re out, and safe from the hat!")
    expect(ann.locator(".table-prompt")).to_have_text("Ben's turn (away)")
    expect(ann.get_by_role("timer", name="A bot plays for Ben in")).to_be_visible()
    with server.connect(room.code, room.tokens["Ben"]):
        expect(ann.locator(".table-prompt")).to_have_text("Ben's turn")


def test_a_move_made_while_offline_is_played_once(server, device):
    room = server.room_at(TWO_HANDS, ["Ann", "Ben"])
    ben = server.connect(room.code, room.tokens["Ben"])
    ann = sit_down(device, server, room, allow=LOST_LINE)
    lines, losing = [], [True]

    def lose_one_answer(line):
        lines.append(line)
        far = line.connect_to_server()

        def hear(message):
            if losing[0] and ben.settle()["views"][0]["pile"]:
                losing[0] = False
                line.close()
            else:
                line.send(message)

        far.on_message(hear)

    ann.route_web_socket("**/socket", lose_one_answer)
    ann.reload()
    make_move(ann, "4")
    expect(ann.locator(".table-prompt")).to_have_text("Ben's turn")
    assert len(lines) == 2
    assert ben.settle()["views"][0]["pile"] == ["4S"]
    expect(ann.locator(".table-talk.refusal")).to_have_count(0)


def test_closing_one_of_two_tabs_keeps_the_seat(server, device):
    room = server.room_at(TWO_HANDS, ["Ann", "Ben"])
    first, ben = sit_down(device, server, room), sit_down(device, server, room, "Ben")
    second = first.context.new_page()
    second.goto(first.url)
    action(second, "play").wait_for()
    first.close()
    make_move(second, "4")
    expect(ben.locator(".table-need")).to_have_text("4 or higher")
    expect(seat(ben, "Ann")).not_to_contain_text("Away")


@pytest.mark.parametrize("name", ["<img src=x onerror=1>", "{ $name } 🎩", "مريم"])
def test_a_name_stays_text(server, device, name):
    room = server.room_at(NEARLY_OUT, ["Ann", name])
    page = sit_down(device, server, room)
    expect(page.locator(".table-name").first).to_have_text(name)
    make_move(page, "K")
    expect(page.locator("#table-idiot")).to_contain_text(name)
    expect(page.locator("main img")).to_have_count(0)
