"""What a device keeps: its tables, its face, its record and the daily deal."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, SMALL_PHONES
from tests.browser.first_screen import (
    add_bots,
    choose_level,
    figures,
    go_home,
    load,
    save_profile,
    type_name,
)
from tests.browser.looking import ENGLISH, NAMES, WELSH, button, close_sheet, look, words
from tests.browser.on_device import visit_at
from tests.browser.playing import (
    NEARLY_OUT,
    action,
    make_move,
    play_to_the_hat,
    room_of,
    sit_down,
    skip_to_the_last_cards,
)
from tests.browser.remembered import saved
from tests.serving import wait_for
from tests.static_site import FileServer, built_site

KEPT = Path(__file__).with_name("released") / "profile-1.json"


def test_play_offers_the_unfinished_game_and_new_choices_carry_on_the_night(server, device):
    room = server.room_at(NEARLY_OUT)
    page = sit_down(device, server, room)
    make_move(page, "K")
    button(page, "deal-again").click()
    action(page, "ready").wait_for()
    go_home(page)
    expect(page.locator(".home-table")).to_have_text("Your table Your turn!")
    look(page, "home-with-table")
    button(page, "play").click()
    button(page, "unfinished.carry-on").wait_for()
    look(page, "unfinished", SMALL_PHONES)
    button(page, "unfinished.carry-on").click()
    action(page, "ready").wait_for()
    watcher = server.connect(room.code)
    assert (room_of(page), watcher.room["game"]) == (room.code, 2)

    go_home(page)
    type_name(page, "Siân")
    choose_level(page, "Medium")
    button(page, "play").click()
    button(page, "unfinished.deal").click()
    action(page, "ready").wait_for()
    watcher.until(lambda state: state["room"]["game"] == 3)
    seated = [player["bot"] or player["name"] for player in watcher.room["players"]]
    assert seated == ["Siân", "tactician"]
    assert (room_of(page), len(watcher.room["board"])) == (room.code, 1)


def test_choices_made_on_the_first_screen_are_dealt_at_your_table(server, device):
    room = server.room_at(NEARLY_OUT)
    page = sit_down(device, server, room)
    go_home(page)
    expect(page.locator(".home-opponent bdi")).to_have_text("Dewi")
    add_bots(page, 1)
    page.get_by_role("button", name="Rules: Classic").click()
    page.get_by_role("radio", name=re.compile("^Pub")).check()
    button(page, "use-rules").click()
    page.get_by_role("button", name="Rules: Pub").wait_for()
    page.locator(".home-table").click()
    make_move(page, "K")
    button(page, "deal-again").click()
    expect(page.locator(".table-seat")).to_have_count(3)
    assert server.connect(room.code).view["rules"]["jump_in"] is True


def test_every_table_is_listed_with_whose_turn_it_is(server, device):
    rooms = [
        server.room_at({**NEARLY_OUT, "turn": turn}, ["Ann", name])
        for turn, name in ((0, "Ben"), (1, "Cai"))
    ]
    tokens = {room.code: room.tokens["Ann"] for room in rooms} | {"BCDFGH": "lost"}
    page = device(server.url, stored={"tickets": tokens, "name": "Ann"}, allow=["404"])
    tables = page.locator(".home-table")
    expect(tables).to_have_text(["With Ben Your turn!", "With Cai Cai’s turn"])
    wait_for(lambda: not saved(page, "tables")["BCDFGH"].get("token"))
    tables.last.click()
    expect(page.locator(".table-prompt")).to_contain_text("Cai's turn")


@pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])
def test_the_ending_tells_the_game(server, device, visitor):
    seats = [{"hand": "A"}, {"hand": "3 3 4", "up": "9", "down": "Q"}, {"hand": "10"}]
    position = {"seats": seats, "pile": "5 6", "turn": 1}
    room = server.room_at(position, ["Ann", NAMES[1], "Cai"])
    page = sit_down(device, server, room, **visitor)
    for name, move in ((NAMES[1], "pickup"), ("Cai", "10")):
        friend = server.connect(room.code, room.tokens[name])
        friend.sees(lambda view: view["moves"])
        friend.move(move)
    make_move(page, "A")
    page.reload()
    summary, say = page.locator(".table-summary"), words(page)
    expect(summary.locator("li bdi")).to_have_text(["Cai", "Ann"])
    expect(summary).to_contain_text(say("table-summary.left", name=NAMES[1], count=7))
    expect(summary.locator(".table-card")).to_have_count(6)
    expect(summary).to_contain_text(say("table-summary.pickup", name=NAMES[1], count=2))
    look(page, "ending")
    button(page, "table-log").click()
    expect(page.locator(".table-log li").first).to_contain_text(NAMES[1])


def test_a_face_and_a_finished_game_go_to_another_device_in_a_file(server, device):
    page = device(server.url, stored={"rules": {"rules": {"stacks": 1}, "preset": ""}})
    page.locator(".home-you").click()
    page.get_by_role("radio", name="Dragon").check()
    button(page, "face.done").click()
    button(page, "play").click()
    skip_to_the_last_cards(server.url, page)
    play_to_the_hat(page)
    assert server.connect(room_of(page)).room["players"][0]["face"] == "dragon"
    hats = int(page.locator("#table-idiot").inner_text().startswith("Player"))
    wait_for(lambda: saved(page, "records/first"))
    page.reload()
    go_home(page)
    button(page, "profile").click()
    # The first screen has a button to save a file too.
    figures(page).wait_for()
    file = save_profile(page)

    other = device(server.url)
    button(other, "profile").click()
    for again in (False, True):
        load(other, file)
        if again:
            button(other, "whose-file.merge", name="Player").click()
        row = ["1", str(hats), str(1 - hats), str(1 - hats)]
        expect(figures(other).locator("td")).to_have_text(row)
    assert saved(other)["face"] == "dragon"
    other.locator(".recent-games button").click()
    expect(other.locator(".replay .table-seat")).to_have_count(2)


@pytest.mark.parametrize(
    ("visitor", "encoding"), [(ENGLISH, "utf-8-sig"), (WELSH, "utf-16")], ids=["en", "cy"]
)
def test_a_kept_file_of_the_first_format_loads(server, device, visitor, encoding):
    page = device(server.url, **visitor)
    page.locator(".home-you").click()
    button(page, "face.done").wait_for()
    look(page, "faces")
    close_sheet(page)
    button(page, "profile").click()
    load(page, KEPT.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    expect(figures(page).first.locator("td")).to_have_text(["4", "1", "1", "2"])
    expect(page.locator(".shelf").first.locator("span:not(.missing)")).to_have_count(2)
    assert "Nain’s" in saved(page, "rules/first")
    look(page, "profile")
    page.locator(".recent-games button").first.click()
    expect(page.locator(".replay .table-board")).to_be_visible()
    page.wait_for_function("() => history.state?.sheets > 0")
    page.go_back()
    expect(page.locator(".recent-games")).to_be_visible()


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(server, device, tmp_path):
    page = device(server.url)
    button(page, "profile").click()
    text = KEPT.read_text("utf-8")
    profile = json.loads(text)
    for content, cause in (
        ("", "isn’t one made by"),
        (text[:400], "cut short"),
        (json.dumps(profile | {"version": 3}), "newer version"),
        (json.dumps(profile | {"results": [*profile["results"], {"id": 3}]}), "damaged"),
        ("[]", "isn’t one made by"),
    ):
        load(page, content.encode())
        expect(page.get_by_role("alert")).to_contain_text(cause)
    too_big = tmp_path / "profile.json"
    with too_big.open("wb") as file:
        file.truncate(100_000_001)
    page.locator("dialog input[type=file]").set_input_files(too_big)
    expect(page.get_by_role("alert")).to_contain_text("too big")
    assert (saved(page, "results/first"), saved(page).get("name")) == ({}, None)


def test_the_daily_deal_is_the_same_for_all_and_is_played_once(server, device):
    yesterday = {"id": "A-1", "at": 0, "level": "tactician", "players": 3, "seat": 0, "faces": []}
    yesterday |= {"place": 1, "hat": "dunce", "daily": "2027-02-28"}
    pages = [device(server.url, stored={"results": [yesterday]}), device(server.url, **WELSH)]
    for page in pages:
        page.clock.set_fixed_time("2027-03-01T12:00:00")
        button(page, "daily").click()
        button(page, "daily.play").wait_for()
        look(page, "daily", (PHONE, *SMALL_PHONES))
        button(page, "daily.play").click()
        action(page, "ready").wait_for()
    hands = [
        page.locator(".table-held.hand").evaluate_all("all => all.map((c) => c.dataset.key)")
        for page in pages
    ]
    assert hands[0] == hands[1]

    page, code = pages[0], room_of(pages[0])
    assert [button(page, name).count() for name in ("hint", "undo")] == [0, 0]
    go_home(page)
    button(page, "daily").click()
    button(page, "daily.carry-on").click()
    skip_to_the_last_cards(server.url, page)
    play_to_the_hat(page)
    assert room_of(page) == code
    button(page, "daily.share").wait_for()
    look(page, "daily-ending", (PHONE, *SMALL_PHONES))
    page.evaluate("() => { navigator.share = async ({text}) => { window.shared = text } }")
    button(page, "daily.share").click()
    line = r"Idiot daily deal, 1 March: (out (1st|2nd) of 3, and no hat! 😎|I wore the hat! 🎩)"
    link = re.escape(f"{server.url}#daily/2027-03-01")
    shared = page.wait_for_function("() => window.shared").json_value()
    assert re.fullmatch(f"{line} Days in a row: 2\n{link}", shared)
    button(page, "go-home").click()
    button(page, "daily").click()
    expect(page.locator("dialog")).to_contain_text("There is a new deal tomorrow.")
    expect(button(page, "daily.play")).to_have_count(0)


def test_with_no_server_a_game_enters_the_record_and_opens_in_the_review(device, tmp_path_factory):
    position = {"seats": [{"hand": "4 K"}, {"hand": "5"}, {"hand": "3 3 6"}]}
    with FileServer(built_site(tmp_path_factory)) as files:
        page = visit_at(device, files, position, ["Ann", "bot:beginner", "bot:beginner"])
    page.locator(".home-table").click()
    play_to_the_hat(page)
    code = room_of(page)
    wait_for(lambda: saved(page, "records/first"))
    go_home(page)
    button(page, "profile").click()
    page.locator(".recent-games button").click()
    expect(page.locator(".replay .table-seat")).to_have_count(3)
    page.reload()
    button(page, "play").click()
    action(page, "ready").wait_for()
    assert room_of(page) == code
