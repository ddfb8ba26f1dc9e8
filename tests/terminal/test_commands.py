"""What can be typed besides moves, the prompt, and what the house rules add to the screen."""

import re
import tomllib

import pytest

import idiot as library
from idiot import Rules, load_rules
from idiot.engine import OPTIONS, PRESETS
from tests.positions import position


def test_the_prompt_completes_legal_moves_and_has_history_and_editing(terminal, saved):
    ann = terminal("play", "--resume", saved(position("5 K K", "4 5", pile="9")), "--bot-delay", 0)
    ann.prompt()
    ann.keys("pic\t")
    ann.until(lambda: ann.line == "Ann> pickup")
    ann.keys("\x15\t")
    # While it lists them the terminal echoes, and a line typed then would seem to have been taken.
    ann.until(lambda: re.search(r"\nK K +help", ann.screen) and ann.asking)
    assert "can't put a 5" in ann.ask("5")
    ann.keys("\x1b[A")
    ann.until(lambda: ann.line == "Ann> 5")
    ann.keys("\x7fkings\x01two \r")
    ann.sees("Ann plays two kings.")


def test_the_next_player_cannot_call_up_what_the_last_one_typed(terminal, saved):
    game = position("4 K Q", "5 J 9", pile="3")
    table = terminal("play", "--resume", saved(game, people=2), "--bot-delay", 0)
    table.prompt()
    table.ask("")
    table.ask("4", after="Ben, it's your turn")
    table.keys("\x1b[Ax")
    table.until(lambda: table.line.endswith("x"))
    assert table.line == "> x"


def test_when_only_bots_are_left_the_game_can_be_skipped_to_its_end(terminal, saved):
    game = position("A", "4 5 6 7", "4 5 6 7")
    ann = terminal("play", "--resume", saved(game), "--bot-delay", 60)
    ann.prompt()
    ann.type("a")
    ann.sees("Type skip")
    assert "is the idiot!" in ann.ask("skip", after="deal again")


def test_a_hand_can_be_hidden_again(idiot, saved):
    path = saved(position("4 KD", "5 J", pile="3"), people=2)
    after = idiot("play", "--resume", path, typed=["", "hide", "table"]).partition("> hide")[2]
    assert "Ann, it's your turn" in after
    assert "K♦" not in after


def test_the_log_the_burnt_cards_and_a_review(idiot, saved):
    typed = ["10", "log 2", "burnt", "pickup", "review"]
    printed = idiot("play", "--resume", saved(position("10 A", "K K 2", pile="4")), typed=typed)
    assert "> log 2\nThe 10 burns the pile!\nBen plays two kings.\nAnn> " in printed
    assert "Burnt: 48 cards." in printed
    assert "Move 3: “pickup” left a 100% chance of the hat." in printed


def test_a_suggestion_can_be_done_on_that_screen(idiot, saved):
    typed = ["redy", "strat", "pikcup", "start", "host Ben", "help"]
    printed = idiot("play", "--resume", saved(position("5 K", "4 5", pile="9")), typed=typed)
    assert re.findall("Did you mean “(.*)”", printed) == ["pickup"]
    assert not re.search("^(start|host|leave|stack|redo) ", printed.partition("> help")[2], re.M)
    welsh = idiot(
        "play",
        "--resume",
        saved(position("5 K", "4", pile="9")),
        "--language",
        "cy",
        typed=["pikcup"],
    )
    assert "“codi”" in welsh


