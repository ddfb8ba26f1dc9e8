"""The daily deal over midnights and time zones, its calendar, and the links that share a deal."""

from playwright.sync_api import expect

from tests.browser.first_screen import (
    FEW_TURNS,
    a_profile,
    a_result,
    go_home,
    load,
    play_out,
    shared_by,
    take_seat,
)
from tests.browser.looking import button, close_sheet
from tests.browser.playing import action, room_of
from tests.browser.remembered import wait_for_results


def on(device, url, time, **options):
    """Open `url` at a time in London, which is on UTC until the end of March."""
    page = device(f"{url.partition('#')[0]}health", allow=["404"], **options)
    page.clock.set_fixed_time(f"{time}Z")
    travel(page, "Europe/London")
    page.goto(url)
    return page


def travel(page, zone):
    if not hasattr(page, "tools"):
        page.tools = page.context.new_cdp_session(page)
    page.tools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})


def begin(page, message="daily.play"):
    button(page, message).click()
    action(page, "ready").wait_for()
    return room_of(page)


def day(page, name):
    return page.locator(".calendar-days").get_by_role("button", name=name, exact=True)


def played(*dates):
    return {"results": [a_result(number, daily=date) for number, date in enumerate(dates)]}


def test_two_days_deals_stay_apart_over_midnight_and_a_journey_west(server, device):
    page = on(device, server.url, "2027-03-01T23:50", stored=played("2027-02-28"))
    button(page, "daily").click()
    first = begin(page)
    go_home(page)
    button(page, "daily").click()
    button(page, "daily.carry-on").wait_for()
    page.clock.set_fixed_time("2027-03-02T00:10Z")
    # The sheet has been open since yesterday, and its button may or may not have changed yet.
    page.locator("dialog .button.big").click()
    assert take_seat(server, page).room["daily"] == "2027-03-02"
    go_home(page)
    names = ["Daily deal, 2 March", "Daily deal, 1 March"]
    expect(page.locator(".home-table b")).to_have_text(names)
    page.locator(".home-table").first.click()
    play_out(server, page)
    button(page, "go-home").click()

    travel(page, "America/New_York")
    button(page, "daily").click()
    expect(page.locator(".daily-day h3")).to_have_text("1 March")
    assert begin(page, "daily.carry-on") == first
    play_out(server, page)
    assert "Days in a row: 3\n" in shared_by(page, "daily.share")
    button(page, "go-home").click()
    expect(page.locator(".home-table")).to_have_count(0)
    page.go_back()
    button(page, "daily.share").wait_for()


def test_a_past_day_can_be_played_from_the_calendar_and_mends_no_streak(server, device):
    page = on(device, server.url, "2027-03-01T12:00", stored=played("2027-02-27", "2027-03-01"))
    button(page, "daily").click()
    expect(day(page, "2 March")).to_be_disabled()
    button(page, "calendar.earlier").click()
    expect(day(page, "27 February Out 1st of 2")).to_have_class("on-time")
    day(page, "28 February").click()
    expect(page.locator(".daily-day")).to_contain_text("doesn’t count for your streak")
    begin(page, "daily.play-this")
    play_out(server, page)
    line, link = shared_by(page, "daily.share").split("\n")
    assert (line[:29], line[-16:]) == ("Idiot daily deal, 28 February", "Days in a row: 1")

    friend = on(device, link, "2027-03-05T12:00")
    begin(friend, "daily.play-this")
    assert take_seat(server, friend).room["daily"] == "2027-02-28"


def test_a_link_to_a_day_that_has_no_deal_offers_todays(server, device):
    page = on(device, server.url, "2026-03-05T12:00")
    for date in ("2026-02-30", "2026-03-07", "soon"):
        page.goto(f"{server.url}#daily/{date}")
        expect(page.get_by_role("alert")).to_contain_text("no deal for that day")
        expect(page.locator(".daily-day h3")).to_have_text("5 March")
        close_sheet(page)


def test_when_the_share_sheet_is_refused_the_line_is_copied(server, device):
    options = {"stored": played("2027-03-01"), "permissions": ["clipboard-read", "clipboard-write"]}
    page = on(device, f"{server.url}#daily", "2027-03-01T12:00", **options)
    refusal = "new DOMException('', 'NotAllowedError')"
    page.evaluate(f"() => {{ navigator.share = () => Promise.reject({refusal}) }}")
    button(page, "daily.share").click()
    page.locator("dialog .toast :text('link')").wait_for()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.endswith(f"Days in a row: 1\n{server.url}#daily/2027-03-01")


def test_a_loaded_file_does_not_take_the_place_of_todays_try(server, device):
    page = on(device, f"{server.url}#daily", "2027-03-01T12:00", stored={"name": "Ann"})
    code = begin(page)
    go_home(page)
    button(page, "profile").click()
    load(page, a_profile("Ann", [a_result(1, daily="2027-03-01")]))
    button(page, "whose-file.merge", name="Ann").click()
    wait_for_results(page)
    close_sheet(page)
    button(page, "daily").click()
    assert begin(page, "daily.carry-on") == code


def test_your_own_link_deals_the_same_game_again_and_a_damaged_one_says_so(server, device):
    page = device(server.url, stored={**FEW_TURNS, "name": "Ann"}, allow=["400"])
    button(page, "play").click()
    play_out(server, page)
    link = shared_by(page, "challenge").split("\n")[1]
    page.goto(link)
    button(page, "challenge.again").click()
    page.locator(".table-board").wait_for()
    play_out(server, page)
    expect(page.locator(".scores dt")).to_have_text(["Ann", "You"])
    first, again = wait_for_results(page, 2)
    assert (again["deal"], again["challenge"]) == (first["deal"], True)

    page.goto(link[:-1])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    # This one is as long as a pack, but has one card twice.
    page.goto(link[:-1] + link[-2])
    button(page, "daily.play-this").click()
    expect(page.get_by_role("alert")).to_contain_text("cut short")
