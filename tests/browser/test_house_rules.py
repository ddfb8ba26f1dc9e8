"""Choosing house rules, passing them on, and reading them."""

import re

import pytest
from playwright.sync_api import expect

from idiot import Rules, load_rules
from tests.browser.devices import DESKTOP, PHONE, at_home
from tests.browser.looking import ENGLISH, WELSH, button, close_sheet, look, wait_until_drawn, words
from tests.browser.playing import room_of, sit_down
from tests.browser.remembered import saved
from tests.serving import serve, wait_for

OURS = Rules(
    two="reset", jump_in=True, powers={**Rules().powers, "8": "skip"}, follows={"8": "8 9"}
)
SIZES = (PHONE, (320, 568), (667, 320), DESKTOP)
CLASSIC = ("two.follow", "pickup.any", "packs.auto")
# As the first release stored a family's own rules.
RELEASED = {"rules": {"rules": Rules(jokers=2, hand_size=4).to_dict(), "preset": ""}}


def open_rules(page):
    page.get_by_role("button", name=re.compile("^(Rules|Rheolau):")).click()
    page.locator(".house-rules").wait_for()


def summary(page):
    return page.locator(".rules-summary")


def radio(page, name):
    return page.get_by_role("radio", name=re.compile(f"^{name}(?! with)"))


def choose_ours(page):
    open_rules(page)
    button(page, "change-rules").click()
    page.get_by_role("combobox", name="After a 2").select_option(label="Anything goes")
    page.get_by_text("Burning the pile").click()
    page.get_by_role("combobox", name="Jumping in").select_option(label="From your hand")
    page.get_by_text("Powers of the cards").click()
    page.get_by_role("radio", name="8", exact=True).check()
    page.get_by_role("switch", name="Skip").check()
    page.get_by_role("switch", name="Only some cards go on it").check()
    page.get_by_role("checkbox", name="9").check()
    button(page, "change-rules.done").click()
    page.get_by_role("textbox", name="Keep them as").fill("Nain’s <b>")


def use(page):
    button(page, "use-rules").click()
    expect(page.locator("dialog[open]")).to_have_count(0)


def copied_link(page):
    page.evaluate(
        """() => {
            addEventListener("copy", ({target}) => { window.copied = target.value });
            if (navigator.clipboard)
                navigator.clipboard.writeText = async (text) => { window.copied = text };
        }"""
    )
    button(page, "copy-link").click()
    return page.wait_for_function("() => window.copied").json_value()


def rules_dealt(server, page):
    """Uses the rules that are open, comes back later, and plays."""
    use(page)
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
    friend = device(f"{copied_link(page)}.”")
    expect(friend.get_by_text("Someone has shared these house rules")).to_be_visible()
    expect(summary(friend)).to_contain_text("Nain’s <b>Like Classic, except:")
    expect(summary(friend).get_by_role("listitem")).to_have_count(4)
    expect(summary(friend)).to_contain_text("An 8 can only be followed by these: 8, 9.")
    assert rules_dealt(server, friend) == OURS.to_dict()


def test_rules_travel_by_file_through_notepad(server, device, tmp_path):
    page = device(server.url)
    choose_ours(page)
    with page.expect_download() as saved:
        button(page, "save-rules").click()
    assert load_rules(saved.value.path()) == OURS
    file = tmp_path / "Nan's rules v1.2.toml"
    file.write_text(saved.value.path().read_text(encoding="utf-8"), "utf-16", newline="\r\n")
    friend = device(server.url)
    open_rules(friend)
    friend.locator("dialog input[type=file]").set_input_files(file)
    expect(summary(friend)).to_contain_text("jump in")
    expect(summary(friend).get_by_role("heading")).to_have_text("Nan's rules v1.2")
    friend.touchscreen.tap(2, 2)
    expect(friend.get_by_role("heading", name="Use these rules?")).to_be_visible()
    assert rules_dealt(server, friend) == OURS.to_dict()


