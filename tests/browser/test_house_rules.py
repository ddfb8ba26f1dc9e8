"""Choosing house rules, passing them on, and reading them."""

import re

import pytest
from playwright.sync_api import expect

from idiot import Rules, load_rules
from tests.browser.devices import DESKTOP, at_home
from tests.browser.looking import button, close_sheet
from tests.browser.playing import room_of, sit_down

OURS = Rules(two="reset", jump_in=True, powers={**Rules().powers, "8": "skip"})


def open_rules(page):
    page.get_by_role("button", name="Rules:").click()
    page.locator(".house-rules").wait_for()


def choose_ours(page):
    open_rules(page)
    page.get_by_role("combobox", name="After a 2").select_option(label="Anything goes")
    page.get_by_role("switch", name="Jumping in").check()
    page.get_by_text("Powers of the cards").click()
    page.get_by_role("radio", name="8", exact=True).check()
    page.get_by_role("switch", name="Skip").check()


def rules_dealt(server, page):
    """Uses the rules that are open, comes back later, and plays."""
    button(page, "use-rules").click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.reload()
    button(page, "play").click()
    page.locator(".table-board").wait_for()
    return server.connect(room_of(page)).view["rules"]


def test_chosen_rules_are_remembered_and_dealt(server, device):
    page = device(server.url)
    choose_ours(page)
    assert rules_dealt(server, page) == OURS.to_dict()


def test_rules_travel_by_link_even_over_plain_http(server, device):
    page = device(at_home(server.url))
    choose_ours(page)
    page.evaluate("addEventListener('copy', ({target}) => { window.copied = target.value })")
    button(page, "copy-link").click()
    friend = device(page.wait_for_function("() => window.copied").json_value())
    expect(friend.get_by_text("Someone has shared these house rules")).to_be_visible()
    assert rules_dealt(server, friend) == OURS.to_dict()


def test_rules_travel_by_file_through_notepad(server, device, tmp_path):
    page = device(server.url)
    choose_ours(page)
    with page.expect_download() as saved:
        button(page, "save-rules").click()
    assert load_rules(saved.value.path()) == OURS
    file = tmp_path / "ours.toml"
    file.write_text(saved.value.path().read_text(encoding="utf-8"), "utf-16", newline="\r\n")
    friend = device(server.url)
    open_rules(friend)
    friend.locator("dialog input[type=file]").set_input_files(file)
    expect(friend.get_by_role("switch", name="Jumping in")).to_be_checked()
    assert rules_dealt(server, friend) == OURS.to_dict()


@pytest.mark.parametrize(
    ("text", "cause"), [("jump_inn = true", "jump_in"), ("#" * 70_000, "64")], ids=["key", "size"]
)
def test_a_bad_file_is_refused_with_its_cause(server, device, tmp_path, text, cause):
    (file := tmp_path / "rules.toml").write_text(text)
    page = device(server.url, allow=["status of 4"])
    open_rules(page)
    page.locator("dialog input[type=file]").set_input_files(file)
    expect(page.locator("dialog").get_by_role("alert")).to_contain_text(re.compile(rf"{cause}\b"))


def test_rules_that_cannot_be_dealt_are_refused_before_dealing(server, device):
    stored = {"rules": {"rules": {"packs": 1}, "preset": ""}, "bot-count": 8}
    page = device(server.url, stored=stored, allow=["status of 4"])
    button(page, "play").click()
    expect(page.get_by_text(re.compile("81 cards"))).to_be_visible()


def test_how_to_play_follows_the_tables_rules(server, device):
    seats = {"seats": [{"hand": "3"}, {"hand": "4"}]}
    for preset, said in (("idiot", 0), ("pub", 1)):
        page = sit_down(device, server, server.room_at(seats, rules=Rules.preset(preset)))
        button(page, "how-to-play").click()
        rulebook = page.locator("dialog .rulebook")
        expect(rulebook).to_contain_text("The aim")
        assert ("jump in" in rulebook.inner_text().lower()) == said
        close_sheet(page)


@pytest.mark.parametrize(("paper", "locale"), [("A4", "en-GB"), ("Letter", "cy-GB")])
def test_the_longest_rules_print_on_one_sheet(server, device, paper, locale):
    powers = {"4": "reverse", "5": "again", "9": "give", "J": "wild", "Q": "lower skip"}
    pub = Rules.preset("pub").to_dict()
    rules = {**pub, "jokers": 2, "try_stock": True, "powers": {**pub["powers"], **powers}}
    stored = {"rules": {"rules": rules, "preset": ""}}
    page = device(server.url, DESKTOP, stored=stored, locale=locale)
    button(page, "how-to-play").click()
    sheet = page.locator(".print-sheet")
    sheet.wait_for(state="attached")
    assert sheet.evaluate("(sheet) => sheet.scrollHeight <= sheet.clientHeight")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
