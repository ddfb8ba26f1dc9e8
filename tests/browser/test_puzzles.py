"""Lessons and puzzles, played by what the screen says and points at."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from idiot import puzzles
from tests.browser.devices import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONES
from tests.browser.looking import ENGLISH, WELSH, button, look, words
from tests.browser.on_device import visit
from tests.browser.playing import action, make_move

SIZES = (PHONE, *SMALL_PHONES, SIDEWAYS, DESKTOP)


def says(page, message, **args):
    text = words(page)(message, bot="Rufus", **args)
    expect(page.locator(".exercise-note")).to_contain_text(text)


def wait_for_choice(page):
    page.locator('.table[data-asked="true"], main[data-over="true"]').first.wait_for()


def follow_hint(page):
    for _ in range(2):
        button(page, "hint").click()
    says(page, "hint.advice")
    while not marked(page).count():
        page.locator(".table-held.suggested").last.click()
    marked(page).click()
    if action(page, "confirm").count():
        marked(page).click()
    expect(page.locator(".exercise-note")).not_to_contain_text(words(page)("hint.advice"))
    wait_for_choice(page)


def marked(page):
    return page.locator(".table .button.suggested")


def solve_by_hints(page):
    while not page.locator('main[data-over="true"]').count():
        follow_hint(page)
    says(page, "puzzle-met")


def entry(page, name):
    return page.locator(".learn li").filter(has_text=words(page)(name))


@pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])
def test_a_lesson_shows_a_wrong_move_failing_and_is_ticked_once_solved(server, device, visitor):
    page = device(f"{server.url}#learn", **visitor)
    page.locator("summary").first.wait_for()
    look(page, "learn", (PHONE, DESKTOP))
    page.locator("summary").first.click()
    look(page, "learn-grade", SIZES[:1])
    entry(page, "learn-leading").click()
    says(page, "learn-leading.text")
    look(page, "learn-leading", SIZES)
    make_move(page, "A")
    says(page, "learn-leading.wrong")
    wait_for_choice(page)
    expect(page.locator(".table-seat.own")).to_contain_class("hatted")
    button(page, "exercise.again").click()
    solve_by_hints(page)
    look(page, "learn-met", SIZES[:2])
    button(page, "exercise.next").click()
    says(page, "learn-picking-up.text")
    page.go_back()
    page.reload()
    expect(page.locator(".learn .done")).to_have_text(
        [words(page)("learn-leading") + ", " + words(page)("learn.done")]
    )


def test_giving_up_shows_the_answer_and_solves_nothing(server, device):
    page = device(f"{server.url}#puzzle/face-up")
    action(page, "ready").click()
    says(page, "learn-face-up.wrong")
    button(page, "exercise.answer").click()
    says(page, "puzzle-showing")
    wait_for_choice(page)
    says(page, "puzzle-shown")
    look(page, "learn-shown", SIZES[:1])
    button(page, "close").click()
    expect(entry(page, "learn-face-up")).to_be_visible()
    expect(page.locator(".learn .done")).to_have_count(0)


def test_a_move_that_gets_no_answer_can_be_carried_on(server, device):
    page = device(f"{server.url}#puzzle/pairs", allow=["ERR_FAILED"])
    says(page, "learn-pairs.text")
    page.route(
        "**/exercises", lambda r: r.abort() if "advance" in r.request.post_data else r.fallback()
    )
    make_move(page, "7 7")
    expect(page.get_by_role("alert")).to_be_visible()
    page.unroute("**/exercises")
    button(page, "try-again").click()
    says(page, "puzzle-on-track")


def test_todays_puzzle_is_solved_offline_for_that_day_alone(files, device):
    day = next(d for n in range(1, 5) if puzzles.for_day(d := date(2027, 3, n)).grade == 2)
    page = visit(device, files)
    page.context.set_offline(True)
    page.goto(f"{files.url}#learn")
    page.reload()
    page.clock.set_fixed_time(f"{day}T12:00")
    entry(page, "puzzle.today").click()
    says(page, "puzzle-goal.text", count=3)
    look(page, "puzzle", SIZES[:2])
    solve_by_hints(page)
    button(page, "exercise.more").click()
    expect(entry(page, "puzzle.today").locator(".done")).to_be_visible()
    expect(page.locator("summary").nth(1)).to_have_text("Clever: 1 of 60")
    page.clock.set_fixed_time(f"{day + timedelta(1)}T12:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(entry(page, "puzzle.today").locator(".done")).to_have_count(0)
