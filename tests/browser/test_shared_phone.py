"""A hand is open only while its owner holds the phone."""

import pytest
from playwright.sync_api import expect

from idiot import Rules
from tests.browser.devices import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONES
from tests.browser.looking import ENGLISH, WELSH, button, from_menu, look, words
from tests.browser.playing import action, cards, make_move, sit_down

HANDS = {"seats": [{"hand": "4S 9S KS"}, {"hand": "5H 6H QH"}, {"hand": "7D 8D JD"}]}
SIZES = (PHONE, *SMALL_PHONES)


def take(page, name):
    button(page, "pass-device.show", name=name).click()
    page.locator(".table-held.hand").first.wait_for()


def assert_closed(page):
    expect(page.locator(".table-held")).to_have_count(0)


def test_a_hand_closes_after_its_turn_and_can_be_hidden_or_looked_at_any_time(server, device):
    seats = [HANDS["seats"][n] for n in (0, 2, 1)]
    room = server.room_at({"seats": seats}, ["Ann", "+Cai", "Ben"])
    ben = server.connect(room.code, room.tokens["Ben"])
    page = sit_down(device, server, room, **WELSH)
    take(page, "Ann")
    look(page, "shared-open", SIZES)
    button(page, "hide-cards").click()
    assert_closed(page)
    take(page, "Ann")
    make_move(page, "4")
    take(page, "Cai")
    make_move(page, "7")
    assert_closed(page)
    look(page, "shared-closed", SIZES)
    button(page, "look-at-cards").click()
    take(page, "Cai")
    expect(cards(page, "J")).to_be_visible()
    ben.settle()
    ben.move("Q")
    button(page, "pass-device.show", name="Ann").wait_for()
    assert_closed(page)


def test_removing_a_player_does_not_open_the_other_hand(server, device):
    room = server.room_at({**HANDS, "turn": 2}, ["Ann", "Ben", "+Cai"])
    page = sit_down(device, server, room, "Ben")
    from_menu(page, "leave")
    expect(page.get_by_text("These players will all leave: Ben, Cai.")).to_be_visible()
    button(page, "cancel").click()
    ann = server.connect(room.code, room.tokens["Ann"])
    ann.do("remove", player=ann.player("Ben")["id"])
    page.get_by_text("Ben was taken off the table.").wait_for()
    assert_closed(page)
    page.reload()
    button(page, "pass-device.show", name="Cai").wait_for()
    assert_closed(page)


BEFORE_THE_OPENING = {
    "phase": "swap",
    "seats": [{"hand": "3S 9S KS", "up": "AS"}, {"hand": "5H 6H QH", "up": "AH"}],
}


def test_who_holds_back_says_so_with_ready_and_is_not_asked_at_the_opening(server, device):
    room = server.room_at(BEFORE_THE_OPENING, ["Ann", "Ben"], settings={"hints": True})
    ben = sit_down(device, server, room, "Ben")
    page = sit_down(device, server, room)
    page.get_by_label("When I would open the game").select_option("9")
    look(page, "opens-with", SIZES)
    # The choice outlasts a reload, and goes with a Ready that the coach presses.
    page.reload()
    button(page, "hint").click()
    button(page, "hint.do").click()
    action(ben, "ready").click()
    expect(ben.locator(".table")).to_contain_text("Open with a 5")


def test_in_the_opening_the_phone_goes_to_everyone_whatever_they_hold(server, device):
    page = sit_down(device, server, server.room_at(BEFORE_THE_OPENING, ["Ann", "+Ben"]))
    for name in "Ann", "Ben":
        take(page, name)
        expect(page.get_by_label("When I would open the game")).to_have_count(0)
        make_move(page, "ready")
    # Ann holds back her 3, and nobody has a 4.
    for name in "Ann", "Ben", "Ann", "Ben", "Ann":
        take(page, name)
        make_move(page, "pass")
    take(page, "Ben")
    look(page, "shared-opening", (PHONE,))
    make_move(page, "5")
    expect(page.locator(".pass-device h2")).to_have_text("Pass it to Ann")


def test_only_the_child_who_moved_is_offered_to_take_it_back(server, device):
    room = server.room_at(HANDS, ["Ann", "+Ben", "Cai"], settings={"take_backs": True})
    page = sit_down(device, server, room)
    take(page, "Ann")
    make_move(page, "4")
    button(page, "take-back.named", name="Ann").wait_for()
    take(page, "Ben")
    expect(page.locator(".game-undo")).to_have_count(0)


def may_jump_in(server, hand, names, turn):
    """A room where two 5s finish the run. The last seat has `hand`, and the others have none."""
    seats = [*HANDS["seats"][::2], {"hand": hand}]
    position = {"seats": seats, "pile": "5C 5D", "turn": turn}
    return server.room_at(position, names, Rules(jump_in=True))


@pytest.mark.parametrize(
    ("names", "visitor"),
    [(["Ann", "+Ben", "+Cai"], ENGLISH), (["Ben", "Ann", "+Cai"], WELSH)],
    ids=["while the phone is passed", "while another phone plays"],
)
def test_people_who_share_a_phone_jump_in_with_their_hands_hidden(server, device, names, visitor):
    room = may_jump_in(server, "5H 5S QH", names, turn=1 - names.index("Ann"))
    page = sit_down(device, server, room, **visitor)
    button(page, "jump-in").wait_for()
    look(page, f"shared-jump-{names[0]}", (*SIZES, SIDEWAYS, DESKTOP))
    button(page, "jump-in").click()
    look(page, "shared-jump-who", SIZES)
    page.locator("dialog").get_by_role("button", name="Ann").click()
    expect(page.locator(".toast")).to_have_text(words(page)("jump-in.cannot", name="Ann"))
    button(page, "jump-in").click()
    page.locator("dialog").get_by_role("button", name="Cai").press("Enter")
    expect(page.locator(".table")).to_have_attribute("data-moves", "1")
    assert_closed(page)
    view = server.connect(room.code).view
    assert (view["pile"], view["seats"][2]["hand_count"]) == ([], 1)
    expect(button(page, "jump-in")).to_have_count(0)


def test_the_list_of_who_is_jumping_in_does_not_come_back_at_the_next_deal(server, device):
    room = may_jump_in(server, "5H 5S QH", ["Ben", "Ann", "+Cai"], turn=0)
    page, ben = sit_down(device, server, room), server.connect(room.code, room.tokens["Ben"])
    button(page, "jump-in").click()
    ben.do("call_game")
    page.locator(".table-crowning").wait_for()
    ben.do("start")
    page.locator(".pass-device").wait_for()
    assert page.locator("dialog").count() == 0


def test_a_shared_phone_does_not_show_who_could_jump_in(server, device):
    def shown(hand):
        page = sit_down(device, server, may_jump_in(server, hand, ["Ann", "+Ben", "+Cai"], turn=1))
        button(page, "jump-in").wait_for()
        table = page.locator(".game-table").aria_snapshot()
        button(page, "jump-in").click()
        return table, page.locator("dialog").aria_snapshot()

    assert shown("5H 5S QH") == shown("3H 6S QH")
