"""`idiot play`, from the outside."""

import json
import re
import subprocess
import sys
from random import Random

import pytest
from rich.cells import cell_len

from idiot import Game, Rules, bots
from idiot.locales import Words
from idiot.terminal.choices import offer
from idiot.terminal.drawing import show_table
from idiot.terminal.output import Output
from idiot.terminal.phrases import read_phrase
from idiot.terminal.sentences import show_events
from idiot.terminal.table_view import TableView, players_named
from idiot.terminal.typed_moves import read_move
from tests.positions import NAMING, position, random_rules, ranks
from tests.terminal.driving import games_in, surroundings

QUICK = ("--bots", "easy", "--bot-delay", "0", "--seed", "5")


def moves_in(path):
    return [(seat, ranks(move)) for seat, move in Game.load(path).history]


def test_a_night_in_a_real_terminal(terminal, tmp_path):
    ann = terminal("play", *QUICK, NO_COLOR="1")
    ann.play_to_the_hat()
    first = Game.load(games_in(tmp_path)[0])
    loser = first.names[first.idiot]
    assert f"{loser} is the idiot!" in ann.screen
    assert re.search(rf"{loser} +1  wears a hat", ann.screen)
    assert f"{loser} deals." in ann.ask("")
    assert f"Wearing a hat: {loser}." in ann.screen
    ann.play_to_the_hat()
    second = Game.load(games_in(tmp_path)[1])
    assert f"The idiots so far: {loser}, {second.names[second.idiot]}." in ann.screen
    ann.type("quit")
    assert ann.end() == 0
    assert not re.search(r"\x1b\[[\d;]*[1-9][\d;]*m", ann.output)


@pytest.mark.parametrize("key", ["c", "d"])
def test_ctrl_c_and_ctrl_d_save_the_game(terminal, idiot, key):
    ann = terminal("play", *QUICK)
    ann.prompt()
    table = ann.ask("ready")
    assert "\x1b[" in ann.output
    ann.press(key)
    assert ann.end() == 0
    assert "The game is saved." in ann.news
    resumed = idiot("play", "--resume")
    assert re.findall(r"(?:The call is|Play an?) .*\.", table)[-1] in resumed
    assert "“ready”" not in resumed


def test_pass_and_play_hides_each_hand_from_the_next_player(terminal, saved):
    game = position("4H KD QS", "5C JD 9S", stock="AH 8C 7D", pile="3S")
    table = terminal("play", "--resume", saved(game, people=2), "--bot-delay", "0", NO_COLOR="1")
    assert "Ann, it's your turn" in table.prompt()
    assert "K♦" not in table.screen
    assert "K♦" in table.ask("")
    assert "\x1b[3J" not in table.news
    table.ask("4")
    assert "Ben, it's your turn" in table.screen
    assert "Ann plays a 4." in table.screen
    assert not re.search("K♦|J♦|an ace", table.screen)
    assert table.output.count("\x1b[3J") == 2
    assert not re.search("K♦|J♦", table.ask("table"))
    assert "J♦" in table.ask("")


def test_pass_and_play_covers_the_first_hand_of_the_next_game(idiot, saved):
    printed = idiot("play", "--resume", saved(position("K", "4"), people=2), typed=["", "k", ""])
    assert "Ann, it's your turn" in printed.partition("deal again")[2]
    assert "your hand" not in printed.partition("deal again")[2]


def test_pass_and_play_asks_everyone_in_the_opening(idiot, saved):
    game = position("5 6", "3 7", phase="opening")
    assert "Ann, it's your turn" in idiot("play", "--resume", saved(game, people=2))
    assert "Ann passes." in idiot("play", "--resume", saved(game))


def test_twelve_players_and_forty_cards_fit_one_screen(terminal, saved):
    hand = " ".join(["2 3 4 5 6 7 8 9 10 J Q K A"] * 3) + " 5"
    others = ["4 7 J / Q 9 2 / 5 6 J", "3 6 8 / A K 10 / 7 8 Q"] * 6
    game = position(f"{hand} / A K 10 / 3 4 5", *others[:11], pile="3 4 9 9", packs=5)
    ann = terminal("play", "--resume", saved(game))
    ann.prompt()
    for part in "Idiot · game 1", "Player 11", "40 cards", "×4", "9x3", "pickup (4 cards)":
        assert part in ann.screen


