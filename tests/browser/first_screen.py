"""What a player does on the first screen and its sheets."""

import json

from playwright.sync_api import expect

from tests.browser.looking import button, close_sheet, from_menu, words
from tests.browser.playing import room_of
from tests.browser.remembered import token_of
from tests.serving import play_on

# A game of a dozen turns: most of the pack is dealt, and the first player out ends it.
FEW_TURNS = {
    "rules": {"rules": {"packs": 1, "ending": "first", "swap": False}, "preset": ""},
    "bot-count": 4,
}


def go_home(page):
    from_menu(page, "go-home")
    button(page, "play").wait_for()


def shown_name(page):
    return page.locator(".home-you bdi")


def type_name(page, name):
    page.locator(".home-you").click()
    page.get_by_label(words(page)("your-name")).fill(name)
    button(page, "face.done").click()


def open_ladder(page):
    page.locator(".home-opponent").click()
    page.locator("dialog.opponents").wait_for()


def choose_level(page, shown):
    open_ladder(page)
    page.get_by_role("radio", name=shown).check()
    close_sheet(page)


def add_bots(page, count):
    open_ladder(page)
    for _ in range(count):
        button(page, "more").click()
    close_sheet(page)


def choose_person(page, name):
    page.locator(".people").get_by_role("button", name=name, exact=True).click()
    expect(shown_name(page)).to_have_text(name)


def load(page, content):
    """Load a profile file, given as bytes or as data, on the open sheet of results."""
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": "profile.json", "mimeType": "application/json", "buffer": content}
    page.locator("dialog input[type=file]").set_input_files(file)


def save_profile(page):
    with page.expect_download() as download:
        button(page, "profile-file.save").click()
    return download.value.path().read_bytes()


def figures(page):
    return page.locator(".figures tbody tr")


def expect_figures(page, *rows):
    """Open the sheet of results, check rows such as "Easy 3 1 2 2", and close it."""
    button(page, "profile").click()
    if rows:
        expect(figures(page)).to_have_text(list(rows), use_inner_text=True)
    else:
        expect(page.locator("dialog")).to_contain_text(words(page)("profile.empty"))
    close_sheet(page)


def a_result(number, **changes):
    """A first place against one Beginner, as the page keeps it."""
    result = {"id": f"EARLY-{number}", "at": 1_790_000_000_000 + number, "players": 2, "seat": 0}
    result |= {"faces": [None, "fox"], "bots": [None, "beginner"], "place": 1, "hat": "jester"}
    return result | changes


def a_profile(name, results, **more):
    return {"format": "idiot-profile", "version": 2, "name": name, "results": results, **more}


def take_seat(server, page):
    """A socket with the page's own token, once the page shows a game."""
    page.locator(".table").wait_for()
    return server.connect(room_of(page), token_of(page, room_of(page)))


def play_out(server, page):
    """Play the page's game to its end over a socket."""
    with take_seat(server, page) as seat:
        play_on(seat)


def shared_by(page, message):
    """The text that this button gives to the share sheet."""
    page.evaluate("() => { navigator.share = async ({text}) => { window.shared = text } }")
    button(page, message).click()
    return page.wait_for_function("() => window.shared").json_value()
