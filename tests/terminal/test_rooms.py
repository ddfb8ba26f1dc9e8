"""What a player or a host does about seats, through `idiot join` and a real server."""

import re
import zipfile

import pytest

from idiot import Game
from tests.positions import position
from tests.serving import play_on, serve
from tests.terminal.driving import games_in


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path) as running:
        yield running


def link_to(server, host):
    return f"{server.url}#{host.code}"


def test_a_host_runs_the_room(idiot, server):
    cai = server.host("Cai")
    link, ben = link_to(server, cai), server.join(cai.code, "Ben")
    assert "Only the host" in idiot("join", link, typed=["set slow on"])
    cai.settle()
    cai.do("make_host", player=cai.player("Ann")["id"])
    typed = [
        *(
            "set slow on",
            "gosod rhewi-enwau ymlaen",
            "set take backs on",
            "set reactions off",
            "set fast",
        ),
        *("rename Cai to Mr Tom to you", "rename Annie", "sit out", "sit out Ben", "sit in ben"),
        *("keep out Ben", "let back Ben", "help table", "delete table"),
    ]
    printed = idiot("join", link, "--plain", typed=typed)
    cai.settle()
    settings = cai.room["settings"]
    assert settings["slow"] and settings["names_frozen"] and settings["take_backs"]
    assert not settings["reactions"]
    sitting = {player["name"]: player["sitting_out"] for player in cai.room["players"]}
    assert sitting == {"Mr Tom to you": False, "Annie": True, "Ben": False}
    assert server.connect(cai.code, ben.token).me == ben.me
    assert "Annie: host, sitting out" in printed
    assert "keep out NAME" in printed
    assert "The table is deleted." in idiot("join", link, typed=[f"delete room {cai.code.lower()}"])
    assert "no table with that code" in idiot("join", link, status=2)


def test_someone_kept_out_stays_out_under_any_name_until_let_back(idiot, server):
    host = server.host("Cai")
    link = link_to(server, host)
    idiot("join", link)
    host.settle()
    ann = host.player("Ann")["id"]
    host.do("remove", player=ann, keep_out=True)
    for arguments in [], ["--name", "Zed"], []:
        assert "Only the host can let you back" in idiot("join", link, *arguments, status=2)
    host.do("let_back", player=ann)
    assert "Ann> " in idiot("join", link, "--name", "Ann")


def test_a_link_moves_a_seat_and_it_can_be_taken_back(idiot, server, tmp_path, monkeypatch):
    host = server.host("Cai")
    link = link_to(server, host)
    printed = idiot("join", link, "--name", "Ben", typed=["link"])
    seat_link = link + re.search(rf"#{host.code}(/seat/\S+)", printed)[1]
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("XDG_DATA_HOME", str(tmp_path / "laptop"))
        assert "Ben> " in idiot("join", seat_link)
        assert "Ben> " in idiot("join", link, "--name", "Ben")
        assert "used already" in idiot("join", seat_link, status=2)
    assert "Ben> " not in idiot("join", link, typed=["what", "no"])
    printed = idiot("join", link, typed=["yes"])
    assert printed.index("moved to another device") < printed.index("Ben> ")
    host.settle()
    assert [player["name"] for player in host.room["players"]] == ["Cai", "Ben"]


def test_a_seat_is_asked_for_by_name_and_a_terminal_host_answers(terminal, server):
    cai = terminal("join", server.url, "--name", "Cai")
    link = re.search(r"Friends join at (\S+)", cai.prompt())[1]
    server.post(f"api/rooms/{link[-6:]}/join", name="Ben")
    watcher = server.connect(link[-6:])
    for answer in "cancel", "allow":
        ben = terminal("join", link, "--name", "ben", "--plain")
        ben.prompt("Is that you?")
        ben.ask("yes", after="Asking the host")
        cai.prompt("A new device asks for Ben's seat")
        if answer == "cancel":
            ben.type("cancel")
            assert ben.end() == 0
            watcher.settle()
            assert not watcher.room["claims"]
            cai.ask("board")
    cai.type("allow")
    ben.prompt("Ben> ")


def test_with_the_owner_away_a_guest_deals_to_those_who_are_there_and_no_more(terminal, tmp_path):
    with serve(tmp_path, host_grace=0.05) as server:
        owner = server.host("Cai", bots=["lowest"])
        ann = terminal("join", link_to(server, owner), "--plain")
        ann.prompt("Waiting for Cai to deal.")
        owner.close()
        assert "be dealt in: Cai" in ann.prompt("The host is away.")
        ann.ask("remove Cai", after="Only the host")
        assert "Cai" not in ann.ask("start", after="“ready”")


def test_an_old_game_is_paused_and_two_guests_can_deal_a_new_one(terminal, tmp_path):
    with serve(tmp_path, host_grace=0.05) as server:
        seats = [{"hand": "6 9"}, {"hand": "7 8"}, {"hand": "4 5"}]
        code, tokens = server.room_at({"seats": seats}, ["Cai", "Ann", "bot:lowest"])
        secret = server.post(f"api/rooms/{code}/link", token=tokens["Ann"])["secret"]
        server.let_days_pass(3)
        ann = terminal("join", f"{server.url}#{code}/seat/{secret}", "--plain")
        ann.sees("left a while ago")
        server.join(code, "Ben")
        ann.sees("Type afresh")
        ann.ask("afresh", after="“ready”")


