"""Naming a joker's rank and aiming at a player, on a phone, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from idiot import Rules
from tests.browser.devices import PHONE, SIDEWAYS, SMALL_PHONES
from tests.browser.looking import WELSH, button, close_sheet, look, wait_until_drawn
from tests.browser.playing import action, cards, sit_down

POWERS = {"2": "wild reset", "10": "wild burn", "J": "choose", "Q": "give", "X": "any_rank"}
RULES = Rules(jokers=2, give_to="chosen", powers=POWERS)
OTHERS = [{"hand": "3C 4C", "up": "5C", "down": "6C"}, {"hand": "3D 4D", "up": "5D", "down": "6D"}]
PHONES = (PHONE, *SMALL_PHONES, SIDEWAYS)
RANKS_KEEP_TO_THEIR_PLACE = """() => {
    const [calls, last, talk] = [".table-calls", ".table-calls > :last-child", ".table-talk"]
        .map((selector) => document.querySelector(selector).getBoundingClientRect());
    return last.bottom <= calls.bottom && (calls.right <= talk.left || calls.bottom <= talk.top);
}"""


@pytest.fixture
def at(server, device):
    """Ann's page, with these cards, and a second line to her seat. Ben and Cai never move."""

    def sit(ann, pile="", **options):
        table = {"seats": [ann, *OTHERS], "pile": pile}
        room = server.room_at(table, ["Ann", "Ben", "Cai"], RULES)
        page = sit_down(device, server, room, **options)
        return page, server.connect(room.code, room.tokens["Ann"])

    yield sit
    server.hang_up()


def focused(page):
    return page.locator(".table :focus")


def test_naming_a_jokers_rank_by_touch(at):
    page, ann = at({"hand": "X 4H", "down": "8"}, pile="3H")
    cards(page, "X").tap()
    action(page, "play").tap()
    expect(page.locator(".table-prompt")).to_have_text("Which rank is your joker?")
    expect(page.locator(".table-calls button")).to_have_count(13)
    look(page, "joker-ranks", PHONES)
    for width, height in (*SMALL_PHONES, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        wait_until_drawn(page)
        assert page.evaluate(RANKS_KEEP_TO_THEIR_PLACE), (width, height)
    button(page, "table-do-joker", rank="9").tap()
    ann.sees(lambda view: (view["pile"], view.get("joker_ranks")) == (["3H", "X"], ["9"]))
    expect(page.locator(".table-pile .table-stands-for")).to_have_text("9")
    expect(page.locator(".table-pile")).to_contain_text("with a joker as a 9 on top")
    look(page, "joker-on-pile", [PHONE])
    page.locator(".table-pile").tap()
    expect(page.get_by_role("img", name="Joker as a 9")).to_be_visible()
    look(page, "joker-close-up", [PHONE])


def test_naming_a_jokers_rank_by_keyboard(at):
    page, ann = at({"hand": "X 4H", "down": "8"}, pile="KH")
    cards(page, "X").press("Space")
    page.keyboard.press("Enter")
    expect(focused(page)).to_have_accessible_name("Joker as a 2")
    page.keyboard.press("Escape")
    expect(page.locator(".table-calls")).to_have_count(0)
    expect(focused(page)).to_have_attribute("data-rank", "X")
    for key in "Space", "Enter", "ArrowLeft":
        page.keyboard.press(key)
    expect(focused(page)).to_have_accessible_name("Joker as an ace")
    page.keyboard.press("Enter")
    ann.sees(lambda view: view.get("joker_ranks") == ["A"])
    expect(page.get_by_role("log")).to_contain_text("Ann plays a joker as an ace.")


def test_a_joker_with_real_cards_needs_no_naming(at):
    page, ann = at({"hand": "9S X 4H", "down": "8"}, pile="9H")
    cards(page, "9").tap()
    cards(page, "X").tap()
    action(page, "play").tap()
    ann.sees(lambda view: (view["pile"], view["run"]) == (["9H", "9S", "X"], 3))


def test_a_last_card_that_turns_out_to_be_a_joker_is_named_and_then_aimed(at):
    page, ann = at({"down": "X"}, pile="9H", **WELSH)
    action(page, "flip").tap()
    expect(page.locator(".table-prompt")).to_have_text("Pa werth yw dy jocer?")
    look(page, "joker-flipped", [PHONE])
    button(page, "table-do-joker", rank="J").tap()
    expect(page.locator(".table-prompt")).to_have_text("Tapia'r un sy'n chwarae nesaf.")
    look(page, "aim-next", [PHONE])
    page.get_by_role("button", name="Dewis Cai i chwarae nesaf.").tap()
    ann.sees(lambda view: (view["turn"], view.get("places")) == (2, [0]))


def test_aiming_by_touch(at):
    page, ann = at({"hand": "QS 4H", "down": "8"}, pile="9H")
    cards(page, "Q").tap()
    action(page, "play").tap()
    expect(page.locator(".table-prompt")).to_have_text("Tap the player who takes the pile.")
    look(page, "aim-give", PHONES)
    page.get_by_role("button", name="Give the pile to Cai.").tap()
    ann.sees(lambda view: (view["seats"][2]["known"], view["phase"]) == (["9H"], "play"))


def test_aiming_by_keyboard(at):
    page, ann = at({"hand": "JS 4H", "down": "8"}, pile="9H")
    cards(page, "J").press("Space")
    page.keyboard.press("Enter")
    expect(focused(page)).to_contain_text("Choose Ben to play next.")
    expect(page.get_by_role("log")).to_contain_text("Tap the player who goes next.")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    ann.sees(lambda view: (view["turn"], view["phase"]) == (2, "play"))


def test_a_hint_words_a_jokers_rank_and_an_aim(server, device):
    table = {"seats": [{"hand": "X 4H", "down": "8"}, *OTHERS], "pile": "9H"}
    room = server.room_at(table, ["Ann", "Ben", "Cai"], RULES, settings={"hints": True})
    page = sit_down(device, server, room)
    button(page, "hint").tap()
    expect(page.locator(".hint-choices")).to_contain_text("Play a joker as a king")
    close_sheet(page)
    cards(page, "X").tap()
    action(page, "play").tap()
    action(page, "call J").tap()
    expect(page.locator(".table-seat.target")).to_have_count(2)
    button(page, "hint").tap()
    expect(page.locator(".hint-choices")).to_contain_text("Choose Cai")
    button(page, "hint.show").tap()
    expect(page.locator(".table-seat.target.suggested")).to_have_count(1)
