"""The table under the house rules of published versions, on a phone."""

import pytest
from playwright.sync_api import expect

from idiot import Game, Rules
from tests.browser.devices import DESKTOP, PHONE, SMALL_PHONES
from tests.browser.looking import ENGLISH, WELSH, look
from tests.browser.playing import (
    action,
    cards,
    make_move,
    play_some_moves,
    play_to_the_hat,
    sit_down,
    skip_to_the_last_cards,
)

SIZES = (PHONE, *SMALL_PHONES, DESKTOP)
SWAP = {
    "phase": "swap",
    "stock": "3 4 6 8 8",
    "seats": [
        {"hand": "5S 9S KS", "up": "5H 7H QH", "down": "3 3 4"},
        {"hand": "6D JD AD", "up": "9D 10D 2D", "down": "4 6 7"},
    ],
}


@pytest.fixture
def at(server, device):
    """Ann's page, and Ben's connection."""

    def sit(position, visitor=ENGLISH, motion=False, **rules):
        room = server.room_at(position, ["Ann", "Ben"], Rules(**rules))
        page = sit_down(device, server, room, motion=motion, **visitor)
        return page, server.connect(room.code, room.tokens["Ben"])

    yield sit
    server.hang_up()


def against(ann, **table):
    return {"seats": [ann, {"hand": "4C 5C JC"}], **table}


def test_a_private_swap_shows_backs_until_all_are_ready(at):
    page, ben = at(SWAP, private_swap=True)
    bens = page.locator(".table-seat:not(.own)")
    ben.move("swap A 9")
    expect(page.locator(".table-latest")).to_have_text("Ben is choosing face-up cards.")
    expect(bens).to_contain_text("Face up: 3 cards, hidden")
    expect(bens.locator(".art-rank")).to_have_count(0)
    look(page, "private-swap", SIZES)
    make_move(page, "swap K 7")
    make_move(page, "ready")
    ben.sees(lambda view: view["seats"][0]["ready"])
    ben.move("ready")
    expect(bens).to_contain_text("Face up: ace, 10, 2")
    expect(bens.locator(".art-rank")).to_have_count(3)


@pytest.mark.parametrize("way", ["card", "button"])
def test_stacking_on_my_own_cards_and_on_anothers(at, way):
    visitor = ENGLISH if way == "card" else WELSH
    page, ben = at(SWAP, visitor, motion=way == "button", stack_face_up="any")
    cards(page, "5", "hand").tap()
    (cards(page, "5", "up") if way == "card" else action(page, "stack")).tap()
    expect(cards(page, "5", "up")).to_have_attribute("data-count", "2")
    expect(page.locator("button.table-held.up")).to_have_count(3)
    cards(page, "9", "hand").tap()
    if way == "card":
        look(page, "stacking", SIZES)
    (page.locator(".table-seat.target") if way == "card" else action(page, "stack")).tap()
    ben.sees(lambda view: view["seats"][1]["up"][:2] == ["9D", "9S"])
    expect(page.locator(".table-seat .table-stack b")).to_have_text("2")


def test_a_stack_is_played_singly_or_together(at):
    page, ben = at(against({"up": "5S 5H 5D 7H QH", "down": "3 3 4"}), stack_face_up="own")
    make_move(page, "5 5")
    ben.sees(lambda view: len(view["pile"]) == 2)
    expect(cards(page, "5")).to_have_attribute("data-count", "1")


def test_a_game_with_no_table_cards_from_a_hand_of_26(server, device):
    rules = Rules(stacks=0, deal_all=True, ending="first")
    room = server.room_at(Game(2, rules, seed=1).position(), rules=rules)
    page = sit_down(device, server, room)
    expect(page.locator(".table-seat.own")).to_contain_text("In hand: 26.")
    look(page, "hand-of-26", SIZES)
    play_some_moves(10, page)
    skip_to_the_last_cards(server.url, page)
    play_to_the_hat(page)


@pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])
def test_six_stacks_are_each_wide_enough_for_a_finger(server, device, visitor):
    rules = Rules(stacks=6, hand_size=7, packs=2, try_stock="always", opening="left", swap=False)
    players = ["Ann", "bot:lowest", "bot:lowest"]
    room = server.room_at(Game(3, rules, seed=1).position(), players, rules)
    page = sit_down(device, server, room, size=SMALL_PHONES[1], **visitor)
    widths = [card.bounding_box()["width"] for card in page.locator("button.table-held.up").all()]
    assert len(widths) == 6
    assert min(widths) >= 43.5
    look(page, "six-stacks", SIZES)


def test_a_first_out_ending_names_the_player(server, device):
    seats = [{"hand": "K"}, {"hand": "3"}, {"hand": "4 4 5"}]
    room = server.room_at({"seats": seats}, ["Ann", "Ben", "Cai"], Rules(ending="first"))
    page = sit_down(device, server, room)
    make_move(page, "K")
    expect(page.locator("#table-idiot")).to_have_text("Cai is the idiot!")
    expect(page.locator(".table-verdict")).to_contain_text("Ann is out first!")
    expect(page.locator(".table-summary li bdi")).to_have_text(["Ann", "Ben"])
    look(page, "first-out", SIZES)


def test_picking_up_takes_one_face_up_card_of_a_pair(at):
    page, ben = at(against({"up": "4S 5H 5D"}, pile="KD"), pickup_takes_face_up="one")
    action(page, "pickup").tap()
    cards(page, "5").first.tap()
    expect(page.locator(".table-held.chosen")).to_have_count(1)
    expect(action(page, "confirm")).to_have_text("Yes, pick up 2")
    action(page, "confirm").tap()
    ben.sees(lambda view: sorted(card[0] for card in view["seats"][0]["up"]) == ["4", "5"])


def test_trying_the_stock_on_an_empty_pile_asks_nothing(at):
    page, ben = at(against({"hand": "3S 4H 5H"}, stock="KH 3"), try_stock="always")
    action(page, "try").tap()
    ben.sees(lambda view: view["pile"] == ["KH"])


def test_the_marks_and_needs_of_below_mirror_and_follows(at):
    rules = {"powers": {"7": "below", "3": "wild mirror"}, "follows": {"J": "J Q"}}
    page, _ = at(against({"hand": "3S 7H QH K"}, pile="JD"), **rules)
    expect(cards(page, "3").locator(".table-power.mirror")).to_be_visible()
    expect(cards(page, "7").locator(".table-power.below")).to_be_visible()
    expect(page.locator(".table-need")).to_have_text("Only J, Q")
    look(page, "follows", [PHONE])
    page, _ = at(against({"hand": "5 9"}, pile="7D"), **rules)
    expect(page.locator(".table-need")).to_have_text("6 or lower")


def test_a_set_that_goes_on_anything_says_how_many_it_takes(at):
    page, ben = at(against({"hand": "4S 4H 4D 4C K"}, pile="AD"), set_on_anything=True, packs=2)
    cards(page, "4").first.tap()
    action(page, "play").tap(force=True)
    expect(page.locator(".table-talk")).to_contain_text("It takes four 4s together")
    make_move(page, "4 4 4 4")
    ben.sees(lambda view: view["pile"] == [])


def test_a_last_ten_that_takes_the_pile_is_warned_of(at):
    page, ben = at(against({"hand": "10S"}, pile="5D 9D"), finish_on_power=False)
    make_move(page, "10")
    expect(page.locator(".table-talk")).to_contain_text("You can't go out on a 10.")
    look(page, "warning", SIZES)
    assert ben.settle()["step"] == 1
    action(page, "confirm").tap()
    ben.sees(lambda view: view["seats"][0]["hand_count"] == 3)
