"""What players type, and what they are told."""

from typing import get_args

import pytest

from idiot.engine import POWERS, RANK_NAMES
from idiot.locales import LANGUAGES, Words
from idiot.room.types import Hat, NoticeKind
from idiot.terminal.card_words import is_card_word
from idiot.terminal.commands import COMMANDS
from idiot.terminal.hats import crown
from idiot.terminal.output import Output
from idiot.terminal.phrases import WORDS, Phrase, read_phrase, spellings
from idiot.terminal.table_view import Player
from idiot.terminal.typed_moves import read_move
from tests.positions import position


@pytest.mark.parametrize(
    ("meant", "lines"),
    [
        ("7 7", ["7 7", "77", " 7,7 ", "7x2", "7 × 2", "play 7 7", "chwarae 77", "two 7s"]),
        (
            "7 7",
            [
                "two sevens",
                "2 7s",
                "a pair of 7's",
                "seven, seven",
                "7 and 7",
                "dau saith",
                "7 a 7",
            ],
        ),
        ("7", ["a 7", "seven", "play a seven", "put down the 7, please", "one 7", "saith"]),
        ("7H", ["7 of hearts", "the seven of hearts", "play a 7 of Hearts", "7 o galonnau"]),
        ("7S", ["7s"]),
        ("J", ["play a jack", "a jack", "jac"]),
        ("A A", ["a a", "two aces"]),
        ("4 5", ["4 5"]),
        ("7H 7S", ["7h7s", "7♥ 7♠", "7 h, 7 s", "all 7", "pob 7", "sevens", "all my 7s"]),
        ("10 10", ["1010", "tt", "10x2"]),
        ("Q", ["q", "Queen", "brenhines"]),
        ("A", ["a", "ace", "âs", "an ace"]),
        ("AS", ["as"]),
        ("pickup", ["pickup", "PICK UP", "pick-up", "p", "pick", "codi", "Coda!"]),
        ("pickup", ["codi'r pentwr", "Codi’r pentwr.", "pick up the pile", "take the pile"]),
        ("flip 2", ["flip 2", "flip2", "f 2", "troi 2", "turn over the second card"]),
        ("None", ["", "flip", "all", "yes", "hint", "7 of cups", "7x0", "7x999", "\0"]),
    ],
)
def test_forgiving_input(meant, lines):
    view = position("7H 7S 10 10 Q AS", "4", pile="3").view(0)
    assert {str(read_move(read_phrase(typed), view)) for typed in lines} == {meant}


@pytest.mark.parametrize(
    "line",
    [
        "swap ace for 6",
        "swap a 6",
        "a 6",
        "6 a",
        "swap an ace for a 6",
        "swap my 6 with the ace",
        "swap a for a 6",
        "cyfnewid âs am 6",
    ],
)
def test_a_swap_in_words(line):
    view = position("A K / 6 9", "4", phase="swap").view(0)
    assert str(read_move(read_phrase(line), view)) == "swap A 6"


@pytest.mark.parametrize(
    ("meant", "lines"),
    [
        (Phrase("bot"), ["bot", "add bot", "Add a bot", "ychwanegu bot"]),
        (Phrase("bot", "hard"), ["bot hard", "add bot hard", "add a hard bot", "hard bot"]),
        (Phrase("pile"), ["show the pile", "see pile", "gweld y pentwr", "pil"]),
        (Phrase("burnt"), ["show me the burnt cards", "burned"]),
        (Phrase("afresh"), ["start afresh", "new game", "dechrau o'r newydd"]),
        (Phrase("remove", "The Card"), ["remove The Card"]),
    ],
)
def test_commands_in_words(meant, lines):
    assert {read_phrase(line) for line in lines} == {meant}


def test_a_shared_beginning_means_the_word_that_can_be_used():
    assert read_phrase("sta", ["start", "quit"]).word == "start"
    assert read_phrase("sta 5", ["stack", "quit"]) == Phrase("stack", "5")
    assert read_phrase("sta").word == ""


