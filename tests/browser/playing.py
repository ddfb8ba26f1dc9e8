"""Moves and whole games, made through the table's own controls."""

import random
import time
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.devices import PATIENCE_MS, PHONE
from tests.browser.looking import wait_until_drawn
from tests.browser.remembered import token_of
from tests.serving import Client, play_on

# Finds the control to touch next: the lowest cards that can be played, and then the button.
_NEXT_CONTROL = """(random) => {
    const table = document.querySelector('.table[data-asked="true"]');
    if (!table) return null;
    const button = (name) =>
        table.querySelector(`[data-action^="${name}"]:not([aria-disabled="true"])`);
    const cards = [...table.querySelectorAll(".table-held.goes")];
    const order = (card) =>
        "3456789JQKA21X".indexOf(card.dataset.rank[0]) + 20 * !!card.querySelector(".powerful");
    cards.sort((a, b) => order(a) - order(b));
    // Players who always play low can pass the same cards round for ever.
    const atRandom = table.dataset.moves > 100 && random < 0.2;
    const card = cards[atRandom ? Math.floor(random * 5 * cards.length) : 0];
    const rank = table.querySelector(".table-held.chosen.goes:not(:has(.powerful))")?.dataset.rank;
    const twin = cards.find(({dataset: of}) => of.rank === rank && of.chosen < +of.count);
    if (twin && button("play")) return twin;
    const first = ["ready", "confirm", "jump", "call", "play", "flip"].map(button).find(Boolean);
    return first ?? card ?? button("try") ?? button("pickup");
}"""
NEXT_TAP = f"""(random) => {{
    const control = ({_NEXT_CONTROL})(random);
    if (!control) return null;
    const {{x, y, width, height}} = control.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...point)) ? point : null;
}}"""
# The table may change between aiming and tapping, and the tap must not press what is there then.
_AIM = f"""(random) => {{
    const point = ({NEXT_TAP})(random);
    if (!point) return null;
    const control = document.elementFromPoint(...point).closest("button");
    window.stopStrayTap = (tap) => control.contains(tap.target) || tap.stopPropagation();
    addEventListener("click", stopStrayTap, true);
    return [point, document.querySelector(".table").dataset.moves];
}}"""
_AFTER_TAP = """() => {
    removeEventListener("click", window.stopStrayTap, true);
    return {...document.querySelector(".table")?.dataset};
}"""
NEARLY_OUT = {"seats": [{"hand": "K"}, {"hand": "3 4"}]}
SHORT_GAME = {"rules": {"rules": {"preset": "palace", "stacks": 1}, "preset": ""}}
_random = random.Random(1)


def sit_down(device, server, room, name="Ann", size=PHONE, **options):
    """Open a room from `server.room_at` as one of its people."""
    page = device(f"{server.url}#{room.code}", size, token=room.tokens[name], **options)
    page.locator(".table-board, .table-crowning").wait_for()
    return page


def room_of(page):
    return page.url.rpartition("#")[2]


def action(page, name):
    return page.locator(f'.table [data-action="{name}"]')


def cards(page, rank, zone=""):
    """The viewer's cards of a rank, in `zone` "hand" or "up", or in both."""
    return page.locator(f'button.table-held{zone and "." + zone}[data-rank="{rank}"]')


def tap_again(page, control, then):
    """Tap, and tap the same place as soon after as a finger would, once `then` is there."""
    # Unlike a click, a bare touch waits for nothing.
    expect(control).to_be_enabled()
    wait_until_drawn(page)
    box = control.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tools, began = page.context.new_cdp_session(page), time.time()
    for at in (began, began + 0.2):
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            tools.send("Input.dispatchTouchEvent", touch)
        then.wait_for()


def choose(page, rank, count):
    """Tap cards of a rank until `count` of them are chosen."""
    buttons = cards(page, rank)
    for _ in range(20):
        held = buttons.evaluate_all("all => all.map((b) => [+b.dataset.chosen, +b.dataset.count])")
        total = sum(chosen for chosen, _ in held)
        if total == count:
            return
        if total < count:
            buttons.nth(next(i for i, (chosen, of) in enumerate(held) if chosen < of)).click()
        else:
            buttons.nth(max(i for i, (chosen, _) in enumerate(held) if chosen)).click()
    raise AssertionError(f"{count} of rank {rank} cannot be chosen")


