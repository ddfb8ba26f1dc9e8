"""A game night on one phone, which the others reach over WebRTC, with no server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE, SMALL_PHONES, Devices
from tests.browser.first_screen import figures, go_home
from tests.browser.looking import WELSH, button, close_sheet, from_menu, look, words
from tests.browser.on_device import stored, table
from tests.browser.phones import (
    code_on,
    deal,
    maker_of_phones,
    open_table,
    pair,
    paste,
    scan_back,
    take_a_seat,
    until_asked,
)
from tests.browser.playing import (
    moves_made,
    play_some_moves,
    play_to_the_hat,
    room_of,
)
from tests.serving import ServerProcess
from tests.static_site import built_site

# Most of the pack is dealt, and the first player out ends the game.
SHORT = {"rules": {"rules": {"preset": "palace", "stacks": 1, "ending": "first"}, "preset": ""}}
SIZES = (PHONE, SMALL_PHONES[1], DESKTOP)


@pytest.fixture
def phone(browser, tmp_path):
    devices = Devices(browser)
    yield maker_of_phones(browser, devices, tmp_path)
    faults = list(devices.faults)
    devices.close()
    assert faults == []


def says(page, message, **args):
    text = words(page)(message, **args)
    expect(page.get_by_role("alert").filter(has_text=text)).to_be_visible()


def two_at_a_table(phone, files):
    ann, ben = phone(files.url, "Ann"), phone(files.url, "Ben")
    open_table(ann)
    pair(ann, ben)
    take_a_seat(ben.page)
    return ann, ben


def test_three_phones_pair_by_camera_and_play_to_the_hat_with_the_site_gone(phone, files):
    ann, ben = phone(files.url, "Ann", SHORT), phone(files.url, "Ben", **WELSH)
    ann.kept_offline(), ben.kept_offline()
    open_table(ann)
    look(ann.page, "phones-lobby", SIZES)

    # Cai's own camera app opens the link, and the runtime never reaches him.
    files.cut_short = ("interpreter",)
    first = code_on(ann.page)
    cai = phone(first, "Cai")
    look(cai.page.locator("img.pair-code").wait_for() or cai.page, "phones-reply", SIZES)
    scan_back(ann, cai)
    take_a_seat(cai.page)
    cai.page.wait_for_load_state("networkidle")
    files.stop()

    assert code_on(ann.page) != first
    button(ben.page, "join").click()
    look(ben.page.locator("video").first.wait_for() or ben.page, "phones-scanning", SIZES)
    ben.page.go_back()
    pair(ann, ben)
    take_a_seat(ben.page)
    look(ben.page, "phones-guest-lobby", (PHONE,))

    button(ann.page, "add-bot").click()
    button(ann.page, "table-settings").click()
    ann.page.get_by_role("switch", name="Hints").check()
    expect(ann.page.get_by_text("Slow game")).to_have_count(0)
    close_sheet(ann.page)
    button(cai.page, "how-to-play").click()
    expect(cai.page.locator("dialog")).to_contain_text("Be the first")
    close_sheet(cai.page)

    deal(ann.page, ben.page, cai.page)
    button(ben.page, "react").click()
    button(ben.page, "react.clap").click()
    expect(ann.page.locator("body")).to_contain_text("Ben: Well played!")
    until_asked(cai.page, ann.page, ben.page)
    button(cai.page, "hint").click()
    cai.page.locator(".hint-move").wait_for()
    close_sheet(cai.page)
    play_to_the_hat(ann.page, ben.page, cai.page)
    expect(cai.page.locator(".table")).to_have_attribute("data-moves", str(moves_made(ann.page)))

    button(cai.page, "review").click()
    cai.page.locator(".plot").wait_for()
    assert cai.page.workers == [], "a guest ran the service"
    go_home(ben.page)
    button(ben.page, "profile").click()
    expect(figures(ben.page)).to_have_count(1)


def test_a_guest_who_froze_is_back_by_themselves_and_one_who_reloaded_after_two_scans(phone, files):
    ann, ben = two_at_a_table(phone, files)
    deal(ann.page, ben.page)
    until_asked(ben.page, ann.page)
    before = table(ben.page)
    with ben.frozen():
        says(ann.page, "guests-away", names="\u2068Ben\u2069")
        look(ann.page, "phones-guest-away", SIZES)
        expect(ann.page.locator(".countdown")).to_have_count(0)
    expect(ann.page.locator(".phone-away p")).to_have_count(0)
    assert table(ben.page) == before
    play_some_moves(4, ann.page, ben.page)

    until_asked(ben.page, ann.page)
    before = table(ben.page)
    ben.kept_offline()
    files.stop()
    ben.page.reload()
    look(ben.page, "phones-back", SIZES)
    button(ann.page, "guests-away.show").click()
    pair(ann, ben, tap="pair-scan-code")
    assert table(ben.page) == before
    expect(ann.page.locator("dialog")).to_have_count(0)
    play_some_moves(4, ann.page, ben.page)


def test_the_game_waits_while_the_hosts_phone_sleeps_and_is_there_after_it_is_killed(phone, files):
    ann, ben = two_at_a_table(phone, files)
    button(ann.page, "table-settings").click()
    ann.page.get_by_label("Turn timer").select_option(label="15 seconds")
    close_sheet(ann.page)
    deal(ann.page, ben.page)
    until_asked(ben.page, ann.page)
    before = table(ben.page)
    with ann.frozen():
        says(ben.page, "host-away")
        look(ben.page, "phones-host-away", (PHONE,))
        # This outlasts his turn.
        ben.page.wait_for_timeout(10_000)
    expect(ben.page.locator(".phone-away p")).to_have_count(0)
    button(ann.page, "menu").click()
    button(ann.page, "table-settings").click()
    ann.page.get_by_label("Turn timer").select_option(label="Off")
    close_sheet(ann.page)
    assert table(ben.page) == before

    play_some_moves(4, ann.page, ben.page)
    until_asked(ben.page, ann.page)
    before, address = table(ben.page), ann.page.url
    ann.kept_offline().kill()
    files.stop()
    says(ben.page, "host-away")
    ann.open(files.url)
    expect(ann.page).to_have_url(address)
    button(ann.page, "guests-away.show").click()
    assert moves_made(ann.page) == int(before[0])
    expect(ann.page.locator(".countdown")).to_have_count(0)
    pair(ann, ben, tap="host-away.scan")
    assert table(ben.page) == before
    play_some_moves(4, ann.page, ben.page)
    assert not any('"time_out"' in row["entry"] for row in stored(ann.page)["log"])


_KEEP_CHANNEL = """() => {
    const make = RTCPeerConnection.prototype.createDataChannel;
    RTCPeerConnection.prototype.createDataChannel = function (...given) {
        const made = make.apply(this, given);
        window.channel ??= made;
        return made;
    };
}"""
_FLOOD = """async (room) => {
    const ask = {type: "request", method: "GET", path: `api/rooms/${room}`, body: "", language: ""};
    for (let id = 1000; id < 6000 && channel.readyState === "open"; id++)
        channel.send(JSON.stringify({...ask, id}) + "\\n");
}"""


def test_a_guest_who_floods_is_cut_off_while_the_others_play_on(phone, files):
    ann, ben = two_at_a_table(phone, files)
    cai = phone(files.url, "Cai")
    cai.page.evaluate(_KEEP_CHANNEL)
    pair(ann, cai)
    button(cai.page, "just-watch").click()
    deal(ann.page, ben.page)
    cai.page.evaluate(_FLOOD, room_of(ann.page))
    button(cai.page, "pair-scan-code").wait_for()
    play_some_moves(6, ann.page, ben.page)


def test_when_a_connection_dies_the_spare_takes_over_with_no_scan(phone, files):
    ann, ben = phone(files.url, "Ann"), phone(files.url, "Ben")
    ben.page.evaluate(_KEEP_CHANNEL)
    open_table(ann)
    pair(ann, ben)
    take_a_seat(ben.page)
    deal(ann.page, ben.page)
    until_asked(ben.page, ann.page)
    # From now on the first channel carries nothing from Ben, as if his address had changed.
    ben.page.evaluate("() => { channel.send = () => {} }")
    play_some_moves(4, ann.page, ben.page)


def test_with_no_camera_codes_are_pasted_and_each_wrong_one_has_its_own_message(phone, files):
    ann, ben = phone(files.url, "Ann"), phone(files.url, "Ben", permissions=[])
    open_table(ann)
    code = code_on(ann.page)
    button(ben.page, "join").click()
    says(ben.page, "refused-camera_refused")
    look(ben.page, "phones-no-camera", SIZES)
    for wrong, message in (
        ("https://example.org/menu", "code_foreign"),
        (code[:-9], "code_damaged"),
        (re.sub(r"#join/\w+/\w+", "#join/000000/zzzzzz", code), "update_this"),
        (re.sub(r"#join/\w+/\w+", "#join/000000/1", code), "update_other"),
    ):
        paste(ben.page, wrong)
        says(ben.page, f"refused-{message}")
    paste(ben.page, f"Here it is: {code}.")
    reply = code_on(ben.page)

    ann.page.get_by_text("No camera?").click()
    for wrong, message in (
        (code, "code_is_join"),
        (reply.replace(room_of(ann.page), "BCDFGH"), "reply_other_table"),
    ):
        paste(ann.page, wrong)
        says(ann.page, f"refused-{message}")
        close_sheet(ann.page)
    paste(ann.page, reply)
    take_a_seat(ben.page)
    expect(ann.page.locator("dialog")).to_have_count(0)
    paste(ann.page, reply)
    says(ann.page, "refused-code_used")
    close_sheet(ann.page)

    ben.page.reload()
    button(ben.page, "pair-scan-code").click()
    paste(ben.page, code_on(ann.page).replace(room_of(ann.page), "BCDFGH"))
    says(ben.page, "refused-code_other_table")
    for opened, message in ((reply, "code_is_reply"), (code_on(ann.page), "code_own")):
        tab = ann.page.context.new_page()
        tab.goto(opened)
        says(tab, f"refused-{message}")
        tab.close()


def test_phones_that_cannot_reach_each_other_are_told_why_and_can_try_again(phone, files):
    ann, ben = phone(files.url, "Ann"), phone(files.url, "Ben")
    open_table(ann)
    ben.point_at(ann.page)
    button(ben.page, "join").click()
    ann.point_at(ben.page)
    with ben.frozen():
        button(ann.page, "pair-scan-reply").click()
        says(ann.page, "refused-out_of_reach")
        expect(ann.page.locator("dialog")).to_contain_text(words(ann.page)("pair-causes.wifi"))
        look(ann.page, "phones-out-of-reach", SIZES)
    button(ann.page, "pair-show-mine").click()
    first = code_on(ben.page)
    ben.point_at(ann.page)
    button(ben.page, "pair-scan-again").click()
    expect(ben.page.locator("[data-link]")).not_to_have_attribute("data-link", first)
    scan_back(ann, ben)
    take_a_seat(ben.page)


def test_a_host_who_leaves_gets_no_guests_seat_and_can_come_back_to_delete_the_table(phone, files):
    ann, ben = two_at_a_table(phone, files)
    button(ann.page, "add-bot").click()
    deal(ann.page, ben.page)
    room = room_of(ann.page)
    from_menu(ann.page, "leave")
    button(ann.page, "leave").click()
    play_some_moves(6, ben.page)
    ann.page.locator(".home-table").click()
    take_a_seat(ann.page)
    assert room_of(ann.page) == room
    play_some_moves(6, ann.page, ben.page)
    assert not any('"recover"' in row["entry"] for row in stored(ann.page)["log"])

    from_menu(ann.page, "players")
    ann.page.locator("button.plate", has_text="Ben").click()
    button(ann.page, "keep-out").wait_for()
    expect(button(ann.page, "make-host")).to_have_count(0)
    button(ann.page, "close").click()
    close_sheet(ann.page)
    from_menu(ann.page, "table-settings")
    button(ann.page, "delete-room").click()
    button(ann.page, "delete-room").click()
    button(ann.page, "play").wait_for()
    expect(ann.page.locator(".home-table")).to_have_count(0)
    says(ben.page, "refused-deleted")


def test_when_the_sites_server_is_gone_this_phone_is_offered(phone, tmp_path_factory, tmp_path):
    with ServerProcess(tmp_path, "--site", str(built_site(tmp_path_factory))) as server:
        ann, ben = phone(server.url, "Ann"), phone(server.url, "Ben")
        ann.kept_offline(), ben.kept_offline()
    button(ann.page, "play-with-friends").click()
    look(ann.page.locator("dialog").wait_for() or ann.page, "phones-no-server", (PHONE,))
    button(ann.page, "no-server").click()
    button(ben.page, "join-by-code").click()
    pair(ann, ben, tap="pair-join.no-server")
    take_a_seat(ben.page)
    expect(ann.page.locator(".plate")).to_have_count(2)
