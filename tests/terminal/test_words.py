"""What players type, and what they are told."""

from typing import get_args

import pytest

from idiot import Card
from idiot.locales import LANGUAGES, Words
from idiot.room.types import Hat, NoticeKind
from idiot.terminal import orders
from idiot.terminal.ending import crown
from idiot.terminal.orders import read_move, read_order
from idiot.terminal.scene import Player
from idiot.terminal.screen import Screen
from tests.positions import position


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("7 7", ["7 7", "77", " 7,7 ", "7x2", "7 × 2", "play 7 7", "chwarae 77"]),
        ("7H 7S", ["7h7s", "7♥ 7♠", "7 h, 7 s", "all 7", "pob 7"]),
        ("10 10", ["1010", "tt", "10x2"]),
        ("Q", ["q", "Queen", "brenhines"]),
        ("A", ["a", "ace", "âs"]),
        ("AS", ["as"]),
        ("pickup", ["pickup", "PICK UP", "pick-up", "p", "pick", "codi", "Coda!"]),
        ("flip 2", ["flip 2", "flip2", "f 2", "troi 2"]),
        ("None", ["", "flip", "all", "yes", "hint", "7 of nine", "7x0", "\0"]),
    ],
)
def test_forgiving_input(meant, spellings):
    view = position("7H 7S 10 10 Q AS", "4", pile="3").view(0)
    assert {str(read_move(read_order(typed), view)) for typed in spellings} == {meant}


def test_no_word_is_a_card_or_means_two_things():
    meanings = {}
    for language in LANGUAGES:
        for word in orders._WORDS:
            for spelling in Words(language)(f"terminal-word.{word}").split():
                assert meanings.setdefault(spelling, word) == word
                assert read_order(spelling.upper()).word == word
                with pytest.raises(ValueError, match="not a card"):
                    Card(spelling)


def test_every_notice_is_worded_unless_the_table_shows_it():
    unworded = {k for k in get_args(NoticeKind) if f"notice-{k.replace('_', '-')}" not in Words()}
    assert unworded <= {"crowned", "paused", "skipped"}


def test_every_hat_has_its_own_picture(capsys):
    pictures = set()
    for hat in get_args(Hat):
        crown(Screen(Words("cy")), Player("Ann", hat=hat))
        pictures.add(tuple(line[:20] for line in capsys.readouterr().out.splitlines()))
    assert len(pictures) == len(get_args(Hat))
