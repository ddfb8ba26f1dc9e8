"""Each decision in the rules, made on a phone from a set position."""

import pytest
from playwright.sync_api import expect

from idiot import Rules
from tests.browser.looking import button
from tests.browser.playing import action, cards, make_move, sit_down

BEN = {"hand": "4C 5C JC", "up": "QC", "down": "9C"}


@pytest.fixture
def at(server, device):
    """Ann's page, with these cards, and a second line to her seat. Ben never moves."""

    def sit(ann, rules=None, ben=BEN, motion=False, **table):
        room = server.room_at({"seats": [ann, ben], **table}, ["Ann", "Ben"], rules)
        page = sit_down(device, server, room, motion=motion)
        return page, server.connect(room.code, room.tokens["Ann"])

    yield sit
    server.hang_up()


def test_swapping(at):
    page, ann = at({"hand": "KS 4H 5H", "up": "3D 6D 7D", "down": "8 8 8"}, phase="swap")
    make_move(page, "swap K 3")
    make_move(page, "ready")
    ann.sees(lambda view: view["seats"][0]["ready"])
    assert ("3D" in ann.view["hand"], "KS" in ann.view["seats"][0]["up"]) == (True, True)
    cards(page, "4").click()
    expect(page.locator(".table-talk.refusal")).to_contain_text("ready")


def test_opening_takes_one_tap(at):
    page, ann = at({"hand": "3S 3H 9D", "down": "8"}, phase="opening")
    action(page, "play").click()
    ann.sees(lambda view: sorted(view["pile"]) == ["3H", "3S"])


def test_holding_a_three_back(at):
    page, ann = at({"hand": "3S 9D", "down": "8"}, phase="opening")
    make_move(page, "pass")
    ann.sees(lambda view: (view["turn"], view["pile"]) == (1, []))


@pytest.mark.parametrize("count", [1, 2, 3])
def test_one_or_several_of_a_rank(at, count):
    page, ann = at({"hand": "7S 7H 7D K", "down": "8"}, pile="5")
    make_move(page, " ".join(["7"] * count))
    ann.sees(lambda view: len(view["pile"]) == 1 + count)


@pytest.mark.parametrize("phase", ["play", "opening"])
@pytest.mark.parametrize("tapped", [["3H"], ["3S", "3H"], ["3D", "3S", "3H"]], ids=len)
def test_the_cards_that_are_tapped_are_the_cards_that_are_played(at, phase, tapped):
    page, ann = at({"hand": "3S 3H 3D K", "down": "8"}, phase=phase)
    for card in tapped:
        page.locator(f'[data-key="hand {card} 0"]').tap()
    action(page, "play").tap()
    ann.sees(lambda view: sorted(view["pile"]) == sorted(tapped))


def test_face_up_cards_without_the_last_card_say_what_is_missing(at):
    page, ann = at({"hand": "9S", "up": "9H K", "down": "8 8"})
    cards(page, "9", "up").tap()
    action(page, "play").tap(force=True)
    expect(page.locator(".table-talk")).to_contain_text("Tap each 9 in your hand too.")
    cards(page, "9", "hand").tap()
    action(page, "play").tap()
    ann.sees(lambda view: view["pile"] == ["9S", "9H"])


def test_picking_up_by_choice_asks_first(at):
    page, ann = at({"hand": "7S K", "down": "8"}, pile="3 5 6")
    expect(action(page, "pickup")).to_have_text("Pick up 3 cards")
    action(page, "pickup").dblclick()
    expect(action(page, "confirm")).to_be_visible()
    action(page, "cancel").click()
    action(page, "pickup").press("Enter")
    expect(action(page, "confirm")).to_be_visible()
    page.keyboard.press("Escape")
    expect(action(page, "confirm")).to_have_count(0)
    assert ann.settle()["step"] == 1
    make_move(page, "pickup")
    ann.sees(lambda view: len(view["hand"]) == 5)


def test_picking_up_takes_the_face_up_rank_that_is_chosen(at):
    page, ann = at({"up": "4S 5H 5D", "down": "8 8 8"}, Rules.preset("shed"), pile="KD")
    make_move(page, "pickup 5 5")
    ann.sees(lambda view: sorted(view["hand"]) == ["5D", "5H", "KD"])


def test_covering_a_two(at):
    page, ann = at({"hand": "2S 4H K", "down": "8"}, pile="AD")
    make_move(page, "2")
    expect(page.locator(".table-prompt")).to_have_text("Now cover it with any card.")
    make_move(page, "4")
    ann.sees(lambda view: view["pile"] == ["AD", "2S", "4H"])


