"""A seat stays its player's: the owner, dead phones, private links, and removals."""

import re

from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE, at_home
from tests.browser.looking import WELSH, button, close_sheet, from_menu, look, words
from tests.browser.playing import cards, sit_down
from tests.browser.remembered import put, saved
from tests.serving import wait_for

HANDS = {"seats": [{"hand": "4S 9S KS"}, {"hand": "5H 6H QH"}, {"hand": "7D 8D JD"}]}
SIZES = (PHONE, (320, 568), DESKTOP)


def table(server, players=("Ann", "Ben", "Cai"), **options):
    room = server.room_at(HANDS, players, **options)
    return room, f"{at_home(server.url)}#{room.code}"


def open_player(page, name):
    from_menu(page, "players")
    page.locator("button.plate", has_text=name).click()


def type_name(page, name):
    page.locator("form").wait_for()
    page.locator("form").get_by_label(words(page)("your-name")).fill(name)
    button(page, "join").click()


def test_whoever_types_the_name_on_a_dead_phone_is_offered_its_seat(server, device):
    room, link = table(server, ["Ann", "Ben", "+Cai"])
    ann = sit_down(device, server, room)
    dying = server.connect(room.code, room.tokens["Ben"])
    borrowed = device(link, **WELSH)
    type_name(borrowed, "ben")
    expect(button(borrowed, "namesake.other", name="Ben")).to_be_visible()
    expect(button(borrowed, "namesake.mine")).to_have_count(0)
    dying.close()
    button(borrowed, "namesake.mine").wait_for()
    look(borrowed, "namesake", SIZES)
    button(borrowed, "namesake.mine").click()

    ann.get_by_text("Is this Ben?").wait_for()
    button(borrowed, "cancel").click()
    expect(ann.get_by_text("Is this Ben?")).to_have_count(0)
    button(borrowed, "claim.as", name="Cai").click()
    ann.get_by_text("Is this Cai?").wait_for()
    other = device(link)
    button(other, "claim.as", name="Cai").click()
    expect(borrowed.get_by_role("alert").first).to_contain_text("Mae dyfais arall wedi gofyn")
    button(ann, "claim-asked.yes").click()
    from_menu(other, "players")
    expect(other.locator(".plate", has_text="You")).to_have_text(re.compile("Cai"))
    expect(other.locator(".plate", has_text="Ben")).to_contain_text("Away")


def test_a_seat_that_the_host_took_shows_no_hand_and_is_taken_back_with_one_tap(server, device):
    room, link = table(server)
    ann = sit_down(device, server, room)
    second_tab = device(link)
    button(second_tab, "claim.as", name="Ben").click()
    button(ann, "claim-asked.yes").click()
    expect(second_tab.get_by_text("You get a seat at the next deal.")).to_be_visible()
    expect(second_tab.locator(".table-held")).to_have_count(0)
    from_menu(ann, "players")
    expect(ann.locator(".company li", has_text="Ben")).to_contain_text("In at the next deal")

    ben = device(link, token=room.tokens["Ben"])
    expect(ben.get_by_role("alert").first).to_contain_text("moved to another device")
    look(ben, "seat-lost", SIZES)
    button(ben, "take-seat-back").click()
    expect(cards(ben, "Q")).to_be_visible()
    expect(second_tab.get_by_role("alert").first).to_contain_text("has taken the seat back")


def test_someone_whose_phone_has_died_plays_the_next_game_on_a_friends(server, device):
    room, _link = table(server)
    ann, cai = sit_down(device, server, room), sit_down(device, server, room, "Cai")
    from_menu(cai, "players")
    button(cai, "add-person").click()
    look(cai, "share-with-the-absent", SIZES)
    cai.locator("dialog[open]").last.get_by_role("button", name="Ben").click()
    button(ann, "claim-asked.yes").click()
    expect(cai.locator(".plate", has_text="On this device")).to_have_count(2)
    close_sheet(cai)
    server.connect(room.code, room.tokens["Ann"]).do("start", afresh=True)
    button(cai, "pass-device.show", name="Ben").wait_for()


def test_alone_in_a_room_a_private_link_moves_the_seat_where_nobody_can_answer(server, device):
    room, link = table(server, ["Ann", "bot:lowest", "bot:lowest"])
    safari = device(link, token=room.tokens["Ann"])
    open_player(safari, "Ann")
    look(safari, "player-sheet", SIZES)
    button(safari, "seat-link").click()
    private = safari.locator("[data-link]").get_attribute("data-link")
    look(safari, "seat-link", SIZES)
    safari.reload()
    open_player(safari, "Ann")
    button(safari, "seat-link").click()
    expect(safari.locator("[data-link]")).to_have_attribute("data-link", private)
    safari.close()

    home_screen = device(link, allow=["400", "403", "410"])
    expect(home_screen.get_by_text("nobody can say yes")).to_be_visible()
    look(home_screen, "door-unanswered", SIZES)
    button(home_screen, "claim.as", name="Ann").click()
    expect(home_screen.locator(".problem")).to_contain_text("Use the seat link that you kept")
    button(home_screen, "paste-seat-link").click()
    home_screen.get_by_label("Paste the link here").fill(f" {private} ")
    button(home_screen, "paste-seat-link.go").click()
    button(home_screen, "use-seat-link.go").click()
    expect(cards(home_screen, "K")).to_be_visible()
    assert home_screen.url == link

    stranger = device(private, allow=["410"])
    button(stranger, "use-seat-link.go").click()
    expect(stranger.locator(".problem")).to_contain_text("used already")


