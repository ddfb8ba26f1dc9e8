"""Several people share one device, and each has their own results, tables and choices."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.first_screen import (
    a_profile,
    a_result,
    choose_person,
    expect_figures,
    figures,
    go_home,
    load,
    save_profile,
    shown_name,
    take_seat,
    type_name,
)
from tests.browser.looking import button, close_sheet, look, words
from tests.browser.playing import NEARLY_OUT, action, make_move, room_of, sit_down
from tests.browser.remembered import entries, saved, wait_for_results
from tests.serving import wait_for

ANN = {"name": "Ann", "face": "owl", "results": [a_result(1)]}


def after_a_game(server, device):
    """The first screen of Ann, who has beaten one Easy bot at her own table."""
    room = server.room_at(NEARLY_OUT)
    page = sit_down(device, server, room, stored={"name": "Ann"})
    make_move(page, "K")
    wait_for_results(page)
    go_home(page)
    return page, room


def in_household(page, message):
    button(page, "profile").click()
    page.get_by_text(words(page)("household")).click()
    button(page, message).click()


def add_someone(page, name):
    in_household(page, "household.add")
    page.locator("dialog").get_by_label(words(page)("name")).fill(name)
    button(page, "household.add").click()
    expect(shown_name(page)).to_have_text(name)


def test_the_next_child_to_type_a_name_inherits_nothing(server, device):
    page, anns = after_a_game(server, device)
    expect(page.locator(".people")).to_have_count(0)
    type_name(page, "Ben")
    button(page, "new-name.someone-else").click()
    expect(page.locator("dialog")).to_have_count(0)
    button(page, "play").click()
    seat = take_seat(server, page)
    assert (seat.room["players"][0]["name"], seat.room["board"]) == ("Ben", [])
    go_home(page)
    page.reload()
    expect(shown_name(page)).to_have_text("Ben")
    expect_figures(page)

    type_name(page, "ann")
    expect_figures(page, "Easy 1 0 1 1")
    button(page, "play").click()
    action(page, "ready").wait_for()
    assert room_of(page) == anns.code


def test_a_shared_device_asks_who_is_playing_before_it_spends_anyones_one_try(server, device):
    page = device(server.url, stored=ANN)
    add_someone(page, "Ben")
    wait_for(lambda: len(saved(page, "people")) == 2)
    bens = f"choices/{saved(page, 'device')['person']}"
    assert saved(page, bens)["face"] not in (None, ANN["face"])
    page.goto(f"{server.url}#daily/{date.today()}")
    page.locator("dialog .people").get_by_role("button", name="Ann").click()
    expect(page.locator("dialog .people [aria-pressed=true]")).to_have_text("Ann")
    look(page, "daily-for-two", [PHONE])
    button(page, "daily.play").click()
    assert take_seat(server, page).room["players"][0]["name"] == "Ann"

    reopened = page.context.new_page()
    reopened.goto(server.url)
    choose_person(reopened, "Ben")


def test_someone_who_only_changes_their_name_keeps_everything(server, device):
    page, anns = after_a_game(server, device)
    type_name(page, "Annie")
    button(page, "new-name.same", before="Ann").click()
    expect(page.locator("dialog")).to_have_count(0)
    button(page, "play").click()
    seat = take_seat(server, page)
    assert (seat.code, seat.room["players"][0]["name"]) == (anns.code, "Annie")
    go_home(page)
    expect_figures(page, "Easy 1 0 1 1")
    expect(page.locator(".people")).to_have_count(0)


def test_typing_over_the_name_of_someone_who_has_not_played_yet_leaves_them_there(server, device):
    page = device(server.url, stored=ANN)
    add_someone(page, "Ben")
    type_name(page, "Ann")
    expect_figures(page, "Beginner 1 0 1 1")
    expect(page.locator(".people button")).to_have_text(["Ann", "Ben"])


def test_each_person_in_a_game_on_one_device_gets_their_own_result(server, device):
    room = server.room_at(NEARLY_OUT, ["Ben", "+Ann"])
    page = device(server.url, stored={"name": "Ann", "tickets": {room.code: room.tokens["Ann"]}})
    add_someone(page, "Ben")
    wait_for(lambda: saved(page, "device").get("person"))
    server.connect(room.code, room.tokens["Ann"]).move("K", seat=0)
    page.reload()
    expect_figures(page, "Friends 1 0 1 1")
    choose_person(page, "Ann")
    expect_figures(page, "Friends 1 1 0 0")


def test_a_person_can_start_again_or_be_deleted_and_the_others_lose_nothing(server, device):
    page, _ = after_a_game(server, device)
    button(page, "profile").click()
    load(page, a_profile("Ben", [a_result(1)], face="fox"))
    button(page, "whose-file.new").click()
    expect(page.locator("dialog .toast")).to_contain_text("games are added")
    close_sheet(page)
    choose_person(page, "Ann")
    in_household(page, "reset-person")
    button(page, "reset-person").click()
    expect(page.locator("dialog, .home-table")).to_have_count(0)
    page.reload()
    expect(shown_name(page)).to_have_text("Ann")
    expect_figures(page)

    in_household(page, "delete-person")
    button(page, "delete-person").click()
    expect(page.locator("dialog, .people")).to_have_count(0)
    assert [entry for entry in entries(page) if entry["folder"].endswith("/first")] == []
    page.reload()
    expect(shown_name(page)).to_have_text("Ben")
    expect_figures(page, "Beginner 1 0 1 1")


def test_a_file_asks_whose_it_is_and_a_merge_leaves_the_name_face_and_settings(server, device):
    page = device(server.url, stored=ANN)
    button(page, "profile").click()
    load(page, a_profile("Ben", [a_result(2, place=2)], face="fox", settings={"theme": "dark"}))
    button(page, "whose-file.merge", name="Ann").click()
    button(page, "mix-games").click()
    expect(figures(page).locator("td")).to_have_text(["2", "1", "0", "1"])
    assert [saved(page).get(key) for key in ("name", "face", "theme")] == ["Ann", "owl", None]


def test_20000_results_go_to_another_device_with_the_language_and_the_rules(server, device):
    page = device(server.url, stored={"rules": {"rules": {"preset": "pub"}, "preset": "pub"}})
    page.get_by_label("Language").select_option("cy")
    wait_for(lambda: saved(page).get("language"))
    button(page, "profile").click()
    load(page, a_profile("Siân", [a_result(number) for number in range(20_000)]))
    expect(figures(page).locator("td").first).to_have_text("20000")
    file = save_profile(page)

    other = device(server.url)
    button(other, "profile").click()
    load(other, file)
    expect(other.locator("html")).to_have_attribute("lang", "cy")
    other.reload()
    expect(shown_name(other)).to_have_text("Siân")
    other.get_by_role("button", name="Rheolau: Tafarn").wait_for()
    expect_figures(other, f"{words(other)('level-beginner')} 20000 0 20000 20000")
