"""What makes the table pleasant, and open to everyone."""

import pytest
from playwright.sync_api import expect

from idiot import Rules
from tests.browser.devices import DESKTOP, PHONE, SIDEWAYS
from tests.browser.first_screen import go_home
from tests.browser.looking import (
    ENGLISH,
    SIZES,
    WELSH,
    button,
    close_sheet,
    from_menu,
    look,
    wait_until_drawn,
)
from tests.browser.playing import action, cards, make_move, play_to_the_hat, sit_down, tap_again
from tests.browser.remembered import saved
from tests.serving import wait_for

TWO_HANDS = {"seats": [{"hand": "4S 9C 10H KD"}, {"hand": "5H 6H 10D QH"}]}
COUNT_SOUNDS = """window.sounds = 0;
    const start = AudioScheduledSourceNode.prototype.start;
    for (const kind of [OscillatorNode, AudioBufferSourceNode])
        kind.prototype.start = function (...at) { sounds++; start.apply(this, at); };"""


def with_ben(server, device, position=TWO_HANDS, **options):
    room = server.room_at(position, ["Ann", "Ben"])
    return sit_down(device, server, room, **options), server.connect(room.code, room.tokens["Ben"])


def test_anothers_move_keeps_my_choice_and_my_focus(server, device):
    page, ben = with_ben(server, device, {**TWO_HANDS, "turn": 1})
    cards(page, "9").press("Space")
    ben.settle()
    ben.move("5")
    expect(action(page, "play")).to_have_attribute("aria-disabled", "false")
    expect(cards(page, "9")).to_be_focused()
    expect(cards(page, "9")).to_have_attribute("aria-pressed", "true")


def test_a_double_tap_does_not_press_what_its_first_half_brought_up(server, device):
    host = server.post("api/rooms", name="Ann", bots=["lowest"])
    page = device(f"{server.url}#{host['room']}", token=host["token"])
    page.locator(".ways-in").wait_for()
    tap_again(page, button(page, "deal"), then=action(page, "ready"))
    tap_again(page, button(page, "menu"), then=page.locator("dialog.menu"))
    button(page, "pause").click()
    button(page, "resume").click()
    expect(action(page, "ready")).to_have_attribute("aria-disabled", "false")


def test_a_screen_reader_hears_each_event_once_and_the_table_on_demand(server, device):
    page, ben = with_ben(server, device)
    news = page.get_by_role("log", name="News from the table")
    make_move(page, "4")
    ben.sees(lambda view: view["moves"])
    ben.move("5")
    expect(news.locator("p").last).to_contain_text("Ben plays a 5. Your turn! Play a 5 or higher.")
    page.set_viewport_size({"width": 800, "height": 600})
    assert [news.inner_text().count(f"plays a {rank}") for rank in "45"] == [1, 1]
    button(page, "table-read").press("Enter")
    expect(news.locator("p").last).to_contain_text("Your hand: 9, 10, king.")
    expect(news.locator("p").last).to_contain_text("Ben. In hand: 3.")


def test_after_a_sheet_a_screen_reader_hears_only_what_it_missed(server, device):
    page, ben = with_ben(server, device)
    news = page.get_by_role("log", name="News from the table")
    make_move(page, "4")
    expect(news).to_contain_text("Ann plays a 4.")
    button(page, "menu").click()
    ben.sees(lambda view: view["moves"])
    ben.move("5")
    expect(page.locator(".table-prompt")).to_contain_text("Your turn")
    close_sheet(page)
    expect(news).to_have_text("Ben plays a 5. Your turn! Play a 5 or higher.")


def test_a_special_rule_is_explained_the_first_time_only(server, device):
    page, ben = with_ben(server, device)
    make_move(page, "10")
    expect(page.locator(".table-tip")).to_contain_text("burns the whole pile")
    wait_for(lambda: "burn" in saved(page).get("tips", []))
    page.reload()
    page.locator(".table-board").wait_for()
    ben.sees(lambda view: view["moves"])
    ben.move("10")
    expect(page.locator(".table-prompt")).to_contain_text("Your turn")
    expect(page.locator(".table-latest")).to_contain_text("burns")
    expect(page.locator(".table-tip")).to_have_count(0)


def test_a_tip_leaves_the_latest_move_on_show_and_goes_with_it(server, device):
    seats = [{"down": "4 4"}, {"hand": "5 6"}]
    page, ben = with_ben(server, device, {"seats": seats, "pile": "K"})
    make_move(page, "flip 1")
    expect(page.locator(".table-tip")).to_contain_text("played blind")
    expect(page.locator(".table-latest")).to_contain_text("Ann flips a 4. It doesn't fit!")
    ben.sees(lambda view: view["moves"])
    ben.move("5")
    expect(page.locator(".table-latest")).to_have_text("Ben plays a 5.")
    assert page.locator(".table-tip").count() == 0


@pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])
def test_a_tip_covers_neither_the_pile_nor_what_it_needs(server, device, visitor):
    page, _ = with_ben(server, device, **visitor)
    make_move(page, "10")
    tip = page.locator(".table-tip")
    for size in SIZES:
        look(page, "tip", [size])
        page.set_viewport_size({"width": size[0], "height": size[1]})
        wait_until_drawn(page)
        one, other = tip.bounding_box(), page.locator(".table-pile").bounding_box()
        assert any(
            one[start] + one[length] <= other[start] or other[start] + other[length] <= one[start]
            for start, length in (("x", "width"), ("y", "height"))
        ), size


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("4 10", "Only your 10 fits."),
        ("2 4 10", "Play a card that is lit up."),
        ("10 K", "Play a queen or higher."),
    ],
)
def test_the_prompt_asks_only_for_cards_that_are_held(server, device, hand, said):
    page, _ = with_ben(server, device, {"pile": "Q", "seats": [{"hand": hand}, {"hand": "5"}]})
    expect(page.locator(".table-prompt")).to_have_text(f"Your turn! {said}")


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves_the_game(server, device):
    room = server.room_at(TWO_HANDS, ["Ann", "Ben"])
    page = sit_down(device, server, room)
    go_home(page)
    page.go_back()
    from_menu(page, "call-game")
    for sheets in range(page.locator("dialog").count())[::-1]:
        page.go_back()
        expect(page.locator("dialog")).to_have_count(sheets)
    expect(page.locator(".table-board")).to_be_visible()

    # A sheet that was closed by hand costs no press of Back, even after a reload.
    go_home(page)
    page.goto(f"{server.url}#{room.code}")
    button(page, "menu").click()
    close_sheet(page)
    page.reload()
    page.locator(".table-board").wait_for()
    page.go_back()
    button(page, "play").wait_for()


@pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])
def test_the_tables_words_follow_the_browsers_font_size(server, device, visitor):
    page, _ = with_ben(server, device, {**TWO_HANDS, "pile": "8"}, **visitor)
    size = "(words) => parseFloat(getComputedStyle(words).fontSize)"
    parts = [
        page.locator(part).first
        for part in (".table-prompt", ".table-need", ".table-actions button")
    ]
    usual = [part.evaluate(size) for part in parts]
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    page.reload()
    assert all(part.evaluate(size) > 1.25 * was for part, was in zip(parts, usual, strict=True))
    look(page, "large-font", (PHONE, (375, 553), (390, 844), SIDEWAYS, DESKTOP))