def test_an_ascii_locale_through_a_pipe(tmp_path):
    command = [sys.executable, "-m", "idiot", "play", "--language", "cy", "--name", "Siân 🎉"]
    typed = b"rheolau\r\ncymorth\r\n\xff\xfe\x00\r\nbarod\r\nsgor\r\n"
    surrounded = surroundings(tmp_path, LC_ALL="C")
    ran = subprocess.run(command, input=typed, capture_output=True, env=surrounded, check=True)
    printed = ran.stdout.decode("ascii")
    assert ran.stderr == b""
    assert "Mae Sian ? yn barod." in printed
    assert "Mae'r gem wedi'i chadw." in printed
    assert "\x1b" not in printed


def test_plain_mode_is_sentences(idiot, saved):
    game = position("7 7 K / A 2 / 4", "3 / Q / 5 6", pile="4 5 5", stock="9")
    printed = idiot("play", "--resume", saved(game), "--plain", typed=["table", "pile"])
    assert "The pile has 3 cards. On top: two 5s.\nPlay a 5 or higher.\n" in printed
    assert "Your hand: two 7s, a king.\nYour moves: 7; 7 7; K; pickup (3 cards)\n" in printed
    assert "Ben (bot). Hand: 1 card. Face up: a queen. Face down: 2 cards." in printed
    assert "a 4, two 5s" in printed
    assert not re.search("[│─╭♣♦♥♠▒]", printed)


DECISIONS = {
    "swap, typed backwards": (position("3 K / 5 9", "4", phase="swap"), ["5 k"], ["swap K 5"]),
    "hold back": (position("3 K", "3 5", phase="opening"), ["no"], ["pass"]),
    "a joker and the ace of spades": (
        position("X AS AH 4", "5", jokers=1, powers={"X": "any_rank"}),
        ["joker, ace of spades, ace"],
        ["A A X"],
    ),
    "several": (position("7 7 7 K", "4 5"), ["all 7"], ["7 7 7"]),
    "pick up by choice": (position("7 K", "4 5", pile="3"), ["Pick up"], ["pickup"]),
    "the only move": (position("4 5", "4 5", pile="K"), [""], ["pickup"]),
    "cover": (position("2 4 5", "4 5", pile="K"), ["2", "pickup", "4"], ["2", "4"]),
    "add a match": (position("7 K K", "4 5", stock="7 3"), ["7", "y"], ["7", "7"]),
    "keep a match": (position("7 K K", "4 5", stock="7 3"), ["7", "cadw"], ["7", "pass"]),
    "face-up match": (position("7 / 7 K", "4 5"), ["77"], ["7 7"]),
    "flip": (position("/ / 4 5 6", "4 5"), ["4", "2"], ["flip 2"]),
    "declare": (position("2 4", "4 5", two="declare"), ["2", "10", "queen"], ["2", "call Q"]),
    "try": (position("4", "4 5", pile="K", stock="A", try_stock=True), ["mentro"], ["try"]),
    "take face-up cards": (
        position("/ 5 5 6", "4 5", pile="K", pickup_takes_face_up=True),
        ["codi", "codi 5"],
        ["pickup 5 5"],
    ),
    "jump in": (position("9 4", "K 5", pile="9 9 9", turn=1, jump_in=True), ["9"], ["9"]),
    "let a jump go": (position("9 4", "K 5", pile="9 9 9", turn=1, jump_in=True), [""], []),
    "stack": (
        position("5 K / 5 9", "4", phase="swap", stock="3 3 3", stack_face_up="own"),
        ["stack a five"],
        ["stack 5"],
    ),
    "stack on another's": (
        position("5 K / 8 9", "4 / 5", phase="swap", stock="3 3 3", stack_face_up="any"),
        ["stacio 5 ar ben"],
        ["stack 5 on 1"],
    ),
    "take one face-up card": (
        position("/ 5 5 6", "4 5", pile="K", pickup_takes_face_up="one"),
        ["pick up the 5"],
        ["pickup 5"],
    ),
    "try though a card fits": (
        position("A", "4 5", pile="K", stock="A", try_stock="always"),
        ["try the stock"],
        ["try"],
    ),
    "a set on anything": (
        position("4 4 4 4 5", "6 5", pile="K", set_on_anything=True),
        ["4", "fours"],
        ["4 4 4 4"],
    ),
    "jump in with face-up cards": (
        position("/ 9 4", "K 5", pile="9 9 9", turn=1, jump_in="any"),
        ["jump in"],
        ["9"],
    ),
    "redo": (position("4 7 K A", "5 9 9 3"), ["4", "7", "take back", "redo"], ["4", "7"]),
    "undo": (position("4 7 K A", "5 9 9 3"), ["4", "7", "undo", "k"], ["4", "K"]),
}


