"""Every screen, at every size: English in the light colours, and Welsh in the dark."""

import pytest

from idiot import Game, Rules, bots
from tests.browser.devices import DESKTOP, PHONE, TV
from tests.browser.looking import ENGLISH, NAMES, SIZES, WELSH, button, close_sheet, from_menu, look
from tests.browser.playing import NEARLY_OUT, action, cards, make_move, sit_down
from tests.serving import serve


@pytest.fixture(params=[ENGLISH, WELSH], ids=["en", "cy"])
def visitor(request):
    return request.param


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With an address to give out, so that the screens have their QR codes."""
    with serve(tmp_path_factory.mktemp("server"), public_url="https://cards.example/") as served:
        yield served


def company(size):
    return [*NAMES, *["bot:lowest"] * size][:size]


def mid_game(players, rules):
    """The first seat's turn, on a pile, some way into a game."""
    for seed in range(100):
        game, bot = Game(players, rules, seed=seed), bots.make("lowest", seed=1)
        while game.idiot is None:
            view = game.view(game.turn)
            ripe = view.move_count > 4 * players and len(view.pile) > 3 and len(view.moves) > 2
            if ripe and (view.seat, view.phase) == (0, "play") and view.hand:
                return game.position()
            game.play(bot.choose(view))
    raise AssertionError("no game came to such a turn")


@pytest.mark.parametrize("players", [2, 5, 12, 18])
def test_the_table(server, device, visitor, players):
    rules = Rules.preset("pub" if players == 5 else "idiot")
    room = server.room_at(mid_game(players, rules), company(players), rules)
    look(sit_down(device, server, room, **visitor), f"table-{players}")
    tv = device(f"{server.url}#{room.code}/tv", TV, **visitor)
    tv.locator(".table-board").wait_for()
    look(tv, f"big-screen-{players}", (TV, DESKTOP))


def test_the_swap(server, device, visitor):
    room = server.room_at(Game(3, seed=4).position(), ["Ann", "bot:beginner", "bot:beginner"])
    page = sit_down(device, server, room, **visitor)
    page.locator("button.table-held.hand").first.click()
    look(page, "swap")


def test_a_hand_of_forty_cards(server, device, visitor):
    hand = "3 4 5 6 7 8 9 10 J Q K A 2 " * 3 + "7"
    seats = [{"hand": hand, "up": "A K K", "down": "4 5 6"}, *[{"hand": "3", "up": "Q"}] * 3]
    page = sit_down(
        device, server, server.room_at({"seats": seats, "pile": "5 8"}, company(4)), **visitor
    )
    cards(page, "9").click()
    look(page, "forty-cards")
    cards(page, "5").click()
    look(page, "refusal")
    action(page, "pickup").click()
    look(page, "picking-up")


def test_calling_a_rank(server, device, visitor):
    seats = [{"hand": "2 5 9", "up": "A K K", "down": "4 5 6"}, {"hand": "3", "up": "Q"}]
    room = server.room_at({"seats": seats, "pile": "8"}, company(2), Rules(two="declare"))
    page = sit_down(device, server, room, **visitor)
    make_move(page, "2")
    action(page, "call 9").wait_for()
    look(page, "calling")


def test_the_sheets_over_the_table(server, device, visitor):
    room = server.room_at(mid_game(5, Rules()), company(5))
    page = sit_down(device, server, room, **visitor)

    def sheet(name, holding=".dialog-body > *"):
        page.locator(f"dialog[open] {holding}").first.wait_for()
        look(page, name)
        close_sheet(page)

    for name, opener in {"pile": ".table-pile", "seat": ".table-seat"}.items():
        page.locator(opener).first.click()
        sheet(name)
    for name in ("menu", "react", "table-log"):
        button(page, name).click()
        sheet(name)
    for name in ("players", "table-settings", "preferences", "abandon"):
        from_menu(page, name)
        sheet(name)
    button(page, "how-to-play").click()
    sheet("how-to-play", ".rulebook")
    from_menu(page, "pause")
    page.locator(".paused").wait_for()
    look(page, "paused")


def test_the_crowning_and_the_board(server, device, visitor):
    room = server.room_at(NEARLY_OUT, company(2))
    tv = device(f"{server.url}#{room.code}/tv", TV, **visitor)
    page = sit_down(device, server, room, **visitor)
    make_move(page, "K")
    for screen, name, sizes in ((page, "crowning", SIZES), (tv, "big-crowning", (TV, DESKTOP))):
        screen.locator(".table-crowning").wait_for()
        look(screen, name, sizes)
    button(page, "board").click()
    page.locator(".results").wait_for()
    look(page, "board")


def test_the_first_screen_and_house_rules(server, device, visitor):
    page = device(server.url, **visitor)
    button(page, "play").wait_for()
    look(page, "home")
    button(page, "join-by-code").click()
    look(page, "join-by-code")
    page.goto(f"{server.url}#rules?jokers=1")
    page.locator(".house-rules").wait_for()
    look(page, "house-rules")


@pytest.mark.parametrize("players", [2, 12])
def test_the_lobby(server, device, visitor, players):
    host = server.post("api/rooms", name="Ann", bots=["beginner"] * max(0, players - len(NAMES)))
    link = f"{server.url}#{host['room']}"
    for name in NAMES[1:players]:
        server.post(f"api/rooms/{host['room']}/join", name=name)
    page = device(link, token=host["token"], **visitor)
    page.locator(".ways-in").wait_for()
    look(page, f"lobby-{players}")
    page.locator("button.plate").nth(1).click()
    look(page, f"player-{players}", (PHONE, DESKTOP))
    guest = device(link, **visitor)
    button(guest, "join").wait_for()
    look(guest, f"door-{players}")
    button(guest, "big-screen").click()
    guest.locator(".tv-lobby .ways-in").wait_for()
    look(guest, f"big-lobby-{players}", (TV, DESKTOP))


def test_the_cover_and_a_closed_door(server, device, visitor):
    room = server.room_at(mid_game(2, Rules()), [NAMES[1], "+Ann"])
    page = sit_down(device, server, room, **visitor)
    page.locator(".pass-device").wait_for()
    look(page, "cover")
    lost = device(f"{server.url}#BCDFGH", allow=["404"], **visitor)
    button(lost, "try-again").wait_for()
    look(lost, "no-room")