def test_someone_removed_is_told_kept_out_and_let_back_as_they_were(server, device):
    room, link = table(server)
    ann = sit_down(device, server, room)
    ben = device(link, token=room.tokens["Ben"], allow=["400", "403"])
    cards(ben, "Q").wait_for()
    open_player(ann, "Ben")
    button(ann, "keep-out").click()
    button(ann, "keep-out").click()
    expect(ben.get_by_role("alert").first).to_contain_text("The host removed you")
    entry = saved(ben, "tables")[room.code]
    put(ben, "tables", room.code, {key: entry[key] for key in entry if key != "token"})
    other_tab = ben.context.new_page()
    other_tab.goto(link)
    type_name(other_tab, "Not Ben")
    expect(other_tab.locator(".problem")).to_contain_text("Only the host can let you back")
    other_tab.close()
    put(ben, "tables", room.code, entry)
    ben.reload()
    ann.get_by_text("Removed players").click()
    look(ann, "let-back", SIZES)
    button(ann, "let-back", name="Ben").click()
    expect(cards(ben, "Q")).to_be_visible()


def test_someone_removed_can_open_the_form_and_still_be_let_back_or_join_again(server, device):
    room, link = table(server)
    ann = server.connect(room.code, room.tokens["Ann"])
    ben, id = device(link, token=room.tokens["Ben"], allow=["400", "410"]), ann.player("Ben")["id"]
    cards(ben, "Q").wait_for()
    ann.do("remove", player=id)
    button(ben, "join-again").click()
    button(ben, "join").wait_for()
    expect(ben.get_by_text("a seat at the next deal")).to_have_count(0)
    ann.do("let_back", player=id)
    expect(cards(ben, "Q")).to_be_visible()

    ann.do("configure", names_frozen=True)
    ann.do("rename", player=id, name="Benji")
    wait_for(lambda: "Benji" in str(saved(ben, "tables")))
    ann.do("remove", player=id)
    button(ben, "join-again").click()
    ben.get_by_text("At this table you are called Benji.").wait_for()
    type_name(ben, "Poo")
    expect(cards(ben, "Q")).to_be_visible()
    assert (ann.settle()["room"]["removed"], ann.player("Benji")["id"]) == ([], id)


def test_a_ninth_tab_is_told_why_it_waits_and_gets_in_when_one_closes(server, device):
    room, link = table(server)
    tabs = [server.connect(room.code, room.tokens["Ann"]) for _ in range(8)]
    ninth = device(link, token=room.tokens["Ann"])
    expect(ninth.locator(".offline")).to_contain_text("8")
    tabs[0].close()
    expect(cards(ninth, "K")).to_be_visible()


def test_a_teacher_hosts_without_playing_and_keeps_order(server, device):
    room, link = table(server)
    # At the end, her first screen asks the deleted room for its games.
    ann = sit_down(device, server, room)
    ben = device(link, token=room.tokens["Ben"])
    watcher = device(link)
    button(watcher, "just-watch").click()
    watcher.locator(".table-board").wait_for()
    from_menu(ann, "table-settings")
    for setting in ("Freeze names", "Reactions", "Lock the table"):
        ann.get_by_role("switch", name=setting).click()
    look(ann, "table-settings", SIZES)
    close_sheet(ann)
    expect(button(ben, "react")).to_have_count(0)
    open_player(ben, "Ben")
    expect(button(ben, "rename")).to_have_count(0)
    open_player(ann, "Ben")
    ann.get_by_label("Name", exact=True).fill("ann")
    button(ann, "rename").click()
    expect(ann.locator("dialog .problem")).to_contain_text("called Ann already")
    ann.get_by_label("Name", exact=True).fill("Benjamin")
    button(ann, "rename").click()
    expect(ben.locator("dialog[open] h2").last).to_have_text("Benjamin")
    ann.locator("button.plate", has_text="Ann").click()
    ann.get_by_role("switch", name="Sit out").click()

    from_menu(watcher, "take-a-seat")
    type_name(watcher, "Dai")
    watcher.get_by_text("The host has to agree to a new name.").wait_for()
    ann.get_by_text("Let Dai join?").wait_for()
    look(ann, "new-name", SIZES)
    button(ann, "name-asked.yes").click()
    watcher.get_by_text("You get a seat at the next deal.").wait_for()
    tv = ann.context.new_page()
    tv.goto(f"{ann.url}/tv")
    server.connect(room.code, room.tokens["Ann"]).do("start", afresh=True)
    expect(tv.locator(".table-seat")).to_have_count(2)
    ann.reload()
    expect(ann.get_by_text("You’re sitting this game out.")).to_be_visible()

    from_menu(ann, "table-settings")
    button(ann, "delete-room").click()
    button(ann, "delete-room").click()
    expect(ben.locator(".problem")).to_contain_text("The host has deleted this table")
    expect(ann).to_have_url(server.url)