def test_a_card_sets_off_before_the_answer_and_comes_back_if_refused(server, device):
    page, _ = with_ben(server, device, motion=True)
    page.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
                if (!text.includes('"move"')) return send.call(this, text);
                window.release = () => send.call(this, text.replace("9C", "AS"));
            };
        }"""
    )
    cards(page, "9").tap()
    action(page, "play").tap()
    page.wait_for_function(
        """() => {
            const [card, pile] = [".launched", "[data-spot=pile]"]
                .map((part) => document.querySelector(part)?.getBoundingClientRect());
            return window.release && Math.hypot(card.x - pile.x, card.y - pile.y) < 2;
        }"""
    )
    page.evaluate("release()")
    expect(page.locator(".table-talk.refusal")).to_be_visible()
    expect(page.locator(".launched")).to_have_count(0)
    expect(cards(page, "9").locator(".table-card")).to_have_css("opacity", "1")


def test_an_empty_field_is_pointed_out_in_the_pages_language(server, device):
    page = device(server.url, stored={"language": "cy"})
    button(page, "play-with-friends").click()
    message = page.get_by_label("Dy enw").evaluate("(field) => field.validationMessage")
    assert message == "Teipia rywbeth yma yn gyntaf."


def test_cards_fly_and_burn_unless_less_movement_is_asked_for(server, device):
    for motion in (True, False):
        page, _ = with_ben(server, device, {**TWO_HANDS, "pile": "3 7"}, motion=motion)
        page.evaluate(
            """() => new MutationObserver(() => {
                window.fire ||= !!document.querySelector(".table-fire");
                window.moved ||= document.getAnimations().length > 0;
            }).observe(document.body, {subtree: true, childList: true})"""
        )
        make_move(page, "10")
        expect(page.locator(".table-burnt")).to_contain_text("Burnt: 45 cards")
        assert page.evaluate("[fire, moved]") == [motion, motion]


def test_a_card_in_flight_lets_taps_through(server, device):
    page, _ = with_ben(server, device, motion=True)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    make_move(page, "9")
    flying = page.locator(".table-pile .table-card").bounding_box()
    assert flying["y"] > page.locator(".table-talk").bounding_box()["y"]
    middle = [flying["x"] + flying["width"] / 2, flying["y"] + flying["height"] / 2]
    assert page.evaluate("(at) => !document.elementFromPoint(...at).closest('.table-pile')", middle)


def test_a_blind_card_stays_over_the_pile_when_the_phone_is_turned(server, device):
    seats = [{"down": "9 4"}, {"hand": "5 6"}]
    page, _ = with_ben(server, device, {"seats": seats, "pile": "3"}, motion=True)
    # The flip's scene never ends.
    page.evaluate("() => { const soon = setTimeout; setTimeout = (f, ms) => ms ? 0 : soon(f) }")
    make_move(page, "flip 1")
    page.locator(".table-ghost.fits").wait_for(state="attached")
    page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    page.wait_for_function(
        """() => {
            const [card, pile] = [".table-ghost.fits", "[data-spot=pile]"]
                .map((part) => document.querySelector(part).getBoundingClientRect());
            return innerWidth > innerHeight && pile.x > 300
                && Math.hypot(card.x - pile.x, card.y - pile.y) < 2;
        }"""
    )


def test_a_pause_moves_nothing_and_is_announced(server, device):
    page, _ = with_ben(server, device)
    parts = page.locator(".table-seat, .table-heap, .table-talk")
    places = "all => all.map((part) => part.getBoundingClientRect().toJSON())"
    before = parts.evaluate_all(places)
    from_menu(page, "pause")
    expect(page.get_by_role("log")).to_contain_text("The game is paused.")
    assert parts.evaluate_all(places) == before


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=str)
def test_five_stacks_are_each_wide_enough_for_a_finger(server, device, size):
    seats = [{"hand": "3 4 5", "up": "6 7 8 9 J", "down": "Q Q K K A"}] * 2
    room = server.room_at({"phase": "swap", "seats": seats}, ["Ann", "Ben"], Rules(stacks=5))
    page = sit_down(device, server, room, size=size)
    widths = [card.bounding_box()["width"] for card in page.locator("button.table-held.up").all()]
    assert len(widths) == 5
    assert min(widths) >= 43.5
    look(page, "five-stacks", [size])


def test_a_play_makes_a_sound_until_it_is_muted(server, device):
    page, ben = with_ben(server, device)
    page.evaluate(f"() => {{ {COUNT_SOUNDS} }}")
    make_move(page, "4")
    page.wait_for_function("() => sounds > 0")
    from_menu(page, "mute")
    close_sheet(page)
    page.evaluate("sounds = 0")
    ben.sees(lambda view: view["moves"])
    ben.move("5")
    make_move(page, "9")
    assert page.evaluate("sounds") == 0


def test_the_four_colour_pack(server, device):
    page, _ = with_ben(server, device)

    def colours():
        suits = page.locator(".table-held .art-card")
        return len(set(suits.evaluate_all("all => all.map((c) => getComputedStyle(c).color)")))

    assert colours() == 2
    from_menu(page, "preferences")
    page.get_by_role("switch", name="Four-colour pack").check()
    assert colours() == 4


def test_a_game_at_200_percent_zoom(server, device):
    zoomed = (DESKTOP[0] // 2, DESKTOP[1] // 2)
    page = device(server.url, zoomed, device_scale_factor=2)
    button(page, "play").wait_for()
    look(page, "zoomed-home", [zoomed])
    seats = [{"hand": "4 9 K", "up": "A A 7", "down": "3 8 J"}, {"hand": "5 6 Q", "down": "4"}]
    page = sit_down(device, server, server.room_at({"seats": seats}), size=zoomed)
    look(page, "zoomed-table", [zoomed])
    play_to_the_hat(page)
    look(page, "zoomed-crowning", [zoomed])


def test_the_home_screens_icons_load(server, device):
    page = device(server.url)
    sizes = page.evaluate(
        """async () => {
            const link = document.querySelector("link[rel=manifest]").href;
            const {icons} = await (await fetch(link)).json();
            return Promise.all(icons.filter(({type}) => type === "image/png").map(async (icon) => {
                const image = Object.assign(new Image(), {src: new URL(icon.src, link)});
                await image.decode();
                return image.naturalWidth;
            }));
        }"""
    )
    assert set(sizes) == {192, 512}