@pytest.mark.parametrize("words", list(map(Words, LANGUAGES)))
def test_cards_can_be_typed_as_the_game_says_them(words):
    view = position("3", "4").view(0)
    for rank in RANK_NAMES.values():
        for count in range(1, 5):
            said = words("some-of-rank", rank=rank, count=count)
            if count > 1 and rank in ("2", "3", "4") and "×" in said:
                continue  # "2 × 3" is read as "2x3" is
            assert str(read_move(read_phrase(said), view)).split() == [rank] * count, said
        for suit in "CDHS" * (rank != "X"):
            said = words("card-name", rank=rank, suit=suit)
            assert str(read_move(read_phrase(said), view)) == rank + suit, said


MOVE_TOPICS = {
    "cards": "play", "several": "play", "pickup": "pickup", "flip": "flip", "swap": "swap ready",
    "stack": "stack", "call": "call", "try": "try", "pass": "pass",
}  # fmt: skip


@pytest.mark.parametrize("words", list(map(Words, LANGUAGES)))
def test_every_phrase_in_the_help_is_understood(words):
    view = position("7 7 7 K 10", "4").view(0)
    for topic, kinds in MOVE_TOPICS.items():
        for line in words(f"terminal-help-{topic}").split(","):
            assert read_move(read_phrase(line), view).kind in kinds.split(), line
    for topic in {*COMMANDS, "quit", "step-away", "more"} - {"help"}:
        meant = {"step-away": "quit", "more": "help"}.get(topic, topic)
        lines = [*words(f"terminal-help-{topic}").split(","), words(f"terminal-help-{topic}.does")]
        assert {read_phrase(line).word for line in lines} == {meant}, lines


def test_no_word_is_a_card_or_means_two_things():
    meanings = {}
    for words in map(Words, LANGUAGES):
        for word in WORDS:
            for spelling in spellings(words, word):
                assert meanings.setdefault(spelling, word) == word
                assert read_phrase(spelling.upper()).word == word or word == "show"
                assert not is_card_word(spelling)


def test_every_power_has_its_words_in_the_legend():
    assert all(Words()(f"terminal-power.{power}") for power in POWERS)


def test_every_notice_is_worded_unless_the_table_shows_it():
    unworded = {k for k in get_args(NoticeKind) if f"notice-{k.replace('_', '-')}" not in Words()}
    assert unworded <= {"crowned", "paused", "skipped"}


def test_every_hat_has_its_own_picture(capsys):
    pictures = set()
    for hat in get_args(Hat):
        crown(Output(Words("cy")), Player("Ann", hat=hat))
        pictures.add(tuple(line[:20] for line in capsys.readouterr().out.splitlines()))
    assert len(pictures) == len(get_args(Hat))


JOKER_RULES = {"jokers": 2, "powers": {"J": "choose", "X": "any_rank"}}


@pytest.mark.parametrize(
    ("meant", "lines"),
    [
        ("X as 9", ["X as 9", "joker as a nine", "play a joker as 9", "x fel 9", "jocer fel naw"]),
        ("X as A", ["x as a", "joker as an ace"]),
        ("X X as 9", ["x x as 9", "two jokers as nines", "jokers as 9"]),
        ("9 X", ["9 x", "9 and a joker", "9 x as 9"]),
        ("9 X X", ["9 x x"]),
        ("A X", ["a x", "ace and joker"]),
        ("9H", ["all 9", "nines"]),
    ],
)
def test_ways_to_type_a_joker(meant, lines):
    view = position("9H AS X X", "4", **JOKER_RULES).view(0)
    assert {str(read_move(read_phrase(typed), view)) for typed in lines} == {meant}


def test_ways_to_name_a_player():
    view = position("9", "4", "5", phase="aim", pile="J", **JOKER_RULES).view(0)
    lines = "choose Cai", "cai", "seat 2", "give it to Cai", "dewis Cai"
    moves = {str(read_move(read_phrase(typed), view, ["Ann", "Ben", "Cai"])) for typed in lines}
    assert moves == {"seat 2"}