def test_an_owner_strikes_a_game_answers_a_new_name_and_leaves_without_losing_the_table(
    idiot, server
):
    cai = server.host("Cai")
    link = link_to(server, cai)
    idiot("join", link)
    cai.settle()
    cai.do("add_player", name="Dai")
    cai.do("start")
    cai.do("call_game")
    cai.do("configure", names_frozen=True)
    cai.do("make_host", player=cai.player("Ann")["id"])
    cai.do("add_player", name="Eli")
    printed = idiot("join", link, "--plain", typed=["allow", "strike 1", "leave"])
    assert "Somebody asks to join as Eli." in printed
    assert "The table stays yours" in printed
    assert (cai.settle()["room"]["board"], len(cai.state["you"])) == ([], 3)
    idiot("join", link, typed=["set locked on"])
    assert cai.settle()["room"]["settings"]["locked"]


def test_ready_can_name_a_rank_and_be_taken_back_and_so_can_a_move(terminal, server):
    seats = [{"hand": "3 5 9", "up": "K"}, {"hand": "6 7 8", "up": "A"}]
    start, settings = {"phase": "swap", "seats": seats}, {"take_backs": True}
    code, tokens = server.room_at(start, ["Ann", "Ben"], settings=settings)
    ben = server.connect(code, tokens["Ben"])
    secret = server.post(f"api/rooms/{code}/link", token=tokens["Ann"])["secret"]
    table = terminal("join", f"{link_to(server, ben)}/seat/{secret}", "--plain")
    table.prompt()
    table.type("ready")
    table.sees("Waiting for")
    table.ask("undo", after="is swapping again")
    table.type("ready with a 5")
    table.sees("Waiting for")
    ben.settle()
    ben.move("ready")
    assert "open with a 3" not in table.prompt("You may open with a 5")
    table.type("5")
    table.sees("Waiting for")
    table.ask("undo", after="You may open with a 5")


def test_at_a_shared_keyboard_naming_a_rank_saves_passing_it_round(idiot, saved):
    game = position("3 6 / K", "4 7 / A", phase="swap")
    printed = idiot(
        "play", "--resume", saved(game, people=2), "--plain", typed=["", "ready 6", "", "ready 7"]
    )
    assert printed.partition("Ben is ready.")[2].count("it's your turn") == 1
    assert printed.index("Who has a 6?") < printed.rindex("Ann, it's your turn")


def test_who_is_handed_the_keyboard_does_not_depend_on_what_they_hold(idiot, saved):
    def handed(hand):
        path = saved(position(f"{hand} / K", "4 9 / A", phase="swap"), people=2)
        typed = ["", "ready 7", "", "ready 9", "", "pass", "pass", "pass"]
        printed = idiot("play", "--resume", path, "--plain", typed=typed)
        return re.findall(r"Who has an? \w+|\w+, it's your turn", printed)

    assert handed("3 7") == handed("8 Q") == handed("3 4")


def test_the_board_lists_games_that_can_be_saved_and_is_exported(
    idiot, server, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    host = server.host("Cai", bots=["lowest"], rules={"preset": "palace"})
    for _ in range(2):
        host.do("start")
        play_on(host)
    first = host.do("record", number=1)["record"]
    hats = host.player("Cai")["losses"]
    printed = idiot(
        "join", link_to(server, host), "--plain", typed=["board", "save 1", "export", "export"]
    )
    assert f"Cai. Hats out of games tonight: {hats} of 2. All time: {hats} of 2." in printed
    assert re.search(r"Game 2, \d{4}-.* to the idiot: \w+, \w+\.", printed)
    saved = Game.load(games_in(tmp_path)[0])
    assert [str(move) for _, move in saved.history] == [each["move"] for each in first["moves"]]
    assert all(zipfile.is_zipfile(name) for name in ("idiot-board.xlsx", "idiot-board-2.xlsx"))


def test_a_link_brings_all_who_shared_a_phone_and_one_of_them_can_leave(idiot, server):
    seats = [{"hand": "6 9", "up": "K"}, {"hand": "7 8", "up": "A"}]
    code, tokens = server.room_at({"phase": "swap", "seats": seats}, ["Ann", "+Ben"])
    secret = server.post(f"api/rooms/{code}/link", token=tokens["Ann"])["secret"]
    typed = ["", "ready", "", "ready", "", "leave"]
    printed = idiot("join", f"{server.url}#{code}/seat/{secret}", "--plain", typed=typed)
    opening = printed.partition("Ben is ready.")[2].partition("> leave")[0]
    assert re.findall(r"(\w+), it's your turn", opening) == ["Ann"]
    assert "You may open with a 6" in opening
    players = server.connect(code).room["players"]
    assert [player["name"] for player in players if not player["left"]] == ["Ben"]