def test_a_link_copied_on_the_hosting_computer_has_the_public_address(device, tmp_path):
    with serve(tmp_path, public_url="https://cards.example/idiot/") as server:
        page = device(server.url)
        open_rules(page)
        assert copied_link(page).startswith("https://cards.example/idiot/#rules?")


def test_a_link_that_only_this_computer_can_open_says_so(server, device):
    page = device(server.url)
    open_rules(page)
    assert copied_link(page).startswith(server.url)
    expect(page.locator("dialog .toast")).to_contain_text("only works on this computer")


@pytest.mark.parametrize("query", ["size=15&jokers=2", "jokers=2&two=res", ""])
def test_a_link_that_is_cut_short_cannot_be_applied(server, device, query):
    page = device(f"{server.url}#rules?{query}", stored=RELEASED, allow=["status of 4"])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    expect(button(page, "use-rules")).to_have_count(0)
    button(page, "go-home").click()
    open_rules(page)
    assert rules_dealt(server, page) == RELEASED["rules"]["rules"]


def test_a_familys_rules_outlast_a_link_and_a_preset(server, device):
    page = device(f"{server.url}#rules?two=reset&jump_in=true", stored=RELEASED)
    expect(summary(page)).to_contain_text("Our own 2")
    use(page)
    open_rules(page)
    radio(page, "Pub").check()
    use(page)
    page.reload()
    open_rules(page)
    page.get_by_role("radio", name="Our own", exact=True).check()
    expect(radio(page, "Our own 2")).to_be_visible()
    assert rules_dealt(server, page) == RELEASED["rules"]["rules"]


@pytest.mark.parametrize("interruption", ["preset", "reload"])
def test_changes_that_were_never_used_are_not_lost(server, device, interruption):
    page = device(server.url)
    choose_ours(page)
    if interruption == "preset":
        radio(page, "Pub").check()
    else:
        wait_for(lambda: "Nain" in str(saved(page).get("unfinished_rules")))
        page.reload()
        open_rules(page)
    radio(page, "Nain’s").check()
    assert rules_dealt(server, page) == OURS.to_dict()


def test_picking_other_rules_does_not_move_the_list(server, device):
    page = device(server.url, stored=RELEASED)
    open_rules(page)
    summary(page).get_by_role("listitem").first.wait_for()
    radio(page, "Pub").scroll_into_view_if_needed()
    before = radio(page, "Pub").bounding_box()["y"]
    radio(page, "Pub").check()
    expect(summary(page)).to_contain_text("see-through 3s")
    assert radio(page, "Pub").bounding_box()["y"] == pytest.approx(before, abs=2)


def test_one_sets_words_never_stand_under_anothers_name(server, device):
    page = device(server.url)
    open_rules(page)
    classic = summary(page).get_by_text("Idiot itself")
    expect(classic).to_be_visible()
    held = []
    page.route("**/api/rules/check", lambda route: held.append(route))
    with page.expect_request("**/api/rules/check"):
        radio(page, "Quick").check()
    expect(classic).to_be_hidden()
    held[0].continue_()
    expect(summary(page).get_by_text("as few packs")).to_be_visible()


def test_closing_with_changes_asks_first(server, device):
    page = device(server.url)
    choose_ours(page)
    page.keyboard.press("Escape")
    button(page, "rules-closing.drop").wait_for()
    button(page, "close").click()
    expect(summary(page)).to_contain_text("Nain’s")
    button(page, "close").click()
    button(page, "rules-closing.drop").click()
    page.get_by_role("button", name="Rules: Classic").click()
    expect(summary(page)).to_contain_text("Classic")
    expect(radio(page, "Nain’s")).to_have_count(0)
    close_sheet(page)