def make_move(page, move):
    """Make a move written without suits, such as "7 7", "flip 2" or "swap 5 K"."""
    table = page.locator(".table")
    expect(table).to_have_attribute("data-asked", "true")
    kind, *rest = move.split()
    if kind == "swap":
        cards(page, rest[0], "hand").first.click()
        cards(page, rest[1], "up").first.click()
    elif kind == "flip":
        page.locator("button.table-held.down").nth(int(rest[0]) - 1).click()
    elif kind == "pickup":
        action(page, "pickup").click()
        if rest and action(page, "confirm").count():
            cards(page, rest[0], "up").first.click()
        if action(page, "confirm").count():
            action(page, "confirm").click()
    elif kind == "pass":
        action(page, "pass").or_(action(page, "keep")).click()
    elif kind in ("ready", "try", "call", "jump"):
        action(page, move).click()
    else:
        choose(page, kind, len(rest) + 1)
        action(page, "play").click()
    expect(page.locator('.table[data-busy="true"]')).to_have_count(0)


def next_control(page):
    """The control that plays the lowest cards, once there is one, or None at the hat."""
    found = page.wait_for_function(
        f"(random) => document.querySelector('.table-crowning') ?? ({_NEXT_CONTROL})(random)",
        arg=_random.random(),
    )
    return None if found.evaluate("(found) => found.matches('section')") else found.as_element()


def play_a_move(page):
    """Make a move if the table asks for one and nothing covers it. Returns True if it tapped."""
    tapped = False
    for _ in range(6):
        aimed = page.evaluate(_AIM, _random.random())
        if not aimed:
            break
        point, before = aimed
        page.mouse.click(*point)
        tapped = True
        after = page.evaluate(_AFTER_TAP)
        if after.get("asked") != "true" or after["moves"] != before:
            break
    return tapped


def play_one_move(page):
    """Make exactly one move, which one Undo takes back. `play_until` may make two."""
    next_control(page)
    control_or_moved = f"""(before) =>
        document.querySelector(".table").dataset.moves > before || ({_NEXT_CONTROL})(1)"""
    before = moves_made(page)
    while control := page.wait_for_function(control_or_moved, arg=before).as_element():
        control.click()


def moves_made(page):
    return page.evaluate("Number(document.querySelector('.table')?.dataset.moves ?? -1)")


def crowned(page):
    return page.locator(".table-crowning").count() > 0


def play_until(done, *pages):
    """Play on every page until `done()`. Fails if the game stands still."""
    moves, deadline = None, 0
    while not done():
        if not any([play_a_move(page) for page in pages]):  # noqa: C419 (every page plays)
            pages[0].wait_for_timeout(30)
        now = moves_made(pages[0])
        if now != moves:
            moves, deadline = now, time.monotonic() + 2 * PATIENCE_MS / 1000
        assert time.monotonic() < deadline, f"the game is stuck at move {moves}"


def skip_to_the_last_cards(url, *pages):
    """Play these pages' seats over sockets, which is far quicker than tapping, almost to the end.

    The pages stay open and show every move. `url` is their server's address.
    """

    def nearly_over(state):
        seats = state["views"][0]["seats"]
        sizes = [seat["hand_count"] + len(seat["up"]) + seat["down_count"] for seat in seats]
        left = [size for size in sizes if size]
        return state["room"]["stage"] != "playing" or (len(left) <= 2 and min(left) <= 2)

    with ExitStack() as opened:
        clients = []
        for page in pages:
            page.locator(".table").wait_for()
            token = token_of(page, room_of(page))
            clients.append(opened.enter_context(Client(url, room_of(page), token)))
            clients[-1].next("state")
        play_on(*clients, until=nearly_over)


def play_some_moves(count, *pages):
    """Play until every page has shown `count` more moves, by anyone, or the game's end."""
    for page in pages:
        page.locator(".table").wait_for()
    wanted = max(map(moves_made, pages)) + count
    play_until(lambda: all(moves_made(page) >= wanted or crowned(page) for page in pages), *pages)


def play_to_the_hat(*pages):
    play_until(lambda: all(map(crowned, pages)), *pages)
