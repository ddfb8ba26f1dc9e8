"""What a release left on a device still opens. `shown`, in each dump, is what it showed then."""

import json
from pathlib import Path

from playwright.sync_api import expect

from idiot import load_rules
from tests.browser.first_screen import choose_person, expect_figures, go_home, load, shown_name
from tests.browser.looking import button, close_sheet, from_menu, words
from tests.browser.on_device import before_visit, restore, stored, table
from tests.browser.playing import room_of
from tests.browser.remembered import put_entries, saved, wait_for_results
from tests.serving import wait_for

KEPT = Path(__file__).with_name("released")


def read(name):
    return json.loads((KEPT / name).read_text(encoding="utf-8"))


def codes(database):
    return {room["code"] for room in database["rooms"]}


def test_a_device_as_the_first_release_left_it_opens_whole(device, files):
    kept = read("device-2.json")
    shown, old = kept["shown"], {k[6:]: json.loads(v) for k, v in kept["localStorage"].items()}
    page = before_visit(device, files)
    restore(page, KEPT / "device-2.json")
    page.clock.set_fixed_time("2026-12-30T12:00:00")
    page.goto(files.url)
    expect(shown_name(page)).to_have_text("Siân")
    for name, value in {"lang": "cy", "data-theme": "dark", "data-pack": "four"}.items():
        expect(page.locator("html")).to_have_attribute(name, value)
    page.get_by_role("button", name="Rheolau: Nain’s").wait_for()
    expect(page.locator(".home-opponent")).to_contain_text(words(page)("level-lowest"))

    # Once every table has been asked, each game has been copied again over its old result.
    wait_for(lambda: all(each.get("settled") for each in saved(page, "tables").values()))
    wait_for(lambda: saved(page, "tables")[shown["finished_daily"]].get("copied"))
    assert set(saved(page, "tables")) == codes(stored(page)) == codes(kept["tables"])
    keys = ("id", "players", "seat", "bots", "faces", "place", "hat", "daily", "late")
    results = [wait_for_results(page, len(old["results"])), old["results"]]
    now, then = ({r["id"]: [r.get(key) or None for key in keys] for r in each} for each in results)
    assert now == then
    assert set(saved(page, "records/first")) == set(old["records"])
    assert (saved(page)["face"], page.evaluate("Object.keys(localStorage)")) == (
        "dragon",
        ["filled"],
    )
    expect(page.locator(".home-table")).to_have_count(len(shown["tables"]))
    expect_figures(page, *shown["figures"])

    page.get_by_label(words(page)("language")).select_option("en")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    button(page, "daily").click()
    expect(page.locator("dialog")).to_contain_text(words(page)("daily.streak", days=1))
    button(page, "daily.carry-on").click()
    assert [table(page), room_of(page)] == shown["daily"][::-1]
    go_home(page)
    button(page, "play").click()
    button(page, "unfinished.carry-on").click()
    assert [table(page), room_of(page)] == shown["own"][::-1]
    from_menu(page, "board")
    expect(page.locator(".results li")).to_have_count(2)
    close_sheet(page)
    go_home(page)
    button(page, "pass-and-play").click()
    page.locator(".lobby").wait_for()
    assert room_of(page) == shown["empty"]


def expect_sians_games(page):
    """`saved-1.json` and `profile-2.json` were both kept from her device on this day."""
    page.clock.set_fixed_time("2026-12-30T12:00:00")
    expect(shown_name(page)).to_have_text("Siân")
    for name, value in {"lang": "cy", "data-pack": "four"}.items():
        expect(page.locator("html")).to_have_attribute(name, value)
    page.get_by_role("button", name="Rheolau: Nain’s").wait_for()
    expect(page.locator(".home-opponent bdi")).to_have_text("Dewi +3")
    expect_figures(page, *read("saved-1.json")["shown"]["Siân"]["figures"])
    button(page, "daily").click()
    expect(page.locator("dialog")).to_contain_text(words(page)("daily.streak", days=1))
    close_sheet(page)
    button(page, "profile").click()
    games = page.locator(".recent-games button")
    expect(games).to_contain_text(list(map(words(page), ["daily", "challenge", "profile.helped"])))
    games.last.click()
    expect(page.locator(".replay .table-seat")).to_have_count(5)


def test_a_kept_database_of_two_people_opens_whole(device, files):
    kept = read("saved-1.json")
    shown, page = kept["shown"], before_visit(device, files)
    restore(page, KEPT / "saved-1.json")
    put_entries(page, kept["entries"])
    page.goto(files.url)
    expect_sians_games(page)
    page.reload()
    for name, (code, cards) in zip(
        shown["Siân"]["tables"], [shown["daily"], shown["own"]], strict=True
    ):
        page.locator(".home-table", has_text=name).click()
        assert [table(page)[0], room_of(page)] == [cards[0], code]
        go_home(page)
    choose_person(page, "Taid")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator(".home-table b")).to_have_text(shown["Taid"]["tables"])
    expect_figures(page, *shown["Taid"]["figures"])


def test_a_kept_profile_of_the_second_format_loads_whole(server, device):
    page = device(server.url)
    button(page, "profile").click()
    load(page, (KEPT / "profile-2.json").read_bytes())
    assert wait_for_results(page, 3) == read("profile-2.json")["results"]
    page.reload()
    expect_sians_games(page)


def dealt(page):
    page.locator(".table-held.hand").first.wait_for()
    return page.locator("button.table-held").evaluate_all("all => all.map((c) => c.ariaLabel)")


def test_a_kept_phone_has_the_table_that_it_hosts_and_its_place_in_each_lesson(device, files):
    kept = read("saved-1-phones.json")
    shown, page = kept["shown"], before_visit(device, files)
    restore(page, KEPT / "saved-1-phones.json")
    put_entries(page, kept["host"]["entries"])
    page.clock.set_fixed_time("2026-12-31T18:00:00")
    page.goto(files.url)
    expect(page.locator(".home-table b")).to_have_text(shown["host"]["tables"])
    expect_figures(page, *shown["host"]["figures"])
    page.locator(".home-table").click()
    assert [dealt(page), room_of(page)] == [shown["cards"], shown["code"]]
    button(page, "guests-away.show").wait_for()
    page.goto(f"{files.url}#learn")
    expect(page.locator(".learn .done")).to_have_text(shown["solved"])
    page.goto(f"{files.url}#guide")
    topic = read("links-1.json")["shown"]["guide"]
    expect(page.locator("main")).to_have_attribute("data-topic", topic)


def test_kept_links_give_the_same_rules_and_the_same_cards(server, device):
    """tests/store/test_released.py uses the secrets of kept seat links."""
    links, shown = read("links-1.json").values()
    page = device(server.url + links["rules"])
    expect(page.locator(".rules-summary h3")).to_have_text("Taid’s 🎩")
    button(page, "use-rules").click()
    rules = load_rules(KEPT.parents[1] / "game/released/rules-3.toml")
    assert wait_for(lambda: saved(page).get("rules"))["rules"] == rules.to_dict()
    for kind in ("deal", "daily", "puzzle"):
        page.goto(server.url + links[kind])
        if kind != "puzzle":
            page.locator("dialog .button.big").click()
        else:
            page.locator("main.exercise").wait_for()
        assert dealt(page) == shown[kind]
    page.goto(server.url + links["seat"])
    button(page, "use-seat-link.go").wait_for()