@pytest.mark.parametrize("decision", DECISIONS)
def test_each_decision_can_be_made(idiot, saved, decision):
    game, typed, made = DECISIONS[decision]
    path = saved(game)
    idiot("play", "--resume", path, typed=typed)
    assert [move for seat, move in moves_in(path) if seat == 0] == made
    assert moves_in(path)


def test_bots_and_people_without_the_keyboard_jump_in(idiot, saved):
    game = position("4 5", "K 5", "9 3", pile="9 9 9", turn=1, jump_in=True)
    # Whether a bot jumps before the next one plays is a matter of luck.
    assert "Cai jumps in with a 9!" in idiot("play", "--resume", saved(game), "--seed", "1")
    printed = idiot("play", "--resume", saved(game, people=3), typed=["jump Ann", "jump cai"])
    assert "Nobody of that name can jump in now." in printed
    assert "Cai jumps in with a 9!" in printed


def test_mistakes_are_explained_and_change_nothing(idiot, saved):
    path = saved(position("5 K", "4 5", pile="9"))
    printed = idiot(
        "play", "--resume", path, typed=["5", "pikup", "7" * 5000, "\x1b[2Jx y", "undo"]
    )
    assert "You can't put a 5 on a 9." in printed
    assert "Did you mean “pickup”?" in printed
    assert "no move that you can take back" in printed
    assert "\x1b" not in printed
    assert moves_in(path) == []


@pytest.mark.parametrize("language", ["en", "cy"])
def test_under_any_rules_the_table_fits_and_what_is_offered_can_be_typed(idiot, capsys, language):
    output, chance, seen = Output(Words(language)), Random(language), set()
    tables = [(players, random_rules(chance, players)) for players in (2, 3, 5, 8, 12, 18)]
    tables += [(3, Rules.preset("vandtia_stacking")), (4, NAMING)]
    for players, rules in tables:
        game = Game(players, rules, seed=players)
        bot, names = (
            bots.make("beginner", 1),
            [f"Llanfairpwll李小龍gogo {n}" for n in range(players)],
        )
        while game.idiot is None:
            view = game.view(game.turn)
            kinds = {view.phase, *("joker" if m.stand_ins else m.kind for m in view.moves)}
            if chance.random() < 0.01 or len(game.history) < 2 or not kinds <= seen:
                show_table(output, TableView(view, players_named(names), "Idiot"))
                offer(output, view, names)
                printed = capsys.readouterr().out
                assert max(map(cell_len, printed.splitlines())) <= 80
                assert "…" not in printed
                offered = re.findall(r"\[([^](]+)", printed)
                typed = {ranks(read_move(read_phrase(text), view, names)) for text in offered}
                assert typed <= set(map(ranks, view.moves))
                assert typed or view.phase == "swap"
            events = [event.to_dict() for event in game.play(bot.choose(view))]
            new = [event for event in events if (event["type"], event.get("how")) not in seen]
            show_events(output, players_named(names), new)
            seen |= kinds | {(event["type"], event.get("how")) for event in events}
    assert seen >= {"swap", "opening", "play", "add", "stack", "try", "seat", "joker"}


@pytest.mark.parametrize("plain", [[], ["--plain"]])
def test_naming_a_joker_and_then_a_player(idiot, tmp_path, plain):
    start = position("X 3", "4 K", "5 K", pile="6", rules=NAMING).position()
    Game.from_position(start, NAMING, ["Ann", "Ben", "Cai"]).save(path := tmp_path / "game.json")
    printed = idiot("play", "--resume", path, *plain, typed=["x", "joker as 9", "Cai"])
    for said in (
        "A joker can stand for: 2, 6, 7, 8, 9, 10, J, Q, K, A.",
        "Say which rank the joker stands for.",
        "The joker on the pile stands for: 9.",
        "Who plays next?",
        "Ann chooses Cai to play next.",
    ):
        assert said in printed
    assert moves_in(games_in(tmp_path)[-1])[:2] == [(0, "X as 9"), (0, "seat 2")]