def test_kept_rules_are_replaced_only_with_warning_and_can_be_renamed_and_deleted(server, device):
    page = device(server.url, stored=RELEASED)
    open_rules(page)
    page.get_by_role("textbox", name="Keep them as").fill("Sundays")
    use(page)
    open_rules(page)
    expect(page.get_by_role("group", name="Your rules").get_by_role("radio")).to_have_count(1)
    button(page, "change-rules").click()
    page.get_by_role("combobox", name="Jokers").select_option("1")
    button(page, "change-rules.done").click()
    expect(page.get_by_text("replaces the rules that you keep as “Sundays”")).to_be_in_viewport()
    page.get_by_role("textbox", name="Keep them as").fill("Mondays")
    use(page)
    open_rules(page)
    button(page, "delete-rules").click()
    button(page, "delete-rules").click()
    expect(radio(page, "Mondays")).to_have_count(0)
    expect(radio(page, "Sundays")).to_be_visible()
    expect(radio(page, "Classic")).to_be_checked()
    close_sheet(page)
    page.get_by_role("button", name="Rules: Classic").wait_for()


def find_version(page, *answers):
    button(page, "find-version").click()
    for answer in answers:
        button(page, answer if "find-version" in answer else f"question-{answer}").click()
    expect(page.get_by_text(words(page)("find-version.found"))).to_be_visible()


def test_a_few_questions_find_pagats_game(server, device):
    page = device(server.url, DESKTOP)
    open_rules(page)
    find_version(
        page,
        *("two.declare", "find-version.back", "two.reset", "seven.nothing"),
        *("pickup.any", "start.face_up", "face-up.one", "after-pickup.next", "jokers.none"),
    )
    expect(summary(page).get_by_role("heading")).to_have_text("Pagat")
    assert rules_dealt(server, page) == Rules.preset("pagat").to_dict()


def test_one_tap_changes_an_assumed_rule_and_leaves_it_under_the_finger(server, device):
    page = device(server.url)
    open_rules(page)
    find_version(page, *CLASSIC)
    assumed = page.locator(".rules-assumed")
    expect(assumed.get_by_role("group", name="After a 2")).to_have_count(0)
    skip = assumed.get_by_role("group", name="What 8s do").get_by_role("radio", name="Skip")
    skip.scroll_into_view_if_needed()
    before = skip.bounding_box()["y"]
    skip.tap()
    expect(summary(page)).to_contain_text("Each 8 makes one player miss a turn.")
    assert skip.bounding_box()["y"] == pytest.approx(before, abs=2)
    assumed.get_by_role("switch", name="Drawn match").tap()
    ours = Rules(drawn_match=False, powers={**Rules().powers, "8": "skip"})
    assert rules_dealt(server, page) == ours.to_dict()


def test_passing_through_find_your_version_keeps_no_set(server, device):
    page = device(server.url)
    open_rules(page)
    for way_out in (lambda: None, radio(page, "Pub").check, page.reload):
        find_version(page, *CLASSIC)
        page.locator(".rules-assumed").get_by_role("switch", name="Drawn match").tap()
        expect(summary(page).get_by_role("heading")).to_have_text("Our own")
        way_out()
    open_rules(page)
    expect(radio(page, "Classic")).to_be_checked()
    expect(page.get_by_role("group", name="Your rules")).to_have_count(0)


def test_the_editor_offers_any_rank_to_the_joker_alone(server, device):
    page = device(server.url)
    open_rules(page)
    button(page, "change-rules").click()
    page.get_by_role("combobox", name="Jokers").select_option("2")
    page.get_by_text("Powers of the cards").click()
    page.get_by_role("radio", name="8", exact=True).check()
    expect(page.get_by_role("switch", name="Any rank")).to_have_count(0)
    for power in "Skip", "Choose":
        page.get_by_role("switch", name=power, exact=True).check()
    radio(page, "Joker").check()
    page.get_by_role("switch", name="Any rank").check()
    look(page, "editor-joker", SIZES)
    button(page, "change-rules.done").click()
    powers = {**Rules().powers, "8": "choose", "X": "any_rank"}
    friend = device(copied_link(page))
    assert rules_dealt(server, friend) == Rules(jokers=2, powers=powers).to_dict()


