"""Hints, the review, and saving and opening records."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from idiot import Game, Rules, bots
from idiot.service import limits
from tests.browser.devices import DESKTOP, PHONE, SIDEWAYS, TV
from tests.browser.looking import ENGLISH, NAMES, WELSH, button, close_sheet, from_menu, look, words
from tests.browser.playing import action, cards, make_move, sit_down
from tests.positions import ranks

# Ben has one card, face up. Ann's king keeps him from playing it, and her 4 lets him out.
CLOSE_CALL = {"pile": "3", "seats": [{"hand": "4 K"}, {"up": "9"}]}


def saved_game(folder, players):
    names = [*NAMES, *(f"Guest {number}" for number in range(players))][:players]
    game, bot = Game(players, seed=3, names=names), bots.make("beginner", seed=1)
    while game.idiot is None:
        game.play(bot.choose(game.view(game.turn)))
    game.save(folder / "night.json")
    return game, folder / "night.json"


def open_record(page, path):
    with page.expect_file_chooser() as chooser:
        button(page, "record-open.choose").click()
    chooser.value.set_files(path)


@pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])
def test_a_hint_gives_each_choices_chance_and_points_at_the_best(server, device, visitor):
    page = sit_down(device, server, server.room_at(CLOSE_CALL), **visitor)
    button(page, "hint").click()
    choices = page.locator(".hint-choices li")
    expect(choices).to_have_count(3)
    expect(choices.locator(".coach-chance > b")).to_contain_text(["0%", "100%", "100%"])
    said = words(page)("reason-face_up_cannot", rank="K")
    expect(page.locator(".coach-reason")).to_have_text(said)
    look(page, "hint")
    button(page, "hint.show").click()
    expect(page.locator(".table-held.suggested")).to_have_attribute("data-rank", "K")
    button(page, "hint").click()
    button(page, "hint.do").click()
    expect(page.locator("button.table-held")).to_have_count(1)
    expect(page.locator("button.table-held")).to_have_attribute("data-rank", "4")
    expect(page.locator(".suggested")).to_have_count(0)


def test_a_quick_guess_gains_its_chances_once_the_coach_is_free(server, device, monkeypatch):
    page = sit_down(device, server, server.room_at(CLOSE_CALL))
    monkeypatch.setattr(limits, "HINTS_AT_ONCE", 0)
    button(page, "hint").click()
    expect(page.locator("dialog")).to_contain_text("my quick guess")
    monkeypatch.undo()
    expect(page.locator(".hint-choices li")).to_have_count(3)


def test_among_people_the_host_decides_on_hints(server, device):
    room = server.room_at(CLOSE_CALL, ["Ann", "Ben"])
    ann, ben = (sit_down(device, server, room, name) for name in ("Ann", "Ben"))
    expect(button(ben, "hint")).to_have_count(0)
    from_menu(ann, "table-settings")
    ann.get_by_role("switch", name="Hints").click()
    button(ben, "hint").click(force=True)
    expect(ben.locator(".toast")).to_contain_text("when it’s your turn")
    close_sheet(ann)
    look(ann, "hints-in-company", (PHONE, SIDEWAYS))


def test_a_failed_hint_can_be_tried_again(server, device):
    page = sit_down(device, server, server.room_at(CLOSE_CALL), allow=["ERR_FAILED"])
    page.route("**/hint", lambda route: route.abort())
    button(page, "hint").click()
    expect(page.locator("dialog").get_by_role("alert")).to_be_visible()
    look(page, "hint-failed", (PHONE,))
    page.unroute("**/hint")
    button(page, "try-again").click()
    expect(page.locator(".hint-choices li")).to_have_count(3)


@pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])
def test_a_whole_layout_is_advised_and_made_with_one_tap(server, device, visitor):
    seats = [
        {"hand": "2C 10C AC", "up": "3C 4C 5C", "down": "7D 8D JD"},
        {"hand": "6C 7C 8C", "up": "9C JC QC", "down": "4H 5H KH", "ready": True},
    ]
    start = {"phase": "swap", "stock": "3D 6D 9D KD 4S 6S 8S QS", "seats": seats}
    advised = bots.hint(Game.from_position(start).view(0), opponents="lowest")
    assert len(advised.steps) > 1
    room = server.room_at(start)
    page, ann = (
        sit_down(device, server, room, **visitor),
        server.connect(room.code, room.tokens["Ann"]),
    )
    button(page, "hint").click()
    expect(page.locator(".coach-layout .art-card")).to_have_count(3)
    expect(page.locator(".hint-choices li")).to_have_count(2)
    look(page, "hint-layout")
    button(page, "hint.do").click()
    ann.until(lambda state: state["views"][0]["seats"][0]["up"] == list(advised.layout))
    # A hint that is opened before the last swap is drawn is closed by it.
    for card in advised.layout:
        cards(page, ranks(card), "up").wait_for()
    button(page, "hint").click()
    expect(page.locator(".hint-move")).to_have_text(words(page)("table-do-ready"))
    look(page, "hint-ready", (PHONE,))


def test_back_from_a_review_returns_to_the_table(server, device):
    room = server.room_at(CLOSE_CALL)
    page = sit_down(device, server, room)
    make_move(page, "4")
    with page.expect_request("**/review?seat=0&*"):
        button(page, "review").click()
    expect(page.locator("dialog")).to_contain_text("Estimated from what Ann could see.")
    page.go_back()
    expect(page.locator(".replay")).to_have_count(0)
    assert page.url.endswith(room.code)
    button(page, "review").click()
    button(page, "review.watch").click()
    button(page, "close").click()
    expect(button(page, "review")).to_be_visible()


def test_a_replay_says_which_rules_its_game_had(server, device, tmp_path):
    Game(2, Rules.preset("pub"), seed=1).save(tmp_path / "pub.json")
    page = device(f"{server.url}#replay", PHONE)
    open_record(page, tmp_path / "pub.json")
    rules = page.get_by_role("button", name=words(page)("preset-pub"))
    rules.wait_for()
    look(page, "replay-start")
    rules.click()
    expect(page.locator("dialog")).to_contain_text("jump in", ignore_case=True)


def test_the_review_finds_the_move_that_lost_and_the_game_can_be_saved(server, device):
    room = server.room_at(CLOSE_CALL, ["Ann", "Ben"])
    page, ben = sit_down(device, server, room), server.connect(room.code, room.tokens["Ben"])
    make_move(page, "4")
    ben.until(lambda state: state["views"][0]["moves"])
    ben.move("9")
    with page.expect_download() as download:
        button(page, "record-save").click()
    assert download.value.suggested_filename == f"idiot-{room.code}-1.json"
    saved = Game.load(download.value.path())
    assert (saved.names, saved.idiot, len(saved.history)) == (("Ann", "Ben"), 0, 2)

    button(page, "review").click()
    mistake = page.locator(".review-mistake")
    expect(mistake).to_contain_text("Chosen: Play a 4 100%")
    expect(mistake).not_to_contain_text("king")
    button(page, "review-mistakes.answer").press("Enter")
    expect(page.get_by_role("heading", name="Replay")).to_be_focused()
    expect(page.locator(".replay-note")).to_contain_text("Better: Play a king 0%")
    expect(page.locator(".replay-note")).to_contain_text("face-up cards can’t go on a king")
    expect(page.locator("output")).to_have_text("Before move 1")
    look(page, "replay-mistake")
    page.get_by_role("button", name="Ann. In hand: 2").click()
    expect(page.locator("dialog").get_by_role("img", name="king of")).to_be_visible()
    close_sheet(page)
    button(page, "replay.play").click()
    expect(page.locator(".table-talk")).to_contain_text("Ann is the idiot!")

    server.connect(room.code, room.tokens["Ann"]).do("start")
    button(page, "replay.wanted").click()
    action(page, "ready").wait_for()


def test_a_mistake_is_tried_again_before_its_answer_is_shown(server, device):
    room = server.room_at(CLOSE_CALL, ["Ann", "Ben"])
    page, ben = sit_down(device, server, room), server.connect(room.code, room.tokens["Ben"])
    make_move(page, "4")
    ben.until(lambda state: state["views"][0]["moves"])
    ben.move("9")
    button(page, "review").click()
    button(page, "review-mistakes.retry").click()
    note = page.locator(".exercise-note")
    expect(note).to_contain_text("Last time: Play a 4.")
    make_move(page, "4")
    expect(note).to_contain_text("It’s the hat this time")
    button(page, "exercise.again").click()
    make_move(page, "K")
    expect(note).to_contain_text("That’s what I would choose!")
    make_move(page, "4")
    expect(note).to_contain_text("You escaped the hat!")
    page.go_back()
    expect(page.locator(".review-mistake")).not_to_contain_text("Better")
    button(page, "review-mistakes.retry").click()
    button(page, "exercise.answer").click()
    expect(page.locator(".replay-note")).to_contain_text("Better: Play a king")
    page.go_back()
    expect(page.locator(".table-crowning")).to_be_visible()


@pytest.mark.parametrize("visitor", [ENGLISH, WELSH], ids=["en", "cy"])
def test_a_second_try_accepts_a_move_as_good_as_the_coachs(server, device, visitor):
    room = server.room_at({"pile": "3", "seats": [{"hand": "4 5 K A"}, {"up": "9"}]})
    page = sit_down(device, server, room, **visitor)
    make_move(page, "4")
    button(page, "review").click()
    button(page, "review-mistakes.retry").click()
    make_move(page, "A")
    expect(page.locator(".exercise-note")).to_contain_text(words(page)("retry-as-good"))
    look(page, "retry-as-good", (PHONE,))


def test_a_game_that_could_not_be_lost_earns_no_praise(server, device):
    page = sit_down(device, server, server.room_at({"seats": [{"hand": "K"}, {"hand": "3 4"}]}))
    make_move(page, "K")
    button(page, "review").click()
    expect(page.locator("dialog")).to_contain_text("The hat was never close")


@pytest.mark.parametrize(("players", "visitor"), [(2, ENGLISH), (12, WELSH)])
def test_a_record_file_is_replayed_and_reviewed(server, device, tmp_path, players, visitor):
    game, path = saved_game(tmp_path, players)
    page = device(server.url, DESKTOP, **visitor)
    button(page, "profile").click()
    button(page, "record-open").click()
    open_record(page, path)
    page.get_by_role("slider").press("End")
    expect(page.locator(".table-talk")).to_contain_text(game.names[game.idiot])
    page.get_by_role("combobox").select_option(index=game.idiot)
    expect(page.locator(".plot-reading")).to_contain_text("100%", timeout=90_000)

    costliest = page.locator(".review-mistake").first
    number = int(costliest.locator(".review-mistake-head").text_content().split()[-1])
    assert game.history[number - 1][0] == game.idiot
    costliest.get_by_role("button", name=words(page)("review-mistakes.retry")).click()
    page.locator('.exercise .table[data-asked="true"]').wait_for()
    look(page, f"retry-{players}", (DESKTOP, PHONE))
    button(page, "exercise.answer").click()
    expect(costliest).to_contain_text(words(page)("review-mistakes.better"))
    expect(page.locator("output")).to_have_text(words(page)("replay.before", number=number))
    then = list(game.replay())[number - 1]
    expect(page.locator(".table")).to_have_attribute("data-moves", str(then.view(1).move_count))
    look(page, f"replay-{players}", (DESKTOP, TV, PHONE, SIDEWAYS))
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    button(page, "review").click()
    look(page, f"review-{players}", (PHONE, SIDEWAYS))


def test_a_review_fills_in_as_it_goes_and_its_line_is_the_hints(server, device, tmp_path):
    game, path = saved_game(tmp_path, 2)
    page, held = device(f"{server.url}#replay", (390, 844)), []
    page.route("**/review?*", lambda route: held.append(route) if held else first_part(route))

    def first_part(route):
        held.append(None)
        route.continue_()

    open_record(page, path)
    button(page, "review").click()
    page.locator(".plot").wait_for()
    assert 0 < page.get_by_role("progressbar").evaluate("(bar) => bar.position") < 0.3
    expect(page.get_by_text("No move was clearly a mistake")).to_have_count(0)
    look(page, "review-filling", (PHONE,))
    page.unroute("**/review?*")
    page.get_by_text("The review is ready.").wait_for(state="attached", timeout=90_000)

    whole = bots.review(game, [0])
    points = page.locator(".plot polyline").get_attribute("points").split()
    drawn = [1 - float(point.split(",")[1]) / 100 for point in points]
    assert drawn == pytest.approx([point.chances[0] for point in whole.outlook], abs=1e-4)
    numbers = [f"Move {mistake.number}" for mistake in whole.mistakes]
    expect(page.locator(".review-mistake-head")).to_contain_text(numbers)
    boxes = [marker.bounding_box() for marker in page.locator(".plot .review-number").all()]
    assert len(boxes) == 3
    assert all(one["x"] + one["width"] <= other["x"] for one, other in pairwise(boxes))


def test_a_file_that_cannot_be_opened_is_refused_with_the_cause(server, device, tmp_path):
    _, path = saved_game(tmp_path, 2)
    whole = path.read_text()
    record = json.loads(whole)
    wrong_move = [*record["moves"][:6], {"seat": 0, "move": "flip 1"}]
    files = {
        "is damaged at move 7": json.dumps(record | {"moves": wrong_move}),
        "not a whole game record": whole[:-40],
        "isn't a record of a game of Idiot": "Dear Nain,",
        "newer version of Idiot": json.dumps(record | {"version": 2}),
        "The most is 5 MB": whole + " " * 5_000_000,
    }
    page = device(f"{server.url}#replay", allow=["400"])
    for cause, text in files.items():
        path.write_text(text)
        open_record(page, path)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    look(page, "record-refused")

    path.write_text(json.dumps(record | {"moves": record["moves"][:6]}), encoding="utf-16")
    open_record(page, path)
    page.get_by_role("slider").press("End")
    expect(page.locator(".replay-note")).to_contain_text("The record stops here")