@pytest.mark.parametrize(("choice", "pile"), [("play", ["7S", "7H"]), ("keep", ["7S"])])
def test_a_drawn_match(at, choice, pile):
    page, ann = at({"hand": "7S K A", "down": "8"}, stock="7H 3 3")
    make_move(page, "7")
    expect(page.locator(".table-prompt")).to_have_text("You drew a match! Add it?")
    action(page, choice).click()
    ann.sees(lambda view: (view["turn"], view["pile"]) == (1, pile))


@pytest.mark.parametrize(("move", "left"), [("9", 3), ("9 9", 2), ("9 9 9", 1)])
def test_face_up_cards_may_join_the_last_card(at, move, left):
    page, ann = at({"hand": "9S", "up": "9H 9D K", "down": "8 8 8"})
    make_move(page, move)
    ann.sees(lambda view: (view["hand"], len(view["seats"][0]["up"])) == ([], left))


def test_choosing_which_card_to_flip_keeps_the_suspense(at):
    page, ann = at({"down": "3S KH 4D"}, pile="9H", motion=True)
    make_move(page, "flip 2")
    ann.sees(lambda view: view["pile"] == ["9H", "KH"])
    expect(page.locator(".table-pile")).to_contain_text("K or higher")


def test_calling_a_rank(at):
    page, _ = at({"hand": "2S 4H", "down": "8"}, Rules(two="declare"), pile="AD")
    make_move(page, "2")
    make_move(page, "call 9")
    expect(page.locator(".table-need")).to_have_text("9 or higher")


def test_trying_the_stock(at):
    page, ann = at({"hand": "3S 4H 5H"}, Rules(try_stock=True), pile="9D", stock="KH 3")
    make_move(page, "try")
    ann.sees(lambda view: view["pile"] == ["9D", "KH"])


def test_trying_the_stock_by_choice_asks_first(at):
    page, ann = at({"hand": "3S 4H AH"}, Rules(try_stock=True), pile="9D", stock="KH 3")
    action(page, "try").click()
    expect(page.locator(".table-prompt")).to_have_text("If it misses, you pick up. Sure?")
    assert ann.settle()["step"] == 1
    action(page, "confirm").click()
    ann.sees(lambda view: view["pile"] == ["9D", "KH"])


def test_jumping_in(at):
    page, ann = at(
        {"hand": "9S 4H"}, Rules(jump_in=True), pile="9D 9H 9C", turn=1, ben={"hand": "3"}
    )
    expect(action(page, "jump")).to_have_attribute("aria-disabled", "false")
    make_move(page, "jump")
    ann.sees(lambda view: (view["pile"], view["hand"]) == ([], ["4H"]))


def test_a_card_that_cannot_go_says_why(at):
    page, ann = at({"hand": "5S K", "up": "A", "down": "8"}, pile="9H")
    cards(page, "5").click()
    expect(page.locator(".table-talk")).to_contain_text("You can't put a 5 on a 9")
    cards(page, "A").click()
    expect(page.locator(".table-talk")).to_contain_text("hand")
    assert ann.settle()["step"] == 1


def test_the_pile_says_what_fits_and_opens(at):
    page, _ = at({"hand": "3S 5H", "down": "8"}, Rules.preset("pub"), pile="4D 4H 5D 6H 7H")
    expect(page.locator(".table-need")).to_have_text("7 or lower")
    expect(cards(page, "3").locator(".table-power.see_through")).to_be_visible()
    expect(cards(page, "5").locator(".table-power")).to_have_count(0)
    page.locator(".table-pile").click()
    expect(page.locator("dialog[open] .table-card")).to_have_count(5)


def test_the_log_tells_the_game(at):
    page, _ = at({"hand": "10S 5H", "down": "8"}, pile="4D")
    make_move(page, "10")
    button(page, "table-log").click()
    expect(page.locator("dialog[open]")).to_contain_text("Ann plays a 10.")
    expect(page.locator("dialog[open]")).to_contain_text("burns")


def test_dragging_a_card_to_the_pile(at):
    page, ann = at({"hand": "7S K", "down": "8"}, pile="5H")
    cards(page, "7").drag_to(page.locator(".table-pile"), steps=5)
    ann.sees(lambda view: view["pile"] == ["5H", "7S"])


def test_dragging_to_swap(at):
    page, ann = at({"hand": "KS 4H 5H", "up": "3D 6D 7D", "down": "8 8 8"}, phase="swap")
    cards(page, "K").drag_to(cards(page, "6"), steps=5)
    ann.sees(lambda view: "KS" in view["seats"][0]["up"] and "6D" in view["hand"])