def test_a_guest_keeps_a_tables_rules_and_their_own(server, device):
    room = server.room_at({"seats": [{"hand": "3"}, {"hand": "4"}]}, ["Ann", "Ben"], OURS)
    page = sit_down(device, server, room, "Ben", stored=RELEASED)
    button(page, "how-to-play").click()
    expect(summary(page)).to_contain_text("Like Classic, except:")
    look(page, "table-rules", SIZES)
    button(page, "keep-rules").click()
    page.get_by_role("textbox", name="Keep them as").fill("Ann’s")
    page.keyboard.press("Enter")
    expect(summary(page)).to_contain_text("Rules: Ann’s")
    page.evaluate("location.hash = ''")
    open_rules(page)
    expect(radio(page, "Ann’s")).to_be_checked()
    expect(radio(page, "Our own")).to_be_visible()


@pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])
def test_every_screen_of_the_editor(server, device, visitor):
    page = device(server.url, **visitor)
    open_rules(page)
    summary(page).locator("p").wait_for()
    look(page, "editor", SIZES)
    button(page, "find-version").click()
    for answer in "two.reset", "seven.lower", "three.see_through", "eight.nothing":
        if answer.startswith("three"):
            look(page, "editor-question", SIZES)
        button(page, f"question-{answer}").press("Enter")
    summary(page).get_by_role("listitem").first.wait_for()
    look(page, "editor-found", SIZES)
    page.locator(".rules-assumed h3").evaluate("(heading) => heading.scrollIntoView()")
    look(page, "editor-assumed", SIZES)
    button(page, "change-rules").click()
    look(page, "editor-options", SIZES)
    for fold in page.locator(".house-rules details:not([open]) summary").element_handles():
        fold.press("Enter")
    page.get_by_role("switch", name=words(page)("option-follows")).check()
    look(page, "editor-powers", SIZES)
    button(page, "close").click()
    button(page, "rules-closing.drop").wait_for()
    look(page, "editor-closing", SIZES)


@pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])
def test_a_bad_file_is_refused_with_its_cause(server, device, visitor):
    page = device(server.url, allow=["status of 4"], **visitor)
    open_rules(page)
    say, alert = words(page), page.locator("dialog").get_by_role("alert")
    for data, cause in (
        (b"jump_inn = true", re.compile(r"jump_in\b")),
        (b"#" * 70_000, say("refused-rules_too_big")),
        (b"", say("refused-rules_unreadable", fault="empty")),
        (b"\xff\xd8\xff\xe0" + bytes(200_000), say("refused-rules_unreadable", fault="not_text")),
        (b'preset = "pub"\n\n[powers]\nJ = "reverse"\n', "2, 3, 7, 8, 10"),
    ):
        file = {"name": "rules.toml", "mimeType": "text/plain", "buffer": data}
        page.locator("dialog input[type=file]").set_input_files(file)
        expect(alert).to_contain_text(cause)
    assert alert.inner_text().splitlines()[-2:] == ['8 = "skip"', '10 = "wild burn"']
    look(page, "editor-refusal", SIZES)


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
    rules = {
        **pub,
        "jokers": 2,
        "try_stock": True,
        "stack_face_up": "any",
        "follows": {"K": "K A"},
        "powers": {**pub["powers"], **powers},
    }
    stored = {"rules": {"rules": rules, "preset": ""}}
    page = device(server.url, DESKTOP, stored=stored, locale=locale)
    button(page, "how-to-play").click()
    sheet = page.locator(".print-sheet")
    sheet.wait_for(state="attached")
    wait_until_drawn(page)
    assert sheet.evaluate("(sheet) => sheet.scrollHeight <= sheet.clientHeight")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
