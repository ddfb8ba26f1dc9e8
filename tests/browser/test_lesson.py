"""The guided first game, played by doing only what the screen points at."""

import pytest
from playwright.sync_api import expect

from idiot.service.lesson import SCRIPT
from tests.browser.devices import PHONE, SIDEWAYS, SMALL_PHONES
from tests.browser.looking import ENGLISH, WELSH, button, look, words
from tests.browser.playing import action, cards

TOPICS = [step.topic for step in SCRIPT]


def begin(page):
    # So that the bot's pauses can be wound forward.
    page.clock.install()
    button(page, "lesson-hello.start").click()
    page.locator(".table-board").wait_for()


def pointed_at(page):
    """A marked button if there is one, and otherwise a card under an arrow."""
    marked = page.locator(".table .button.suggested")
    return marked if marked.count() else page.locator(".table-held.suggested").last


def by_touch(control):
    control.tap()


def by_keyboard(control):
    control.press("Space")


def follow(page, topic, use=by_touch):
    step = page.locator(f'main[data-topic="{topic}"]')
    expect(step.get_by_role("status")).to_contain_text(words(page)(f"lesson-{topic}", bot="Rufus"))
    while step.count():
        use(pointed_at(page))
        page.locator('.table[data-busy="true"]').wait_for(state="detached")
    while not page.locator("main[data-topic], .table-crowning").count():
        page.clock.fast_forward(5000)


@pytest.mark.parametrize(
    ("visitor", "use"), [(ENGLISH, by_touch), (WELSH, by_keyboard)], ids=["en", "cy"]
)
def test_a_newcomer_is_taught_to_the_hat_and_then_plays_a_real_game(server, device, visitor, use):
    page = device(server.url, SMALL_PHONES[visitor is WELSH], **visitor)
    button(page, "lesson.offer").click()
    button(page, "lesson-hello.start").wait_for()
    look(page, "lesson-hello")
    page.get_by_label(words(page)("lesson-hello.name")).fill("Siân")
    begin(page)
    expect(page.locator(".table-seat.own")).to_contain_text("Siân")
    table_tops = set()
    for topic in TOPICS:
        if topic in ("swap", "last-match"):
            look(page, f"lesson-{topic}")
        table_tops.add(page.locator(".table-frame").bounding_box()["y"])
        follow(page, topic, use)
    assert len(table_tops) == 1, "a step's words pushed the table down"
    expect(page.locator("#table-idiot")).to_contain_text("Rufus")
    look(page, "lesson-end")
    button(page, "lesson-end.play").click()
    action(page, "ready").wait_for()
    expect(page.locator(".table-seat")).to_have_count(2)


def at_topic(device, server, topic, stored=None, **options):
    """The lesson as a reload finds it, just before `topic`."""
    moves = []
    for _ in TOPICS[: TOPICS.index(topic)]:
        moves.append(server.post("api/lesson", moves=moves)["move"])
    stored = {"lesson-place": {"started": True, "moves": moves, "earlier": []}, **(stored or {})}
    page = device(f"{server.url}#guide", PHONE, stored=stored, allow=["400"], **options)
    page.locator(f'main[data-topic="{topic}"]').wait_for()
    return page


@pytest.mark.parametrize(
    ("topic", "rank"), [("open", "3"), ("match", "8"), ("several", "7"), ("last-match", "K")]
)
def test_tapping_every_card_that_the_words_name_works(server, device, topic, rank):
    page = at_topic(device, server, topic)
    for card in reversed(cards(page, rank).all()):
        for _ in range(int(card.get_attribute("data-count"))):
            card.tap()
    action(page, "play").tap()
    expect(page.locator(f'main[data-topic="{TOPICS[TOPICS.index(topic) + 1]}"]')).to_be_visible()


def test_a_refusal_says_what_is_missing_and_the_lesson_goes_on(server, device):
    page = at_topic(device, server, "swap")
    action(page, "ready").tap()
    expect(page.locator(".table-talk")).to_contain_text("Tap the king (K) in your hand")
    page = at_topic(device, server, "several", motion=True)
    for rank, missing in (("K", "Tap two 7s, then"), ("7", "Every 7 can go")):
        cards(page, rank, "hand").first.tap()
        action(page, "play").tap()
        expect(page.locator(".table-talk")).to_contain_text(missing)
    cards(page, "7").last.tap()
    action(page, "play").tap()
    expect(page.locator('main[data-topic="four"]')).to_be_visible()


def test_a_reload_keeps_the_place_and_the_log(server, device):
    page = device(f"{server.url}#guide")
    begin(page)
    for topic in TOPICS[: TOPICS.index("beat")]:
        follow(page, topic)
    button(page, "table-log").click()
    log = page.locator(".table-log li").all_inner_texts()
    assert log[0] == "Rufus deals."
    page.reload()
    page.locator('main[data-topic="beat"]').wait_for()
    button(page, "table-log").click()
    expect(page.locator(".table-log li")).to_have_text(log)


def test_once_skipped_it_is_offered_only_with_the_rules(server, device):
    page = device(server.url, SIDEWAYS)
    button(page, "lesson.offer").click()
    begin(page)
    expect(button(page, "lesson.skip")).to_be_in_viewport(ratio=1)
    button(page, "lesson.skip").click()
    page.reload()
    expect(button(page, "play")).to_be_visible()
    expect(button(page, "lesson.offer")).to_have_count(0)
    button(page, "how-to-play").click()
    page.locator("dialog .rulebook").wait_for()
    button(page, "lesson").click()
    expect(button(page, "lesson-hello.start")).to_be_visible()
