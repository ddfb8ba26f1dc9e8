"""The board over the years, slow games, and second thoughts."""

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE, at_home
from tests.browser.looking import WELSH, button, from_menu, look
from tests.browser.playing import action, cards, make_move, sit_down
from tests.serving import serve

HANDS = {"seats": [{"hand": "4S 9S KS"}, {"hand": "5H 6H QH JH"}]}
SIZES = (PHONE, (320, 568), DESKTOP)


def test_the_board_keeps_every_game_and_everyone_who_wore_a_hat(tmp_path, device):
    with serve(tmp_path, idle_days=30) as server:
        room = server.room_at(HANDS, ["Ann", "=Ben"])
        host = server.connect(room.code, room.tokens["Ann"])
        host.do("call_game")
        server.connect(room.code, room.tokens["=Ben"]).ask("leave")
        host.do("add_bot", bot="lowest")
        host.do("start")
        host.do("call_game")
        for options in WELSH, {}:
            page = sit_down(device, server, room, **options)
            from_menu(page, "board")
            expect(page.locator(".results li")).to_have_count(2)
            look(page, "board", SIZES)
        expect(page.locator(".company li", has_text="=Ben")).to_contain_text("1 hat in 1 game")
        expect(page.get_by_text("deletes a table after 30 days")).to_be_visible()
        with page.expect_download() as saving:
            button(page, "export").click()
        saving.value.save_as(tmp_path / "board.xlsx")
        assert load_workbook(tmp_path / "board.xlsx")["Games"]["C2"].value == "=Ben"
        page.locator(".results button", has_text="Game 1").click()
        expect(page.locator(".replay .table-seat", has_text="=Ben")).to_be_visible()


def test_in_a_slow_game_nobody_stands_in_and_the_next_player_can_be_told(server, device):
    room = server.room_at(HANDS, ["Ann", "Ben"], settings={"slow": True})
    home = at_home(server.url)
    ann = device(f"{home}#{room.code}", token=room.tokens["Ann"])
    ben = device(home, stored={"tickets": {room.code: room.tokens["Ben"]}})
    make_move(ann, "4")
    button(ann, "turn-link", name="Ben").wait_for()
    look(ann, "slow-game", SIZES)
    expect(ann.get_by_role("timer")).to_have_count(0)
    ann.evaluate("navigator.share = async (shared) => { window.shared = shared; }")
    button(ann, "turn-link", name="Ben").click()
    assert ann.evaluate("shared") == {"text": f"Ben, it’s your turn in Idiot! {ann.url}"}
    ben.reload()
    ben.get_by_text("Your turn").click()
    expect(cards(ben, "Q")).to_be_visible()
    expect(ann.locator(".table-prompt")).to_have_text("Ben's turn")
    expect(button(ann, "turn-link", name="Ben")).to_be_visible()


def test_ready_and_a_move_that_showed_nothing_can_be_taken_back(server, device):
    seats = [{"hand": "3S 9S KS", "up": "AS"}, {"hand": "5H 6H QH", "up": "AH"}]
    settings = {"take_backs": True}
    room = server.room_at({"phase": "swap", "seats": seats}, ["Ann", "Ben"], settings=settings)
    ann, ben = sit_down(device, server, room), sit_down(device, server, room, "Ben")
    ann.get_by_label("When I would open the game").select_option("9")
    action(ann, "ready").click()
    button(ann, "unready").click()
    ann.get_by_label("When I would open the game").select_option(index=0)
    expect(ben.get_by_text("Ann is swapping again.")).to_be_visible()
    action(ben, "ready").click()
    action(ann, "ready").click()
    expect(ann.locator(".table")).to_have_attribute("data-phase", "opening")
    expect(button(ann, "unready")).to_have_count(0)
    make_move(ann, "3")
    button(ann, "take-back").click()
    expect(ben.get_by_text("Ann took back a move.")).to_be_visible()
    make_move(ann, "3")
    make_move(ben, "5")
    expect(button(ann, "take-back")).to_have_count(0)
    from_menu(ben, "board")
    expect(ben.get_by_text("Nobody has worn the hat")).to_be_visible()