def test_names_stay_text(idiot, tmp_path):
    names = ["[bold red]Ann[/] :cat:", "B\x1b]0;x\x07en\n\u202e\x9b\ud800", "{ $name } 🎉" * 500]
    game = Game.from_position(position("K", "4", "5").position(), names=names)
    game.save(tmp_path / "odd.json")
    for command in ["play", "--resume"], ["replay"]:
        printed = idiot(*command, tmp_path / "odd.json", typed=["K"])
        assert not re.search("[\x1b\x07\u202e\x9b]", printed)
    assert "[bold red]Ann[/] :cat: plays a king." in idiot(
        "play", "--resume", tmp_path / "odd.json", typed=["K"]
    )
    assert Game.load(tmp_path / "odd.json").history == ()


def test_a_seed_fixes_the_deal_and_the_bots(idiot, tmp_path):
    for seed in 1, 1, 2:
        idiot("play", "--seed", seed, "--rules", "palace", "--bots", "random", typed=["r", "p"])
    first, again, other = (file.read_text() for file in games_in(tmp_path))
    assert first == again != other
    assert Game.load(games_in(tmp_path)[0]).rules == Rules.preset("palace")


def test_the_hat_can_stay_all_night(idiot, saved):
    path = saved(position("K", "4"))
    night = json.loads(path.read_text())
    for rule, wearers in ("stays", 2), ("passes", 1):
        night["night"] |= {"hat": rule, "idiots": [[0, "teapot"]]}
        path.write_text(json.dumps(night))
        assert idiot("play", "--resume", path, typed=["k"]).count("wears a hat") == wearers


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--resume", "There is no saved game."),
        ("--resume nowhere.json", "nowhere.json"),
        ("--resume --rules pub", "Leave out --rules"),
        ("some.json", "add --resume"),
        ("--bots 0", "2 to 18 players"),
        ("--bots 99999999999999", "2 to 18 players"),
        ("--bots clever", "no bot called “clever”"),
        ("--rules pbu", "Did you mean “pub”?"),
        ("--name " + "x" * 25, "24"),
    ],
)
def test_a_bad_command_names_its_cause(idiot, arguments, cause):
    assert cause in idiot("play", *arguments.split(), status=2)


def test_a_game_that_cannot_be_saved_says_so_and_goes_on(idiot, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setattr("idiot.terminal.saved_games.data_folder", lambda: tmp_path / "a file")
    printed = idiot("play", "--name", "Ann", "--name", "ann", typed=["", "ready"])
    assert printed.count("can't be saved") == 1
    assert "ann 2, it's your turn" in printed
    assert "is saved" not in printed


def test_a_hint_gives_each_move_its_chance(idiot, saved):
    printed = idiot("play", "--resume", saved(position("A", "K K", pile="4")), typed=["awgrym"])
    assert "The coach would play: A\nThat leaves you with no cards, so you’re out.\n" in printed
    assert re.search(r"\nA +0% ± \d+ *\npickup +100% ± \d+", printed)


def test_a_hint_in_the_swap_advises_a_whole_layout(idiot, saved):
    game = position(
        "10 2 A / 3 4 5 / 6 7 8", "9 9 J / Q Q K / 6 7 8", phase="swap", stock="3 4 5 J K"
    )
    printed = idiot("play", "--resume", saved(game), "--plain", typed=["hint"])
    steps = re.search("To get there: (.*)", printed)[1].split("; ")
    layout = re.search("would have these face up: (.*)\\.", printed)[1]
    assert re.search(r"With my changes: \d+% chance.*\nAs they are now: \d+%", printed)
    after = idiot("play", "--resume", saved(game), "--plain", typed=steps)
    made = re.findall(r"Your face-up cards: (.*?)\.", after)[-1]
    assert sorted(made.split(", ")) == sorted(layout.split(", "))


def test_the_example_of_a_swap_puts_a_better_card_face_up(idiot, saved):
    game = position("3 A 4 / 6 K Q / 6 7 8", "9 9 J / Q Q K / 6 7 8", phase="swap", stock="3 4 5")
    before, after = idiot("play", "--resume", saved(game), "--plain", typed=["swap A 6"]).split(
        "“swap A 6”"
    )
    assert "No swap" not in before
    assert "No swap would put a better card face up." in after