HOUSE_RULES = {
    "a private swap": (
        position("3 4 / 5 6", "7 8 / KD AD", phase="swap", private_swap=True),
        ["table", "ready"],
        ["Face up: 2 cards, not shown yet", "Everyone shows their face-up cards."],
    ),
    "stacking": (
        position("5 K / 5 9", "4 / K", phase="swap", stock="3 3 3", stack_face_up="any"),
        ["stack k on Ben"],
        ["You can also stack: stack 5; stack K on Ben", "Ann stacks a king on Ben's face-up"],
    ),
    "follows": (
        position("J 4", "5", pile="J", follows={"J": "J Q"}),
        ["table"],
        ["Only these go: J, Q.", "J: then only J Q"],
    ),
    "below": (
        position("7 4", "5", pile="7", powers={"7": "below", "3": "mirror"}),
        ["table", "7"],
        ["Play a 6 or lower.", "3: mirrors", "7: go below", "Play lower than a 7"],
    ),
    "a warning": (
        position("10", "5", pile="K", finish_on_power=False),
        [],
        ["You can't go out on a 10. If you play it, you pick it up"],
    ),
    "first out": (
        position("K", "4 5", "6", ending="first", stacks=0),
        ["table", "k"],
        ["Ben (bot). Hand: 2 cards.\n", "Ann went out first!", "to the idiot: Ann, Cai, Ben."],
    ),
}


@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_house_rules_can_be_read_in_both_languages(idiot, saved, rule):
    game, typed, sentences = HOUSE_RULES[rule]
    english = idiot("play", "--resume", saved(game), "--plain", typed=typed)
    assert [sentence for sentence in sentences if sentence not in english] == []
    welsh = idiot("play", "--resume", saved(game), "--plain", "--language", "cy", typed=typed)
    assert welsh.count("\n") == english.count("\n")


def test_a_private_swap_stays_private_at_a_shared_keyboard(idiot, saved):
    game = position("3 4 / QH JH", "7 8 / KD AD", phase="swap", private_swap=True)
    printed = idiot(
        "play",
        "--resume",
        saved(game, people=2),
        typed=["table", "", "3 q", "r", "table", "log", ""],
    )
    before, _, rest = printed.partition("\n> \n")
    for_ben = rest.partition("Ben, it's your turn")[2]
    assert not re.search("[QJ]♥|[KA]♦", before)
    assert "K♦" in for_ben
    assert not re.search("[QJ]♥|queen", for_ben)


@pytest.mark.parametrize("preset", PRESETS)
def test_rules_as_toml_load_as_the_same_rules(idiot, tmp_path, preset):
    text = idiot("rules", preset, "--toml")
    (tmp_path / "ours.toml").write_text(text, encoding="utf-8")
    assert load_rules(tmp_path / "ours.toml") == Rules.preset(preset)
    assert tomllib.loads(text).keys() >= OPTIONS.keys()


def test_rules_as_toml_say_which_usual_power_they_lack(idiot, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('[powers]\n2 = "wild reset"\n10 = ""')
    path.write_text(idiot("rules", path, "--toml"), encoding="utf-8")
    assert load_rules(path) == Rules(powers={"2": "wild reset"})


def test_plain_rules_are_whole_lines(idiot):
    lines = idiot("rules", "--plain").splitlines()
    assert max(map(len, lines)) > 80
    assert not any(line.startswith(("-", " ")) for line in lines)


def test_rules_that_look_like_somebodys_home_folder_are_refused(idiot, saved):
    assert "~ours/rules.toml: " in idiot("rules", "~ours/rules.toml", status=2)
    game = saved(position("5 6", "7 8"))
    assert "no preset called “~ours”" in idiot("play", "--resume", game, typed=["rules ~ours"])


def test_an_option_before_the_commands_name_is_not_dropped(idiot):
    assert idiot("--language", "cy", "rules") == idiot("rules", "--language", "cy")
    assert idiot("--language", "cy", "rules", "--language", "en") == idiot("rules")


def test_the_version(idiot):
    assert idiot("--version") == f"idiot {library.__version__}\n"


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("idiot rep", "replay"),
        ("idiot play --rules pu", "pub"),
        ("idiot play --bots easy,ha", "easy,hard"),
    ],
)
def test_the_shell_completes(idiot, monkeypatch, line, offered):
    monkeypatch.setenv("_IDIOT_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", line)
    monkeypatch.setenv("COMP_CWORD", str(line.count(" ")))
    assert idiot().split() == [offered]
