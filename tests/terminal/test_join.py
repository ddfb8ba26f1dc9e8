"""`idiot join`, against a real server."""

import json
import re
import socket

import pytest

from idiot import Game
from tests.serving import play_on, serve
from tests.terminal.driving import games_in


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path) as running:
        yield running


def test_a_host_makes_a_room_adds_a_bot_and_plays_to_the_hat(terminal, server):
    ann = terminal("join", server.url, "--rules", "palace", NO_COLOR="1")
    code = re.search(r"Friends join at \S+#(\w+)", ann.prompt())[1]
    assert "two" in ann.ask("start").lower()
    assert "bot, Easy" in ann.ask("bot")
    watcher = server.connect(code)
    assert watcher.room["preset"] == "palace"
    ann.type("start")
    ann.play_to_the_hat()
    board = watcher.until(lambda state: state["room"]["board"])["room"]["board"]
    assert f"{board[0]['name']} is the idiot!" in ann.screen
    assert "game 2" in ann.ask("start", after="“ready”")
    ann.type("leave")
    assert ann.end() == 0


def test_friends_are_not_invited_to_localhost(idiot, tmp_path):
    with serve(tmp_path, public_url="https://cards.test/") as server:
        printed = idiot("join", server.url)
        assert "Friends join at https://cards.test/#" in printed
        assert f'idiot join "{server.url}#' in printed


def test_the_seat_outlasts_a_server_restart_and_the_program(terminal, server):
    host = server.host("[red]Cai")
    link = f"{server.url}#{host.code.lower()}"
    ben = terminal("join", link, "--name", "Ben", NO_COLOR="1")
    assert "Waiting for [red]Cai to deal." in ben.prompt()
    assert "host" in ben.ask("start")
    host.settle()
    host.do("make_host", player=host.player("Ben")["id"])
    ben.prompt("Type start to deal")
    ben.ask("host [red]cai", after="Waiting for [red]Cai to deal.")
    host.do("start")
    ben.prompt("“ready”")
    assert "Hints are off" in ben.ask("hint")
    host.do("nudge", player=host.player("Ben")["id"])
    ben.prompt("[red]Cai nudges you")
    host.do("pause")
    ben.sees("paused")
    host.do("resume")
    ben.prompt("The game goes on.")

    server.stop()
    ben.sees("The connection is lost.")
    ben.type("ready")
    server.start()
    ben.sees("Ben is ready.")
    ben.press("c")
    assert ben.end() == 0
    assert f'idiot join "{server.url}#{host.code}"' in ben.news

    ben = terminal("join", link, "--plain")
    ben.sees("Waiting for: [red]Cai.")
    host = server.connect(host.code, host.token)
    assert [(p["name"], p["away"]) for p in host.room["players"]][1:] == [("Ben", False)]
    host.do("remove", player=host.player("Ben")["id"])
    assert ben.end() == 2


def test_someone_who_was_removed_while_away_joins_afresh(idiot, server):
    host = server.host()
    link = f"{server.url}#{host.code}"
    idiot("join", link, "--name", "Ben")
    host.settle()
    first = host.player("Ben")["id"]
    host.do("remove", player=first)
    assert "Waiting for Ann to deal." in idiot("join", link)
    host.settle()
    assert [player["name"] for player in host.room["players"]] == ["Ann", "Ben"]


def test_piped_lines_wait_until_they_are_asked_for(idiot, server):
    typed = ["bot easy", "bot dechreuwr", "remove nobody", "start", "help", "barod", "quit"]
    printed = idiot("join", server.url, "--plain", typed=typed)
    assert "Ann is ready." in printed
    assert printed.index("Ann is ready.") < printed.rindex("Your moves:") < printed.index("> quit")


def test_a_late_arrival_watches_until_the_next_deal(terminal, server):
    host = server.host("Cai", bots=["lowest"], rules={"preset": "palace"})
    host.do("start")
    ben = terminal("join", f"{server.url}#{host.code}", "--language", "cy")
    assert "dy law" not in ben.sees("Rwyt ti'n gwylio")
    play_on(host)
    ben.prompt("Sgôr y noson")
    host.do("start")
    ben.prompt("Ann, dy law")


def test_a_bad_link_names_its_cause(idiot, server, monkeypatch):
    monkeypatch.setattr("idiot.client.http._RETRY_DELAYS", ())
    assert "isn't a link" in idiot("join", "ftp://[", status=2)
    assert "no table" in idiot("join", f"{server.url}#BCDFGH", status=2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        link = f"127.0.0.1:{deaf.getsockname()[1]}/#BCDFGH"
        assert "No game answered" in idiot("join", link, status=2)


def test_alone_with_bots_there_are_hints(idiot, server):
    assert "The coach would " in idiot("join", server.url, typed=["bot", "start", "hint"])


def test_an_outside_bot_that_goes_wrong_is_reported_with_the_position(idiot, server, tmp_path):
    (tmp_path / "rash.py").write_text("class Rash:\n    def choose(self, view): return 'pickup'")
    bot = f"{tmp_path / 'rash.py'}:Rash"
    report = idiot("join", server.url, "--bot", bot, typed=["bot", "start"], status=1)
    assert "Rash played 'pickup' illegally" in report
    assert '"phase": "swap"' in report
    assert "no class called Rush" in idiot("join", server.url, "--bot", bot[:-3] + "ush", status=1)


def test_a_host_chooses_the_rules_and_a_guest_only_reads_them(idiot, server):
    printed = idiot("join", server.url, "--plain", typed=["rules pbu", "rules pub", "rules"])
    assert "Did you mean “pub”?" in printed
    assert "Rules: Pub." in printed
    assert "jump in" in printed.rpartition("> rules\n")[2]
    host = server.host()
    printed = idiot("join", f"{server.url}#{host.code}", typed=["rules pub", "add bot"])
    assert "jump in" in printed
    assert "only to read" in printed
    assert "Only the host" in printed
    host.settle()
    assert host.room["preset"] == "idiot"


WATCHFUL = """
import json, pathlib
from idiot import bots

class Watchful:
    def choose(self, view, events):
        told = [event.to_dict() for event in events]
        pathlib.Path(__file__).with_name("told.json").write_text(json.dumps(told))
        return bots.make("tactician", 1).choose(view)
"""


def test_a_bot_learns_what_others_did_and_its_game_is_saved_and_reviewed(idiot, server, tmp_path):
    (tmp_path / "watchful.py").write_text(WATCHFUL)
    bot = f"{tmp_path / 'watchful.py'}:Watchful"
    typed = ["save", "bot", "start", "save", "save", "quit"]
    printed = idiot("join", server.url, "--rules", "palace", "--bot", bot, typed=typed)
    assert "No game has been finished" in printed
    [path] = games_in(tmp_path)
    game = Game.load(path)
    last = max(n for n, (seat, move) in enumerate(game.history) if seat == 0)
    told = json.loads((tmp_path / "told.json").read_text())
    seen = [event.to_dict() for event in game.events(0)]
    assert told[1:] == seen[: len(seen) - len(game.events(0, last))]
    assert "no saved game" in idiot("play", "--resume", status=2)
    # A whole game takes long to review.
    path.write_text(json.dumps(json.loads(path.read_text()) | {"moves": []}))
    assert "Watchful: the costliest moves" in idiot("review", "--name", "watchful")
